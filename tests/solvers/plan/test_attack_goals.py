"""Odds on the Combat Results Table against a plain count of the faces, and the cheapest attack against brute force.

The tables are random, so a better column or a lower roll need not be better.
"""

import random
from fractions import Fraction
from itertools import product

import pytest
from helpers import covered_attacks

from staffwork import api

RATIOS = {"1:2": Fraction(1, 2), "1:1": 1, "3:2": Fraction(3, 2), "2:1": 2, "3:1": 3}
RESULTS = ["1/-", "1/1", "-/-", "-/1R", "1/2R"]


class Fight:
    """A seeded attack on 0202 in Next War: Insurgency, by units that have moved already."""

    def __init__(self, seed):
        rng = random.Random(seed)
        self.units = {f"Unit {one}": (rng.randint(1, 6), rng.randint(3, 7)) for one in "ABCD"}
        self.defense, self.air, self.remainder = rng.randint(2, 6), rng.randint(0, 3), rng.choice([0, -1])
        self.columns = [rng.choices(RESULTS, [3, 3, 3, 1 + at, at], k=8) for at in range(len(RATIOS))]
        self.tenths = rng.randint(2, 8)

    def data(self, **more):
        counter = {"nation": "US", "type": "infantry"}
        chart = {"efficiency": "1R", "support": -1, "most_support": 2, "remainder": self.remainder, "rounding": "up"}
        components = {
            "hexes": {"0201-0202": {"terrain": "flat"}},
            "units": {name: counter | {"attack": attack, "er": er} for name, (attack, er) in self.units.items()},
            "cadres": {"defense": self.defense, "er": 5},
            "support_values": {"air": 1},
            "combat": chart | {"weak_attacks": False},
            "crt": {"first_roll": -1, "ratios": {"flat": [*RATIOS]}, "columns": dict(enumerate(self.columns, 1))},
        }
        position = {
            "phase": "coin-combat",
            "units": {"0201": [*self.units]},
            "hexes": {"0202": {"dacs": 1, "active": 1}},
            "support": {"air": self.air, "helicopter": 0, "hq": 0, "artillery": 0},
        }
        return {"format": 1, "game": "next-war-insurgency", "components": components, "position": position, **more}

    def faces(self, names, air):
        """The result on each face of the die, worked out as a player would."""
        ratio = Fraction(sum(self.units[one][0] for one in names), self.defense)
        if not (reached := [one for one in RATIOS.values() if one <= ratio]):
            return []
        column = self.columns[max(0, min(len(reached) - 1 + max(self.units[one][1] for one in names) - 5, 4))]
        drm = -min(air, 2) + (self.remainder if ratio > reached[-1] else 0)
        return [column[max(0, min(face + drm + 1, 7))] for face in range(10)]

    def choices(self):
        for *chosen, air in product(*[(False, True)] * len(self.units), range(self.air + 1)):
            yield [name for name, is_in in zip(self.units, chosen, strict=True) if is_in], air


def agrees(seed):
    """Gives the plan's status."""
    fight = Fight(seed)
    enough = (one for one in fight.choices() if sum("R" in cell for cell in fight.faces(*one)) >= fight.tenths)
    least = min((sum(fight.units[name][0] for name in names) + air for names, air in enough), default=None)
    plan = api.plan(api.load(fight.data(goals=[{"attack": "0202", "result": "retreat", "chance": fight.tenths / 10}])))
    if least is None:
        assert plan.status == "impossible"
    else:
        assert (plan.status, plan.goals[-1].achieved) == ("optimal", least)
        assert plan.battles[0].retreat >= fight.tenths / 10
    return plan.status


@pytest.mark.parametrize("seed", range(3))
def test_the_plan_is_the_cheapest_attack_that_has_the_chance(seed):
    agrees(seed)


@pytest.mark.parametrize("seed", range(8))
def test_the_odds_are_those_of_the_ten_faces(seed):
    fight = Fight(seed)
    names, air = random.Random(seed).choice([one for one in fight.choices() if one[0]])
    orders = [{"assault": one, "at": "0202"} for one in names] + [
        {"support": "0202", "by": "air", "in": "attack"}
    ] * air
    [battle] = api.check(api.load(fight.data(orders=orders)), other_rulings=False).battles
    faces = fight.faces(names, air)
    assert {one.result: one.chance for one in battle.results} == {one: faces.count(one) / 10 for one in faces}


def test_a_plan_asks_for_a_column_that_might_do_and_never_rests_on_it():
    data = Fight(0).data(goals=[{"attack": "0202", "result": "retreat", "chance": 0.5}])
    data["components"]["crt"]["columns"] = {"1": ["1/-"] * 8}
    plan = api.plan(api.load(data))
    assert plan.status == "unknown"
    assert any(need.line.startswith("crt: {columns") for need in plan.needs)


@pytest.mark.parametrize("game", covered_attacks.FRONTS)
def test_the_plan_matches_a_random_legal_attack(game):
    assert covered_attacks.trial(game, 101) == "optimal"
