"""A timetable that is being changed, with the steps that every move of the search is made of."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random

from ...model.engine.campaign import AssetUse
from ..backends.clock import Clock
from .coarse.estimate import Estimate
from .coarse.question import Unit
from .coarse.situation import Graph
from .coarse.timetable import Sortie, Timetable
from .placing import Bounties, best_sortie, best_trip, standing_still

BETTER = 1e-4
"""Worths that differ by less are the same."""
_TRIES = 6
_NEARLY_AS_GOOD = 0.85
_EMPHASES = (0.6, 1, 1.6)
"""The prices of the enemy's morale hold only for small changes, so its policy is sought with these weights on cost."""


class TimetableDraft:
    """Each step leaves the units and sorties that it touches at their best, given all the rest."""

    def __init__(self, timetable: Timetable, clock: Clock) -> None:
        self.timetable, self.question, self._clock = timetable, timetable.question, clock
        self.dice = Random(0)
        self.bounties: Bounties = {}
        self.locked: frozenset[Unit] = frozenset()
        """These keep their trips."""
        self._alone = False
        self._appeal: dict[Graph, float] = {}
        """What one more of each sort that is for sale was last seen to add, for each point of its price."""

    @property
    def is_whole(self) -> bool:
        """Every unit is placed, and has the friends that it counts on."""
        return len(self.timetable.trips) == len(self.question.units) and self.locked >= set(self.timetable.stranded())

    def worth(self) -> float:
        return Estimate(self.timetable).worth(self.bounties)

    def movable(self, flies: bool | None = None) -> list[Unit]:
        """Those that are in play at some time: the fliers, the others, or both."""
        trips = self.timetable.trips
        free = (one for one in self.question.units if one in trips and not one.fixed and one not in self.locked)
        return [one for one in free if one.graph.in_play[trips[one].nodes[-1]] and flies in (None, one.graph.flies)]

    def for_sale(self, sorts: int | None = None, each: int | None = None) -> dict[Graph, list[Unit]]:
        """So many of each of so many sorts. Those that have done well are likelier."""
        found: dict[Graph, list[Unit]] = {}
        for unit, trip in self.timetable.trips.items():
            if unit not in self.locked and not unit.graph.in_play[trip.nodes[-1]]:
                found.setdefault(unit.graph, []).append(unit)
        ranked = sorted(found, key=lambda one: -self._appeal.get(one, 1) - self.dice.gauss(0, 0.35))
        return {one: sorted(found[one], key=self.question.units.index)[:each] for one in ranked[:sorts]}

    def some(self, units: Sequence[Unit], count: int | None = None) -> list[Unit]:
        return self.dice.sample(units, len(units) if count is None else min(count, len(units)))

    def replace(self, units: Iterable[Unit]) -> None:
        """One at a time, each takes its best trip."""
        for unit in units:
            self.replace_together([unit])

    def replace_together(self, units: Sequence[Unit], shut: Sequence[str] = ()) -> None:
        """All are lifted before any is put back."""
        if self._clock.seconds:
            placed = [one for one in units if one in self.timetable.trips]
            for unit in placed:
                self.timetable.lift(unit)
            self.put(placed, shut)

    def put(self, units: Iterable[Unit], shut: Sequence[str] = ()) -> None:
        """A unit for which the limits leave no room stays out, and the draft is then not whole."""
        timetable, turns = self.timetable, range(self.question.turns)
        for unit in units:
            still, trip = (
                standing_still(unit, len(turns)),
                best_trip(timetable, unit, self.bounties, shut, self.dice.random() < 0.5, self._alone),
            )
            if trip or unit.given or unit.fixed or all(timetable.fits(still.routes[turn], turn, "") for turn in turns):
                timetable.place(unit, trip or still)
                if unit.graph.flies and not self.task(unit, self.dice.sample(turns, len(turns))) and unit.for_sale:
                    self.give_up(unit)

    def give_up(self, unit: Unit) -> None:
        """It is not bought after all."""
        self.timetable.lift(unit)
        self.timetable.place(unit, standing_still(unit, self.question.turns))

    def task(self, flier: Unit, turns: Iterable[int]) -> bool:
        """Give it missions in those of these turns where it has none. Say whether it then has any."""
        busy = {one.turn for one in self.timetable.sorties if one.by is flier}
        for turn in (one for one in turns if one not in busy):
            if found := best_sortie(self.timetable, flier, turn, self.bounties):
                self.timetable.send(found[0])
                busy.add(turn)
        return bool(busy)

    def buy(self, sorts: dict[Graph, list[Unit]]) -> list[Unit]:
        """Buy the best value first, for as long as it pays. A sort is priced again only when it seems the best."""
        bought, worth = [], self.worth() if sorts else 0
        appeal, fresh = dict.fromkeys(sorts, float("inf")), set[Graph]()
        while appeal and self._clock.seconds:
            sort = max(appeal, key=appeal.__getitem__)
            unit, before = sorts[sort][0], self.timetable
            self.timetable = before.copy()
            self.replace([unit])
            trip = self.timetable.trips.get(unit)
            gain = self.worth() - worth if trip and trip != before.trips[unit] else 0
            price = sum(one.cost for one in trip.routes) if trip else 0
            appeal[sort] = self._appeal[sort] = gain / max(price, 1)
            if gain > BETTER and (sort in fresh or appeal[sort] >= _NEARLY_AS_GOOD * max(appeal.values())):
                bought.append(sorts[sort].pop(0))
                worth, fresh = worth + gain, set()
            else:
                self.timetable = before
                fresh.add(sort)
            if gain <= BETTER or not sorts[sort]:
                del appeal[sort]
        return bought

    def supply(self, turn: int, first: Sequence[Sortie] = ()) -> None:
        """All the sorties of a turn are chosen again, after any that are to go `first`."""
        timetable = self.timetable
        timetable.cancel(one for one in timetable.sorties if one.turn == turn)
        for sortie in first:
            if isinstance(sortie.by, AssetUse) and timetable.has_another(sortie.by, turn):
                timetable.send(sortie)
        for flier in self.some(self.movable(flies=True)):
            self.task(flier, [turn])
        self.use_assets(turn)

    def use_assets(self, turn: int) -> None:
        """Prices are rounded, so each asset is added for as long as it helps, and then as many are kept as is best."""
        timetable, question = self.timetable, self.question
        for asset, stock in question.stocks.items():
            uses = [use for use in question.campaign.uses if use.asset == asset]
            added, worths = list[Sortie](), list[float]()
            while uses and timetable.has_another(uses[0], turn) and self._clock.seconds:
                each = filter(None, (best_sortie(timetable, use, turn, self.bounties) for use in uses))
                sortie, gain = max(each, key=lambda one: one[1], default=(None, 0))
                if not sortie or (gain < stock.price * question.spending and not (stock.ready or added)):
                    break
                worths = worths or [self.worth()]
                timetable.send(sortie)
                added.append(sortie)
                worths.append(self.worth())
                if max(worths[-3:]) < max(worths):
                    break
            timetable.cancel(added[worths.index(max(worths)) :] if worths else ())

    def influence(self) -> None:
        """Choose again when to attack the enemy's morale."""
        morale, timetable = self.question.morale, self.timetable
        if not morale.matters:
            return
        prices = morale.prices(timetable.courses)
        policies = (morale.policy(prices, one * self.question.spending) for one in _EMPHASES)
        worths = {}
        for policy in dict.fromkeys([timetable.influence, *policies]):
            timetable.adopt(policy)
            worths[policy] = self.worth()
        timetable.adopt(max(worths, key=worths.__getitem__))

    def mend(self) -> None:
        """Think again about whatever counted on a unit that has gone elsewhere."""
        timetable = self.timetable
        for tries in range(_TRIES):
            if self.is_whole:
                break
            # After the first try, whoever has taken a unit's room makes way. After the second, none counts on a friend.
            self._alone = tries > 1
            lost = [one for one in self.question.units if one not in timetable.trips]
            crowded = {one.start for one in lost if tries}
            crowd = [
                one for one in self.movable() if crowded & {one.graph.places[at] for at in timetable.trips[one].nodes}
            ]
            for unit in crowd:
                timetable.lift(unit)
            self.put([*lost, *crowd])
            self.replace(one for one in timetable.stranded() if one not in self.locked)
        self._alone = False
        timetable.cancel(one for one in timetable.sorties if one.raises_troops and not timetable.can_send(one))
