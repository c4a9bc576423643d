"""Judge one turn by playing its orders out, phase by phase.

A scenario is a plain dict in the file format, with `base: none`, default rulings and a legal starting position.
"""

import copy
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import ceil
from types import SimpleNamespace

WESTERN = ("US", "NATO")
ROUGH = ("mountain", "desert")


@dataclass
class Ruling:
    """For illegal orders, `broken` and `np_spent` go only as far as the first phase with a fault."""

    legal: bool
    broken: set
    np_spent: int
    met: list | None = None
    score: int | None = None


def judge(scenario):
    turn = Turn(scenario)
    for phase in PHASES:
        turn = turn.after(phase, scenario.get("orders", []))
        if turn.broken:
            return Ruling(False, turn.broken, turn.spent)

    goals = scenario.get("goals", [])
    met = [turn.meets(goal) for goal in goals]
    score = sum(goal.get("worth", 0) for goal, done in zip(goals, met, strict=True) if done) - turn.spent
    missed = any("worth" not in goal and not done for goal, done in zip(goals, met, strict=True))
    if missed or turn.spent > scenario.get("budget", turn.spent):
        score = None
    return Ruling(True, set(), turn.spent, met, score)


def position_after(scenario):
    """Where legal orders leave things, with no dice rolled."""
    turn = Turn(scenario)
    for phase in PHASES:
        turn = turn.after(phase, scenario["orders"])
    units = {place: [name for name, at in turn.where.items() if at == place] for place in turn.where.values()}
    changed = {"units": units, "reduced": sorted(turn.reduced), "face_down": turn.face_down, "assets": turn.ready}
    return scenario["position"] | changed | {"np": turn.np - turn.spent}


def of_kind(kind, orders):
    """Each order of one kind, with the value of the key that names the kind."""
    return [(order[kind], order) for order in orders if kind in order]


class Turn:
    """The board part of the way through a turn, and the rules broken so far."""

    def __init__(self, scenario):
        components, position = scenario["components"], scenario["position"]
        self.staging = components.get("staging", {})
        self.zones = components.get("zones", {})
        self.borders = {frozenset(pair) for pair in components.get("borders", [])}
        self.roads = {frozenset(pair) for pair in components.get("roads", [])}
        self.units = components.get("units", {})
        self.assets = components.get("assets", {})
        self.house_rules = scenario.get("house_rules", [])
        self.np = position["np"]
        self.eliminated = set(position.get("eliminated", []))
        self.islamists = position.get("islamists", {})

        self.where = {name: place for place, names in position.get("units", {}).items() for name in names}
        self.reduced = set(position.get("reduced", []))
        self.face_down = dict(position.get("face_down", {}))
        self.ready = dict(position.get("assets", {}))
        self.scouted = set()
        self.struck = {}
        self.spent = 0
        self.broken = set()

    def after(self, phase, orders):
        """A new Turn in which those of the orders that belong to the phase have been carried out."""
        turn = copy.copy(self)
        for part in ("where", "reduced", "face_down", "ready", "scouted", "struck", "broken"):
            setattr(turn, part, getattr(self, part).copy())
        phase(turn, orders)
        turn.check_limits()
        return turn

    # Questions about the board

    def type(self, name):
        return self.units[name]["type"]

    def western(self, name):
        return self.units[name]["contingent"] in WESTERN

    def factor(self, name):
        return self.units[name]["reduced" if name in self.reduced else "combat"]

    def terrain(self, place):
        return self.zones.get(place, {}).get("terrain", "clear")

    def airbase(self, place):
        return self.zones.get(place, {}).get("airbase", False)

    def ground(self, place):
        return [name for name, at in self.where.items() if at == place and self.type(name) != "air"]

    def has(self, place, *types):
        return any(self.type(name) in types for name in self.ground(place))

    def held(self, place):
        return bool(self.ground(place) or self.face_down.get(place))

    def revealed(self, place):
        return bool(self.islamists.get(place, {}).get("revealed"))

    def hostile(self, place):
        return self.revealed(place) or bool(self.islamists.get(place, {}).get("hidden"))

    def base(self, place):
        return place in self.staging or (self.airbase(place) and self.held(place))

    def lift(self, place):
        if place in self.staging:
            return self.staging[place]["capacity"]
        return 4 if self.has(place, "fob") else 2

    def unplaced_allies(self):
        allies = [name for name, unit in self.units.items() if unit["contingent"] == "Northern Alliance"]
        return [name for name in allies if name not in self.where and name not in self.eliminated]

    def meets(self, goal):
        if "ground" in goal:
            return sum(self.factor(name) for name in self.ground(goal["ground"])) >= goal["strength"]
        return self.struck.get(goal["strike"], 0) >= goal["strength"]

    # Checks that several phases share

    def need(self, condition, rule):
        if not condition:
            self.broken.add(rule)
        return condition

    def once_each(self, pairs, rule):
        self.need(len({subject for subject, _ in pairs}) == len(pairs), rule)

    def expend(self, asset, count, rule):
        self.ready[asset] = self.ready.get(asset, 0) - count
        self.need(self.ready[asset] >= 0, rule)

    def check_limits(self):
        self.need(self.spent < self.np, "5.1")
        ground, air = dict(self.face_down), {}
        for name, place in self.where.items():
            tally = air if self.type(name) == "air" else ground
            tally[place] = tally.get(place, 0) + 1
        for place, count in [*ground.items(), *air.items()]:
            if place in self.staging:
                self.need(count <= self.staging[place]["capacity"], "8.5")
            else:
                self.need(count <= self.zones[place].get("stacking", count), "8.9")

    def apply_house_rules(self, kind, name, target):
        """Record the bans that a move meets, and return the rules that permits override for it."""
        overridden = set()
        for rule in self.house_rules:
            if rule.get("forbid") == kind:
                self.need(not self.applies(rule, name, target), rule["id"])
            elif rule.get("permit") == kind and self.applies(rule, name, target):
                overridden.update(rule.get("overrides", []))
        return overridden

    def applies(self, rule, name, target):
        marks = {"heavy": False, "airmobile": False, "elite": False}
        unit = SimpleNamespace(**{**marks, **self.units[name], "combat": self.factor(name)})
        names = {"unit": unit, "origin": self.describe(self.where.get(name)), "target": self.describe(target)}
        return eval(rule.get("when", "True"), {"__builtins__": {}}, names)

    def describe(self, place):
        kind = "staging" if place in self.staging else self.zones.get(place, {}).get("kind")
        return SimpleNamespace(name=place, kind=kind, terrain=self.terrain(place), airbase=self.airbase(place))

    # The phases

    def mobilization(self, orders):
        removed = set()
        for name, _ in of_kind("demobilize", orders):
            if self.need(self.type(name) == "fob" and name in self.where, "11.4"):
                del self.where[name]
                removed.add(name)

        for name, order in of_kind("mobilize", orders):
            to = order["to"]
            self.reduced.discard(name)
            self.need(name not in self.where, "11.1")
            self.need(name not in self.eliminated, "12.2")
            self.need(name not in removed, "11.4")
            self.need(self.western(name), "11.2")
            if self.type(name) == "fob":
                self.need(to in self.zones and self.has(to, "engineer"), "11.2")
            else:
                self.need(to in self.staging, "11.2")
            self.apply_house_rules("mobilize", name, to)
            self.where[name] = to
            self.spent += self.units[name].get("cost", 0)

        for count, order in of_kind("recruit", orders):
            to, pool = order["to"], self.unplaced_allies()
            self.need(to in self.zones and self.has(to, "sof"), "11.2")
            self.face_down[to] = self.face_down.get(to, 0) + count
            self.need(sum(self.face_down.values()) <= len(pool), "11.5")
            self.spent += count * max((self.units[name].get("cost", 0) for name in pool), default=0)

        bought = Counter()
        for asset, order in of_kind("buy", orders):
            bought[asset] += order.get("count", 1)
        for asset, count in bought.items():
            mix = self.assets.get(asset, {"cost": 0, "count": 0})
            self.ready[asset] = self.ready.get(asset, 0) + count
            self.need(self.ready[asset] <= mix["count"], "11.5")
            self.spent += ceil(count * Fraction(str(mix["cost"])))

    def refit(self, orders):
        for name, _ in of_kind("refit", orders):
            if not self.need(name in self.where and name in self.reduced, "12.1"):
                continue
            at = self.where[name]
            quiet_airbase = self.airbase(at) and not self.hostile(at)
            self.need(at in self.staging or quiet_airbase or self.has(at, "fob", "hq"), "12.1")
            self.reduced.remove(name)
            self.spent += 2 if self.type(name) == "air" else 1

    def intelligence(self, orders):
        for count, _ in of_kind("iw", orders):
            self.expend("iw", count, "14.1")
        for zone, order in of_kind("isr", orders):
            self.need(zone in self.zones, "13.1")
            self.expend("isr", order.get("count", 1), "13.1")
            self.scouted.add(zone)

    def restaging(self, orders):
        moves = of_kind("stage", orders)
        self.once_each(moves, "15.0")
        for name, order in moves:
            origin, to = self.where.get(name), order["to"]
            if self.need(origin in self.staging and to in self.staging and to != origin, "15.0"):
                self.need(self.western(name), "15.0")
                self.apply_house_rules("stage", name, to)
                self.where[name] = to

    def ground_movement(self, orders):
        marches = of_kind("march", orders)
        self.once_each(marches, "16.1")
        arrivals = {}
        for name, order in marches:
            if self.need(name in self.where and self.type(name) not in ("air", "fob") and order["path"], "16.1"):
                self.check_march(name, order["path"])
                arrivals[name] = order["path"][-1]
        self.where.update(arrivals)

    def check_march(self, name, path):
        start, end = self.where[name], path[-1]
        overridden = self.apply_house_rules("march", name, end)
        if any(place in self.staging for place in [start, *path]):
            area, zone = (start, end) if start in self.staging else (end, start)
            self.need(len(path) == 1 and zone in self.staging[area].get("roads", []), "16.2")
            return

        steps = [frozenset(pair) for pair in pairwise([start, *path])]
        self.need(all(step in self.borders for step in steps), "16.3")
        if "16.4" not in overridden:
            self.need(not any(self.hostile(zone) or self.terrain(zone) in ROUGH for zone in path[:-1]), "16.4")
        allowance = 2 if self.western(name) else 1
        self.need(len(path) <= allowance + 1, "16.1")
        if len(path) == allowance + 1:
            by_road = all(step in self.roads for step in steps)
            self.need(by_road and self.has(start, "engineer", "fob") and self.terrain(end) not in ROUGH, "16.5")

    def air_movement(self, orders):
        flights = of_kind("transfer", orders) + of_kind("assault", orders)
        self.once_each(flights, "19.9")
        arrivals, load = {}, Counter()
        for name, order in flights:
            kind = "transfer" if "transfer" in order else "assault"
            origin, to = self.where.get(name), order["to"]
            if not self.need(origin not in (None, to) and self.type(name) not in ("air", "fob"), "19.1"):
                continue
            overridden = self.apply_house_rules(kind, name, to)
            self.need(self.western(name), "19.4")
            if kind == "transfer":
                self.need(self.base(origin) and self.base(to), "19.1")
            if kind == "assault" and "19.5" not in overridden:
                self.need(self.units[name].get("airmobile") and (self.base(origin) or self.base(to)), "19.5")
            if kind == "assault" and "19.7" not in overridden:
                self.need(self.type(name) == "sof" or "mountain" not in map(self.terrain, (origin, to)), "19.7")
            for end in (origin, to):
                if "19.3" not in overridden and (kind == "transfer" or end in self.staging):
                    load[end] += 2 if self.units[name].get("heavy") else 1
            arrivals[name] = to
        self.need(all(weight <= self.lift(place) for place, weight in load.items()), "19.3")
        self.where.update(arrivals)

    def air_missions(self, orders):
        strikes = of_kind("strike", orders)
        sorties = [(name, order) for name, order in strikes if name != "drone"] + of_kind("cas", orders)
        self.once_each(sorties, "17.5")
        for name, _ in sorties:
            self.need(self.type(name) == "air" and self.where.get(name) in self.staging, "17.1")

        for name, order in strikes:
            zone = order["at"]
            sure = self.revealed(zone) or (self.hostile(zone) and self.held(zone))
            self.need(sure or (self.hostile(zone) and zone in self.scouted), "17.2")
            if name == "drone":
                self.expend("drone", order.get("count", 1), "18.0")
                strength = order.get("count", 1) * self.assets.get("drone", {}).get("combat", 0)
            else:
                cover = self.terrain(zone) == "mountain" or self.describe(zone).kind == "stronghold"
                strength = max(0, self.factor(name) - (1 if cover else 0))
            if sure:
                self.struck[zone] = self.struck.get(zone, 0) + strength

    def ground_combat(self, orders):
        edges = of_kind("edge", orders)
        self.once_each(edges, "23.4")
        for zone, _ in edges:
            self.need(self.hostile(zone) and self.held(zone), "23.4")
            self.spent += 1


PHASES = (
    Turn.mobilization,
    Turn.refit,
    Turn.intelligence,
    Turn.restaging,
    Turn.ground_movement,
    Turn.air_movement,
    Turn.air_missions,
    Turn.ground_combat,
)
