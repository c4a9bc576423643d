"""14.3.8, 14.3.9, 17.3.2.6 and 17.4.2: nations that enter the war during play, and those that leave it."""

from ....logic.terms import TRUE, Term, any_of, if_
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.parameters import Moment
from ....rulebook.symbols import NOW, TARGET, UNIT, Census, Tally
from ... import facts
from ...book.forces import GULF_ALLIES
from ...more_facts.events import JOINED_IN, JOINERS, UNIT_JOINED_IN, UNIT_LEVEL_BEFORE, WITHDRAWING, WITHDRAWN
from ...orders import ARRIVE, ATTACK, BUST_SITES, CRUISE, ENGAGE, FORMS, MOVES, NUCLEAR, STRIKE, SUPPORT, SUPPRESS
from ...vocabulary import CHOOSING, COMBAT, MOVEMENT, TURNS_PASSED, Order, Place, intervenes, place, unit

chapter = Chapter(Order)

HOSTS_STRUCK = {ally: Tally(f"strikes on {ally} while it grants airbases", lasting=True) for ally in GULF_ALLIES}
NUCLEAR_MARKERS = {ally: Tally(f"Iran's nuclear markers in {ally}", lasting=True) for ally in GULF_ALLIES}


def roused(ally: str, moment: Moment = NOW) -> Term:
    """The orders have brought it into the war, by a strike on its airbases (17.4.2) or a nuclear marker (14.3.8)."""
    attacks = HOSTS_STRUCK[ally](moment) + NUCLEAR_MARKERS[ally](moment)
    return ~facts.GULF_STANDING(ally).is_("full") & (attacks >= 1)


def in_full(ally: str, moment: Moment = NOW) -> Term:
    return facts.GULF_STANDING(ally).is_("full") | roused(ally, moment)


def grants_airbases(ally: str, moment: Moment = NOW) -> Term:
    return facts.GULF_STANDING(ally).is_("bases", "bases-only") | in_full(ally, moment)


def is_roused(nation: Term, moment: Moment = NOW) -> Term:
    return any_of(nation.is_(ally) & roused(ally, moment) for ally in GULF_ALLIES)


roused_in_this_turn = is_roused(unit.nation) & ~is_roused(unit.nation, CHOOSING)
"""Said of a unit."""


def forces_came_since(ally: str) -> Term:
    """Its forces were still to come in the position, and a Reinforcement Phase has brought them."""
    return roused(ally, CHOOSING) | (JOINED_IN(ally).equals(facts.TURN()) & (TURNS_PASSED(MOVEMENT) >= 1))


def has_left(nation: str) -> Term:
    return WITHDRAWN(nation) | (WITHDRAWING(nation) & (TURNS_PASSED(MOVEMENT) >= 1))


def takes_part(nation: str, level: int = 1) -> Term:
    """It is in the war: at that level, or for a Gulf Ally in full. The US and Iran always are."""
    if nation not in JOINERS:
        return TRUE
    joined = in_full(nation) if nation in GULF_ALLIES else intervenes(nation, level)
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


@chapter.charge("14.3.8", NUCLEAR.where(side="non_allied"))
def in_a_gulf_ally(order: Order) -> list[Weight]:
    """Iran's nuclear markers in each Gulf Ally's box are counted, since one brings that nation in."""
    return [
        Weight(markers, None, if_(order.target.gulf_holding_box & facts.OWNER(TARGET).is_(ally), 1, 0))
        for ally, markers in NUCLEAR_MARKERS.items()
    ]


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
