"""Seeded positions of each game for `covering`, and a player's goals on what some orders have achieved there."""

from ruamel.yaml import YAML

from helpers import seeded
from staffwork.model.enduring_freedom import vocabulary as afghanistan
from staffwork.model.insurgency import goals as cadres
from staffwork.model.iran import goals as gulf
from staffwork.model.iran.book.scenarios import SCENARIOS
from staffwork.model.logic.terms import TRUE, Const
from staffwork.model.rulebook.symbols import NOW, Piece
from staffwork.solvers.check.legality import check

IRAN_FORCES = {
    "Diego Garcia": ["82 Abn 1", "82 Abn 2", "1/101", "2/101", "1/25"],
    "3918": ["173 Abn", "1/101", "3/101", "1/1"],
    "4002": ["2/101", "82 Abn 3"],
    "Oman": ["3/101", "1/101"],
    "4018": ["88 Arm/SE HQ", "25 Cdo", "1/88 Arm"],
    "2606": ["1/1 IH", "2/1 IH", "25 Cdo"],
    "OMZ1": ["2/88 Arm", "1/92 Arm"],
    "Indian Ocean": ["CVN BG 1", "AMPH 1"],
    "Gulf of Oman At Sea": ["CVN BG 2", "AMPH 1"],
    "USA/Diego Garcia Basing Box": ["B-1B 1", "B-52H 1"],
}

COIN_UNITS = {
    "Rifles": {"nation": "US", "type": "infantry", "size": "brigade", "attack": 5, "defense": 6},
    "Tanks": {"nation": "ROK", "type": "armor", "size": "brigade", "attack": 9, "defense": 7},
    "Paras": {"nation": "US", "type": "airborne", "size": "brigade", "attack": 4, "defense": 5},
}


def _has(turn, goal):
    """How much of a goal's measure there is, if it counts and is known."""
    measure, given = (turn.read(turn.rules.expand(one)) for one in (goal.measure, goal.given))
    return int(measure.low) if given is TRUE and isinstance(measure, Const) else 0


def _some(rng, goals):
    """A few of them, some required and some with a worth."""
    chosen = rng.sample(goals, min(len(goals), 4))
    return [goal | ({"worth": rng.randint(5, 30)} if rng.random() < 0.6 else {}) for goal in chosen]


def _ends(orders):
    return list(dict.fromkeys(place for order in orders for place in order.path[-1:]))


class EnduringFreedom:
    read = staticmethod(seeded.read)

    @staticmethod
    def position(rng):
        data = seeded.scenario(rng.randrange(10**9), seeded.SMALL, goals=0)
        return {key: value for key, value in data.items() if key not in ("budget", "goals")}

    @staticmethod
    def goals(rng, turn, orders):
        zones = turn.board.components.zones
        held = {zone: int(turn.read(afghanistan.STRENGTH(zone, NOW)).low) for zone in zones}
        return _some(rng, [{"ground": zone, "strength": factors} for zone, factors in held.items()])


class Iran:
    read = staticmethod(seeded.read)

    @classmethod
    def position(cls, rng):
        name = rng.choice(["persian-incursion", "tactical-surprise", "tactical-surprise", *SCENARIOS])
        ranges = {unit: {"airmobile_range": rng.choice([3, 6, 24])} for unit in ("1/101", "2/101", "3/101")}
        data = {
            "format": 1,
            "game": "next-war-iran",
            "scenario": name,
            "components": {"base": "practice", "units": ranges},
        }
        if rng.random() < 0.15:
            return data | {"position": {"turn": "setup"}}
        position = {"turn": rng.randint(2, 4), "weather": rng.choice(["clear", "clear", "overcast"]), "units": {}}
        position |= {"allied": ["3918", "4002"], "detected": ["3918", "4018", "2606", "Gulf of Oman At Sea"]}
        position["points"] = {"Iran": {"chemical": 2}} if name == "tactical-surprise" else {}
        data |= {"position": position, "choices": {"options": ["16.8"] if position["points"] else []}}
        data["choices"] |= {"gulf": {"Oman": "bases"}} if rng.random() < 0.5 else {}
        if rng.random() < 0.25:
            data["components"]["sequence"] = [{"movement": "both", "combat": "allied"}, {"movement": "allied"}]
        if rng.random() < 0.5:
            position |= {"eliminated": ["1/2", "2/7"], "reduced": ["173 Abn", "25 Cdo", "1/1 IH"]}
            position["replacements"] = {"Iran": rng.randint(0, 3), "US": rng.randint(0, 3)}
        # Each unit stays only if the scenario allows it there.
        placed = set()
        for place, units in rng.sample(sorted(IRAN_FORCES.items()), 6):
            for unit in (one for one in rng.sample(units, 2) if one not in placed):
                position["units"].setdefault(place, []).append(unit)
                placed.add(unit)
        if rng.random() < 0.5:
            _put_to_sea(rng, position)
        return _without_faults(data)

    @staticmethod
    def goals(rng, turn, orders):
        side = rng.choice(["allied", "allied", "non_allied"])
        held = {place: _has(turn, gulf.ground_goal([place], 0, side, None)) for place in _ends(orders) or ["3918"]}
        goals = [{"ground": [place], "points": points, "side": side} for place, points in held.items() if points]
        flying = _has(turn, gulf.aircraft_goal([], 0, side, None))
        return _some(rng, [*goals, {"aircraft": flying, "side": side}])


def _put_to_sea(rng, position):
    """Two AMPHs, perhaps in one place, with Marines beside them and no patrol boats to stop a landing."""
    units, waters = position["units"], ["Diego Garcia", "Indian Ocean", "Gulf of Oman Inshore", "4019"]
    units.update({place: [one for one in some if one != "AMPH 1"] for place, some in units.items()})
    for load in (["AMPH 1", "1/7", "3-LAR"], ["AMPH 2", "2/4"])[: 1 + (position["turn"] > 2)]:
        units.setdefault(rng.choice(waters), []).extend(load)
    position["patrol_boats"] = {"Gulf of Oman": "0"}


def _without_faults(data):
    breaches = check(seeded.read(data)).trace.breaches
    at_fault = {thing.name for one in breaches for thing in one.subject if isinstance(thing, Piece)}
    units = data["position"]["units"]
    units.update({place: [unit for unit in some if unit not in at_fault] for place, some in units.items()})
    return data


class Insurgency:
    read = staticmethod(seeded.read)
    PHASES = ("start", "start", "insurgent-movement", "coin-movement", "coin-combat", "reorganization", "reinforcement")

    @classmethod
    def position(cls, rng):
        names = [f"{x:02}{y:02}" for x in range(1, 4) for y in range(1, 4)]
        hexes = {name: {"terrain": rng.choice(["flat", "flat", "rough", "mountain"])} for name in names}
        for name, center in zip(rng.sample(names, 3), ("town", "city", rng.choice(["city", "urban"])), strict=True):
            hexes[name]["center"] = center
        hexes[rng.choice(names)] |= {"airbase": True}
        standing = {name: {"zoc": rng.random() < 0.2} for name in names}
        for name in rng.sample(names, 3):
            dacs = rng.randint(0, 2)
            standing[name] |= {"dacs": dacs, "active": rng.randint(0, dacs), "pacs": rng.randint(0, 1)}
            standing[name] |= {"attacked": True} if rng.random() < 0.3 else {}
            standing[name] |= {"control": "insurgent"} if standing[name]["active"] and "center" in hexes[name] else {}
        standing[rng.choice(names)] |= {rng.choice(["coin", "battalions"]): 1}
        costs = {"flat": 1, "rough": 2, "mountain": 3, "road": 1}
        components = {
            "hexes": hexes,
            "roads": [],
            "costs": {"insurgent": costs | {"zoc": 1}, "leg": costs, "motorized": costs, "mechanized": costs},
            "cadres": {"movement": rng.randint(2, 3), "fow_er": 4},
            "battalion": {"movement": 2},
            "safe_stacking": {"town": 1, "city": 2, "urban": 3},
            "center_vp": {"town": 1, "city": 3, "urban": 5},
            "replacement_vp": {"US": 2, "ROK": 1},
            "first_player": "insurgent",
            "units": {name: one | {"movement": 3, "er": 6, "replacement": 1} for name, one in COIN_UNITS.items()},
            "packets": {"Airborne": {"vp": 3, "units": ["Paras"]}},
        }
        position = {
            "phase": rng.choice(cls.PHASES),
            "turn": 2,
            **{key: rng.randint(0, most) for key, most in {"ip": 8, "pool": 3, "pacs": 1, "sof": 2}.items()},
            "battalions": rng.choice([2, 4, 6]),
            "replacements": {"US": rng.randint(0, 3), "ROK": 1},
            "hexes": standing,
            "units": {place: [unit] for place, unit in zip(rng.sample(names, 2), COIN_UNITS, strict=False)},
            "reduced": rng.sample(["Rifles", "Tanks"], rng.randint(0, 1)),
        }
        return {"format": 1, "game": "next-war-insurgency", "components": components, "position": position}

    @staticmethod
    def goals(rng, turn, orders):
        hexes = list(turn.board.components.hexes)
        if rng.random() < 0.4:
            goals = [{"garrison": one, "count": _has(turn, cadres.garrison_goal(one, 0, None))} for one in hexes]
            goals = [*(one for one in goals if one["count"]), {"troops": _has(turn, cadres.troops_goal(0, None))}]
            return _some(rng, goals)
        if rng.random() < 0.2:
            return [{"vp": "most"}]
        sorts = {"dacs": cadres.dacs_goal, "pacs": cadres.pacs_goal}
        goals = [{sort: one, "count": _has(turn, goal(one, 0, None))} for sort, goal in sorts.items() for one in hexes]
        held = [{"control": one} for one in hexes if _has(turn, cadres.control_goal(one, None))]
        return _some(rng, [*(one for one in goals if one["count"]), *held]) or [{"dacs": hexes[0], "count": 0}]


GAMES = {"enduring-freedom": EnduringFreedom, "next-war-iran": Iran, "next-war-insurgency": Insurgency}


_IN_ANY_GAME = """
- {id: A1, limit: count(o for o in orders), to: 4}
- {id: A2, limit: count(o for o in place.arrivals), to: 1, when: turn >= 3}
- {id: A3, limit: count(u for u in place.units), to: "12 if turn < 3 else 6", at: turn-end}
- {id: A4, income: "2 if turn >= 2 else 1"}
"""
_HOUSE_RULES = {
    "enduring-freedom": """
- {id: H1, set: unit.movement_allowance, to: 3, when: "unit.type != 'fob' and not unit.heavy"}
- {id: H2, set: place.capacity, to: place.capacity - 1, when: turn >= 3}
- {id: H3, set: unit.combat, to: unit.combat + 1, when: unit.airmobile}
- {id: H4, set: place.stacking, to: "3 if any(u.type == 'hq' for u in place.units) else 2"}
- {id: H5, set: place.airbase, to: true, when: "any(u.type == 'engineer' for u in place.units)"}
- {id: H6, charge: [march, transfer], amount: 1, when: not target.controlled}
- {id: H7, forbid: [mobilize, stage], when: count(u for u in target.units) >= target.air_capacity}
- {id: H8, forbid: assault, when: not any(p.controlled for p in target.neighbours)}
- {id: H9, drop: "19.3"}
- {id: H10, set: unit.cost, to: 1, when: turn >= 3}
""",
    "next-war-iran": """
- {id: H1, set: place.stacking, to: "8 if turn < 3 else 4"}
- {id: H2, set: unit.stacking, to: 1, when: unit.airborne}
- {id: H3, set: place.airbase, to: true, when: "place.name == '4002'"}
- {id: H4, charge: [airlift, paradrop, strike], amount: 1}
- {id: H5, forbid: [airlift, airmobile], when: "count(u for u in target.units if u.side == unit.side) >= 2"}
- {id: H6, forbid: attack, when: unit.moved}
- {id: H7, set: unit.allowance, to: 2, when: turn >= 3}
- {id: H8, charge: march, amount: 1, when: not target.road}
""",
    "next-war-insurgency": """
- {id: H1, limit: place.dacs + place.pacs, to: 3}
- {id: H2, set: unit.movement, to: 1, when: "unit.type == 'armor'"}
- {id: H3, set: unit.attack, to: 0, when: "unit.nation == 'ROK'"}
- {id: H4, charge: [move, flip, raise], amount: 1}
- {id: H5, forbid: reconstitute, when: not target.controlled and not any(p.dacs >= 1 for p in target.neighbours)}
- {id: H6, forbid: move, when: any(u.armed for u in target.units) or target.controlled}
- {id: H7, limit: count(u for u in units), to: 2, when: turn >= 3}
- {id: H8, set: place.airbase, to: true, when: "place.center == 'town'"}
""",
}


def _under_house_rules(name):
    class Game(GAMES[name]):
        @staticmethod
        def position(rng):
            rules = YAML(typ="base").load(_HOUSE_RULES[name] + _IN_ANY_GAME)
            return GAMES[name].position(rng) | {"house_rules": rng.sample(rules, 3)}

    return Game


WITH_HOUSE_RULES = {name: _under_house_rules(name) for name in GAMES}
