"""Matching names whatever their case, spacing or accents. A near miss is suggested, never guessed."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

from .errors import Mistake, quoted, suggestion
from .source import mistake


def key(name: str) -> str:
    """What is left of a name without case, accents, spaces and hyphens. Numbers stay apart: 1-1 is not 11."""
    decomposed = unicodedata.normalize("NFKD", name.casefold())
    letters = "".join(letter for letter in decomposed if unicodedata.category(letter) not in ("Mn", "Cf"))
    pieces = re.sub(r"[\s_.'`‘’\u2010-\u2015-]+", " ", letters).strip()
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

    def __iter__(self) -> Iterator[str]:
        return iter(self._names.values())

    def key(self, name: str) -> str:
        plain = key(name)
        return self._standard.get(plain, plain)

    def declare(self, name: str) -> str:
        """Enter a name, and give back the spelling under which it was first entered."""
        return self._names.setdefault(self.key(name), str(name))

    def get(self, name: str) -> str | None:
        return self._names.get(self.key(name))

    def find(self, name: str, advice: str = "") -> str | None:
        """The declared spelling; if there is none, a mistake is noted."""
        found = self.get(name)
        if found is None:
            hint = suggestion(name, self, advice)
            self.mistakes.append(mistake(name, f"There is no {self.sort} named {quoted(name)}. {hint}".strip()))
        return found

    def distinct(self, names: Iterable[str]) -> None:
        """Note a mistake for each name that is an earlier one, spelled another way."""
        seen: dict[str, str] = {}
        for name in names:
            first = seen.setdefault(self.key(name), name)
            if first is not name:
                message = f"{quoted(name)} and {quoted(first)} are the same {self.sort}. Join the two, or rename one."
                self.mistakes.append(mistake(name, message))
