"""Which one order could be added to those given, and what would be said against it? No solver is loaded."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial

from ...model.dataclass import dataclass
from ...model.engine.board import Board, PartialBoard
from ...model.engine.game import Scenario, rules_of
from ...model.engine.in_force import PathRules, Rules
from ...model.engine.judge import Breach, CheckTrace, judge
from ...model.engine.turn import Turn
from ...model.logic.caching import cached_method
from ...model.logic.evaluate import extreme, possibly
from ...model.logic.terms import FALSE, TRUE, Term
from ...model.rulebook.clauses import Strength
from ...model.rulebook.orders import Kind, Order, binding_for
from ...model.rulebook.symbols import TARGET, Piece, roles_in
from ..encoding.reductions.cross_country import CrossCountry
from ..encoding.reductions.routes import Path, Routes, fewest_steps
from ..encoding.reductions.shortest import Shortest
from ..encoding.reductions.step_table import StepTables
from ..encoding.reductions.whole_paths import WholePaths
from .legality import Legality


@dataclass(frozen=True)
class Mover:
    """A unit by its name; or a counter that has none, by its place and the kinds of order that its sort takes."""

    unit: str | None = None
    origin: str | None = None
    kinds: tuple[Kind, ...] = ()

    def takes(self, kind: Kind) -> bool:
        return kind.names_unit if self.unit else kind in self.kinds

    def goes_by(self, kind: Kind) -> bool:
        """Such an order names a place besides its own."""
        return self.takes(kind) and (kind.aimed if self.unit else kind.sets_out)

    def order(self, kind: Kind, path: Path) -> Order:
        return Order(kind, self.unit, path, origin=self.origin if kind.sets_out else None)


@dataclass(frozen=True)
class JudgedOrder:
    """An order that could be added, with what the rules say of it and what it costs."""

    order: Order
    origin: str | None
    verdict: Legality
    """Of what it adds: a fault that the given orders have anyway is not held against it."""
    reasons: tuple[str, ...]
    cost: Term


class NextOrders:
    """Lists and judges the single orders that could be added to a scenario's own."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._kinds = [kind for kind in scenario.game.kinds if kind.step not in scenario.board.past]
        self.weighed: dict[Order, JudgedOrder] = {}

    @cached_property
    def _rules(self) -> Rules:
        return rules_of(self._scenario)

    @cached_property
    def _whole_map(self) -> Board:
        return self._scenario.including(self._scenario.omitted_places).board

    @cached_method
    def _fewest_steps(self, origin: str) -> dict[str, Path]:
        return fewest_steps(self._whole_map, origin)

    @cached_method
    def of(self, mover: Mover) -> list[Order]:
        """Its orders that no clause surely forbids. They are yet to be weighed against the limits."""
        return list(self._of(mover))

    def _of(self, mover: Mover) -> Iterator[Order]:
        for kind in filter(mover.takes, self._kinds):
            turn, piece, origin = self._before(kind, mover)
            legal = turn.of_an_order(self._rules.legal(kind, int(kind.aimed)), binding_for(piece, origin, ()))
            if not mover.goes_by(kind):
                if turn.read(legal, {TARGET: origin}) is not FALSE:
                    yield mover.order(kind, (origin,) if kind.aimed else ())
                continue
            routes = self._routes(kind, mover)
            for place in dict.fromkeys([*self._scenario.board.places, *routes]) if routes or legal is not FALSE else ():
                if place in routes or turn.read(legal, {TARGET: place}) is not FALSE:
                    yield mover.order(kind, routes.get(place, (place,)))

    def to_place(self, mover: Mover, place: str) -> list[Order]:
        """The orders that would aim it there: of the kinds that it can take at all, or else that make sense."""
        ranked: dict[int, list[Order]] = {}
        for kind in filter(mover.goes_by, self._scenario.game.kinds):
            turn, piece, origin = self._before(kind, mover)
            path = self._routes(kind, mover).get(place)
            path = path or (self._fewest_steps(origin).get(place) if kind.walks else None) or (place,)
            anywhere = turn.of_an_order(self._rules.legal(kind, 1), binding_for(piece, origin, ()))
            clauses = self._rules.clauses(kind, Strength.PREMISE)
            premises = (self._rules.expand(one.holds(len(path)), kind) for one in clauses)
            absurd = any(turn.read(when, binding_for(piece, origin, path)) is TRUE for when in premises)
            rank = (kind not in self._kinds or anywhere is FALSE) + 2 * absurd
            ranked.setdefault(rank, []).append(mover.order(kind, path))
        return ranked[min(ranked)] if ranked else []

    def of_no_counter(self, place: str | None) -> list[Order]:
        """One more of each order that names only this place, or none."""
        path = () if place is None else (place,)
        free = (kind for kind in self._kinds if not kind.names_unit and not kind.sets_out)
        return [Order(kind, None, path) for kind in free if kind.aimed == bool(path)]

    def forbidden(self, order: Order) -> bool:
        """Whether a clause surely forbids one of those. That is far quicker than to weigh it."""
        legal = self._rules.legal(order.kind, len(order.path))
        return self._until(order.kind).read(legal, binding_for(None, None, order.path)) is FALSE

    def merged(self, order: Order) -> tuple[Order, tuple[int, ...]]:
        """The order as it would be written among those given, and those that it replaces.

        They are the unit's own in that step, or a like order with a lower count.
        """
        given = [(index, one) for index, one in enumerate(self._scenario.orders) if not one.turn]
        if order.unit:
            return order, tuple(at for at, one in given if (one.unit, one.kind.step) == (order.unit, order.kind.step))
        spell = self._scenario.game.spell
        for index, one in given:
            more = replace(one, count=one.count + order.count)
            if replace(one, count=order.count) == order and spell(more) != spell(one):
                return more, (index,)
        return order, ()

    def weigh(self, order: Order) -> JudgedOrder:
        if order not in self.weighed:
            self.weighed[order] = self._weigh(order)
        return self.weighed[order]

    def _weigh(self, order: Order) -> JudgedOrder:
        order, replaces = self.merged(order)
        given = self._scenario.orders
        kept = tuple(one for index, one in enumerate(given) if index not in replaces)
        board = self._scenario.including(order.path[-1:]).board
        before, after = self._judged(given, True), judge(self._rules, board, orders := (*kept, order), position=False)
        anyway = {_gist(one, given) for one in before.breaches}
        new = [one for one in after.breaches if len(kept) in one.orders or _gist(one, orders) not in anyway]
        reasons = tuple(dict.fromkeys(one.message() for one in new if one.when is TRUE))
        verdict: Legality = "illegal" if reasons else "undetermined" if new else "legal"
        spent = [one.turn.read(self._rules.spent) for one in (before, after)]
        return JudgedOrder(order, after.origins.get(len(kept)), verdict, reasons, spent[1] - spent[0])

    @cached_method
    def _judged(self, orders: tuple[Order, ...], position: bool) -> CheckTrace:
        return judge(self._rules, self._scenario.board, orders, position=position)

    def _until(self, kind: Kind) -> Turn:
        """The turn as it stands when such an order would be given."""
        steps = self._scenario.game.steps
        earlier = steps[: steps.index(kind.step)]
        orders = (one for one in self._scenario.orders if not one.turn and one.kind.step in earlier)
        return self._judged(tuple(orders), False).turn

    def _before(self, kind: Kind, mover: Mover) -> tuple[Turn, Piece | None, str]:
        """That turn, and how and where the counter then is."""
        turn = self._until(kind)
        if mover.origin:
            return turn, None, mover.origin
        return next(
            (turn, one, place) for place, stack in turn.stock.items() for one in stack if one.name == mover.unit
        )

    @cached_method
    def _routes(self, kind: Kind, mover: Mover) -> dict[str, Path]:
        """For each place that a walk over known borders may reach, a path: one that is sure, if there is one."""
        if not kind.walks:
            return {}
        turn, piece, origin = self._before(kind, mover)
        walkers: list[Routes | Shortest | WholePaths]
        if stepwise := self._rules.path_rules(kind):
            walkers = [as_things_stand(turn, stepwise, hopeful) for hopeful in (True, False)]
        elif self._rules.reads_whole_paths(kind):
            walkers = [WholePaths(turn, kind, hasty=True)]
        else:
            walkers = [Routes(turn, kind)]
        described = set(self._whole_map.places)
        return {
            path[-1]: ways.get(TRUE, path)
            for walker in walkers
            for ways in walker.of(piece, origin)
            for path in [one for legal, one in ways.items() if possibly(legal) is not FALSE][:1]
            if described.issuperset(path)
        }


def _gist(breach: Breach, orders: tuple[Order, ...]) -> tuple[object, ...]:
    """What stays the same when the orders are numbered anew."""
    return breach.rule, orders[breach.subject] if isinstance(breach.subject, int) else breach.subject, breach.when


def as_things_stand(turn: Turn, rules: PathRules, hopeful: bool) -> Shortest:
    """A finder of paths on a turn whose orders are all known, with unknown facts at their best or their worst."""
    settle = partial(_settled, hopeful)
    if isinstance(turn.board, PartialBoard):
        opening = Turn(turn.rules, turn.board)
        stayed = {(piece.name, place) for place, stack in turn.stock.items() for piece in stack}
        tables = StepTables(opening, lambda piece: (piece.name, turn.board.pieces[piece]) in stayed)
        return CrossCountry(turn, rules, settle, {}, tables=tables)
    return Shortest(turn, rules, settle, {})


def _settled(hopeful: bool, subject: Term, good: bool) -> Term:
    return extreme(subject, upper=good == hopeful, spared=roles_in)
