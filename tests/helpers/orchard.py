"""Orchard, a small game in the rule language with an order of each shape."""

from staffwork import api

GAME = {
    "title": "Orchard",
    "currency": "coins",
    "turns": 3,
    "unit": {"trade": ["picker", "carter"], "basket": "number", "tall": "flag", "kin": "text"},
    "place": {"barn": "flag", "room": "number", "trees": "count"},
    "links": ["track", "stile"],
    "marks": {"laden": "lasting", "tired": "one-turn"},
    "phases": [
        {"name": "Morning", "orders": {"hop": "move", "cart": {"shape": "path", "along": ["track"], "longest": 3}}},
        {
            "name": "Evening",
            "orders": {
                "pick": {"shape": "act", "gains": ["laden", "tired"]},
                "unload": {"shape": "act", "loses": ["laden"]},
                "call": "aim",
            },
        },
    ],
    "rules": [{"id": "1", "allow": ["hop", "cart", "pick", "unload", "call"]}],
}
COMPONENTS = {
    "places": {"Barn": {"barn": True}, "Lane": {}, "Grove": {"trees": 2}, "Hill": {}, "Pond": {}, "Town": {}},
    "links": {
        "track": [["Barn", "Lane"], ["Lane", "Grove"], ["Grove", "Barn"], ["Grove", "Hill"], ["Hill", "Pond"]],
        "stile": [["Barn", "Hill"]],
    },
    "units": {"Picker": {"trade": "picker", "basket": 1, "count": 2}, "Carter": {"trade": "carter"}, "Spare": {}},
}
POSITION = {"units": {"Barn": ["Picker 1", "Picker 2", "Carter"]}}


def data(*orders, rules=(), game=None, position=None, **sections):
    """A scenario, with these rules besides the one that allows every order."""
    whole = GAME | {"rules": [*GAME["rules"], *rules]} | (game or {})
    start = {"format": 1, "game": whole, "components": COMPONENTS, "position": POSITION | (position or {})}
    return start | {"orders": list(orders)} | sections


def scenario(*orders, **more):
    return api.load(data(*orders, **more))


def cited(*orders, **more):
    """The rules that refuse these orders."""
    answer = api.check(scenario(*orders, **more), other_rulings=False)
    assert answer.verdict != "undetermined"
    return [one.rule for one in answer.violations]
