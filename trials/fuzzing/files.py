"""The targets that damage a scenario, its components, a user's game, or a game's record."""

import json
from functools import cache
from pathlib import Path

from staffwork import api

from .cases import FROZEN, GAMES, judged, meaning, opened, put, samples, tree_of
from .damage import damaged, mutated, slots, written

FREE_TEXT = ("type", "name", "id", "$schema", "units", "zones", "staging", "islamists", "packets")


def scenario(game, rng):
    text, tree = rng.choice(samples(game))
    sort = rng.randrange(20)
    if sort < 5:
        return judged(rng, put("case.json" if text[0] == "{" else "case.yaml", damaged(rng, text.encode())))
    if sort == 5:
        return with_a_slip(rng, tree)
    tree = mutated(rng, tree, [other for _, other in samples(game)])
    name = put(*written(rng, tree))
    if sort == 6:
        assert meaning(name) == meaning(put(*written(rng, tree))), "two ways to write one tree differ"
    return judged(rng, name)


def with_a_slip(rng, tree):
    """A word that means nothing, in place of a value or as one more key, must never be passed over."""
    tree = json.loads(json.dumps(tree))
    owner, key = rng.choice([(owner, key) for owner, key in slots(tree) if key not in FREE_TEXT])
    owner["zqx" if isinstance(owner, dict) and rng.random() < 0.3 else key] = "zqx"
    assert opened(api.load, put(*written(rng, tree))) is None, f"a slip at {key} is passed over"
    return "refused"


def components(rng):
    game = rng.choice(list(GAMES))
    whole = json.loads((FROZEN / f"{GAMES[game]}-orders.json").read_bytes())
    name, raw = written(rng, mutated(rng, whole["components"], [tree for _, tree in samples(game)]))
    whole["components"] = put(f"own-{name}", damaged(rng, raw) if rng.random() < 0.2 else raw)
    whole["orders"] = rng.sample(whole["orders"], 4)
    return judged(rng, put("case.json", json.dumps(whole, indent=1).encode()))


def own_game(rng):
    tree = tree_of(api.new_game())
    if rng.random() < 0.25:
        return judged(rng, put("case.yaml", damaged(rng, api.new_game().encode())))
    return judged(rng, put(*written(rng, mutated(rng, tree, [tree]))))


@cache
def recorded_game():
    text = (FROZEN / "ef.game.yaml").read_text(encoding="utf-8")
    return text, tree_of(text)


def record(rng):
    """A record that is taken up is written again, and must then replay to the same state."""
    text, tree = recorded_game()
    if rng.random() < 0.15:
        name = put("case.yaml", damaged(rng, text.encode()))
    else:
        tree = tree | {"log": tree["log"][: rng.randint(1, len(tree["log"]))]}
        part = rng.choice((["log"], ["log"], ["start"], list(tree)))
        rest = {key: one for key, one in tree.items() if key not in part}
        tree = rest | mutated(rng, {key: tree[key] for key in part}, [tree, *(one for _, one in samples(tree["game"]))])
        name = put("case.json", json.dumps(tree, indent=1).encode())
    Path("case.game.yaml").unlink(missing_ok=True)
    if (game := opened(api.play, name, seed=1)) is None:
        return "refused"
    try:
        game.finish_turn(ask=False)
    except api.InputError as error:  # The game is over, or needs a fact.
        assert str(error)
    assert api.play(name).state() == game.state(), "a record replays to another state"
    return "answered"
