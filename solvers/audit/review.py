"""A whole audit: every search, under each reading, with the ruling that settles each finding."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, product

from ...model.engine.game import Enemy, Scenario, rules_of
from ...model.rulebook.claims import Purpose
from ...model.rulebook.clauses import Ruling, bare
from ..plan.solver import Solver
from .contradictions import contradictions
from .data import Example, examples, rosters
from .exploits import exploits, purposes
from .findings import Finding, Probe
from .gaps import gaps
from .redundancy import redundancies
from .symbolic import SymbolicWorld, named_places


@dataclass(frozen=True)
class Entry:
    """A finding, with the reading on which it holds and the ruling that settles it."""

    finding: Finding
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


class Auditor:
    """Runs every search on the rules of `subject`. `ground` is the position on which exploits are sought."""

    def __init__(self, subject: Scenario, ground: Scenario, worked: Sequence[Example], solver: Solver) -> None:
        self.known = named_places(subject)
        self.ground = replace(subject, board=ground.board, orders=(), goals=(), budget=None, enemy=Enemy())
        self.book = replace(self.ground, house_rules=())
        self.worked = worked
        self.solver = solver

    def review(self) -> Review:
        readings = self._readings()
        holds: dict[Hashable, list[tuple[Finding, Scenario]]] = {}
        for under in readings:
            for key, finding in _ask(self._probes(under)).items():
                holds.setdefault(key, []).append((finding, under))
        own = self._own(holds) if self.ground.house_rules else {}
        entries = [Entry(finding, {}, None, True) for finding in own.values()]
        for key, found in holds.items():
            finding, under = found[0]
            reading = {} if len(found) == len(readings) else under.readings
            entries.append(Entry(finding, reading, self._settled_by(key, finding, under), False))
        by_defaults = SymbolicWorld(rules_of(replace(self.book, rulings={}, readings={})))
        intact = (one for one in purposes(rules_of(self.ground)) if one not in holds and one not in own)
        return Review(tuple(entries), tuple(intact), tuple(_ask(contradictions(by_defaults)).values()))

    def _readings(self) -> list[Scenario]:
        silent = [ruling for ruling in self.book.game.rulings if ruling.silent and self.book.rulings is None]
        each = product(*([(ruling.name, choice) for choice in ruling.choices] for ruling in silent))
        return [replace(self.book, readings=dict(reading)) for reading in each]

    def _probes(self, under: Scenario) -> Iterator[Probe]:
        world = SymbolicWorld(rules_of(under))
        return chain(
            contradictions(world),
            gaps(world),
            examples(world.rules, under, self.worked),
            rosters(world.rules),
            redundancies(world, under),
            exploits(under, self.solver),
        )

    def _own(self, of_the_book: Mapping[Hashable, object]) -> dict[Hashable, Finding]:
        """A house rule that merely narrows the book is no finding, so only these searches take house rules in."""
        world, house = SymbolicWorld(rules_of(self.ground), self.known), set(self.ground.house_rules)
        probes = chain(contradictions(world), redundancies(world, self.ground))
        found = _ask(one for one in probes if isinstance(one.key, tuple) and house.intersection(one.key))
        on_the_book = {key: one for key, one in found.items() if one.statements[0] in house}
        return on_the_book | _ask(one for one in exploits(self.ground, self.solver) if one.key not in of_the_book)

    def _settled_by(self, key: Hashable, finding: Finding, under: Scenario) -> tuple[Ruling, str] | None:
        """A ruling on the same rules, chosen so that the same probe finds nothing; by its default if that will do."""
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
            if not _ask(probe for probe in self._probes(other) if probe.key == key):
                return ruling, choice
        return None


def _ask(probes: Iterator[Probe]) -> dict[Hashable, Finding]:
    found: dict[Hashable, Finding] = {}
    for probe in probes:
        if probe.key not in found and (finding := probe.ask()):
            found[probe.key] = finding
    return found
