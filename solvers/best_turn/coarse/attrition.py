"""What becomes of a timetable when its units are lost or held up on the way.

A front's chain knows only its own fight, and takes each unit to come as planned. Here each front is followed again
without those that may not. That is too slow for any but a small board.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ....model.chance.dice import mixed
from ....model.engine.campaign import Task
from .fronts import Course, Schedule, without
from .question import Unit
from .timetable import ELIMINATED, REDUCED, Timetable

_SURE = 0.999
_MOST_CASES = 12
"""Of who comes to one front."""


class Attrition:
    """Each unit's chance of being where the timetable has it, and the fronts as they then go."""

    def __init__(self, timetable: Timetable) -> None:
        self._timetable, question = timetable, timetable.question
        troops = (unit for unit in timetable.trips if not unit.graph.flies) if question.situation.is_small else ()
        self.chances = {unit: found for unit in troops if (found := list(self._chances(unit)))[-1] < _SURE}
        """For each turn, of the units that may drop out."""
        self.courses = [self._allowing_for_it(one) for one in timetable.courses] if self.chances else timetable.courses

    def _chances(self, unit: Unit) -> Iterator[float]:
        timetable, graph = self._timetable, unit.graph
        (nodes, routes), upkeep = timetable.trips[unit], timetable.upkeep.get(graph)
        unhurt, hurt, is_awake = 1.0, 0.0, unit.name is not None
        for turn, (node, route) in enumerate(zip(nodes, routes, strict=True)):
            comes = 1.0
            if turn and (left := graph.places[nodes[turn - 1]]) != graph.places[node]:
                comes = self._outlasts(left, turn - 1) * (1 if is_awake else self._is_revealed(left))
                is_awake = True
                for passed in (place for leg in route.legs for place in leg.path[:-1]):
                    comes *= self._is_open(passed, turn)
            reduced, eliminated = (0, 0) if upkeep is None else upkeep[node, turn, [REDUCED, ELIMINATED]]
            spared = max(1 - reduced - eliminated, 0)
            unhurt, hurt = comes * unhurt * spared, comes * (hurt * spared + unhurt * reduced)
            yield float(unhurt + hurt)

    def _outlasts(self, place: str, turn: int) -> float:
        """The chance that any of the troops there are left as the turn ends."""
        front = self._timetable.question.fronts.get(place)
        if not (front and front.site.contested):
            return 1
        course, arena = self._timetable.course(place), front.site.arena(turn)
        steps = arena.ladder(arena.split(course.schedule[turn])[Task.TROOPS]).steps
        return float(course.states[turn + 1, : steps * arena.shape[1]].sum())

    def _is_revealed(self, place: str) -> float:
        """The chance that a battle or the scouts turn up the face-down units there."""
        question = self._timetable.question
        if not question.scouting or (place in question.fronts and question.fronts[place].site.occupied):
            return 1
        given = sum(one.count for one in question.given if (one.kind, one.path) == (question.scouting.kind, (place,)))
        planned = sum(count for at, _, count in self._timetable.wakings() or () if at == place)
        return question.campaign.chance_to_reveal(given + planned)

    def _is_open(self, place: str, turn: int) -> float:
        """The chance that a place which the routes take to be cleared has no enemy as the turn begins."""
        if place not in self._timetable.question.situation.cleared:
            return 1
        return self._timetable.course(place).empty(turn)

    def _allowing_for_it(self, course: Course) -> Course:
        front, cases = course.front, {course.schedule: 1.0}
        for unit, chances in self.chances.items():
            nodes = self._timetable.trips[unit].nodes
            members = [unit.graph.troops[node] if unit.graph.places[node] == front.place else None for node in nodes]
            if any(member is not None for member in members):
                odds = -np.diff([1, *chances, 0])
                cases = mixed(
                    (_dropping_out(schedule, members, turn), p * float(q))
                    for schedule, p in cases.items()
                    for turn, q in enumerate(odds)
                    if q > 1 - _SURE
                )
                cases = dict(sorted(cases.items(), key=lambda one: -one[1])[:_MOST_CASES])
        if list(cases) == [course.schedule]:
            return course
        whole = sum(cases.values())
        return course.averaging([(front.course(one, course.pressures), p / whole) for one, p in cases.items()])


def _dropping_out(schedule: Schedule, members: Sequence[int | None], first: int) -> Schedule:
    """Without a unit from that turn on. It is such a member in each turn that it was to be here."""
    return tuple(
        force if member is None or turn < first else without(force, member)
        for turn, (force, member) in enumerate(zip(schedule, members, strict=True))
    )
