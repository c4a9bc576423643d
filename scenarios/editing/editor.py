"""Changing a scenario that is held as plain data. A key is found under any spelling that the reader would accept."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any, TypeAlias

from ..schema.names import Names
from ..text.errors import quoted, refusal

Data: TypeAlias = dict[str, Any]
Trail: TypeAlias = Sequence[str]
"""The keys that lead to a value."""

_ROW = 3
"""The length of the trail to one zone or counter. Its name declares it, so it stays when its last value goes."""


class Editor:
    """Changes its own copy of a scenario's data, which is `data`."""

    def __init__(self, data: Data, spellings: Mapping[str, str] | None = None) -> None:
        self.data = deepcopy(data)
        self._names = Names("", [], spellings)

    def same(self, one: object, other: object) -> bool:
        """Whether two names are spellings of one."""
        return self._names.key(str(one)) == self._names.key(str(other))

    def get(self, trail: Trail) -> Any:
        """The value at the end of the trail, or None."""
        found: Any = self.data
        for name in trail:
            found = found.get(self._key(found, name)) if isinstance(found, dict) else None
        return found

    def items(self, trail: Trail) -> list[Any]:
        """The list at the end of the trail. A list of one may be written without its brackets."""
        found = self.get(trail)
        return list(found) if isinstance(found, list) else [] if found is None else [found]

    def put(self, trail: Trail, value: object) -> None:
        """Set a value. None takes the key out, with any section that it leaves empty."""
        *above, last = trail
        if value is None:
            if isinstance(owner := self.get(above), dict):
                owner.pop(self._key(owner, last), None)
                if above and not owner and (above[0], len(above)) != ("components", _ROW):
                    self.put(above, None)
            return
        owner = self.data
        for name in above:
            if owner.get(key := self._key(owner, name)) is None:
                owner[key] = {}
            if not isinstance(owner := owner[key], dict):
                raise refusal(f"{quoted(name)} has no {quoted(last)} under it to change.")
        owner[self._key(owner, last)] = value

    def enlist(self, trail: Trail, name: str, wanted: bool) -> None:
        """Put a name in a list, or take it out."""
        others = [one for one in self.items(trail) if not self.same(one, name)]
        if wanted == (others == self.items(trail)):
            self.put(trail, [*others, name] if wanted else others or None)

    def merge(self, trail: Trail, value: object) -> None:
        """Add a value to what is there: mappings merge by key, lists of pairs add, and anything else replaces."""
        if isinstance(value, dict):
            for name, one in value.items():
                self.merge([*trail, name], one)
        elif isinstance(value, list) and all(isinstance(one, list) for one in value):
            self.put(trail, [*self.items(trail), *value])
        else:
            self.put(trail, value)

    def stand(self, unit: str, place: str | None) -> None:
        """Make the position have this unit in this place, or in none."""
        for stack in list(self.get(("position", "units")) or ()):
            self.enlist(("position", "units", stack), unit, False)
        self.enlist(("position", "eliminated"), unit, False)
        if place:
            self.enlist(("position", "units", place), unit, True)

    def _key(self, owner: Data, name: str) -> str:
        return name if name in owner else next((key for key in owner if self.same(key, name)), name)
