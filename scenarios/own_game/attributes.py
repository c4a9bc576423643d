"""The attributes of a user's game: the keys of its files, and the facts that its rules read."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from ...model.logic.terms import Range, Texts
from ...model.rulebook.attributes import (
    COUNT,
    POSITIVE,
    PRICE,
    Attribute,
    Declarations,
    Group,
    Links,
    Members,
    NameSet,
    Shape,
    Special,
)
from ...model.rulebook.symbols import LARGEST, Mark, Thing
from .outline import Outline
from .schema import MOST_PLACES

NUMBER = Special("a number, which may be negative or a fraction", Range(-LARGEST, LARGEST, whole=False))
MONEY = Special("an amount of the currency", Range(0, 1_000_000, whole=False))
POINT = Special("two numbers, east and north", Texts())
_SHAPES: dict[object, Shape] = {"flag": bool, "number": NUMBER, "count": COUNT, "text": Texts()}


class OwnDeclarations(Declarations):
    """What follows from the `unit`, `place`, `links` and `marks` of an outline."""

    def __init__(self, outline: Outline) -> None:
        super().__init__(NameSet("unit", thing=Thing.UNIT), NameSet("place", thing=Thing.PLACE))
        self.unit_row = Group("Unit", form="On the counter", usual=True)
        self.place_row = Group("Place", form="On the map", usual=True)
        self.components.table("places", self.places, self.place_row, MOST_PLACES, title="Places")
        links = self.components.group(
            "links", "Links", help="For each kind of link, the pairs of places that it joins."
        )
        self.components.table("units", self.units, self.unit_row, title="Units")
        attributes = [*_add(self.unit_row, outline.unit), *_add(self.place_row, outline.place)]
        self.unsigned = {one: replace(one, domain=PRICE) for one in attributes if one.shape is NUMBER}
        """For each `number`, the same fact for a scenario in which it is never negative."""
        like = "So many like units, named NAME 1, NAME 2 and so on."
        self.unit_row.add("count", POSITIVE, help=like, word=False)
        self.has_points = "at" not in outline.place
        """A place can say `at` where it is drawn, unless the game has another use for the word."""
        if self.has_points:
            self.place_row.add("at", POINT, help="Where it is drawn: [east, north].", word=False, cell=False)
        self.links = {name: links.add(name, Links(self.places), title=name) for name in outline.links}

        self.position.add("turn", POSITIVE, title="Game turn", default=1)
        about = f"The {outline.currency} in hand. Left out, spending has no limit."
        self.funds = self.position.add("funds", MONEY, title=f"Funds ({outline.currency})", help=about)
        self.add_stacks("The units in each place. One that is left out is not in the game.")
        marked = self.position.group("marks", "Marks", help="For each mark, the units that bear it.")
        self.marks = {name: Mark(name) for name in outline.marks}
        for name in self.marks:
            marked.add(name, Members(self.units), title=name, word=False)


def _add(row: Group, sorts: Mapping[str, str | tuple[str, ...]]) -> list[Attribute]:
    """A flag that is left out is false, and any other value is unknown."""
    return [
        row.add(name, _SHAPES.get(sort) or Texts(tuple(sort)), default=False if sort == "flag" else None)
        for name, sort in sorts.items()
    ]
