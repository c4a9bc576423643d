"""The page's forms and tables, as they follow from a game's attributes."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from ....model.hexes import is_hex
from ....model.logic.terms import Range, Texts
from ....model.rulebook.attributes import Attribute, ByName, Group, Members, NameSet, Shape
from ....model.rulebook.symbols import Thing
from ...load import Document
from ..editor_spec import Cell, Form, Table
from ..provenance import Provenance, label, who_states


def general_forms(document: Document) -> list[Form]:
    """For what belongs to no place and no counter."""
    who = who_states(document)
    declared = who.format.declared
    return [*forms_of(who, declared.position, "Tracks"), *forms_of(who, declared.components, "Components")]


def place_forms(document: Document, place: str) -> list[Form]:
    """A form for each table that has a row for the place, and one for the position's lists of places."""
    who = who_states(document)
    declared = who.format.declared
    if not (declared.places.hexes and is_hex(place)) and place not in document.scenario.board.places:
        return []
    forms = [
        Form(row.form, who.cells(row, place))
        for section in (declared.position, declared.components)
        for one, table, row in section.tables()
        if row.form and table.keys.thing is Thing.PLACE
        if (is_hex(place) if table.keys.hexes else place in one.value(document.scenario.board))
    ]
    return [form for form in (*forms, Form("As things stand", member_cells(who, declared.places, place))) if form.cells]


def unit_forms(document: Document, unit: str) -> list[Form]:
    """What the position says of it, and what is on its counter."""
    who = who_states(document)
    units = who.format.declared.units
    rows = (row for _, table, row in who.format.declared.components.tables() if table.keys is units)
    state = Form("Before the orders", member_cells(who, units, unit))
    return [state, *(_on_the_counter(who, row, unit) for row in rows)]


def _on_the_counter(who: Provenance, row: Group, unit: str) -> Form:
    """One of several like counters shows the values of its line, but for those that it has of its own."""
    own, line = who.cells(row, unit, without=["count"]), line_of(unit)
    if line == unit or not who.find((*map(str, row.trail[:-1]), line, "count"))[0]:
        return Form(row.form, own)
    alike = zip(own, who.cells(row, line, without=["count"]), strict=True)
    return Form(f"{row.form} (each {line})", [one if one.source else shared for one, shared in alike])


def line_of(unit: str) -> str:
    """The name under which like counters are listed, if this is one of them."""
    name, _, last = unit.rpartition(" ")
    return name if name and last.isdecimal() else unit


def tables(document: Document, without: Collection[str] = ()) -> list[Table]:
    """Each table that has a title, those of units first, and each such chart with two keys."""
    who, found = who_states(document), []
    titled = [one for one in who.format.declared.file.all_attributes() if one.title]
    for one in sorted(titled, key=_prominence):
        match one.shape:
            case ByName(values=Group()):
                found.append(table_of(who, one, without))
            case ByName(keys=first, values=ByName(keys=second, values=shape), across=across):
                rows, columns = (second.names, first.names) if across else (first.names, second.names)
                lines = [
                    Form(row, [_cell(who, at, one, shape, *((at, row) if across else (row, at))) for at in columns])
                    for row in rows
                ]
                found.append(Table(one.title, _keys(one), lines, help=one.help))
    return found


def table_of(who: Provenance, table: Attribute, without: Collection[str] = ()) -> Table:
    """Rows can be added, unless the game fixes their names."""
    assert isinstance(table.shape, ByName) and isinstance(table.shape.values, Group)
    row = table.shape.values
    fixed = () if table.shape.declares else table.shape.keys.names
    rows = [Form(name, who.cells(row, name, without=without)) for name in fixed or who.names(_keys(table))]
    return Table(table.title, _keys(table), rows, None if fixed else who.cells(row, "", without=without), table.help)


def forms_of(who: Provenance, group: Group, title: str) -> Iterator[Form]:
    """One for the group's plain keys, and one for each mapping in it that has a title."""
    declared = who.format.declared
    elsewhere = [one.key for among in (declared.units, declared.places) for one in _lists_of(who, among)]
    yield Form(title, who.cells(group, without=elsewhere if group is declared.position else ()))
    for one in (one for one in group.attributes.values() if one.title):
        match one.shape:
            case Group() as inner:
                yield from forms_of(who, inner, one.title)
            case ByName(keys=keys, values=shape) if not isinstance(shape, Group | ByName):
                yield Form(one.title, [_cell(who, name, one, shape, name) for name in keys.names])


def member_cells(who: Provenance, among: NameSet, name: str) -> list[Cell]:
    """A tick for each list of the position that could have this unit or place."""
    lists = (one for one in _lists_of(who, among) if one.cell)
    return [who.cell(one.title or label(one.key), (*_keys(one), name), "member") for one in lists]


def _lists_of(who: Provenance, among: NameSet) -> list[Attribute]:
    attributes = (one for one in who.format.declared.position.all_attributes() if len(one.of) == 1)
    return [one for one in attributes if isinstance(one.shape, Members) and one.shape.among is among]


def _prominence(table: Attribute) -> tuple[bool, bool]:
    row = table.shape.values if isinstance(table.shape, ByName) else None
    return table.of[:1] != (Thing.UNIT,), not (isinstance(row, Group) and row.usual)


def _keys(attribute: Attribute) -> tuple[str, ...]:
    return tuple(step for step in attribute.trail if isinstance(step, str))


def _cell(who: Provenance, title: str, attribute: Attribute, shape: Shape, *names: str) -> Cell:
    choices = shape.choices if isinstance(shape, Texts) else ()
    number = isinstance(shape, Range) and shape.whole
    sort = "choice" if choices else "number" if number else "tick" if shape is bool else "text"
    return who.cell(title, (*_keys(attribute), *names), sort, choices)
