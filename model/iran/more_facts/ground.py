"""What a file can state for ground movement: the chart, the hexsides, the sequence of play, and the markers."""

from __future__ import annotations

from functools import partial

from ...engine.board import DeclaredBoard, Lookups
from ...hexes import HEX, is_hex
from ...logic.terms import Plain, Range, Texts
from ...next_war.segments import MOST_SEGMENTS, THIS_SEGMENT
from ...next_war.terrain import TERRAIN_SPELLINGS, TERRAINS, MovementChart
from ...rulebook.attributes import POSITIVE, PRICE, ByName, Enumerated, Group, Links, Listed, Members, NameSet
from ...rulebook.symbols import A_UNIT, TWO_NAMES, TWO_PLACES, Fact
from .. import facts
from ..book.forces import SIDES

_components, _position = facts.DECLARED.components, facts.DECLARED.position

# The Terrain Effects Chart, and the series rules on marching.
CHART = MovementChart(_components, extras=("crossing", "river", "zoc", "overcast", "storm"), asked_last=True)
RIVER = _components.add(
    "rivers",
    Links(HEX, optional=True, chains=True),
    "Does a river run between {0} and {1}? Give every such pair.",
    name="river",
    help="Every pair of hexes with a river between them.",
    headings=("river",),
)
RIVER_LISTED = Fact("river that the file lists", bool, symmetric=True, of=TWO_PLACES)
ZONE_STATED = Fact("zone of control that the file gives", bool, of=A_UNIT)
_STACKING = _components.add(
    "stacking_limits",
    ByName(NameSet("terrain", TERRAINS, TERRAIN_SPELLINGS), PRICE),
    help="By terrain, the stacking points that a hex holds. A hex's own `stacking` comes first.",
    title="Stacking limits",
)
_series = _components.group("marching", "Marching", title="The series rules on marching")
ZONES_STOP = _series.add("zoc_stops", bool, "Do the series rules end a move that enters an enemy zone of control?")
ZONE_TO_ZONE = _series.add(
    "zoc_to_zoc", bool, "Do the series rules let a unit step from one enemy zone of control straight into another?"
)
MINIMUM_MOVE = _series.add(
    "minimum_move",
    bool,
    "Do the series rules let a unit move one hex that costs more than its Movement Allowance?",
    long_shot=True,
)

# The sequence of play.
_WHO = Enumerated(("allied", "non_allied", "both", "none"), {"allies": "allied", "iran": "non_allied"})
_segment = Group("Segment")
_segment.add("movement", _WHO, default="none", help="Who moves in this Movement Segment.")
_segment.add("combat", _WHO, default="none", help="Who attacks in the Combat Segment after it.")
_components.add("sequence", Listed(_segment), help="A turn's segments, in order. Left out, one of each, for both.")
WHO_ACTS = Fact("who acts", Texts(_WHO.choices), of=TWO_NAMES)
"""Said of `movement` or `combat`, and a segment."""
COMBAT_SEGMENTS = Fact("Combat Segments in a turn", Range(1, MOST_SEGMENTS))

# The position.
NUCLEAR_MARKER = _position.add(
    "nuclear_markers", Members(facts.PLACES), name="Nuclear Attack marker", help="The hexes that have one."
)
INVADED = _position.add(
    "invaded",
    POSITIVE,
    "In which turn did Allied combat units first enter a hex?",
    help="For 16.17, the turn in which Allied combat units first entered a hex.",
).derived("turn of the invasion", Range(0, 99))
"""0 if none has yet."""
WET = Fact("wet season", bool, "Which season is it?", "season: dry|wet", section="choices")


def lookups(board: DeclaredBoard, season: str | None) -> Lookups:
    """For the facts above that take more than one key to answer."""
    links = (key.value(board) or () for key in (CHART.road, CHART.highway, CHART.secondary_road))
    on_a_road = {end for pairs in links for pair in pairs for end in pair}

    def has_a_road(place: str) -> Plain | None:
        unsaid = facts.ROAD.value(board, place) is None
        return (unsaid and place in on_a_road) or board.attribute(facts.ROAD, place)

    def joined_by_road(one: str, other: str) -> bool | None:
        roadless = has_a_road(one) is False or has_a_road(other) is False
        return False if roadless else CHART.joined_by_road(board, one, other)

    return {
        facts.ROAD: has_a_road,
        CHART.road: joined_by_road,
        RIVER_LISTED: lambda one, other: bool(board.attribute(RIVER, one, other)),
        ZONE_STATED: lambda unit: bool(board.attribute(facts.HAS_A_ZONE, unit)),
        facts.HEX_STACKING: partial(_stacking_limit, board),
        WHO_ACTS: partial(_who_acts, board),
        COMBAT_SEGMENTS: partial(_combat_segments, board),
        INVADED: partial(_invaded, board),
        WET: lambda: season and season == "wet",
    }


def _stacking_limit(board: DeclaredBoard, place: str) -> Plain | None:
    terrain = facts.TERRAIN.value(board, place)
    by_terrain: Plain | None = _STACKING.value(board, terrain) if terrain else None
    if by_terrain is None or facts.HEX_STACKING.value(board, place) is not None:
        return board.attribute(facts.HEX_STACKING, place)
    return by_terrain


def _combat_segments(board: DeclaredBoard) -> int:
    return max(sum(one.combat != "none" for one in board.components.sequence or ()), 1)


def _who_acts(board: DeclaredBoard, sort: str, segment: str) -> str:
    sequence = board.components.sequence
    if board.position.pre_game:  # The moves before play are one segment.
        return "both" if segment == THIS_SEGMENT else "none"
    return getattr(sequence[int(segment.split()[-1]) - 1], sort) if sequence else "both"


def _invaded(board: DeclaredBoard) -> int | None:
    """Troops that stand on the map in turn 1 have come in it. Later, only the file can say."""
    position, units = board.position, board.components.units
    ashore = (
        units[name] for name, at in position.places.items() if is_hex(at) and board.fact(facts.TERRAIN, (at,)) != "sea"
    )
    begun = any(one.arm == "ground" and SIDES[one.nation] == "allied" for one in ashore)
    stated: int | None = position.invaded
    return stated or (0 if not begun else 1 if position.turn == 1 else None)
