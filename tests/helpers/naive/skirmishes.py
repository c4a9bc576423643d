"""Tiny seeded positions with dice in them, and every legal turn in each with its worth, by brute force."""

from collections import Counter
from itertools import product

from . import dice
from .referee import judge

NP = {
    "fighters": 2,
    "air defence": 2,
    "base": 3,
    "terrorists": 1,
    "high value target": 5,
    "reduction": -1,
    "elimination": -2,
}
STAKES = {"stake won": 3.5, "stake lost": -3.5, "collateral": -1}
ZONES = {"Ash": {"kind": "city", "airbase": True}, "Birch": {"kind": "region"}, "Crag": {"kind": "stronghold"}}


def position(rng):
    def counter(kind):
        combat = rng.randint(2, 5)
        back = {"reduced": rng.randint(1, combat - 1)} if rng.random() < 0.6 else {}
        return {"contingent": "US", "type": kind, "combat": combat, "cost": rng.randint(1, 2), **back}

    units = {
        "Scouts": counter("sof") | {"airmobile": True, "elite": True},
        "Foot": counter("infantry") | {"airmobile": rng.random() < 0.5},
        "Jets": counter("air"),
    }
    sorts = ["fighters", "fighters", *rng.sample(["air defence", "base", "terrorists", "rescue", "deception"], 2)]
    mix = {
        f"I{at}": {"type": sort, "combat": rng.randint(1, 3), "elite": sort == "terrorists"}
        for at, sort in enumerate(sorts)
    }
    revealed = [{"type": rng.choice(["fighters", "air defence"]), "combat": 4} for _ in range(rng.randint(1, 2))]
    table = {name: abs(NP[name]) for name in ("fighters", "base", "terrorists", "reduction", "elimination")}
    return {
        "format": 1,
        "game": "enduring-freedom",
        "components": {
            "base": "none",
            "staging": {"Gulf": {"capacity": rng.randint(1, 2), "roads": ["Birch"]}},
            "zones": {name: zone | {"np": rng.randint(0, 4)} for name, zone in ZONES.items()},
            "borders": [["Ash", "Birch"], ["Birch", "Crag"]],
            "units": units,
            "assets": {"drone": {"cost": "1/2", "count": 1, "combat": 3}, "isr": {"cost": "1/2", "count": 1}},
            "islamists": mix,
            "charts": {"np": table, "terrain": {"city": {"ties": "coalition"}}},
        },
        "position": {
            "turn": rng.randint(1, 7),
            "np": rng.choice([4, 30]),
            "units": rng.choice([{}, {"Birch": ["Foot"]}, {"Gulf": ["Jets"], "Ash": ["Foot"]}]),
            "islamists": {"Ash": {"hidden": rng.randint(1, 2)}, "Crag": {"revealed": revealed}},
        },
    }


class Turns:
    def __init__(self, scenario):
        self.scenario = scenario
        self.units = scenario["components"]["units"]
        self.starts = {name: place for place, names in scenario["position"]["units"].items() for name in names}
        self.fade = (7 - scenario["position"]["turn"]) / 12
        self._fights = {}

    def __iter__(self):
        """Each legal list of orders, with its price and what comes of its fights."""
        fronts = ("Ash", "Crag")
        assets = [
            [[], *([{"buy": "drone"}, {"strike": "drone", "at": zone}] for zone in fronts)],
            [[], [{"buy": "isr"}, {"isr": "Ash"}]],
            *([[], [{"edge": zone}]] for zone in fronts),
        ]
        for picked in product(*map(self._itineraries, self.units)):
            moves = [order for orders in picked for order in orders]
            if judge(self.scenario | {"orders": [one for one in moves if "strike" not in one]}).legal:
                for more in product(*assets):
                    orders = moves + [order for orders in more for order in orders]
                    if (ruling := judge(self.scenario | {"orders": orders})).legal:
                        yield orders, ruling.np_spent, {zone: self.fight(orders, zone) for zone in fronts}

    def worth(self, orders, spent, fights):
        zones = self.scenario["components"]["zones"]
        bought = sum(self.units[order["mobilize"]]["cost"] for order in orders if "mobilize" in order)
        quiet = zones["Birch"]["np"] * ("Birch" in self._ends(orders).values())
        return bought * self.fade - spent + quiet + sum(fight["worth"] for fight in fights.values())

    def risk(self, spent, fights):
        left = self.scenario["position"]["np"] - spent
        return sum(
            p * q for (a, p), (b, q) in product(*(one["lost"].items() for one in fights.values())) if a + b >= left
        )

    def fight(self, orders, zone):
        flown = {order.get("assault") or order.get("transfer") for order in orders}
        there = [name for name, place in self._ends(orders).items() if place == zone]
        there += [order["strike"] for order in orders if order.get("at") == zone]
        key = (
            zone,
            tuple((name, name in flown) for name in sorted(there)),
            {"edge": zone} in orders,
            any(one.get("isr") == zone for one in orders),
        )
        if key not in self._fights:
            self._fights[key] = self._work_out(*key)
        return self._fights[key]

    def _work_out(self, zone, there, edge, isr):
        def islamist(one):
            return one["type"], one["combat"], one.get("elite", False)

        enemy, components = self.scenario["position"]["islamists"][zone], self.scenario["components"]
        attacked, ended = dice.turn(
            [self._fighter(*one) for one in there],
            map(islamist, enemy.get("revealed", [])),
            enemy.get("hidden", 0),
            list(map(islamist, components["islamists"].values())),
            dice.Zone(cover=zone == "Crag", ties_won=zone == "Ash"),
            edge,
            isr,
        )

        def worth(state):
            units = sum(entry[1] * count for entry, count in state.log.items() if entry[0] == "worth")
            points = sum(points * state.log[entry] for entry, points in (NP | STAKES).items())
            return points - units * self.fade + dice.held(state) * components["zones"][zone]["np"]

        lost = Counter()
        for state in ended:
            sure = state.log["collateral"] - sum(NP[entry] * state.log[entry] for entry in ("reduction", "elimination"))
            for rolls in product(range(1, 7), repeat=state.log["stake lost"]):
                lost[sure + sum(rolls)] += float(state.chance) / 6 ** len(rolls)
        chances = {"clear": dice.chance(attacked, dice.cleared), "hold": dice.chance(ended, dice.held)}
        return chances | {"worth": dice.mean(ended, worth), "lost": lost}

    def _fighter(self, name, flown):
        if name == "drone":
            return {"arm": "drone", "sides": [(3, False)]}
        unit = self.units[name]
        sides = [(unit[side], unit.get("elite", False)) for side in ("combat", "reduced") if side in unit]
        arm = {"arm": "air"} if unit["type"] == "air" else {}
        return {"sides": sides, "flown": flown, "sof": unit["type"] == "sof", "worth": unit["cost"] / len(sides), **arm}

    def _ends(self, orders):
        ends = dict(self.starts)
        for order in orders:
            for verb in ("mobilize", "march", "assault", "transfer"):
                if verb in order:
                    ends[order[verb]] = order.get("to") or order["path"][-1]
        return ends

    def _itineraries(self, name):
        if self.units[name]["type"] == "air":
            onward = [[{"strike": name, "at": zone}] for zone in ("Ash", "Crag")]
        else:
            paths = [[zone] for zone in ("Gulf", *ZONES)] + [["Birch", "Crag"]]
            marches = [[], *([{"march": name, "path": path}] for path in paths)]
            flights = [[], *([{verb: name, "to": to}] for verb in ("assault", "transfer") for to in ("Gulf", *ZONES))]
            onward = [march + flight for march in marches for flight in flights if march or flight]
        start = [] if name in self.starts else [{"mobilize": name, "to": "Gulf"}]
        tried = [start + more for more in [[], *onward]]
        # Only a transfer can hang on another unit's orders.
        alone = (
            one
            for one in tried
            if any("transfer" in order or "strike" in order for order in one)
            or judge(self.scenario | {"orders": one}).broken <= {"8.5"}
        )
        return [*([[]] if start else []), *alone]
