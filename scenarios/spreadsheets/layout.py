"""The sorts of table that a spreadsheet can hold, and which of them a row of headings or a title stands for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ...model.logic.terms import Range, Texts
from ...model.rulebook.attributes import Attribute, Group, Links, Listed, NameSet, Special
from ...model.rulebook.symbols import Thing
from ..schema.names import key

NOTES = ("note", "notes", "comment", "comments", "remark", "remarks", "description")
"""The headings of columns, and the titles of sheets, that are not meant to be read."""


@dataclass(frozen=True)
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
    count: str | None = None
    """The field that says how many like things a row stands for."""
    pairs: str | None = None
    """If the section is a list of pairs, the field that lists what the row's name is paired with."""
    titles: tuple[str, ...] = ()
    """What such a table may be called, besides the section's name."""
    usual: bool = False
    """Headings that fit several layouts are taken for a usual one, unless a title says otherwise."""
    hexes: bool = False
    """The names are hex numbers, from which a spreadsheet drops a leading nought."""

    @cached_property
    def by_heading(self) -> dict[str, str]:
        """The field for each heading's key; the column of names has the empty field."""
        fields = {heading(one): field for field, others in self.fields.items() for one in (field, *others)}
        return fields | dict.fromkeys(map(heading, self.names if self.pairs else (*self.names, self.section)), "")


def layouts_of(components: Group) -> tuple[Layout, ...]:
    """One for each table that has headings, and for each list of links. The usual ones come first, units leading."""
    tables = {one.key: (table.keys, row) for one, table, row in components.tables() if row.headings}
    usual = {keys.thing: row.headings[0] for keys, row in tables.values() if row.usual}
    found = []
    for one in components.attributes.values():
        shape = one.shape.like if isinstance(one.shape, Special) else one.shape
        if one.key in tables:
            found.append(_of_a_table(one, *tables[one.key]))
        elif isinstance(shape, Links):
            found.append(_of_links(one, shape, usual.get(Thing.PLACE, "place")))
    return tuple(sorted(found, key=lambda one: (not one.usual, one.names[0] != usual.get(Thing.UNIT))))


def _of_a_table(table: Attribute, keys: NameSet, row: Group) -> Layout:
    shapes = {
        key: one.shape.like if isinstance(one.shape, Special) else one.shape for key, one in row.attributes.items()
    }
    lists = tuple(
        key for key, shape in shapes.items() if isinstance(shape, Listed) and isinstance(shape.item, Texts | NameSet)
    )
    flags = [one for one in row.attributes.values() if one.shape is bool]
    ticks = tuple(one.key for one in flags if one.default is False or one.absent is False)
    plain = [key for key, shape in shapes.items() if shape is bool or isinstance(shape, Range | Texts | NameSet)]
    return Layout(
        table.key,
        names=row.headings,
        fields={key: one.headings for key, one in row.attributes.items() if key in (*plain, *lists)},
        lists=lists,
        ticks=ticks,
        answers=tuple(one.key for one in flags if one.key not in ticks),
        count="count" if "count" in shapes and not keys.names else None,
        titles=table.headings or row.headings[:1],
        usual=row.usual,
        hexes=keys.hexes,
    )


def _of_links(attribute: Attribute, links: Links, noun: str) -> Layout:
    names = ("from", f"from {noun}", noun, f"{noun} 1", f"{noun} A", "place", "place 1", "place A", "between")
    others = (f"to {noun}", f"{noun} 2", f"{noun} B", "place 2", "place B", "and", "neighbour", "neighbor")
    return Layout(
        attribute.key, names, {"to": others}, lists=("to",), pairs="to", titles=attribute.headings, hexes=links.chains
    )


@lru_cache(maxsize=1024)
def heading(text: str) -> str:
    return key(text[:100].strip("#?:* ") or text[:1])


def fitting(texts: Iterable[str], layouts: Sequence[Layout], first: bool) -> list[Layout]:
    """The layouts that a row is most like the headings of. Among values, only a row that heads the names counts."""
    headings = set(map(heading, texts)).difference(NOTES)
    scores = []
    for layout in layouts:
        known = [layout.by_heading[one] for one in headings if one in layout.by_heading]
        if layout.pairs:
            # Among values, `Zone A, Zone B` is likelier to be two names.
            fits = {"", layout.pairs} <= set(known) if first else {layout.names[0], layout.pairs} <= headings
        else:
            fits = len(known) >= (2 if "" in known and len(headings) <= 4 else 3) and (first or "" in known)
        scores.append(len(known) if fits else 0)
    return [layout for layout, score in zip(layouts, scores, strict=True) if score and score == max(scores)]


def titled(title: str, layouts: Sequence[Layout]) -> list[Layout]:
    """The layout that a caption or a sheet's title names, if any."""
    return [one for one in layouts if heading(title) in map(heading, (one.section, *one.titles))]


def titled_by_file(stem: str, layouts: Sequence[Layout]) -> list[Layout]:
    """A sheet that is saved as CSV is named like `My game - Roads`, so the last words of the name count."""
    words = re.findall(r"[^\W\d_]+", stem)
    return next(filter(None, (titled(" ".join(words[start:]), layouts) for start in range(len(words)))), [])
