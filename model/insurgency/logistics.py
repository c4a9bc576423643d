"""What a file can state of the COIN side's supply, air and naval means, and what a packet brings besides its units."""

from __future__ import annotations

from ..engine.board import DeclaredBoard, Lookups
from ..hexes import HEX
from ..logic.terms import Range
from ..next_war.supply_lines import SupplyChart
from ..rulebook.attributes import COUNT, ByName, Members
from ..rulebook.symbols import A_NAME, LARGEST, Fact
from . import facts

LINE_ENDS = {"source": "an Urban hex", "depot": "a Supply Depot"}

_position, _SMALL = facts.DECLARED.position, Range(0, 99)

SUPPLY = SupplyChart(facts.DECLARED.components, LINE_ENDS)
DEPOT = _position.add("depots", Members(HEX), name="Supply Depot", help="The hexes that have a Supply Depot.")
MEU = facts.COUNTER.add("meu", bool, default=False, help="It is an MEU HQ, which can come with Marine battalions.")

BRINGS = facts.PACKET.add(
    "replacements",
    ByName(facts.NATION_NAMES, _SMALL),
    name="Replacement Points that it brings",
    default=0,
    help="By nation, those that it brings in each turn.",
    word=False,
    cell=False,
)
SOME_PACKET_BRINGS = Fact("some packet brings its Replacement Points", bool, of=A_NAME)
AIR_SHIFT = facts.PACKET.add(
    "air_columns", _SMALL, default=0, help="The columns that it moves the Air Points roll to the right.", word=False
)
AIR_COLUMN = _position.add("air_column", _SMALL, help="The number of the column on which Air Points are rolled.")
AIR_POINTS, DETECTIONS = (
    _position.add(key, COUNT, name=name, absent=LARGEST, help=f"The {name} of a turn. Left out, enough.")
    for key, name in (("air_points", "Air Points"), ("detections", "Electronic Detection attempts"))
)
SHIPS = _position.add("ships", _SMALL, name="ships without names", default=0, help="Ships in play that need no name.")
STORMS = _position.add("storms", _SMALL, default=0, help="For 7.1, the Storm turns in a row, up to and with this one.")


def lookups(board: DeclaredBoard) -> Lookups:
    packets = board.components.packets
    return {
        BRINGS: lambda place, nation: packets[place].replacements.get(nation, 0) if place in packets else 0,
        SOME_PACKET_BRINGS: lambda nation: any(one.replacements.get(nation) for one in packets.values()),
    }
