"""The odds equal those of the naive referee, which lists every roll and every draw."""

import random

import pytest
from helpers.naive import dice

from staffwork import api

LETTERS = {"fighters": "", "air defence": "a", "terrorists": "t", "high value target": "l", "base": "b"}
EVENTS = ("ambush", "deception", "rescue", "terror spectacular", "intelligence")


def islamist(rng, types):
    sort = rng.choice(types)
    if sort in EVENTS:
        return sort, 0, False
    return sort, rng.randint(1, 4), sort in ("terrorists", "high value target") or rng.random() < 0.2


def unit(rng):
    """As the referee has it, and as one types it."""
    front, arm = rng.randint(1, 6), rng.choice(["", "", "", "air", "drone"])
    elite = not arm and rng.random() < 0.4
    sides = [(front, elite)]
    if arm != "drone" and rng.random() < 0.6:
        sides.append((rng.randint(0, front), elite and rng.random() < 0.5))
    made = {"sides": sides} | ({"arm": arm} if arm else {"flown": rng.random() < 0.5})
    return made, "/".join(f"{factor}{'e' if elite else ''}" for factor, elite in sides) + (
        arm[:1] or ("f" if made["flown"] else "")
    )


def distribution(states, entry, length):
    return [dice.chance(states, lambda state, count=count: state.log[entry] == count) for count in range(length)]


@pytest.mark.parametrize("seed", range(60))
def test_a_seeded_battle(seed):
    rng = random.Random(seed)
    ours, typed = zip(*(unit(rng) for _ in range(rng.randint(1, 4))), strict=True)
    hidden = rng.choice([0, 0, 1, 2])
    revealed = [islamist(rng, [*LETTERS, "air defence"]) for _ in range(rng.randint(not hidden, 3 - hidden))]
    pool = [islamist(rng, [*LETTERS, *EVENTS, "ambush"]) for _ in range(4)]
    terrain, mood, ambushers = rng.choice(["clear", "mountain", "stronghold"]), rng.randint(-1, 1), rng.randint(0, 2)
    edge, isr, ties = rng.random() < 0.3, rng.choice([0, 0, 1, 2]), terrain != "mountain" and rng.random() < 0.5
    mix = {f"I{at}": dict(zip(("type", "combat", "elite"), one, strict=True)) for at, one in enumerate(pool)}
    track = {"9": {"mood": ("dismal", "ordinary", "fanatic")[mood + 1], "number": ambushers}}
    components = {"base": "none", "islamists": mix, "charts": {"jihad": track}}
    [battle] = api.odds(
        " ".join(typed),
        " ".join(
            [*(f"{factor}{LETTERS[sort]}{'e' if elite else ''}" for sort, factor, elite in revealed), *"?" * hidden]
        ),
        terrain=terrain,
        buy_edge=edge,
        isr=isr,
        ties="coalition" if ties else "islamists",
        using=api.load(
            {
                "format": 1,
                "game": "enduring-freedom",
                "components": components
                | {
                    "islamists": mix
                    | {
                        f"R{at}": dict(zip(("type", "combat", "elite"), one, strict=True))
                        for at, one in enumerate(revealed)
                    }
                },
            }
        ),
    ).battles

    zone = dice.Zone(int(terrain != "clear"), ties, mood, ambushers)
    attacked, ended = dice.turn(list(ours), revealed, hidden, pool, zone, edge, isr)
    won, lost = (dice.mean(attacked, lambda state, how=how: state.log[f"edge {how}"]) for how in ("won", "lost"))
    assert battle.at_best is None
    assert battle.edge == (pytest.approx(won / (won + lost)) if won + lost else None)
    assert battle.clear == pytest.approx(dice.chance(attacked, dice.cleared))
    assert battle.collateral == pytest.approx(dice.mean(attacked, lambda state: state.log["collateral"]))
    assert battle.counterattack.held == pytest.approx(dice.chance(ended, dice.held))
    for states, outlook in ((attacked, battle), (ended, battle.counterattack)):
        for entry, found in (("kills", outlook.islamists_lost), ("steps", outlook.steps_lost)):
            assert sum(found) == pytest.approx(1)
            assert found == pytest.approx(distribution(states, entry, len(found)))


@pytest.mark.parametrize("seed", range(30))
def test_one_more_counter_never_lowers_the_chance_to_clear(seed):
    """The cuts for goals with a chance rest on this."""
    rng = random.Random(seed)
    force = [unit(rng)[1] for _ in range(rng.randint(1, 5))]
    enemy = " ".join(
        f"{factor}{LETTERS[sort]}" for sort, factor, _ in (islamist(rng, [*LETTERS, "air defence"]) for _ in range(3))
    )
    before, after = (
        api.odds(" ".join(one), enemy, terrain="mountain").clear for one in (force, [*force, unit(rng)[1]])
    )
    assert after >= before - 1e-12
