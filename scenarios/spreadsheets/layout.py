"""The sorts of table that a spreadsheet can hold, and which of them a row of headings or a title stands for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Protocol

from ...model.dataclass import dataclass
from ...model.logic.terms import Range, Texts
from ...model.rulebook.attributes import Attribute, Group, Links, Listed, NameSet, Shape, Special
from ...model.rulebook.symbols import Thing
from ..schema.names import key
from ..text.errors import Mistake
from ..text.source import Entries

if TYPE_CHECKING:
    from .sheets import Sheet

NOTES = ("note", "notes", "comment", "comments", "remark", "remarks", "description")
"""The headings of columns, and the titles of sheets, that are not meant to be read."""
NAME, OTHER_END, PAIR, KIND = "", "to", "pair", "kind"
"""The columns of a table of links: its two ends, or else both in one cell, and which kind of link it is."""
COUNT = "count"

_NAMES = {
    Thing.UNIT: ("unit", "name", "unit name", "counter", "counter name", "piece"),
    Thing.PLACE: ("place", "name", "place name", "space", "area", "zone", "location", "hex"),
}
_COUNTS = ("qty", "quantity", "copies", "how many")
_NEIGHBOURS = ("neighbours", "neighbors", "adjacent", "adjacent to", "connects to", "connected to")
_ANY_LINKS = ("pair", "pairs", "link", "links", "connection", "connections", "adjacency", "adjacencies", "edges")
_PAIRS = (*_ANY_LINKS, "a,b", "a-b", "from-to", "hexside", "hexsides")
_KINDS = ("type", "link", "link type", "link kind", "kind of link", "type of link", "connection", "by", "via")


class GridChart(Protocol):
    """A chart that fills a sheet in a way of its own, and is known by its cells."""

    needs: str
    """What its rows look like, for a message."""

    def heads(self, text: str) -> bool:
        """Whether a cell could be one of its headings."""

    def read(self, sheet: Sheet, mistakes: list[Mistake], notes: list[str]) -> Entries | None:
        """Its section, or None if the sheet has no such chart."""


@dataclass(frozen=True, eq=False)
class Layout:
    """One sort of table, with a named thing in each row, or else a pair of them."""

    section: str
    names: tuple[str, ...]
    """The headings for the column of names, besides the section's. The first is the one to advise."""
    fields: Mapping[str, tuple[str, ...]]
    """Each field, and the headings accepted for it besides its own name."""
    lists: tuple[str, ...] = ()
    ticks: tuple[str, ...] = ()
    """The fields in which a blank means false."""
    answers: tuple[str, ...] = ()
    """The fields that are true or false, in which a blank states nothing."""
    counted: bool = False
    """Its rows are counters, so a repeated row is one more."""
    numbered: bool = False
    """The section takes no `count`, so like counters are entered one by one, as NAME 1, NAME 2 and so on."""
    fixed_names: Sequence[str] = ()
    """The names that the game itself gives."""
    bare: bool = False
    """A row may have nothing but its name."""
    pairs: bool = False
    """The section is a list of pairs."""
    kind: str = ""
    """If the section has a list for each kind of link, the key of this one."""
    links: dict[Layout, tuple[str, ...]] = field(default_factory=dict)
    """The kinds of link that may have a column in this table, and the headings for each."""
    titles: tuple[str, ...] = ()
    """What such a table may be called, besides its label."""
    usual: bool = False
    """Headings that fit several layouts are taken for a usual one, unless a title says otherwise."""
    hexes: bool = False
    """The names are hex numbers, from which a spreadsheet drops a leading nought."""
    grid: GridChart | None = None
    """If given, this reads the table, which has no headings to go by."""

    @property
    def label(self) -> str:
        """What a message calls such a table."""
        return self.kind or self.section

    @cached_property
    def by_heading(self) -> dict[str, str | Layout]:
        """The field or the kind of link for each heading's key. A field's own name beats any other meaning."""
        found: dict[str, str | Layout] = {heading(one): link for link, texts in self.links.items() for one in texts}
        found |= {heading(one): name for name, others in self.fields.items() for one in others}
        found |= dict.fromkeys(map(heading, self.names if self.pairs else (*self.names, self.section)), NAME)
        return found | {heading(name): name for name in self.fields}


def layouts_of(components: Group) -> tuple[Layout, ...]:
    """One for each table that a sheet can hold, and each kind of link. The usual ones come first, units leading."""
    tables = {one.key: (table.keys, row) for one, table, row in components.tables() if _names(table.keys, row)}
    usual = {keys.thing: _names(keys, row)[0] for keys, row in tables.values() if row.usual}
    links = [one for attribute in components.attributes.values() for one in _links(attribute, usual.get(Thing.PLACE))]
    for one in links:
        one.links.update({other: (other.label, *other.titles) for other in links})
    kinds = [one for one in links if one.kind]
    found = list(kinds)
    for attribute in components.attributes.values():
        if attribute.key in tables:
            found.append(_of_a_table(attribute, *tables[attribute.key], kinds))
        found += [one for one in links if one.section == attribute.key and not one.kind]
    return tuple(sorted(found, key=lambda one: (not one.usual, not one.counted if one.usual else bool(one.kind))))


def _names(keys: NameSet, row: Group) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*row.headings, *_NAMES.get(keys.thing, ())))) if _is_plain(row) else row.headings


def _is_plain(row: Group) -> bool:
    """Any value may be left out and none is then assumed, as in a game file, which has no headings of its own."""
    return not any(one.needed or one.required or one.absent is not None for one in row.attributes.values())


def _shape(attribute: Attribute) -> Shape:
    return attribute.shape.like if isinstance(attribute.shape, Special) else attribute.shape


def _of_a_table(table: Attribute, keys: NameSet, row: Group, kinds: Sequence[Layout]) -> Layout:
    # A value that is too involved for a cell of the page is so for one of a sheet.
    shapes = {key: _shape(one) for key, one in row.attributes.items() if one.cell or not isinstance(one.shape, Special)}
    lists = tuple(
        key for key, shape in shapes.items() if isinstance(shape, Listed) and isinstance(shape.item, Texts | NameSet)
    )
    flags = [one for one in row.attributes.values() if one.shape is bool]
    ticks = tuple(one.key for one in flags if one.default is False or one.absent is False)
    plain = [key for key, shape in shapes.items() if shape is bool or isinstance(shape, Range | Texts | NameSet)]
    fields = {key: one.headings for key, one in row.attributes.items() if key in (*plain, *lists)}
    counted = keys.thing is Thing.UNIT or (COUNT in fields and keys.thing is not Thing.PLACE)
    names, bare = _names(keys, row), _is_plain(row) and keys.thing in _NAMES
    any_kind = (*_NEIGHBOURS, "neighbour", "neighbor") if len(kinds) == 1 else ()
    return Layout(
        table.key,
        names=names,
        fields=fields | ({COUNT: _COUNTS} if counted else {}),
        lists=lists,
        ticks=ticks,
        answers=tuple(one.key for one in flags if one.key not in ticks),
        counted=counted,
        numbered=counted and COUNT not in fields,
        fixed_names=keys.names,
        bare=bare,
        links={
            one: (one.label, *one.titles, f"{one.label} to", f"{one.label}s to", *any_kind)
            for one in (kinds if keys.thing is Thing.PLACE else ())
        },
        titles=table.headings or names[:1],
        usual=row.usual or bare,
        hexes=keys.hexes,
    )


def _links(attribute: Attribute, noun: str | None, section: str = "") -> list[Layout]:
    """A layout for a list of links, or one for each list in a group of them."""
    shape = _shape(attribute)
    if isinstance(shape, Group) and not section:
        return [one for inner in shape.attributes.values() for one in _links(inner, noun, attribute.key)]
    if not isinstance(shape, Links):
        return []
    nouns = dict.fromkeys((noun or "place", "place", *(("space", "area", "zone", "hex") if section else ())))
    names = [one for noun in nouns for one in (f"from {noun}", noun, f"{noun} 1", f"{noun} A")]
    others = [one for noun in nouns for one in (f"to {noun}", f"{noun} 2", f"{noun} B")]
    others += ["and", "neighbour", "neighbor", *_NEIGHBOURS, "b", "target", "destination", "end"]
    key = attribute.key
    layout = Layout(
        section or key,
        names=("from", *names, "between", "a", "origin", "start"),
        fields={OTHER_END: tuple(others), PAIR: _PAIRS, KIND: _KINDS},
        lists=(OTHER_END,),
        pairs=True,
        kind=key if section else "",
        titles=(*attribute.headings, *((f"{key}s", f"{key}es", key.removesuffix("y") + "ies") if section else ())),
        hexes=shape.chains,
    )
    return [layout]


@lru_cache(maxsize=1024)
def heading(text: str) -> str:
    return key(text[:100].strip("#?:* ") or text[:1])


def fitting(texts: Iterable[str], layouts: Sequence[Layout], first: bool, loosely: bool = False) -> list[Layout]:
    """The layouts that a row is most like the headings of. Among values, only a row that heads the names counts.

    `loosely`, a heading for the names is enough, however many others are unknown.
    """
    every = set(map(heading, texts))
    headings = every.difference(NOTES)
    scores = []
    for layout in layouts:
        known = [layout.by_heading[one] for one in every if one in layout.by_heading]
        if not layout.pairs:
            fits = len(known) >= (2 if NAME in known and len(headings) <= 4 else 3) and (first or NAME in known)
            fits |= loosely and NAME in known
        elif not first:
            # Among values, `Zone A, Zone B` is likelier to be two names.
            fits = {layout.names[0], OTHER_END} <= headings or {PAIR, KIND} <= headings
        else:
            in_one_cell = any(one == PAIR or isinstance(one, Layout) for one in known) or not every.isdisjoint(_PAIRS)
            fits = {NAME, OTHER_END} <= set(known) or (in_one_cell and loosely and NAME not in known)
            # A list of neighbours beside a place's own values is no table of pairs.
            known = [one for one in known if one in (NAME, OTHER_END)] or known[:1]
        scores.append(len(known) if fits else 0)
    best = [layout for layout, score in zip(layouts, scores, strict=True) if score and score == max(scores)]
    if {"from", OTHER_END} <= headings or not headings.isdisjoint(("neighbour", "neighbor")):
        return [one for one in best if one.pairs] or best
    return [one for one in best if not one.pairs] or best


def titled(title: str, layouts: Sequence[Layout]) -> list[Layout]:
    """The layout that a caption or a sheet's title names, if any. A title such as Links names every kind of link."""
    named = [one for one in layouts if heading(title) in map(heading, (one.label, *one.titles))]
    return named or [one for one in layouts if one.pairs and heading(title) in _ANY_LINKS]


def titled_by_file(stem: str, layouts: Sequence[Layout]) -> list[Layout]:
    """A sheet that is saved as CSV is named like `My game - Roads`, so the last words of the name count."""
    words = re.findall(r"[^\W\d_]+", stem)
    return next(filter(None, (titled(" ".join(words[start:]), layouts) for start in range(len(words)))), [])
