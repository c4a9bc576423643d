"""The report on an owner's copy."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...api.answers import counted
from . import parts
from .screen import Line, Rows, aside, heading, section

if TYPE_CHECKING:
    from ...api.copies import ComponentPart, CopyAnswer

_NAMED = 3


def copy(answer: CopyAnswer, added: bool) -> Iterator[Line]:
    if added:
        yield f"Entered {counted(answer.entered, 'fact')}."
    where = answer.file if answer.exists else f"{answer.file}, which the first fact will start"
    yield heading(f"Your copy of {answer.game} ({where}): {answer.known} of {answer.total} facts are known.")
    if lacking := [one for one in answer.parts if one.known < one.total]:
        yield from section("Still to enter, most useful first")
        yield Rows([[one.title, f"{one.known} of {one.total}", _about(one)] for one in lacking], right=(1,))
        yield ""
        yield aside("Enter them under My copy in `staffwork serve`, or add a spreadsheet with `--add FILE`.")
    yield from parts.caveats(answer)


def _about(part: ComponentPart) -> str:
    more = len(part.unknown) - _NAMED
    names = "; ".join(part.unknown[:_NAMED]) + (f" and {more} more" if more > 0 else "")
    read = f"read by {counted(len(part.rules), 'rule')}" if part.rules else ""
    return ". ".join(filter(None, (read, "a stand-in is used" if part.stand_in else "", names and f"Lacks {names}")))
