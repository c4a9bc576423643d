"""5.5.2, 5.5.4 and 5.5.5: patrol boats, submarines, and the mines that the boats lay."""

from ....logic.terms import ONE, Term, all_of, any_of, if_, total
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.symbols import NOW, TARGET, Step, Tally
from ... import facts
from ...book.places import DIEGO_GARCIA, GULF_OF_OMAN_INSHORE, PERSIAN_GULF, PERSIAN_GULF_INSHORE, SEAS
from ...more_facts.ground import COMBAT_SEGMENTS
from ...orders import LAND, MINE, MINE_THE_STRAIT, RESERVE_BOATS, SEA, SEALIFT, SHIFT_BOATS, SORTIE, SUBMARINE
from ...vocabulary import (
    AIR_AND_NAVAL,
    MOVEMENT,
    SHIPS,
    Order,
    Place,
    advanced,
    air_supremacy,
    inshore_box,
    storm,
    taken,
    unit,
)
from ..points import within_points
from .ships import ships_near_the_strait

chapter = Chapter(Order)

_TAKEN = {sea: Tally(f"boxes taken from the {sea}", lasting=True) for sea in SEAS}
_ADDED = {sea: Tally(f"boxes added to the {sea}", lasting=True) for sea in SEAS}
_FROM_RESERVE = {sea: Tally(f"reserves for the {sea}") for sea in SEAS}
_RESERVES, _SUBMARINES = Tally("reserves used", lasting=True), Tally("submarines used", lasting=True)
_SHIFTED, _STRAIT_MINED, _DIVES = Tally("boats transferred"), Tally("Strait mined"), Tally("submarine sorties")
_SAILED = {sea: Tally(f"Allied moves inshore in the {sea}") for sea in SEAS}
_SORTIES, _ALL_SORTIES = {sea: Tally(f"sorties in the {sea}") for sea in SEAS}, Tally("sorties")
_THROUGH_THE_STRAIT = Tally("moves through the Strait")
MINES_LAID = Tally("mines laid in the Strait", lasting=True)


def _boxes(sea: str) -> Term:
    """How far above 0 its marker is as the orders begin."""
    return if_(facts.BOATS(sea) >= 1, facts.BOXES_BELOW(sea) + 1, 0)


def boxes_gained(sea: str, moment: Step) -> Term:
    return _ADDED[sea](moment) - _TAKEN[sea](moment)


def boats_left_in(sea: str) -> Term:
    """After the orders of earlier turns."""
    return _boxes(sea) + boxes_gained(sea, AIR_AND_NAVAL)


def boats_in(sea: str) -> Term:
    """The number of the marker's box, after those orders."""
    left = boats_left_in(sea)
    moved = if_(left <= 0, 0, if_(left <= facts.BOXES_NUMBERED_1(), 1, 2))
    return if_(boxes_gained(sea, AIR_AND_NAVAL).equals(0), facts.BOATS(sea), moved)


def patrolled(waters: Place) -> Term:
    return any_of(waters.on_the(sea) & (boats_left_in(sea) >= 1) for sea in SEAS)


def passes_the_strait(order: Order) -> Term:
    """The UAE has a coast on either side."""
    ends = order.origin, order.target
    inside = [end.on_the("Persian Gulf") | end.name.is_("Qatar", "Saudi Arabia") for end in ends]
    outside = [end.on_the("Gulf of Oman") | end.name.is_("Oman", DIEGO_GARCIA) for end in ends]
    return (inside[0] & ~outside[0] & ~inside[1] & outside[1]) | (outside[0] & ~inside[0] & ~outside[1] & inside[1])


@chapter.charge("5.5.2.1", SEALIFT)
def by_its_route(order: Order) -> list[Weight]:
    """Allied Sea Transport is counted by the sea that it enters, and by whether it passes the Strait."""
    counted = {tally: order.target.on_the(sea) for sea, tally in _SAILED.items()}
    counted[_THROUGH_THE_STRAIT] = passes_the_strait(order)
    return [Weight(tally, None, if_(unit.allied & holds, 1, 0)) for tally, holds in counted.items()]


@chapter.ban("5.5.2.1", LAND, "No assault can land in {target} while its sea has patrol boats")
def no_assault_past_the_boats(order: Order) -> Term:
    """No amphibious assault lands on a beach whose Patrol Boat marker is above 0."""
    return order.target.hex & patrolled(order.target)


@chapter.permission("5.5.2.2", SORTIE, "Patrol boats attack only in an Inshore Box or all-sea hex, not in {target}")
def sorties(order: Order) -> Term:
    """Patrol boats attack in their Inshore Box and their all-sea hexes."""
    return order.target.inshore | order.target.all_sea


@chapter.ban("5.5.2.2", SORTIE, "The Patrol Boat marker for {target} is at 0")
def boats_left(order: Order) -> Term:
    """A track at 0 makes no sortie."""
    return (order.target.inshore | order.target.all_sea) & ~patrolled(order.target)


@chapter.ban("5.5.2.2", SORTIE, "{target} has no Allied ship to attack")
def at_a_ship(order: Order) -> Term:
    """A sortie is against an Allied ship."""
    return order.target.count(SHIPS["allied"], AIR_AND_NAVAL) <= 0


@chapter.ban("5.5.2.2.2", SORTIE, "The ships in {target} are not Detected")
def at_a_detected_ship(order: Order) -> Term:
    """In an Advanced game, the ship is Detected."""
    return advanced & ~order.target.detected


@chapter.charge("5.5.2.2", SORTIE)
def by_its_track(order: Order) -> list[Weight]:
    """A sortie counts against the track of its sea. In the Strait itself, either track can make it."""
    only = (Weight(tally, None, if_(facts.WATERS(TARGET).is_(sea), 1, 0)) for sea, tally in _SORTIES.items())
    return [*only, Weight(_ALL_SORTIES, None, ONE)]


_sorties_each = if_(taken("16.16") >= 1, SHIPS["allied"](AIR_AND_NAVAL), 0) + if_(advanced, 1, COMBAT_SEGMENTS())
"""A Standard game has one after each Combat Segment (5.5.2.2.1). Option 16.16 adds one for each ship's move."""


@chapter.limit("5.5.2.2", "The two Patrol Boat Tracks make {bound:sortie} between them in this turn, not {load}")
def sorties_in_all() -> tuple[Term, Term]:
    """Sorties in the Strait come out of the same allowance."""
    in_the_strait = _ALL_SORTIES(NOW) - total(tally(NOW) for tally in _SORTIES.values())
    tracks = total(if_(boats_left_in(sea) >= 1, _sorties_each, 0) for sea in SEAS)
    return if_(in_the_strait >= 1, _ALL_SORTIES(NOW), 0), tracks


@chapter.ban("5.5.2.4", SHIFT_BOATS, "Patrol boats cannot change tracks in a storm")
def not_in_a_storm(order: Order) -> Term:
    """Boats change tracks only when there is no storm."""
    return storm


a_transfer_is_contested = (_SHIFTED(NOW) >= 1) & ~all_of(inshore_box(sea).is_("non-allied") for sea in SEAS)


@chapter.effect("5.5.2.4", "The patrol boats' transfer needs a Contested Sea Movement roll, and an Abort cancels it")
def a_contested_transfer() -> Term:
    """Unless both Inshore Boxes are non-Allied, a transfer is a Contested Sea Movement."""
    return a_transfer_is_contested


@chapter.charge("5.5.2.4", SHIFT_BOATS)
def a_transfer(order: Order) -> list[Weight]:
    """A transfer moves boxes to the {sea}."""
    taken_from_the_other = dict(zip(SEAS, reversed(_TAKEN.values()), strict=True))
    return [*SEA.adds(_ADDED), *SEA.adds(taken_from_the_other), Weight(_SHIFTED, None, ONE)]


chapter.charge("5.5.2.5", RESERVE_BOATS).adds(
    [*SEA.adds(_ADDED), *SEA.adds(_FROM_RESERVE), Weight(_RESERVES, None, ONE)], "A reserve adds a box in the {sea}."
)
chapter.charge("5.5.2.6", MINE).adds(SEA.adds(_TAKEN), "A mine takes a box from the {sea}.")
chapter.charge("5.5.2.6", MINE_THE_STRAIT).adds(
    [*SEA.adds(_TAKEN), Weight(_STRAIT_MINED, None, ONE), Weight(MINES_LAID, None, ONE)], "So does one in the Strait."
)


def _track(sea: str) -> None:
    lost, added = _TAKEN[sea](NOW), _ADDED[sea](NOW)
    chapter.effect(
        "5.5.2.1",
        f"Allied Sea Transport into the {sea}'s inshore waters is contested, with a DRM of +{{drm}}",
        {"drm": boats_in(sea)},
    ).when(
        (_SAILED[sea](NOW) >= 1) & (boats_in(sea) >= 1),
        f"With its marker above 0, Allied moves inshore in the {sea} are contested, at plus its number.",
    )
    chapter.limit("5.5.2.2", f"The {sea} patrol boats make {{bound:sortie}} in this turn, not {{load}}").at_most(
        _SORTIES[sea](NOW),
        _sorties_each,
        f"The {sea} track makes one sortie in a turn, or in a Standard game one for each Combat Segment. "
        "With 16.16 it makes one more for each Allied ship.",
    )
    chapter.limit("5.5.2.4", f"The {sea} Patrol Boat marker can drop by {{bound}}, not {{load}}").at_most(
        lost - added, _boxes(sea), f"The {sea} marker goes no lower than 0."
    )
    chapter.limit("5.5.2.4", f"The {sea} Patrol Boat marker can rise by {{bound}}, not {{load}}").at_most(
        added - lost, facts.BOXES_ABOVE(sea), f"The {sea} marker stays on its track."
    )
    chapter.limit("5.5.2.5", f"The {sea} track takes one reserve in a turn, not {{load}}").at_most(
        _FROM_RESERVE[sea](NOW), 1, f"The {sea} takes one reserve in a turn."
    )


for _sea in SEAS:
    _track(_sea)


@chapter.ban("5.5.2.6", MINE, "The {sea} patrol boats lay mines only in their own waters, not in {target}")
def in_their_own_sea(order: Order) -> Term:
    """Boats lay mines in their own sea."""
    waters = order.target
    return ~(SEA.select(waters.on_the) & (waters.sea_box | waters.all_sea | facts.COAST(waters.which)))


@chapter.limit("5.5.2.6", "Patrol boats mine the Strait once in a turn, not {load} times")
def the_strait_once() -> tuple[Term, Term]:
    """Once in a turn, either track can mine the Strait."""
    return _STRAIT_MINED(NOW), ONE


@chapter.ban("5.5.5.3", MINE_THE_STRAIT, "The Strait cannot be mined under Allied Air Supremacy or near Allied ships")
def a_guarded_strait(order: Order) -> Term:
    """The Strait is not mined under Allied Air Supremacy, nor with an Allied ship in an all-sea hex within 10 of it."""
    return air_supremacy | ships_near_the_strait(MINE_THE_STRAIT[0].step)


def mine_density(moment: Step) -> Term:
    """In the Strait. Each mine that an earlier turn has laid there adds 1."""
    return facts.MINE_DENSITY() + MINES_LAID(moment)


@chapter.effect(
    "5.5.5.1",
    "Sea Transport through the Strait is contested, and its mines count {density}",
    {"density": mine_density(MOVEMENT)},
)
def mines_in_the_strait() -> Term:
    """While the Strait has mines, a move through it is contested, and their densities are added."""
    return (_THROUGH_THE_STRAIT(NOW) >= 1) & (mine_density(MOVEMENT) >= 1)


@chapter.assurance("5.5.4", SUBMARINE, "Submarines do not reach {target}", saving=("5.5.4", "17"))
def submarine_waters(order: Order) -> Term:
    """Submarines attack in the Persian Gulf, inshore in the Gulf of Oman, and in all-sea hexes."""
    return order.target.name.is_(PERSIAN_GULF, PERSIAN_GULF_INSHORE, GULF_OF_OMAN_INSHORE) | order.target.all_sea


@chapter.ban("5.5.4", SUBMARINE, "{target} has no Detected Allied ship")
def a_ship_in_the_periscope(order: Order) -> Term:
    """Their target is an Allied ship, which in an Advanced game is Detected."""
    return (order.target.count(SHIPS["allied"], AIR_AND_NAVAL) <= 0) | (advanced & ~order.target.detected)


chapter.limit("5.5.4", "Submarines attack once in a turn, not {load} times").at_most(
    _DIVES(NOW), 1, "They attack once in a turn."
)
chapter.charge("5.5.4", SUBMARINE).adds(
    [Weight(_DIVES, None, ONE), Weight(_SUBMARINES, None, ONE)], "Each attack lowers the Submarine Threat Level by one."
)


chapter.states(
    within_points("5.5.4", _SUBMARINES, "Iran", "submarines", "Submarine Threat Level"),
    within_points("5.5.2.5", _RESERVES, "Iran", "reserves", "Patrol Boat Reserve"),
)
