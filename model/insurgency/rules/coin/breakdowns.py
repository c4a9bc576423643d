"""5.1: breaking units down into battalions."""

from ....logic.terms import Range, Term, any_of, term
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.symbols import NOW, ORIGIN, UNIT, Tally, Value
from ... import facts
from ...orders import BREAK_DOWN, PLACE, RAISE, REPLACE, SPLIT
from ...vocabulary import BATTALIONS, BROKEN_DOWN, Order, first_turn, unit

chapter = Chapter(Order)

US_BRIGADES = chapter.ruling(
    "us-brigades",
    ("5.1",),
    "A US infantry brigade is on the chart as a BCT, and as any infantry brigade. How many battalions does it make?",
    {"two": "Two."},
)

BREAKDOWNS = (SPLIT, BREAK_DOWN)
RAISED_FOR_A_POINT = 2
_brigade, _division = unit.size.is_("brigade"), unit.size.is_("division")
_rok, _roi = unit.nation.is_("ROK") & _division, unit.nation.is_("ROI") & _division


def _rated(attacks: tuple[int, ...], defense: int, movement: int) -> Term:
    return any_of(map(unit.attack.equals, attacks)) & unit.defense.equals(defense) & unit.allowance.equals(movement)


_bct = unit.nation.is_("US") & _brigade & (unit.infantry | unit.armored) & ~unit.type.is_("marine")
_infantry_brigade = unit.infantry & _brigade
_CHART = {
    "A US Army BCT": (_bct, 2),
    "A USMC task force": (unit.nation.is_("US") & unit.size.is_("task force"), 2),
    "An ROK division of 7-8-4 or 6-8-4": (_rok & _rated((6, 7), 8, 4), 3),
    "Any other ROK division": (_rok & ~_rated((6, 7), 8, 4), 1),
    "An ROI division of 5-7-4": (_roi & _rated((5,), 7, 4), 2),
    "Any other ROI or IROP infantry division": (
        unit.infantry & ((_roi & ~_rated((5,), 7, 4)) | (unit.nation.is_("IROP") & _division)),
        3,
    ),
}
_listed = _infantry_brigade | any_of(holds for holds, _ in _CHART.values())
MAKES = Value("the battalions that a unit makes", (UNIT,), wanted=_listed, domain=Range(0, 3))
_USED = Tally("breakdown counters used", lasting=True)

for _who, (_holds, _count) in _CHART.items():
    chapter.case("5.1", MAKES, _count).when(_holds, f"{_who} makes {_count}.")

chapter.case("5.1", MAKES, 1, dropped_by=US_BRIGADES.chosen("two")).when(
    _infantry_brigade, "Any infantry brigade or regiment, mechanized and motorized too, makes 1."
)
chapter.case("5.1", MAKES, 1, added_by=US_BRIGADES.chosen("two")).when(
    _infantry_brigade & ~_bct, "Any other infantry brigade or regiment, mechanized and motorized too, makes 1."
)


@chapter.premise("5.1", (*BREAKDOWNS, RAISE, REPLACE), "{unit} is not on the map")
def on_the_map(order: Order) -> Term:
    """The unit is on the map."""
    return ~order.origin.hex


@chapter.premise("5.1", (PLACE, SPLIT), "The setup is over")
def at_setup(order: Order) -> Term:
    """Units are set up, and can break down, before the first turn."""
    return ~first_turn


@chapter.premise("5.0", PLACE, "{unit} is in play or in a packet, or {target} is no place for it")
def setting_up(order: Order) -> Term:
    """A unit that is in no packet sets up on land, or a ship or US Marines at sea. The scenario may say more."""
    afloat = (unit.ship | unit.us_marine) & order.target.area.is_("sea")
    return ~order.origin.area.is_("off") | ~(afloat | (~unit.ship & order.target.land))


@chapter.permission("5.1", BREAKDOWNS, "{unit} is of no sort that the chart lets break down")
def by_the_chart(order: Order) -> Term:
    """Only a unit on the chart breaks down."""
    return _listed


@chapter.ban("5.1", BREAKDOWNS, "{unit} is reduced, so it cannot break down")
def at_full_strength(order: Order) -> Term:
    """It is at full strength, and is reduced by doing so."""
    return unit.reduced


@chapter.charge("5.1", BREAKDOWNS)
def battalions(order: Order) -> list[Weight]:
    """Its battalions appear in its hex."""
    return [BATTALIONS.joins(ORIGIN, MAKES(UNIT)), Weight(_USED, None, MAKES(UNIT))]


@chapter.ban("5.1", REPLACE, "{unit} broke down this turn, so it takes no replacements")
def not_rebuilt_at_once(order: Order) -> Term:
    """It takes no replacements in the same turn."""
    return BROKEN_DOWN(UNIT)


@chapter.assurance("5.1.1", RAISE, "{unit} could not have broken down, so no battalions can be placed on it", saving=())
def raised_on_a_parent(order: Order) -> Term:
    """A Replacement Point places two battalions on a unit that could have broken down."""
    return _listed


@chapter.charge("5.1.1", RAISE)
def two_battalions(order: Order) -> list[Weight]:
    """They appear in its hex."""
    return [BATTALIONS.joins(ORIGIN, term(RAISED_FOR_A_POINT)), Weight(_USED, None, term(RAISED_FOR_A_POINT))]


@chapter.limit(
    "5.1", "There are {bound:breakdown counter} to spare, and these orders need {load}", unit="breakdown counter"
)
def the_counter_mix() -> tuple[Term, Term]:
    """There are only so many breakdown counters, if you have said how many."""
    return _USED(NOW), facts.SPARE_BATTALIONS()
