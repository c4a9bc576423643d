"""13.1, 13.7, 13.9 and 17.9: how much of each air force can fly."""

from fractions import Fraction

from ....logic.terms import Term, any_of, ceiling, if_, total
from ....rulebook.chapter import Chapter
from ....rulebook.rolls import D10, NATURAL
from ....rulebook.symbols import ORIGIN, PLACE, UNIT, Census
from ... import facts
from ...book import places
from ...book.options import INTERVENTION_AIR_POINTS
from ...book.scenarios import SCENARIOS
from ...more_facts import events
from ...orders import ARRIVE, CRUISE
from ...orders import PLACE as SET_UP
from ...vocabulary import (
    AIR_AND_NAVAL,
    FLOWN,
    GROUNDED,
    MOVEMENT,
    TURNS_PASSED,
    Order,
    Place,
    advanced,
    intervenes,
    place,
    unit,
)
from ..points import strike_points_given
from ..scenarios.joining import takes_part
from .air_missions import MISSIONS

chapter = Chapter(Order)

PATRONS_AIR_POINTS = chapter.ruling(
    "patron-air-points",
    ("16.13.3", "16.13.4", "17.1.3"),
    "The options give Russia or the PRC 12 Air Points a turn, and the campaign's setup 8. Which?",
    {"scenario": "The campaign's 8.", "option": "The options' 12."},
)

# The Standard campaign's Air Points.
_rolled_for = ~advanced & ~strike_points_given & ~facts.SETUP() & ~events.PRE_GAME()
_IN_THE_SETUP = {
    row.nation: row.gains["air points"] for row in SCENARIOS["persian-incursion"].entries if "air points" in row.gains
}

for _rule, _side, _nations, _table, _ruled in (
    ("16.13", "Allied", ("Commonwealth", "France"), INTERVENTION_AIR_POINTS, None),
    ("17.1.3", "non-Allied", ("Russia", "PRC"), _IN_THE_SETUP, PATRONS_AIR_POINTS.chosen("option")),
    ("16.13", "non-Allied", ("Russia", "PRC"), INTERVENTION_AIR_POINTS, PATRONS_AIR_POINTS.chosen("scenario")),
):
    _added = total(if_(intervenes(nation), _table[nation], 0) for nation in _nations)
    chapter.effect(
        _rule,
        f"The {_side} side adds {{points}} to the Air Points that it rolls",
        {"points": _added},
        dropped_by=_ruled,
    ).when(
        _rolled_for & (_added >= 1),
        f"Each turn {', and '.join(f'{one} adds {_table[one]}' for one in _nations)} Air Points.",
    )

chapter.effect(
    "13.1",
    "In this weather the non-Allied side rolls for Air Points with Limited All-Weather Capability",
    only_if_sure=True,
).when(
    _rolled_for & (TURNS_PASSED(MOVEMENT) <= 0) & facts.WEATHER().is_("overcast", "storm"),
    "Bad weather limits the non-Allied roll for Air Points, and not the Allies'.",
)

# Runways and AWACS.
chapter.lapse("13.7", (GROUNDED,), "A grounded aircraft is taken to be ready in the next turn.")
chapter.ban("13.7", (*MISSIONS, CRUISE), "{unit} is in the Flown or Recovery Box, since `grounded` lists it").when(
    GROUNDED(UNIT), "An aircraft that starts the turn outside the Ready Box flies no mission."
)

_AIRCRAFT = Census("aircraft", if_(unit.aircraft, 1, 0))
_FLYING = chapter.tally(
    "13.7",
    "aircraft that fly from ruined bases",
    (*MISSIONS, CRUISE),
    ORIGIN,
    if_(events.NO_RUNWAYS(ORIGIN) & unit.aircraft & ~FLOWN(UNIT), 1, 0),
)
chapter.limit(
    "13.7",
    "With all its runways out, only half of the aircraft in the {place} fly: {bound} of those listed, not {load}",
    where=events.NO_RUNWAYS(PLACE),
    reading="An odd aircraft flies. Iran's runways are those of its Off Map Zones, and those that the file describes.",
).at_most(
    place.count(_FLYING),
    ceiling(place.count(_AIRCRAFT, AIR_AND_NAVAL) * Fraction(1, 2)),
    "If all of a nation's airbases and airfields are out of use, half of the aircraft in its Basing Box stay down.",
)


@chapter.fault("13.9", "Without Russia or the PRC at level 2 or more, the non-Allied AWACS Advantage is at most 2")
def few_awacs() -> Term:
    """The non-Allied AWACS Advantage passes two only with Russia or the PRC at level 2 or more."""
    above = facts.POINTS_STATED("Iran", "awacs") & (facts.POINTS_LEFT("Iran", "awacs") > 2)
    return above & ~takes_part("Russia", 2) & ~takes_part("PRC", 2)


# 17.9: what Taiwan draws off.
_even = any_of(NATURAL.equals(face) for face in D10[::2])
_BOMBERS = Census(
    "US bombers", if_(unit.nation.is_("US") & unit.type.is_("B-1B", "B-2A", "B-52H") & ~GROUNDED(UNIT), 1, 0)
)

chapter.roll(
    "17.9", "Whether Taiwan takes {unit}", {"it never comes": _even, "it comes": ~_even}, kinds=(SET_UP, ARRIVE)
).when(
    facts.VARIANT() & unit.naval & unit.nation.is_("US"),
    "On an even roll, a US ship that sets up or arrives never comes.",
)
chapter.roll(
    "17.9",
    "Whether Taiwan takes a US bomber",
    {"it is lost for the turn": _even, "it is ready": ~_even},
    times=Place(places.USA_BASING).count(_BOMBERS, AIR_AND_NAVAL),
).when(
    facts.VARIANT() & ~facts.SETUP() & ~events.PRE_GAME(),
    "On an even roll, a ready B-1, B-2 or B-52 is lost for the turn.",
)
