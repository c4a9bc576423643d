"""Random play meets no dead end, and seeded play agrees with the exact odds."""

import random
from contextlib import suppress
from statistics import fmean, pstdev

import pytest
from helpers.naive import positions
from helpers.playing import ALLY, MIX, TRACK, scenario
from helpers.table import assault, march, strike

from staffwork import api
from staffwork.api.playing import play
from staffwork.model.enduring_freedom.components import ELIMINATED_BOX
from staffwork.model.enduring_freedom.play.game import GameLog
from staffwork.model.enduring_freedom.play.questions import Pause, WhichAllies
from staffwork.scenarios.load import load_data

PLAYS = 160


def random_scenario(rng):
    made = positions.position(rng, zones=6, ground=10, air=3, allies=3, goals=0)
    box = made["components"]
    box["units"] |= {f"Tribe {number}": ALLY | {"combat": 2} for number in range(20)}
    box["islamists"] = {name: line | {"count": line.get("count", 1) * 3} for name, line in MIX.items()}
    box["charts"] = {"jihad": TRACK, "placement": list(box["zones"])}
    made["position"] |= {"turn": 4, "np": rng.choice([8, 60]), "jihad": rng.randint(1, 12)}
    return made


def random_answer(rng, question):
    if question.kind == "roll":
        return [rng.randint(1, 6) for _ in range(question.count)]
    if question.kind == "choose":
        return rng.sample(question.options, min(rng.randint(question.least, question.count), len(question.options)))
    return None


@pytest.mark.parametrize("seed", range(6))
def test_random_play_meets_no_dead_end(seed, tmp_path):
    rng = random.Random(seed)
    made = random_scenario(rng)
    game = play(api.load(made), seed=seed, ask=True, choices="ask" if seed % 2 else None)
    state = game.state()
    while state.question:
        if (state.phase, state.question.kind) == ("Mobilization", "go"):
            assert api.check(game.scenario(), other_rulings=False).verdict == "legal"
            with suppress(api.InputError):
                game.order(positions.orders(rng, made | {"position": {"units": {}} | state.position}))
        state = game.answer(random_answer(rng, state.question))
        if rng.random() < 0.03:
            state = game.undo()
    assert state.turn == 7 or state.result == "a catastrophe"


FIGHTS = {
    "an assault into hidden air defence, with strikes": scenario(
        *(assault("Paras 1", "Cave"), assault("Scouts", "Cave"), strike("Jets 1", "Cave"), strike("drone", "Cave")),
        Gulf="Paras 1, Scouts, Jets 1",
        assets={"drone": 1},
        jihad=12,
        islamists={"Cave": {"hidden": 2, "revealed": ["Guns"]}},
    ),
    "face-down allies, ISR and a bought edge": scenario(
        *(march("Foot", "Town"), {"isr": "Town"}, {"edge": "Town"}),
        Gate="Foot",
        face_down={"Town": 2},
        assets={"isr": 1},
        jihad=5,
        islamists={"Town": {"hidden": 3}},
    ),
}


@pytest.mark.parametrize("fight", FIGHTS.values(), ids=FIGHTS)
def test_seeded_play_agrees_with_the_odds(fight):
    (exact,) = api.odds(api.load(fight)).battles
    game, zone = GameLog(load_data(fight).scenario), exact.place
    two_step = {name for name, unit in game.state.components.units.items() if unit.reduced is not None}

    def play_until(phase, seed):
        while game.state.phase != phase:
            game.enter(game.default(seed))
        position = game.state.position
        dead = {name for name, place in position.places.items() if place == ELIMINATED_BOX}
        steps = len(position.reduced) + len(dead) + len(dead & two_step)
        return not game.state.islamists(zone).units, len(position.islamists_eliminated), steps

    while isinstance(game.question, Pause):
        game.enter(game.default(0))
    before_any_dice, samples = len(game.log) - 1, []
    for seed in range(PLAYS):
        game.rewind(before_any_dice)
        attack = play_until("Islamist reaction", seed)
        empty, killed, steps = play_until("Admin", seed)
        collateral = sum("collateral" in line.text for line in game.state.story)
        samples.append((*attack, empty and game.state.holds(zone), killed, steps, collateral))

    def mean(odds):
        return sum(count * chance for count, chance in enumerate(odds))

    whole = exact.counterattack
    expected = (exact.clear, mean(exact.islamists_lost), mean(exact.steps_lost))
    expected += (whole.held, mean(whole.islamists_lost), mean(whole.steps_lost), exact.collateral)
    for sample, value in zip(zip(*samples, strict=True), expected, strict=True):
        assert fmean(sample) == pytest.approx(value, abs=3.5 * pstdev(sample) / PLAYS**0.5 + 1e-9)


def test_each_counter_is_as_likely_to_be_drawn_11_2():
    question, luck = WhichAllies("", 1, "", ("A", "B", "C")), random.Random(1)
    drawn = [question.default(lambda _: luck) for _ in range(900)]
    assert [drawn.count((name,)) / 900 for name in "ABC"] == pytest.approx([1 / 3] * 3, abs=0.06)


@pytest.mark.parametrize(("unit", "idle"), [("Foot", False), ("Guards", False), ("Militia", True), ("Quds", True)])
def test_air_movement_waits_only_for_units_that_can_fly_19_4(unit, idle):
    game = GameLog(load_data(scenario(Field=unit)).scenario)
    while game.state.phase != "Air movement":
        game.enter(game.default(0))
    assert game.question.idle == idle
