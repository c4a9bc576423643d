"""Turns a sum over a set into the counts that the engine keeps: censuses, surveys and tallies.

A count has a weight that speaks only of its own member. Where the body of a sum also reads something outside it, the
members are split into classes that leave the same remainder of the body, and each class gets a count of its own. So
like units stay alike to the planner, and no solver meets a set.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from ...model.engine.board import Board
from ...model.engine.game import Scenario
from ...model.logic.evaluate import atoms, evaluate, replace_part, substitute
from ...model.logic.terms import (
    FALSE,
    ONE,
    TRUE,
    ZERO,
    Atom,
    If,
    Sort,
    Symbol,
    Term,
    TermError,
    Texts,
    all_of,
    any_of,
    choices_of,
    if_,
    larger,
    same_text,
    term,
    total,
)
from ...model.rulebook.orders import Kind, Weight
from ...model.rulebook.symbols import (
    NAME,
    ORIGIN,
    OTHER,
    PLACE,
    SAME,
    TARGET,
    UNIT,
    Census,
    Count,
    Fact,
    Mark,
    Role,
    Survey,
    Tally,
    Thing,
    rebind,
    roles_in,
)
from ...model.rulebook.user_rules import FIRST_TURN, MOMENT, TURNS_ELAPSED, LinkedSurvey, PlainCensus, Stated
from ...model.rulebook.validation.degrees import Degrees
from .vocabulary import Link, Vocabulary

MAX_WORK = 400_000
"""The most parts that one expression can have once its sets are written out."""
MAX_WORK_IN_ALL = 2_000_000
_NEIGHBOURS = 6
"""About how many places are linked to one."""
_QUESTIONS_ONE_BY_ONE = 4

Which: TypeAlias = Role | str
"""A unit or a place: a role, or a name."""
Split: TypeAlias = list[tuple[Term, Term]]
"""Tests of a member, of which at most one holds, each with what it leaves of a body."""


class SetError(Exception):
    """A sum that is too large to write out."""


class OrderRoles(NamedTuple):
    """The roles of an order that a sum runs over."""

    order: Role
    unit: Role
    origin: Role
    target: Role


def same_thing(one: Which, other: Which) -> Term:
    """Two units, or two places, are the same."""
    if isinstance(one, Role) and isinstance(other, Role):
        return TRUE if one is other else SAME(one, other)
    return same_text(*(NAME(which) if isinstance(which, Role) else term(which) for which in (one, other)))


def signed(amount: Term) -> list[tuple[Term, int]]:
    """A number as the difference of two that are never negative, as the weights of counts must be."""
    if amount.low >= 0 or amount.high <= 0:
        return [] if amount is ZERO else [(amount, 1)] if amount.low >= 0 else [(amount * -1, -1)]
    return [(larger(amount, 0), 1), (larger(amount * -1, 0), -1)]


def reads_a_count(subject: Term) -> bool:
    return any(isinstance(atom.symbol, Count) for atom in atoms(subject))


def grows_with_a_count(number: Term) -> bool:
    """The number of the turn is no such count, since no order changes it."""
    try:
        return Degrees().of(evaluate(number, lambda leaf: FIRST_TURN() if leaf.symbol is TURNS_ELAPSED else leaf)) > 0
    except TermError:  # It adds up a count for each member of a set.
        return True


class Sets:
    """Sums over the sets of one scenario. `expand` puts the cases in force in place of each value."""

    def __init__(self, scenario: Scenario, vocabulary: Vocabulary, expand: Callable[[Term], Term]) -> None:
        self._scenario, self._vocabulary, self.expand = scenario, vocabulary, expand
        self._forms = scenario.game.forms
        self.verb = Symbol("kind", Texts(tuple(dict.fromkeys(form.verb for form in self._forms.values()))))
        self.weights: list[tuple[Kind, Weight]] = []
        """What orders must add to the tallies that have been made."""
        self.reads_the_map = False
        """Some sum runs over places, so none can be left off the board."""
        self.whereabouts: dict[Role, Which] = {}
        """The place of each unit role, where that is known."""
        self._counts: dict[Hashable, Symbol] = {}
        self._work = self._work_in_all = 0
        self._limited = True

    def begin(self) -> None:
        """Start on another expression."""
        self._work = 0

    @contextmanager
    def apart(self) -> Iterator[None]:
        """Meanwhile, other expressions are compiled in the middle of this one."""
        work, place = self._work, self.whereabouts.pop(UNIT, None)
        try:
            yield
        finally:
            self._work = work
            self.whereabouts |= {} if place is None else {UNIT: place}

    @contextmanager
    def unlimited(self, lifted: bool) -> Iterator[None]:
        """If `lifted`, nothing is refused for its size meanwhile. The file has been accepted, so it is too late."""
        self._limited = not lifted
        try:
            yield
        finally:
            self._limited = True

    def counted(self, subject: Term) -> Term:
        """The term itself, once its size has been counted against the limits."""
        self._charge(subject)
        return subject

    def in_play(self, place: Which) -> Term:
        return self._at(self._vocabulary.in_play, {PLACE: place})

    def linked(self, link: Link, one: Which, other: Which) -> Term:
        return self._at(link.linked, {OTHER: one, PLACE: other})

    def of_a_named_unit(self, subject: Term, name: str) -> Term:
        """A term over `UNIT`, said of this one with the marks that it then bears."""

        def lookup(leaf: Atom) -> Term:
            if not isinstance(leaf.symbol, Mark):
                return self._at(leaf, {UNIT: name})
            return self._census(if_(same_thing(UNIT, name) & leaf, 1, 0), None, in_play=False) >= 1

        return evaluate(self.expand(subject), lookup)

    def over_units(self, place: Which | None, unit: Role, body: Term) -> Term:
        """The sum over the units in a place, or over all that are in play."""
        body = self.expand(body)
        for same in (atom for atom in atoms(body) if atom.symbol is SAME and unit in atom.things):
            [other] = (thing for thing in same.things if thing is not unit)
            assert isinstance(other, Role)
            if other not in self.whereabouts:
                body = substitute(body, {same: same_text(NAME(unit), NAME(other))})
                continue
            # Count as if no unit were the other one, and then correct for it, so that like units stay alike.
            apart, together = (substitute(body, {same: truth}) for truth in (FALSE, TRUE))
            there = self.whereabouts[other]
            among = self.in_play(there) if place is None else same_thing(there, place)
            correction = self._at(together, {unit: other}) - self._at(apart, {unit: other})
            return self.over_units(place, unit, apart) + if_(among, correction, 0)
        return self._by_class(body, [unit], lambda weight: self._units_in_play(rebind(weight, {unit: UNIT}), place))

    def over_places(self, around: tuple[Link, Which] | None, place: Role, body: Term) -> Term:
        """The sum over the places that are linked to one, or over all."""
        self.reads_the_map = True
        body = if_(self.in_play(place), self.expand(body), 0)
        outside = [role for role in _roles(body) if role not in (place, MOMENT)]
        if any(role.thing is not Thing.UNIT for role in outside):
            joined = ((one, self.linked(*around, one) if around else TRUE) for one in self._places)
            return total(if_(test, self._at(body, {place: one}), 0) for one, test in joined if test is not FALSE)
        for same in (atom for atom in atoms(body) if atom.symbol is SAME and place not in atom.things):
            body = substitute(body, {same: same_text(*map(NAME, same.things))})
        return total(
            if_(test, self._survey(weight, around) * sign, 0)
            for test, rest in self._split(body, outside)
            for weight, sign in signed(rebind(rest, {place: PLACE}))
        )

    def over_orders(self, at: tuple[Role, Which] | None, roles: OrderRoles, body: Term) -> Term:
        """The sum over this turn's orders, or over those that moved a unit with this `TARGET` or `ORIGIN`."""
        end, place = at or (None, None)
        body = self.expand(body)
        for same in (atom for atom in atoms(body) if atom.symbol is SAME and roles.unit in atom.things):
            body = substitute(body, {same: same_text(*map(NAME, same.things))})
        if isinstance(place, Role):  # Of its arrivals, the place is the target.
            own = {place: roles.target if end is TARGET else roles.origin}
            body = evaluate(body, lambda leaf: leaf if isinstance(leaf.symbol, Count) else self._at(leaf, own))
        where = [] if place is None else [place]
        return self._by_class(body, roles, lambda weight: self._tally(weight, roles, end)(*where, MOMENT))

    def _by_class(self, body: Term, roles: Collection[Role], count: Callable[[Term], Term]) -> Term:
        """The sum of a body over some members, given how to `count` a weight that speaks of them alone."""
        own: Term = ONE
        if _is_own(body, roles):
            own, body = body, ONE
        elif isinstance(body, If) and body.parts[2] is ZERO and _is_own(body.parts[1], roles):
            own, body = body.parts[1], if_(body.parts[0], 1, 0)
        found: list[Term] = []
        for test, rest in self._split(body, roles):
            found += (rest * count(weight) * sign for weight, sign in signed(if_(test, own, 0)))
        return total(found)

    def _split(self, body: Term, roles: Collection[Role]) -> Split:
        """The classes of member that leave something of the body. What they leave does not speak of these roles."""
        classes: dict[Term, list[Term]] = {}
        waiting: Split = [(TRUE, body)]
        while waiting:
            test, rest = waiting.pop()
            self._charge(rest)
            if not roles_in(rest).isdisjoint(roles):
                waiting += ((all_of([test, more]), left) for more, left in reversed(self._branches(rest, roles)))
            elif rest is not ZERO and test is not FALSE:
                classes.setdefault(rest, []).append(test)
        return [(any_of(tests), rest) for rest, tests in classes.items()]

    def _branches(self, body: Term, roles: Collection[Role]) -> Split:
        """One question about the member, and what each answer leaves of the body."""
        tests = dict.fromkeys(_tests(body, roles))
        asked = Counter(atom for test in tests for atom in atoms(test) if atom.sort is not Sort.TRUTH)
        # Most mixtures of answers to many questions about one value cannot be, so the value itself is asked for.
        much_asked = [atom for atom, times in asked.most_common(1) if times > _QUESTIONS_ONE_BY_ONE]
        for test in () if much_asked else tests:
            return [(test, replace_part(body, test, TRUE)), (~test, replace_part(body, test, FALSE))]
        atom, role = next((atom, role) for atom in much_asked or atoms(body) for role in roles if role in atom.things)
        if atom.things == (role,) and (choices := choices_of(atom)):
            return [(atom.is_(choice), substitute(body, {atom: term(choice)})) for choice in choices]
        if role.thing is Thing.PLACE:
            self.reads_the_map = True
            places = dict.fromkeys([*self._places, *self._board.pieces.values()])
            return [(same_thing(role, one), self._at(body, {role: one})) for one in places]
        # The values that the units have. One whose value is unknown is a class of its own.
        values = {name: self._at(atom, {role: name}) for name in self._units}
        named = {name: value for name, value in values.items() if isinstance(value, Atom) or atom.symbol is NAME}
        others = ~any_of(same_thing(role, name) for name in named)
        known = dict.fromkeys(value for name, value in values.items() if name not in named)
        classes = [(others & (atom.is_(one) if one.sort is Sort.TEXT else atom.equals(one)), one) for one in known]
        classes += ((same_thing(role, name), value) for name, value in named.items())
        return [(test, substitute(body, {atom: value})) for test, value in classes]

    def _at(self, subject: Term, binding: Mapping[Role, Which]) -> Term:
        """With these things in those roles, and with what the components say of any that are named."""

        def lookup(leaf: Atom) -> Term:
            symbol, names = leaf.symbol, tuple(thing for thing in leaf.things if isinstance(thing, str))
            if symbol is SAME:
                return same_thing(*leaf.things)  # type: ignore[arg-type]
            if not isinstance(symbol, Fact) or not names or len(names) < len(leaf.things):
                return leaf
            fact = symbol.fact if isinstance(symbol, Stated) else symbol
            # What a position says of a place or of an event can change in play, but no link or counter does.
            fixed = (
                fact.of != (Thing.PLACE,)
                and (fact.section, fact.of) != ("position", (Thing.NAME,))
                and self.expand(leaf) == leaf
            )
            value = names[0] if symbol is NAME else self._board.fact(fact, names) if fixed else None
            return leaf if value is None else term(value)

        found = evaluate(rebind(subject, binding), lookup)
        self._charge(found)
        return found

    def _units_in_play(self, weight: Term, place: Which | None) -> Term:
        present = self._vocabulary.present
        return total(if_(when, self._census(if_(counts, weight, 0), place), 0) for when, counts in present)

    def _census(self, weight: Term, place: Which | None, in_play: bool = True) -> Term:
        census = self._counts.setdefault((Census, weight), PlainCensus("units", weight))
        if place is not None:
            return census(place, MOMENT)
        if in_play and self._vocabulary.in_play is not TRUE:
            return self._survey(if_(self._vocabulary.in_play, census(PLACE, MOMENT), 0), None)
        return census(MOMENT)

    def _survey(self, weight: Term, around: tuple[Link, Which] | None) -> Term:
        if around is None:
            found = self._counts.setdefault((Survey, weight), Survey("places", weight))(MOMENT)
        else:
            link, place = around
            survey = LinkedSurvey("linked places", weight, link.linked, link.near)
            found = self._counts.setdefault((link, weight), survey)(place, MOMENT)
        self._charge(found)
        return found

    def _tally(self, weight: Term, roles: OrderRoles, end: Role | None) -> Symbol:
        key = (end, rebind(weight, dict(zip(roles, (OTHER, UNIT, ORIGIN, TARGET), strict=True))))
        if key not in self._counts:
            self._counts[key] = tally = Tally({TARGET: "arrivals", ORIGIN: "departures", None: "orders"}[end])
            for kind in self._forms:
                if end is None or (kind.names_unit and (kind.moves or (kind.sends_to and end is ORIGIN))):
                    amount = self._for_a_kind(weight, roles, kind)
                    self.weights += [] if amount is ZERO else [(kind, Weight(tally, end, amount))]
        return self._counts[key]

    def _for_a_kind(self, weight: Term, roles: OrderRoles, kind: Kind) -> Term:
        """Of a unit or a place that the order lacks, a flag is false, a number 0 and a text blank."""
        has: dict[Role, Which] = {roles.unit: UNIT} if kind.names_unit else {}
        if kind.names_unit or kind.sets_out:
            has |= {roles.origin: ORIGIN, roles.target: kind.sends_to or ORIGIN}
        if kind.aimed:
            has[roles.target] = TARGET

        def lookup(leaf: Atom) -> Term:
            if leaf.symbol is self.verb:
                return term(self._forms[kind].verb)
            if any(thing in roles and thing not in has for thing in leaf.things):
                return {Sort.TRUTH: FALSE, Sort.NUMBER: ZERO, Sort.TEXT: term("")}[leaf.sort]
            return leaf

        return self._at(evaluate(weight, lookup), has)

    @cached_property
    def _board(self) -> Board:
        scenario = self._scenario
        return scenario.including([*scenario.omitted_places, *scenario.omitted_units]).board

    @cached_property
    def _places(self) -> list[str]:
        return list(self._board.places)

    @cached_property
    def _units(self) -> list[str]:
        return [piece.name for piece in self._board.pieces]

    def _charge(self, subject: Term) -> None:
        work = _size(subject, len(self._scenario.board.places) + len(self._scenario.omitted_places))
        self._work += work
        self._work_in_all += work
        if self._limited and (self._work > MAX_WORK or self._work_in_all > MAX_WORK_IN_ALL):
            what = "this expression" if self._work > MAX_WORK else "the rules"
            advice = "Nest fewer sets, or let an inner one read less from outside it."
            raise SetError(f"written out for these units and places, {what} would be too large. {advice}")


def _roles(subject: Term) -> list[Role]:
    """In order of appearance, so that a file always gives the same model."""
    return list(dict.fromkeys(thing for atom in atoms(subject) for thing in atom.things if isinstance(thing, Role)))


def _is_own(subject: Term, roles: Collection[Role]) -> bool:
    """It speaks of nothing but the member. A count always speaks of a moment."""
    return roles_in(subject).issubset(roles)


def _tests(subject: Term, roles: Collection[Role]) -> Iterator[Term]:
    """The largest formulas in it that speak of the member alone."""
    if roles_in(subject).isdisjoint(roles):
        return
    if subject.sort is Sort.TRUTH and _is_own(subject, roles):
        yield subject
    else:
        yield from (test for part in subject.parts for test in _tests(part, roles))


@lru_cache(maxsize=50_000)
def _size(subject: Term, places: int) -> int:
    """How many parts must be read to read it."""
    if isinstance(subject, Atom) and isinstance(survey := subject.symbol, Survey):
        return _size(survey.weight, places) * (_NEIGHBOURS if isinstance(survey, LinkedSurvey) else places)
    return 1 + sum(_size(part, places) for part in subject.parts)
