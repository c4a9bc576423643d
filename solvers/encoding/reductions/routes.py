"""The paths that a walking order can take, found by asking the rules how each partial path could go on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import TypeAlias

from ....model.engine.board import Board
from ....model.engine.in_force import Rules
from ....model.engine.turn import Turn
from ....model.logic.evaluate import atoms, substitute
from ....model.logic.terms import FALSE, TRUE, Term
from ....model.rulebook.orders import Kind, binding_for
from ....model.rulebook.symbols import TARGET, Piece, path_roles

Path: TypeAlias = tuple[str, ...]
Ways: TypeAlias = dict[Term, Path]
"""Paths to one target, by the condition on which each is legal."""

_ENOUGH_TO_TELL_UNITS_APART = 6


def lengths_of(rules: Rules, kind: Kind) -> list[int]:
    """The lengths of path over which to compare what the rules say of two units."""
    if not kind.walks:
        return [int(kind.aimed)]
    lengths = range(1, _ENOUGH_TO_TELL_UNITS_APART + 1)
    return list(takewhile(lambda length: rules.legal(kind, length) is not FALSE, lengths))


def conditions_of(rules: Rules, kind: Kind) -> list[Term]:
    """Formulas of which one holds of any legal order of this kind."""
    stepwise = rules.path_rules(kind)
    return [stepwise[1]] if stepwise else [rules.legal(kind, length) for length in lengths_of(rules, kind)]


def read_of_units(rules: Rules, kind: Kind) -> list[Term]:
    """Terms that read all that the rules say of a unit that takes such an order."""
    if not (stepwise := rules.path_rules(kind)):
        return conditions_of(rules, kind)
    path_rules, ends = stepwise
    return [
        ends,
        *(part for one, lifted in path_rules for part in (one.barred, one.stops, one.cost, one.allowance, lifted)),
    ]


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
    """Finds the paths of a walking order whose rules speak of the whole path."""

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
        self._lengths = lengths_of(turn.rules, kind)
        self._found: dict[tuple[str, tuple[Term, ...]], dict[str, Ways]] = {}
        one_step = turn.rules.legal(kind, 1)
        unjoined: dict[Term, Term] = {atom: FALSE for atom in atoms(one_step) if atom.symbol in turn.rules.game.joins}
        self._without_a_border = substitute(one_step, unjoined)

    def forget(self) -> None:
        """In a new turn, the same formulas speak of other counts."""
        self._found.clear()

    def of(self, piece: Piece | None, origin: str) -> dict[str, Ways]:
        """The ways to each place that the piece may reach."""
        start = binding_for(piece, origin, ())
        rules = (self.turn.rules.legal(self.kind, length) for length in self._lengths)
        residues = (self.residue(rule, piece) if piece else rule for rule in rules)
        key = (origin, tuple(self.turn.read(residue, start) for residue in residues))
        if key not in self._found:
            self._found[key] = self._search(piece, origin, key[1])
        return self._found[key]

    def _search(self, piece: Piece | None, origin: str, known: Sequence[Term]) -> dict[str, Ways]:
        """Breadth first. A path that cannot take one more step is dropped, as is one with the same end and the same
        remaining formula as an earlier one."""
        turn, start = self.turn, binding_for(piece, origin, ())
        by_length = dict(zip(self._lengths, known, strict=True))
        leaps = turn.read(self._without_a_border, start)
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
        return ways

    def _note(self, ways: dict[str, Ways], onward: Term, path: Path) -> None:
        if TRUE not in ways.get(path[-1], ()):
            legal = self.settle(self.turn.read(onward, {TARGET: path[-1]}))
            if legal is not FALSE:
                ways.setdefault(path[-1], {}).setdefault(legal, path)
