"""Where a unit can go in one turn, what that costs, and what it takes of each limit. All is read from the rules.

Each unit is asked about by itself. An order that is legal only with a friend at its target is noted as such, and of
the limits only plain sums are kept. So a turn that is put together from these routes has still to be checked.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property

from ....model.engine.board import Board
from ....model.engine.campaign import Campaign, Task
from ....model.engine.in_force import Rules, along
from ....model.engine.turn import Turn
from ....model.logic.caching import cached_method
from ....model.logic.evaluate import extreme, number
from ....model.logic.terms import FALSE, ONE, TRUE, ZERO, Atom, Const, Symbol, Term, addends, all_of, conjuncts
from ....model.rulebook.orders import Kind, Order, binding_for
from ....model.rulebook.symbols import ORIGIN, PLACE, SAME, TARGET, UNIT, Census, Piece, Tally, roles_in
from ...encoding.reductions.residues import Residues
from ...encoding.reductions.routes import Path, Routes, read_of_units, weights_of
from ...encoding.reductions.whole_paths import WholePaths
from .routes import End, Leg, Loads, Route, Slot, with_route


def at_worst(subject: Term, upper: bool = False) -> Term:
    return extreme(subject, upper=upper, spared=roles_in)


def least(subject: Term) -> float:
    return float(number(extreme(subject, upper=False)))


def turn_on(rules: Rules, board: Board, later: int) -> Turn:
    """So many turns on, with nothing done meanwhile."""
    turn = Turn(rules, board)
    for _ in range(later):
        turn.next_turn()
    return turn


class Network:
    """The routes of one turn."""

    def __init__(self, rules: Rules, board: Board, campaign: Campaign, later: int) -> None:
        self._rules, self._board, self._campaign, self._later = rules, board, campaign, later
        self.turn = turn_on(rules, board, later)
        self._residue = Residues(self.turn).of
        game = rules.game
        self.past = board.past if not later else frozenset()
        kinds = [one for one in game.kinds if one.names_unit and not one.sends_to and one.step not in self.past]
        self.kinds = [one for one in kinds if one.moves or not (one.aimed or one.gains)]
        """Those that move a unit, or restore it."""
        self._steps = [step for step in game.steps if any(kind.step is step for kind in self.kinds)]
        walking = (game.steps.index(one.step) for one in game.kinds if one.walks)
        self._landing = game.steps[max(walking, default=0) + 1 :]
        self._prices = {part.symbol: weight for part, weight in addends(rules.spent) if isinstance(part, Atom)}
        self._weighs: dict[Symbol, list[tuple[int, bool, float]]] = {}
        for index, limit in enumerate(rules.limits):
            parts = addends(self.turn.here(limit.load))
            if rules.as_written.get(limit, limit).load != game.spent:
                for part, weight in parts if all(isinstance(part, Atom) for part, _ in parts) else ():
                    assert isinstance(part, Atom)
                    self._weighs.setdefault(part.symbol, []).append((index, len(part.things) > 1, float(weight)))
        self._censuses = [one for one in self._weighs if isinstance(one, Census)]
        self._numbers: dict[Hashable, int] = {}
        self._onward: dict[tuple[int, str], dict[End, list[Route]]] = {}
        self._legs: dict[Hashable, list[Route]] = {}
        self._missions: dict[Hashable, dict[str, Route]] = {}

    def sort_of(self, piece: Piece) -> int:
        """A number that pieces share if they have the same routes."""
        return self._sort(0, piece)

    def routes(self, piece: Piece, place: str, given: Sequence[Order] = ()) -> dict[End, list[Route]]:
        """The ways to each end, cheapest first. They begin with the `given` orders, which count as paid for."""
        start, at = Route(), 0
        for order in given:
            if order.kind not in self._campaign.missions:
                start = start.then(self.route(order.kind, piece, place, order.path)._replace(cost=0))
                piece, place = order.kind.becomes(piece), order.kind.destination(place, order.path)
            steps = self._rules.game.steps
            at = sum(steps.index(step) <= steps.index(order.kind.step) for step in self._steps)
        found = self._from(at, piece, place)
        return {end: [start.then(one) for one in ways] for end, ways in found.items()} if given else found

    def route(self, kind: Kind, piece: Piece | None, origin: str, path: Path, helped: bool = False) -> Route:
        """Of one order, which is taken to be legal."""
        binding, cost, loads = binding_for(piece, origin, path), 0.0, list[tuple[Slot, float]]()
        for weight in self._rules.weights(kind):
            if weight.tally in self._prices or weight.tally in self._weighs:
                amount = along(weight, len(path)).amount
                amount = self._residue(amount, piece) if piece else amount
                if amount is not ZERO:
                    amount = amount if type(amount) is Const else self.turn.read(amount, binding)
                    size = -least(amount * -1) if type(amount) is not Const else float(amount.low)
                    cost += size * self._prices.get(weight.tally, 0)
                    loads += self._loads(weight.tally, str(binding[weight.role]) if weight.role else None, size)
        totals: dict[Slot, float] = {}
        for slot, size in loads:
            totals[slot] = totals.get(slot, 0) + size
        lands = kind.moves and kind.step in self._landing
        return Route((Leg(kind, origin, path),), cost, tuple(one for one in totals.items() if one[1]), helped, lands)

    @cached_method
    def room(self, slot: Slot) -> float | None:
        """What a limit leaves for the units that take routes; None where it does not apply."""
        limit, binding = self._rules.limits[slot[0]], {PLACE: slot[1]}
        if slot[1] not in (None, *self._board.places) or self.turn.read(limit.where, binding) is FALSE:
            return None
        return least(self.turn.sides(limit, binding)[1] - self._alone.sides(limit, binding)[0])

    def missions(self, kind: Kind, piece: Piece | None, origin: str) -> dict[str, Route]:
        """For each zone where a flier or an asset may act, if troops or scouts are there to find it a target."""
        if kind.step in self.past:
            return {}
        if (found := self._missions.get(key := (self._read(kind, piece) if piece else kind, origin))) is None:
            turn = self._in_sight if self._later else self._garrisoned
            turn.begin(kind.step)
            legal = turn.read(self._rules.legal(kind, int(kind.aimed)), binding_for(piece, origin, ()))
            zones = (zone for zone in self._allowed(legal, turn) if zone in self._campaign.zones)
            found = self._missions[key] = {at: self.route(kind, piece, origin, (at,) * kind.aimed) for at in zones}
        return found

    def may_ever_move(self, piece: Piece, place: str) -> bool:
        """Whether it has an order that the right friends, or other orders, could make legal."""
        each = (self.turn.here(self._rules.legal(kind, int(kind.aimed))) for kind in self.kinds)
        return any(self.turn.at_any_moment(one, {UNIT: piece, ORIGIN: place}) is not FALSE for one in each)

    def allows(self, kind: Kind) -> bool:
        """Whether an order that names no unit and no place can be given."""
        return kind.step not in self.past and at_worst(self.turn.read(self._rules.legal(kind, 0))) is TRUE

    @cached_method
    def enables(self, kind: Kind, piece: Piece, place: str) -> bool:
        """Whether an order without a unit can be aimed at a place where just this piece stands."""
        turn = self._emptied(self._board)
        turn.put(piece, place, ONE)
        return kind.step not in self.past and at_worst(turn.read(self._rules.legal(kind, 1), {TARGET: place})) is TRUE

    @cached_property
    def formulas(self) -> list[Term]:
        """All that the rules read of a unit which takes a route."""
        return [*(one for kind in self.kinds for one in self._formulas(kind)), *(one.weight for one in self._censuses)]

    @cached_method
    def _formulas(self, kind: Kind) -> list[Term]:
        weights = (one for one in weights_of(self.turn, kind) if one.tally in self._prices or one.tally in self._weighs)
        return [*read_of_units(self.turn, kind), *(one.amount for one in weights)]

    @cached_method
    def _sort(self, at: int, piece: Piece) -> int:
        """A number that pieces share if the rules treat them alike from this step on."""
        if at == len(self._steps):
            weights = tuple(self.turn.weight(one, piece) for one in self._censuses)
            return self._numbers.setdefault((piece.marks - self._rules.lapsing, weights), len(self._numbers))
        kinds = (kind for kind in self.kinds if kind.step is self._steps[at])
        each = tuple((self._read(kind, piece), self._sort(at + 1, kind.becomes(piece))) for kind in kinds)
        return self._numbers.setdefault((at, each, self._sort(at + 1, piece)), len(self._numbers))

    @cached_method
    def _read(self, kind: Kind, piece: Piece) -> int:
        residues = tuple(self._residue(one, piece) for one in self._formulas(kind))
        return self._numbers.setdefault((kind, residues), len(self._numbers))

    def _from(self, at: int, piece: Piece, place: str) -> dict[End, list[Route]]:
        if (found := self._onward.get(key := (self._sort(at, piece), place))) is not None:
            return found
        if at == len(self._steps):
            found = {(piece.marks - self._rules.lapsing, place): [Route(loads=self._standing(piece, place))]}
        else:
            found = self._from(at + 1, piece, place)
            kinds = (kind for kind in self.kinds if kind.step is self._steps[at])
            if firsts := [one for kind in kinds for one in self._first_legs(kind, piece, place)]:
                found = dict(found)
                for first in firsts:
                    self._extend(found, at, piece, first)
        self._onward[key] = found
        return found

    def _extend(self, found: dict[End, list[Route]], at: int, piece: Piece, first: Route) -> None:
        """Add the routes that begin so. A unit that passes through a place counts there, as one that stays does."""
        kind, origin, path = first.legs[0]
        after, place = kind.becomes(piece), kind.destination(origin, path)
        passing = first._replace(loads=first.loads + self._standing(after, place, local=True)) if kind.moves else first
        for end, ways in self._from(at + 1, after, place).items():
            for rest in ways if not (first.helped and end[1] != place) else ():
                route = first.then(rest)._replace(helped=first.helped) if end[1] == place else passing.then(rest)
                found[end] = with_route(found.get(end, []), route)

    def _first_legs(self, kind: Kind, piece: Piece, origin: str) -> list[Route]:
        if (found := self._legs.get(key := (self._read(kind, piece), origin))) is None:
            paths = self._paths(kind, piece, origin)
            found = self._legs[key] = [self.route(kind, piece, origin, path, helped) for path, helped in paths]
        return found

    def _paths(self, kind: Kind, piece: Piece, origin: str) -> Iterator[tuple[Path, bool]]:
        """Each with whether it needs a friend. As this turn begins, the friends are where the position has them."""
        lands = kind.step in self._landing
        turn = self._alone if self._later or lands else self.turn
        if kind.walks:
            yield from ((ways[TRUE], False) for ways in self._walker(kind, turn).of(piece, origin) if TRUE in ways)
            return
        sure = self._targets(kind, piece, origin, turn)
        yield from ((path, False) for path in sure)
        for path in self._targets(kind, piece, origin, self._garrisoned) if lands else ():
            if path not in sure:
                yield path, True

    def _targets(self, kind: Kind, piece: Piece, origin: str, turn: Turn) -> list[Path]:
        legal = self._residue(self._rules.legal(kind, int(kind.aimed)), piece)
        if legal is FALSE:
            return []
        turn.begin(kind.step)
        parts = conjuncts(turn.read(legal, {UNIT: piece, ORIGIN: origin}))
        legal = all_of(part for part in parts if part != ~SAME(origin, TARGET))
        if not kind.aimed or legal is FALSE:
            return [()] if at_worst(legal) is TRUE else []
        return [(place,) for place in self._allowed(legal, turn) if place != origin]

    @cached_method
    def _allowed(self, legal: Term, turn: Turn) -> list[str]:
        return [place for place in self._board.places if at_worst(turn.read(legal, {TARGET: place})) is TRUE]

    @cached_method
    def _walker(self, kind: Kind, turn: Turn) -> Routes | WholePaths:
        if self._rules.reads_whole_paths(kind):
            return WholePaths(turn, kind, _settled, self._residue, hasty=True)
        return Routes(turn, kind, _settled, self._residue)

    @cached_method
    def _standing(self, piece: Piece, place: str, local: bool = False) -> Loads:
        weights = ((one, -least(self.turn.weight(one, piece) * -1)) for one in self._censuses)
        on_the_board = place in self._board.places
        found = (load for census, weight in weights if on_the_board for load in self._loads(census, place, weight))
        return tuple(load for load in found if load[0][1] or not local)

    def _loads(self, count: Tally | Census, place: str | None, size: float) -> Iterable[tuple[Slot, float]]:
        each = (((at, place if placed else None), size * weight) for at, placed, weight in self._weighs.get(count, ()))
        return [(slot, load) for slot, load in each if load and self.room(slot) is not None]

    @cached_property
    def _alone(self) -> Turn:
        return self._emptied(self._board)

    @cached_property
    def _garrisoned(self) -> Turn:
        return self._with_garrisons(self._board)

    @cached_property
    def _in_sight(self) -> Turn:
        return self._with_garrisons(self._campaign.all_in_sight)

    def _emptied(self, board: Board) -> Turn:
        turn = turn_on(self._rules, board, self._later)
        turn.stock = {}
        return turn

    def _with_garrisons(self, board: Board) -> Turn:
        """With a unit and a scout in every zone."""
        turn = self._emptied(board)
        garrison = next((piece for piece in board.pieces if not self._campaign.flies(piece)), None)
        for zone in self._campaign.zones:
            if garrison:
                turn.put(garrison, zone, ONE)
            for use in (one for one in self._campaign.uses if one.task is Task.SCOUT):
                for weight in (one for one in self._rules.weights(use.kind) if one.role):
                    turn.add(weight, binding_for(None, None, (zone,)), ONE)
        return turn


def _settled(subject: Term, good: bool = True) -> Term:
    return at_worst(subject, upper=not good)
