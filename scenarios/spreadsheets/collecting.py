"""The rows of any number of tables, gathered into sections: like counters are counted, and each link kept once."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import field

from ...model.dataclass import dataclass
from ...model.rulebook.attributes import MAX_UNITS
from ...model.rulebook.messages import listed
from ..schema.fields import read_whole
from ..schema.names import key
from ..text.errors import Mistake, first_few, note, quoted
from ..text.source import Entries, Items, Node, Spot, Text, at, mistake
from .cells import gist
from .layout import COUNT, Layout


@dataclass
class _Thing:
    name: Text
    values: Entries
    counts: list[Node] = field(default_factory=list)
    """What each of its rows has under `count`."""


class Collector:
    """Takes rows, and `finish` gives the tree. Only the `wanted` layouts are kept."""

    def __init__(self, wanted: Sequence[Layout], mistakes: list[Mistake], notes: list[str]) -> None:
        self.wanted, self.mistakes, self.notes = wanted, mistakes, notes
        self.tree = Entries()
        self._things: dict[Layout, dict[str, _Thing]] = {}
        self._mentioned: list[tuple[Layout, Text]] = []
        self._pairs: set[tuple[Layout, frozenset[str]]] = set()

    def add_pair(self, layout: Layout, ends: tuple[str, str], spot: Spot) -> None:
        """A link holds both ways, so it may be listed both ways."""
        if (pair := (layout, frozenset(map(key, ends)))) in self._pairs:
            return
        self._pairs.add(pair)
        owner = self._section(layout, spot) if layout.kind else self.tree
        pairs = owner.setdefault(at(Text(layout.label), spot), at(Items(), spot))
        assert isinstance(pairs, Items)
        pairs.append(at(Items(at(Text(end), spot) for end in ends), spot))

    def mention(self, layout: Layout, name: Text) -> None:
        """There is such a place, which another row may describe."""
        self._mentioned.append((layout, name))

    def add_row(self, layout: Layout, name: Text, values: Entries, headings: Spot) -> None:
        self._section(layout, headings)
        first = self._things.setdefault(layout, {}).setdefault(key(name), _Thing(name, values))
        fields = [one for one in layout.fields if one != COUNT or not layout.counted] if first.counts else []
        for one in fields:
            here, there = values.get(one), first.values.get(one)
            if here != there and gist(here, layout, one) != gist(there, layout, one):
                found = f"Its {one} is {_shown(here)} here and {_shown(there)} there."
                return self._repeated(name, first.name, f"{found} Rename one, or make the two alike.")
        if first.counts and layout.numbered and key(name) in map(key, layout.fixed_names):
            return self._repeated(name, first.name, "The game has one such counter. Rename one, or delete it.")
        return first.counts.append(values.get(COUNT))

    def finish(self) -> Entries:
        for layout, name in self._mentioned:
            if layout in self.wanted and key(name) not in self._things.get(layout, ()):
                self.add_row(layout, name, at(Entries(), name.spot), name.spot)
        counted, repeated = [], []
        for layout, things in self._things.items():
            section = self._section(layout, self.tree.spot)
            for thing in things.values():
                if layout.counted and (len(thing.counts) > 1 or layout.numbered):
                    count = self._enter_like_counters(layout, thing, section)
                    counted += [f"{count} of {quoted(thing.name)}"] if len(thing.counts) > 1 else []
                else:
                    section[thing.name] = thing.values
                    repeated += [quoted(thing.name)] if len(thing.counts) > 1 else []
        if counted:
            self.notes.append(f"Repeated rows were counted as like counters: {first_few(counted)}.")
        if repeated:
            self.notes.append(f"Repeated rows say the same, and were read once: {first_few(repeated)}.")
        return self.tree

    def _enter_like_counters(self, layout: Layout, thing: _Thing, section: Entries) -> int:
        """Gives how many there are."""
        name, values, count = thing.name, thing.values, sum(map(self._count, thing.counts))
        if len(section) + count > MAX_UNITS and count > 1:
            note(self.mistakes, mistake(name, f"A game can have up to {MAX_UNITS} counters. Check each `count`."))
            return count
        names = [at(Text(f"{name} {number}"), name.spot) for number in range(1, count + 1)] if count > 1 else [name]
        for own in (self._things[layout].get(key(one)) for one in names if count > 1):
            if own:
                self._repeated(own.name, name, f"That is one of the {count} named {quoted(name)}. Rename one.")
        values.pop(COUNT, None)
        if layout.numbered:
            section.update({one: at(Entries(values), values.spot) for one in names})
        else:
            values[at(Text(COUNT), name.spot)] = at(Text(count), name.spot)
            section[name] = values
        return count

    def _count(self, written: Node) -> int:
        try:
            return 1 if written is None else read_whole(written, 1)
        except ValueError as error:
            note(self.mistakes, mistake(written, f"{quoted(COUNT)} {error}"))
            return 1

    def _section(self, layout: Layout, spot: Spot) -> Entries:
        section = self.tree.setdefault(at(Text(layout.section), spot), at(Entries(), spot))
        assert isinstance(section, Entries)
        return section

    def _repeated(self, name: Text, first: Text, advice: str) -> None:
        where = f"row {first.spot.line}" + ("" if first.spot.file == name.spot.file else f" of {first.spot.file}")
        note(self.mistakes, mistake(name, f"The name {quoted(name)} is repeated, first in {where}. {advice}"))


def _shown(value: Node) -> str:
    return "blank" if value is None else quoted(listed(map(str, value)) if isinstance(value, Items) else value)
