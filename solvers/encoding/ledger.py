"""Where an open turn's variables and constraints are entered, with their unknowns settled one way or the other."""

from __future__ import annotations

from ...model.logic.evaluate import atoms, extreme
from ...model.logic.terms import ATOMS, TRUE, Atom, Term, Var, any_of, not_positive
from ...model.rulebook.symbols import roles_in
from ..backends.clock import Clock
from .elsewhere import is_loose
from .options import Options

_WORK_A_CHOICE = 6e-5
_WORK_A_READING = 2e-5
_INSTALMENT = 5e-4


class Ledger:
    """Collects a model's constraints. All the work of building passes through it, so it also minds the clock."""

    def __init__(self, options: Options, clock: Clock) -> None:
        self.options = options
        self.constraints: dict[Term, None] = {}
        self.met_unknowns = False
        self.at_worst: dict[tuple[Term, bool], Term] = {}
        """What became of each term whose unknowns were taken at their worst, by the term and whether it is `good`."""
        self.of_paths: dict[tuple[Term, bool], None] = {}
        """The parts of rules on a path that were settled each by itself, whether or not they had unknowns."""
        self._clock, self._owed = clock, 0.0
        self._settled: dict[tuple[Term, bool, bool], Term] = {}

    def require(self, formula: Term) -> None:
        if formula is not TRUE:
            self.constraints[formula] = None

    def choice(self, name: str, most: int, legal: Term) -> Var:
        """How many take an order, which is none unless it is legal."""
        self._owe(_WORK_A_CHOICE)
        count = Var(name, most)
        if legal is not TRUE:
            self.require(any_of((not_positive(count), legal)))
        return count

    def count_a_reading(self) -> None:
        self._owe(_WORK_A_READING)

    def _owe(self, work: float) -> None:
        """To ask the clock takes as long as to make a choice, so it is paid in instalments."""
        self._owed += work
        if self._owed >= _INSTALMENT:
            self._clock.charge(self._owed)
            self._owed = 0.0

    def settle(self, subject: Term, good: bool = True, trust: bool = False) -> Term:
        """The term without its unknowns. `good` says that more of it, or its being true, favours the player."""
        self.count_a_reading()
        if not subject.leaves & ATOMS or all(map(roles_in, atoms(subject))):
            return subject
        self.met_unknowns = True
        hopeful = self.options.hopeful or trust

        def contrary(unknown: Atom) -> bool:
            return not hopeful if is_loose(unknown) else self.options.denied(unknown)

        if (key := (subject, good, hopeful)) not in self._settled:
            by_cases = None if hopeful else lambda unknown: not is_loose(unknown)
            upper = good == hopeful
            self._settled[key] = extreme(subject, upper=upper, contrary=contrary, spared=roles_in, by_cases=by_cases)
            if not hopeful:
                self.at_worst[subject, good] = self._settled[key]
        return self._settled[key]

    def settle_along_a_path(self, part: Term, good: bool) -> Term:
        """As `settle`, for a step's cost, an allowance or the like, which a search will put together with others."""
        if part.leaves & ATOMS or good:
            self.of_paths[part, good] = None
        return self.settle(part, good)

    def headroom(self, left: Term) -> Term:
        """What a limit may leave, if it is among those that have the benefit of the doubt, or slack."""
        return self.settle(left, trust=self.options.mending) + int(self.options.slack)
