"""What is the smallest change that makes these orders legal?

Dropping, adding or altering an order is one change. An altered order is another for the same unit in the same step of
the turn, or, if it names no unit, another of the same kind.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

import networkx as nx

from ..model.core.game import Scenario
from ..model.core.orders import Kind, Order
from ..model.logic.terms import Term, Var, if_, larger, linear, total
from .backends.search import Outcome, Status
from .check import check
from .encoding.options import Options
from .problem import Problem
from .replay import Replay, replay
from .solver import Solver


@dataclass(frozen=True)
class Edit:
    """Drops the order at `index`, puts `order` in its place, or with no index adds it."""

    index: int | None
    order: Order | None


@dataclass(frozen=True)
class Repair:
    status: Status
    result: Replay
    """The mended orders; or the old ones, if no repair was found."""
    edits: tuple[Edit, ...] = ()


def fix(scenario: Scenario, solver: Solver) -> Repair:
    given = replay(scenario, scenario.orders)
    if given.verdict.verdict != "illegal":
        return Repair("optimal", given)
    if check(replace(scenario, orders=())).verdict == "illegal":
        return Repair("impossible", given)
    # Orders that merely hang on unknown facts are left alone, unless no facts could make them legal together.
    for trusting in (True, False):
        problem = Problem(replace(scenario, goals=(), budget=None), Options(trusting=trusting))
        constraints, objectives = _least_change(problem)
        outcome = solver.maximize(constraints, objectives)
        if not outcome.found:
            return Repair(outcome.status, given)
        edits = tuple(_edits(problem, outcome))
        result = replay(scenario, _edited(scenario.orders, edits))
        if result.verdict.verdict != "illegal":
            return Repair(outcome.status, result, edits)
    raise AssertionError(f"the checker refuses the mended orders: {result.verdict.violations[0].message}")


def _slot(kind: Kind, unit: str | None, turn: int) -> Hashable:
    return (unit, kind.step, turn) if unit else (kind, turn)


def _least_change(problem: Problem) -> tuple[list[Term], list[Term]]:
    """Fewest changes; then fewest orders lost outright; then new orders closest to the old; then least spent."""
    given, kept = problem.scenario.orders, problem.open.kept
    slots: dict[Hashable, list[int]] = {}
    for index, order in enumerate(given):
        slots.setdefault(_slot(order.kind, order.unit, order.turn), []).append(index)
    added: dict[Hashable, list[Term]] = {}
    strayed: list[Term] = []
    distances = _Distances(problem.scenario)
    for move in (move for move in problem.open.moves if move.given is None):
        slot = _slot(move.kind, move.piece.name if move.piece else None, problem.open.passes[move.at].turn)
        added.setdefault(slot, []).append(move.orders)
        old = [given[index] for index in slots.get(slot, ())]
        for arrival in move.arrivals:
            away = min((distances.between(order.path, arrival.path) for order in old), default=1)
            strayed.append((arrival.count if move.piece else if_(arrival.count >= 1, 1, 0)) * away)

    constraints = [*problem.constraints((), ()), *(one <= 1 for one in kept)]
    altered: list[Term] = []
    for slot, indices in slots.items():
        altered.append(Var("altered", len(indices)))
        constraints.append(altered[-1] <= total(added.get(slot, ())))
        constraints.append(altered[-1] <= total(1 - kept[index] for index in indices))
    lost = len(given) - total(kept) - total(altered)
    changes = lost + total(count for counts in added.values() for count in counts)
    return constraints, [changes * -1, lost * -1, (total(strayed) + _recounted(problem)) * -1, problem.spent * -1]


def _recounted(problem: Problem) -> Term:
    """How far the totals of the counted orders are from what the file had."""
    change: dict[Kind, list[Term]] = {}
    for move in (move for move in problem.open.moves if move.piece is None):
        change.setdefault(move.kind, []).extend(arrival.count for arrival in move.arrivals)
    before = {kind: sum(order.count for order in problem.scenario.orders if order.kind is kind) for kind in change}
    gaps = (linear(((count, 1) for count in counts), -before[kind]) for kind, counts in change.items())
    return total(larger(gap, gap * -1) for gap in gaps)


class _Distances:
    def __init__(self, scenario: Scenario) -> None:
        board = scenario.board
        self._map: nx.Graph[str] = nx.from_dict_of_lists({place: board.neighbours(place) for place in board.places})
        self._far = len(board.places)
        self._from: dict[str, dict[str, int]] = {}

    def between(self, one: tuple[str, ...], other: tuple[str, ...]) -> int:
        """The steps over the map between the ends of two paths."""
        if not one or not other:
            return 0 if one == other else self._far
        if one[-1] not in self._from:
            self._from[one[-1]] = dict(nx.single_source_shortest_path_length(self._map, one[-1]))
        return self._from[one[-1]].get(other[-1], self._far)


def _edits(problem: Problem, outcome: Outcome) -> Iterator[Edit]:
    found = problem.orders(outcome)
    kept = {index for _, index in found}
    new = [order for order, index in found if index is None]
    for index, old in enumerate(problem.scenario.orders):
        if index not in kept:
            slot = _slot(old.kind, old.unit, old.turn)
            instead = next((one for one in new if _slot(one.kind, one.unit, one.turn) == slot), None)
            if instead:
                new.remove(instead)
            yield Edit(index, instead)
    yield from (Edit(None, order) for order in new)


def _edited(orders: tuple[Order, ...], edits: tuple[Edit, ...]) -> list[Order]:
    instead = {edit.index: edit.order for edit in edits}
    every = [
        *(instead.get(index, order) for index, order in enumerate(orders)),
        *(e.order for e in edits if e.index is None),
    ]
    return [order for order in every if order]
