"""A whole turn with its orders open: a flow of counted groups through the passes, under the rules in force."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from itertools import groupby

from ...model.core.clauses import Limit
from ...model.core.game import Scenario
from ...model.core.in_force import Rules
from ...model.core.orders import Weight, binding_for
from ...model.core.symbols import (
    LARGEST,
    ORIGIN,
    PLACE,
    Binding,
    Piece,
    Tally,
    roles_in,
)
from ...model.core.turn import Turn
from ...model.logic.evaluate import atoms, extreme
from ...model.logic.terms import TRUE, Const, Term, Var, total
from ..backends.clock import Clock
from .groups import Groups
from .moves import Move
from .offers import Offers
from .options import Options
from .passes import passes_of


class OpenTurn:
    """`constraints` hold just where the counts in `moves` make a legal turn.

    The scenario's own orders become choices too, each counted by its entry in `kept`.
    """

    def __init__(self, scenario: Scenario, options: Options, clock: Clock) -> None:
        self._clock = clock
        board, given = scenario.board, scenario.orders
        self.rules = rules = Rules(scenario, options.waived)
        self.turn = Turn(rules, board, self._named)
        self.options = options
        self.passes = passes_of(rules, scenario, options.repeats)
        named = [options.only, options.watched, *(order.unit for order in given)]
        apart = {piece.name for piece in board.pieces if options.plain or piece.name in named}
        self.groups = Groups(self.turn, self.passes, apart, options.observed)
        self.moves: list[Move] = []
        self.slack: dict[tuple[Limit, Hashable], Var] = {}
        self.met_unknowns = board.open_world
        self._constraints: dict[Term, None] = {}
        self._names: dict[Term, Var] = {}
        self._members = {piece: {piece.name} for piece in board.pieces}
        """The units that each group may hold."""
        self._offers = Offers(scenario, options, self.turn, self.groups, self.settle, self._require, self._most)
        self.kept = self._offers.kept
        self._unfold()

    @property
    def constraints(self) -> list[Term]:
        return list(self._constraints)

    @property
    def provisos(self) -> list[str]:
        """What the model leaves out, which limits any proof."""
        return self._offers.provisos

    @property
    def most_repeats(self) -> int:
        """The most orders that a unit is offered in one step."""
        return max(Counter((one.turn, one.step) for one in self.passes).values())

    def settle(self, subject: Term, good: bool = True, trust: bool = False) -> Term:
        """The term without its unknowns. `good` says that more of it, or its being true, favours the player."""
        self._clock.check()
        if isinstance(subject, Const) or all(map(roles_in, atoms(subject))):
            return subject
        self.met_unknowns = True
        hopeful = self.options.hopeful or (trust and self.options.trusting)
        return extreme(subject, upper=good == hopeful, contrary=self.options.denied, spared=roles_in)

    def stock_of(self, unit: str) -> dict[str, Term]:
        """Where a unit that is a group of its own may end the turn, and the count that says whether it does."""
        stacks = self.turn.stock.items()
        return {place: count for place, pieces in stacks for piece, count in pieces.items() if piece.name == unit}

    def _require(self, formula: Term) -> None:
        if formula is not TRUE:
            self._constraints[formula] = None

    def _unfold(self) -> None:
        self._limits = self._live_limits()
        opening = Turn(self.rules, self.turn.board)
        for (turn, _), phase in groupby(enumerate(self.passes), lambda one: (one[1].turn, one[1].step.phase)):
            moves_before = len(self.moves)
            for at, one in phase:
                if at and self.passes[at - 1].turn < turn:
                    self._next_turn()
                if one.kinds:
                    self._regroup(at)
                if one.first:
                    self.turn.begin(one.step)
                moves = self._offers.of(at, one)
                self._carry_out(moves)
                self.moves += moves
            if len(self.moves) > moves_before:
                self._limit(opening)
        self._regroup(len(self.passes))
        if self.options.observed:
            self._bound_the_stock()

    def _live_limits(self) -> list[Limit]:
        """All but those whose load is only tallies that no order on offer adds to."""
        kinds = {kind for one in self.passes for kind in one.kinds}
        tallies = {weight.tally for kind in kinds for weight in self.rules.weights(kind)}
        tallies |= {weight.tally for weight in self.rules.game.carried}
        return [
            limit
            for limit in self.rules.limits
            if limit.bound.low < limit.load.low
            or any(atom.symbol in tallies or not isinstance(atom.symbol, Tally) for atom in atoms(limit.load))
        ]

    def _bound_the_stock(self) -> None:
        """A sum of arrivals can seem larger than its whole group. Whoever reads the stock is told the true bound."""
        for place, pieces in self.turn.stock.items():
            for piece, count in pieces.items():
                if (most := self._most(piece, place)) < count.high:
                    pieces[piece] = Var(f"{piece} ends in {place}", most)
                    self._require(pieces[piece].equals(count))

    def _next_turn(self) -> None:
        self.turn.next_turn()
        self._offers.forget()
        for piece, members in list(self._members.items()):
            self._members.setdefault(piece.without(self.rules.lapsing), set()).update(members)

    def _named(self, count: Term, most: int) -> Term:
        """A variable that equals the count. The rules keep it within `most` unless some limit is lifted."""
        if isinstance(count := self.settle(count), Const):
            return count
        if count not in self._names:
            lifted = self.options.waived or self.options.slack or self.rules.overrides_anything
            name = self._names[count] = Var("count", max(min(count.high, LARGEST if lifted else most), 0))
            self._require(name.equals(count))
        return self._names[count]

    def _limit(self, opening: Turn) -> None:
        for limit, binding, applies in self.turn.at_stake(self._limits):
            load, bound = self.turn.sides(limit, binding)
            if self.options.slack:
                bound += self.slack.setdefault((limit, binding.get(PLACE)), Var(f"slack in {limit.rule}"))
            within = self.settle(applies.implies(load <= bound), trust=True)
            if atoms(bound):
                # The position is taken to be legal, so an unknown bound is at least what it already bears.
                within |= self.settle(load <= opening.sides(limit, binding)[0])
            self._require(within)

    def _regroup(self, at: int) -> None:
        """Merge the stock into the groups of this pass, each under one of its pieces."""
        leaders: dict[int, Piece] = {}
        members: dict[Piece, set[str]] = {}
        stock, self.turn.stock = self.turn.stock, {}
        for place, pieces in stock.items():
            for piece, count in pieces.items():
                leader = leaders.setdefault(self.groups.of(piece, at), piece)
                members.setdefault(leader, set()).update(self._members[piece])
                self.turn.put(leader, place, count)
        self._members = members

    def _most(self, piece: Piece, origin: str | None = None) -> int:
        """How many the group can have, in all or in one place."""
        size = len(self._members[piece])
        return size if origin is None else min(size, int(self.turn.stock[origin][piece].high))

    def _carry_out(self, moves: list[Move]) -> None:
        """Apply the moves' effects, all at once."""
        leaving: dict[tuple[Piece, str], list[Term]] = {}
        for move in moves:
            for origin, count in move.departures.items():
                if move.piece:
                    leaving.setdefault((move.piece, origin), []).append(count)
        for (piece, origin), counts in leaving.items():
            # A count of those who stay keeps every stock a sum of non-negative counts, which relaxes well.
            staying = Var(f"{piece} stays in {origin}", self._most(piece, origin))
            self._require((staying + total(counts)).equals(self.turn.take(piece, origin)))
            self.turn.put(piece, origin, staying)
        for move in moves:
            for weight in self.groups.weights(move.kind, move.piece):
                for binding, count in _bearing(move, weight):
                    self.turn.add(weight, binding, count)
            if move.piece:
                self._land(move, move.piece)

    def _land(self, move: Move, piece: Piece) -> None:
        after = move.kind.becomes(piece)
        self._members.setdefault(after, set()).update(self._members[piece])
        if move.kind.moves:
            for arrival in move.arrivals:
                self.turn.put(after, arrival.path[-1], arrival.count)
        else:
            for origin, count in move.departures.items():
                self.turn.put(after, move.kind.destination(origin, ()), count)
            for arrival in move.arrivals if move.kind.aimed else ():
                self.turn.aim(move.kind, piece, arrival.path[-1], arrival.count)


def _bearing(move: Move, weight: Weight) -> list[tuple[Binding, Term]]:
    """The counts on which a weight falls. In a hub, a weight that falls at the target is the same from every origin."""
    if weight.role is ORIGIN and len(move.departures) > 1:
        return [(binding_for(move.piece, origin, ()), count) for origin, count in move.departures.items()]
    origin = next(iter(move.departures), None)
    return [(binding_for(move.piece, origin, one.path[-1:]), one.count) for one in move.arrivals]
