"""The steps of a walking order over a whole map, read once for every turn and every model of a board."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from functools import cache, partial

from ....model.engine.board import PartialBoard
from ....model.engine.turn import Turn
from ....model.logic.caching import cached_method
from ....model.logic.evaluate import atoms, evaluate
from ....model.logic.terms import TRUE, ZERO, Atom, SameText, Symbol, Term
from ....model.rulebook.symbols import (
    A_UNIT,
    OTHER,
    PLACE,
    Binding,
    Census,
    Count,
    Fact,
    Mark,
    Piece,
    Role,
    Survey,
    rebind,
    roles_in,
)
from .shortest import Leg, StepRule


class StepTables:
    """Gives the table for each rule. A count of pieces that all stand `still` is read off the opening position."""

    def __init__(self, opening: Turn, still: Callable[[Piece], bool]) -> None:
        self.opening, self._still = opening, still

    def of(self, rule: StepRule) -> StepTable:
        """For a rule that has been read for its piece. Pieces of which the same is unknown share a table."""
        rule = tuple(evaluate(part, _of_anything) for part in rule)
        steady = frozenset(one.symbol for one in atoms(*rule) if self._is_steady(one.symbol))
        known: dict[Hashable, StepTable] = self.opening.memo("tables of steps")
        if (key := (self.opening.rules, rule, steady)) not in known:
            known[key] = StepTable(self.opening, rule, steady)
        return known[key]

    @cached_method
    def _is_steady(self, symbol: Symbol) -> bool:
        if type(symbol) is not Census and type(symbol) is not Survey:
            return False
        read = [one.symbol for one in atoms(self.opening.rules.expand(symbol.weight))]
        if isinstance(symbol, Survey):
            return all(self._is_steady(one) for one in read if isinstance(one, Count))
        counted = (piece for piece in self.opening.board.pieces if self.opening.weight(symbol, piece) is not ZERO)
        return not any(isinstance(one, Count | Mark) for one in read) and all(map(self._still, counted))


class StepTable:
    """The steps from each place, with any count that orders can change left standing.

    A map has few sorts of hex, so the rule is read once for each sort of step. To that end an unknown fact is said of
    the step's role and not of its place: these terms can be settled, but not read on a board again.
    """

    def __init__(self, opening: Turn, rule: StepRule, steady: frozenset[Symbol]) -> None:
        assert isinstance(opening.board, PartialBoard)
        self._opening, self.onward, self._rule, self._steady = opening, opening.board.onward, rule, steady
        parts = list(dict.fromkeys(one for part in rule for one in _simple_parts(part)))
        of_an_end = frozenset(rebind(one, {OTHER: PLACE}) for one in parts if len(roles_in(one)) == 1)
        of_both = frozenset(one for one in parts if len(roles_in(one)) > 1)
        self._sort_of_place, self._sort_of_side = self._sorter(of_an_end, PLACE), self._sorter(of_both, OTHER, PLACE)
        self._read: dict[Hashable, tuple[Term, ...]] = {}

    @cached_method
    def legs(self, start: str) -> list[Leg]:
        each = (Leg(end, *self._step(start, end)) for end in self.onward(start))
        return [leg for leg in each if leg.barred is not TRUE]

    def _step(self, start: str, end: str) -> tuple[Term, ...]:
        sort = self._sort_of_place(start), self._sort_of_place(end), self._sort_of_side(start, end)
        binding: Binding = {OTHER: start, PLACE: end}
        if sort not in self._read:
            self._read[sort] = tuple(evaluate(part, partial(self._look_up, binding)) for part in self._rule)
        return tuple(rebind(part, binding) if roles_in(part) else part for part in self._read[sort])

    def _sorter(self, parts: frozenset[Term], *roles: Role) -> Callable[..., int]:
        """Numbers the places in these roles, so that those with one number give each part one value."""
        values = [self._reader(part, roles) for part in parts]
        sorts: dict[tuple[Term, ...], int] = {}
        return cache(lambda *places: sorts.setdefault(tuple(value(*places) for value in values), len(sorts)))

    def _reader(self, part: Term, roles: tuple[Role, ...]) -> Callable[..., Term]:
        """Most parts are the same for every movement class, so the tables share what they have read."""

        def read(*places: str) -> Term:
            return evaluate(part, partial(self._look_up, dict(zip(roles, places, strict=True))))

        known: dict[Hashable, Callable[..., Term]] = self._opening.memo("the parts of steps")
        return known.setdefault((self._opening.rules, part, self._steady), cache(read))

    def _look_up(self, binding: Binding, leaf: Atom) -> Term:
        if isinstance(leaf.symbol, Count):
            return self._opening.read(leaf, binding) if leaf.symbol in self._steady else leaf
        if not roles_in(leaf):
            return leaf
        found = self._opening.read(leaf, binding)
        return leaf.symbol(*map(str, leaf.things)) if type(found) is Atom else found


def _of_anything(leaf: Atom) -> Term:
    of_a_unit = isinstance(leaf.symbol, Fact) and leaf.symbol.of == A_UNIT
    return leaf.symbol("unit") if of_a_unit else leaf


def _simple_parts(subject: Term) -> Iterator[Term]:
    """The largest parts that speak of one end of the step, and the atoms that speak of both.

    A comparison of two texts is kept whole. Were it of the ends' names, each place would be a sort of its own.
    """
    if len(roles := roles_in(subject)) == 1 or (roles and isinstance(subject, Atom | SameText)):
        yield subject
    elif roles:
        yield from (one for part in subject.parts for one in _simple_parts(part))
