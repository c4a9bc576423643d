"""What no position can show. Stacking is a limit, and so is tested of the position too."""

from ...logic.terms import Term, total
from ...rulebook.chapter import Chapter
from ...rulebook.symbols import PLACE
from .. import facts
from ..vocabulary import Order, place, unit

chapter = Chapter(Order)


@chapter.fault("2.2", "The insurgents in {place} are outside their country, or at sea")
def at_home() -> Term:
    """Insurgents stay on land, in their own country."""
    there = total(fact(PLACE) for fact in (facts.HIDDEN_DACS, facts.ACTIVE_DACS, facts.PACS, facts.UNSEEN))
    return (there >= 1) & (place.foreign | place.at_sea)


@chapter.fault("2.2", "The insurgents cannot control anything in {place}, which is outside their country, or at sea")
def no_conquests() -> Term:
    """They control nothing abroad or at sea."""
    return (facts.HELD(PLACE) | facts.SEIZED(PLACE)) & (place.foreign | place.at_sea)


@chapter.fault("6.2.1.2", "The insurgents are said to hold an Installation in {place}, and the map shows none there")
def no_such_installation() -> Term:
    """They hold an Installation only where there is one."""
    return facts.SEIZED(PLACE) & ~place.installation


@chapter.fault("6.2.1.2", "The DACs in {place} backed off last turn, so they cannot be under a Clearing marker")
def no_marker_so_soon() -> Term:
    """DACs that backed off last turn have no Clearing marker."""
    return facts.BACKED_OFF(PLACE) & facts.UNDER_A_MARKER(PLACE)


@chapter.fault("6.2.1.2", "{place} has no DAC to be under a Clearing marker")
def nobody_under_the_marker() -> Term:
    """A Clearing marker lies on DACs."""
    dacs = total(fact(PLACE) for fact in (facts.HIDDEN_DACS, facts.ACTIVE_DACS, facts.UNSEEN))
    return facts.UNDER_A_MARKER(PLACE) & (dacs <= 0)


@chapter.fault("6.2.1.2", "{place} has no Installation or center, so nobody has been clearing it")
def nothing_to_clear() -> Term:
    """No Clearing Operation takes place in open country."""
    return (facts.UNDER_A_MARKER(PLACE) | facts.BACKED_OFF(PLACE)) & ~place.installation & ~place.is_center


@chapter.fault("5.0", "{place} is all sea, so no COIN unit or SOF marker can stand there")
def nameless_ashore() -> Term:
    """Battalions, SOF markers and units with no name stand on land."""
    return place.at_sea & (total(fact(PLACE) for fact in (facts.COIN, facts.BATTALIONS, facts.SOF)) >= 1)


@chapter.fault("5.0", "{unit} cannot stand in {place}, which is all sea. A unit that is embarked is `At sea`")
def troops_ashore() -> Term:
    """Any other COIN unit but a ship stands on land, or is embarked."""
    return ~unit.ship & place.at_sea


@chapter.fault("6.4.1", "{unit} is a ship, and {place} is land with no port. Put it `At sea`")
def ships_afloat() -> Term:
    """A ship is at sea or in a port."""
    return unit.ship & place.hex & ~place.terrain.is_("sea") & ~place.port
