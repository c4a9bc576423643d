"""14.3.9, 17.3.2.6 and 17.4.2: nations that enter the war during play, and those that leave it."""

from ....logic.terms import TRUE, Term, any_of, if_
from ....rulebook.chapter import Chapter
from ....rulebook.symbols import NOW, TARGET, UNIT, Census, Tally
from ... import facts
from ...book.forces import GULF_ALLIES
from ...more_facts.events import JOINERS, UNIT_JOINED_IN, UNIT_LEVEL_BEFORE, WITHDRAWING, WITHDRAWN
from ...orders import ARRIVE, ATTACK, BUST_SITES, CRUISE, ENGAGE, FORMS, MOVES, STRIKE, SUPPORT, SUPPRESS
from ...vocabulary import COMBAT, MOVEMENT, TURNS_PASSED, Order, Place, intervenes, place, unit

chapter = Chapter(Order)

HOSTS_STRUCK = {ally: Tally(f"strikes on {ally} while it grants airbases", lasting=True) for ally in GULF_ALLIES}
HOSTS_STRUCK_THIS_TURN = {ally: Tally(f"strikes on {ally} in this turn") for ally in GULF_ALLIES}


def is_struck(nation: Term) -> Term:
    """It is a Gulf Ally that these orders have brought into the war, by a strike on its airbases (17.4.2)."""
    return any_of(nation.is_(ally) & (strikes(NOW) >= 1) for ally, strikes in HOSTS_STRUCK.items())


joins_by_a_strike = is_struck(unit.nation) & any_of(
    unit.nation.is_(ally) & strikes(NOW).equals(HOSTS_STRUCK_THIS_TURN[ally](NOW))
    for ally, strikes in HOSTS_STRUCK.items()
)
"""Said of a unit whose nation was first struck in this turn."""


def has_left(nation: str) -> Term:
    return WITHDRAWN(nation) | (WITHDRAWING(nation) & (TURNS_PASSED(MOVEMENT) >= 1))


def takes_part(nation: str, level: int = 1) -> Term:
    """It is in the war: at that level, or for a Gulf Ally in full. The US and Iran always are."""
    if nation not in JOINERS:
        return TRUE
    joined = facts.GULF_STANDING(nation).is_("full") if nation in GULF_ALLIES else intervenes(nation, level)
    return joined & ~has_left(nation)


def joins_late(level_needed: Term) -> Term:
    """The unit needs a level that its nation reached during play."""
    return (UNIT_JOINED_IN(UNIT) >= 1) & (unit.gulf_ally | (level_needed > UNIT_LEVEL_BEFORE(UNIT)))


has_gone = any_of(unit.nation.is_(one) & has_left(one) for one in JOINERS)
"""Said of a unit."""
_is_leaving = any_of(unit.nation.is_(one) & WITHDRAWING(one) for one in JOINERS)
_LEAVING = "{unit} belongs to a nation that is withdrawing"


def _closed(box: Place) -> Term:
    return any_of(facts.OWNER(box.which).is_(ally) & has_left(ally) for ally in GULF_ALLIES)


chapter.fault("14.3.9.6", "{unit} cannot be in play, since its nation has withdrawn").when(
    place.in_play & has_gone, "A nation's units leave the game at the end of the turn in which it withdraws."
)
chapter.ban("14.3.9.6", [kind for kind in FORMS if kind.names_unit], "{unit} has left the game with its nation").when(
    has_gone, "They take no order after that."
)
chapter.ban("14.3.9", ARRIVE, f"{_LEAVING}, so it never arrives").when(
    _is_leaving & ~has_gone, "Its reinforcements never arrive."
)
chapter.ban(
    "14.3.9",
    (ATTACK, *(verb.where(phase=2) for verb in (STRIKE, CRUISE, SUPPRESS, BUST_SITES, ENGAGE))),
    f"{_LEAVING}, so it makes no attack or strike",
).when(
    _is_leaving & ~has_gone, "After the first Strike Phase, its units make no attack or strike (14.3.9.1 to 14.3.9.4)."
)

_OWN_TROOPS = {one: Census(f"ground units of {one}", if_(unit.ground & unit.nation.is_(one), 1, 0)) for one in JOINERS}


@chapter.ban("14.3.9.2", SUPPORT, f"{_LEAVING}, so it supports only a defence by that nation's ground units")
def only_to_defend_their_own(order: Order) -> Term:
    """They support only their own nation's ground units, in a defence."""
    alone = (
        unit.nation.is_(one) & WITHDRAWING(one) & (order.target.count(own, COMBAT) <= 0)
        for one, own in _OWN_TROOPS.items()
    )
    return any_of(alone)


chapter.fault("14.3.9.7", "{unit} cannot stay in {place}, whose owner has withdrawn").when(
    _closed(place) & ~has_gone, "The Allies leave the boxes of a Gulf Ally that has withdrawn."
)
chapter.ban("14.3.9.7", MOVES, "{unit} cannot enter {target}, whose owner has withdrawn", restates=True).when(
    _closed(Place(TARGET)), "No unit enters them."
)
