"""A sensible player who computes no odds: the benchmark's yardstick for the planner.

He buys good value early and keeps a reserve, garrisons what scores, and attacks the best prize that he can reach with
enough factors, then the next. Aircraft strike where he has troops. He sees no more than the planner does.
"""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from staffwork import api
from staffwork.model.enduring_freedom.components import MOBILIZATION_BOX


@dataclass(frozen=True)
class Style:
    reserve: int = 15
    """The NP that he will not spend."""
    last_purchase: int = 3
    """The last turn in which he buys."""
    ground_units: int = 14
    aircraft: int = 2
    superiority: float = 1.5
    """The factors that he wants for each of the enemy's. Allies cost no NP to lose, so they attack at any odds."""
    hidden_factor: float = 1.7


def play_turn(game, style=Style()):
    orders = _Turn(game.scenario()._document.scenario, style).orders
    try:
        game.order(orders)
    except api.InputError:
        for order in orders:
            with suppress(api.InputError):
                game.order(order)


class _Turn:
    def __init__(self, scenario, style):
        self.board, self.style = scenario.board, style
        self.box, self.position = self.board.components, self.board.position
        self.prize = scenario.game.combat_model(scenario, True).prize
        self.at = {name: place for name, place in self.position.places.items() if place in self.board.places}
        self.orders = []
        if self.position.turn <= style.last_purchase:
            self.buy()
        self.free = [name for name in self.at if not self.flies(name)]
        self.routes = {name: self.routes_of(name) for name in self.free}
        self.sent = {zone: [] for zone in self.box.zones}
        self.garrison()
        self.attack()
        self.use_the_rest()
        self.strike()

    def buy(self):
        units, funds = self.box.units, self.position.np - self.style.reserve
        wanted = {False: self.style.ground_units, True: self.style.aircraft}
        for name in self.at:
            wanted[self.flies(name)] -= units[name].contingent != "Northern Alliance"
        for_sale = [
            name
            for name, unit in units.items()
            if self.position.places.get(name, MOBILIZATION_BOX) == MOBILIZATION_BOX
            and (unit.airmobile or self.flies(name))
        ]
        for name in sorted(for_sale, key=lambda name: -(units[name].combat + units[name].elite) / units[name].cost):
            based = Counter(place for other, place in self.at.items() if self.flies(other) == self.flies(name))
            area = next((area for area, one in self.box.staging.items() if based[area] < one.capacity), None)
            if area and wanted[self.flies(name)] > 0 and units[name].cost <= funds:
                funds -= units[name].cost
                wanted[self.flies(name)] -= 1
                self.at[name] = area
                self.orders.append({"mobilize": name, "to": area})

    def routes_of(self, name):
        """The orders that take a unit to each zone that it can reach: by a march, an assault, or both."""
        unit, start = self.box.units[name], self.at[name]
        paths = {start: []}
        for step in self.board.neighbours(start):
            paths.setdefault(step, [step])
        if unit.contingent != "Northern Alliance" and start in self.box.zones:
            for step in (one for one in self.board.neighbours(start) if self.is_open(one)):
                for end in (one for one in self.board.neighbours(step) if one in self.box.zones):
                    paths.setdefault(end, [step, end])
        routes = {end: [{"march": name, "path": path}] if path else [] for end, path in paths.items()}
        base = next((end for end in paths if end in self.box.staging or self.is_airbase(end)), None)
        if unit.airmobile and base:
            for zone, terrain in ((zone, one.terrain) for zone, one in self.box.zones.items()):
                if terrain != "mountain" or unit.type == "sof":
                    routes.setdefault(zone, [*routes[base], {"assault": name, "to": zone}])
        return {zone: route for zone, route in routes.items() if zone in self.box.zones}

    def garrison(self):
        for zone in sorted(self.box.zones, key=self.prize, reverse=True):
            if self.prize(zone) and not self.enemy(zone) and not self.position.face_down.get(zone):
                self.send(
                    sorted(self.able(zone), key=lambda name: (self.factor(name), self.at[name] != zone))[:1], zone
                )

    def attack(self):
        for zone in sorted(filter(self.enemy, self.box.zones), key=self.worth, reverse=True):
            force, needed = [], self.style.superiority * self.enemy(zone)
            # Those with the fewest other uses go first.
            able = sorted(self.able(zone), key=lambda name: (self.at[name] != zone, len(self.routes[name])))
            while able and sum(map(self.factor, force)) < needed and len(force) < self.room(zone):
                force.append(able.pop(0))
            if sum(map(self.factor, force)) >= needed:
                self.send(force, zone)

    def use_the_rest(self):
        """They join an attack, or else close on the nearest enemy."""
        for name in list(self.free):
            ally = self.box.units[name].contingent == "Northern Alliance"
            zones = [zone for zone in self.routes[name] if self.room(zone) > 0]
            fights = [zone for zone in zones if self.enemy(zone) and (ally or self.sent[zone])]
            if fights:
                self.send([name], max(fights, key=lambda zone: self.worth(zone) + bool(self.sent[zone])))
            elif quiet := [zone for zone in zones if not self.enemy(zone)]:
                self.send([name], min(quiet, key=self.distance_to_the_enemy))

    def strike(self):
        targets = {zone: self.counters(zone) for zone, force in self.sent.items() if force and self.enemy(zone)}
        for name in filter(self.flies, self.at) if targets else ():
            zone = max(targets, key=targets.get)
            targets[zone] -= self.factor(name) / 6
            self.orders.append({"strike": name, "at": zone})

    def send(self, force, zone):
        for name in force:
            self.free.remove(name)
            self.sent[zone].append(name)
            self.orders += self.routes[name][zone]

    def able(self, zone):
        return [name for name in self.free if zone in self.routes[name]]

    def room(self, zone):
        return (self.box.zones[zone].stacking or 99) - len(self.sent[zone]) - self.position.face_down.get(zone, 0)

    def distance_to_the_enemy(self, zone):
        reached = {zone}
        for distance in range(len(self.box.zones)):
            if any(map(self.enemy, reached)):
                return distance
            reached |= {far for near in reached for far in self.board.neighbours(near) if far in self.box.zones}
        return 0

    def worth(self, zone):
        """The NP to be had there, for each enemy factor."""
        return (self.prize(zone) + self.counters(zone)) / self.enemy(zone)

    def counters(self, zone):
        stack = self.position.islamists.get(zone)
        return stack.hidden + len(stack.units) if stack else 0

    def enemy(self, zone):
        stack = self.position.islamists.get(zone)
        return stack.hidden * self.style.hidden_factor + sum(unit.combat for unit in stack.units) if stack else 0

    def factor(self, name):
        unit = self.box.units[name]
        return unit.reduced if name in self.position.reduced else unit.combat

    def flies(self, name):
        return self.box.units[name].type == "air"

    def is_airbase(self, place):
        return place in self.box.zones and bool(self.box.zones[place].airbase)

    def is_open(self, place):
        zone = self.box.zones.get(place)
        return zone is not None and zone.terrain not in ("mountain", "desert") and not self.enemy(place)
