"""6.7: armored and mechanized units fight insurgents badly."""

from ....logic.terms import Term, ceiling, if_
from ....next_war.combat_chart import half
from ....rulebook.chapter import Chapter
from ....rulebook.symbols import PLACE, UNIT
from ... import facts
from ...vocabulary import ASSAULTED, BATTALIONS, COMBAT, EVASION, LEADS, Order, census, place, unit
from ..insurgents.ambush import BATTALIONS_IN, ambush_in, has_marched, just_moved
from .combat import ATTACKERS

chapter = Chapter(Order)

MACHINE, HALF_ER = unit.type.is_("armor", "mechanized"), ceiling(half(unit.showing(facts.ER)))
ATTACKING_ER = if_(MACHINE, HALF_ER, unit.showing(facts.ER))
"""What it attacks or clears with."""
EXPOSED = has_marched | ASSAULTED(UNIT) | just_moved
"""It takes part in any ambush in its hex."""
_INFANTRY, _ARMOR, _AMBUSHED_INFANTRY, _AMBUSHED_ARMOR = (
    census(name, holds)
    for name, holds in (
        ("infantry", unit.infantry),
        ("armor", unit.armored),
        ("ambushed infantry", unit.infantry & EXPOSED),
        ("ambushed armor", unit.armored & EXPOSED),
    )
)


@chapter.effect(
    "6.7",
    "{unit} attacks with its Efficiency Rating halved, to {er}",
    {"er": HALF_ER},
)
def machines_attack() -> Term:
    """Armored and mechanized units attack at half their ER, rounded up."""
    return (ASSAULTED(UNIT) | (EXPOSED & ambush_in(place, EVASION))) & MACHINE


@chapter.effect("6.7", "{unit} clears with its Efficiency Rating halved, to {er}", {"er": HALF_ER})
def machines_clear() -> Term:
    """They lead a Clearing Operation at half their ER too."""
    return LEADS(UNIT) & MACHINE


ALONE_IN_A_DEFENCE = place.is_center & (place.count(_ARMOR, COMBAT) >= 1) & (place.coin(COMBAT, _INFANTRY) <= 0)
_nameless = if_(just_moved, facts.COIN(PLACE) + place.count(BATTALIONS, EVASION), place.count(BATTALIONS_IN))
_no_infantry = place.count(_AMBUSHED_INFANTRY, EVASION) + _nameless <= 0
ALONE_IN_AN_AMBUSH = place.is_center & (place.count(_AMBUSHED_ARMOR, EVASION) >= 1) & _no_infantry


@chapter.effect("6.7", "The armor in {place} has no infantry with it, and defends at half its strengths and ER")
def armor_defends_alone() -> Term:
    """In a center, armor with no infantry beside it defends at half its strengths and its ER."""
    return (place.count(ATTACKERS) >= 1) & ALONE_IN_A_DEFENCE


@chapter.effect("6.7", "The armor that is ambushed in {place} has no infantry with it, and halves its strengths and ER")
def armor_attacks_alone() -> Term:
    """It attacks at half too, if no infantry is caught in the ambush with it."""
    return ambush_in(place, EVASION) & ALONE_IN_AN_AMBUSH
