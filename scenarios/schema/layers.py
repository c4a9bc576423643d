"""Components as a set of separate entries, so that one set can be laid over another, or compared with it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Literal, NamedTuple, TypeAlias

from ...model.rulebook.attributes import ByName, Group, Links, Shape, Special
from ..text.rewrite import gist
from ..text.save import flow
from ..text.source import Entries, Items, Node, at, spot_of, to_data
from .hexes import block_of
from .names import Names

Identity: TypeAlias = tuple[str, ...]
"""What an entry is about, whichever way its names are spelt."""


class Entry(NamedTuple):
    """One thing that components state: a value, that a table has a row, or that a list has a member.

    Links have members, and so do lists of things with an `id`. Any other list is one value.
    """

    trail: tuple[str, ...]
    """The keys that lead to it, as they are written."""
    value: Node
    sort: Literal["row", "member", "value"]

    def __str__(self) -> str:
        return ", ".join(self.trail) + ("" if self.sort == "row" else f": {flow(to_data(self.value))}")


class EntryChange(NamedTuple):
    """An entry that is added, removed, or given another value."""

    identity: Identity
    old: Entry | None
    new: Entry | None

    @property
    def entry(self) -> Entry:
        return next(filter(None, (self.new, self.old)))

    def reversed(self) -> EntryChange:
        return EntryChange(self.identity, self.new, self.old)


def agree(one: Entry | None, other: Entry | None) -> bool:
    """Whether two entries about one thing say the same of it."""
    if one is None or other is None:
        return one is other
    if one.sort == "row":
        return one.trail[-1] == other.trail[-1]
    is_a_link = one.sort == "member" and isinstance(one.value, Items)
    return is_a_link or gist(one.value) == gist(other.value)


class Layers:
    """Compares and combines the components of one game, as they are written. No argument is changed."""

    def __init__(self, components: Group, spellings: Callable[[], Mapping[str, str]]) -> None:
        self._components, self._spellings = components, spellings
        self._names: dict[Shape, Names] = {}

    def entries(self, tree: Entries) -> dict[Identity, Entry]:
        """All that it states, with each row before its values."""
        return dict(self._entries(self._components, tree, (), ()))

    def changes(self, before: Entries, after: Entries) -> list[EntryChange]:
        old, new = self.entries(before), self.entries(after)
        every = (EntryChange(identity, old.get(identity), new.get(identity)) for identity in old | new)
        return [one for one in every if not agree(one.old, one.new)]

    def changed(self, tree: Entries, changes: Iterable[EntryChange], like: Entries | None = None) -> Entries:
        """The tree with these changes made. The rows of each table that `like` has are put in its order."""
        result, changes = _copied(tree), list(changes)
        for gone in reversed([one.old for one in changes if one.old and not one.new]):
            self._remove(self._components, result, gone.trail, gone)
        for _, old, new in changes:
            if old and new and new.sort == "row" and isinstance(rows := result.get(new.trail[0]), Entries):
                result[new.trail[0]] = Entries(
                    (new.trail[1] if key == old.trail[1] else key, rows[key]) for key in rows
                )
            if new:
                self._put(result, new)
        for section in {one.identity[0] for one in changes}:
            if like and isinstance(table := result.get(section), Entries):
                order = (name for name in like.get(section) or () if isinstance(name, str) and name in table)
                result[section] = Entries({name: table[name] for name in order} | table)
        return result

    def laid_over(self, under: Entries, over: Entries) -> Entries:
        """Mappings merge by key and links add up. Wherever the two disagree, `over` holds."""
        if not over:
            return under
        result = _copied(under)
        for entry in self.entries(over).values():
            section = entry.trail[0]
            if entry.sort == "member":
                opposite = (section.removeprefix("no_") if section.startswith("no_") else f"no_{section}",)
                self._remove(self._components, result, opposite, entry)
            self._put(result, entry)
            if entry.sort == "value" and len(entry.trail) > 2 and self.is_hexes(section):
                _bring_to_the_top(result[section], *entry.trail[1:3])
        return result

    def _entries(
        self, shape: Shape | None, node: Node, trail: tuple[str, ...], identity: Identity
    ) -> Iterator[tuple[Identity, Entry]]:
        if isinstance(shape, Group | ByName) and isinstance(node, Entries):
            for name, inner in node.items():
                below, path = _under(shape, name), (*trail, name)
                about = (*identity, self._key(shape, name))
                if isinstance(shape, ByName) and isinstance(below, Group):
                    yield about, Entry(path, None, "row")
                yield from self._entries(below, inner, path, about)
        elif node and isinstance(node, Items) and (isinstance(shape, Links) or all(map(_id_of, node))):
            yield from (((*identity, *self._member(shape, one)), Entry(trail, one, "member")) for one in node)
        elif node is not None or shape is None:  # An unknown key is kept even if blank, so that it is refused.
            yield identity, Entry(trail, node, "value")

    def _put(self, tree: Entries, entry: Entry) -> None:
        owner: Entries = tree
        shape: Shape | None = self._components
        for depth, written in enumerate(entry.trail, 1):
            name, shape = self._find(shape, owner, written), _under(shape, written)
            found = owner.get(name)
            if depth == len(entry.trail) and entry.sort == "value":
                owner[name] = found if entry.value == [] and isinstance(shape, Links) and found else entry.value
            elif depth == len(entry.trail) and entry.sort == "member":
                members = [*(found if isinstance(found, Items) else ()), entry.value]
                by_identity = {self._member(shape, one): one for one in members}
                owner[name] = at(Items(by_identity.values()), spot_of(written))
            else:
                inner = found if isinstance(found, Entries) else at(Entries(), spot_of(written))
                owner[name] = inner
                owner = inner

    def _remove(self, shape: Shape | None, owner: Entries, trail: tuple[str, ...], entry: Entry) -> None:
        """A section goes with the last thing in it. A row goes only when it is removed itself, and is empty."""
        name, below = self._find(shape, owner, trail[0]), _under(shape, trail[0])
        if len(trail) > 1 and isinstance(found := owner.get(name), Entries):
            self._remove(below, found, trail[1:], entry)
            gone = not found and not (isinstance(shape, ByName) and isinstance(below, Group))
        elif entry.sort == "member" and isinstance(members := owner.get(name), Items):
            kept = (one for one in members if self._member(below, one) != self._member(below, entry.value))
            owner[name] = at(Items(kept), members.spot)
            gone = not owner[name]
        else:
            gone = len(trail) == 1 and (entry.sort == "value" or not owner.get(name))
        if gone:
            owner.pop(name, None)

    def _find(self, shape: Shape | None, owner: Entries, name: str) -> str:
        """The spelling under which the mapping has this name."""
        if name in owner or not isinstance(shape, ByName):
            return name
        wanted = self._key(shape, name)
        return next((one for one in owner if self._key(shape, one) == wanted), name)

    def _key(self, shape: Group | ByName | Links, name: str) -> str:
        if isinstance(shape, Group):
            return str(name)
        if shape not in self._names:
            among = shape.keys if isinstance(shape, ByName) else shape.among
            self._names[shape] = Names("", [], {**self._spellings(), **among.spellings})
        return self._names[shape].key(str(name))

    def _member(self, shape: Shape | None, member: Node) -> Identity:
        """A link is the same either way round."""
        if not isinstance(shape, Links):
            return (_id_of(member),)
        ends = tuple(self._key(shape, str(end)) for end in (member if isinstance(member, Items) else [member]))
        return min(ends, ends[::-1])

    def is_hexes(self, section: str) -> bool:
        """Whether it is a table of hexes, in which the order of the rows matters."""
        return isinstance(shape := _under(self._components, section), ByName) and shape.keys.hexes


def _under(shape: Shape | None, name: str) -> Shape | None:
    """None for a key that the game does not know, which the reader is left to complain of."""
    found: Shape | None = None
    if isinstance(shape, ByName):
        found = shape.values
    elif isinstance(shape, Group) and name in shape.attributes:
        found = shape.attributes[name].shape
    return found.like if isinstance(found, Special) and isinstance(found.like, Links) else found


def _id_of(member: Node) -> str:
    return str(member.get("id") or "") if isinstance(member, Entries) else ""


def _copied(tree: Entries) -> Entries:
    """Only mappings are changed in place, so only they are copied."""
    return at(Entries({key: _copied(one) if isinstance(one, Entries) else one for key, one in tree.items()}), tree.spot)


def _bring_to_the_top(table: Node, written: str, key: str) -> None:
    """Make what one hex or block says under this key hold for all its hexes. A later entry lies over an earlier."""
    assert isinstance(table, Entries)
    covered, seen = set(block_of(written, [])), False
    for name, row in list(table.items()):
        seen |= name == written
        if name == written or len(name) == len(written) == 4 or not isinstance(row, Entries) or key not in row:
            continue
        if (hexes := set(block_of(name, []))) <= covered:
            del row[key]
        elif seen and not hexes.isdisjoint(covered):
            table[written] = table.pop(written)
