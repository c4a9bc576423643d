"""2.3 to 2.3.4 and 2.7.1: insurgents that are attacked stand, disperse, refuse or retreat."""

from ....logic.terms import ONE, Term, if_, term, total
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.parameters import Verb
from ....rulebook.symbols import LARGEST, NOW, ORIGIN, TARGET, Role, Step, Tally
from ... import facts
from ...fighting import COIN
from ...orders import CADRES, DISPERSE, REFUSE, RETREAT
from ...vocabulary import ACTIVE_DACS, COIN_COMBAT, EVASION, HIDDEN_DACS, IP_GAINED, STANDING_TO, Order, Place, place
from ..insurgents.ambush import AMBUSHERS, COLUMNS_FOR_FLIPPING
from .combat import assaulted, declared_on

chapter = Chapter(Order)

chapter.ruling(
    "ip-for-losses",
    ("2.3.1", "2.5", "2.7.1.1", "2.7.1.2"),
    "How many IP does a dispersed PAC give, or a DAC that is lost to a strike or dispersed by a clearing?",
    {"none": "None."},
)

FLIGHTS = (REFUSE, RETREAT)
DISPERSED = Tally("DACs dispersed", lasting=True)
_DISPERSING, _REFUSING = (
    {sort: chapter.tally(rule, f"{CADRES[sort].name}s that {verb}", kinds.where(sort=sort), role) for sort in CADRES}
    for rule, verb, kinds, role in (("2.3.1", "disperse", DISPERSE, TARGET), ("2.3.2", "refuse", REFUSE, ORIGIN))
)
_RETREATING = chapter.tally("2.3.3", "Active DACs that retreat", RETREAT.one(sort="active"), ORIGIN)
EVADING = {sort: place.count(_DISPERSING[sort]) + place.count(_REFUSING[sort]) for sort in CADRES}
"""Those that are gone before the odds are worked out."""


def _under_attack(where: Place) -> Term:
    return declared_on(where, EVASION) | _ambush(where)


def _ambush(where: Place) -> Term:
    return where.count(AMBUSHERS, EVASION) >= 1


@chapter.permission("2.3.1", DISPERSE, "No attack has been declared on {target}, so nobody can disperse")
def dispersal(order: Order) -> Term:
    """A unit that is attacked can disperse instead."""
    return _under_attack(order.target)


@chapter.permission("2.3.3", FLIGHTS, "No attack has been declared on {origin}, or {target} is not land beside it")
def retreats(order: Order) -> Term:
    """A unit that is attacked retreats to the next hex, whatever the zones of control."""
    return _under_attack(order.origin) & order.origin.touches(order.target) & ~order.target.at_sea


def _only_defenders(role: Role, doing: str, *verbs: Verb) -> None:
    where, name = Place(role), f"{{{role.name}}}"
    hidden = [verb.where(sort=("dac", "pac")) for verb in verbs]

    @chapter.ban("2.5", verbs, f"{name} is a center, where insurgents are not attacked, so none can {doing}")
    def not_in_a_center(order: Order) -> Term:
        """In a center, only those that spring an ambush are ever attacked."""
        return where.marked_attacked & where.is_center & ~_ambush(where)

    @chapter.ban("2.4.1.1", hidden, f"Only the ambushers in {name}, now `active`, are attacked and can {doing}")
    def not_bystanders(order: Order) -> Term:
        """A unit that stays hidden takes no part in an ambush."""
        return _ambush(where) & ~assaulted(where, EVASION)


_only_defenders(TARGET, "disperse", DISPERSE)
_only_defenders(ORIGIN, "refuse combat or retreat", REFUSE, RETREAT)


@chapter.limit("2.4.1.1", "The ambush in {place} is by {bound:DAC}, and these orders disperse or retreat {load}")
def only_the_ambushers() -> tuple[Term, Term]:
    """Nor does a DAC that was Active already."""
    only = _ambush(place) & ~assaulted(place, EVASION)
    return EVADING["active"] + place.count(_RETREATING), if_(only, place.count(AMBUSHERS, EVASION), LARGEST)


@chapter.ban("2.3.2", REFUSE, "Insurgents in the flat terrain of {origin} cannot refuse combat")
def not_in_the_flat(order: Order) -> Term:
    """Outside flat terrain, a unit can try to retreat before the combat."""
    return order.origin.terrain.is_("flat")


@chapter.ban("2.3.3", FLIGHTS, "Insurgents cannot retreat into {target}, which has COIN units")
def not_into_the_enemy(order: Order) -> Term:
    """No retreat goes into a hex with COIN units."""
    return order.target.coin(EVASION) >= 1


@chapter.ban("2.2", FLIGHTS, "Insurgents cannot leave their country for {target}")
def at_home(order: Order) -> Term:
    """Insurgents never leave their country."""
    return order.target.foreign


@chapter.ban("2.2", FLIGHTS, "Water parts {origin} from {target}, and no road crosses it")
def not_over_water(order: Order) -> Term:
    """Like a move, a retreat crosses water only by road."""
    return facts.WATER(ORIGIN, TARGET) & ~facts.ROAD(ORIGIN, TARGET)


_shown_by_the_attack = place.hidden(EVASION) - EVADING["dac"] - EVADING["pac"] >= 1
_flipped_for_it = place.count(HIDDEN_DACS, STANDING_TO) - place.count(HIDDEN_DACS, COIN_COMBAT) >= 1


@chapter.modifier(
    "2.3",
    COIN.shift,
    COLUMNS_FOR_FLIPPING * -1,
    "the defenders flip",
    "The attack on {place} shifts {columns:column} left, as its hidden defenders flip to Active",
    {"columns": COLUMNS_FOR_FLIPPING},
)
def surprise() -> Term:
    """Hidden units that stand and fight are flipped, which shifts the attack on them two columns left."""
    standing = place.count(ACTIVE_DACS, EVASION) - EVADING["active"] >= 1
    return assaulted(place, EVASION) & (_shown_by_the_attack | (_flipped_for_it & standing))


def left_undefended(where: Place, moment: Step = NOW) -> Term:
    gone = {sort: where.count(_DISPERSING[sort], moment) + where.count(_REFUSING[sort], moment) for sort in CADRES}
    return (total(gone.values()) >= 1) & (where.dacs(EVASION) <= gone["dac"] + gone["active"])


@chapter.effect("2.3.4", "No DAC is left to defend {place}, so the attackers may advance")
def advance() -> Term:
    """If every DAC disperses or refuses, the attackers may advance."""
    return left_undefended(place)


IP_FOR_DISPERSAL = 2


@chapter.charge("2.7.1.2", DISPERSE.where(sort=("dac", "active")))
def the_price_of_dispersal(order: Order) -> list[Weight]:
    """A DAC that disperses goes back to the pool, for those IP, and gives the COIN side 1 VP."""
    return [Weight(IP_GAINED, None, term(IP_FOR_DISPERSAL)), Weight(DISPERSED, None, ONE)]


@chapter.effect("2.7.1.2", "Dispersal gives the COIN side {vp} VP", {"vp": DISPERSED(NOW)}, restates=True)
def vp_for_dispersal() -> Term:
    """Those VP add up."""
    return DISPERSED(NOW) >= 1
