"""Where can this unit be when the turn's movement is over, and how?"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...model.dataclass import dataclass
from ...model.engine.board import PartialBoard
from ...model.engine.game import Scenario, rules_of
from ...model.engine.judge import CheckTrace, judge
from ...model.logic.terms import TRUE, ZERO, Atom, Term, any_of, total
from ...model.rulebook.orders import Kind, Order
from ...model.rulebook.symbols import TARGET, Piece
from ..backends.search import Outcome
from ..check.legality import check, check_position
from ..check.next_orders import as_things_stand
from ..check.replay import as_a_plan
from ..encoding.options import Options
from .problem import Problem
from .solver import Solver
from .widening import Models

_SHARE_FOR_HOPED_WAYS = 1 / 6
_MOST_DOUBTS = 4
"""After so many ways that hang on a missing fact, no more are sought."""


@dataclass(frozen=True)
class Way:
    """Orders that bring the unit to one place."""

    place: str
    alone: bool
    """No other unit needs a new order."""
    orders: tuple[Order, ...]
    origins: dict[int, str]
    spent: Term


@dataclass(frozen=True)
class Reach:
    """The places that a unit can get to, each with a way there."""

    ways: tuple[Way, ...]
    kept: tuple[Order, ...]
    """The file's orders for other units, which every way includes."""
    complete: bool
    """False if time ran out, or if `check` may accept another way however the missing facts fall."""
    met_unknowns: bool
    unknowns: tuple[Atom, ...] = ()
    """The missing facts that could let it take a first step that it is now denied."""


def reach(scenario: Scenario, unit: str, solver: Solver) -> Reach:
    """For each place the way with the fewest orders, and then the cheapest: alone if it can, else with help."""
    kept = tuple(order for order in scenario.orders if order.unit != unit and not order.turn)
    scenario = replace(scenario, orders=kept, goals=(), turns=1)
    if check_position(scenario).verdict == "illegal":
        return Reach((), kept, complete=True, met_unknowns=False)
    search = _ReachSearch(scenario, unit, solver)
    search.on_foot()
    complete = search.run(Options(only=unit, watched=unit))
    complete &= search.run(Options(watched=unit))
    in_order = sorted(search.ways.values(), key=lambda way: (not way.alone, len(way.orders), way.place))
    return Reach(tuple(in_order), kept, complete, search.met_unknowns, search.for_a_first_step())


class _ReachSearch:
    """Collects a way to each place, asking the solver only for places that have none yet."""

    def __init__(self, scenario: Scenario, unit: str, solver: Solver) -> None:
        self._scenario, self._rules, self._unit, self._solver = scenario, rules_of(scenario), unit, solver
        self._left = dict.fromkeys([*scenario.board.places, *scenario.omitted_places])
        self.ways: dict[str, Way] = {}
        self.met_unknowns = False

    def run(self, options: Options) -> bool:
        """Keep asking for a way to any new place. Tells whether it is proved that there are no more."""
        models, alone = Models(self._scenario, options), options.only is not None
        while (found := models.maximize(self._solver, self._to_a_new_place, ceiling=0)).problem:
            played = found.problem.verified(found.outcome)
            self._note(self._end_of(found.problem, found.outcome), alone, played.orders, played.verdict.trace)
            for other, orders, trace in self._likewise(played.orders, played.verdict.trace):
                if trace.turn.read(self._rules.spent) == played.verdict.spent:
                    self._note(other, alone, orders, trace)
        self.met_unknowns |= models.first_built is not None and models.first_built.open.met_unknowns
        return found.status == "impossible" and (not models.too_careful or self._on_hope(options, alone))

    def _on_hope(self, options: Options, alone: bool) -> bool:
        """Put to the checker each new or shorter way that the missing facts would allow at their best.

        Tells whether that leaves no place in doubt.
        """
        models = Models(self._scenario, replace(options, hopeful=True))
        solver, doubts = self._solver.for_a_share(_SHARE_FOR_HOPED_WAYS), 0
        to_beat = {place: len(way.orders) for place, way in self.ways.items() if way.alone == alone}
        untried = {*self._left, *to_beat}

        def pose(problem: Problem) -> tuple[list[Term], list[Term]]:
            ends = (one for one in problem.open.stock_of(self._unit).items() if one[0] in untried)
            better = ((there >= 1) & (problem.length < to_beat[at] if at in to_beat else TRUE) for at, there in ends)
            return [*problem.constraints(), any_of(better)], [ZERO, problem.brevity - problem.spent]

        while doubts < _MOST_DOUBTS and (found := models.maximize(solver, pose, ceiling=0)).problem:
            untried.remove(place := self._end_of(found.problem, found.outcome))
            played = as_a_plan(self._scenario, (order for order, _ in found.problem.orders(found.outcome)))
            if played is None:
                doubts += 1
            elif place not in to_beat or len(played.orders) < to_beat[place]:
                self._note(place, alone, played.orders, played.verdict.trace)
        return not doubts and found.status == "impossible"

    def on_foot(self) -> None:
        """On a map of which the board has a part, a search for each place that the unit can walk to would be slow."""
        scenario = self._scenario
        if not scenario.omitted_places or (idle := self._legal(scenario.orders)) is None:
            return
        origin, spent = self._whereabouts(idle)[1], idle.turn.read(self._rules.spent)
        if origin in self._left:
            self._note(origin, True, scenario.orders, idle)
        so_far = {origin: scenario.orders}
        for kind in (one for one in scenario.game.kinds if one.walks and one.moves and one.names_unit):
            for order, before in [(one, orders) for orders in so_far.values() for one in self._walks(kind, orders)]:
                if order.path[-1] in self._left and self._solver.clock.seconds:
                    trace = self._legal(orders := (*before, order))
                    if trace and trace.turn.read(self._rules.spent) == spent:
                        self._note(order.path[-1], True, so_far.setdefault(order.path[-1], orders), trace)

    def for_a_first_step(self) -> tuple[Atom, ...]:
        """Of the steps to a next place that hang on missing facts, the facts of that which lacks fewest."""
        scenario = self._scenario.including([self._unit])
        board = scenario.board
        origin = next(place for piece, place in board.pieces.items() if piece.name == self._unit)
        beside = board.onward(origin) if isinstance(board, PartialBoard) else ()
        kinds = (one for one in scenario.game.kinds if one.walks and one.moves and one.names_unit)
        steps = (Order(kind, self._unit, (place,)) for kind in kinds for place in beside if place not in self.ways)
        each = (check(scenario.with_orders((*scenario.orders, one))).unknowns for one in steps)
        return min(filter(None, each), key=len, default=())

    def _walks(self, kind: Kind, orders: tuple[Order, ...]) -> Iterator[Order]:
        """A sure order of this kind to each place, after those of these that come before it."""
        steps = self._scenario.game.steps
        earlier = tuple(one for one in orders if steps.index(one.kind.step) < steps.index(kind.step))
        if (stepwise := self._rules.path_rules(kind)) and (trace := self._legal(earlier)):
            ways = as_things_stand(trace.turn, stepwise, hopeful=False).of(*self._whereabouts(trace))
            yield from (Order(kind, self._unit, one[TRUE]) for one in ways if TRUE in one)

    def _end_of(self, problem: Problem, outcome: Outcome) -> str:
        return next(at for at, there in problem.open.stock_of(self._unit).items() if outcome.read(there).low)

    def _whereabouts(self, trace: CheckTrace) -> tuple[Piece, str]:
        return next(
            (one, place) for place, stack in trace.turn.stock.items() for one in stack if one.name == self._unit
        )

    def _legal(self, orders: tuple[Order, ...]) -> CheckTrace | None:
        board = self._scenario.including([self._unit]).with_orders(orders).board
        return None if (trace := judge(self._rules, board, orders, position=False)).breaches else trace

    def _to_a_new_place(self, problem: Problem) -> tuple[list[Term], list[Term]]:
        there = total(count for place, count in problem.open.stock_of(self._unit).items() if place in self._left)
        return [*problem.constraints(), there >= 1], [ZERO, problem.brevity - problem.spent]

    def _note(self, place: str, alone: bool, orders: tuple[Order, ...], trace: CheckTrace) -> None:
        self._left.pop(place, None)
        self.ways[place] = Way(place, alone, orders, trace.origins, trace.turn.read(self._rules.spent))

    def _likewise(
        self, orders: tuple[Order, ...], checked: CheckTrace
    ) -> Iterator[tuple[str, tuple[Order, ...], CheckTrace]]:
        """The same orders with the unit's last move aimed at other places, which saves a search for each."""
        moves = [at for at, order in enumerate(orders) if order.unit == self._unit and order.kind.moves]
        if not moves or orders[at := moves[-1]].kind.walks:
            return
        turn = checked.turn
        start = {role: thing for role, thing in checked.bindings[at].items() if role is not TARGET}
        legal = turn.read(turn.here(self._rules.legal(orders[at].kind, 1)), start)
        for place in list(self._left):
            if self._solver.clock.seconds and turn.read(legal, {TARGET: place}) is TRUE:
                other = (*orders[:at], replace(orders[at], path=(place,)), *orders[at + 1 :])
                if trace := self._legal(other):
                    yield place, other, trace
