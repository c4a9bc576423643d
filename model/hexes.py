"""A hex map: its keys in a file, and a grid numbered by column then row, each from 01."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache

from .dataclass import dataclass
from .rulebook.attributes import Attribute, Group, NameSet
from .rulebook.symbols import Thing

HEX_ADVICE = "A hex is four digits, column then row, as in 0212."
HEX = NameSet("hex", thing=Thing.PLACE, advice=HEX_ADVICE, hexes=True)
_LAST = 99


def declare_map(components: Group) -> Group:
    """Declare the keys of a hex map. Gives the row of one hex, to which a game adds its terrain and marks."""
    components.add("even_columns_lower", bool, default=True)
    row = Group("Hex", form="On your map", headings=("hex", "hex number", "number", "hex no", "hex ID"), usual=True)
    return components.table("hexes", HEX, row, help="By number, or by two corners, as in 2201-2605.")


def add_mark(row: Group, key: str, question: str, about: str = "") -> Attribute:
    """Declare something that a hex has or lacks. If it is left off a hex with a terrain, the hex lacks it."""
    return row.add(key, bool, f"On the map, {question}?", help=about, absent=False)


def is_hex(name: str) -> bool:
    """The name is four digits, column then row."""
    return len(name) == 4 and name.isascii() and name.isdecimal() and "00" not in (name[:2], name[2:])


def column(name: str) -> int:
    return int(name[:2])


@dataclass(frozen=True)
class Grid:
    """Which hexes touch, and how far apart two are."""

    even_columns_lower: bool = True

    def neighbours(self, name: str) -> list[str]:
        return list(_neighbours(name, self.even_columns_lower))

    def distance(self, one: str, other: str) -> int:
        (x, y), (far_x, far_y) = (
            (column(name), 2 * int(name[2:]) + self._is_lower(column(name))) for name in (one, other)
        )
        return abs(x - far_x) + max(abs(y - far_y) - abs(x - far_x), 0) // 2

    def within(self, start: str, steps: int, may_pass: Callable[[str], bool]) -> set[str]:
        """The hexes that a path of up to so many steps can end in. It goes on only from those that it may pass."""
        reached, edge = {start}, [start]
        for _ in range(steps):
            fresh = {near for name in edge for near in self.neighbours(name)} - reached
            reached |= fresh
            edge = list(filter(may_pass, fresh))
        return reached

    def clusters(self, hexes: Iterable[str], span: int) -> list[frozenset[str]]:
        """Sets of these hexes, none with two more than `span` apart, that hold every such pair between them."""
        near: dict[str, set[str]] = {}
        for name in hexes:
            for centre in self.within(name, span // 2, lambda _: True):
                near.setdefault(centre, set()).add(name)
        cores: list[tuple[str, ...]] = [(centre,) for centre in near]
        if span % 2:
            beside = ((one, other) for one in near for other in self.neighbours(one))
            cores = [(one, two, three) for one, two in beside for three in self._beside_both(one, two)]
        found = {frozenset().union(*(near.get(centre, ()) for centre in core)) for core in cores}
        return sorted(found, key=lambda cluster: (-len(cluster), sorted(cluster)))

    def _beside_both(self, one: str, other: str) -> set[str]:
        return set(self.neighbours(one)).intersection(self.neighbours(other)) or {other}

    def _is_lower(self, across: int) -> bool:
        return (across % 2 == 0) == self.even_columns_lower


@cache
def _neighbours(name: str, even_columns_lower: bool) -> tuple[str, ...]:
    across, down = column(name), int(name[2:])
    beside = (down, down + 1) if (across % 2 == 0) == even_columns_lower else (down - 1, down)
    near = [(across, down - 1), (across, down + 1), *((across + step, row) for step in (-1, 1) for row in beside)]
    return tuple(f"{x:02}{y:02}" for x, y in near if 1 <= x <= _LAST and 1 <= y <= _LAST)
