"""A turn with several Movement and Combat Segments, made from a game that is written with one of each.

Each further pair of segments gets a copy of the two steps, of their units' orders, and of the rules on those orders. So
a rule is written once, for "this segment", and the judge and the solvers never meet a repeat.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import fields, replace
from functools import cache, lru_cache
from typing import Any

from ..dataclass import dataclass
from ..engine.game import Game
from ..engine.grounding import Ground
from ..logic.caching import cached_method
from ..logic.evaluate import atoms, evaluate
from ..logic.terms import Atom, Symbol, Term
from ..rulebook.claims import Lapse
from ..rulebook.clauses import Case, Charge, Clause, Effect, Limit, Omission, Statement
from ..rulebook.forms import Forms, OrderForm
from ..rulebook.orders import Kind, Weight
from ..rulebook.path_rules import PathRule
from ..rulebook.rolls import Diced, Modifier
from ..rulebook.symbols import Census, Gauge, Mark, Step, Survey, Tally

MOST_SEGMENTS = 8
THIS_SEGMENT = "segment 1"
"""A fact that is said of this is said, in each copy, of that copy's own segment."""


class SegmentMark(Mark):
    """A mark that counts for one segment. A house rule still reads it as "at any time this turn"."""


class TurnTally(Tally):
    """A tally that the segments of a turn share. Any other that only their orders touch starts afresh in each."""


@dataclass(frozen=True, eq=False, kw_only=True, repr=False)
class RepeatedKind(Kind):
    """A kind of order as it is given in a later segment."""

    first: Kind
    segment: int


def as_declared(kind: Kind) -> Kind:
    """The kind that the game declares, whichever segment this one is for."""
    return kind.first if isinstance(kind, RepeatedKind) else kind


def segment_of(kind: Kind) -> int:
    return kind.segment if isinstance(kind, RepeatedKind) else 1


def in_segment(game: Game, kind: Kind, segment: int) -> Kind:
    return next(one for one in game.kinds if as_declared(one) is kind and segment_of(one) == segment)


def repeatable(forms: Forms, steps: Iterable[Step]) -> list[Kind]:
    """The kinds that each segment has: those of its steps that name a unit."""
    return [kind for step in steps for kind in forms if kind.step is step and kind.names_unit]


@lru_cache(maxsize=MOST_SEGMENTS)
def with_segments(game: Game, steps: tuple[Step, ...], count: int) -> Game:
    """The game with these steps played so many times over."""
    if count <= 1:
        return game
    copies = [_segment(game, steps, number) for number in range(2, count + 1)]
    forms, after = Forms(game.forms.defaults), game.steps.index(steps[-1]) + 1
    forms.update(game.forms)
    for one in copies:
        for first, kind in one.kinds.items():
            forms[kind] = OrderForm({**forms[first].keys, "segment": one.number}, forms[first].words)
    return replace(
        game,
        steps=(*game.steps[:after], *(step for one in copies for step in one.steps), *game.steps[after:]),
        forms=forms,
        statements=Ground((*game.statements, *(statement for one in copies for statement in one.statements()))),
        gambles=frozenset(kind for kind in forms if as_declared(kind) in game.gambles),
        last_resorts=frozenset(kind for kind in forms if as_declared(kind) in game.last_resorts),
    )


@cache
def _segment(game: Game, steps: tuple[Step, ...], number: int) -> Segment:
    return Segment(game, steps, number)


class Segment:
    """The copy of a game's steps, orders and rules for one later segment."""

    def __init__(self, game: Game, steps: tuple[Step, ...], number: int) -> None:
        self._game, self.number = game, number
        self.steps = [Step(f"{step.phase} {number}", f"{step.name} {number}") for step in steps]
        self._things: dict[Hashable, Hashable] = {THIS_SEGMENT: f"segment {number}"}
        self._things.update(zip(steps, self.steps, strict=True))
        self._cases: dict[Symbol, list[Case]] = {}
        for case in (one for one in game.statements if isinstance(one, Case)):
            self._cases.setdefault(case.value, []).append(case)
        self._repeated = repeatable(game.forms, steps)
        self._tallies = self._tallies_of_a_segment()
        self.kinds = {kind: self._kind(kind, self.steps[steps.index(kind.step)]) for kind in self._repeated}

    def statements(self) -> Iterator[Statement]:
        for one in self._game.statements:
            if copy := self._statement(one):
                yield replace(copy, instance_of=one.instance_of or one)

    def term(self, subject: Term) -> Term:
        """What a term of the first segment says of this one."""
        return evaluate(subject, lambda leaf: self._symbol(leaf.symbol)(*map(self._things.get, *[leaf.things] * 2)))

    def _path_rule(self, rule: PathRule) -> PathRule:
        parts = {one.name: getattr(rule, one.name) for one in fields(rule)}
        terms: dict[str, Any] = {name: self.term(part) for name, part in parts.items() if isinstance(part, Term)}
        return replace(rule, **terms)

    def _tallies_of_a_segment(self) -> set[Symbol]:
        """Those that no other order adds to or reads."""
        own: set[Symbol] = set()
        others: set[Symbol] = {one.tally for one in self._game.carried}
        for kind in self._game.kinds:
            (own if kind in self._repeated else others).update(one.tally for one in kind.adds)
        for one in self._game.statements:
            repeats = {kind in self._repeated for kind in getattr(one, "kinds", ())}
            if isinstance(one, Charge):
                for repeated in repeats:
                    (own if repeated else others).update(weight.tally for weight in one.weights)
            elif isinstance(one, Clause) and False in repeats:
                others.update(atom.symbol for atom in self._atoms(one.holds(1)))
        return {one for one in own - others if type(one) is Tally and not one.lasting}

    def _atoms(self, *subjects: Term) -> Iterator[Atom]:
        """At any depth."""
        for atom in atoms(*subjects):
            yield atom
            yield from self._within(atom.symbol)

    @cached_method
    def _within(self, symbol: Symbol) -> set[Atom]:
        if isinstance(symbol, Census | Survey | Gauge):
            return set(self._atoms(symbol.weight))
        return set(self._atoms(*(part for case in self._cases.get(symbol, ()) for part in (case.when, case.amount))))

    def _starts_afresh(self, atom: Atom) -> bool:
        return atom.symbol in self._tallies or isinstance(atom.symbol, SegmentMark) or THIS_SEGMENT in atom.things

    @cached_method
    def _symbol(self, symbol: Symbol) -> Symbol:
        name = f"{symbol.name} in segment {self.number}"
        if symbol in self._tallies or isinstance(symbol, SegmentMark):
            return replace(symbol, name=name)
        if not any(self._starts_afresh(one) or self._things.keys() & one.things for one in self._within(symbol)):
            return symbol
        if isinstance(symbol, Census | Survey | Gauge):
            return replace(symbol, name=name, weight=self.term(symbol.weight))
        return replace(symbol, name=name)

    def _marks(self, marks: tuple[Mark, ...]) -> tuple[Mark, ...]:
        """Those marks, and this segment's own."""
        own = (copy for one in marks if isinstance(copy := self._symbol(one), Mark))
        return tuple(dict.fromkeys((*marks, *own)))

    def _weights(self, weights: tuple[Weight, ...]) -> tuple[Weight, ...]:
        each = ((one, self._symbol(one.tally)) for one in weights)
        return tuple(Weight(tally, one.role, self.term(one.amount)) for one, tally in each if isinstance(tally, Tally))

    def _kind(self, kind: Kind, step: Step) -> Kind:
        copy = replace(kind, step=step, gains=self._marks(kind.gains), adds=self._weights(kind.adds))
        parts = {one.name: getattr(copy, one.name) for one in fields(Kind)}
        return RepeatedKind(**parts, first=kind, segment=self.number)

    def _figures(self, figures: dict[str, Term]) -> dict[str, Term]:
        return {name: self.term(one) for name, one in figures.items()}

    def _statement(self, one: Statement) -> Statement | None:
        """Its copy, if it says anything of one segment."""
        kinds = tuple(self.kinds[kind] for kind in getattr(one, "kinds", ()) if kind in self.kinds)
        lead = f"In segment {self.number}: "
        match one:
            case Clause(holds=holds, figures=figures, path_rule=steps) if kinds:
                return replace(
                    one,
                    kinds=kinds,
                    holds=cache(lambda length: self.term(holds(length))),
                    figures=lambda length: self._figures(figures(length)),
                    path_rule=steps and self._path_rule(steps),
                )
            case Omission(holds=bears) if kinds:
                return replace(one, kinds=kinds, holds=cache(lambda length: self.term(bears(length))))
            case Charge() if kinds:
                return replace(one, kinds=kinds, weights=self._weights(one.weights))
            case Case() if isinstance(value := self._symbol(one.value), type(one.value)) and value is not one.value:
                return replace(one, value=value, when=self.term(one.when), amount=self.term(one.amount))
            case Limit() if any(map(self._starts_afresh, self._atoms(one.load, one.bound))):
                return replace(one, load=self.term(one.load), bound=self.term(one.bound), says=lead + one.says)
            case Diced() if kinds or any(map(self._starts_afresh, self._atoms(one.holds))):
                return replace(one, kinds=kinds, read_as=self.term, says=lead + one.says)
            case Effect() if one.says and any(map(self._starts_afresh, self._atoms(one.holds))):
                copy = replace(
                    one, holds=self.term(one.holds), figures=self._figures(one.figures), says=lead + one.says
                )
                # A roll's copy reads the modifier as it is written.
                return replace(copy, to=()) if isinstance(copy, Modifier) else copy
            case Lapse() if self._marks(one.marks) != one.marks:
                return replace(one, marks=self._marks(one.marks))
        return None
