"""What is the smallest change that makes these orders legal?

Dropping, adding or altering an order is one change. An altered order is another for the same unit in the same step of
the turn, or, if it names no unit, another of the same kind.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from ...model.dataclass import dataclass
from ...model.engine.game import Enemy, Scenario
from ...model.engine.judge import Breach
from ...model.logic.terms import Term, Var, if_, larger, linear, total
from ...model.rulebook.clauses import Limit
from ...model.rulebook.orders import Kind, Order
from ..backends.search import Status
from ..check.legality import check_position
from ..check.replay import Replay, replay
from ..encoding.options import Options
from ..encoding.reductions.routes import Path, fewest_steps
from .checked_models import CheckedModels
from .problem import Problem
from .solver import Solver
from .widening import Found

_NEARBY = 2


@dataclass(frozen=True)
class Edit:
    """Drops the order at `index`, puts `order` in its place, or with no index adds it."""

    index: int | None
    order: Order | None


@dataclass(frozen=True)
class Repair:
    """The edits that make the orders legal, and the result."""

    status: Status
    result: Replay
    """The mended orders; or the old ones, if no repair was found."""
    edits: tuple[Edit, ...] = ()


def fix(scenario: Scenario, solver: Solver) -> Repair:
    """The fewest edits that make the scenario's orders legal."""
    given = replay(scenario, scenario.orders)
    if given.verdict.verdict != "illegal":
        return Repair("optimal", given)
    if check_position(scenario).verdict == "illegal":
        return Repair("impossible", given)
    # What merely hangs on unknown facts is left alone. What is surely wrong must become surely right.
    at_fault = {_subject(breach) for breach in given.verdict.sure}
    # They lose the benefit of the doubt only if no facts could make them legal together.
    nearby = _with_places_nearby(replace(scenario, goals=(), budget=None), given)
    for trusting in (True, False):
        options = Options(mending=True, trusted=lambda one: one not in at_fault) if trusting else Options(mending=True)
        found = _fewest_changes(nearby, options, solver)
        if found.problem is None:
            # A limit that doing nothing breaks can be past mending, unless some missing fact would allow it.
            proved = found.proof is not None and not found.proof.open.met_unknowns
            return Repair("impossible" if proved else "unknown", given)
        chosen = found.problem.orders(found.outcome)
        edits = tuple(_edits(scenario.orders, chosen))
        result = replay(scenario, _in_the_files_order(scenario.orders, edits, chosen))
        if result.verdict.verdict != "illegal":
            proved = len(edits) == 1 or (trusting and -len(edits) == found.value)
            return Repair(found.status if proved else "feasible", result, edits)
    raise AssertionError(f"the checker refuses the mended orders: {result.verdict.violations[0].message}")


def enemy_places(scenario: Scenario) -> set[str]:
    """The places in which a unit that ends its move would have to fight."""
    combat_model = scenario.game.combat_model
    return set(combat_model(replace(scenario, orders=()), False).fronts) if combat_model else set()


def _with_places_nearby(scenario: Scenario, given: Replay) -> Scenario:
    """An order that is aimed at the wrong place is most often meant for one close by, which the board may omit."""
    whole = scenario.including(scenario.omitted_places).board
    blamed = (scenario.orders[index] for one in given.verdict.violations for index in one.orders)
    places = {place for order in blamed for place in order.path[-1:]}
    for _ in range(_NEARBY):
        places |= {near for place in places for near in whole.neighbours(place)}
    return scenario.including(places)


def _subject(breach: Breach) -> Hashable:
    """What is at fault, as `Options.trusted` is asked about it."""
    match breach.subject:
        case (Limit() as limit, place):
            return limit.rule, place
    return breach.subject


def _fewest_changes(scenario: Scenario, options: Options, solver: Solver) -> Found:
    """An order for the other side is added only where that saves a change. It takes at least one."""
    own = CheckedModels(scenario, options).maximize(solver, _least_change, ceiling=-1)
    if scenario.enemy == Enemy() or own.value == -1 or own.status == "unknown":
        return own
    both = CheckedModels(replace(scenario, enemy=Enemy()), options)
    found = both.maximize(solver, _least_change, own.value, ceiling=-1)
    if found.problem or own.problem is None:
        return found
    return replace(own, status="optimal" if found.status == "impossible" else "feasible")


def _slot(order: Order) -> Hashable:
    """What an order has in common with any that it could be altered to."""
    return (order.unit, order.kind.step, order.turn) if order.unit else (order.kind, order.turn)


def _least_change(problem: Problem) -> tuple[list[Term], list[Term]]:
    """Fewest changes; then fewest orders lost outright; then new orders closest to the old; then least spent.

    An order that needs a die roll is the last resort, and one that sends a unit to an enemy unasked the next to last.
    """
    given, kept = problem.scenario.orders, problem.open.kept
    slots: dict[Hashable, list[int]] = {}
    for index, order in enumerate(given):
        slots.setdefault(_slot(order), []).append(index)
    added: dict[Hashable, list[Term]] = {}
    strayed: list[Term] = []
    unasked: list[Term] = []
    fronts = enemy_places(problem.scenario)
    board = problem.open.turn.board
    paths_from, far = cache(partial(fewest_steps, board)), len(board.places)

    def steps_between(one: Path, other: Path) -> int:
        """Over the map, from the end of one path to the end of the other."""
        if not one or not other or one[-1] not in board.places:
            return 0 if one == other else far
        path = paths_from(one[-1]).get(other[-1])
        return far if path is None else len(path)

    for move in (move for move in problem.open.moves if move.given is None):
        unit, turn = move.piece.name if move.piece else None, problem.open.passes[move.at].turn
        slot = _slot(Order(move.kind, unit, (), turn=turn))
        added.setdefault(slot, []).append(problem.written(move))
        old = [given[index] for index in slots.get(slot, ())]
        for arrival in move.arrivals:
            if move.kind.moves and fronts.intersection(arrival.path[-1:]).difference(*(one.path for one in old)):
                unasked.append(arrival.count)
            away = min((steps_between(order.path, arrival.path) for order in old), default=1)
            if move.kind.walks and arrival.path[-1] in move.departures:
                away += far  # Nobody means to walk in a circle.
            if move.kind.sets_out:
                starts = ((order.origin or "",) for order in old)
                away += min((steps_between(start, tuple(move.departures)) for start in starts), default=0)
            strayed.append((arrival.count if move.piece else if_(arrival.count >= 1, 1, 0)) * away)

    constraints = [*problem.constraints((), ()), *(one <= 1 for one in kept)]
    altered: list[Term] = []
    for slot, indices in slots.items():
        altered.append(Var("altered", len(indices)))
        constraints.append(altered[-1] <= total(added.get(slot, ())))
        constraints.append(altered[-1] <= total(1 - kept[index] for index in indices))
    lost = len(given) - total(kept) - total(altered)
    changes = lost + total(count for counts in added.values() for count in counts)
    distance = total(strayed) + _recounted(problem)
    return constraints, [one * -1 for one in (changes, problem.gambles, total(unasked), lost, distance, problem.spent)]


def _recounted(problem: Problem) -> Term:
    """How far the totals of the counted orders are from what the file had."""
    change: dict[Kind, list[Term]] = {}
    for move in (move for move in problem.open.moves if move.piece is None):
        change.setdefault(move.kind, []).extend(arrival.count for arrival in move.arrivals)
    before = {kind: sum(order.count for order in problem.scenario.orders if order.kind is kind) for kind in change}
    gaps = (linear(((count, 1) for count in counts), -before[kind]) for kind, counts in change.items())
    return total(larger(gap, gap * -1) for gap in gaps)


def _edits(given: Sequence[Order], chosen: list[tuple[Order, int | None]]) -> Iterator[Edit]:
    kept = {index for _, index in chosen}
    new = [order for order, index in chosen if index is None]
    for index, old in enumerate(given):
        if index not in kept:
            instead = next((one for one in new if _slot(one) == _slot(old)), None)
            if instead:
                new.remove(instead)
            yield Edit(index, instead)
    yield from (Edit(None, order) for order in new)


def _in_the_files_order(
    given: Sequence[Order], edits: tuple[Edit, ...], chosen: list[tuple[Order, int | None]]
) -> list[Order]:
    """New orders come last, except that one unit's orders in a step are in the sequence that makes them legal."""
    instead = {edit.index: edit.order for edit in edits}
    lines = [*(instead.get(at, one) for at, one in enumerate(given)), *(e.order for e in edits if e.index is None)]
    waiting = [order for order, _ in chosen]
    mended = []
    for line in filter(None, lines):
        fitting = (one for one in waiting if _slot(one) == _slot(line))
        mended.append(next(one for one in fitting if line.unit or one == line))
        waiting.remove(mended[-1])
    return mended
