"""Tracing a route over the map, as a line of supply is."""

from __future__ import annotations

from typing import NamedTuple

from ...engine.turn import Turn
from ...logic.evaluate import atoms
from ...logic.terms import FALSE, TRUE, Atom, Term
from ...rulebook.symbols import OTHER, PLACE
from ..vocabulary import place
from .tables import NO_ROUTE, Trace


class Distance(NamedTuple):
    """The steps of a shortest route. The two differ only if some fact is missing."""

    least: int
    most: int
    unknowns: tuple[Atom, ...]
    """The missing facts along the route that may be shortest."""


class Tracer:
    """Finds routes as one turn stands."""

    def __init__(self, turn: Turn, trace: Trace) -> None:
        self._turn, self._trace = turn, trace
        self._tests: dict[tuple[Term, str], Term] = {}

    def distance(self, start: str) -> Distance:
        least, doubts = self._search(start, hopeful=True)
        return Distance(least, self._search(start, hopeful=False)[0] if doubts else least, tuple(atoms(*doubts)))

    def _search(self, start: str, hopeful: bool) -> tuple[int, list[Term]]:
        """Breadth first. Gives the steps, and the conditions on the way that are not sure, which only hope passes."""

        def passes(condition: Term) -> bool:
            return condition is TRUE or (hopeful and condition is not FALSE)

        routes: dict[str, list[Term]] = {start: []}
        frontier, steps = [start], 0
        while frontier and steps < NO_ROUTE:
            ends = ([*routes[at], test] for at in frontier if passes(test := self._test(self._trace.to, at)))
            if found := [[one for one in route if one is not TRUE] for route in ends]:
                return steps, min(found, key=len)
            reached = []
            for at in frontier:
                way_on = TRUE if at == start else self._test(place.zone & self._trace.through, at)
                for other, link in self._links(at) if passes(way_on) else ():
                    if other not in routes and passes(link):
                        routes[other] = [*routes[at], way_on, link]
                        reached.append(other)
            frontier, steps = reached, steps + 1
        return NO_ROUTE, []

    def _test(self, condition: Term, at: str) -> Term:
        if (condition, at) not in self._tests:
            self._tests[condition, at] = self._turn.value(condition, {PLACE: at})
        return self._tests[condition, at]

    def _links(self, at: str) -> list[tuple[str, Term]]:
        turn, linked = self._turn, self._trace.linked
        known: dict[tuple[Term, str], list[tuple[str, Term]]] = turn.memo("the steps of a route")
        if (linked, at) not in known:
            others = turn.board.places if turn.board.open_world else turn.board.neighbours(at)
            known[linked, at] = [(one, turn.value(linked, {OTHER: at, PLACE: one})) for one in others]
        return known[linked, at]
