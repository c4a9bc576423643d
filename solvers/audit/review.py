"""A whole audit: every search, under each reading, with the ruling that settles each finding."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, product, takewhile

from ...model.dataclass import dataclass
from ...model.engine.board import PartialBoard
from ...model.engine.game import Enemy, Scenario, rules_of
from ...model.engine.in_force import Rules
from ...model.engine.situation import SetsRead
from ...model.rulebook.claims import Purpose
from ...model.rulebook.clauses import Case, Charge, Clause, Effect, Limit, Ruling, Statement, Strength, bare
from ...model.rulebook.messages import listed
from ...model.rulebook.user_rules import Intent
from ..plan.solver import Solver
from .contradictions import contradictions
from .data import Example, examples, rosters
from .exploits.purchases import purchases
from .exploits.purposes import purposes
from .exploits.searches import Starts, exploit_probes
from .findings import Finding, FoundBy, Probe, Search, Unsettled, found_by
from .gaps import gaps, holes
from .redundancy import redundancies
from .symbolic import SymbolicWorld, named_places


@dataclass(frozen=True)
class Entry:
    """A finding, with the reading on which it holds and the ruling that settles it."""

    finding: Finding
    found_by: FoundBy
    reading: Mapping[str, str]
    """How the points on which the book is silent must be read for it to hold. Empty if it holds on any reading."""
    settled_by: tuple[Ruling, str] | None
    own: bool
    """It comes from the house rules."""


@dataclass(frozen=True)
class Review:
    """The result of an audit."""

    entries: tuple[Entry, ...]
    intact: tuple[Purpose, ...]
    """The purposes that no run of orders defeats, within the bound."""
    left_by_defaults: tuple[Finding, ...]
    """The book's contradictions that the default rulings do not settle."""
    asked_of_defaults: int
    """How many questions that rests on."""
    undecided: tuple[str, ...]
    """Questions that have neither a witness nor a proof."""
    asked: Mapping[Search, int]
    """How many different questions each search asked."""


class Auditor:
    """Runs every search on the rules of `subject`. Exploits are sought from the `starts`."""

    def __init__(
        self, subject: Scenario, starts: Starts, worked: Sequence[Example], solver: Solver, sets: SetsRead
    ) -> None:
        self.sets = sets
        self.undecided: list[str] = []
        self._asked: dict[Hashable, Search] = {}
        self._unsettled: set[Hashable] = set()
        self.known = named_places(subject)
        self.ground = replace(subject, board=starts.small[0], orders=(), goals=(), budget=None, enemy=Enemy())
        self.book = replace(self.ground, house_rules=())
        self.starts = starts
        self.worked = worked
        self.solver = solver

    def review(self) -> Review:
        readings = self._readings()
        holds: dict[Hashable, list[tuple[Finding, Scenario]]] = {}
        for under in readings:
            for key, finding in self._ask(self._noting(self._probes(under, self.starts))).items():
                holds.setdefault(key, []).append((finding, under))
        own = self._own({*holds, *self._unsettled}) if self.ground.house_rules else {}
        entries = [Entry(finding, self._found_by(key, finding), {}, None, True) for key, finding in own.items()]
        for key, found in holds.items():
            finding, under = found[0]
            open_points = {name: one for name, one in under.readings.items() if name not in self.book.readings}
            reading = {} if len(found) == len(readings) else open_points
            settled_by = self._settled_by(key, finding, under)
            entries.append(Entry(finding, self._found_by(key, finding), reading, settled_by, False))
        by_defaults = SymbolicWorld(rules_of(replace(self.book, rulings={}, readings={})))
        in_doubt = {*holds, *own, *self._unsettled}
        intact = (one for one in purposes(rules_of(self.ground)) if one not in in_doubt)
        probes = list(contradictions(by_defaults))
        left, sought = tuple(self._ask(probes).values()), len({one.key for one in probes})
        undecided, asked = tuple(dict.fromkeys(self.undecided)), Counter(self._asked.values())
        return Review(tuple(entries), () if self.sets.tied else tuple(intact), left, sought, undecided, asked)

    def _noting(self, probes: Iterable[Probe]) -> Iterator[Probe]:
        """The probes, each counted as it is taken."""
        for probe in probes:
            self._asked[probe.key] = probe.search
            yield probe

    def _ask(self, probes: Iterable[Probe]) -> dict[Hashable, Finding]:
        found: dict[Hashable, Finding] = {}
        for probe in probes:
            try:
                if probe.key not in found and (finding := probe.ask()):
                    found[probe.key] = finding
            except Unsettled as reason:
                self._unsettled.add(probe.key)
                self.undecided.append(str(reason))
        return found

    def _found_by(self, key: Hashable, finding: Finding) -> FoundBy:
        return found_by(self._asked[key], finding, self.ground.house_rules)

    def _readings(self) -> list[Scenario]:
        chosen = self.book.readings
        unchosen = (one for one in self.book.game.rulings if self.book.rulings is None and one.name not in chosen)
        silent = [ruling for ruling in unchosen if ruling.silent]
        each = product(*([(ruling.name, choice) for choice in ruling.choices] for ruling in silent))
        return [replace(self.book, readings={**chosen, **dict(reading)}) for reading in each]

    def _probes(self, under: Scenario, starts: Starts, exploits: bool = True) -> Iterator[Probe]:
        """Those of the `exploits` take long to list, so they can be left out."""
        world, small = SymbolicWorld(rules_of(under)), [replace(under, board=board) for board in starts.small]
        return chain(
            contradictions(world),
            gaps(world),
            examples(world.rules, under, self.worked),
            rosters(world.rules),
            redundancies(world, under),
            exploit_probes(world, under, starts, self.solver) if exploits else (),
            purchases(world.rules, small) if exploits else (),
        )

    def _own(self, of_the_book: Container[Hashable]) -> dict[Hashable, Finding]:
        """A house rule that merely narrows the book is no finding, so only these searches take house rules in."""
        rules = rules_of(self.ground)
        found = self._clashes_and_gaps(rules) | self._redundant(rules)
        if self.sets.tied or all(map(_only_narrows, self.ground.house_rules)):
            return found
        probes = exploit_probes(SymbolicWorld(rules, self.known), self.ground, self.starts, self.solver)
        unbroken = (one for one in probes if one.key not in of_the_book)
        return found | self._ask(self._noting(unbroken))

    def _clashes_and_gaps(self, rules: Rules) -> dict[Hashable, Finding]:
        """Each pair of rules is reported once, though each may be several statements."""
        house, cases = set(self.ground.house_rules), rules.each(Case)
        printed = {one.value for one in cases if one not in house}
        new = [one for one in cases if one.value not in printed]
        worlds = (SymbolicWorld(rules, self.known, peopled) for peopled in (False, True))
        found: dict[Hashable, Finding] = {}
        for probe, peopled in zip(*(chain(contradictions(one), holes(one, new)) for one in worlds), strict=True):
            about = probe.key if isinstance(probe.key, tuple) else [one for one in new if one.value is probe.key]
            key = tuple(one.rule for one in about if isinstance(one, Statement))
            if about and about[0] in house and key not in found:
                self._asked[key] = probe.search
                try:
                    finding = (peopled if self.sets.counting.intersection(key) else probe).ask()
                    found |= {key: finding} if finding else {}
                except Unsettled as reason:
                    fault = "contradict each other" if isinstance(probe.key, tuple) else "leave a gap"
                    self.undecided.append(f"Whether {listed(dict.fromkeys(key))} can {fault}: {reason}.")
        return found

    def _redundant(self, rules: Rules) -> dict[Hashable, Finding]:
        """A rule is redundant only if it is for each of its verbs. One that is tied to the board proves nothing."""
        unfit = self.sets.tied | self.sets.wide
        probes = {one.key: one for one in redundancies(SymbolicWorld(rules, self.known), self.ground)}
        clauses = [one for one in self.ground.house_rules if isinstance(one, Clause) and one.rule not in unfit]
        bound = "the file's own units and places, and paths of up to 6 steps" if unfit else ""
        found: dict[Hashable, Finding] = {}
        for rule in dict.fromkeys(one.rule for one in clauses):
            own = [probes.get(("idle", one)) for one in clauses if one.rule == rule]
            self._asked["idle", rule] = Search.REDUNDANCY
            findings = list(takewhile(bool, (one and one.ask() for one in own)))
            if len(findings) == len(own) and (first := findings[0]):
                bounded = replace(first, witness=(f"Proved within a bound: {bound}.",), bound=bound)
                found["idle", rule] = bounded if bound else first
        return found

    def _settled_by(self, key: Hashable, finding: Finding, under: Scenario) -> tuple[Ruling, str] | None:
        """A ruling on the same rules, chosen so that the same probe finds nothing; by its default if that will do.

        An exploit is sought again only from the position on which it was found.
        """
        board = finding.scenario.board if finding.scenario else None
        starts = self.starts.only(board.source if isinstance(board, PartialBoard) else board)
        numbers = {bare(statement.rule) for statement in finding.statements}
        near = [ruling for ruling in under.game.rulings if numbers.intersection(ruling.rules) and not ruling.silent]
        choices = [(ruling, choice) for ruling in near for choice in ruling.choices]
        for ruling, choice in sorted(
            choices, key=lambda one: (one[1] != one[0].default, -len(numbers & {*one[0].rules}))
        ):
            if under.rulings is None:
                other = replace(under, readings={**under.readings, ruling.name: choice})
            else:
                other = replace(under, rulings={**under.rulings, ruling.name: choice})
            again = (probe for probe in self._probes(other, starts, finding.sort == "exploit") if probe.key == key)
            if not self._ask(again) and key not in self._unsettled:
                return ruling, choice
        return None


def _only_narrows(statement: Statement) -> bool:
    """It makes no run of orders legal or cheaper, and so can open no exploit."""
    match statement:
        case Clause(strength=Strength.BAN, overrides=()) | Limit() | Effect() | Intent() | Charge(text=""):
            return True
    return False
