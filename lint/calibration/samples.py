"""The groups that a reference, a heading or a contents entry falls in: by its number, its form and its place."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Sequence

from ..text.headings import Outline
from ..text.marks import Mark
from ..text.references import Reference
from .failure_clusters import Sample

_ANYWHERE = "in the book"
_LEAD = re.compile(r"(?:([^\W\d_]+)[.:]?\s{1,3}|([(\[]))\Z")


def of_references(text: str, references: Sequence[Reference], outline: Outline, failed: Container[int]) -> list[Sample]:
    """A sample for each reference. `failed` has the offsets of the faults."""
    samples = []
    for one in references:
        lead = _LEAD.search(text, max(0, one.at - 20), one.at)
        # A number that is too high is a common slip, so it does not matter how many digits a part has.
        shape = re.sub(r"(?<=\.)(0?)N+", r"\1N", _shape(one.number))
        forms = [f"of the form {shape}", f"at level {len(one.key)}"]
        forms += [f'after "{(lead[1] or lead[2]).lower()}"'] if lead else []
        groups = (*_under(one, "into"), _place(one.at, outline), _ANYWHERE)
        samples.append(Sample(one.at, one.number, one.at in failed, groups, tuple(forms)))
    return samples


def of_marks(marks: Sequence[Mark], failed: Container[int]) -> list[Sample]:
    """A sample for each of a run of headings or contents entries."""
    samples = []
    for above, one in zip([None, *marks], marks, strict=False):
        step = [f"of the form {_shape(one.number)} after one like {_shape(above.number)}"] if above else []
        groups = (f"of the form {_shape(one.number)}", f"at level {len(one.key)}", *_under(one, "in"), *step, _ANYWHERE)
        samples.append(Sample(one.at, one.number, one.at in failed, groups))
    return samples


def _under(one: Reference | Mark, preposition: str) -> Iterator[str]:
    yield f"{preposition} chapter {one.key[0]}"
    if one.number.count(".") > 1:
        yield f"{preposition} section {one.number.rpartition('.')[0]}"


def _shape(number: str) -> str:
    """How a number is written: 12.0 is N.0, 4.07.15 is N.0N.NN, and 301 is NNN."""
    chapter, point, rest = number.partition(".")
    return "N." + re.sub(r"[1-9]|(?<=\d)0", "N", rest) if point else "N" * len(chapter)


def _place(at: int, outline: Outline) -> str:
    heading = outline.heading_at(at)
    if not heading:
        return "before the first heading"
    return "after the last heading" if heading is outline.headings[-1] else f"in chapter {heading.key[0]}"
