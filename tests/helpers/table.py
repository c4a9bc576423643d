"""A small invented map and counter set for Enduring Freedom, and short ways to put orders to the checker.

A highway runs Port, Gate, Town, Field, Strip, Vale, with spurs from Field to Peak and Dunes. A track with no road
runs Town, Plain, Cave, Peak, Vale, Dunes.
"""

import pytest

from staffwork import api

COMPONENTS = {
    "base": "none",
    "staging": {"Gulf": {"capacity": 10}, "North": {"capacity": 3}, "Port": {"capacity": 2, "roads": ["Gate"]}},
    "zones": {
        "Gate": {"kind": "region"},
        "Town": {"kind": "city"},
        "Field": {"kind": "city", "airbase": True},
        "Strip": {"kind": "city", "airbase": True},
        "Vale": {"kind": "region"},
        "Plain": {"kind": "region"},
        "Peak": {"kind": "region", "terrain": "mountain"},
        "Dunes": {"kind": "region", "terrain": "desert"},
        "Cave": {"kind": "stronghold", "stacking": 2},
    },
    "roads": [
        *(["Gate", "Town"], ["Town", "Field"], ["Field", "Strip"], ["Strip", "Vale"]),
        *(["Field", "Peak"], ["Field", "Dunes"]),
    ],
    "borders": [["Town", "Plain"], ["Plain", "Cave"], ["Cave", "Peak"], ["Peak", "Vale"], ["Dunes", "Vale"]],
    "units": {
        "Foot": {"contingent": "US", "type": "infantry", "combat": 3, "reduced": 2, "cost": 2},
        "Guards": {"contingent": "NATO", "type": "infantry", "combat": 2, "reduced": 1, "cost": 1},
        "Tanks": {"contingent": "NATO", "type": "armor", "combat": 5, "cost": 3, "heavy": True},
        "Paras": {"contingent": "US", "type": "airborne", "combat": 3, "cost": 2, "airmobile": True, "count": 4},
        "Scouts": {"contingent": "US", "type": "sof", "combat": 2, "cost": 2, "airmobile": True, "elite": True},
        "Sappers": {"contingent": "US", "type": "engineer", "combat": 1, "cost": 1},
        "Staff": {"contingent": "US", "type": "hq", "combat": 1, "reduced": 0, "cost": 1},
        "FOB": {"contingent": "US", "type": "fob", "combat": 2, "reduced": 1, "cost": 2, "count": 2},
        "Jets": {"contingent": "US", "type": "air", "combat": 4, "reduced": 3, "cost": 3, "count": 3},
        "Militia": {"contingent": "Northern Alliance", "type": "infantry", "combat": 1},
        "Quds": {"contingent": "Iranian", "type": "infantry", "combat": 2, "cost": 1, "airmobile": True},
    },
    "recruits": {"cost": 1, "count": 5},
    "assets": {
        "drone": {"cost": "1/3", "count": 6, "combat": 2},
        "isr": {"cost": "1/2", "count": 4},
        "iw": {"cost": 1, "count": 2},
    },
}
HIDDEN = {"hidden": 1}
REVEALED = {"revealed": [{"combat": 2}]}
LEGAL = []


def given(*others, **keywords):
    """Keywords for `check`, laid over those of another such mapping if there is one."""
    return dict(*others, **keywords)


def check(*orders, components=COMPONENTS, rulings=None, goals=(), **position):
    """The checker's answer. A capitalized keyword is a place with its units, and any other is a key of the position."""
    units = {place: position.pop(place).split(", ") for place in list(position) if place[0].isupper()}
    position = {"turn": 2, "np": 40, "units": units} | position
    scenario = {
        "format": 1,
        "game": "enduring-freedom",
        "components": components,
        "rulings": rulings or {},
        "position": {key: value for key, value in position.items() if value is not None},
        "orders": list(orders),
        "goals": list(goals),
    }
    return api.check(api.load(scenario), other_rulings=False)


def cited(answer):
    """Each violation as its rule followed by the orders blamed, such as "19.3 0 1"."""
    assert answer.verdict == ("illegal" if answer.violations else "legal"), answer.needs
    return [" ".join([violation.rule, *map(str, violation.orders)]) for violation in answer.violations]


def cases(table):
    """Parametrize a test over {name: (position, orders, expected)}."""
    return pytest.mark.parametrize(("position", "orders", "expected"), table.values(), ids=table)


def march(unit, *path):
    return {"march": unit, "path": list(path)}


def _move(verb):
    return lambda what, place: {verb: what, "to": place}


mobilize, recruit, stage, transfer, assault = map(_move, ("mobilize", "recruit", "stage", "transfer", "assault"))


def buy(asset, count=1):
    return {"buy": asset, "count": count}


def strike(flier, zone, count=1):
    return {"strike": flier, "at": zone, "count": count}
