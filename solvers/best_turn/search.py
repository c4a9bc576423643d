"""Large neighbourhood search over timetables: change a part, and keep the result if it is better."""

from __future__ import annotations

import math
from collections.abc import Mapping

from ...model.engine.campaign import Use
from ..backends.clock import Clock
from .coarse.estimate import Estimate
from .coarse.network import Route
from .coarse.question import Mission, Question, Unit
from .coarse.timetable import Sortie, Timetable, Trip
from .coarse.upkeep import with_upkeep
from .draft import BETTER, Draft
from .moves import moves_for
from .placing import standing_still

_FIRST_BOUNTY = 1.1
_PATIENCE = 25
"""The search ends after so many fruitless moves, as many again for each five units, and more with more time."""
_MOVES_ON_ONE_READING = 80
"""Of the upkeep."""


def doing_nothing(question: Question) -> Timetable:
    """The orders that are given, and no others in any turn."""
    timetable = Timetable(question)
    for unit in question.units:
        timetable.place(unit, standing_still(unit, question.turns))
    named = {unit.name: unit for unit in question.units if unit.name}
    uses = {use.kind: use for use in question.campaign.uses}
    for order in question.given:
        by: Unit | Use
        if order.kind in uses:
            by, member = uses[order.kind], question.member(uses[order.kind])
        elif order.unit and order.kind in question.campaign.missions:
            by = named[order.unit]
            member = question.flier(by, timetable.trips[by].nodes[0], order.kind)
        else:
            continue
        for _ in range(order.count):
            gains = {place: timetable.course(place).gain((member,), 0) for place in question.fronts if not order.path}
            place = order.path[-1] if order.path else max(gains, key=gains.__getitem__, default="")
            timetable.send(Sortie(by, 0, Mission(place, member, Route()), given=True))
    return with_upkeep(timetable)


class Search:
    """Improves one timetable until its work is done. It may be stopped at any time, and `best` is then sound."""

    def __init__(self, question: Question, clock: Clock) -> None:
        self._question, self._clock = question, clock
        self._meter = question.situation.meter
        self._metered = self._meter.work
        self.best = doing_nothing(question)
        self.worth = Estimate(self.best).worth()
        self.tried = 1
        self._draft = Draft(self.best.copy(), clock)

    def start_afresh(self) -> None:
        """Build a timetable under a bounty on the enemy, since no one unit can take a strong place."""
        draft = self._draft
        draft.timetable = with_upkeep(draft.timetable, hopeful=True)
        draft.bounties = {one.place: _FIRST_BOUNTY for one in self._question.targets}
        draft.replace(draft.movable())
        draft.buy(draft.for_sale())
        draft.influence()
        draft.replace(draft.some(draft.movable()))
        draft.timetable, draft.bounties = with_upkeep(draft.timetable), {}
        draft.replace(draft.movable())
        for turn in range(self._question.turns):
            draft.supply(turn)
        self._keep_if_better()

    def start_from(self, other: Timetable, locked: Mapping[Unit, Trip] | None = None) -> None:
        """Take over all that this question allows of another's timetable, and keep to the `locked` trips."""
        draft, question = self._draft, self._question
        timetable, theirs = draft.timetable, {unit.key: unit for unit in other.trips}
        for unit in question.units:
            timetable.lift(unit)
        for unit, trip in (locked or {}).items():
            timetable.place(unit, trip)
        for unit in sorted(question.units, key=lambda one: not (one.given or one.fixed)):
            if unit not in timetable.trips and unit.key in theirs:
                _take_over(timetable, unit, theirs[unit.key], other)
        ours = {unit.key: unit for unit in timetable.trips}
        for sortie in (one for one in other.sorties if one.turn):
            if by := ours.get(sortie.by.key) if isinstance(sortie.by, Unit) else sortie.by:
                _send_again(timetable, by, sortie)
        is_same = other.question.situation is question.situation
        timetable.upkeep = other.upkeep if is_same else with_upkeep(timetable).upkeep
        draft.put([unit for unit in question.units if unit not in timetable.trips])
        draft.influence()
        draft.supply(0)
        if locked:
            draft.locked, self.worth = frozenset(locked), -math.inf
        self._keep_if_better()

    def improve(self) -> None:
        draft, moves, fruitless = self._draft, moves_for(self._question), 0
        draft.timetable = self.best
        patience = _PATIENCE * (1 + len(draft.movable()) / 5) * (1 + self._clock.limit / 120)
        while fruitless < patience and self._is_running():
            draft.timetable = self.best.copy()
            draft.dice.choices(list(moves), list(moves.values()))[0](draft)
            fruitless = 0 if self._keep_if_better() else fruitless + 1
            if self.tried % _MOVES_ON_ONE_READING == 0:
                self._read_the_upkeep()
        self._read_the_upkeep()
        # Whatever the moves happened to try, nothing that is in play or paid for is left idle for want of a look.
        for last in (draft.influence, lambda: draft.supply(0)):
            draft.timetable = self.best.copy()
            last()
            self._keep_if_better()

    def _is_running(self) -> bool:
        self._clock.spend(self._meter.work - self._metered)
        self._metered = self._meter.work
        return self._clock.running

    def _read_the_upkeep(self) -> None:
        if self._question.campaign.has_upkeep:
            self.best = with_upkeep(self.best)
            self.worth = Estimate(self.best).worth()

    def _keep_if_better(self) -> bool:
        draft = self._draft
        self.tried += 1
        draft.mend()
        if not draft.is_whole or (worth := draft.worth()) < self.worth + BETTER:
            return False
        self.best, self.worth = draft.timetable, worth
        return True


def _take_over(timetable: Timetable, unit: Unit, old: Unit, other: Timetable) -> None:
    """Place a unit on the path that its counterpart takes, if it can follow that."""
    nodes, routes = [unit.graph.node(*old.graph.nodes[node]) for node in other.trips[old].nodes], []
    for turn, (node, route) in enumerate(zip(nodes, other.trips[old].routes, strict=True)):
        ways = (unit.graph.routes(nodes[turn - 1], turn) if turn else unit.first).get(node, [])
        if not (ways := [one for one in ways if timetable.fits(one._replace(helped=False), turn, "")]):
            return
        routes.append(next((one for one in ways if one.legs == route.legs), ways[0]))
    timetable.place(unit, Trip(tuple(nodes), tuple(routes)))


def _send_again(timetable: Timetable, by: Unit | Use, sortie: Sortie) -> None:
    question, turn = timetable.question, sortie.turn
    if isinstance(by, Unit):
        missions = question.missions(by.graph, timetable.trips[by].nodes[turn], turn)
    else:
        missions = (
            question.openings(by, turn) if by in question.campaign.uses and timetable.has_another(by, turn) else []
        )
    for mission in missions:
        if (mission.place, mission.route.legs[0].kind) == (sortie.mission.place, sortie.mission.route.legs[0].kind):
            timetable.send(Sortie(by, turn, mission))
