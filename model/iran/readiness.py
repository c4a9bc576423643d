"""What makes one legal setup better than another: aircraft that can fly, and troops that can be lifted.

Each measure counts units as the setup ends. None reads a counter's values, so a new game can be set up without them.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..engine.game import Goal
from ..logic.terms import TRUE, Term, if_, total
from ..rulebook.symbols import UNIT, Census, Fact, Survey
from . import facts
from .book import places
from .book.forces import GULF_ALLIES
from .book.scenario import BookScenario, Where
from .book.scenarios import SCENARIOS
from .vocabulary import AIR_AND_NAVAL, SIDE_OF_UNIT, Place, place, playing, unit

_troops = unit.ground | unit.helicopter
_with_the_commonwealths_amph = playing([SCENARIOS["extended-buildup"]]) & unit.nation.is_("Commonwealth") & unit.marine
_has_a_ship = facts.ABOARD(UNIT) | (_with_the_commonwealths_amph & ~facts.INDEPENDENT(UNIT))

QESHM_HEXES = Fact(
    "hexes of Qeshm",
    bool,
    "Which hexes are on the island of Qeshm? One is enough for a first setup.",
    "hexes: {{HEX: {{terrain: TERRAIN, qeshm: true}}, ...}}",
)


def hexes_lacking(scenario: BookScenario) -> Fact:
    """What Iran's setup needs of a map that is entered in part."""
    on_qeshm = any(row.where is Where.QESHM for row in scenario.entries)
    return QESHM_HEXES if on_qeshm and not any(scenario.ssm_markers) else facts.MORE_HEXES


def preferences(side: str, at_random: bool) -> Iterator[Goal]:
    """A setup `at_random` leaves Iran's troops wherever the dice put them."""
    own = SIDE_OF_UNIT[side]
    if side == "allied":
        bases = places.GULF_BASING_BOXES.values()
        yield _counting("aircraft at Gulf bases, from which any range will do (13.3)", own & unit.aircraft, bases)
        yield _counting("ships forward of the Indian Ocean (13.3.1, 14.1.1)", own & unit.naval, [places.GULF_OF_OMAN])
        yield _counting("Marine units with their ships (8.3)", own & _has_a_ship & _troops, places.SEA_BOXES)
        ashore = own & ~_has_a_ship & _troops
        yield _counting("other troops in a Gulf Ally, which every sort of lift serves (6.2.3)", ashore, GULF_ALLIES)
        return
    yield _counting("aircraft in Iran, from which any range will do (13.3)", own & unit.aircraft, [places.IRAN_BASING])
    if not at_random:
        troops = Census("non-Allied troops", if_(own & _troops, 1, 0))
        served = place.hex & (place.port | place.airbase | place.airfield)
        measure = Survey("troops that can be lifted", if_(served, place.count(troops, AIR_AND_NAVAL), 0))
        yield _preference("troops at a port or an airfield (6.2.4, 6.2.5)", measure(AIR_AND_NAVAL))


def _counting(text: str, holds: Term, boxes: Iterable[str]) -> Goal:
    census = Census(text, if_(holds, 1, 0))
    return _preference(text, total(Place(box).count(census, AIR_AND_NAVAL) for box in boxes))


def _preference(text: str, measure: Term) -> Goal:
    return Goal(text, "", measure, 0, TRUE, 1, turn=0, each=True)
