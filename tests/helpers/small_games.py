"""Small games of Enduring Freedom, written in a few lines, for the tests of the best turn."""

import random
from functools import cache
from itertools import pairwise

from staffwork import api

from .naive import positions

QUIET = {1: {"number": 0}, 12: {"number": 0}}


def unit(kind="infantry", combat=3, reduced=1, cost=2, **more):
    return (
        {"contingent": "US", "type": kind, "combat": combat, "cost": cost}
        | ({"reduced": reduced} if reduced else {})
        | more
    )


def ally(combat=2, count=1):
    return {"contingent": "Northern Alliance", "type": "infantry", "combat": combat, "count": count}


def game(zones, units, position, row=(), charts=None, components=None, **more):
    """A zone is its NP or its keys. Those in the `row` each border the next."""
    components = {
        "base": "none",
        "staging": {"Pakistan": {"capacity": 6}},
        "zones": {
            name: {"kind": "region"} | (one if isinstance(one, dict) else {"np": one}) for name, one in zones.items()
        },
        "borders": [list(pair) for pair in pairwise(row)],
        "units": units,
        "islamists": {"Militia": {"combat": 1, "count": 20}},
        "charts": {"jihad": QUIET, "np": {"fighters": 0}} | (charts or {}),
    } | (components or {})
    position = {"np": 20, "jihad": 7} | position
    return {"format": 1, "game": "enduring-freedom", "components": components, "position": position} | more


def plan(data, **options):
    return api.plan(api.load(data), **{"stances": False} | options)


def chosen(answer):
    return next(one for one in answer.best_turn.plans if one.stance == answer.best_turn.stance)


def played_out(data, seed=1):
    """The final NP, with the best turn each turn."""
    session = api.play(api.load(data), seed=seed)
    state = session.state()
    while not state.result:
        if state.takes_orders:
            session.plan(keep=True)
        state = session.finish_turn(ask=False)
    return state.np


TRACK = {1: {"mood": "dismal"}, 5: {"number": 1}, 7: {"mood": "fanatic", "number": 2}}
MIX = {"Rabble": {"combat": 1, "count": 9}, "Guns": {"type": "air defence", "combat": 2}, "Trap": {"type": "ambush"}}


@cache
def with_legal_orders(seed):
    """A small position with an enemy and a Jihad track, and lists of legal orders of all kinds for it."""
    rng = random.Random(seed)
    data = positions.position(rng, zones=3, ground=3, air=1, allies=1, goals=0)
    data.pop("budget", None)
    enemies = [{"hidden": 1}, {"revealed": [{"combat": rng.randint(1, 4)} for _ in range(rng.randint(1, 2))]}]
    zones = rng.sample(list(data["components"]["zones"]), rng.randint(1, 2))
    data["position"] |= {"islamists": {zone: rng.choice(enemies) for zone in zones}, "jihad": rng.randint(4, 7)}
    drawn = [positions.orders(rng, data) for _ in range(30)]
    data["components"] |= {"islamists": MIX, "charts": {"jihad": TRACK}}
    return data, [one for one in drawn if api.check(load(data, orders=one), other_rulings=False).verdict == "legal"]


def load(data, **more):
    return api.load(data | more)
