"""The paths of a walking order whose rules or price may say anything of the places on the way."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ....model.dataclass import dataclass
from ....model.engine.turn import Turn
from ....model.logic.caching import cached_method
from ....model.logic.terms import FALSE, TRUE, Term, all_of, conjuncts, term
from ....model.rulebook.clauses import Clause, Strength
from ....model.rulebook.orders import Kind, Order, binding_for
from ....model.rulebook.symbols import Piece, path_roles, rebind
from .routes import Path, Ways, is_simple, lengths_on, may_go_so_far, no_place_twice, without_a_border

_SHORT_SIMPLE, _SHORT, _LONG = 6, 3, 12
"""The steps in a narrowed model, for a path that cannot cross itself and for one that can; and the most for that."""


def shortening(turn: Turn, orders: Sequence[Order], exact: bool) -> list[Clause]:
    """Premises that narrow a model to short paths, for the kinds whose longer ones could take too long to search."""
    found = []
    for kind in filter(turn.rules.reads_whole_paths, turn.rules.game.kinds):
        simple = is_simple(turn.rules, kind)
        if not (simple and exact):
            given = (len(order.path) for order in orders if order.kind is kind)
            most = max([_SHORT_SIMPLE if simple else _LONG if exact else _SHORT, *given])
            found += [_at_most(kind, most)] if may_go_so_far(turn, kind, most + 1) else []
    return found


@lru_cache(maxsize=100)
def _at_most(kind: Kind, steps: int) -> Clause:
    return Clause(rule="", text="", strength=Strength.PREMISE, kinds=(kind,), holds=lambda length: term(length > steps))


class _Rest(NamedTuple):
    """Where part of a path ends, the steps still to take, and what then remains of the rules and the price."""

    place: str
    steps: int
    legal: Term
    price: Term

    def is_as_good_as(self, other: _Rest) -> bool:
        """Of two whole paths to one place."""
        as_cheap = self.price.high <= other.price.low or self.price == other.price
        return as_cheap and (self.legal is TRUE or self.legal == other.legal)


@dataclass
class WholePaths:
    """Searches each length by itself, since the start of a legal path need not be legal.

    Partial paths that leave the same remainder share the work of finding all the endings that they could have, were
    they free to cross themselves. A real path is then followed only toward an ending that beats those found so far.
    """

    turn: Turn
    kind: Kind
    settle: Callable[[Term], Term] = lambda legal: legal
    """Rids a condition of its unknowns."""
    residue: Callable[[Term, Piece], Term] = lambda legal, piece: legal
    """What is left of a rule for a piece."""
    guess: bool = False
    """A path may cross borders that nobody has stated."""
    round_trips: bool = False
    """A path may end where it began."""
    hasty: bool = False
    """It need not find a very long path that may cross itself."""

    def __post_init__(self) -> None:
        self._simple = is_simple(self.turn.rules, self.kind)
        if self.hasty and not self._simple and may_go_so_far(self.turn, self.kind, _LONG + 1):
            self._lengths = list(range(1, _LONG + 1))
        else:
            self._lengths = lengths_on(self.turn, self.kind)
        self._leaps = without_a_border(self.turn.rules, self.kind)
        self._found: dict[tuple[_Rest, ...], list[Ways]] = {}
        self._next: dict[_Rest, list[_Rest]] = {}
        self._endings: dict[_Rest, dict[_Rest, None]] = {}

    def forget(self) -> None:
        """In a new turn, the same formulas speak of other counts."""
        for known in (self._found, self._next, self._endings):
            known.clear()

    def of(self, piece: Piece | None, origin: str) -> list[Ways]:
        """The ways to each place that the piece may reach, at each price that is worth paying."""
        start = binding_for(piece, origin, ())

        def read(subject: Term) -> Term:
            return self.turn.read(self.residue(subject, piece) if piece else subject, start)

        key = tuple(_Rest(origin, length, *map(read, self._terms(length))) for length in self._lengths)
        if key not in self._found:
            best: dict[str, dict[_Rest, Path]] = {}
            for rest in (one for one in key if one.legal is not FALSE):
                self._follow(rest, (origin,), best)
            by_price: dict[tuple[str, Term], Ways] = {}
            for ending, path in (one for paths in best.values() for one in paths.items()):
                by_price.setdefault((ending.place, ending.price), {})[ending.legal] = path
            self._found[key] = list(by_price.values())
        return self._found[key]

    @cached_method
    def _terms(self, length: int) -> tuple[Term, ...]:
        """When such a path is legal, and its price. Places are numbered from the end, so all lengths end alike."""
        rules, via = self.turn.rules, path_roles(length)[:-1]
        kept_apart = no_place_twice(length) if self._simple else set()
        legal = all_of(part for part in conjuncts(rules.legal(self.kind, length)) if part not in kept_apart)
        backwards = dict(zip(via, reversed(via), strict=True))
        return tuple(rebind(one, backwards) for one in (legal, rules.price_of_a_path(self.kind, length)))

    def _follow(self, rest: _Rest, trail: Path, best: dict[str, dict[_Rest, Path]]) -> None:
        """Depth first, from a trail that starts with the origin."""
        shut = trail if self._simple else ()

        def is_better(ending: _Rest) -> bool:
            if ending.place in shut or (ending.place == trail[0] and not self.round_trips):
                return False
            return not any(one.is_as_good_as(ending) for one in best.get(ending.place, ()))

        self.settle(TRUE)  # There can be very many paths, and this minds the clock.
        for one in self._one_step_on(rest):
            if one.place not in shut and any(map(is_better, self._endings_of(one))):
                if one.steps:
                    self._follow(one, (*trail, one.place), best)
                else:
                    unbeaten = (old for old in best.get(one.place, {}).items() if not one.is_as_good_as(old[0]))
                    best[one.place] = dict([*unbeaten, (one, (*trail[1:], one.place))])

    def _endings_of(self, rest: _Rest) -> dict[_Rest, None]:
        if not rest.steps:
            return {rest: None}
        if rest not in self._endings:
            found: dict[_Rest, None] = {}
            for one in self._one_step_on(rest):
                found |= self._endings_of(one)
            self._endings[rest] = found
        return self._endings[rest]

    def _one_step_on(self, rest: _Rest) -> list[_Rest]:
        if rest not in self._next:
            turn, steps, found = self.turn, rest.steps - 1, []
            role = path_roles(rest.steps)[steps - 1]
            anywhere = self.guess or self._leaps is not FALSE
            for place in turn.board.places if anywhere else turn.board.neighbours(rest.place):
                legal = turn.read(rest.legal, {role: place})
                if (settled := self.settle(legal)) is not FALSE:
                    found.append(_Rest(place, steps, legal if steps else settled, turn.read(rest.price, {role: place})))
            self._next[rest] = found
        return self._next[rest]
