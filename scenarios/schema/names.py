"""Matching names whatever their case, spacing or accents. A near miss is suggested, never guessed."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import TypeVar

from ...model.rulebook.messages import listed
from ..text.errors import Mistake, note, quoted, suggestion
from ..text.source import mistake

T = TypeVar("T")

_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "\u0131": "i", "æ": "ae", "œ": "oe"})
_MOST_COMPARED = 20_000
"""Looking for near misses is slow, so it stops when both the mistakes and the names are many."""


@lru_cache(maxsize=8192)
def key(name: str) -> str:
    """What is left of a name without case, accents, spaces and hyphens. Numbers stay apart: 1-1 is not 11."""
    decomposed = unicodedata.normalize("NFKD", name).casefold().translate(_STROKED)
    letters = "".join(letter for letter in decomposed if unicodedata.category(letter) not in ("Mn", "Cf"))
    pieces = re.sub(r"[\s_.'`‘’“”−\u02bb-\u02bf\u2010-\u2015-]+", " ", letters).strip()
    return re.sub(r"(?<!\d) | (?!\d)", "", pieces)


class Names:
    """The names of one sort of thing. `spellings` maps other spellings to a standard one."""

    def __init__(
        self, sort: str, mistakes: list[Mistake], spellings: Mapping[str, str] | None = None, names: Iterable[str] = ()
    ) -> None:
        self.sort = sort
        self.mistakes = mistakes
        self._standard = {key(other): key(standard) for other, standard in (spellings or {}).items()}
        self._names = {self.key(name): name for name in names}
        self._renamed: dict[str, str] = {}
        self.unread: tuple[str, ...] = ()
        """How the keys start of any names that a mistake may have kept from being declared."""

    def __iter__(self) -> Iterator[str]:
        return iter(self._names.values())

    def key(self, name: str) -> str:
        plain = key(name)
        return self._standard.get(plain, plain)

    def declare(self, name: str) -> str:
        """Enter a name, and give back the spelling under which it was first entered."""
        return self._names.setdefault(self.key(name), str(name))

    def get(self, name: str) -> str | None:
        found = self._names.get(self.key(name))
        return self._names.get(self.key(self.now_called(name))) if found is None and self._renamed else found

    def accept_former(self, renamed: Mapping[str, str]) -> None:
        """Let each former name stand for the present one."""
        self._renamed = {self.key(former): present for former, present in renamed.items()}

    def now_called(self, name: str) -> str:
        """The present name, if this is a former one. Like counters keep their numbers."""
        line, _, number = name.rpartition(" ")
        if self.key(name) not in self._renamed and number.isdecimal() and self.key(line) in self._renamed:
            return f"{self._renamed[self.key(line)]} {number}"
        return self._renamed.get(self.key(name), name)

    def find(self, name: str, advice: str = "") -> str | None:
        """The declared spelling; if there is none, a mistake is noted."""
        found = self.get(name)
        if found is None and not key(name).startswith(self.unread):
            hint = self._hint(name, advice) if len(self.mistakes) * len(self._names) < _MOST_COMPARED else ""
            note(self.mistakes, mistake(name, f"There is no {self.sort} named {quoted(name)}. {hint}".strip()))
        return found

    def keyed(self, written: Mapping[str, T]) -> dict[str, T]:
        """The mapping under the declared spellings."""
        self.distinct(written)
        return {self.find(name) or name: value for name, value in written.items()}

    def placed(self, stacks: Iterable[tuple[str, Iterable[str]]], advice: str) -> dict[str, str]:
        """The place of each name in these stacks. One that is listed twice is a mistake."""
        places: dict[str, str] = {}
        for place, names in stacks:
            for name in names:
                if found := self.find(name, advice):
                    if found in places:
                        message = f"{quoted(found)} is listed twice, in {places[found]} and in {place}. Remove one."
                        note(self.mistakes, mistake(name, message))
                    places[found] = place
        return places

    def _hint(self, name: str, advice: str) -> str:
        if "," in name and all(map(self.get, name.split(","))):
            return "Put several names in brackets, as in [a, b]."
        longer = [other for other in self if other.casefold().startswith(f"{name.casefold()} ")][:3]
        return f"Did you mean {listed(map(quoted, longer), 'or')}?" if longer else suggestion(name, self, advice)

    def distinct(self, names: Iterable[str]) -> None:
        """Note a mistake for each name that is an earlier one, spelled another way."""
        seen: dict[str, str] = {}
        for name in names:
            if (first := seen.get(self.key(name))) is None:
                seen[self.key(name)] = name
            else:
                message = f"{quoted(name)} and {quoted(first)} are the same {self.sort}. Join the two, or rename one."
                note(self.mistakes, mistake(name, message))
