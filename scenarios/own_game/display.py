"""A user's game as it lies on the table, drawn from its declarations alone."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import cast

from ...model.engine.changed_figures import row_as_set
from ...model.engine.display import Chit, Colour, Display, Link, Space
from ...model.engine.turn import Turn
from ...model.rulebook.attributes import Values
from ...model.rulebook.messages import listed
from ...model.rulebook.symbols import Piece
from ..editing.forms.attribute_forms import line_of
from ..load import Document
from .outline import Outline
from .reader import OwnBoard

_LEFT_OUT = "Not in the game"
_COLOURS: tuple[Colour, ...] = ("blue", "red", "green", "tan", "black")
"""White is for a unit whose side is unknown."""
_SIDES = ("side", "owner", "player", "team", "faction", "nation", "army", "colour", "color")
"""An attribute with one of these names gives the counters their colours, ahead of any other."""
_MOST_FIGURES, _MOST_LETTERS = 4, 6
"""A counter has room for no more. Its tooltip has them all."""


def display(outline: Outline, document: Document, turn: Turn) -> Display:
    board = cast(OwnBoard, document.scenario.board)
    components = board.components
    pieces = {piece.name: piece for stack in turn.stock.values() for piece in stack}
    units = {name: row_as_set(turn, row, pieces.get(name, Piece(name))) for name, row in components.units.items()}
    counters = _Counters(outline, units)
    links = [
        Link(one, other, kind=kind, look=look)
        for look, kind in enumerate(outline.links)
        for one, other in sorted(map(sorted, getattr(components.links, kind)))
    ]
    reserve = f"({_LEFT_OUT})" if _LEFT_OUT in components.places else _LEFT_OUT
    chits = [
        *(counters.chit(piece, place) for place, stack in turn.stock.items() for piece in stack),
        *(counters.chit(Piece(name), reserve) for name in components.units if name not in board.position.places),
    ]
    spaces = [
        _space(outline, name, row_as_set(turn, row, name), bool(links) and not board.neighbours(name))
        for name, row in components.places.items()
    ]
    funds = "" if board.position.funds is None else f", {_written(board.position.funds)} {outline.currency}"
    return Display(
        heading=f"Turn {board.turn}{f' of {outline.turns}' if outline.turns else ''}{funds}",
        spaces=[*spaces, Space(reserve, "reserve")],
        chits=chits,
        links=links,
        key=list(counters.key(chits)),
        sides=counters.sides,
    )


def _space(outline: Outline, name: str, row: Values, apart: bool) -> Space:
    """A place that is joined to no other is a box beside the map."""
    at = None if "at" in outline.place or row.at is None else (row.at[0], row.at[1])
    values = tuple(_in_words(outline.place, row, unknown=False))
    if apart:
        return Space(name, "box", at=at, caption="joined to no place", values=values)
    terrain = getattr(row, "terrain", None)
    return Space(name, "plain", terrain if isinstance(terrain, str) else None, at=at, values=values)


class _Counters:
    """Chooses what a counter shows: one attribute by its colour, its numbers, and letters for flags and marks."""

    def __init__(self, outline: Outline, units: Mapping[str, Values]) -> None:
        self.outline, self.units = outline, units
        sorts = outline.unit
        stated = {name: [*dict.fromkeys(getattr(row, name) for row in units.values())] for name in sorts}
        numbers = [name for name, sort in sorts.items() if sort in ("number", "count")]
        flags = [name for name, sort in sorts.items() if sort == "flag"]
        texts = sorted((name for name in sorts if name not in (*numbers, *flags)), key=lambda one: one not in _SIDES)
        fitting = (name for name in texts if 1 < len(set(stated[name]) - {None}) <= len(_COLOURS))
        self.coloured_by = next(fitting, "")
        shown = [one for one in stated.get(self.coloured_by, ()) if one is not None]
        # A side that is called after a colour has that colour.
        spare = (colour for colour in _COLOURS if colour not in map(str.lower, shown))
        self.colours = {one: cast(Colour, one.lower()) if one.lower() in _COLOURS else next(spare) for one in shown}
        self.sides = {colour: f"{self.coloured_by}: {value}" for value, colour in self.colours.items()}
        self.numbers = numbers[:_MOST_FIGURES]
        self.flags = _abbreviated([name for name in flags if True in stated[name]][:_MOST_LETTERS])
        self.marks = {name: short.upper() for name, short in _abbreviated(list(outline.marks)).items()}

    def chit(self, piece: Piece, place: str) -> Chit:
        row, marks = self.units[piece.name], [one for one in self.outline.marks if one in piece.marks]
        figures = [_written(getattr(row, name)) for name in self.numbers]
        return Chit(
            piece.name,
            place,
            self.colours.get(getattr(row, self.coloured_by, ""), "white" if self.colours else "tan"),
            figures=("·" if any("-" in one for one in figures) else "-").join(figures),
            letters=" ".join(short for name, short in self.flags.items() if getattr(row, name)),
            tags=tuple(self.marks[one] for one in marks),
            about=", ".join([*_in_words(self.outline.unit, row, unknown=True), *marks]),
            takes_orders=True,
            like=line_of(piece.name),
        )

    def key(self, chits: Sequence[Chit]) -> Iterator[str]:
        if self.numbers:
            yield f"A counter shows its {listed(self.numbers)}."
        if self.flags:
            yield f"Its letters: {_meanings(self.flags)}."
        if borne := {name: tag for name, tag in self.marks.items() if any(tag in one.tags for one in chits)}:
            yield f"A yellow tag is a mark: {_meanings(borne)}."


def _meanings(abbreviations: Mapping[str, str]) -> str:
    return ", ".join(f"{short} {name}" for name, short in abbreviations.items())


def _abbreviated(names: Sequence[str]) -> dict[str, str]:
    """For each, the shortest start that no earlier one has taken."""
    found: dict[str, str] = {}
    for name in names:
        starts = (name[:length].lower() for length in range(1, len(name) + 1))
        found[name] = next((one for one in starts if one not in found.values()), f"{name[0]}{len(found)}")
    return found


def _in_words(attributes: Iterable[str], row: Values, unknown: bool) -> Iterator[str]:
    """The flags that are set, and each other value under its name."""
    for name in attributes:
        if (value := getattr(row, name)) is True:
            yield name
        elif value is not False and (unknown or value is not None):
            yield f"{name} {_written(value)}"


def _written(value: object) -> str:
    if isinstance(value, Fraction) and value.denominator > 1 and 1000 % value.denominator == 0:
        return str(float(value))
    return "?" if value is None else str(value)
