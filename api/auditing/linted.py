"""Takes what `lint` finds in a rulebook's text into the errata sheet."""

from __future__ import annotations

import re
from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace

from ..linting import LintAnswer, LintFinding
from .answers import Finding, Passage, Witness

_FOLLOW = "Follow the reference to {target} in {where}."
_WORDS = {
    "dangling": ("A reference to {target}, which is not there", _FOLLOW),
    "misdirected": ("A reference to {target} that seems meant for another section", _FOLLOW),
    "duplicate": ("Two sections numbered {target}", "Look up {target}, and read on to the next heading."),
    "skipped": ("No section {target}", "Look for {target} before {where}."),
    "contents": ("The contents and the headings differ at {target}", "Look up {target} from the contents."),
    "spelling": ("Two spellings: {target}", "Look for the spelling {target} in {where}."),
}
"""A title and an example for each kind."""
_CUT_OFF = "Lint the whole text."
_ADMITS = re.compile(r"\bmis-?(spel|print)|\bsic\b", re.IGNORECASE)


def with_lint(findings: Sequence[Finding], linted: LintAnswer, own: bool) -> list[Finding]:
    """A fault that the sheet has already gains the book's words for it. Any other is added, and is `own` or not."""
    faults: dict[Hashable, list[LintFinding]] = {}
    cited = {one.target for one in linted.findings if one.kind == "dangling"}
    for one in _errata(linted):
        faults.setdefault(_fault_of(one, cited), []).append(one)
    sheet = list(findings)
    for repeats in faults.values():
        places = dict.fromkeys((one.rule, one.page, one.line, one.quote) for one in repeats)
        passages = [Passage(*place) for place in places]
        same = next((at for at, one in enumerate(findings) if _is_about(one, repeats)), None)
        if same is None:
            sheet.append(_finding(repeats, passages, own))
        else:
            sheet[same] = replace(sheet[same], passages=[*sheet[same].passages, *passages])
    return sheet


def lint_notes(linted: LintAnswer) -> list[str]:
    """What lint could not check. A text that is cut off is a fault of the file, and no erratum."""
    cut_off = [one.message for one in linted.findings if one.fix == _CUT_OFF]
    return [f"Of the text: {note}" for note in (*cut_off, *linted.notes)]


def _errata(linted: LintAnswer) -> list[LintFinding]:
    """All but a text that is cut off, and the spellings of a section in which the book itself points out misprints."""
    spellings = [one for one in linted.findings if one.kind == "spelling" and one.rule]
    admitting = {one.rule for one in spellings if _ADMITS.search(one.quote)}
    known = [one for one in spellings if one.rule in admitting]
    return [one for one in linted.findings if one.fix != _CUT_OFF and one not in known]


def _fault_of(one: LintFinding, cited: Collection[str]) -> Hashable:
    """A missing heading is one fault with each reference to it. So is one jump in the numbers, or one wrong number."""
    if one.kind == "skipped" and one.target not in cited:
        return "jump", one.rule
    if one.kind in ("dangling", "skipped"):
        return "missing", one.target
    return one.kind, one.target, *(one.related if one.kind == "misdirected" else ())


def _is_about(finding: Finding, repeats: Sequence[LintFinding]) -> bool:
    """One number can be miscited for different things in different places, so the section must match too."""
    return any(one.target == finding.target and one.rule in (*finding.rules, one.target) for one in repeats)


def _finding(repeats: Sequence[LintFinding], passages: list[Passage], own: bool) -> Finding:
    first = next((one for one in repeats if one.kind == "dangling"), repeats[0])
    leads_nowhere = first.kind == "dangling"
    title, example = _WORDS.get(first.kind, ("A slip at {target}", "Look for {target} in {where}."))
    blanks = {"target": first.target, "where": first.rule or "the book"}
    return Finding(
        kind="text",
        rules=list(dict.fromkeys(one.rule or one.target for one in repeats)),
        summary=" ".join(dict.fromkeys(one.message for one in repeats)),
        witness=Witness([], None),
        reading="",
        settled_by=None,
        by_default=False,
        missing=None,
        own=own,
        found_by="lint",
        severity="unclear" if leads_nowhere else "cosmetic",
        title=title.format_map(blanks),
        example=[example.format_map(blanks)],
        fix=" ".join(dict.fromkeys(one.fix for one in repeats if one.kind == first.kind)),
        target=first.target,
        passages=passages,
    )
