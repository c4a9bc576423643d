"""The paths that a walking order can take, found by asking the rules how each partial path could go on."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations, takewhile
from typing import TypeAlias

from ....model.dataclass import dataclass
from ....model.engine.board import Board
from ....model.engine.in_force import Rules, along
from ....model.engine.turn import Turn
from ....model.logic.caching import cached_method
from ....model.logic.evaluate import atoms, substitute
from ....model.logic.terms import FALSE, TRUE, Number, Term, conjuncts
from ....model.rulebook.clauses import Strength
from ....model.rulebook.orders import Kind, Weight, binding_for
from ....model.rulebook.symbols import (
    ORIGIN,
    OTHER,
    PLACE,
    SAME,
    TARGET,
    UNIT,
    Count,
    Fact,
    Piece,
    path_roles,
    roles_in,
)

Path: TypeAlias = tuple[str, ...]
Ways: TypeAlias = dict[Term, Path]
"""Paths to one target, by the condition on which each is legal."""

_USUAL_LENGTH = 6
LONGEST_PATH = 99
"""No file can write a longer one."""


def lengths_of(rules: Rules, kind: Kind) -> list[int]:
    """The lengths of path over which to compare what the rules say, on no board in particular."""
    if not kind.walks:
        return [int(kind.aimed)]
    lengths = range(1, _USUAL_LENGTH + 1)
    return list(takewhile(lambda length: rules.legal_so_far(kind, length) is not FALSE, lengths))


def lengths_on(turn: Turn, kind: Kind) -> list[int]:
    """The lengths of path that can matter on this board.

    Where rules read whole paths, that is all that some unit could take. Otherwise it is enough to tell units apart.
    """
    known: dict[tuple[Rules, Kind, tuple[str, ...]], list[int]] = turn.memo("lengths of path")
    if (key := (turn.rules, kind, tuple(turn.board.places))) not in known:
        known[key] = _lengths_on(turn, kind)
    return known[key]


def _lengths_on(turn: Turn, kind: Kind) -> list[int]:
    whole, units = turn.rules.reads_whole_paths(kind), None
    if not whole:
        if len(usual := lengths_of(turn.rules, kind)) < _USUAL_LENGTH:
            return usual
        tireless = may_go_so_far(turn, kind, max(min(len(turn.board.places) - 1, LONGEST_PATH), 1))
        units = [unit for unit in may_go_so_far(turn, kind, _USUAL_LENGTH) if unit not in tireless]
    length = 0 if whole else _USUAL_LENGTH
    while length < LONGEST_PATH and (units := may_go_so_far(turn, kind, length + 1, units)):
        length += 1
    # One more tells those that can go no further from those that never tire.
    return list(range(1, length + (1 if whole else 2)))


def may_go_so_far(turn: Turn, kind: Kind, length: int, units: list[str] | None = None) -> list[str]:
    """Of these units, or of all, those that may take a path so long, whatever marks they come to bear.

    A blank name stands for the nameless counters.
    """
    rules = turn.rules
    if is_simple(rules, kind) and length >= len(turn.board.places):
        return []
    if units is None:
        units = [piece.name for piece in turn.board.pieces] if kind.names_unit else [""]
    for rule in rules.allowances(kind) if length > 1 or not _has_minimum_moves(rules, kind) else ():
        each = zip(units, _for_units(turn, rule.allowance, units), _for_units(turn, rule.cost, units), strict=True)
        units = [unit for unit, allowance, cost in each if _cheapest_step(turn, cost) * length <= allowance.high]
    legal = _for_units(turn, rules.legal_so_far(kind, length), units) if units else []
    return [unit for unit, one in zip(units, legal, strict=True) if one is not FALSE]


def _has_minimum_moves(rules: Rules, kind: Kind) -> bool:
    bans = rules.clauses(kind, Strength.BAN)
    return any(one.path_rule and one.path_rule.any_one_step is not FALSE for one in bans)


def _for_units(turn: Turn, subject: Term, units: list[str]) -> list[Term]:
    """What remains of a term for each, with its marks left open."""
    subject = turn.here(subject)
    facts = [atom for atom in atoms(subject) if isinstance(atom.symbol, Fact) and atom.things == (UNIT,)]
    answers = [tuple(turn.read(fact, {UNIT: Piece(unit)}) for fact in facts) for unit in units]
    left = {one: substitute(subject, dict(zip(facts, one, strict=True))) for one in set(answers)}
    return [left[one] for one in answers]


def _cheapest_step(turn: Turn, cost: Term) -> Number:
    board = turn.board
    known: dict[tuple[Term, tuple[str, ...]], Number] = turn.memo("the cheapest step")
    if (key := (cost, tuple(board.places))) not in known:
        steps = ({OTHER: start, PLACE: end} for start in board.places for end in board.neighbours(start))
        known[key] = min((turn.at_any_moment(cost, step).low for step in steps), default=cost.low)
    return known[key]


def is_simple(rules: Rules, kind: Kind) -> bool:
    """No path of such an order may cross itself."""
    return no_place_twice(2) <= set(conjuncts(rules.legal_so_far(kind, 2)))


def no_place_twice(length: int) -> set[Term]:
    """The formulas that keep a path from crossing itself."""
    return {~SAME(*pair) for pair in combinations((ORIGIN, *path_roles(length)), 2)}


def without_a_border(rules: Rules, kind: Kind) -> Term:
    """When one step is legal between places that are not neighbours."""
    one_step = rules.legal(kind, 1)
    return substitute(one_step, {atom: FALSE for atom in atoms(one_step) if atom.symbol in rules.game.joins})


def conditions_of(turn: Turn, kind: Kind) -> list[Term]:
    """Formulas of which one holds of any legal order of this kind."""
    stepwise = turn.rules.path_rules(kind)
    return [stepwise[1]] if stepwise else [turn.rules.legal(kind, length) for length in lengths_on(turn, kind)]


def weights_of(turn: Turn, kind: Kind) -> list[Weight]:
    """All that such an order can add to tallies, on a path of any length."""
    lengths = lengths_on(turn, kind) if turn.rules.reads_whole_paths(kind) else [1]
    return list(dict.fromkeys(along(one, length) for one in turn.rules.weights(kind) for length in lengths))


def read_of_units(turn: Turn, kind: Kind) -> list[Term]:
    """Terms that read all that the rules say of a unit that takes such an order."""
    if not (stepwise := turn.rules.path_rules(kind)):
        return conditions_of(turn, kind)
    path_rules, ends = stepwise
    each = ((one.barred, one.stops, one.cost, one.allowance, one.any_one_step, lifted) for one, lifted in path_rules)
    return [ends, *dict.fromkeys(part for parts in each for part in parts if part.leaves)]


def target_of(ways: Ways) -> str:
    return next(iter(ways.values()))[-1]


def fewest_steps(board: Board, start: str) -> dict[str, Path]:
    """The shortest path to each place that is joined to this one, whatever the rules say of it. Nearest come first."""
    paths: dict[str, Path] = {start: ()}
    waiting = [start]
    for end in waiting:
        for near in board.neighbours(end):
            if near not in paths:
                paths[near] = (*paths[end], near)
                waiting.append(near)
    return paths


@dataclass
class Routes:
    """Finds the paths of a walking order, if no path that its rules refuse can be mended by going further."""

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

    def __post_init__(self) -> None:
        turn, kind = self.turn, self.kind
        self._lengths = lengths_on(turn, kind)
        self._found: dict[tuple[str, tuple[Term, ...]], list[Ways]] = {}
        self._without_a_border = without_a_border(turn.rules, kind)

    def forget(self) -> None:
        """In a new turn, the same formulas speak of other counts."""
        self._found.clear()

    def of(self, piece: Piece | None, origin: str) -> list[Ways]:
        """The ways to each place that the piece may reach."""
        start = binding_for(piece, origin, ())
        key = (origin, tuple(self.turn.read(rule, start) for rule in self._rules_for(piece)))
        if key not in self._found:
            self._found[key] = self._search(piece, *key)
        return self._found[key]

    @cached_method
    def _rules_for(self, piece: Piece | None) -> tuple[Term, ...]:
        """For each length of path, and then for a step without a border."""
        rules = [*(self.turn.rules.legal(self.kind, length) for length in self._lengths), self._without_a_border]
        return tuple(self.residue(rule, piece) if piece else rule for rule in rules)

    def _search(self, piece: Piece | None, origin: str, known: Sequence[Term]) -> list[Ways]:
        """Breadth first. A path that cannot take one more step is dropped, as is one with the same end and the same
        remaining formula as an earlier one."""
        turn, start = self.turn, binding_for(piece, origin, ())
        by_length, leaps = dict(zip(self._lengths, known[:-1], strict=True)), known[-1]
        guessed = turn.board.places if self.guess else ()
        ways: dict[str, Ways] = {}
        seen: set[tuple[str, Term]] = set()
        frontier: list[Path] = [()]
        while frontier:
            length = len(frontier[0]) + 1
            legal = by_length[length] if length in by_length else turn.read(turn.rules.legal(self.kind, length), start)
            extended = []
            for path in frontier if legal is not FALSE else ():
                end = path[-1] if path else origin
                onward = self.settle(turn.read(legal, dict(zip(path_roles(length), path, strict=False))))
                if onward is not FALSE and (end, onward) not in seen:
                    seen.add((end, onward))
                    for place in dict.fromkeys([*turn.board.neighbours(end), *guessed]):
                        if place != origin and place not in path:
                            self._note(ways, onward, (*path, place))
                            extended.append((*path, place))
                        elif place == origin and self.round_trips:
                            self._note(ways, onward, (*path, place))
            frontier = extended
        if leaps is not FALSE and by_length:
            for place in turn.board.places:
                if place != origin and turn.read(leaps, {TARGET: place}) is not FALSE:
                    self._note(ways, by_length[1], (place,))
        return list(ways.values())

    def _note(self, ways: dict[str, Ways], onward: Term, path: Path) -> None:
        if TRUE not in ways.get(path[-1], ()):
            legal = self.settle(self.turn.read(onward, {TARGET: path[-1]}))
            if legal is not FALSE:
                ways.setdefault(path[-1], {}).setdefault(legal, path)


@dataclass
class LastingRoutes(Routes):
    """For many turns. If the rules count only what is at the origin, one search with those counts open serves all."""

    leaving: Callable[[Term, Piece, str], Term] = lambda legal, piece, origin: legal
    """What a condition comes to as a piece leaves a place now."""

    def of(self, piece: Piece | None, origin: str) -> list[Ways]:
        if piece is None or not self._lasts(rules := self._rules_for(piece)):
            return super().of(piece, origin)
        found, conditions = self._at_any_moment(rules, origin)
        now = tuple(self.settle(self.leaving(legal, piece, origin)) for legal in conditions)
        if (key := (origin, (*rules, *now))) not in self._found:
            read = dict(zip(conditions, now, strict=True))
            self._found[key] = [ways for ways in (_open_ways(ways, read) for ways in found) if ways]
        return self._found[key]

    @cached_method
    def _lasts(self, rules: tuple[Term, ...]) -> bool:
        roles = [roles_in(atom) for atom in atoms(*rules) if isinstance(atom.symbol, Count)]
        short = self.turn.rules.legal(self.kind, len(self._lengths) + 1) is FALSE
        return short and not self.turn.board.open_world and all(one == {ORIGIN} for one in roles)

    @cached_method
    def _at_any_moment(self, rules: tuple[Term, ...], origin: str) -> tuple[list[Ways], list[Term]]:
        """The ways, and the conditions in them that are left to be read."""
        found = self._search(None, origin, [self.turn.at_any_moment(rule, {ORIGIN: origin}) for rule in rules])
        return found, list(dict.fromkeys(legal for ways in found for legal in ways if legal is not TRUE))


def _open_ways(ways: Ways, read: Mapping[Term, Term]) -> Ways:
    found: Ways = {}
    for legal, path in ways.items():
        if (now := read.get(legal, legal)) is not FALSE and TRUE not in found:
            found.setdefault(now, path)
    return found
