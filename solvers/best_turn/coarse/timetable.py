"""A plan for all the remaining turns: where each unit goes, each flier's missions, and the assets that are used."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from copy import copy
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....model.engine.campaign import LOSSES, UNITS, Asset, AssetUse, Task, Upkeep
from ....model.rulebook.orders import Order
from .fights import Member
from .fronts import Course, Schedule, with_, without
from .morale import Influence
from .question import Mission, SearchQuestion, Unit
from .routes import Route, Slot
from .situation import Graph
from .stocks import Bill

SCOUTS_TO_WAKE = 2
"""For each place whose face-down units are to move."""
POINTS, WORTH, REDUCED, ELIMINATED = range(len(Upkeep._fields))
"""The columns of a table of upkeep."""


class Trip(NamedTuple):
    """One unit's node as each turn ends, and the route that takes it there."""

    nodes: tuple[int, ...]
    routes: tuple[Route, ...]


class Sortie(NamedTuple):
    """A mission in some turn, by a flier or by an asset."""

    by: Unit | AssetUse
    turn: int
    mission: Mission
    given: bool = False

    @property
    def raises_troops(self) -> bool:
        """They stay to the end of the game."""
        return isinstance(self.by, AssetUse) and self.by.task is Task.TROOPS


class Timetable:
    """It can be changed a piece at a time, and a copy is cheap."""

    def __init__(self, question: SearchQuestion) -> None:
        """It begins with no unit placed, and only the sorties that are given."""
        self.question, turns = question, question.turns
        self.trips: dict[Unit, Trip] = {}
        self.sorties: list[Sortie] = []
        self.influence = question.morale.left_alone()
        self.upkeep: dict[Graph, NDArray[np.float64]] = {}
        """For each node and turn: the `Upkeep` of ending there."""
        self.schedules: dict[str, Schedule] = dict.fromkeys(question.fronts, ((),) * turns)
        self.spent = [question.paid] + [0.0] * (turns - 1)
        """In each turn, but for assets."""
        self.orders = 0
        self.friends = np.zeros((turns, len(question.situation.board.places) + 1), int)
        """By turn and place, the units that are there before any fly in."""
        self._helped: dict[Unit, list[tuple[int, int]]] = {}
        """Where each unit counts on a friend."""
        self._leaving: dict[Unit, int] = {}
        """When each that is asleep first moves."""
        self._loads: dict[tuple[int, Slot], float] = {}
        self._used: dict[Asset, tuple[int, ...]] = dict.fromkeys(question.stocks, (0,) * turns)
        self._courses: dict[str, Course] = {}

    def copy(self) -> Timetable:
        other = copy(self)
        for name in (
            "trips",
            "sorties",
            "schedules",
            "spent",
            "friends",
            "_helped",
            "_leaving",
            "_loads",
            "_used",
            "_courses",
        ):
            setattr(other, name, getattr(self, name).copy())
        return other

    def course(self, place: str) -> Course:
        if (found := self._courses.get(place)) is None:
            found = self._courses[place] = self.question.fronts[place].course(
                self.schedules[place], self.influence.pressures
            )
        return found

    @property
    def courses(self) -> list[Course]:
        return list(map(self.course, self.schedules))

    def adopt(self, influence: Influence) -> None:
        self.influence, self._courses = influence, {}

    def weighted_upkeep(self, graph: Graph) -> NDArray[np.float64]:
        """For each node and turn, as the player counts it."""
        question, table = self.question, self.upkeep.get(graph)
        if table is None:
            return np.zeros((len(graph.nodes), question.turns))
        points, worth = table[:, :, POINTS], table[:, :, WORTH]
        return points * question.weights[LOSSES] + worth * question.wear * question.weights[UNITS]

    def fits(self, route: Route, turn: int, end: str) -> bool:
        """Whether the limits leave room for it, and any friend that it needs is at its end."""
        room, loads = self.question.situation.networks[turn].room, self._loads
        if route.helped and not self.friends[turn, self.question.situation.column(end)]:
            return False
        return all(loads.get((turn, slot), 0) + size <= (room(slot) or 0) for slot, size in route.loads if size > 0)

    def place(self, unit: Unit, trip: Trip) -> None:
        self.trips[unit] = trip
        self._enter(unit, trip, 1)
        if helped := [
            (turn, unit.graph.columns[trip.nodes[turn]]) for turn, one in enumerate(trip.routes) if one.helped
        ]:
            self._helped[unit] = helped
        if unit.asleep and (leaves := next((turn for turn, one in enumerate(trip.routes) if one.legs), 0)):
            self._leaving[unit] = leaves

    def lift(self, unit: Unit) -> None:
        """Take a unit out, with the sorties that are not given."""
        self._enter(unit, self.trips.pop(unit), -1)
        self._helped.pop(unit, None)
        self._leaving.pop(unit, None)
        if unit.graph.flies:
            self.cancel(one for one in self.sorties if one.by is unit)

    def send(self, sortie: Sortie) -> None:
        self.sorties.append(sortie)
        self._fly(sortie, 1)

    def cancel(self, sorties: Iterable[Sortie]) -> None:
        for sortie in [one for one in sorties if not one.given]:
            self.sorties.remove(sortie)
            self._fly(sortie, -1)

    def stranded(self) -> list[Unit]:
        """The units that count on a friend who is not there."""
        return [unit for unit, cells in self._helped.items() if not all(self.friends[one] for one in cells)]

    def can_send(self, sortie: Sortie) -> bool:
        """Whether the limits leave it room; or for new troops, whether a unit that allows them is there in time."""
        use, turn, (place, _, route), _ = sortie
        if not (isinstance(use, AssetUse) and sortie.raises_troops):
            return self.fits(route, turn, "")
        network = self.question.situation.networks[turn]
        for unit, trip in self.trips.items():
            there = unit.graph.places[trip.nodes[turn - 1]] if turn else unit.start
            if there == place and unit.name and network.enables(use.kind, unit.graph.nodes[0][0], place):
                return True
        return False

    def woken(self) -> dict[str, int]:
        """The places whose face-down units are to leave, with the first turn in which any does."""
        found: dict[str, int] = {}
        for unit, leaves in self._leaving.items():
            found[unit.start] = min(found.get(unit.start, leaves), leaves)
        return found

    def wakings(self, woken: dict[str, int] | None = None) -> list[tuple[str, int, int]] | None:
        """Each such place, with the turn in which it is scouted and by how many; None if some cannot be in time."""
        question, found = self.question, []
        if not question.scouting:
            return []
        stock, used = question.stocks[question.scouting.asset], list(self._used[question.scouting.asset])
        for place, leaves in sorted((woken or self.woken()).items(), key=lambda one: (one[1], one[0])):
            for turn in range(0 if question.can_scout_now(place) else 1, leaves):
                count = min(SCOUTS_TO_WAKE, stock.most_later)
                if stock.bill((*used[:turn], used[turn] + count, *used[turn + 1 :])):
                    used[turn] += count
                    found.append((place, turn, count))
                    break
            else:
                return None
        return found

    def bills(self) -> dict[Asset, Bill] | None:
        """None if the assets that it uses cannot all be had."""
        used, stocks, scouting = dict(self._used), self.question.stocks, self.question.scouting
        if (wakings := self.wakings()) is None:
            return None
        for _, turn, count in wakings:
            assert scouting
            used[scouting.asset] = _added(used[scouting.asset], turn, count)
        found = {asset: bill for asset, counts in used.items() if (bill := stocks[asset].bill(counts))}
        return found if len(found) == len(used) else None

    def kept_back(self) -> dict[Asset, int | None]:
        """The assets that are ready and of which none is used now, each with the turn in which it will be."""
        question, found = self.question, {}
        for asset in (asset for asset, stock in question.stocks.items() if 0 < stock.ready == asset.ready):
            used = self.influence.attacks if asset == question.campaign.influence[1] else self._used[asset]
            woken = self.wakings() if question.scouting and asset == question.scouting.asset else None
            turns = [*(turn for turn, count in enumerate(used) if count), *(turn for _, turn, _ in woken or ())]
            found[asset] = min(turns, default=None)
        return {asset: turn for asset, turn in found.items() if turn != 0}

    def has_another(self, use: AssetUse, turn: int) -> bool:
        return self.question.stocks[use.asset].bill(_added(self._used[use.asset], turn, 1)) is not None

    def orders_now(self) -> list[Order]:
        """This turn's, in the sequence of play. In a step, those given come first and a unit's second last."""
        question = self.question
        kind, asset = question.campaign.influence
        counts: Counter[Order] = Counter()
        for use, place, count in self._uses_now():
            counts[Order(use.kind, None, (place,) * use.kind.aimed)] += count
        attacks = round(self.influence.attacks[0])
        counts[Order(kind)] = attacks
        counts[Order(asset.paid_by)] = max(attacks - question.stocks[asset].ready, 0)
        for one, bill in (self.bills() or {}).items():
            counts[Order(one.paid_by)] += 0 if one.paid_by.aimed else bill.bought[0]
        found = [*question.given, *(Order(one.kind, None, one.path, count) for one, count in counts.items() if count)]
        for unit, trip in self.trips.items():
            found += (one for one in trip.routes[0].orders(unit.name, 0) if one not in unit.given) if unit.name else ()
        for by, turn, mission, is_given in self.sorties:
            if isinstance(by, Unit) and by.name and not (turn or is_given):
                found += mission.route.orders(by.name, 0)
        kinds, steps = question.situation.rules.game.kinds, question.situation.rules.game.steps
        given_first = {order: at for at, order in enumerate(question.given)}
        onward = {
            after: at
            for at, (before, after) in enumerate(pairwise(found), 1)
            if after.unit and (before.unit, before.kind.step) == (after.unit, after.kind.step)
        }
        return sorted(
            found,
            key=lambda one: (
                steps.index(one.kind.step),
                given_first.get(one, len(found)),
                onward.get(one, 0),
                kinds.index(one.kind),
                one.path[-1:],
            ),
        )

    def _uses_now(self) -> Iterator[tuple[AssetUse, str, int]]:
        for by, turn, mission, given in self.sorties:
            if isinstance(by, AssetUse) and not (turn or given):
                yield by, mission.place, 1
        for place, turn, count in self.wakings() or ():
            if self.question.scouting and not turn:
                yield self.question.scouting, place, count

    def _enter(self, unit: Unit, trip: Trip, sign: int) -> None:
        graph, friends = unit.graph, self.friends
        settled = max((turn for turn, route in enumerate(trip.routes) if route.legs), default=0)
        moving_on, landing = (self.question.situation.number_of[Member(one)] for one in (Task.MOVING_ON, Task.LANDING))
        fronts = self.question.fronts
        for turn, (node, route) in enumerate(zip(trip.nodes, trip.routes, strict=True)):
            self._book(route, turn, sign)
            if not graph.flies:
                place = graph.places[node]
                if not route.lands:
                    friends[turn, graph.columns[node]] += sign
                self._join(place, turn, graph.troops[node], sign)
                if turn < settled:
                    self._join(place, turn, moving_on, sign)
                if route.lands and place in fronts and fronts[place].site.flak:
                    self._join(place, turn, landing, sign)

    def _fly(self, sortie: Sortie, sign: int) -> None:
        by, turn, (place, member, route), given = sortie
        for one in range(turn, self.question.turns if sortie.raises_troops else turn + 1):
            self._join(place, one, member, sign)
        self._book(route, turn, sign)
        if isinstance(by, AssetUse) and not given:
            self._used[by.asset] = _added(self._used[by.asset], turn, sign)

    def _book(self, route: Route, turn: int, sign: int) -> None:
        self.spent[turn] += sign * route.cost
        self.orders += sign * len(route.legs)
        for slot, size in route.loads:
            self._loads[turn, slot] = self._loads.get((turn, slot), 0) + sign * size

    def _join(self, place: str, turn: int, member: int, sign: int) -> None:
        if (schedule := self.schedules.get(place)) is not None:
            force = with_(schedule[turn], member) if sign > 0 else without(schedule[turn], member)
            self.schedules[place] = (*schedule[:turn], force, *schedule[turn + 1 :])
            self._courses.pop(place, None)


def _added(counts: tuple[int, ...], turn: int, more: int) -> tuple[int, ...]:
    return (*counts[:turn], counts[turn] + more, *counts[turn + 1 :])
