"""Islamist counters in a file: the mix, and those that the position shows."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from ...model.enduring_freedom.components import COMBAT_TYPES, EVENT_TYPES, Islamist
from ...model.enduring_freedom.rules.special_counters import AS_ELITE, LEAVING, effect_of
from ...model.rulebook.attributes import Values, changed
from ...model.rulebook.messages import counted, listed
from ..schema.names import Names, key
from ..text.errors import Mistake, closest, quoted

_SPELLINGS = {
    "air defence": ("air defense", "ad", "aa", "aaa", "anti-aircraft", "anti-air", "flak", "sam"),
    "high value target": ("high value targets", "hvt", "leader", "leaders"),
    "base": ("bases", "islamist base", "insurgent base"),
    "terrorists": ("terrorist",),
    "intelligence": ("intelligence information", "intel", "intel information"),
    "rescue": ("rescue mission", "rescue situation"),
    "terror spectacular": ("spectacular", "terrorist spectacular"),
}
_TYPES = {key(word): sort for sort in (*COMBAT_TYPES, *EVENT_TYPES) for word in (sort, *_SPELLINGS.get(sort, ()))}
_OTHER_TYPES = (*COMBAT_TYPES[1:], *EVENT_TYPES)
_LABEL = re.compile(r"(?P<type>\D*?) *(?:(?P<combat>[0-9]{1,2}) *(?P<elite>e)?)?", re.IGNORECASE)


class Mix:
    """The Islamist counters in the box: how many there are of each sort, and what the file calls them."""

    def __init__(self, lines: Mapping[str, Values], mistakes: list[Mistake], notes: list[str]) -> None:
        self._notes = notes
        self.counts: Counter[Islamist] = Counter()
        self._names = Names("Islamist counter", mistakes, names=lines)
        self.by_name = {name: self.counter(self._typed(name, line)) for name, line in lines.items()}
        for name, line in lines.items():
            self.counts[self.by_name[name]] += line.count or 1

    def counter(self, written: Any) -> Islamist:
        """The counter that an entry describes or names. Any type without rules of its own is plain fighters."""
        if isinstance(written, str):
            if not self._names.get(written) and (counter := labelled(written, self.counts)):
                return counter
            found = self._names.find(written, "Add it under `components: islamists`, or write it as 2, 3e or base 2.")
            return self.by_name[found] if found else Islamist()
        sort = _TYPES.get(key(written.type or "fighters"))
        if sort is None:
            near = closest(key(written.type or ""), _TYPES, 0.8)
            advice = f"Did you mean {_TYPES[near[0]]!r}?" if near else f"The other types are {listed(_OTHER_TYPES)}."
            self._notes.append(f"Warning: the type {quoted(written.type)} is taken as plain fighters. {advice}")
        if sort in EVENT_TYPES:
            return Islamist(sort)
        sort = sort or "fighters"
        return Islamist(sort, written.combat, bool(written.elite) or effect_of(sort) in AS_ELITE)

    def _typed(self, name: str, line: Values) -> Values:
        """A row with no type and no factor, which is named for an event, is that event. Any other is fighters."""
        words = re.findall(r"[^\W\d]+", name)
        runs = (key("".join(words[at : at + length])) for length in (3, 2, 1) for at in range(len(words)))
        singular = (run.removesuffix(ending) for run in runs for ending in ("", "s", "es"))
        sort = next(filter(None, map(_TYPES.get, singular)), "fighters")
        if line.type or sort == "fighters":
            return line
        if sort in EVENT_TYPES and not line.combat:
            return changed(line, type=sort)
        advice = f"If it is {sort}, give it that type; if not, give it the type fighters."
        self._notes.append(f"Warning: {quoted(name)} has no type, so it is taken as plain fighters. {advice}")
        return line

    def on_the_map(self, written: Iterable[Any]) -> tuple[Islamist, ...]:
        counters = list(map(self.counter, written))
        gone = [one.type for one in counters if effect_of(one.type) in LEAVING]
        self._notes += (f"A revealed {sort} counter leaves the map at once (10.2), so it is ignored." for sort in gone)
        return tuple(one for one in counters if one.type not in gone)

    def compare(self, position: Values) -> None:
        """Note if the position has counters that the mix lacks, since the odds of the hidden ones are then off."""
        revealed = (one for force in position.islamists.values() for one in force.revealed)
        seen = Counter([*revealed, *position.underground, *position.islamists_eliminated])
        if self.counts and (extra := (seen - self.counts).total()):
            self._notes.append(f"The position shows {counted(extra, 'Islamist counter')} that the mix does not have.")


def labelled(text: str, mix: Iterable[Islamist]) -> Islamist | None:
    """The counter that a label such as `2`, `3e`, `base 2` or `ambush` stands for. The mix may supply its factor."""
    if not text.strip() or (parts := _LABEL.fullmatch(text)) is None:
        return None
    if (sort := _TYPES.get(key(parts["type"]) or "fighters")) is None:
        return None
    if sort in EVENT_TYPES:
        return Islamist(sort)
    elite = bool(parts["elite"]) or effect_of(sort) in AS_ELITE
    if parts["combat"]:
        return Islamist(sort, int(parts["combat"]), elite)
    like = [one for one in mix if one.type == sort]
    return None if sort == "fighters" else like[0] if len(like) == 1 else Islamist(sort, None, elite)
