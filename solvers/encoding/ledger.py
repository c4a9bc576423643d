"""Where an open turn's variables and constraints are entered, with their unknowns settled one way or the other."""

from __future__ import annotations

from collections import Counter
from functools import reduce

from ...model.core.symbols import roles_in
from ...model.logic.evaluate import atoms, extreme, polarities, substitute
from ...model.logic.terms import (
    ATOMS,
    TRUE,
    Atom,
    Ceiling,
    If,
    Product,
    Sum,
    Term,
    Texts,
    Var,
    all_of,
    any_of,
    if_,
    term,
)
from ..backends.clock import Clock
from .elsewhere import is_loose
from .options import Options

_WORK_A_CHOICE = 6e-5
_WORK_A_READING = 2e-5
_MOST_SPLITS = 3
"""So many unknowns in one term are tried case by case. Any more are taken at their worst wherever each stands."""


class Ledger:
    """All the work of building passes through it, so it also minds the clock."""

    def __init__(self, options: Options, clock: Clock) -> None:
        self.options = options
        self.constraints: dict[Term, None] = {}
        self.met_unknowns = False
        self._clock = clock
        self._settled: dict[tuple[Term, bool, bool], Term] = {}

    def require(self, formula: Term) -> None:
        if formula is not TRUE:
            self.constraints[formula] = None

    def choice(self, name: str, most: int, legal: Term) -> Var:
        """How many take an order, which is none unless it is legal."""
        self._clock.charge(_WORK_A_CHOICE)
        count = Var(name, most)
        if legal is not TRUE:
            self.require((count <= 0) | legal)
        return count

    def count_a_reading(self) -> None:
        self._clock.charge(_WORK_A_READING)

    def settle(self, subject: Term, good: bool = True, trust: bool = False) -> Term:
        """The term without its unknowns. `good` says that more of it, or its being true, favours the player."""
        self.count_a_reading()
        if not subject.leaves & ATOMS or all(map(roles_in, atoms(subject))):
            return subject
        self.met_unknowns = True
        hopeful = self.options.hopeful or trust

        def contrary(unknown: Atom) -> bool:
            return not hopeful if is_loose(unknown) else self.options.denied(unknown)

        def bound(part: Term, splits: int) -> Term:
            cases = _cases(part) if splits and not hopeful else []
            if not cases:
                return extreme(part, upper=good == hopeful, contrary=contrary, spared=roles_in)
            each = (bound(case, splits - 1) for case in cases)
            if isinstance(subject, Sum | If | Product | Ceiling):
                return reduce(lambda one, other: if_(one <= other if good else one >= other, one, other), each)
            return all_of(each) if good else any_of(each)

        if (key := (subject, good, hopeful)) not in self._settled:
            self._settled[key] = bound(subject, _MOST_SPLITS)
        return self._settled[key]

    def roomiest(self, room: Term) -> Term:
        """What a limit may leave, if it is among those that have the benefit of the doubt."""
        return self.settle(room, trust=self.options.mending)


def _cases(subject: Term) -> list[Term]:
    """The term for each value of an unknown that it reads both ways, since that cannot be at its worst for both."""
    signs = Counter(atom for atom, _ in polarities(subject) if not (roles_in(atom) or is_loose(atom)))
    for atom in (atom for atom, count in signs.items() if count > 1):
        domain = atom.symbol.domain
        if values := (False, True) if domain is bool else domain.choices if isinstance(domain, Texts) else ():
            return [substitute(subject, {atom: term(value)}) for value in values]
    return []
