"""Reading the attributes of a file: its names are looked up, and its components are laid over their base."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from ...model.hexes import Grid, is_hex
from ...model.rulebook.attributes import MAX_UNITS, ByName, Group, Links, Listed, Members, NameSet, Shape, Values
from ...model.rulebook.messages import listed
from ...model.rulebook.symbols import Thing
from ..text.errors import InputError, Mistake, note, quoted
from ..text.source import Text, at, mistake, spot_of
from .fields import by_number, stated
from .hexes import by_hex, read_hex
from .names import Names, key
from .validate import Unread

Row = dict[str, Any]


class ValuesReader:
    """Knows the names of one scenario. A game overrides `find` and `lacks` where it has more to say."""

    def __init__(self, mistakes: list[Mistake], unread: Unread) -> None:
        self.mistakes, self.unread = mistakes, unread
        self.base_unread = unread.covers("components", "base")
        self.grid = Grid()
        self._names: dict[NameSet, Names] = {}
        self._written: dict[tuple[NameSet, str], str] = {}

    def complain(self, where: object, message: str) -> None:
        note(self.mistakes, mistake(where, message))

    def names(self, among: NameSet) -> Names:
        if among not in self._names:
            self._names[among] = Names(among.noun, self.mistakes, among.spellings, among.names)
        return self._names[among]

    def written(self, among: NameSet, name: str) -> str:
        """A declared name as it was last written, which knows its line."""
        return self._written.get((among, name), name)

    def find(self, among: NameSet, name: str) -> str:
        """The standard spelling. If there is none, a mistake is noted, and reading goes on with the name as it is."""
        if among.hexes and (is_hex(name) or not among.names):
            return read_hex(name, self.mistakes) or "0101"
        return self.names(among).find(name, among.advice) or name

    def lacks(self, among: NameSet, name: str, keys: list[str]) -> None:
        """Complain that a row of a table is without keys that it needs."""
        self.complain(name, f"The {among.noun} {quoted(name)} needs {listed(f'`{one}:`' for one in keys)}.")

    def read_components(self, group: Group, layers: Sequence[Row]) -> Values:
        """The last layer is the file's own. Tables come first, since any key may use the names that they declare."""
        tables = {one.key: table for one, table, _ in group.tables() if table.declares}
        for among in dict.fromkeys(table.keys for table in tables.values()):
            sections = [section for section, table in tables.items() if table.keys is among]
            self.names(among).distinct(name for section in sections for name in layers[-1].get(section, ()))
            self.names(among).unread = self._unread_names(sections)
        rows = {
            one.key: self._declare(one.key, table.keys, row, layers)
            for one, table, row in group.tables()
            if table.declares
        }
        rest = [{key: one for key, one in layer.items() if key not in rows} for layer in layers]
        values: Values = self.read(group, *rest, rows)
        return values

    def read(self, shape: Shape, *layers: Any) -> Any:
        """The value that these layers come to. Mappings merge key by key, links add up, and else the last holds."""
        match shape:
            case Group():
                return self._group(shape, shape.blank(), layers)
            case ByName():
                return self._by_name(shape, layers)
            case Links():
                chains = layers[-1] if shape.replaces else [chain for layer in layers for chain in layer]
                return frozenset(pair for chain in chains for pair in self._pairs(shape, chain))
            case Members():
                return frozenset(self.find(shape.among, name) for name in layers[-1])
            case Listed():
                return tuple(self.read(shape.item, one) for one in layers[-1])
            case NameSet():
                return self.find(shape, layers[-1])
        return layers[-1]

    def _group(self, group: Group, blank: Values, layers: Sequence[Any]) -> Values:
        given: dict[str, list[Any]] = {}
        for name, value in (entry for layer in layers for entry in stated(layer).items() if entry[1] is not None):
            given.setdefault(name, []).append(value)
        read = {name: self.read(group.attributes[name].shape, *values) for name, values in given.items()}
        return Values(**vars(blank) | read)

    def _by_name(self, shape: ByName, layers: Sequence[Any]) -> dict[str, Any]:
        given: dict[str, list[Any]] = {}
        for name, value in self._entries(shape, layers):
            given.setdefault(name, []).append(value)
        if not isinstance(row := shape.values, Group):
            return {name: self.read(row, *values) for name, values in given.items()}
        # The hexes of a block are read once between them.
        blank, alike = row.blank(), {tuple(map(id, values)): values for values in given.values()}
        read = {which: self._group(row, blank, values) for which, values in alike.items()}
        return {name: read[tuple(map(id, values))] for name, values in given.items()}

    def _entries(self, shape: ByName, layers: Sequence[Any]) -> Iterator[tuple[Any, Any]]:
        if shape.declares:
            yield from layers[-1].items()
        elif (low := shape.keys.numbers_from) is not None:
            yield from (
                one for layer in layers for one in by_number(layer, shape.keys.noun, self.mistakes, low).items()
            )
        elif shape.keys.hexes:
            yield from ((name, entry) for block, entry in by_hex(layers, self.mistakes) for name in block)
        else:
            for layer in layers:
                self.names(shape.keys).distinct(layer)
                yield from ((self.find(shape.keys, name), entry) for name, entry in layer.items())

    def _pairs(self, links: Links, chain: Sequence[str]) -> Iterator[frozenset[str]]:
        for one, other in pairwise(chain):
            pair = frozenset(self.find(links.among, end) for end in (one, other))
            if not links.chains and len(pair) == 1:
                self.complain(other, f"{quoted(other)} is joined to itself. Name two places.")
            elif links.chains and is_hex(one) and is_hex(other) and other not in self.grid.neighbours(one):
                self.complain(other, f"{one} and {other} do not touch. List every hex along the way.")
            elif len(pair) == 2:
                yield pair

    def _unread_names(self, sections: list[str]) -> tuple[str, ...]:
        """How the names start that a mistake may have kept from being declared."""
        if self.base_unread or any(self.unread.covers("components", section) for section in sections):
            return ("",)
        rows = (keys[2:] for keys in self.unread if len(keys) > 2 and keys[0] == "components" and keys[1] in sections)
        return tuple(key(name) for name, *field in rows if field in ([], ["count"]))

    def _declare(self, section: str, among: NameSet, row: Group, layers: Sequence[Row]) -> dict[str, Row]:
        """Enter the names of a table, and give its rows with the layers merged."""
        entries = [(name, stated(one)) for layer in layers for name, one in layer.get(section, {}).items()]
        if among.thing is Thing.UNIT and "count" in row.attributes:
            entries = self._numbered(among, self._merged(among, Names(among.noun, [], among.spellings), entries))
        rows, own = self._merged(among, self.names(among), entries), layers[-1].get(section, {})
        needed = [one for one in row.attributes.values() if one.needed]
        for name, values in rows.items():
            if missing := [one for one in needed if one.key not in values]:
                written = self.written(among, name)
                line = written if written in own else at(Text(written.rpartition(" ")[0] or written), spot_of(written))
                keys = [one.key for one in missing if not self.unread.covers("components", section, line, one.key)]
                if keys and not self.base_unread:
                    self.lacks(among, line, keys)
                values |= {one.key: (*getattr(one.domain, "choices", ()), "")[0] for one in missing}
        return rows

    def _merged(self, among: NameSet, names: Names, entries: list[tuple[str, Row]]) -> dict[str, Row]:
        rows: dict[str, Row] = {}
        for written, values in entries:
            name = names.declare(written)
            self._written[among, name], rows[name] = written, rows.get(name, {}) | values
        return rows

    def _numbered(self, among: NameSet, lines: dict[str, Row]) -> list[tuple[str, Row]]:
        """A line with a `count` stands for so many counters: NAME 1, NAME 2 and so on. Any of them can be amended."""
        counts = {self.written(among, name): (line.get("count", 1), line) for name, line in lines.items()}
        if sum(count for count, _ in counts.values()) > MAX_UNITS:
            self.complain(list(counts)[-1], f"A game can have up to {MAX_UNITS} counters. Check each `count`.")
            raise InputError(*self.mistakes)
        like: list[tuple[str, Row]] = [
            (at(Text(f"{name} {number}"), spot_of(self.written(among, name))), line)
            for name, line in lines.items()
            if (count := line.get("count", 1)) > 1
            for number in range(1, count + 1)
        ]
        return like + [(name, line) for name, (count, line) in counts.items() if count == 1]
