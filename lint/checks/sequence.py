"""Numbers that are used twice, or skipped."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from ..findings import Fault
from ..text.headings import Outline
from ..text.marks import Mark
from ..text.numbers import Key

_MOST_LISTED_SINGLY = 3
_BY_DESIGN = "the numbers leap ahead more than once, which may be the book's design"


def duplicates(outline: Outline) -> Iterator[Fault]:
    for first, *others in outline.sections.values():
        for other in others:
            if _is_said_again(first, other):
                continue
            message = f'{other.number} numbers both "{first.name}" and "{other.name}".'
            yield Fault(other.at, "duplicate", other.number, message, _renumbering(other, outline))


def _is_said_again(one: Mark, other: Mark) -> bool:
    """Whether two headings start alike, as when the top of a page repeats one."""
    # Two whole titles may start alike, and differ further on.
    most = None if one.title.exact and other.title.exact else 4
    first, second = (heading.name.lower().split()[:most] for heading in (one, other))
    return (one.is_titled or other.is_titled) and first[: len(second)] == second[: len(first)]


def _renumbering(heading: Mark, outline: Outline) -> str:
    """The fix for a number used twice: the one that is due there, if it is free."""
    above = (outline.heading_at(heading.at - 1) or heading).key
    *parent, last = (*above, *[0] * len(heading.key))[: len(heading.key)]
    due = (*parent, last + 1)
    then = ", and move the sections after it up by one" if due in outline.sections else ""
    return f"Renumber the second as {outline.numbering.write(due)}{then}."


def _restoring(numbers: str) -> str:
    return f"Put {numbers} back, or renumber what follows."


def skips(outline: Outline) -> Iterator[Fault]:
    """Missing numbers, each reported at the first heading after the gap. An excerpt may begin anywhere."""
    write = outline.numbering.write
    taken = {key[:depth] for key in outline.sections for depth in range(1, len(key) + 1)}
    highest: defaultdict[Key, int] = defaultdict(int)
    previous: Mark | None = None
    for heading in outline.in_order:
        for depth, part in enumerate(heading.key):
            parent, key = heading.key[:depth], heading.key[: depth + 1]
            gap = range(highest[parent] + 1, part)
            is_new = part > highest[parent]
            highest[parent] = max(highest[parent], part)
            if previous is None or not is_new:
                continue
            jump = f"the headings go from {previous.number} to {heading.number}"
            if len(gap) <= _MOST_LISTED_SINGLY:
                for number in (write((*parent, one)) for one in gap if (*parent, one) not in taken):
                    yield Fault(heading.at, "skipped", number, f"There is no {number}: {jump}.", _restoring(number))
            elif part % 10 and (missing := [one for one in gap if (*parent, one) not in taken]):
                first = write((*parent, missing[0]))
                span = f"{first} to {write((*parent, missing[-1]))}"
                message = f"There is nothing from {span}: {jump}."
                yield Fault(heading.at, "skipped", first, message, _restoring(span), misreading=_BY_DESIGN)
            if key not in outline.sections and len(key) in outline.headed_depths:
                fix = f"Add a heading {write(key)} above {heading.number}."
                yield Fault(heading.at, "skipped", write(key), f"There is no {write(key)}: {jump}.", fix)
        previous = heading
