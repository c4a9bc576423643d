"""The waters that ships move through, and what a file can state of the series rules on them."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from itertools import product

from ...logic.terms import Range, Term, any_of
from ...rulebook.attributes import PRICE, ByName, NameSet
from ...rulebook.symbols import Thing
from .. import facts
from ..book.places import DIEGO_GARCIA, GULF_OF_OMAN, INDIAN_OCEAN, PERSIAN_GULF, PLACE_SPELLINGS, SEA_BOXES, SEAS
from ..vocabulary import MOVEMENT, Order, Place, taken

_series = facts.DECLARED.components.group("sailing", "Sailing", title="The series rules on ships")
BOXES_IN_A_MOVE = _series.add(
    "boxes",
    Range(1, 99),
    "How many boxes do the series rules let a ship enter in one move? For no limit, give 99.",
    help="How many a ship enters in one move. The all-sea hexes of one sea count as a box.",
)
AMPH_CAPACITY = _series.add(
    "amph_capacity",
    PRICE,
    "How many stacking points do the series rules let an AMPH carry?",
    help="In stacking points.",
)
ANY_TROOPS = _series.add(
    "any_troops",
    bool,
    "Do the series rules let troops other than Marines board an AMPH?",
    help="Troops other than Marines can board an AMPH.",
    long_shot=True,
)
UNFRIENDLY_BOXES = _series.add(
    "unfriendly_boxes",
    bool,
    "Do the series rules make a move into a sea box that its side does not control a Contested Sea Movement?",
    help="A move into a box that its side does not control is contested.",
)
TO_THE_STRAIT = facts.MAP.add(
    "to_strait", Range(0, 99), "How many hexes is {0} from the Strait of Hormuz?", help="In hexes. Beside it is 1."
)

# The series' tables, each by the modified roll.
_ROLL, _DRM = Range(-20, 30), Range(-20, 20)
_tables = facts.DECLARED.components.group("sea_tables", "SeaTables", title="The series' tables for the sea")
PASSES_UP_TO, ALLIED_FROM, NON_ALLIED_UP_TO, CLEARS_UP_TO = (
    _tables.add(key, _ROLL, f"What is the {what}?", help=f"The {what}.")
    for key, what in {
        "passes_up_to": "highest modified roll on which a Contested Sea Movement goes through unharmed",
        "allied_from": "lowest modified roll that gives the Allies control of a sea box",
        "non_allied_up_to": "highest modified roll that gives the non-Allied side control of a sea box",
        "clears_up_to": "highest modified roll on which Mine Clearing succeeds",
    }.items()
)
SSM_AT_SEA, SSM_INSHORE, CLEARING_SHIP = (
    _tables.add(key, _DRM, f"What is the DRM {what}?", help=f"The DRM {what}.")
    for key, what in {
        "ssm_at_sea": "for an SSM on the control of an At Sea Box",
        "ssm_inshore": "for an SSM on the control of an Inshore Box",
        "clearing_ship": "for a ship on Mine Clearing",
    }.items()
)
_drms = facts.DECLARED.position.group("sea_drms", "SeaDrms", help="Sums of the DRMs that only the series' charts give.")
_for_moves = _drms.add("movement", _DRM, help="For Contested Sea Movement.")
_for_control = _drms.add(
    "control",
    ByName(NameSet("sea box", SEA_BOXES, PLACE_SPELLINGS, Thing.PLACE), _DRM),
    help="By box, for its control.",
)
OTHER_MOVEMENT_DRM, OTHER_CONTROL_DRM = (
    one.derived(f"other DRMs for {one.key}", _DRM, lambda drm: drm or 0) for one in (_for_moves, _for_control)
)
MOVEMENT_DRM_STATED, CONTROL_DRM_STATED = (
    one.stated(f"DRMs for {one.key} stated") for one in (_for_moves, _for_control)
)
DOUBLE_MINES = facts.MINE_DENSITY.source.derived(
    "mines of density 2", Range(0, 9), lambda mines: None if mines is None else mines.count(2)
)

HEXES = {sea: f"the hexes of the {sea}" for sea in SEAS}
WATERS = (DIEGO_GARCIA, *SEA_BOXES, *HEXES.values())
"""The stages of a voyage. The hexes on one side of the Strait are one stage."""
Route = tuple[str, ...]
"""The waters that a move is in, from first to last."""

_BETWEEN_THE_AT_SEA_BOXES = (GULF_OF_OMAN, PERSIAN_GULF)
_CHANNELS = (
    (DIEGO_GARCIA, INDIAN_OCEAN),  # 6.2.7.1
    (INDIAN_OCEAN, GULF_OF_OMAN),
    _BETWEEN_THE_AT_SEA_BOXES,
    *SEAS.values(),  # 6.1
    *((inshore, HEXES[sea]) for sea, (_, inshore) in SEAS.items()),  # 16.16's example
    tuple(HEXES.values()),
)


@cache
def lies_in(where: Place, waters: str) -> Term:
    """A hex in the Strait lies in the hexes of both seas."""
    seas = [sea for sea in SEAS if HEXES[sea] == waters]
    return where.hex & where.on_the(*seas) if seas else where.name.is_(waters)


@cache
def route(start: str, end: str, by_the_hexes: bool) -> Route:
    """The shortest, and of those the one that keeps out to sea longest. 16.16 sends a ship `by_the_hexes`."""
    channels = [set(one) for one in _CHANNELS if not (by_the_hexes and one == _BETWEEN_THE_AT_SEA_BOXES)]
    routes: list[Route] = [(start,)]
    for one in routes:
        routes += ((*one, other) for other in WATERS if other not in one and {one[-1], other} in channels)
    return min((one for one in routes if one[-1] == end), key=lambda one: (len(one), len(inshore_waters(one))))


def inshore_waters(way: Route) -> list[str]:
    """The seas whose Inshore Box or hexes a move enters. One from hex to hex enters those that it is in."""
    return [sea for sea, (_, inshore) in SEAS.items() if {inshore, HEXES[sea]} & set(way[1:] or way)]


def passes_the_strait(way: Route) -> bool:
    inside = {waters in (*SEAS["Persian Gulf"], HEXES["Persian Gulf"]) for waters in way}
    return len(inside) > 1


def can_go(order: Order, test: Callable[[Route], bool]) -> Term:
    """The order has a route that passes the test."""

    def among(by_the_hexes: bool) -> Term:
        ends: dict[str, list[str]] = {start: [] for start in WATERS}
        for start, end in product(WATERS, repeat=2):
            ends[start] += [end] if test(route(start, end, by_the_hexes)) else []
        return any_of(
            lies_in(order.origin, start) & any_of(lies_in(order.target, end) for end in some)
            for start, some in ends.items()
        )

    strict, usual, option = among(True), among(False), taken("16.16", MOVEMENT) >= 1
    return usual if strict == usual else (option & strict) | (~option & usual)


def must_go(order: Order, test: Callable[[Route], bool]) -> Term:
    """Each of its routes does. Only a move from or to the Strait itself has more than one."""
    return can_go(order, test) & ~can_go(order, lambda way: not test(way))
