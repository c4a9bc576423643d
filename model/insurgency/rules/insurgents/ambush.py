"""2.4.1.1 and 2.4.1.2: hidden DACs fall on COIN units that enter their hex, or attack out of it."""

from ....logic.terms import Term, Texts, if_, term, total
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.symbols import ORIGIN, PLACE, TARGET, UNIT, Step, Survey, Tally, Value
from ... import facts
from ...fighting import AMBUSHED
from ...orders import AMBUSH, ASSAULT, DETACH, MARCH
from ...vocabulary import AMBUSH as SPRINGING
from ...vocabulary import ASSAULTED, BATTALIONS, MOVED, Order, Place, census, first_turn, place
from ..movement import mp_spent

chapter = Chapter(Order)

AMBUSH_TERRAIN = chapter.ruling(
    "ambush-terrain",
    ("2.4.1.1", "2.5"),
    "An ambush in a center is fought on the Urban row (2.5), or as 2.4.1.1 says. Which?",
    {
        "urban": "The Urban row.",
        "by-control": "The center's row if the insurgents control it, and else the hex's terrain.",
    },
)

COLUMNS_FOR_FLIPPING = term(2)
AMBUSHERS = chapter.tally("2.4.1.1", "ambushers", AMBUSH)
_UNITS_IN = chapter.tally("2.4.1.1", "units that march in", MARCH)
BATTALIONS_IN = chapter.tally("2.4.1.1", "battalions that march in", DETACH)
SALLIES = Tally("attacks out of the hex")
_MARKED_NEXT_DOOR = Survey("attacks declared next door", weight=if_(place.marked_attacked, 1, 0))

just_moved = facts.JUST_MOVED() & first_turn
has_marched = MOVED(UNIT) | (mp_spent > 0)
_UNDER_WAY = census("units that the position has in the middle of a march", mp_spent > 0)


def entered(where: Place, moment: Step) -> Term:
    return total(where.count(one, moment) for one in (_UNITS_IN, BATTALIONS_IN, _UNDER_WAY)) >= 1


def ambush_in(where: Place, moment: Step) -> Term:
    """In a hex that both sides share, the position's mark of an attack can stand for an ambush."""
    return (where.count(AMBUSHERS, moment) >= 1) | (where.marked_attacked & (where.coin(moment) >= 1))


@chapter.permission(
    "2.4.1.1",
    AMBUSH,
    "No COIN unit has just entered {target} or attacks out of it, so there is nobody to ambush. Give the march that "
    "ends there or the attack, or start from `phase: ambush`",
)
def on_entry(order: Order) -> Term:
    """Hidden DACs flip in a hex that COIN units have just entered."""
    target = order.target
    return entered(target, SPRINGING) | ((just_moved | target.marked_attacked) & (target.coin(SPRINGING) >= 1))


@chapter.permission("2.4.1.2", AMBUSH)
def on_an_attack_elsewhere(order: Order) -> Term:
    """They can flip too when COIN units in their hex declare an attack on another."""
    nameless = facts.COIN(TARGET) + order.target.count(BATTALIONS, SPRINGING) >= 1
    return (order.target.count(SALLIES, SPRINGING) >= 1) | (nameless & (_MARKED_NEXT_DOOR(TARGET, SPRINGING) >= 1))


@chapter.charge("2.4.1.2", ASSAULT)
def attacking_out(order: Order) -> list[Weight]:
    """Such attacks are counted."""
    return [Weight(SALLIES, ORIGIN, if_(order.origin.is_(order.target), 0, 1))]


AMBUSH_ROW = Value("the terrain row of an ambush", (PLACE,), domain=Texts())
_own_row = if_(place.held, place.center, place.terrain)

chapter.case("2.4.1.1", AMBUSH_ROW, _own_row, dropped_by=AMBUSH_TERRAIN.chosen("urban")).always(
    "An ambush is fought in the hex's terrain, and gains from a town or city only if the insurgents control it."
)
chapter.case("2.5", AMBUSH_ROW, "urban", dropped_by=AMBUSH_TERRAIN.chosen("by-control")).when(
    place.is_center, "In a center, it is fought on the Urban row."
)
chapter.case("2.4.1.1", AMBUSH_ROW, place.terrain, added_by=AMBUSH_TERRAIN.chosen("urban")).when(
    ~place.is_center, "Elsewhere it is fought in the hex's terrain."
)


@chapter.modifier(
    "2.4.1.1",
    AMBUSHED.shift,
    COLUMNS_FOR_FLIPPING * -1,
    "the ambushers flip",
    "The units that are ambushed in {place} must attack at once, two columns left, on the {row:name} row",
    {"row": AMBUSH_ROW(PLACE)},
)
def the_ambush() -> Term:
    """The units that moved must attack at once, two columns to the left."""
    return place.count(AMBUSHERS) >= 1


@chapter.effect("2.4.1.2", "{unit} is ambushed where it stands, and attacks in {place} instead of any other hex")
def turned_on_its_own_hex() -> Term:
    """Units that would have attacked out of the hex must attack the ambushers instead."""
    return ASSAULTED(UNIT) & ~has_marched & (place.count(AMBUSHERS) >= 1) & (place.count(SALLIES) >= 1)
