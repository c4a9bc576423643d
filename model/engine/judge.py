"""Carry out given orders and note every breach of the rules, with the condition on which it is one.

With all facts known each condition is plainly true; otherwise it is a formula over the unknowns.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import field, replace
from functools import lru_cache, partial

from ..dataclass import dataclass
from ..logic.evaluate import atoms, evaluate, possibly, substitute
from ..logic.terms import FALSE, ONE, TRUE, ZERO, Atom, Symbol, Term, any_of, term
from ..rulebook.clauses import Clause, Fault, Limit, Strength, bare
from ..rulebook.messages import say
from ..rulebook.orders import Kind, Order, Passage, Weight, binding_for
from ..rulebook.symbols import ORIGIN, PLACE, Binding, Census, Count, Gauge, Piece, Survey, Tally, roles_in
from ..rulebook.user_rules import StandingLimit
from .board import Board
from .changed_figures import as_set, figures_of
from .in_force import Refusal, Rules, along
from .sweep import where_it_may_hold
from .turn import Turn

_LONG_PATH = 8


@dataclass(frozen=True)
class Breach:
    """A rule that is broken `when` a condition holds, with the indices of the orders to blame."""

    rule: str
    when: Term
    orders: tuple[int, ...]
    message: Callable[[], str]
    subject: Hashable
    """What is at fault: an order's index, or a limit or fault and its place."""
    clause: Clause | None = None


@dataclass(frozen=True)
class Use:
    """How much of a limit is taken up at the end of a phase in which orders drew on it."""

    limit: Limit
    place: str | None
    turn: int
    phase: str
    load: Term
    bound: Term


@dataclass
class CheckTrace:
    """What one run through the orders found, and the turn as they leave it."""

    turn: Turn
    breaches: list[Breach] = field(default_factory=list)
    bindings: dict[int, Binding] = field(default_factory=dict)
    origins: dict[int, str] = field(default_factory=dict)
    spent: dict[int, Term] = field(default_factory=dict)
    """The running total after each order, in the sequence in which they were carried out."""
    uses: list[Use] = field(default_factory=list)
    needless: set[int] = field(default_factory=set)
    """The orders that only say what would go without saying."""
    out_of_sequence: list[int] = field(default_factory=list)
    """The orders that are legal as their step begins, but would not be after those written before them."""


def judge(rules: Rules, board: Board, orders: Sequence[Order], turns: int = 1, position: bool = True) -> CheckTrace:
    """Judge the orders, keeping only the breaches that are not the mere result of an earlier refusal.

    If an order is refused, the player may mend it or drop it. So the orders are run twice, with refused ones carried
    out and without, and a breach stands only if the same order or limit is at fault both times. The `position`
    is judged first, unless it is known to be legal.
    """
    first = _Judge(rules, board, obey_refused=True)
    of_the_position = first.check_position() if position else []
    meant = first.run(orders, turns, of_the_position)
    if not any(isinstance(breach.subject, int) and breach.when is TRUE for breach in meant.breaches):
        return meant
    strict = _Judge(rules, board, obey_refused=False).run(orders, turns, of_the_position)
    as_refused = _by_subject(strict)
    both = ((own, as_refused.get(subject, [])) for subject, own in _by_subject(meant).items())
    strict.breaches = [breach for pair in both for breach in _to_report(*pair)]
    return strict


def surely_breaks(rules: Rules, board: Board, orders: Sequence[Order], turns: int) -> bool:
    """Whether `judge` would find a sure breach. Its two runs agree as far as the first, so this stops there."""
    hasty = _Judge(rules, board, obey_refused=True, hasty=True)
    return _any_sure(hasty.run(orders, turns, hasty.check_position()).breaches)


def _any_sure(breaches: list[Breach]) -> bool:
    return any(breach.when is TRUE for breach in breaches)


def _by_subject(trace: CheckTrace) -> dict[Hashable, list[Breach]]:
    found: dict[Hashable, list[Breach]] = {}
    for breach in trace.breaches:
        found.setdefault(breach.subject, []).append(breach)
    return found


def _to_report(meant: list[Breach], strict: list[Breach]) -> list[Breach]:
    """What to report of one subject, given its breaches in each run."""
    sure = [[breach for breach in side if breach.when is TRUE] for side in (meant, strict)]
    if not all(sure):
        return [breach for breach in strict if breach.when is not TRUE] if meant else []
    if meant[0].clause is None:
        return strict
    if shared := [breach for breach in meant if any(breach.clause is other.clause for other in sure[1])]:
        return shared
    senseless = any(breach.clause and breach.clause.strength is Strength.PREMISE for breach in sure[0])
    return strict if senseless else meant


class _Judge:
    """Makes one run through the orders, either carrying out those that are refused or leaving them undone."""

    def __init__(self, rules: Rules, board: Board, obey_refused: bool, hasty: bool = False) -> None:
        self.rules = rules
        self.turn = Turn(rules, board)
        self.obey_refused = obey_refused
        self.hasty = hasty
        """It begins no phase after a sure breach."""
        self.trace = CheckTrace(self.turn)
        self.whereabouts = {piece.name: (piece, place) for piece, place in board.pieces.items()}
        self.shares: dict[Hashable, dict[int, dict[Symbol, Term]]] = {}
        """For each place (or None), what each order has added to each census and tally there."""
        self.arrivals: dict[str, int] = {}
        self.turn_number = 0
        """Counted from 0, at the position's own turn."""
        self._kinds: dict[int, Kind] = {}
        self._paid = _paid_for(rules)
        self._spent: Term | None = None

    def check_position(self) -> list[Breach]:
        for fault, binding, holds in faults(self.turn):
            figures = {name: self.turn.value(one, binding) for name, one in fault.figures.items()}
            message = partial(_cited, fault, binding, figures)
            self.trace.breaches.append(Breach(fault.rule, holds, (), message, (fault, *binding.values())))
        limits = [one for one in self.rules.limits_after("", set(self.rules.limits)) if one not in self.turn.sound]
        self._test_limits(limits, "", set())
        broken = {one.subject[0] for one in self.trace.breaches if isinstance(one.subject, tuple)}
        self.turn.sound.update(one for one in limits if one not in broken)
        return self.trace.breaches

    def run(self, orders: Sequence[Order], turns: int, of_the_position: list[Breach]) -> CheckTrace:
        self.trace.breaches = list(of_the_position)
        for number in range(max([turns, *(order.turn + 1 for order in orders)])):
            if number:
                self.turn_number, self._spent = number, None
                self.turn.next_turn()
                self._forget_passing_shares()
                self.whereabouts = {one.name: (one, at) for at, stack in self.turn.stock.items() for one in stack}
            self._carry_out_turn({index: order for index, order in enumerate(orders) if order.turn == number})
        return self.trace

    def _forget_passing_shares(self) -> None:
        for share in (share for shares in self.shares.values() for share in shares.values()):
            for symbol in [one for one in share if isinstance(one, Tally) and not one.lasting]:
                del share[symbol]

    def _carry_out_turn(self, orders: dict[int, Order]) -> None:
        last = next(reversed(list(self.rules.game.phases)), None)
        for phase, steps in self.rules.game.phases.items():
            if self.hasty and _any_sure(self.trace.breaches):
                return
            given: set[int] = set()
            for step in steps:
                self.turn.begin(step)
                own = {index: order for index, order in orders.items() if order.kind.step is step}
                for index, order in own.items():
                    self._carry_out(index, order)
                given.update(own)
                for kind in self.rules.game.kinds if own else ():
                    if kind.passage and kind.step is step:
                        self._bring_along(kind, kind.passage, own)
            # A position that is past every phase is still held to the limits, as the last phase left it.
            if given or self.turn_number or steps[-1] not in self.turn.board.past or phase == last:
                self._test_limits(self.rules.limits_after(phase, set(self.rules.limits) if given else ()), phase, given)

    def _bring_along(self, kind: Kind, passage: Passage, orders: dict[int, Order]) -> None:
        """Move the units that the step's carriers would leave behind. The carrier's order answers for those moves."""
        trace, first = self.trace, dict[str, int]()
        for index, order in orders.items():
            moved = order.unit and order.kind.moves and self.whereabouts[order.unit][1] != trace.origins[index]
            if moved and self.turn.value(passage.carrier, trace.bindings[index]) is TRUE:
                first.setdefault(trace.origins[index], index)
        busy = {order.unit for order in orders.values()}
        for origin, index in first.items():
            path, binding, own = orders[index].path[-1:], trace.bindings[index], self._kinds[index]
            for piece in list(self.turn.stock[origin]):
                left = self.turn.value(passage.left_behind, binding_for(piece, origin, ())) is TRUE
                if left and piece.name not in busy:
                    sound = len(trace.breaches) if any(one.subject == index for one in trace.breaches) else None
                    self._carry_out(index, Order(kind, piece.name, path, turn=self.turn_number))
                    trace.breaches[:] = trace.breaches[:sound]  # One fault in the move is enough to report.
            trace.bindings[index], self._kinds[index] = binding, own
            alike = (at for at, one in orders.items() if (one.kind, one.path) == (kind, path))
            said = (at for at in alike if trace.origins[at] == origin)
            trace.needless.update(at for at in said if self.turn.value(passage.left_behind, trace.bindings[at]) is TRUE)

    def _carry_out(self, index: int, order: Order) -> None:
        kind = self._kinds[index] = order.kind
        piece, origin = self.whereabouts[order.unit] if order.unit else (None, order.origin)
        binding = self.trace.bindings[index] = binding_for(piece, origin, order.path)
        breaches = list(self._refusals(index, order, binding))
        if self.rules.one_by_one(kind):
            breaches = self._in_sequence(index, order, breaches)
        self.trace.breaches += breaches
        obeyed = self.obey_refused or not any(breach.when is TRUE for breach in breaches)
        if obeyed:
            for weight in self.rules.weights(kind):
                if (each := self.turn.of_an_order(along(weight, len(order.path)).amount, binding)) is not ZERO:
                    amount = self.turn.add(Weight(weight.tally, weight.role, each), binding, term(order.count))
                    self._share(index, weight.tally, binding[weight.role] if weight.role else None, amount)
            if piece and order.path and not kind.moves:
                self.turn.aim(kind, piece, order.path[-1], ONE)
        if origin:
            self.trace.origins[index] = origin
        if piece and origin:
            # Even a refused order is that unit's order for the phase, so it gains the marks.
            after = kind.becomes(piece) if obeyed else Piece(piece.name, piece.marks | kind.becomes(piece).marks)
            self._move(index, after, kind.destination(origin, order.path) if obeyed else origin)
        if self._spent is None or order.kind in self._paid:
            self._spent = self.turn.read(self.rules.spent)
        self.trace.spent[index] = self._spent

    def _in_sequence(self, index: int, order: Order, breaches: list[Breach]) -> list[Breach]:
        """Where the book moves units one by one, say so if the moves before this one would change its verdict."""
        advice = self.rules.one_by_one(order.kind)
        first = all(other.step is not order.kind.step for at, other in self._kinds.items() if at != index)
        if first or any(one.clause is None for one in breaches):
            return breaches
        legal = self.turn.begun_again().read(self.rules.legal(order.kind, len(order.path)), self.trace.bindings[index])
        if legal is FALSE and not breaches:
            self.trace.out_of_sequence.append(index)
        if legal is not TRUE:
            return breaches
        return [replace(one, message=partial(_with_advice, one.message, advice)) for one in breaches]

    def _move(self, index: int, after: Piece, destination: str) -> None:
        piece, origin = self.whereabouts[after.name]
        self.turn.take(piece, origin)
        self.turn.put(after, destination, ONE)
        self.whereabouts[after.name] = (after, destination)
        if destination != origin:
            earlier = self.shares.get(origin, {}).get(self.arrivals.get(after.name, -1), {})
            self.arrivals[after.name] = index
            for census in self.rules.censuses:
                earlier.pop(census, None)
                self._share(index, census, destination, self.turn.weight(census, after))

    def _share(self, index: int, symbol: Symbol, place: Hashable, amount: Term) -> None:
        if amount is not ZERO:
            share = self.shares.setdefault(place, {}).setdefault(index, {})
            share[symbol] = share.get(symbol, ZERO) + amount

    def _refusals(self, index: int, order: Order, binding: Binding) -> Iterator[Breach]:
        if order.turn == 0 and order.kind.step in self.turn.board.past:
            rule = self.rules.game.sequence
            yield Breach(rule, TRUE, (index,), partial(_too_late, order, rule), index)
            return
        length = len(order.path)
        # A long path is seldom given twice, and its terms are too large to be read in stages.
        read = self.turn.read if length > _LONG_PATH else self.turn.of_an_order
        if read(self.rules.legal(order.kind, length), binding) is TRUE:
            return
        found = [(one, read(one.when, binding)) for one in self.rules.refusals(order.kind, length)]
        found = _without_echoes([(one, when) for one, when in found if when is not FALSE], order)
        for refusal, when in found:
            clause = refusal.clause
            if clause.strength is Strength.PERMISSION:
                when &= ~any_of(other for one, other in found if one is not refusal)
            if when is not FALSE:
                figures = {name: self.turn.value(one, binding) for name, one in clause.figures(length).items()}
                changed = as_set(self.turn, clause, [(clause.holds(length), binding)], order.kind)
                message = partial(_cited, clause, binding, figures, changed)
                yield Breach(clause.rule, when, (index,), message, index, clause)

    def _test_limits(self, limits: list[Limit], phase: str, given: set[int]) -> None:
        if not limits:
            return
        stirred: set[Hashable] = {origin for index, origin in self.trace.origins.items() if index in given}
        stirred.update(place for place, shares in self.shares.items() if not given.isdisjoint(shares))

        def needs_a_load(limit: Limit) -> bool:
            return limit.bound.low >= 0 or bool(given and not isinstance(limit, StandingLimit))

        def loaded(limit: Limit, bindings: Sequence[Binding]) -> Sequence[Binding]:
            return where_it_may_hold(self.turn, limit.load, bindings) if needs_a_load(limit) else bindings

        for limit, binding, applies in self.turn.at_stake(limits, stirred if given else None, not given, loaded):
            place, standing = binding.get(PLACE), isinstance(limit, StandingLimit)
            if needs_a_load(limit) and self.turn.read(self.turn.here(limit.load), binding) is ZERO:
                continue
            load, bound = self.turn.sides(limit, binding)
            if not limit.unit and (load > bound) is FALSE:
                continue
            blamed = tuple(sorted(self._blamed(limit, binding))) or (self._near(place, given) if standing else ())
            if given.intersection(blamed):
                where = None if place is None else str(place)
                self.trace.uses.append(Use(limit, where, self.turn_number, phase, load, bound))
            if (over := applies & (load > bound)) is not FALSE:
                written = self.rules.as_written[limit]
                loading = [(self._kinds[index], self.trace.bindings[index]) for index in blamed]
                changed = as_set(self.turn, written, figures_of(self.turn, written, binding, loading))
                message = partial(_excess, limit, binding, load, bound, self._hinted(limit, binding), phase, changed)
                self.trace.breaches.append(Breach(limit.rule, over, blamed, message, (limit, place)))

    def _blamed(self, limit: Limit, binding: Binding) -> Iterator[int]:
        """The orders that would each, alone, add to this load."""

        def load_of(share: dict[Symbol, Term]) -> Term:
            def lookup(leaf: Atom) -> Term:
                return share.get(leaf.symbol, ZERO) if isinstance(leaf.symbol, Census | Tally) else leaf

            return self.turn.read(evaluate(limit.load, lookup), binding)

        symbols, place = {atom.symbol for atom in atoms(limit.load)}, binding.get(PLACE)
        lasts = not any(isinstance(symbol, Survey | Gauge) for symbol in symbols)
        adds = (
            self.turn.memo("the shares that add to a load").setdefault((limit.load, *binding.values()), {})
            if lasts
            else {}
        )
        for index, share in self.shares.get(place, {}).items():
            if own := tuple(one for one in share.items() if one[0] in symbols):
                if own not in adds:
                    adds[own] = possibly(load_of(share) > load_of({})) is TRUE
                if adds[own]:
                    yield index

    def _near(self, place: Hashable, given: set[int]) -> tuple[int, ...]:
        """Where no order adds to a load, those of the phase that touch its place are to blame, or else all of them."""
        return tuple(sorted([index for index in given if place in self.trace.bindings[index].values()] or given))

    def _hinted(self, limit: Limit, binding: Binding) -> Term:
        if limit.hint is None:
            return ZERO
        return self.turn.read(substitute(limit.bound, {limit.hint.atom: limit.hint.value}), binding)


def faults(turn: Turn) -> Iterator[tuple[Fault, Binding, Term]]:
    """Each fault that the position may show, with the condition on which it does. Ask before any order."""
    for fault in (one for one in turn.rules.faults if one.holds not in turn.sound):
        suspects = where_it_may_hold(turn, fault.holds, turn.bindings(fault.holds))
        each = ((fault, one, turn.read(turn.here(fault.holds), one)) for one in suspects)
        if found := [one for one in each if one[2] is not FALSE]:
            yield from found
        else:
            turn.sound.add(fault.holds)


@lru_cache(maxsize=16)
def _paid_for(rules: Rules) -> set[Kind]:
    """The kinds of order that can change what has been spent."""
    read = {atom.symbol for atom in atoms(rules.spent) if isinstance(atom.symbol, Count)}
    tallied = all(isinstance(symbol, Tally) for symbol in read)
    return {kind for kind in rules.game.kinds if not tallied or any(one.tally in read for one in rules.weights(kind))}


def _without_echoes(found: list[tuple[Refusal, Term]], order: Order) -> list[tuple[Refusal, Term]]:
    """Say no more of the origin of a repeated order, nor of whatever makes an order senseless."""
    causes = [one for one, when in found if when is TRUE and _forbids_a_repeat(one, order)]
    spoilt = frozenset([ORIGIN])
    if not causes:
        causes = [one for one, when in found if when is TRUE and one.clause.strength is Strength.PREMISE][:1]
        spoilt = roles_in(causes[0].when) if causes else frozenset()
    return [(one, when) for one, when in found if one in causes or spoilt.isdisjoint(roles_in(one.when))]


def _forbids_a_repeat(refusal: Refusal, order: Order) -> bool:
    return any(atom.symbol in order.kind.gains for atom in atoms(refusal.when))


def _too_late(order: Order, rule: str) -> str:
    return f"This order belongs to {order.kind.step.phase.lower()}, which is over for this turn ({rule})."


def _with_advice(message: Callable[[], str], advice: str) -> str:
    return f"{message()} {advice}"


def _cited(statement: Clause | Fault | Limit, binding: Binding, figures: dict[str, Term], changed: str = "") -> str:
    return f"{say(statement.says, binding, figures)}{changed} ({bare(statement.rule)})."


def _excess(limit: Limit, binding: Binding, load: Term, bound: Term, hinted: Term, phase: str, changed: str) -> str:
    when = term(f"after {phase.lower()}" if phase else "as the position stands")
    message = _cited(limit, binding, {"load": load, "bound": bound, "when": when}, changed)
    if limit.hint and (hinted > bound) is TRUE:
        return f"{message} {say(limit.hint.says, binding, {'bound': hinted})}"
    return message
