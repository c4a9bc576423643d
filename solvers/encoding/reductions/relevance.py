"""Which kinds of order can help a question, worked backwards from what it wants through what the rules read.

An order helps if it pushes a count or a mark the way that something later wants it: a goal, the purse, a clause on an
order that helps, or a limit that such an order strains. Strike every other new order out of a legal plan, and it is
still legal and scores no less. So a model that offers only these loses nothing.
"""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import field, replace
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ....model.dataclass import dataclass
from ....model.engine.game import Scenario
from ....model.engine.relief import Relief
from ....model.engine.turn import Turn
from ....model.logic.caching import cached_method
from ....model.logic.evaluate import atoms, evaluate, polarities
from ....model.logic.terms import FALSE, ZERO, Atom, Const, Symbol, Term
from ....model.rulebook.clauses import Limit
from ....model.rulebook.orders import Kind
from ....model.rulebook.symbols import NOW, OPENING, Census, ExpiringMark, Gauge, Mark, Step, Survey, Tally
from ..options import Options
from ..passes import could_replace
from .routes import conditions_of, read_of_units, weights_of

Push: TypeAlias = tuple[Hashable, bool]
"""A tally or a mark, and whether it goes up."""
Reading: TypeAlias = tuple[Push, Step]
"""A push that would favour a term, if it came before this moment."""

_WHEREABOUTS: frozenset[Push] = frozenset([("where the pieces are", True), ("where the pieces are", False)])


class Want(NamedTuple):
    """More of this number is wanted as that turn ends, or that this formula holds."""

    subject: Term
    turn: int


@dataclass
class Relevance:
    """The kinds of order that a model needs, and the limits that it must keep."""

    helpful: set[tuple[int, Kind]] = field(default_factory=set)
    """By turn."""
    strained: dict[tuple[int, str], list[Limit]] = field(default_factory=dict)
    """By turn and phase, the limits that its orders could break."""
    gainful: set[Kind] = field(default_factory=set)
    """These add to a tally of which more is wanted, so it may pay to give one again and again."""
    worth_giving: set[Kind] = field(default_factory=set)
    """These, or the ones that change a mark for the better, may pay even if the unit ends where it began."""
    calendar: dict[Symbol, Term] = field(default_factory=dict)
    """The tallies that only count the turns, with what each turn adds."""
    desirable: set[Kind] = field(default_factory=set)
    """These would be in the model, were they legal."""
    can_save: bool = False
    """Some order may lower what has been spent."""

    def in_turn(self, subject: Term, number: int) -> Term:
        """What remains of a term once the turn is known."""

        def lookup(leaf: Atom) -> Term:
            return self.calendar[leaf.symbol] * number if leaf.symbol in self.calendar else leaf

        return evaluate(subject, lookup) if self.calendar.keys() & _tallies_in(subject) else subject


def relevance(turn: Turn, scenario: Scenario, wants: Sequence[Want], options: Options) -> Relevance:
    """Of the kinds that our side can give, those that help; or all of them, if the options say that any may."""
    allowed = set(scenario.game.kinds).difference(scenario.enemy.kinds)
    desirable: set[Kind] = set()
    while True:
        found = _Sweep(turn, scenario, allowed, options).run(wants)
        desirable |= found.desirable
        # With the others gone, the tallies that only they add to stay at nothing, and more may then be of no help.
        helpful = {kind for _, kind in found.helpful}
        if len(helpful) == len(allowed):
            return replace(found, desirable=desirable)
        allowed = helpful


class _Sweep:
    """One pass backwards through the turns, which gathers what is wanted and the `allowed` kinds that bring it."""

    def __init__(self, turn: Turn, scenario: Scenario, allowed: Collection[Kind], options: Options) -> None:
        self._turn, self._rules, self._scenario = turn, turn.rules, scenario
        self._allowed, self._options = allowed, options
        self._everything = bool(options.observed or options.plain)
        self._steps = turn.rules.game.steps
        self._kinds = [kind for kind in turn.rules.game.kinds if kind in allowed or self._is_ever_given(kind)]
        game, added = turn.rules.game, {one.tally for kind in self._kinds for one in turn.rules.weights(kind)}
        self._tallies = added | {one.tally for one in (*game.opening, *turn.rules.carried)}
        """Any other stays at nothing."""
        steady = (one for one in turn.rules.carried if one.tally.lasting and not one.role and one.tally not in added)
        self._found = Relevance(calendar={one.tally: one.amount for one in steady if isinstance(one.amount, Const)})
        self._asked: set[Hashable] = set()
        self._wanted: set[Reading] = set()

    def run(self, wants: Sequence[Want]) -> Relevance:
        self._asked = {what for want in wants for (what, _), _ in self._read(want.subject)}
        self._wanted = {(push, NOW) for push in _WHEREABOUTS if self._options.watched}
        for number in reversed(range(self._scenario.turns)):
            for want in wants:
                self._wanted |= self._read(want.subject) if want.turn == number else set()
            for phase, steps in reversed(self._rules.game.phases.items()):
                self._phase(number, phase, [one for one in steps if number or one not in self._scenario.board.past])
            self._wanted = self._from_the_turn_before()
        saving = {push for push, _ in self._read(self._rules.spent, up=False)}
        self._found.can_save = any(saving & self._pushes(kind) for kind in self._kinds)
        return self._found

    def _anyway(self, number: int, kind: Kind) -> bool:
        """It is in the model whether it helps or not, as one of the file's orders or in place of one."""
        given = (order for order in self._scenario.orders if order.turn == number)
        return any(could_replace(kind, order) if self._options.mending else kind is order.kind for order in given)

    def _is_ever_given(self, kind: Kind) -> bool:
        return any(self._anyway(number, kind) for number in range(self._scenario.turns))

    def _phase(self, number: int, phase: str, steps: list[Step]) -> None:
        """Take in its kinds, and the limits that they strain, until that brings in no more."""
        kinds = [kind for kind in self._rules.game.kinds if kind.step in steps]
        taken: set[Kind] = set()
        strained = self._rules.limits_after(phase) if steps else []
        for limit in strained:  # A new turn can break a standing limit, and then any order that eases it helps.
            self._wanted |= self._by(steps[-1], self._eases(limit))
        while True:
            size = len(self._wanted), len(taken)
            taken.update(kind for kind in kinds if self._take(number, kind))
            against = {(what, not up) for kind in taken for what, up in self._pushes(kind)}
            for limit in self._rules.limits if taken else ():
                if limit not in strained and any(push in against for push, _ in self._eases(limit)):
                    strained.append(limit)
                    self._wanted |= self._by(steps[-1], self._eases(limit))
            if size == (len(self._wanted), len(taken)):
                break
        self._found.strained[number, phase] = [limit for limit in self._rules.limits if limit in strained]

    def _take(self, number: int, kind: Kind) -> bool:
        """Whether the kind is in the model. If so, what it needs is wanted too."""
        at = self._steps.index(kind.step)
        later = {NOW, *self._steps[at + 1 :]}
        wanted = {push for push, moment in self._wanted if moment in later}
        helps = wanted & self._pushes(kind)
        desirable = (helps or self._everything) and kind in self._allowed
        if desirable or self._anyway(number, kind):
            self._found.desirable.add(kind)
        if desirable and self._may_be_legal(number, kind):
            self._found.helpful.add((number, kind))
        elif not self._anyway(number, kind):
            return False
        if helps - _WHEREABOUTS:
            self._found.worth_giving.add(kind)
        if any(isinstance(what, Tally) for what, _ in helps):
            self._found.gainful.add(kind)
        needs = set(self._needs(kind))
        for weight in weights_of(self._turn, kind):
            for up in (True, False):
                needs |= self._read(weight.amount, up) if (weight.tally, up) in wanted else set()
        # Within a step only the unit's own earlier orders bear on an order, through its marks and its place.
        self._wanted |= self._by(kind.step, needs)
        return True

    def _by(self, last: Step, readings: Iterable[Reading]) -> set[Reading]:
        """A moment that has not come is read as now, which is when the step ends."""
        over = self._steps[: self._steps.index(last) + 1]
        end = (*self._steps, NOW)[len(over)]
        return {(push, moment if moment in over else end) for push, moment in readings}

    def _from_the_turn_before(self) -> set[Reading]:
        wanted = {push for push, _ in self._wanted}
        lapsed = (what for what, _ in wanted if isinstance(what, Mark) and what.name in self._rules.lapsing)
        passing = {*lapsed, *(what for what, _ in wanted if isinstance(what, Tally) and not what.lasting)}
        found: set[Reading] = {((what, up), NOW) for what, up in wanted if what not in passing}
        for what, up in wanted:
            found |= self._read(what.when(), not up) if isinstance(what, ExpiringMark) else set()
        for one in self._rules.carried:
            for up in (True, False):
                found |= self._read(one.amount, up) if (one.tally, up) in wanted else set()
        return found

    @cached_method
    def _pushes(self, kind: Kind) -> set[Push]:
        def only_offsets(tally: Tally) -> bool:
            """An order is relieved of no more than it adds to a tally itself, so no limit is the better for it."""
            return isinstance(tally, Relief) and isinstance(tally.of, Tally) and tally not in self._asked

        net = (one for one in weights_of(self._turn, kind) if not only_offsets(one.tally))
        amounts = [(one.tally, self._here(one.amount)) for one in net]
        return {
            *((tally, True) for tally, amount in amounts if amount.high > 0),
            *((tally, False) for tally, amount in amounts if amount.low < 0),
            *((mark, True) for mark in kind.gains),
            *((mark, False) for mark in kind.loses),
            *(_WHEREABOUTS if kind.moves or kind.sends_to else ()),
        }

    @cached_method
    def _may_be_legal(self, number: int, kind: Kind) -> bool:
        known = map(self._here, conditions_of(self._turn, kind))
        return any(self._found.in_turn(one, number) is not FALSE for one in known)

    @cached_method
    def _needs(self, kind: Kind) -> set[Reading]:
        """What could make such an order legal."""
        if stepwise := self._rules.path_rules(kind):
            path_rules, ends = stepwise
            more = [ends, *(part for one, lifted in path_rules for part in (one.allowance, one.any_one_step, lifted))]
            less = [part for one, _ in path_rules for part in (one.barred, one.stops, one.cost)]
        else:
            more, less = read_of_units(self._turn, kind), []
        return {
            *(one for part in more for one in self._read(part)),
            *(one for part in less for one in self._read(part, up=False)),
            *((push, NOW) for push in _WHEREABOUTS if kind.names_unit),
        }

    @cached_method
    def _eases(self, limit: Limit) -> frozenset[Reading]:
        least = max(limit.bound.low, self._here(limit.bound).low)
        if self._here(limit.where) is FALSE or self._here(limit.load).high <= least:
            return frozenset()
        return self._read(limit.load, up=False) | self._read(limit.bound)

    @cached_method
    def _here(self, subject: Term) -> Term:
        known = self._turn.here(self._rules.expand(subject))
        return _without(known, _tallies_in(known) - self._tallies)

    @cached_method
    def _read(self, subject: Term, up: bool = True) -> frozenset[Reading]:
        found: set[Reading] = set()
        for atom, rising in polarities(self._here(subject), up):
            symbol, moment = atom.symbol, atom.things[-1] if atom.things else None
            if isinstance(symbol, Mark):
                found.add(((symbol, rising), NOW))
            elif isinstance(moment, Step) and moment is not OPENING:
                if isinstance(symbol, Tally):
                    found.add(((symbol, rising), moment))
                if isinstance(symbol, Census):
                    found.update((push, moment) for push in _WHEREABOUTS)
                if isinstance(symbol, Census | Survey | Gauge):
                    found |= self._read(self._rules.expand(symbol.weight, moment), rising)
        return frozenset(found)


@lru_cache(maxsize=5000)
def _tallies_in(subject: Term) -> frozenset[Symbol]:
    return frozenset(atom.symbol for atom in atoms(subject) if isinstance(atom.symbol, Tally))


@lru_cache(maxsize=5000)
def _without(subject: Term, tallies: frozenset[Symbol]) -> Term:
    return evaluate(subject, lambda leaf: ZERO if leaf.symbol in tallies else leaf) if tallies else subject
