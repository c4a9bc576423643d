"""Bad input: where it is, what is wrong, and the likely fix."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from dataclasses import dataclass

from ..model.core.wording import listed


@dataclass(frozen=True)
class Mistake:
    file: str
    line: int | None
    message: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.message}" if place else self.message


class InputError(Exception):
    """The input cannot be used. `mistakes` has everything that was found wrong with it."""

    def __init__(self, *mistakes: Mistake) -> None:
        self.mistakes = sorted(dict.fromkeys(mistakes), key=lambda mistake: (mistake.file, mistake.line or 0))
        super().__init__("\n".join(map(str, self.mistakes)))


def quoted(value: object) -> str:
    """A user's text, shortened and with nothing unprintable, for use in a message."""
    text = str(value)
    return repr(text if len(text) <= 60 else text[:57] + "...")


def closest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> list[str]:
    by_case = {choice.casefold(): choice for choice in choices}
    return [by_case[match] for match in difflib.get_close_matches(word.casefold()[:100], by_case, 3, cutoff)]


def suggestion(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """A sentence that offers the near misses, or all the choices if they are few."""
    choices = list(choices)
    if near := closest(word, choices):
        return f"Did you mean {listed(map(quoted, near), 'or')}?"
    return f"Use {listed(choices, 'or')}." if 0 < len(choices) <= 20 and not otherwise else otherwise
