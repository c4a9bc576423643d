"""Which pieces are interchangeable, derived from what the rules in force read.

Two pieces are alike from some pass on if every rule that can still bear on them leaves the same formula for both. So a
house rule that tells US from NATO splits their group, and groups merge as the turn goes on: a price matters no more
once mobilization is over.
"""

from __future__ import annotations

from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial

from ....model.engine.in_force import Rules
from ....model.engine.turn import Turn
from ....model.logic.caching import cached_method
from ....model.logic.evaluate import atoms
from ....model.logic.terms import Term
from ....model.rulebook.orders import Kind, Weight
from ....model.rulebook.symbols import OPENING, Census, Gauge, Piece, Survey
from ..passes import Pass
from .residues import Residues, marks_in, traits_in
from .routes import conditions_of, read_of_units, weights_of


class Groups:
    """Sorts pieces into groups that the rules cannot tell apart, pass by pass."""

    def __init__(
        self,
        turn: Turn,
        passes: Sequence[Pass],
        apart: Collection[str],
        dormant: Collection[str],
        observed: Sequence[Term],
        read: Sequence[Term],
    ) -> None:
        """The units named in `apart` are each a group of their own. The `dormant` ones take no order.

        `observed` terms are read of each unit at the end, and the terms that are `read` count units by their censuses.
        """
        self._rules, self._apart, self._dormant, self.passes = turn.rules, apart, dormant, passes
        self._residues = Residues(turn)
        self.residue = self._residues.of
        rules, formulas = turn.rules, cache(partial(read_of_units, turn))
        self._conditions = cache(partial(conditions_of, turn))
        self._marks_read = cache(lambda kind: {one for at in self._conditions(kind) for one in marks_in(turn.here(at))})
        self._weights = cache(partial(weights_of, turn))
        self._legal = [{kind: formulas(kind) for kind in one.kinds if kind.names_unit} for one in passes]
        self._formulas, self._kinds = formulas, [tuple(one) for one in self._legal]
        matter = [*(at for at, one in enumerate(passes) if self._legal[at] or one.lapsing), len(passes)]
        self._next_to_matter = [next(one for one in matter if one >= at) for at in range(len(passes) + 1)]
        kinds = dict.fromkeys(kind for one in passes for kind in one.kinds)
        counting = [
            *read,
            *(one for kind in kinds for one in (*formulas(kind), *(weight.amount for weight in self._weights(kind)))),
            *(weight.amount for weight in rules.carried),
        ]
        censuses = [*rules.game.censuses, *(census for one in counting for census in _censuses_in(rules, one))]
        self._at_the_end = list(dict.fromkeys(map(rules.expand, [*(one.weight for one in censuses), *observed])))
        tests = dict.fromkeys(test for subject in self._at_the_end for test in self._residues.tests(subject))
        self._marks = [frozenset(mark for test in tests for mark in marks_in(test))]
        """For each pass, the marks that it or a later one reads."""
        for legal in reversed(self._legal):
            weights = (weight.amount for kind in legal for weight in self._weights(kind))
            subjects = [*(one for some in legal.values() for one in some), *weights]
            new = [test for subject in subjects for test in self._residues.tests(subject) if test not in tests]
            tests |= dict.fromkeys(new)
            self._marks.insert(0, self._marks[0].union(*map(marks_in, new)))
        self._traits = list(dict.fromkeys(trait for test in tests for trait in traits_in(test)))
        self._twins: dict[Hashable, str] = {}
        self._numbers: dict[Hashable, int] = {}
        self._treatments: dict[Hashable, int] = {}

    def of(self, piece: Piece, at: int) -> int:
        """The number of the piece's group, as that pass begins."""
        if piece.name in self._dormant:
            return self._group(piece, len(self._legal), True)
        at = self._next_to_matter[at]
        return self._group(Piece(self._twin(piece.name), piece.marks & self._marks[at]), at, False)

    @cached_method
    def _group(self, piece: Piece, at: int, dormant: bool) -> int:
        return self._numbers.setdefault((self._signature(piece, at), dormant), len(self._numbers))

    @cached_method
    def may_take(self, kind: Kind, piece: Piece) -> bool:
        """Some such order could be legal for the piece, wherever it stands."""
        if piece.name in self._dormant:
            return False
        if not piece.marks <= (read := self._marks_read(kind)):
            return self.may_take(kind, Piece(piece.name, piece.marks & read))
        return any(self._residues.may_hold(one, piece) for one in self._conditions(kind))

    def forms(self, piece: Piece, at: int) -> dict[Piece, list[Kind]]:
        """The piece and all that the orders of a pass can make of it, each with the kinds that it may take."""
        return self._forms(piece, self._kinds[at])

    def lapsed(self, piece: Piece, lapsing: frozenset[str]) -> list[Piece]:
        """What the piece may be once these marks have come off. If any have, a turn has ended, and more may expire."""
        found = [piece.without(lapsing)]
        for name in (name for name in self._rules.expiring if lapsing and name in piece.marks):
            found += [one.without(frozenset([name])) for one in found]
        return found

    @cached_method
    def _forms(self, piece: Piece, kinds: tuple[Kind, ...]) -> dict[Piece, list[Kind]]:
        found: dict[Piece, list[Kind]] = {}
        waiting = [piece]
        for one in waiting:
            if one not in found:
                found[one] = [kind for kind in kinds if self.may_take(kind, one)]
                waiting += (kind.becomes(one) for kind in found[one])
        return found

    @cached_method
    def weights(self, kind: Kind, piece: Piece | None) -> list[Weight]:
        weights = self._rules.weights(kind)
        if piece is None:
            return weights
        return [replace(one, amount=self.residue(one.amount, piece)) for one in weights]

    @cached_method
    def _twin(self, name: str) -> str:
        """The first counter seen with just the same traits, which saves reading the rules again for each."""
        traits = tuple(self.residue(trait, Piece(name)) for trait in self._traits)
        return name if name in self._apart else self._twins.setdefault(traits, name)

    def _signature(self, piece: Piece, at: int) -> Hashable:
        if at == len(self._legal):
            own = piece.name if piece.name in self._apart else None
            return own, tuple(self.residue(weight, piece) for weight in self._at_the_end)
        lapsing, forms = self.passes[at].lapsing, self.forms(piece, at)
        later: list[Hashable] = [self.of(one, at + 1) for form in forms for one in self.lapsed(form, lapsing)]
        if lapsing:  # Each turn ends as the last does, with its marks still on.
            later += (self.of(form, len(self._legal)) for form in forms)
            expiring = self._rules.expiring.items()
            later += (
                self.residue(mark.when(), form) for name, mark in expiring for form in forms if name in form.marks
            )
        return at, self._treatment(piece, self._kinds[at]), *later

    @cached_method
    def _treatment(self, piece: Piece, kinds: tuple[Kind, ...]) -> int:
        """A number for all that the rules on these kinds leave for the piece. A step has it again in each turn."""
        forms = self._forms(piece, kinds)
        numbers = {form: number for number, form in enumerate(forms)}
        found: list[Hashable] = []
        for form, possible in forms.items():
            for kind in possible:
                found.append((numbers[form], kind, self._remainder(kind, form), numbers[kind.becomes(form)]))
        return self._treatments.setdefault(tuple(found), len(self._treatments))

    @cached_method
    def _remainder(self, kind: Kind, piece: Piece) -> int:
        """A number for what is left of one kind's rules and weights."""
        subjects = (*self._formulas(kind), *(weight.amount for weight in self._weights(kind)))
        return self._treatments.setdefault(tuple([self.residue(one, piece) for one in subjects]), len(self._treatments))


@lru_cache(maxsize=5000)
def _censuses_in(rules: Rules, subject: Term) -> tuple[Census, ...]:
    symbols = dict.fromkeys(atom.symbol for atom in atoms(rules.expand(subject)) if OPENING not in atom.things)
    within = (one.weight for one in symbols if isinstance(one, Census | Survey | Gauge))
    found = (census for weight in within for census in _censuses_in(rules, weight))
    return tuple(dict.fromkeys([*(one for one in symbols if isinstance(one, Census)), *found]))
