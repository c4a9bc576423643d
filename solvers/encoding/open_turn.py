"""A whole turn with its orders open: a flow of counted groups through the passes, under the rules in force."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import groupby

from ...model.engine.game import Scenario, rules_of
from ...model.engine.turn import Turn
from ...model.logic.evaluate import atoms
from ...model.logic.terms import FALSE, TRUE, ZERO, Const, Term, Var, total
from ...model.rulebook.clauses import Limit
from ...model.rulebook.orders import Kind
from ...model.rulebook.symbols import LARGEST, NOW, PLACE, Binding, Census, Piece
from ...model.rulebook.user_rules import REFUNDED, StandingLimit
from ..backends.clock import Clock
from .elsewhere import ELSEWHERE, RelaxedTurn
from .flow import Flow, flow, no_phantoms
from .ledger import Ledger
from .move_generator import MoveGenerator
from .moves import Move, State
from .options import Options
from .passes import could_replace, passes_of
from .reductions.dormant import dormant
from .reductions.groups import Groups
from .reductions.relevance import Relevance, Want, relevance
from .reductions.whole_paths import shortening

_WORK_TO_BEGIN = 0.15


class OpenTurn:
    """A turn with a variable for how many take each order that can serve the `wants`.

    The constraints in `ledger` hold just where the counts in `moves` make a legal turn.
    The scenario's own orders become choices too, each counted by its entry in `kept`.
    """

    def __init__(self, scenario: Scenario, options: Options, wants: Sequence[Want], clock: Clock) -> None:
        clock.charge(_WORK_TO_BEGIN)
        board, self._scenario, self.options = scenario.board, scenario, options
        self.ledger = Ledger(options, clock)
        self.settle = self.ledger.settle
        rules = rules_of(scenario, options.waived)
        if short := shortening(Turn(rules, board), scenario.orders, options.paths == "exact"):
            rules = rules_of(replace(scenario, house_rules=(*scenario.house_rules, *short)), options.waived)
        self.rules = rules
        self.turn = (RelaxedTurn if options.elsewhere else Turn)(rules, board, self._named)
        self._opening = Turn(rules, board)
        self.relevance, self.groups = _reductions(self._opening, scenario, options, wants)
        self.passes = self.groups.passes
        self.moves: list[Move] = []
        self.flows: list[Flow] = []
        """One for each pass in which a unit can take an order."""
        self.slack: dict[tuple[Limit, Hashable], Var] = {}
        self._names: dict[Term, Var] = {}
        self._members = {piece: {piece.name} for piece in board.pieces}
        """The units that each group may hold."""
        self._entered: set[Piece] = set()
        """The groups that orders of this pass can add to."""
        self._generator = MoveGenerator(
            scenario, self.ledger, self.turn, self.groups, self.relevance, self._members.__getitem__, self._most
        )
        self.kept, self.walker = self._generator.kept, self._generator.walker
        self._unfold()
        self.arrivals = [one for move in self.moves for one in move.arrivals]
        self.inexact_paths = self._generator.inexact_paths
        # A long path can earn a refund where no short one does.
        self.may_refund = bool(short) and REFUNDED(NOW) in atoms(rules.spent)
        self.lacks_long_paths = self.may_refund or any(one.kinds[0] in self.relevance.desirable for one in short)

    @property
    def met_unknowns(self) -> bool:
        return self.ledger.met_unknowns or self.turn.board.open_world

    @property
    def lacks_places(self) -> bool:
        """An order that could help was not offered at some place, for it is off the board or out of focus."""
        aimed = [kind for one in self.passes for kind in one.offered if kind.aimed]
        if self.options.elsewhere:
            # Nothing stands in for the omitted places along a path, unless its rules are said step by step.
            return any(kind.walks and not self.rules.path_rules(kind) for kind in aimed)
        return self._generator.unfocused or bool(aimed and self._scenario.omitted_places)

    def stock_of(self, unit: str) -> dict[str, Term]:
        """Where a unit that is a group of its own may end the turn, and the count that says whether it does."""
        found: dict[str, Term] = {}
        for place, pieces in self.turn.stock.items():
            for count in (count for piece, count in pieces.items() if piece.name == unit):
                found[place] = count + found.get(place, 0)
        return found

    def _unfold(self) -> None:
        for phase, passes in groupby(enumerate(self.passes), lambda one: (one[1].turn, one[1].step.phase)):
            if phase[0] == self.options.horizon:
                return
            moves_before = len(self.moves)
            for at, one in passes:
                if at and self.passes[at - 1].turn < one.turn:
                    self._next_turn()
                if one.kinds:
                    self._regroup(at)
                    self._foresee(at)
                self.turn.begin(one.step)
                moves = self._generator.of(at, one) if one.kinds else []
                self._carry_out(moves)
                self.moves += moves
            if phase[0] or one.step not in self.turn.board.past:
                strained = self.relevance.strained[phase] if len(self.moves) > moves_before else ()
                if limits := self.rules.limits_after(phase[1], strained):
                    self._limit(limits)
        self._regroup(len(self.passes))
        if self.options.observed:
            self._bound_the_stock()

    def _bound_the_stock(self) -> None:
        """A sum of arrivals can seem larger than its whole group. Whoever reads the stock is told the true bound."""
        for place, pieces in self.turn.stock.items():
            for piece, count in pieces.items():
                if (most := len(self._members[piece])) < count.high:
                    pieces[piece] = Var(f"{piece} ends in {place}", most)
                    self.ledger.require(pieces[piece].equals(count))

    def _next_turn(self) -> None:
        for piece, members in list(self._members.items()):
            for successor in self.turn.successors(piece):
                self._members.setdefault(successor, set()).update(members)
        self.turn.next_turn()
        self._generator.forget()

    def _named(self, count: Term, most: int) -> Term:
        """A variable that equals the count. The rules keep it within `most` unless some limit is lifted."""
        if isinstance(count, Const) or atoms(count):
            return count
        if count not in self._names:
            lifted = self.options.waived or self.options.slack or self.rules.overrides_anything
            name = self._names[count] = Var("count", max(min(count.high, LARGEST if lifted else most), 0))
            self.ledger.require(name.equals(count))
        return self._names[count]

    def _limit(self, limits: list[Limit]) -> None:
        for limit, binding, applies in self.turn.at_stake(limits):
            load, bound = self.turn.sides(limit, binding)
            place = binding.get(PLACE)
            if self.options.slack:
                bound += self.slack.setdefault((limit, place), Var(f"slack in {limit.rule}"))
            within = self.settle(applies.implies(load <= bound))
            if atoms(applies, load, bound) and self.options.trusted((limit.rule, place)):
                hoped = self.settle(applies.implies(load <= bound), trust=True)
                within |= hoped & (self._new_load(limit, place) <= 0)
            if atoms(bound) and place not in ELSEWHERE and self._held_at_first(limit, binding, bound):
                # The position is taken to be legal, so an unknown bound is at least what it already bears.
                within |= self.settle(load <= self._opening.sides(limit, binding)[0])
            self.ledger.require(within)

    def _held_at_first(self, limit: Limit, binding: Binding, bound: Term) -> bool:
        """The opening position was held to this very bound."""
        if not isinstance(limit, StandingLimit):
            return True
        return not limit.at_turn_end and (bound >= self._opening.sides(limit, binding)[1]) is TRUE

    def _new_load(self, limit: Limit, place: Hashable) -> Term:
        """How many new orders add to a limit's load. The benefit of the doubt is only for those that were given."""
        counts: list[Term] = []
        loading = {atom.symbol for atom in atoms(limit.load)}
        for move in (move for move in self.moves if move.given is None):
            for weight, at, count in self._generator.readings.weighed(move):
                if weight.tally in loading and (weight.role is None or at[weight.role] == place):
                    counts += [] if self.turn.read(weight.amount, at) is ZERO else [count]
            weights = (self.turn.weight(one, move.piece) for one in loading if isinstance(one, Census) and move.piece)
            if move.kind.moves and any(one is not ZERO for one in weights):
                counts += (one.count for one in move.arrivals if place in (None, one.path[-1]))
        return total(counts)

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
        self._members.clear()
        self._members.update(members)

    def _foresee(self, at: int) -> None:
        """Note what each group can become in this pass, since a unit may take another order from there."""
        self._entered.clear()
        for piece, members in list(self._members.items()):
            for form, kinds in self.groups.forms(piece, at).items():
                self._entered.update(kind.becomes(form) for kind in kinds)
                self._members[form] = self._members.get(form, set()) | members

    def _most(self, state: State) -> int:
        size = len(self._members[state.piece])
        return size if state.piece in self._entered else min(size, int(self.turn.stock[state.place][state.piece].high))

    def _gainful(self, moves: list[Move]) -> set[Kind]:
        """In a repair, an order that leaves its unit where it is can also gain by taking the place of a given one."""
        given = self.passes[moves[0].at].given.values() if self.options.mending else ()
        stationary = {move.kind for move in moves if not move.kind.moves}
        return self.relevance.gainful | {kind for kind in stationary for one in given if could_replace(kind, one)}

    def _carry_out(self, moves: list[Move]) -> None:
        """Apply the moves' effects, all at once."""
        if of_units := [move for move in moves if move.piece]:
            stacks = self.turn.stock.items()
            before = {State(piece, place): count for place, pieces in stacks for piece, count in pieces.items()}
            self.flows.append(found := flow(before, of_units, self._most))
            for constraint in (*found.constraints, *no_phantoms(before, of_units, self._gainful(of_units))):
                self.ledger.require(constraint)
            self.turn.stock = {}
            for state, count in found.after.items():
                self.turn.put(state.piece, state.place, count)
        for move in moves:
            for one in self._generator.readings.weighed(move):
                self.turn.add(*one)
            for arrival in move.arrivals if move.piece and move.kind.aimed and not move.kind.moves else ():
                assert move.piece
                self.turn.aim(move.kind, move.piece, arrival.path[-1], arrival.count)


def _reductions(opening: Turn, scenario: Scenario, options: Options, wants: Sequence[Want]) -> tuple[Relevance, Groups]:
    """The orders to offer, and the groups that take them. A question's narrowed and relaxed models share these."""
    board, last = scenario.board, opening.memo("the last model's reductions")
    asked = options.observed, options.plain, options.mending, options.only, options.watched
    key = opening.rules, (*board.places, *board.pieces), scenario.orders, scenario.enemy, scenario.turns, *asked, *wants
    if key not in last:
        found = relevance(opening, scenario, wants, options)
        passes = passes_of(scenario, found.helpful, opening.rules.lapsing, options.mending)
        named = [options.only, options.watched, *(order.unit for order in scenario.orders)]
        apart = {piece.name for piece in board.pieces if options.plain or piece.name in named}
        observed = (*options.observed, scenario.enemy.units)
        limits = (limit for some in found.strained.values() for limit in some)
        read = [*(want.subject for want in wants), *(side for limit in limits for side in (limit.load, limit.bound))]
        # An order in the file can be the enemy's, or can bring his units along as passengers.
        barred = FALSE if scenario.orders or options.only else scenario.enemy.units
        idle = () if options.plain else dormant(opening, passes, found, barred)
        last.clear()
        last[key] = found, Groups(opening, passes, apart, idle, observed, read)
    reductions: tuple[Relevance, Groups] = last[key]
    return reductions
