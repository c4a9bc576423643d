"""Short ways to give the small map of `table` some procedures of an owner's."""

from helpers import playing
from staffwork import api

SUSTAINMENT = {
    "id": "27.1",
    "name": "Sustainment",
    "at": "sustainment",
    "each": "unit",
    "when": "unit.contingent in ['US', 'NATO'] and distance > 1",
    "trace_to": "place.kind == 'staging' or any(u.type == 'fob' for u in place.units)",
    "trace_through": "place.islamists == 0",
    "modifier": "2 if traced else 0",
    "table": {"1 or less": "eliminate", "2-3": "reduce", "4+": "nothing"},
}
STORM = {"id": "Storm", "forbid": "assault"}


def event(result, **keys):
    """A procedure that brings this result each turn, with no dice."""
    return {"id": "29", "name": "Event", "at": "jihad-events", "result": result} | keys


def scenario(*procedures, rules=(), orders=(), components=None, **position):
    box = {"procedures": list(procedures), "house_rules": list(rules)} | (components or {})
    return playing.scenario(*orders, components=box, **position)


def at_risk(*procedures, **position):
    """By unit, or else by zone, the chance of each result."""
    found = api.check(api.load(scenario(*procedures, **position))).at_risk
    return {one.unit or one.place: {each.text: each.exactly for each in one.possibilities} for one in found}


def react(*procedures, answers=(), **position):
    """A game that has played the Islamist reaction with these answers."""
    game = api.play(api.load(scenario(*procedures, phase="Islamist reaction", **position)), seed=1, ask=True)
    game.answer()
    for answer in answers:
        game.answer(answer)
    return game
