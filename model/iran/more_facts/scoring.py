"""What a file can state for the score: the petroleum facilities, the turn's VP, and a short scenario's objectives."""

from __future__ import annotations

from ...engine.board import DeclaredBoard, Lookups
from ...hexes import HEX
from ...logic.terms import Range
from ...rulebook.attributes import COUNT, ByName, Group, Listed, Members, Values
from ...rulebook.symbols import A_PLACE, Fact
from .. import facts

ALL_FACILITIES = 8

_facility = Group("Facility")
_facility.add("at", facts.PLACES, required=True, help="Its hex or island.")
_facility.add("vp", COUNT, required=True, help="What the map's Victory Point Table gives the Allies for it.")
_facilities = facts.DECLARED.components.add(
    "facilities",
    Listed(_facility),
    "Where is each petroleum facility, and how many VP does it give the Allies in a turn?",
    line="facilities: [{{at: PLACE, vp: NUMBER}}, ...]",
    help="Every petroleum facility.",
)
IRANS_WORKING = _facilities.derived("working petroleum facilities of the non-Allied side", Range(0, ALL_FACILITIES))
ALLIED_INCOME = _facilities.derived("Allied VP for petroleum", COUNT)
INCOME_KNOWN = Fact("both sides' VP for petroleum are known", bool)
HAS_A_FACILITY = Fact("has a petroleum facility that the file lists", bool, of=A_PLACE)

THIS_TURN = facts.DECLARED.position.add(
    "vp_this_turn",
    ByName(facts.SIDE_NAMES, COUNT),
    name="VPs This Turn",
    default=0,
    help="By side, without those for petroleum. `advance` adds them to the totals.",
    title="VPs This Turn",
)
THIS_TURN_STATED = THIS_TURN.derived("VPs This Turn stated", bool, bool, of=())
COUNTED = facts.DECLARED.position.add(
    "vp_counted",
    ByName(facts.SIDE_NAMES, COUNT),
    name="VP counted",
    default=0,
    help="By side, those that `advance` had no totals to add to, but for petroleum. Any `vp` is taken to include them.",
    title="VP counted, while there are no totals",
)

OBJECTIVE = facts.CHOICES.add(
    "objectives",
    Members(HEX),
    "Which hexes must the Allies control to win this scenario?",
    line="objectives: [HEX, ...]",
    help="In a short scenario: the port that the Allies chose, or Qeshm's towns, airfields and petroleum facilities.",
)
OBJECTIVES = OBJECTIVE.derived("objectives listed", COUNT, lambda hexes: len(hexes or ()), of=())
OBJECTIVES_LEFT = OBJECTIVE.derived("objectives that the Allies lack", COUNT, of=())


def lookups(board: DeclaredBoard) -> Lookups:
    """For the facts above that take more than one key to answer."""
    position, listed = board.position, board.components.facilities
    taken = [one for one in listed or () if one.at in position.allied]
    kept = [one for one in listed or () if one.at not in position.allied]
    objectives = OBJECTIVE.value(board)

    def held() -> int | None:
        derivable = listed is not None or (position.turn == 1 and not position.allied)
        stated: int | None = position.petroleum
        return max(ALL_FACILITIES - len(taken), 0) if stated is None and derivable else stated

    def whole(facilities: list[Values]) -> list[Values]:
        return [one for one in facilities if one.at not in position.destroyed]

    def working() -> int | None:
        if (count := held()) is None or (listed is None and position.destroyed):
            return None
        return max(count - len(kept) + len(whole(kept)), 0)

    def allied_income() -> int | None:
        return None if listed is None and held() != ALL_FACILITIES else sum(one.vp for one in whole(taken))

    return {
        facts.PETROLEUM: held,
        IRANS_WORKING: working,
        ALLIED_INCOME: allied_income,
        INCOME_KNOWN: lambda: None not in (working(), allied_income()),
        HAS_A_FACILITY: lambda place: any(one.at == place for one in listed or ()),
        OBJECTIVES_LEFT: lambda: len(objectives - position.allied) if objectives else None,
    }
