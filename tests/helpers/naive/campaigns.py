"""Tiny whole games, solved exactly by trying every turn and every roll. It shares no code with the product.

A road runs from Pakistan along a row of zones. All Islamists are alike, and the suggested answer is taken to every
question that `play` asks.
"""

import math
from collections import Counter
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

BOX, DEAD, PAKISTAN = -2, -3, -1
ZONES = ("Camp", "Ash", "Crag")
LAST_TURN = 7


class State(NamedTuple):
    turn: int
    units: tuple
    """For each: its place, as an index, and whether it is reduced."""
    enemies: tuple
    jet: bool
    jihad: int
    iw: int


class Game:
    def __init__(self, rng):
        self.units = [
            {"combat": (combat := rng.randint(2, 5)), "cost": rng.randint(1, 3)}
            | ({"reduced": combat - 1} if rng.random() < 0.7 else {})
            for _ in range(rng.randint(2, 3))
        ]
        self.jet = rng.choice([None, {"combat": rng.randint(3, 5), "cost": rng.randint(1, 3)}])
        self.prizes = (0, rng.randint(2, 10), rng.randint(2, 10))
        self.factor, self.bounty = rng.randint(1, 3), rng.randint(0, 1)
        self.each_turn = rng.random() < 0.3
        self.arrives_in = rng.choice([None, 1, 2])
        self.np = rng.randint(25, 40)
        self.start = State(
            rng.randint(5, 6),
            tuple((rng.choice([BOX, 0, 0]), False) for _ in self.units),
            (0, rng.randint(0, 2), rng.randint(0, 3)),
            bool(self.jet) and rng.random() < 0.5,
            2,
            rng.randint(0, 1) if self.arrives_in else 0,
        )
        self.best = cache(self._best)
        self._zone = cache(self._fight)
        self._after = cache(self._outcomes)

    def scenario(self, state):
        """With the points that the game begins with, which are never near the ends of the track."""
        names = {BOX: "Mobilization Box", PAKISTAN: "Pakistan", **dict(enumerate(ZONES))}
        places = {"Pakistan": ["Jet"] * state.jet}
        for at, (place, _) in enumerate(state.units):
            if place not in (BOX, DEAD):
                places.setdefault(names[place], []).append(f"U{at}")
        units = {f"U{at}": {"contingent": "US", "type": "infantry"} | unit for at, unit in enumerate(self.units)}
        components = {
            "base": "none",
            "staging": {"Pakistan": {"capacity": 9, "roads": ["Camp"]}},
            "zones": {zone: {"kind": "region", "np": prize} for zone, prize in zip(ZONES, self.prizes, strict=True)},
            "borders": [["Camp", "Ash"], ["Ash", "Crag"]],
            "units": units | ({"Jet": {"contingent": "US", "type": "air"} | self.jet} if self.jet else {}),
            "islamists": {"Militia": {"combat": self.factor, "count": 30}},
            "charts": {
                "np": {"fighters": self.bounty, "reduction": 1, "elimination": 2},
                "zones_score": "each-turn" if self.each_turn else "at-the-end",
                "jihad": {1: {"number": 0}, 2: {"number": int(bool(self.arrives_in))}},
                "placement": [ZONES[self.arrives_in or 0]],
            },
        }
        position = {
            "turn": state.turn,
            "np": self.np,
            "jihad": state.jihad,
            "units": places,
            "reduced": [f"U{at}" for at, (place, reduced) in enumerate(state.units) if reduced and place != DEAD],
            "eliminated": [f"U{at}" for at, (place, _) in enumerate(state.units) if place == DEAD],
            "assets": {"iw": state.iw},
            "islamists": {zone: {"hidden": count} for zone, count in zip(ZONES, state.enemies, strict=True) if count},
        }
        return {"format": 1, "game": "enduring-freedom", "components": components, "position": position}

    def turn_of(self, state, orders):
        """The same orders, as `turns` gives them."""
        units, cost, jet, mission, edges, iw = [list(one) for one in state.units], 0, state.jet, None, [], 0
        for order in orders:
            verb, subject = next(iter(order.items()))
            unit = units[int(subject[1])] if str(subject).startswith("U") else None
            if verb == "mobilize" and unit:
                unit[0], cost = PAKISTAN, cost + self.units[int(subject[1])]["cost"]
            elif verb == "mobilize":
                jet, cost = True, cost + self.jet["cost"]
            elif verb == "refit":
                unit[1], cost = False, cost + 1
            elif verb == "march":
                unit[0] = ("Pakistan", *ZONES).index(order["path"][-1]) - 1
            elif verb == "edge":
                edges, cost = [*edges, ZONES.index(subject)], cost + 1
            elif verb == "iw":
                iw = subject
            else:
                mission = "cas" if verb == "cas" else ZONES.index(order["at"])
        return cost, (tuple(map(tuple, units)), jet, mission, tuple(edges), iw)

    def value(self, state, cost, turn, later):
        """The points that a turn adds by the end of the game, if `later` gives those of each state after it."""
        each = self._after(state.turn, state.enemies, state.jihad, state.iw, turn)
        return -cost + sum(
            p * (points + (later(after) if after.turn <= LAST_TURN else 0)) for (after, points), p in each.items()
        )

    def _best(self, state):
        return max(self.value(state, cost, turn, self.best) for cost, turn in self.turns(state))

    def turns(self, state):
        moves = [self._moves(state, unit, *own) for unit, own in zip(self.units, state.units, strict=True)]
        jets = [(0, state.jet), *([(self.jet["cost"], True)] if self.jet and not state.jet else [])]
        for each, (price, jet), iw in product(product(*moves), jets, range(state.iw + 1)):
            units = tuple(unit for _, unit in each)
            fights = [at for at, count in enumerate(state.enemies) if count and any(place == at for place, _ in units)]
            for mission in [*fights, "cas"] if jet else [None]:
                for edges in (some for count in range(len(fights) + 1) for some in combinations(fights, count)):
                    yield sum(cost for cost, _ in each) + price + len(edges), (units, jet, mission, edges, iw)
                if mission == "cas":
                    yield sum(cost for cost, _ in each) + price, (units, jet, None, (), iw)

    def _moves(self, state, unit, place, reduced):
        if place == DEAD:
            return [(0, (place, reduced))]
        if place == BOX:
            return [(0, (BOX, False)), (unit["cost"], (0, False))]
        if place == PAKISTAN:
            return [(0, (PAKISTAN, reduced)), (0, (0, reduced)), *([(1, (0, False))] if reduced else [])]
        near = (at for at in range(len(ZONES)) if abs(at - place) < 2 or not state.enemies[1])
        return [(0, (at, reduced)) for at in [*near, *([PAKISTAN] if not place else [])]]

    def _outcomes(self, turn, enemies, jihad, iw, orders):
        units, jet, mission, edges, attacks = orders
        levels = {jihad: 1.0} if not attacks else Counter({1: 1 / 2}) + Counter({jihad: 1 / 3}) + Counter({2: 1 / 6})
        odds = {(units, enemies, 0): 1.0}
        for zone in range(len(ZONES)):
            odds = self._in(odds, zone, mission == zone, zone in edges)
        found = Counter()
        for level, chance in levels.items():
            after = Counter()
            for (ours, theirs, points), p in odds.items():
                theirs = tuple(count + (level == 2 and at == self.arrives_in) for at, count in enumerate(theirs))
                fights = [at for at, count in enumerate(theirs) if count and any(place == at for place, _ in ours)]
                helped = (
                    max(fights, key=lambda at: (self.prizes[at] / theirs[at], theirs[at]))
                    if fights and mission == "cas"
                    else None
                )
                one = {(ours, theirs, points): p * chance}
                for zone in fights:
                    one = self._in(one, zone, helped == zone, False)
                after.update(one)
            for (ours, theirs, points), p in after.items():
                held = (
                    prize
                    for at, prize in enumerate(self.prizes)
                    if not theirs[at] and any(place == at for place, _ in ours)
                )
                points += sum(held) if self.each_turn or turn == LAST_TURN else 0
                found[State(turn + 1, ours, theirs, jet, level, iw - attacks), points] += p
        return found

    def _in(self, odds, zone, strike, edge):
        found = Counter()
        for (ours, theirs, points), p in odds.items():
            for (units, left, more), q in self._zone(ours, zone, theirs[zone], strike, edge).items():
                found[units, (*theirs[:zone], left, *theirs[zone + 1 :]), points + more] += p * q
        return found

    def _fight(self, units, zone, enemies, strike, edge):
        """A strike and a battle. The Islamists win a tie for the edge."""
        found = Counter()
        if not enemies or not any(place == zone for place, _ in units):
            return {(units, enemies, 0): 1.0}
        first = (21 if edge else 15) / 36
        rolls = [(roll <= self.jet["combat"], roll == 6) for roll in range(1, 7)] if strike else [(False, False)]
        for hit, collateral in rolls:
            for chance, order in (
                (first, (self._our_fire, self._their_fire)),
                (1 - first, (self._their_fire, self._our_fire)),
            ):
                odds = {(units, enemies - hit, hit * self.bounty - collateral): chance / len(rolls)}
                for fire in order:
                    after = Counter()
                    for (ours, left, points), p in odds.items():
                        for (survivors, rest, more), q in fire(ours, zone, left):
                            after[survivors, rest, points + more] += p * q
                    odds = after
                found.update(odds)
        return found

    def _factor(self, at, reduced):
        return self.units[at]["reduced" if reduced else "combat"]

    def _our_fire(self, units, zone, enemies):
        dice = [self._factor(at, reduced) / 6 for at, (place, reduced) in enumerate(units) if place == zone]
        for hits in product((0, 1), repeat=len(dice)):
            kills = min(sum(hits), enemies)
            yield (
                (units, enemies - kills, kills * self.bounty),
                math.prod(p if hit else 1 - p for hit, p in zip(hits, dice, strict=True)),
            )

    def _their_fire(self, units, zone, enemies):
        chance, points = self.factor / 6, 0
        for hits in range(enemies + 1):
            yield (units, enemies, points), math.comb(enemies, hits) * chance**hits * (1 - chance) ** (enemies - hits)
            there = [(at, reduced) for at, (place, reduced) in enumerate(units) if place == zone]
            whole = [at for at, reduced in there if not reduced and "reduced" in self.units[at]]
            if whole:
                at = min(whole, key=lambda at: self.units[at]["combat"])
                units, points = (*units[:at], (zone, True), *units[at + 1 :]), points - 1
            elif there:
                at, _ = min(there, key=lambda one: self._factor(*one))
                units, points = (*units[:at], (DEAD, False), *units[at + 1 :]), points - 2
