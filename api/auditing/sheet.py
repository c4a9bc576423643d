"""Makes an errata sheet of the findings: one entry for each fault, in its best words, and the gravest first."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar, get_args

from ...model.rulebook.clauses import rule_order
from ...solvers.audit.findings import Category, FoundBy, Severity
from .answers import Finding
from .subject import Subject
from .witnesses import written_witness

T = TypeVar("T", bound=Hashable)
Repeats = list[Finding]
"""The findings of one fault. The first shows it best."""


def edited(findings: Iterable[Finding], own: Subject) -> list[Finding]:
    """Repeats are merged, and a fault of the book takes its words from the game's `wording.yaml`, if that has them."""
    faults: dict[Hashable, Repeats] = {}
    for finding in sorted(findings, key=lambda one: get_args(FoundBy).index(one.found_by)):
        faults.setdefault(_fault_of(finding), []).append(finding)
    worded = []
    for entry in own.listed_in("wording.yaml"):
        keys = _once(key for rules in entry["covers"] for key in faults if _has(faults[key], entry["kind"], rules))
        if repeats := [one for key in keys for one in faults.pop(key)]:
            worded.append(_reworded(repeats, entry, own))
    return [*worded, *map(_merged, faults.values())]


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    """The user's own come first. Then by severity, and within that by kind and by rule."""
    kinds = {kind: at for at, kind in enumerate(get_args(Category))}

    def rank(one: Finding) -> tuple[object, ...]:
        severity = get_args(Severity).index(one.severity)
        return not one.own, severity, kinds.get(one.kind, len(kinds)), [*map(rule_order, one.rules)]

    return sorted(findings, key=rank)


def _fault_of(finding: Finding) -> Hashable:
    """Findings of one kind are one fault if one ruling settles them, or if they say the same of different sections."""
    if finding.own:
        return finding.kind, True, finding.summary, *finding.rules
    same = re.sub(r"\d+(\.\d+)+", "", finding.summary) if finding.kind == "data" else (finding.summary, *finding.says)
    return finding.kind, False, finding.settled_by or same


def _has(repeats: Repeats, kind: str, rules: Sequence[str]) -> bool:
    searched = (one for one in repeats if not one.own and one.found_by != "noted")
    return any(one.kind == kind and set(one.rules) == set(rules) for one in searched)


def _merged(repeats: Repeats) -> Finding:
    first = repeats[0]
    if len(repeats) == 1:
        return first
    shown = next((one for one in repeats if one.witness.scenario), first)
    summaries = _once(one.summary for one in repeats)
    rulings = _once(one.settled_by for one in repeats if one.settled_by)
    return replace(
        first,
        rules=_once(rule for one in repeats for rule in one.rules),
        summary=" ".join(summaries),
        says=_once(text for one in repeats for text in one.says),
        witness=shown.witness,
        example=shown.example,
        found_as=[one.summary for one in repeats],
        also_settled_by=[one for one in rulings if one != first.settled_by],
    )


def _reworded(repeats: Repeats, entry: Mapping[str, Any], own: Subject) -> Finding:
    """A witness that the search itself set up is kept."""
    found = _merged(repeats)
    witness = found.witness if found.witness.scenario else written_witness(own, entry, found.rules, found.witness.facts)
    return replace(
        found,
        title=entry["title"],
        summary=entry["summary"],
        example=[entry["example"]] if "example" in entry else found.example,
        fix=entry["fix"],
        severity=entry.get("severity", found.severity),
        why=entry.get("why", found.why),
        witness=witness,
        found_as=[one.summary for one in repeats],
        worded_by_a_model=True,
    )


def _once(things: Iterable[T]) -> list[T]:
    return list(dict.fromkeys(things))
