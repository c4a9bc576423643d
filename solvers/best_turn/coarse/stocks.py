"""Assets that are used up: how many can be had in a turn, and what so many cost."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from ....model.engine.campaign import Asset
from ....model.logic.caching import cached_method
from ....model.logic.evaluate import atoms
from ....model.logic.terms import ONE, TRUE, Term
from ....model.rulebook.orders import Kind, Order, binding_for
from .network import at_worst, least, turn_on
from .situation import CoarsePosition

_MOST = 8
"""Of one asset in one turn."""
_CLEARLY_DEARER = 1.5
"""By more than the rounding of a bill can make it."""


class Bill(NamedTuple):
    """How many are bought in each turn, and what that costs."""

    bought: tuple[int, ...]
    costs: tuple[float, ...]


class Stock:
    """One asset's prices, on top of the orders that are given."""

    def __init__(
        self, situation: CoarsePosition, asset: Asset, uses: Sequence[Kind], given: Sequence[Order], lasting: bool
    ) -> None:
        """A `lasting` asset is never used up, so the mix limits how many are bought in all."""
        self.asset, self._situation, self._lasting = asset, situation, lasting
        kind = asset.paid_by
        self._keeps = kind not in uses
        bought, used = (sum(one.count for one in given if one.kind in kinds) for kinds in ([kind], uses))
        self.ready = max(asset.ready + bought - used, 0)
        held = asset.ready + (bought if kind not in uses else 0)
        now, spare = self._prices(0, bought)
        self.most = min(self.ready + spare, max(_MOST, self.ready))
        """In this turn."""
        self.most_later = min(held + spare, _MOST) if kind not in uses else self.most
        later = {network: self._prices(turn, 0)[0] for turn, network in enumerate(situation.networks) if turn}
        self._tables = [now, *(later[network] for network in situation.networks[1:])]
        self.price = min((table[-1] / (len(table) - 1) for table in self._tables if table[1:]), default=0)
        """Of one, among many."""

    def cost(self, turn: int, count: int) -> float | None:
        """Of buying so many; None if they cannot be had."""
        return self._tables[turn][count] if count < len(self._tables[turn]) else None

    @cached_method
    def bill(self, used: tuple[int, ...]) -> Bill | None:
        """For so many in each turn; None if they cannot be had. Those that the rounding gives free are kept."""
        if self._lasting and sum(used) > self.most:
            return None
        left, bought, costs, used = self.ready, [], [], self._bought_ahead(used)
        for turn, wanted in enumerate(used):
            most, count = self.most_later if turn else self.most, max(wanted - left, 0)
            if wanted > max(most, left) or (cost := self.cost(turn, count)) is None:
                return None
            later = 0 if self._lasting else sum(used[turn + 1 :])
            while left + count < min(most, wanted + later) and self.cost(turn, count + 1) == cost:
                count += 1
            left += count - wanted
            bought.append(count)
            costs.append(cost)
        return Bill(tuple(bought), tuple(costs))

    def _bought_ahead(self, used: tuple[int, ...]) -> tuple[int, ...]:
        """What is dearer in some turn than in an earlier one, or is no longer for sale, is got before."""
        found, prices = list(used), [table[-1] / (len(table) - 1) if table[1:] else math.inf for table in self._tables]
        for turn in range(len(used) - 1, 0, -1) if self._keeps else ():
            if prices[turn] > min(prices[:turn]) * _CLEARLY_DEARER:
                found[turn - 1 : turn + 1] = found[turn - 1] + found[turn], 0
        return tuple(found)

    def _prices(self, later: int, given: int) -> tuple[list[float], int]:
        """What none more costs in that turn, one more, and so on; and how many more the limits allow."""
        situation, kind = self._situation, self.asset.paid_by
        rules, zones, network = situation.rules, situation.campaign.zones, situation.networks[later]
        turn = turn_on(rules, situation.board, later)
        binding = binding_for(None, None, tuple(zones[:1]) * kind.aimed)
        tallies = {one.tally for one in rules.weights(kind)}
        limits = [
            one
            for one in rules.limits
            if any(atom.symbol in tallies and len(atom.things) == 1 for atom in atoms(one.load))
        ]
        limits = [one for one in limits if rules.as_written.get(one, one).load != rules.game.spent]
        costs, spare = [], 0
        for count in range(given + _MOST + 1):
            if count >= given:
                costs.append(-least(turn.read(rules.spent) * -1))
                spare += count > given and all(_holds(*turn.sides(one, {})) for one in limits)
            for weight in rules.weights(kind) if zones else ():
                turn.add(weight, binding, ONE)
        for_sale = kind.step not in network.past if kind.aimed else network.allows(kind)
        return [cost - costs[0] for cost in costs[: None if for_sale and zones else 1]], spare


def _holds(load: Term, bound: Term) -> bool:
    return at_worst(load <= bound) is TRUE
