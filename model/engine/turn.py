"""A turn as it unfolds: who is where at each moment, and what the orders add up to.

Counts are terms. The checker carries out orders with a count of one, and the planner with counts that a solver
chooses; both then read the rules against the same turn.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, TypeAlias, cast
from weakref import WeakKeyDictionary

from ..logic.evaluate import atoms, evaluate
from ..logic.terms import (
    ATOMS,
    FALSE,
    ONE,
    TRUE,
    ZERO,
    Atom,
    Const,
    Number,
    Symbol,
    Term,
    addends,
    constant_part,
    if_,
    larger,
    linear,
    term,
    total,
)
from ..rulebook.clauses import Charge, Limit
from ..rulebook.orders import Kind, Order, Weight, binding_for
from ..rulebook.symbols import (
    LARGEST,
    NAME,
    NOW,
    OPENING,
    ORIGIN,
    OTHER,
    PLACE,
    SAME,
    UNIT,
    Binding,
    Census,
    Count,
    Fact,
    Gauge,
    Mark,
    Piece,
    Role,
    Step,
    Survey,
    Tally,
    roles_in,
)
from ..rulebook.user_rules import FIRST_TURN, LinkedSurvey, StandingLimit, Stated
from .board import Board
from .in_force import Rules

Stock: TypeAlias = dict[str, dict[Piece, Term]]
"""How many of each piece stand in each place."""


class _BoardCache:
    """What has been read on a board and holds at any moment. One board is judged with many orders and rulings."""

    def __init__(self) -> None:
        self.timeless: dict[Hashable, Term] = {}
        """What an atom comes to."""
        self.rules: dict[Term, Term] = {}
        self.orders: dict[Hashable, Term] = {}
        self.places: dict[Term, dict[str, Term]] = {}
        """What a number comes to in each place."""
        self.weights: dict[Term, dict[Hashable, Term]] = {}
        """What each piece adds to a census of this weight."""
        self.sound: WeakKeyDictionary[Board, dict[Hashable, set[Hashable]]] = WeakKeyDictionary()
        self.memos: dict[str, dict[Any, Any]] = {}


_CACHES: WeakKeyDictionary[Board, _BoardCache] = WeakKeyDictionary()


def _cache_of(board: Board) -> _BoardCache:
    source = getattr(board, "source", board)
    return _CACHES.get(source) or _CACHES.setdefault(source, _BoardCache())


def share_readings(earlier: Board, board: Board) -> None:
    """Let a board use what has been read on an earlier one, which must give every fact the same value."""
    _CACHES[getattr(board, "source", board)] = _cache_of(earlier)


class Turn:
    """The state of a board as orders are carried out, over one turn or several, and the reader of terms against it."""

    def __init__(
        self, rules: Rules, board: Board, named: Callable[[Term, int], Term] = lambda count, most: count
    ) -> None:
        """The planner has gauges, and what is carried at a place, `named` by variables, so that terms stay small."""
        self._named = named
        self.rules = rules
        self.board = board
        self._cache = _cache_of(board)
        self._timeless = self._cache.timeless
        self._weights: dict[Census, tuple[Term, dict[Any, Term] | None]] = {}
        self.stock: Stock = {}
        for piece, place in board.pieces.items():
            self.put(piece, place, ONE)
        self._snapshots: dict[Step, Stock] = {}
        self.begin(OPENING)
        self._entries: dict[tuple[Hashable, ...], list[tuple[Step, Term]]] = defaultdict(list)
        self._settled: dict[tuple[Hashable, ...], Term] = {}
        self.aimed: dict[str, dict[tuple[Kind, Piece], Term]] = {}
        """For each place, how many of each piece act on it without going there."""
        self._earlier: tuple[Turn, ...] = ()
        self._touched: set[tuple[Hashable, ...]] = set()
        self._on_the_board = frozenset(board.places)
        self._everywhere: list[Binding] = [{PLACE: place} for place in board.places]
        self._entries.update({key: [(OPENING, amount)] for key, amount in self._amounts(rules.game.opening)})
        for order in getattr(board, "given", ()):
            self._count_again(order)

    def _count_again(self, order: Order) -> None:
        """Enter an order that was carried out before the position, in the counts that users' rules keep of orders."""
        piece = next((one for one in self.board.pieces if one.name == order.unit), None)
        for charge in self.rules.each(Charge):
            for weight in charge.weights if not charge.text and order.kind in charge.kinds else ():
                expanded = replace(weight, amount=self.rules.expand(weight.amount))
                self.add(expanded, binding_for(piece, order.origin, order.path), term(order.count))

    def begin(self, step: Step) -> None:
        """Fix the moment before this step, for the rules that look back to it."""
        self._step = step
        self._snapshots[step] = {place: dict(pieces) for place, pieces in self.stock.items()}

    def next_turn(self) -> None:
        """Lapsing marks come off, and only the lasting tallies and the opening position are remembered."""
        carried = [
            (key, self._named(one, LARGEST) if key[1:] else one) for key, one in self._amounts(self.rules.carried)
        ]
        self._earlier = (*self._earlier, copy(self))
        stacks = [
            (place, self.successors(piece), count) for place, one in self.stock.items() for piece, count in one.items()
        ]
        self.stock, self.aimed = {}, {}
        for place, successors, count in stacks:
            for piece, when in successors.items():
                self.put(piece, place, count if when is TRUE else if_(when, count, 0))
        self._snapshots = {OPENING: self._snapshots[OPENING]}
        self._settled = {}
        entries, self._entries = self._entries, defaultdict(list)
        for key, amounts in entries.items():
            if isinstance(key[0], Tally) and key[0].lasting:
                self._entries[key] = [(OPENING, amount) for _, amount in amounts]
        for key, amount in carried:
            self._entries[key].append((OPENING, amount))

    def successors(self, piece: Piece) -> dict[Piece, Term]:
        """What the piece would be in the next turn, if this one ended now; each with the condition on which it is."""
        found: dict[Piece, Term] = {piece.without(self.rules.lapsing): TRUE}
        for name in (name for name in self.rules.expiring if name in piece.marks):
            expires = self.read(self.here(self.rules.expiring[name].when()), {UNIT: piece})
            kept = {one: when & ~expires for one, when in found.items()}
            found = kept | {one.without(frozenset([name])): when & expires for one, when in found.items()}
        return {one: when for one, when in found.items() if when is not FALSE}

    def begun_again(self) -> Turn:
        """A copy to read, in which the orders of this step so far were carried out before it began."""
        steps, again = (OPENING, *self.rules.game.steps), copy(self)
        moved = {self._step: steps[steps.index(self._step) - 1]}
        again._entries = {key: [(moved.get(at, at), one) for at, one in own] for key, own in self._entries.items()}
        again._snapshots, again._settled = dict(self._snapshots), {}
        again.begin(self._step)
        return again

    def _amounts(self, weights: Iterable[Weight]) -> list[tuple[tuple[Hashable, ...], Term]]:
        found: list[tuple[tuple[Hashable, ...], Term]] = []
        for one in weights:
            amount = self.here(self.rules.expand(one.amount))
            if one.role:
                each = self._at_each(amount, self.board.places)
                found += (((one.tally, at), self.read(there, {PLACE: at})) for at, there in each)
            else:
                found.append(((one.tally,), self.read(amount)))
        return [one for one in found if one[1] is not ZERO]

    def as_of(self, turn: int | None) -> Turn:
        """How things stood at the end of an earlier turn, counted from 0; or how they stand now."""
        return self._earlier[turn] if turn is not None and turn < len(self._earlier) else self

    def aim(self, kind: Kind, piece: Piece, place: str, count: Term) -> None:
        """Note that so many of this piece act on the place without going there."""
        here = self.aimed.setdefault(place, {})
        here[kind, piece] = here.get((kind, piece), ZERO) + count

    def put(self, piece: Piece, place: str, count: Term) -> None:
        here = self.stock.setdefault(place, {})
        here[piece] = here[piece] + count if piece in here else count

    def take(self, piece: Piece, place: str) -> Term:
        """Lift every such piece from the place, and tell how many there were."""
        return self.stock[place].pop(piece)

    def add(self, weight: Weight, binding: Binding, count: Term) -> Term:
        """Enter so many orders, each of this weight, and tell what they come to."""
        amount = self.read(weight.amount, binding) * count
        if amount is not ZERO:
            place = (binding[weight.role],) if weight.role else ()
            self._entries[weight.tally, *place].append((self._step, amount))
            self._touched.add((weight.tally, *place))
        return amount

    def read(self, subject: Term, binding: Binding | None = None) -> Term:
        """What remains of a term once these roles are filled and all that is known is put in.

        A moment that has not yet come is read as now.
        """
        if not subject.leaves & ATOMS:
            return subject
        filled: Mapping[Any, Hashable] = binding or {}
        fill, timeless = filled.get, self._timeless

        def lookup(leaf: Atom) -> Term:
            symbol, things = leaf.symbol, tuple(map(fill, leaf.things, leaf.things))
            key = (symbol, things)
            found = timeless.get(key)
            if found is not None:
                return found
            if not isinstance(symbol, Count) or Role in map(type, things):
                found = timeless[key] = self._look_up(symbol, things)
                return found
            found = self._settled.get(key)
            if found is None:
                found = self._look_up(symbol, things)
                if things[-1] in self._snapshots:
                    self._settled[key] = found
            if type(symbol) is Census and things == (fill(ORIGIN), self._step) and UNIT in filled:
                # The acting unit is itself at its origin, however the counts there fall.
                return larger(found, self.weight(symbol, filled[UNIT]))
            return found

        return evaluate(subject, lookup)

    def value(self, subject: Term, binding: Binding | None = None) -> Term:
        """As `read`, for a term as the game wrote it: the cases in force are first put in place of its values."""
        return self.read(self.rules.expand(subject), binding)

    def read_of(self, subject: Term, piece: Piece | None, place: str | None = None) -> Term:
        """What remains of a term for this piece or place at any moment."""
        binding: Binding = {role: thing for role, thing in ((UNIT, piece), (PLACE, place)) if thing is not None}
        return self.at_any_moment(subject, binding)

    def at_any_moment(self, subject: Term, binding: Binding) -> Term:
        """What remains of a term once these roles are filled, with its counts left standing."""
        return evaluate(subject, lambda leaf: leaf if isinstance(leaf.symbol, Count) else self.read(leaf, binding))

    def here(self, rule: Term) -> Term:
        """What remains of a rule on this board, for any unit, place and moment. It is far quicker to read again."""
        known = self._cache.rules
        if (found := known.get(rule)) is None:
            found = known[rule] = self.read_of(rule, None)
        return found

    def memo(self, name: str) -> dict[Any, Any]:
        """A table that lasts as long as the board, for whatever else is read on it and holds at any moment."""
        return self._cache.memos.setdefault(name, {})

    @cached_property
    def sound(self) -> set[Hashable]:
        """The faults and limits that the opening position is known to be clear of. Most rulings share one such set."""
        counted_by = self.rules if getattr(self.board, "given", ()) else self.rules.cases
        return self._cache.sound.setdefault(self.board, {}).setdefault(counted_by, set())

    def of_an_order(self, rule: Term, binding: Binding) -> Term:
        """As `read`, but what does not hang on any count is kept for the next time that the order is judged."""
        known, key = self._cache.orders, (rule, *binding.items())
        if (found := known.get(key)) is None:
            found = known[key] = self.at_any_moment(self.here(rule), binding)
        return self.read(found, binding)

    @cached_property
    def limits(self) -> list[tuple[Limit, Binding, Term]]:
        """Each limit, at each place where it may apply, with the condition on which it does."""
        each = ((limit, binding) for limit in self.rules.limits for binding in self.bindings(limit.load))
        found = ((limit, binding, self.read(limit.where, binding)) for limit, binding in each)
        return [one for one in found if one[2] is not FALSE]

    def at_stake(
        self,
        limits: Iterable[Limit],
        among: Container[Hashable] | None = None,
        opening: bool = False,
        narrowed: Callable[[Limit, Sequence[Binding]], Sequence[Binding]] = lambda limit, bindings: bindings,
    ) -> Iterator[tuple[Limit, Binding, Term]]:
        """As `limits`, but without the places where nothing has happened since this was last asked, or at all.

        With `among`, only those places are tried, unless orders elsewhere can break the limit.
        """
        touched, self._touched = self._touched, set()
        stirred = [one for one in self._everywhere if among is None or one[PLACE] in among]
        entered, changed = _places_by_tally(self._entries), _places_by_tally(touched)
        for limit in limits:
            standing = isinstance(limit, StandingLimit)
            loading, watched = (frozenset(), frozenset()) if standing else _local_tallies(limit)
            bindings = self.bindings(limit.load)
            if bindings is self._everywhere and not standing and not _reads_afar(limit):
                bindings = stirred
            for tallies, where in ((loading, entered), (() if opening else watched, changed)):
                if tallies and bindings:
                    places = {place for tally in tallies for place in where.get(tally, ())}
                    bindings = [binding for binding in bindings if binding[PLACE] in places] if places else []
            each = ((limit, binding, self.read(limit.where, binding)) for binding in narrowed(limit, bindings))
            yield from (one for one in each if one[2] is not FALSE)

    def sides(self, limit: Limit, binding: Binding) -> tuple[Term, Term]:
        """A limit's load and bound, as things stand."""
        return self.read(self.here(limit.load), binding), self.read(self.here(limit.bound), binding)

    def bindings(self, subject: Term) -> list[Binding]:
        """Each unit, where it stands before any order, or each place, if the term speaks of one."""
        roles = roles_in(subject)
        if UNIT in roles:
            return self._every_unit
        return self._everywhere if PLACE in roles else [{}]

    @cached_property
    def _every_unit(self) -> list[Binding]:
        return [{UNIT: piece, PLACE: place} for piece, place in self.board.pieces.items()]

    def _look_up(self, symbol: Symbol, things: tuple[Hashable, ...]) -> Term:
        if Role in map(type, things):
            return symbol(*things)
        if symbol is SAME:
            return term(things[0] == things[1])
        if symbol is FIRST_TURN:
            return term(self.board.turn)
        if isinstance(symbol, Stated):
            return self._look_up(symbol.fact, things)
        if isinstance(symbol, Fact):
            names = tuple(map(str, things))
            value = names[0] if symbol is NAME else self.board.fact(symbol, names)
            return symbol.about(*names) if value is None else term(value)
        if isinstance(symbol, Mark) and isinstance(things[0], Piece):
            return term(symbol.name in things[0].marks)
        moment = things[-1]
        if isinstance(symbol, Census) and isinstance(moment, Step):
            stock = self._snapshots.get(moment, self.stock)
            places = things[:-1] or (place for place in stock if place in self._on_the_board)
            stacks = (stock.get(str(place), {}) for place in places)
            weighted = [one for stack in stacks if stack for one in self._weighted(symbol, stack)]
            return linear(weighted) if weighted else ZERO
        if isinstance(symbol, Tally) and isinstance(moment, Step):
            if not (entries := self._entries.get((symbol, *things[:-1]))):
                return ZERO
            steps = (OPENING, *self.rules.game.steps)
            before = steps if moment is NOW else steps[: steps.index(moment)]
            return total(amount for step, amount in entries if step in before)
        if isinstance(symbol, Gauge):
            return self._named(self.read(symbol.weight, {PLACE: things[0]}), symbol.most)
        if isinstance(symbol, Survey) and isinstance(moment, Step):
            return self._survey(symbol, str(things[0]) if things[1:] else None, moment)
        raise TypeError(f"nothing gives a value to {symbol(*things)!r}")

    def _survey(self, survey: Survey, around: str | None, moment: Step) -> Term:
        weight = self.here(self.rules.expand(survey.weight, moment))
        if not isinstance(survey, LinkedSurvey) or around is None:
            places = self.board.places if around is None else self.board.neighbours(around)
            return total(self.read(one, {PLACE: place}) for place, one in self._at_each(weight, places))
        near = survey.near and not self.board.open_world
        others = tuple(self.board.neighbours(around) if near else self.board.places)
        known = self.memo("the places that may be linked to one")
        if (links := known.get(key := (survey.linked, around, others))) is None:
            each = ((place, self.value(survey.linked, {OTHER: around, PLACE: place})) for place in others)
            links = known[key] = {place: test for place, test in each if test is not FALSE}
        weights = self._at_each(weight, list(links))
        return total(if_(links[place], self.read(one, {PLACE: place}), 0) for place, one in weights)

    def _at_each(self, number: Term, places: Sequence[str]) -> list[tuple[str, Term]]:
        """The places where a number need not be nothing, and what remains of it there at any moment."""
        known = self._cache.places.setdefault(number, {})
        for place in places:
            if place not in known:
                known[place] = self.read_of(number, None, place)
        return [(place, known[place]) for place in places if known[place] is not ZERO]

    def weight(self, census: Census, piece: Hashable) -> Term:
        """What one such piece adds to a census."""
        weight, known = self._weights.get(census) or self._weights_in(census)
        table: dict[Any, Term] = self._settled if known is None else known
        key = (weight, piece, self._step) if known is None else piece
        if (found := table.get(key)) is None:
            found = table[key] = self.read(weight, {UNIT: piece})
        return found

    def _weights_in(self, census: Census) -> tuple[Term, dict[Any, Term] | None]:
        """Its weight under these rules; and unless that reads a count, what is known of it for each piece."""
        weight = self.rules.expand(census.weight)
        self._weights[census] = weight, None if reads_a_count(weight) else self._cache.weights.setdefault(weight, {})
        return self._weights[census]

    def _weighted(self, census: Census, stack: Mapping[Piece, Term]) -> Iterator[tuple[Term, Number]]:
        for piece, count in stack.items():
            if (weight := self.weight(census, piece)) is not ZERO:
                yield (count, weight.low) if type(weight) is Const else (weight * count, 1)

    def places_counted(self, counts: Iterable[Atom]) -> set[Hashable]:
        """The places where any of these censuses and tallies of a place need not be nothing."""
        found: set[Hashable] = set()
        for count in counts:
            if isinstance(count.symbol, Census):
                found.update(self._snapshots.get(cast(Step, count.things[-1]), self.stock))
            else:
                found.update(key[1] for key in self._entries if key[0] is count.symbol and key[1:])
        return found


def _places_by_tally(keys: Iterable[tuple[Hashable, ...]]) -> dict[Hashable, list[Hashable]]:
    found: dict[Hashable, list[Hashable]] = {}
    for tally, *place in keys:
        found.setdefault(tally, []).extend(place)
    return found


def reads_a_count(subject: Term) -> bool:
    return bool(subject.leaves & (Census.bit | Tally.bit | Survey.bit | Gauge.bit))


@lru_cache(maxsize=2000)
def _local_tallies(limit: Limit) -> tuple[frozenset[Symbol], frozenset[Symbol]]:
    """The tallies at its place, if its load is nothing without them; and if nothing else in it ever changes."""

    def local(found: list[Atom]) -> frozenset[Symbol]:
        all_local = all(isinstance(atom.symbol, Tally) and atom.things[:-1] == (PLACE,) for atom in found)
        return frozenset(atom.symbol for atom in found if all_local)

    plain = not constant_part(limit.load) and all(isinstance(part, Atom) for part, _ in addends(limit.load))
    counts = [atom for atom in atoms(limit.load, limit.bound) if isinstance(atom.symbol, Count)]
    return local(atoms(limit.load) if plain else []), local(counts)


@lru_cache(maxsize=2000)
def _reads_afar(limit: Limit) -> bool:
    """It is on a place, and reads how things stand in others."""
    counts = (atom for atom in atoms(limit.load, limit.bound) if isinstance(atom.symbol, Count))
    return any(
        isinstance(one.symbol, Survey) or (one.things[-1] is NOW and one.things[0] is not PLACE) for one in counts
    )
