"""Large neighbourhood search over timetables: change a part, and keep the result if it is better."""

from __future__ import annotations

import math
from collections.abc import Mapping
from itertools import product

from ...model.engine.itineraries import Itineraries
from ..backends.clock import Clock
from . import starts
from .coarse.estimate import Estimate
from .coarse.question import SearchQuestion, Unit
from .coarse.timetable import REDUCED, Timetable, Trip
from .coarse.upkeep import with_upkeep
from .draft import BETTER, TimetableDraft
from .moves import bombard, go_all_out, moves_for

_PATIENCE = 25
"""The search ends after so many fruitless moves, as many again for each five units, and more with more time."""
_MOVES_ON_ONE_READING = 150
"""Of the upkeep."""


class Search:
    """Improves one timetable until its work is done. It may be stopped at any time, and `best` is then sound."""

    def __init__(self, question: SearchQuestion, clock: Clock) -> None:
        self._question, self._clock = question, clock
        self._meter = question.situation.meter
        self._metered = self._meter.work
        self.best = starts.doing_nothing(question)
        self.worth = Estimate(self.best).worth()
        self.tried = 1
        self._draft = TimetableDraft(self.best.copy(), clock)

    def begin(self, start: Timetable | Itineraries | None, locked: Mapping[Unit, Trip] | None = None) -> None:
        """From another timetable of this turn, from the intent of an earlier turn, or afresh.

        With a timetable, some trips can be `locked`. They are kept even if doing nothing would be better.
        """
        draft = self._draft
        if isinstance(start, Timetable):
            starts.taking_over(draft, start, locked or {})
        elif start:
            starts.carrying_on(draft, start)
        else:
            starts.afresh(draft)
        self.worth = -math.inf if locked else self.worth
        self._keep_if_better()

    def improve(self) -> None:
        draft, moves, fruitless = self._draft, moves_for(self._question), 0
        draft.timetable = self.best
        patience = _PATIENCE * (1 + len(draft.movable()) / 5) * (1 + self._clock.limit / 120)
        # On a small board there is time to leave this to no chance.
        targets = self._question.targets if self._question.situation.is_small else []
        for attack, target, buying in product((go_all_out, bombard), targets, (False, True)):
            draft.timetable = self.best.copy()
            attack(draft, target.place, buying)
            self._keep_if_better()
        for places in self._dangers() if self._question.situation.is_small else ():
            draft.timetable = self.best.copy()
            draft.replace_together(draft.movable(), shut=places)
            self._keep_if_better()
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

    def _dangers(self) -> list[list[str]]:
        """The places where a unit may be lost, which its own best path does not see: each alone, and all together."""
        question, tables = self._question, self.best.upkeep
        starving = (graph.places[node] for graph in tables for node in tables[graph][:, :, REDUCED:].nonzero()[0])
        fought = (place for place, front in question.fronts.items() if front.site.contested and question.turns > 1)
        places = list(dict.fromkeys([*fought, *starving]))
        return [[one] for one in places] + [places] * (len(places) > 1)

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
        if self._question.situation.is_small and self._question.campaign.has_upkeep:
            # The change may have cut a route of supply, or opened one.
            draft.timetable = with_upkeep(draft.timetable)
            if (worth := draft.worth()) < self.worth + BETTER:
                return False
        self.best, self.worth = draft.timetable, worth
        return True
