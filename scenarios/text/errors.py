"""Bad input: where it is, what is wrong, and the likely fix."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from dataclasses import dataclass

from ...model.rulebook.messages import listed

MAX_MISTAKES = 200


@dataclass(frozen=True)
class Mistake:
    """One thing wrong with the input. `file` is empty, and `line` None, where there is none to name."""

    file: str
    line: int | None
    message: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.message}" if place else self.message


class InputError(Exception):
    """The input cannot be used. `mistakes` has everything that was found wrong with it.

    `notes` tells what was guessed or passed over in reading it, which may be the cause.
    """

    def __init__(self, *mistakes: Mistake, notes: Iterable[str] = ()) -> None:
        self.notes = list(notes)
        self.mistakes = sorted(dict.fromkeys(mistakes), key=lambda mistake: (mistake.file, mistake.line or 0))
        super().__init__("\n".join(map(str, self.mistakes)))


class DiskError(InputError):
    """A file cannot be written because the disk is full or failing, and not because of its name."""


def refusal(message: str, source: object = "") -> InputError:
    """The error for bad input that has no line: an option, or the whole of the file or flag that is its `source`."""
    return InputError(Mistake(str(source), None, message))


def note(mistakes: list[Mistake], found: Mistake) -> None:
    """Add a mistake, and give up once there are more than anyone would read."""
    mistakes.append(found)
    if len(mistakes) >= MAX_MISTAKES:
        message = f"Reading stopped after {MAX_MISTAKES} mistakes. Mend these first."
        raise InputError(*mistakes, Mistake(found.file, found.line, message))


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
