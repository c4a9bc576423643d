"""Terrain, movement classes, and the movement columns of the owner's Terrain Effects Chart."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from ..dataclass import dataclass
from ..engine.board import DeclaredBoard
from ..hexes import HEX
from ..logic.terms import Term, if_, total
from ..rulebook.attributes import PRICE, ByName, Group, Links, NameSet
from ..rulebook.symbols import OTHER, PLACE

TERRAINS = ("flat", "rough", "highland", "mountain", "marsh", "urban", "sea")
TERRAIN_SPELLINGS = {"clear": "flat", "mountains": "mountain", "all-sea": "sea", "highlands": "highland"}
MOVEMENTS = ("leg", "motorized", "mechanized")
ROADS = ("highway", "road", "secondary road")
"""From the best to the worst. A plain `road` is a primary one."""
PROHIBITED = 99
"""The cost that stands for terrain which a class cannot enter."""


class MovementChart:
    """Declares a game's keys for the chart and for the hexsides."""

    def __init__(
        self,
        components: Group,
        terrains: Sequence[str] = TERRAINS,
        movers: Sequence[str] = MOVEMENTS,
        extras: Sequence[str] = ("zoc",),
        asked_last: bool = False,
    ) -> None:
        """`movers` are the chart's columns, and `extras` its rows besides the terrains and the roads.

        If it is `asked_last`, the chart is asked for only when nothing else would settle a question.
        """
        self.land = [one for one in terrains if one != "sea"]
        self.road = components.add(
            "roads",
            Links(HEX, optional=True, chains=True),
            "Does a road join {0} and {1}? Give every road.",
            name="road",
            help="Every road, each as the hexes along it.",
            headings=("road",),
        )
        self.highway, self.secondary_road = (
            components.add(key, Links(HEX, chains=True), name=name, help=f"Each {name}, as the hexes along it.")
            for key, name in (("highways", "highway"), ("secondary_roads", "secondary road"))
        )
        self.water = components.add(
            "water",
            Links(HEX, chains=True),
            name="all-water hexside",
            help="The pairs of hexes with an all-water hexside between them.",
            headings=("water hexside", "water hexsides", "all-water hexsides"),
        )
        rows = NameSet("terrain", (*terrains, *ROADS, *extras), TERRAIN_SPELLINGS | {"primary road": "road"})
        self.cost = components.add(
            "costs",
            ByName(NameSet("movement class", movers), ByName(rows, PRICE), across=True),
            "What does the chart's {0} column charge for {1}?",
            help=f"By movement class, then a terrain, a sort of road or {', '.join(extras)}. {PROHIBITED} prohibits.",
            title="Movement costs",
            long_shot=asked_last,
            of_a_chart=asked_last,
        )

    def joined_by_road(self, board: DeclaredBoard, one: str, other: str) -> bool | None:
        """The look-up for `road`: a highway or a secondary road is one too."""
        *graded, plain = (key.value(board, one, other) for key in (self.highway, self.secondary_road, self.road))
        return True if any(graded) else None if plain is None else bool(plain)

    def by_grade(self, highway: Term, primary: Term, secondary: Term) -> Term:
        """One of these, by the sort of road that the step follows."""
        return if_(self.highway(OTHER, PLACE), highway, if_(self.secondary_road(OTHER, PLACE), secondary, primary))

    def column(self, mover: str) -> MoverCosts:
        return MoverCosts(self, partial(self.cost, mover))

    def column_of_a_unit(self, leg: Term, mechanized: Term) -> MoverCosts:
        """It is motorized unless it is one of those."""

        def cost(row: str) -> Term:
            on_wheels = if_(mechanized, self.cost("mechanized", row), self.cost("motorized", row))
            return if_(leg, self.cost("leg", row), on_wheels)

        return MoverCosts(self, cost)


@dataclass(frozen=True)
class MoverCosts:
    """What the chart charges one mover for a step from `OTHER` to `PLACE`."""

    chart: MovementChart
    cost: Callable[[str], Term]
    """By row."""

    def off_road(self, terrain: Term) -> Term:
        return total(if_(terrain.is_(one), self.cost(one), 0) for one in self.chart.land)

    def on_road(self) -> Term:
        return self.chart.by_grade(*map(self.cost, ROADS))

    def step(self, terrain: Term, by_road: Term) -> Term:
        """Before any extra."""
        return if_(by_road, self.on_road(), self.off_road(terrain))

    def zone_extra(self, leaves_a_zone: Term, enters_a_zone: Term) -> Term:
        """A step into or out of an enemy zone of control pays the `zoc` row once."""
        return if_(leaves_a_zone | enters_a_zone, self.cost("zoc"), 0)
