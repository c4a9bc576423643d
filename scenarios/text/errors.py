"""Bad input: where it is, what is wrong, and the likely fix."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterable

from ...model.dataclass import dataclass
from ...model.rulebook.messages import listed

MAX_MISTAKES = 200
MAX_REPEATS = 5000
"""The most mistakes in a spreadsheet, counting each row of one that repeats."""
_QUOTED = re.compile(r"""(?<!\w)('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")""")


@dataclass(frozen=True)
class Mistake:
    """One thing wrong with the input. `file` is empty, and `line` None, where there is none to name."""

    file: str
    line: int | None
    message: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.message}" if place else self.message


class SheetName(str):
    """The `file` of a mistake in a spreadsheet, where one slip may run down a whole column."""

    __slots__ = ()


class _Repeated(Mistake):
    """Stands for the same mistake in several rows of a sheet."""

    each: list[Mistake]


class InputError(Exception):
    """The input cannot be used. `mistakes` has everything that was found wrong with it.

    `notes` tells what was guessed or passed over in reading it, which may be the cause.
    """

    def __init__(self, *mistakes: Mistake, notes: Iterable[str] = ()) -> None:
        self.notes = list(notes)
        self.mistakes = _told_once(mistakes)
        super().__init__("\n".join(map(str, self.mistakes)))


class DiskError(InputError):
    """A file cannot be written because the disk is full or failing, and not because of its name."""


def refusal(message: str, source: object = "") -> InputError:
    """The error for bad input that has no line: an option, or the whole of the file or flag that is its `source`."""
    return InputError(Mistake(str(source), None, message))


def note(mistakes: list[Mistake], found: Mistake) -> None:
    """Add a mistake, and give up once there are more than anyone would read."""
    mistakes.append(found)
    count = len(mistakes)
    if isinstance(found.file, SheetName) and count < MAX_REPEATS:
        count = 0 if count % MAX_MISTAKES else len(_told_once(mistakes))
    if count >= MAX_MISTAKES:
        message = f"Reading stopped after {len(mistakes):,} mistakes. Mend these first."
        raise InputError(*mistakes, Mistake(found.file, found.line, message))


def _told_once(mistakes: Iterable[Mistake]) -> list[Mistake]:
    """In the order of their lines, with one for all the rows of a sheet that have the same mistake."""
    every = dict.fromkeys(one for mistake in mistakes for one in getattr(mistake, "each", [mistake]))
    alike: dict[object, list[Mistake]] = {}
    for one in sorted(every, key=lambda mistake: (mistake.file, mistake.line or 0)):
        in_a_row = isinstance(one.file, SheetName) and one.line
        alike.setdefault((one.file, _without_value(one.message)[0]) if in_a_row else one, []).append(one)
    return [told for same in alike.values() for told in _as_one(same)]


def _without_value(message: str) -> tuple[str, str]:
    """A message without its cell's row and its value, which is the last text that its first sentence quotes."""
    parts = _QUOTED.split(re.sub(r"^(Cell [A-Z]+)\d+", r"\1", message))
    end = next((at for at in range(0, len(parts), 2) if ". " in parts[at]), len(parts) - 1)
    value = parts.pop(end - 1) if end else ""
    return "".join(parts), value


def _as_one(same: list[Mistake]) -> list[Mistake]:
    first, rows = same[0], [str(line) for line in dict.fromkeys(one.line for one in same)]
    if len(rows) == 1:
        return same
    _, *values = dict.fromkeys(_without_value(one.message)[1] for one in same)
    others = f" Others of them have {first_few(values)}." if values else ""
    message = f"{first.message} This mistake is in {len(rows):,} rows: {first_few(rows)}.{others}"
    repeated = _Repeated(first.file, first.line, message)
    repeated.each = same
    return [repeated]


def first_few(texts: list[str], most: int = 5) -> str:
    """A list in words, with only a count for the end of a long one."""
    return listed(texts if len(texts) <= most + 1 else [*texts[:most], f"{len(texts) - most:,} more"])


def quoted(value: object) -> str:
    """A user's text, shortened and with nothing unprintable, for use in a message."""
    text = str(value)
    return repr(text if len(text) <= 60 else text[:57] + "...")


def closest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> list[str]:
    """The three nearest choices, best first, without any that is clearly worse than the best."""
    matcher = difflib.SequenceMatcher(b=word.casefold()[:100])
    scores = {}
    for choice in choices:
        matcher.set_seq1(choice.casefold())
        if matcher.quick_ratio() >= cutoff and (score := matcher.ratio()) >= cutoff:
            scores[choice] = score
    near = sorted(scores, key=lambda choice: -scores[choice])[:3]
    return [choice for choice in near if scores[choice] >= scores[near[0]] - 0.15]


def suggestion(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """A sentence that offers the near misses, or all the choices if they are few."""
    choices = list(choices)
    if near := closest(word, choices):
        return f"Did you mean {listed(map(quoted, near), 'or')}?"
    return f"Use {listed(choices, 'or')}." if 0 < len(choices) <= 20 and not otherwise else otherwise
