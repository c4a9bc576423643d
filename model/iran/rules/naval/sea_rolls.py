"""5.5.1 to 5.5.5 and 16.18: the rolls at sea. The book has their modifiers, and the owner enters the tables."""

from functools import partial

from ....logic.terms import ONE, Term, any_of, if_
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.rolls import ROLLED, Quantity
from ....rulebook.symbols import NOW, TARGET, Tally
from ... import facts
from ...book.places import INDIAN_OCEAN, SEA_BOXES, SEAS
from ...more_facts import sea
from ...orders import CLEAR_MINES, FIRE_SSM, SAIL, SEA, SEA_CONTROL, SEALIFT, SORTIE, SUBMARINE
from ...vocabulary import MOVEMENT, Order, advanced, friendly_sea, inshore_box, storm, taken, unit
from .patrol_boats import MINES_LAID, a_transfer_is_contested, boats_in, mine_density, passes_the_strait
from .ships import ship_beside_the_strait

chapter = Chapter(Order)
order = Order(1)

DAMAGED_UP_TO = 5
"""On a sortie in a Standard game (5.5.2.2.1, 5.5.4.1)."""
_CHART = "the chart's other DRMs"
_SSMS = {use: {name: Tally(f"SSMs against {use} in the {name}") for name in SEAS} for use in ("control", "movement")}

for _use, _fired in _SSMS.items():
    chapter.charge("5.5.3.5", FIRE_SSM.where(use=_use)).adds(
        SEA.adds(_fired), f"An SSM bears on {_use} in the {{sea}}."
    )


# Contested Sea Movement.
def _goes_inshore(name: str) -> Term:
    by_ship = sea.must_go(order, lambda way: name in sea.inshore_waters(way))
    return (unit.naval & by_ship) | (~unit.naval & order.target.on_the(name))


def _enters(box: str, way: sea.Route) -> bool:
    hexes = {inshore: sea.HEXES[name] for name, (_, inshore) in SEAS.items()}
    return bool({box, hexes.get(box)} & set(way[1:] or way))


def _passes_through(box: str) -> Term:
    """Sea Transport is taken to pass through both boxes of the sea that it ends in."""
    by_lift = any_of(order.target.on_the(name) for name, boxes in SEAS.items() if box in boxes)
    return (unit.naval & sea.must_go(order, partial(_enters, box))) | (~unit.naval & by_lift)


def _touches(name: str) -> Term:
    """The move starts or ends in that sea, or goes through it."""
    by_ship = unit.naval & sea.must_go(order, lambda way: SEAS[name][0] in way)
    by_lift = ~unit.naval & passes_the_strait(order)
    return order.origin.on_the(name) | order.target.on_the(name) | by_ship | by_lift


_boats = {name: unit.allied & _goes_inshore(name) & (boats_in(name) >= 1) for name in SEAS}
_crosses = (unit.naval & sea.must_go(order, sea.passes_the_strait)) | (~unit.naval & passes_the_strait(order))
_mines = _crosses & (mine_density(MOVEMENT) >= 1)
_missile = unit.allied & any_of((fired(NOW) >= 1) & _touches(name) for name, fired in _SSMS["movement"].items())
_hostile = sea.UNFRIENDLY_BOXES() & any_of(_passes_through(box) & ~friendly_sea(box) for box in SEA_BOXES)
_PASSAGE = {"it goes through": sea.PASSES_UP_TO() >= ROLLED, "it is turned back or hit": sea.PASSES_UP_TO() < ROLLED}
_MOVE, _TRANSFER = Quantity("Contested Sea Movement"), Quantity("a transfer of patrol boats")

chapter.roll(
    "5.5.2.1",
    "Contested Sea Movement of {unit} to {target}",
    _PASSAGE,
    _MOVE,
    (SAIL, SEALIFT),
    reading="A move makes one roll, with the DRMs for all of its route.",
).when(
    any_of((*_boats.values(), _mines, _missile, _hostile)),
    "A move at sea is contested by patrol boats inshore, mines in the Strait or an SSM, or as the series rules say.",
)
for _name, _patrolled in _boats.items():
    chapter.modifier("5.5.2.1", _MOVE, boats_in(_name), f"{_name} patrol boats").when(
        _patrolled, f"The {_name} Patrol Boat marker's number is added to the roll."
    )
chapter.modifier("5.5.5.1", _MOVE, mine_density(MOVEMENT), "mines").when(
    _mines, "The densities of the mines in the Strait are added to the roll."
)
chapter.modifier(
    "5.5.3.5.2", _MOVE, ONE, "SSM", reading="An order names no move, so the odds of each in that sea count the SSM."
).when(_missile, "An SSM adds 1 to the roll.")
chapter.roll("5.5.2.4", "Contested Sea Movement of the patrol boats", _PASSAGE, _TRANSFER).when(
    a_transfer_is_contested, "Patrol boats that change tracks in contested waters roll once."
)
for _drm in (_MOVE, _TRANSFER):
    chapter.modifier("5.5", _drm, sea.OTHER_MOVEMENT_DRM(), _CHART).always(
        f"The roll for {_drm.name} takes the DRMs that you enter from the series' chart."
    )


# Sea control.
@chapter.premise("5.5.1", SEA_CONTROL, "{target} is not an At Sea Box or an Inshore Box")
def of_a_sea_box(order: Order) -> Term:
    """Sea control is rolled for a sea box."""
    return ~order.target.sea_box


@chapter.ban("5.5.1", SEA_CONTROL, "The {target} Box is Allied for good")
def allied_for_good(order: Order) -> Term:
    """Nobody rolls for the Indian Ocean, nor for an At Sea Box that the Allies have taken."""
    box = order.target
    return box.name.is_(INDIAN_OCEAN) | (box.sea_box & ~box.inshore & facts.SEA(TARGET).is_("allied"))


_CONTROL = Quantity("sea control")
_allied, _non_allied = sea.ALLIED_FROM() <= ROLLED, sea.NON_ALLIED_UP_TO() >= ROLLED
chapter.roll(
    "5.5.1",
    "Control of the {target} Box",
    {"Allied": _allied, "contested": ~_allied & ~_non_allied, "non-Allied": _non_allied & ~_allied},
    _CONTROL,
    SEA_CONTROL,
).always("The series' table says who controls a sea box.")
for _name, (_at_sea, _inshore) in SEAS.items():
    chapter.modifier("5.5.2.1", _CONTROL, boats_in(_name) * -1, "patrol boats").when(
        order.target.name.is_(_inshore) & (boats_in(_name) >= 1),
        f"The Patrol Boat marker's number comes off the roll for the {_inshore} Box.",
    )
    _each = if_(order.target.inshore, sea.SSM_INSHORE(), sea.SSM_AT_SEA())
    chapter.modifier("5.5.3.5.1", _CONTROL, _each, "SSMs", reading="Several SSMs count as one.").when(
        order.target.name.is_(_at_sea, _inshore) & (_SSMS["control"][_name](NOW) >= 1),
        f"An SSM gives the rolls for both boxes of the {_name} the DRM on the series' chart.",
    )
chapter.modifier("5.5", _CONTROL, sea.OTHER_CONTROL_DRM(TARGET), _CHART).always(
    "The roll for sea control takes the DRMs that you enter from the series' chart."
)


# Mine clearing.
_SWEEPS = Tally("rolls to clear mines")
_CLEARING = Quantity("mine clearing")
_SWEPT = {"it succeeds": sea.CLEARS_UP_TO() >= ROLLED, "it fails": sea.CLEARS_UP_TO() < ROLLED}
_beside = ship_beside_the_strait(CLEAR_MINES.step)


@chapter.ban("5.5.5.2", CLEAR_MINES, "The Strait has no mines to clear")
def mines_to_clear(order: Order) -> Term:
    """Mines are cleared only where there are some."""
    return mine_density(CLEAR_MINES.step) <= 0


@chapter.ban("5.5.5.2", CLEAR_MINES, "Mines in the Strait are cleared only while an Inshore Box is Allied")
def from_an_inshore_box(order: Order) -> Term:
    """To clear the Strait, the Allies control either Inshore Box."""
    return ~any_of(inshore_box(name).is_("allied") for name in SEAS)


chapter.charge("5.5.5.2", CLEAR_MINES).adds([Weight(_SWEEPS, None, ONE)], "Each try is one roll.")
chapter.limit(
    "5.5.5.2",
    "The Allies have {bound:roll} to clear the Strait, not {load}. They have two with a ship beside it",
    reading="A ship is beside the Strait only in an all-sea hex.",
).at_most(_SWEEPS(NOW), if_(_beside, 2, 1), "The Allies roll once for the Strait, or twice with a ship beside it.")
chapter.roll("5.5.5.2", "Mine clearing in the Strait", _SWEPT, _CLEARING, CLEAR_MINES).always(
    "The series' table says whether a roll clears mines."
)
chapter.modifier("5.5.5.2", _CLEARING, sea.CLEARING_SHIP(), "a ship beside the Strait").when(
    _beside, "Only a ship beside the Strait gives the DRM for mine clearing."
)
chapter.roll("16.18", "The storm clears a mine of density 2", _SWEPT, times=sea.DOUBLE_MINES()).when(
    (taken("16.18", MOVEMENT) >= 1) & storm, "With this option, a storm brings a clearing roll for each density 2 mine."
)

# Sorties.
for _rule, _kind, _who in (("5.5.2.2.1", SORTIE, "Patrol boats"), ("5.5.4.1", SUBMARINE, "Submarines")):
    chapter.roll(
        _rule,
        f"{_who} attack in {{target}}",
        {
            "the ship is damaged, and retreats to Diego Garcia": ROLLED <= DAMAGED_UP_TO,
            "no effect": ROLLED > DAMAGED_UP_TO,
        },
        kinds=_kind,
    ).when(~advanced, f"In a Standard game, {_who.lower()} damage a ship on 0 to {DAMAGED_UP_TO}.")

chapter.left_out("5.5", (SAIL, SEALIFT)).when(
    any_of((*_boats.values(), _mines, _missile, _hostile)) & ~sea.MOVEMENT_DRM_STATED(),
    "The DRMs for Contested Sea Movement from the series' chart, which `sea_drms` can give.",
)
chapter.left_out("5.5.5.1", (SAIL, SEALIFT)).when(
    _crosses & (MINES_LAID(MOVEMENT) >= 1),
    "The density of a mine that an earlier turn lays in the Strait, which is taken to be 1.",
)
_ROLLS = chapter.tally("5.5.1", "rolls for sea control", SEA_CONTROL)
chapter.left_out("5.5.1", SEA_CONTROL, limits=True).when(
    _ROLLS(TARGET, NOW) >= 2, "Whether the series rules allow a second roll for control of one box in a turn."
)
chapter.left_out("5.5.1", SEA_CONTROL).when(
    ~sea.CONTROL_DRM_STATED(TARGET), "The DRMs for sea control from the series' chart, which `sea_drms` can give."
)
