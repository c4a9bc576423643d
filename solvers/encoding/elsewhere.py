"""The places that a board leaves out, taken together and at their best. A model with them is a relaxation.

Two stand-in places speak for them all, so that an order can go from one to another. A fact about a stand-in is known
where it is the same for each of them, and is otherwise an unknown within their range, as is every count in them.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence

from ...model.dataclass import dataclass
from ...model.engine.board import Board, PartialBoard
from ...model.engine.in_force import Rules
from ...model.engine.turn import Turn
from ...model.logic.caching import cached_method
from ...model.logic.terms import HUGE, ZERO, Atom, Domain, Plain, Range, Symbol, Term, Texts, term
from ...model.rulebook.symbols import NAME, SAME, Census, Count, Fact, Piece, Role, Step, Survey
from ...model.rulebook.user_rules import Stated

ELSEWHERE = ("elsewhere", "somewhere else")


class EnRoute(str):
    """A stand-in for the omitted places from which a unit will walk to the `goal`, with so many more `orders`."""

    goal: str
    orders: int

    def __new__(cls, goal: str, orders: int) -> EnRoute:
        place = super().__new__(cls, f"elsewhere, {orders} from {goal}")
        place.goal, place.orders = goal, orders
        return place


ASTRAY = EnRoute("", 0)
"""For those that a unit has walked to with no such goal."""


def is_a_stand_in(place: Hashable) -> bool:
    return place in ELSEWHERE or isinstance(place, EnRoute)


@dataclass(frozen=True, eq=False)
class _Loose(Symbol):
    """What is unknown only because places were taken together."""


def is_loose(atom: Atom) -> bool:
    return isinstance(atom.symbol, _Loose)


class _WithElsewhere:
    """A board with the two stand-in places added."""

    def __init__(self, board: PartialBoard) -> None:
        self.whole = board.including(board.omitted_places)
        self.places: Sequence[str] = (*board.places, *ELSEWHERE)
        self.pieces: Mapping[Piece, str] = board.pieces
        self.turn, self.last_turn, self.past = board.turn, board.last_turn, board.past
        self.open_world = board.open_world

    def fact(self, fact: Fact, names: tuple[str, ...]) -> Plain | None:
        return self.whole.fact(fact, names)

    def neighbours(self, place: str) -> Sequence[str]:
        return () if place in ELSEWHERE else [one for one in self.whole.neighbours(place) if one in self.places]


class RelaxedTurn(Turn):
    """A turn on which the omitted places are taken together, and what differs among them is an unknown."""

    def __init__(self, rules: Rules, board: Board, named: Callable[[Term, int], Term]) -> None:
        assert isinstance(board, PartialBoard)
        self.omitted = board.omitted_places
        self._outside = {*self.omitted, *ELSEWHERE}
        self._relaxed = _WithElsewhere(board)
        super().__init__(rules, self._relaxed, named)

    def _look_up(self, symbol: Symbol, things: tuple[Hashable, ...]) -> Term:
        if Role in map(type, things) or isinstance(symbol, _Loose):
            return symbol(*things)
        if symbol is not SAME:
            things = tuple(ELSEWHERE[0] if isinstance(thing, EnRoute) else thing for thing in things)
        symbol = symbol.fact if isinstance(symbol, Stated) else symbol
        if isinstance(symbol, Fact) and any(thing in ELSEWHERE for thing in things):
            return self._fact(symbol, tuple(map(str, things)))
        if isinstance(symbol, Count) and things[0] in self._outside:
            none_out_there = isinstance(symbol, Census) and self._outside_the_board(symbol, things[-1]) is ZERO
            return ZERO if none_out_there else _any(symbol, things)
        if isinstance(symbol, Survey) and (len(things) == 1 or self._borders_the_outside(str(things[0]))):
            return super()._look_up(symbol, things) + self._more(symbol, things)
        if isinstance(symbol, Census) and isinstance(things[0], Step):
            return super()._look_up(symbol, things) + self._roaming(symbol, things[0])
        return super()._look_up(symbol, things)

    def _borders_the_outside(self, place: str) -> bool:
        return not self._outside.isdisjoint(self._relaxed.whole.neighbours(place))

    def _more(self, survey: Survey, things: tuple[Hashable, ...]) -> Term:
        low = -HUGE if self.rules.expand(survey.weight).low < 0 else 0
        return _Loose(survey.name, Range(low, HUGE, whole=False))(*things)

    def _roaming(self, census: Census, moment: Step) -> Term:
        stock = self._snapshots.get(moment, self.stock)
        stacks = (stock[place] for place in stock if place not in self._on_the_board and self._is_outside(place))
        return sum((self.weight(census, piece) * count for one in stacks for piece, count in one.items()), term(0))

    def _outside_the_board(self, census: Census, moment: Hashable) -> Term:
        """As `_roaming`, with the two stand-in places too."""
        assert isinstance(moment, Step)
        one, other = ELSEWHERE
        in_both = super()._look_up(census, (one, moment)) + super()._look_up(census, (other, moment))
        return in_both + self._roaming(census, moment)

    def _is_outside(self, place: str) -> bool:
        return place in self._outside or isinstance(place, EnRoute)

    @cached_method
    def _fact(self, fact: Fact, names: tuple[str, ...]) -> Term:
        if sum(name in ELSEWHERE for name in names) > 1:
            return _any(fact, names)
        each = (tuple(place if name in ELSEWHERE else name for name in names) for place in self.omitted)
        values = {one[0] if fact is NAME else self.board.fact(fact, one) for one in each}
        known = [value for value in values if value is not None]
        if len(known) < len(values):
            return _any(fact, names)
        return term(known[0]) if len(known) == 1 else _any(fact, names, _spanning(known, fact.domain))


def _any(symbol: Symbol, things: tuple[Hashable, ...], domain: Domain | None = None) -> Atom:
    """A new unknown."""
    return _Loose(symbol.name, domain or symbol.domain)(*things)


def _spanning(values: list[Plain], domain: Domain) -> Domain:
    if isinstance(domain, Range):
        numbers = [term(value).low for value in values]
        return Range(min(numbers) // 1, -(-max(numbers) // 1), domain.whole)
    return Texts(tuple(map(str, values))) if isinstance(domain, Texts) else bool
