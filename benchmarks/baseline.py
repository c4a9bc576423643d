"""The obvious model of a turn, for comparison: a Boolean for each unit, place and phase, written straight on CP-SAT.

    python benchmarks/baseline.py FILE.json "num_workers: 8  max_time_in_seconds: 30"

A flight is a Boolean for its unit, origin and target.

It reads only generated positions (`base: none`, default rulings, no house rules) and shares no code with Staffwork. It
proves the score alone: it does not look for the fewest orders, check its plan, or try other rulings.
"""

import json
import sys
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

from ortools.sat.python import cp_model

ROUGH = ("mountain", "desert")


class Baseline:
    def __init__(self, scenario):
        self.model = cp_model.CpModel()
        self.box, self.position = scenario["components"], scenario["position"]
        self.staging, self.zones, self.units = (self.box[key] for key in ("staging", "zones", "units"))
        self.places = [*self.staging, *self.zones]
        self.start = {name: place for place, names in self.position["units"].items() for name in names}
        self.costs = []
        at = self.mobilize()
        self.refit(at)
        for phase in (self.stage, self.march, self.fly):
            self.limit(at)
            at = phase(at)
        self.limit(at)
        struck, worth = self.strike(at), []
        for goal in scenario["goals"]:
            met, zone = self.flag(), goal.get("ground")
            strength = sum(self.factor(name, here[zone]) for name, here in self.ground(at, zone)) if zone else 0
            self.model.add(strength + struck.get(goal.get("strike"), 0) >= goal["strength"] * met)
            worth.append(goal["worth"] * met)
        self.model.add(sum(self.costs) <= min(self.position["np"] - 1, scenario.get("budget", 99)))
        self.model.maximize(sum(worth) - sum(self.costs))

    def flag(self):
        return self.model.new_bool_var("")

    def flags(self, places):
        return {place: self.flag() for place in places}

    def western(self, name):
        return self.units[name]["contingent"] in ("US", "NATO")

    def type(self, name):
        return self.units[name]["type"]

    def terrain(self, place):
        return self.zones.get(place, {}).get("terrain", "clear")

    def islamists(self, place):
        return self.position["islamists"].get(place, {})

    def ground(self, at, place):
        return [(name, here) for name, here in at.items() if place in here and self.type(name) != "air"]

    def count(self, at, place, *types):
        return sum(here[place] for name, here in self.ground(at, place) if not types or self.type(name) in types)

    def held(self, at, place):
        held = self.flag()
        self.model.add(held <= self.count(at, place) + self.face_down.get(place, 0))
        return held

    def factor(self, name, there, less=0):
        unit = self.units[name]
        full, reduced = (max(0, unit.get(side, 0) - less) for side in ("combat", "reduced"))
        if name not in self.refitted:
            return full * there
        both = self.flag()
        self.model.add(both <= there)
        self.model.add(both <= self.refitted[name])
        return reduced * there + (full - reduced) * both

    def limit(self, at):
        for place in self.places:
            most = self.staging[place]["capacity"] if place in self.staging else self.zones[place].get("stacking")
            if most is not None:
                self.model.add(self.count(at, place) + self.face_down.get(place, 0) <= most)
                self.model.add(sum(here.get(place, 0) for name, here in at.items() if self.type(name) == "air") <= most)

    def mobilize(self):
        at, pool = {}, []
        sites = {
            kind: {self.start[one] for one in self.start if self.type(one) == kind} for kind in ("engineer", "sof")
        }
        for name, unit in self.units.items():
            if name in self.start:
                at[name] = {self.start[name]: self.flag() if unit["type"] == "fob" else 1}
            elif name in self.position["eliminated"]:
                continue
            elif self.western(name):
                fob_sites = [zone for zone in self.zones if zone in sites["engineer"]]
                at[name] = self.flags(fob_sites if unit["type"] == "fob" else self.staging)
                self.model.add_at_most_one(at[name].values())
                self.costs.append(unit["cost"] * sum(at[name].values()))
            elif unit["contingent"] == "Northern Alliance":
                pool.append(unit["cost"])
        self.face_down = dict(self.position["face_down"])
        for zone in (zone for zone in self.zones if zone in sites["sof"]):
            recruits = self.model.new_int_var(0, len(pool), "")
            self.face_down[zone] = self.face_down.get(zone, 0) + recruits
            self.costs.append(max(pool, default=0) * recruits)
        self.model.add(sum(self.face_down.values()) <= max(len(pool), sum(self.position["face_down"].values())))
        return at

    def refit(self, at):
        self.refitted = self.flags(name for name in self.position["reduced"] if name in self.start)
        for name, refitted in self.refitted.items():
            place = self.start[name]
            if place in self.zones and (self.islamists(place) or not self.zones[place].get("airbase")):
                self.model.add(refitted <= self.count(at, place, "fob", "hq"))
            self.costs.append((2 if self.type(name) == "air" else 1) * refitted)

    def stage(self, before):
        after = dict(before)
        for name, here in before.items():
            if self.western(name) and any(place in self.staging for place in here):
                after[name] = self.flags(self.staging)
                self.model.add(sum(after[name].values()) == sum(here.values()))
        return after

    def marches(self, start, allowance):
        """Each place within reach, and whether getting there takes the road bonus."""
        if start in self.staging:
            return dict.fromkeys(self.staging[start].get("roads", []), False)
        ends = {area: False for area, spec in self.staging.items() if start in spec.get("roads", [])}
        borders, roads = ([set(pair) for pair in self.box[key] if pair] for key in ("borders", "roads"))
        paths = [[start]]
        for path in paths:
            for end in (end for pair in borders if path[-1] in pair for end in pair - set(path)):
                bonus = len(path) > allowance
                by_road = all(set(step) in roads for step in pairwise([*path, end]))
                if not bonus or (by_road and self.terrain(end) not in ROUGH):
                    ends.setdefault(end, bonus)
                if not (bonus or self.islamists(end) or self.terrain(end) in ROUGH):
                    paths.append([*path, end])
        return dict(sorted(ends.items()))

    def march(self, before):
        after = dict(before)
        for name, here in before.items():
            if self.type(name) not in ("air", "fob"):
                reach = {start: self.marches(start, 1 + self.western(name)) | {start: False} for start in here}
                after[name] = self.flags(dict.fromkeys(end for ends in reach.values() for end in ends))
                self.model.add(sum(after[name].values()) == sum(here.values()))
                for end, there in after[name].items():
                    self.model.add(there <= sum(here[start] for start in here if end in reach[start]))
                    for start in (start for start in here if reach[start].get(end)):
                        self.model.add(there <= self.count(before, start, "engineer", "fob"))
        return after

    def fly(self, before):
        airbases = (zone for zone, spec in self.zones.items() if spec.get("airbase"))
        base = dict.fromkeys(self.staging, 1) | {zone: self.held(before, zone) for zone in airbases}
        after, load = dict(before), {place: [] for place in base}
        for name, here in before.items():
            unit = self.units[name]
            if unit["type"] in ("air", "fob") or not self.western(name):
                continue
            low = (one for one in self.places if unit["type"] == "sof" or self.terrain(one) != "mountain")
            transfer = self.flight(here, list(base))
            assault = self.flight(here, list(low) if unit.get("airmobile") else [])
            for end in transfer:
                for place, flown in end.items():
                    self.model.add(flown <= base[place])
                    load[place].append((1 + unit.get("heavy", False)) * flown)
            at_a_base = []
            for end in assault:
                for place, flown in ((place, flown) for place, flown in end.items() if place in base):
                    at_a_base.append(self.flag())
                    self.model.add(at_a_base[-1] <= flown)
                    self.model.add(at_a_base[-1] <= base[place])
                    load[place] += [(1 + unit.get("heavy", False)) * flown] * (place in self.staging)
            self.model.add(sum(assault[0].values()) <= sum(at_a_base))
            after[name] = self.flags(dict.fromkeys([*here, *transfer[1], *assault[1]]))
            for place, there in after[name].items():
                leaves, lands = (transfer[end].get(place, 0) + assault[end].get(place, 0) for end in (0, 1))
                self.model.add(leaves <= here.get(place, 0))
                self.model.add(leaves + lands <= 1)
                self.model.add(there == here.get(place, 0) - leaves + lands)
        for place, flights in load.items():
            fob = self.flag()
            self.model.add(fob <= self.count(before, place, "fob"))
            self.model.add(sum(flights) <= (self.staging[place]["capacity"] if place in self.staging else 2 + 2 * fob))
        return after

    def flight(self, here, places):
        """Whether the unit leaves each place, and whether it lands in each."""
        origins = [place for place in places if place in here]
        flights = {origin: self.flags(place for place in places if place != origin) for origin in origins}
        lands = {place: sum(each.get(place, 0) for each in flights.values()) for place in places}
        return {origin: sum(each.values()) for origin, each in flights.items()}, lands

    def strike(self, at):
        targets = [zone for zone in self.zones if self.islamists(zone)]
        sure = {zone: 1 if self.islamists(zone).get("revealed") else self.held(at, zone) for zone in targets}
        struck = {zone: [] for zone in targets}
        for name in (name for name in at if self.type(name) == "air"):
            sorties = self.flags(targets)
            self.model.add(sum(sorties.values()) <= sum(at[name].values()))
            for zone, flown in sorties.items():
                self.model.add(flown <= sure[zone])
                cover = self.terrain(zone) == "mountain" or self.zones[zone]["kind"] == "stronghold"
                struck[zone].append(self.factor(name, flown, cover))
        mix, ready = self.box["assets"]["drone"], self.position["assets"].get("drone", 0)
        bought, price = self.model.new_int_var(0, mix["count"] - ready, ""), Fraction(str(mix["cost"]))
        self.costs.append(self.model.new_int_var(0, 99, ""))
        self.model.add(price.denominator * self.costs[-1] >= price.numerator * bought)
        drones = {zone: self.model.new_int_var(0, mix["count"], "") for zone in targets}
        self.model.add(sum(drones.values()) <= ready + bought)
        for zone, flown in drones.items():
            self.model.add(flown <= mix["count"] * sure[zone])
        return {zone: sum(struck[zone]) + mix["combat"] * drones[zone] for zone in targets}


def solve(scenario, parameters):
    solver = cp_model.CpSolver()
    assert solver.parameters.merge_text_format(parameters)
    proved = solver.solve(Baseline(scenario).model) == cp_model.OPTIMAL
    return {"status": "optimal" if proved else "unknown", "score": round(solver.objective_value)}


if __name__ == "__main__":
    print(json.dumps(solve(json.loads(Path(sys.argv[1]).read_text()), sys.argv[2])))
