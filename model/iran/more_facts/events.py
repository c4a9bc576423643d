"""What a file can state of the course of the war: the moves before play, and who has joined, left or been grounded."""

from __future__ import annotations

from ...engine.board import DeclaredBoard, Lookups
from ...logic.terms import Range, Texts
from ...rulebook.attributes import COUNT, Enumerated, Group, Members, NameSet
from ...rulebook.symbols import A_PLACE, A_UNIT, Fact
from .. import facts
from ..book import places
from ..book.forces import GULF_ALLIES
from ..book.options import INTERVENTION_OPTIONS

JOINERS = (*INTERVENTION_OPTIONS, *GULF_ALLIES)
"""The nations that can enter the war, and leave it."""

_position = facts.DECLARED.position
_JOINERS = NameSet("intervening nation", JOINERS, facts.NATION_SPELLINGS)

PRE_GAME = _position.add(
    "pre_game", bool, name="before play", default=False, help="The orders are Iran's moves and strikes before turn 1."
)
SHARED = _position.add(
    "shared", Members(facts.PLACES), help="The hexes where a drop or landing has come down among the enemy."
)
_position.add("grounded", Members(facts.UNITS), help="The aircraft that are in the Flown or Recovery Box.")
THAAD = _position.add(
    "thaad", Enumerated(GULF_ALLIES, facts.NATION_SPELLINGS), help="For 16.15, the Gulf Ally that has it."
).derived("Gulf Ally with THAAD", Texts(("", *GULF_ALLIES)), lambda ally: ally or "")

_entry = _position.table("joined", _JOINERS, Group("Joining"), help="Those that came in, or rose, during play.")
JOINED_IN = _entry.add("turn", Range(0, 99), name="turn of joining", required=True, default=0)
LEVEL_BEFORE = _entry.add("level", Range(0, 3), name="level before joining", default=0, help="Its level before that.")
UNIT_JOINED_IN, UNIT_LEVEL_BEFORE = (
    Fact(f"its nation's {one.name}", one.domain, of=A_UNIT) for one in (JOINED_IN, LEVEL_BEFORE)
)
WITHDRAWING = _position.add(
    "withdrawing", Members(_JOINERS), help="The nations whose check after this turn's first Strike Phase has failed."
)
WITHDRAWN = _position.add("withdrawn", Members(_JOINERS), help="The nations that have left the war.")

KNOWN_AIRBASE, KNOWN_RUNWAY = (
    Fact(f"has {what} that the file describes", bool, of=A_PLACE) for what in ("an airbase", "an airbase or airfield")
)
NO_RUNWAYS = Fact("all its nation's runways are out", bool, of=A_PLACE)
"""Said of a Basing Box."""
GUEST = Fact("is a US aircraft on the French carrier", bool, of=A_UNIT)
GUESTS = Fact("US aircraft in play on the French carrier", COUNT)


def lookups(board: DeclaredBoard) -> Lookups:
    """For the facts above that take more than one key to answer."""
    hexes, units, position = board.components.hexes, board.components.units, board.position
    runways = {name for name, one in hexes.items() if one.airbase or one.airfield}
    irans = [name for name in runways if not hexes[name].foreign]
    homes = {box: [ally] for ally, box in places.GULF_BASING_BOXES.items()}
    if irans:
        homes[places.IRAN_BASING] = [*places.OFF_MAP_ZONES, *(name for name in irans if name not in position.allied)]

    def is_a_guest(unit: str) -> bool:
        return bool(units[unit].nation == "US" and units[unit].carrier == "France CVN BG")

    return {
        KNOWN_AIRBASE: lambda place: place in runways and bool(hexes[place].airbase),
        KNOWN_RUNWAY: runways.__contains__,
        NO_RUNWAYS: lambda box: box in homes and all(board.fact(facts.OUT_OF_USE, (one,)) for one in homes[box]),
        UNIT_JOINED_IN: lambda unit: JOINED_IN.value(board, units[unit].nation),
        UNIT_LEVEL_BEFORE: lambda unit: LEVEL_BEFORE.value(board, units[unit].nation),
        GUEST: is_a_guest,
        GUESTS: lambda: sum(at == places.CARRIER_BASING and is_a_guest(name) for name, at in position.places.items()),
    }
