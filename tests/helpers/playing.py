"""Short ways to start a game on the small map of `table`, and to play it with given dice."""

from helpers.table import COMPONENTS
from staffwork import api

MIX = {
    "Rabble": {"combat": 1, "count": 6},
    "Regulars": {"combat": 2, "count": 4},
    "Guns": {"type": "air defence", "combat": 2, "count": 3},
    "Leader": {"type": "hvt", "combat": 1},
    "Camp": {"type": "base", "combat": 2},
    "Zealots": {"type": "terrorists", "combat": 3},
    **{sort: {"type": sort} for sort in ("ambush", "intelligence", "deception", "option", "rescue", "spectacular")},
}
TRACK = {1: {"mood": "dismal"}, 5: {"number": 2}, 12: {"mood": "fanatic", "number": 2}}
ALLY = {"contingent": "Northern Alliance", "type": "infantry"}


def scenario(*orders, charts=None, rulings=None, components=None, **position):
    """A capitalized keyword is a place with its units. At Jihad level 4 no Islamists mobilize, and they are dismal."""
    units = {place: position.pop(place).split(", ") for place in list(position) if place[0].isupper()}
    box = COMPONENTS | {
        "units": COMPONENTS["units"] | {"Tribe": ALLY | {"combat": 2, "count": 3}},
        "islamists": MIX,
        "charts": {"jihad": TRACK, "placement": ["Dunes"]} | (charts or {}),
    }
    return {
        "format": 1,
        "game": "enduring-freedom",
        "components": box | (components or {}),
        "rulings": rulings or {},
        "position": {"turn": 2, "np": 40, "jihad": 4, "units": units} | position,
        "orders": list(orders),
    }


def start(*orders, **position):
    return api.play(api.load(scenario(*orders, **position)), seed=1, ask=True)


def answering(game, *answers, until=None):
    """Pass the pauses, and give these answers to the questions. Stop after the last, or else at the pause named."""
    state, left = game.state(), list(answers)
    while state.question and (left or (until and (state.phase, state.question.kind) != (until, "go"))):
        assert left or state.question.kind == "go", state.question.text
        state = game.answer(None if state.question.kind == "go" else left.pop(0))
    assert not left
    return game.state()


def told(state):
    return "\n".join(line.text for line in state.news)
