"""2.3 and 2.3.5: attacks by either side, and the insurgents' raids."""

from ....logic.terms import ONE, Term, if_
from ....rulebook.chapter import Chapter
from ....rulebook.symbols import ORIGIN, TARGET, UNIT, Step
from ... import facts
from ...fighting import INSURGENT
from ...orders import ASSAULT, ATTACK, RAID
from ...vocabulary import ASSAULTED, COIN_COMBAT, COMBAT, FLIPPING, HIDDEN_DACS, REAR, Order, Place, place, unit

chapter = Chapter(Order)

ATTACKERS = chapter.tally("2.3", "insurgent attackers", ATTACK)
_SURPRISERS = chapter.tally("2.3", "attackers that flip", ATTACK.one(sort="dac"))
ASSAULTS = chapter.tally("2.3", "COIN attackers", ASSAULT)
_RAIDERS = chapter.tally("2.3.5", "raiders", RAID)


def declared_on(where: Place, moment: Step) -> Term:
    return where.marked_attacked | (where.count(ASSAULTS, moment) >= 1)


def assaulted(where: Place, moment: Step) -> Term:
    """All the insurgents there are under attack, which they never are in a center (2.5)."""
    return declared_on(where, moment) & ~where.is_center


def _within_reach(order: Order) -> Term:
    return order.origin.is_(order.target) | order.origin.touches(order.target)


@chapter.permission("2.3", ATTACK, "{target} is not a hex with COIN units in or beside {origin}")
def insurgents_attack(order: Order) -> Term:
    """DACs attack like any other unit, and are Active when they do (2.1)."""
    return _within_reach(order) & (order.target.coin(COMBAT) >= 1)


@chapter.modifier(
    "2.3",
    INSURGENT.shift,
    ONE,
    "a DAC flips",
    "The attack on {place} shifts {columns:column} right, as a DAC flips for it",
    {"columns": ONE},
)
def surprise() -> Term:
    """An attack for which a unit flips shifts one column right."""
    return place.count(_SURPRISERS) >= 1


_flipped = Place(ORIGIN).count(HIDDEN_DACS, FLIPPING) - Place(ORIGIN).count(HIDDEN_DACS, COMBAT) >= 1
_JUST_FLIPPED = chapter.tally(
    "2.3", "attackers from a hex where a DAC has flipped", ATTACK.one(sort="active"), amount=if_(_flipped, 1, 0)
)


@chapter.modifier(
    "2.3",
    INSURGENT.shift,
    ONE,
    "a DAC has flipped",
    "The attack on {place} shifts {columns:column} right if a DAC that has just flipped takes part",
    {"columns": ONE},
    reading="If Active DACs attack from a hex where one has just flipped, that one is among them.",
)
def surprise_by_a_flip_order() -> Term:
    """That holds too of one that flips by an order of its own, as the phase begins."""
    return (place.count(_JUST_FLIPPED) >= 1) & (place.count(_SURPRISERS) <= 0)


def sure_raid_target(where: Place) -> Term:
    return (where.installation & ~facts.SEIZED(where.which)) | (facts.OPTION("7.2") & (where.coin(COMBAT) >= 1))


@chapter.permission("2.3.5", RAID, "{target} is not a hex in or beside {origin} with something to raid")
def raids(order: Order) -> Term:
    """Instead of attacking, a DAC raids a COIN Installation or unit, in its own hex or the next."""
    target = order.target
    return _within_reach(order) & (sure_raid_target(target) | (target.coin(COMBAT) + target.count(REAR, COMBAT) >= 1))


@chapter.ban(
    "2.3.5",
    RAID,
    "The infantry or armor in {target} can be raided only with option 7.2",
    reading="Option 7.2 would add nothing if they could be raided without it. A unit with no name may be of any type.",
)
def not_at_the_line(order: Order) -> Term:
    """Infantry and armor are targets only with option 7.2."""
    target = order.target
    others = facts.COIN(TARGET) + target.count(REAR, COMBAT)
    return (target.coin(COMBAT) >= 1) & (others <= 0) & ~sure_raid_target(target)


@chapter.effect("2.3.5", "The raid on {place} has a DRM of {drm}", {"drm": 2 - place.count(_RAIDERS)})
def raiding_parties() -> Term:
    """A raid is at +1, less one for each raider after the first."""
    return place.count(_RAIDERS) >= 1


@chapter.effect("7.2", "A COIN unit that is raided in {place} counts as an HQ, and the raid cannot eliminate it")
def raids_on_troops() -> Term:
    """With this option any COIN unit can be raided, as if it were an HQ, but not destroyed."""
    return facts.OPTION("7.2") & (place.count(_RAIDERS) >= 1) & (place.coin(COMBAT) >= 1)


@chapter.premise("2.3", ASSAULT, "{unit} is not a ground unit in or beside {target}")
def in_contact(order: Order) -> Term:
    """A COIN ground unit attacks its own hex or the next."""
    return ~unit.ground | ~_within_reach(order)


@chapter.ban("2.3", ASSAULT, "{unit} has no Attack Strength, so it cannot attack")
def by_armed_units(order: Order) -> Term:
    """It needs an Attack Strength."""
    return facts.UNARMED(UNIT)


@chapter.assurance("2.3", ASSAULT, "{target} has no insurgents to attack", saving=("2.3", "2.5"))
def hidden_or_not(order: Order) -> Term:
    """It can attack insurgents whichever side they show."""
    return order.target.insurgents(COIN_COMBAT) >= 1


@chapter.ban("2.5", ASSAULT, "The insurgents in {target} are in a center, where they are cleared and not attacked")
def not_in_a_center(order: Order) -> Term:
    """Insurgents in a center cannot be attacked."""
    return order.target.is_center


@chapter.ban("2.3", ASSAULT, "{unit} has attacked already this turn")
def one_attack(order: Order) -> Term:
    """A unit attacks once."""
    return ASSAULTED(UNIT)
