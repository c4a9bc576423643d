"""References to sections that are not there."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from ..findings import Fault
from ..text.headings import Outline
from ..text.references import Reference
from ..text.sections import Sections

_NO_GUESS = "Cite the section that is meant, or put the missing one back."


def dangling(references: list[Reference], sections: Sections) -> Iterator[Fault]:
    """References with no heading. Those past the end of a text that is cut off count as one fault."""
    outline = sections.outline
    end = outline.in_order[-1]
    broken = [reference for reference in references if reference.key not in outline.sections]
    last_chapter = _last_missing_chapter(broken, outline)
    past_the_end = [reference for reference in broken if end.key < reference.key and reference.key[0] <= last_chapter]
    if past_the_end and not outline.cut_off:
        first, last = (pick(past_the_end, key=lambda reference: reference.key).number for pick in (min, max))
        message = f"The text stops in {end.number}, but it cites sections from {first} to {last}. It seems cut off."
        yield Fault(end.at, "dangling", first, message, "Lint the whole text.")
    below = {heading.key[:-1]: heading for heading in reversed(outline.headings)}
    excused = {reference.key for reference in past_the_end}
    # 4.2.3 may be the third item of a list in 4.2, if that has no subsections.
    excused |= {key for key in sections.items if len(key) > 2 and key[:-1] not in below}
    # A book that gives its chapters no numbered headings still has chapters.
    excused |= {key for key in outline.parents if len(key) not in outline.headed_depths} | outline.apart
    for reference in broken:
        if reference.key not in excused:
            child = below.get(reference.key)
            hint = f", though one is numbered {child.number}" if child else ""
            message = f"{reference.number} is cited, but no heading has that number{hint}."
            meant = child or sections.named_by(reference)
            fix = f'Cite {meant.number} "{meant.name}", if that is meant.' if meant else _NO_GUESS
            yield Fault(reference.at, "dangling", reference.number, message, fix, (meant.number,) if meant else ())


def _last_missing_chapter(broken: list[Reference], outline: Outline) -> int:
    """How far a text that is cut off should go on, or -1. Its contents tell, or references just past its end."""
    if outline.cut_off:
        return max(entry.key[0] for entry in outline.cut_off)
    last = last_chapter = outline.in_order[-1].key[0]
    beyond = sorted({reference.key for reference in broken if reference.key[0] > last})
    count = 0
    for key in beyond:
        if key[0] <= last_chapter + 3:
            last_chapter, count = key[0], count + 1
    return last_chapter if count >= 3 and not outline.contents else -1


def merged(faults: list[Fault], outline: Outline) -> Iterator[Fault]:
    """The faults, with all the references to one missing number as one, at the first of them."""
    citing: defaultdict[str, list[Fault]] = defaultdict(list)
    for fault in sorted({*faults}):
        if fault.kind == "dangling":
            citing[fault.target].append(fault)
        else:
            yield fault
    for first, *others in citing.values():
        if others:
            rules = dict.fromkeys(outline.rule_at(other.at) or "the front or back matter" for other in others)
            again = "once more" if len(others) == 1 else f"{len(others)} more times"
            guess = next((fault for fault in (first, *others) if fault.related), first)
            yield guess._replace(at=first.at, message=f"{first.message} It is cited {again}, in {', '.join(rules)}.")
        else:
            yield first
