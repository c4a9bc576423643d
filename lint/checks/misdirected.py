"""References whose words name one section and whose number is another's."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator

from ..findings import Fault
from ..text.numbers import are_neighbours
from ..text.references import Reference
from ..text.sections import Sections
from .evidence import Suspect, suspect

_CERTAIN, _SURE, _LIKELY = 4.0, 1.2, 0.0
"""In log odds."""
_PASSAGE = 1500
"""In characters."""


def misdirected(text: str, references: list[Reference], sections: Sections) -> Iterator[Fault]:
    """References whose words are another section's, and that the cited section does not account for."""
    suspects = [one for reference in references if (one := suspect(text, reference, sections))]
    # A passage that missed a renumbering has several references one out, so one that is sure vouches for the rest.
    stale = [one.reference.at for one in suspects if one.log_odds > _SURE and _is_one_out(one)]
    for one in suspects:
        reference, meant = one.reference, one.fit.mark
        near = bisect(stale, reference.at + _PASSAGE) > bisect(stale, reference.at - _PASSAGE)
        if one.log_odds > _odds_needed(one, near):
            fits = "The words fit" if one.fit.share else "Elsewhere such words cite"
            message = (
                f'"{one.phrase.text}" cites {reference.number}, which is "{sections.marks[reference.key].name}". '
                f'{fits} {meant.number} "{meant.name}".'
            )
            fix = f"Cite {meant.number} instead."
            yield Fault(reference.at, "misdirected", reference.number, message, fix, (meant.number,))


def _odds_needed(one: Suspect, near_stale: bool) -> float:
    if _is_one_out(one):
        return _LIKELY if near_stale else _SURE
    # Authors often cite a section for what it says about a subject, and not the one that the subject heads.
    return _CERTAIN if one.signs["how often it has them together"] else _SURE


def _is_one_out(one: Suspect) -> bool:
    return are_neighbours(one.reference.key, one.fit.mark.key)
