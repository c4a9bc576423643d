"""Signs that the headings were misread, so that what seems missing from them cannot be believed."""

from __future__ import annotations

from itertools import pairwise

from ..text.headings import Outline
from ..text.numbers import follows
from ..text.references import Reference
from .failure_clusters import REFERENCE_SLIPS, too_many

_FEWEST_SIGNS = 6
SHORT_TEXT = 10_000
"""In characters. A shorter text says little about its own habits."""


def doubt_about(outline: Outline, references: list[Reference], length: int) -> str:
    """Why the headings of a text of this length seem misread; empty if they do not."""
    keys = sorted(outline.sections)
    cited = {reference.key for reference in references if reference.key[0] <= keys[-1][0] or not outline.cut_off}
    missing = cited - outline.sections.keys()
    within_text = sum(key < keys[-1] for key in missing)
    if within_text >= _FEWEST_SIGNS and too_many(len(missing), len(cited), REFERENCE_SLIPS):
        return f"{len(missing)} of the {len(cited)} numbers that the book cites match none"
    gaps = sum(not follows(two, one) for one, two in pairwise(keys))
    if gaps >= _FEWEST_SIGNS and 5 * gaps > len(keys):
        return f"the {len(keys)} numbers found have {gaps} gaps between them"
    repeats = len(outline.headings) - len(keys)
    if repeats >= _FEWEST_SIGNS and 10 * repeats > len(keys):
        return f"{repeats} of the {len(outline.headings)} found repeat a number"
    if length > SHORT_TEXT and 5 * (outline.headings[-1].at - outline.headings[0].at) < length:
        return "those found lie in less than a fifth of the text"
    unnumbered = all(len(key) == 1 for key in keys) and not outline.contents and len(outline.labels) > len(keys)
    if length > SHORT_TEXT and (len(keys) < _FEWEST_SIGNS or unnumbered):
        return f"the {len(keys)} found may be the items of a list"
    return ""
