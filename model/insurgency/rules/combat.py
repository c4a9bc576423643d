"""2.3, 2.4.1.1 and 6.7: attacks, raids and ambushes, and the ways out of a fight."""

from fractions import Fraction

from ...core.chapter import Chapter
from ...core.claims import Reliance
from ...core.clauses import Case, Charge
from ...core.orders import Weight
from ...core.symbols import NOW, ORIGIN, PLACE, TARGET, UNIT, Census, Fact, Step, Tally, Value
from ...logic.terms import ONE, TRUE, Term, Texts, ceiling, if_, term
from .. import facts
from ..orders import AMBUSH, ASSAULT, ATTACK, DISPERSE, RAID, REFUSE, RETREAT
from ..vocabulary import AMBUSH as SPRINGING
from ..vocabulary import (
    ASSAULTED,
    COIN_COMBAT,
    COMBAT,
    EVASION,
    IP_GAINED,
    MOVED,
    Order,
    Place,
    first_turn,
    place,
    unit,
)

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
OTHER_REMOVALS = chapter.ruling(
    "ip-for-losses",
    ("2.3.1", "2.5", "2.7.1.1", "2.7.1.2"),
    "How many IP does a dispersed PAC give, or a DAC that is lost to a strike or dispersed by a clearing?",
    {"none": "None."},
)

_ATTACKS, _RAIDS = tuple(ATTACK.values()), tuple(RAID.values())
_FLIGHTS = (*REFUSE.values(), *RETREAT.values())
AMBUSHERS, ATTACKERS, _RAIDERS, _ASSAULTS, _EVADERS = map(
    Tally, ("ambushers", "insurgent attackers", "raiders", "COIN attackers", "evaders")
)
DISPERSED = Tally("DACs dispersed", lasting=True)
_INFANTRY, _ARMOR = Census("infantry", if_(unit.infantry, 1, 0)), Census("armor", if_(unit.armored, 1, 0))

chapter.states(
    *(
        Charge(rule=rule, text=f"The {tally.name} are counted.", kinds=kinds, weights=(Weight(tally, role, ONE),))
        for rule, kinds, tally, role in (
            ("2.3", _ATTACKS, ATTACKERS, TARGET),
            ("2.3", (ASSAULT,), _ASSAULTS, TARGET),
            ("2.3.4", tuple(DISPERSE.values()), _EVADERS, TARGET),
            ("2.3.4", tuple(REFUSE.values()), _EVADERS, ORIGIN),
            ("2.3.5", _RAIDS, _RAIDERS, TARGET),
            ("2.4.1.1", (AMBUSH,), AMBUSHERS, TARGET),
        )
    )
)


def _within_reach(order: Order) -> Term:
    return order.origin.is_(order.target) | order.origin.touches(order.target)


@chapter.permission("2.3", _ATTACKS, "{target} is not a hex with COIN units in or beside {origin}")
def insurgents_attack(order: Order) -> Term:
    """DACs attack like any other unit, and are Active when they do (2.1)."""
    return _within_reach(order) & (order.target.coin(COMBAT) >= 1)


@chapter.effect("2.3", "The attack on {place} shifts one column right if any attacker flips to Active for it")
def surprise() -> Term:
    """An attack for which a unit flips shifts one column right, and a defence two left."""
    return place.count(ATTACKERS) >= 1


@chapter.permission("2.3.5", _RAIDS, "{target} is not a hex in or beside {origin} with something to raid")
def raids(order: Order) -> Term:
    """Instead of attacking, a DAC raids a target in its own hex or the next. The series rules say which COIN units are
    targets, and option 7.2 makes them all so."""
    return _within_reach(order) & (order.target.installation | (order.target.coin(COMBAT) >= 1))


@chapter.effect("2.3.5", "The raid on {place} has a DRM of {drm}", {"drm": 2 - place.count(_RAIDERS)})
def raiding_parties() -> Term:
    """A raid is at +1, less one for each raider after the first."""
    return place.count(_RAIDERS) >= 1


@chapter.premise("2.3", ASSAULT, "{unit} is not a ground unit in or beside {target}")
def in_contact(order: Order) -> Term:
    """A COIN ground unit attacks its own hex or the next."""
    return ~unit.ground | ~_within_reach(order)


@chapter.permission("2.3", ASSAULT, "{target} has no insurgents to attack")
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


@chapter.permission("2.4.1.1", AMBUSH, "{target} has no COIN unit to ambush")
def ambushes(order: Order) -> Term:
    """Hidden units flip in a hex that COIN units have entered, or from which they would attack (2.4.1.2)."""
    return order.target.coin(SPRINGING) >= 1


AMBUSH_ROW = Value("the terrain row of an ambush", (PLACE,), domain=Texts())
_own_row = if_(place.held, place.center, place.terrain)


@chapter.case("2.4.1.1", AMBUSH_ROW, _own_row, dropped_by=AMBUSH_TERRAIN.chosen("urban"))
def by_control() -> Term:
    """An ambush is fought in the hex's terrain, and gains from a town or city only if the insurgents control it."""
    return TRUE


@chapter.case("2.5", AMBUSH_ROW, "urban", dropped_by=AMBUSH_TERRAIN.chosen("by-control"))
def in_the_streets() -> Term:
    """In a center, it is fought on the Urban row."""
    return place.is_center


@chapter.case("2.4.1.1", AMBUSH_ROW, place.terrain, added_by=AMBUSH_TERRAIN.chosen("urban"))
def in_the_open() -> Term:
    """Elsewhere it is fought in the hex's terrain."""
    return ~place.is_center


@chapter.effect(
    "2.4.1.1",
    "The units that entered {place} must attack at once, two columns left, on the {row:name} row",
    {"row": AMBUSH_ROW(PLACE)},
)
def the_ambush() -> Term:
    """The units that moved must attack at once, two columns to the left."""
    return place.count(AMBUSHERS) >= 1


@chapter.effect("2.4.1.2", "{unit} is ambushed where it stands, and attacks in {place} instead of any other hex")
def turned_on_its_own_hex() -> Term:
    """So must units that would have attacked out of that hex."""
    return ASSAULTED(UNIT) & ~MOVED(UNIT) & (place.count(AMBUSHERS) >= 1)


def under_attack(where: Place, moment: Step) -> Term:
    return (facts.ATTACKED(where.which) & first_turn) | (
        where.count(_ASSAULTS, moment) + where.count(AMBUSHERS, moment) >= 1
    )


@chapter.permission(
    "2.3.1", tuple(DISPERSE.values()), "No attack has been declared on {target}, so nobody can disperse"
)
def dispersal(order: Order) -> Term:
    """A unit that is attacked can disperse instead."""
    return under_attack(order.target, EVASION)


@chapter.permission("2.3.3", _FLIGHTS, "No attack has been declared on {origin}, or {target} is not land beside it")
def retreats(order: Order) -> Term:
    """A unit that is attacked retreats to the next hex, whatever the zones of control."""
    return under_attack(order.origin, EVASION) & order.origin.touches(order.target) & ~order.target.at_sea


@chapter.ban("2.3.2", tuple(REFUSE.values()), "Insurgents in the flat terrain of {origin} cannot refuse combat")
def not_in_the_flat(order: Order) -> Term:
    """Outside flat terrain, it can try to do so before the combat."""
    return order.origin.terrain.is_("flat")


@chapter.ban("2.3.3", _FLIGHTS, "Insurgents cannot retreat into {target}, which has COIN units")
def not_into_the_enemy(order: Order) -> Term:
    """No retreat goes into a hex with COIN units."""
    return order.target.coin(EVASION) >= 1


@chapter.ban("2.2", _FLIGHTS, "Insurgents cannot leave their country for {target}")
def at_home(order: Order) -> Term:
    """Insurgents never leave their country."""
    return order.target.foreign


@chapter.effect("2.3.4", "No DAC is left to defend {place}, so the attackers may advance")
def advance() -> Term:
    """If every DAC disperses or refuses, the attackers may advance."""
    return (place.count(_EVADERS) >= 1) & (place.dacs() <= 0)


IP_FOR_DISPERSAL = 2
_REMOVALS = {
    "a DAC in combat or clearing": ("2.7.1.1", 1),
    "a DAC that fails a Survival roll": ("2.7.1.1", 0),
    "a PAC that is eliminated": ("2.5", 0),
    "a DAC that disperses before combat": ("2.7.1.2", IP_FOR_DISPERSAL),
}
_UNPRICED = {
    "a PAC that disperses": "2.3.1",
    "a DAC that clearing disperses": "2.5",
    "a DAC that a strike kills": "6.5",
}
_removal = Fact("the unit removed", Texts((*_REMOVALS, *_UNPRICED)))()
IP_FOR_A_LOSS = Value("the IP for losing a unit")
chapter.states(
    *(
        Case(
            rule=rule, text=f"Losing {how} gives {ip} IP.", value=IP_FOR_A_LOSS, when=_removal.is_(how), amount=term(ip)
        )
        for how, (rule, ip) in _REMOVALS.items()
    ),
    Case(
        rule="2.7.1",
        text="Any other loss gives none.",
        value=IP_FOR_A_LOSS,
        when=_removal.is_(*_UNPRICED),
        amount=term(0),
        added_by=OTHER_REMOVALS.chosen("none"),
    ),
    *(Reliance(rule=rule, text=f"The game can lose {how}.", value=IP_FOR_A_LOSS) for how, rule in _UNPRICED.items()),
)


@chapter.charge("2.7.1.2", (DISPERSE["dac"], DISPERSE["active"]))
def the_price_of_dispersal(order: Order) -> list[Weight]:
    """A DAC that disperses goes back to the pool, for those IP, and gives the COIN side 1 VP."""
    return [Weight(IP_GAINED, None, term(IP_FOR_DISPERSAL)), Weight(DISPERSED, None, ONE)]


@chapter.effect("2.7.1.2", "Dispersal gives the COIN side {vp} VP", {"vp": DISPERSED(NOW)}, restates=True)
def vp_for_dispersal() -> Term:
    """Those VP add up."""
    return DISPERSED(NOW) >= 1


@chapter.effect(
    "6.7",
    "{unit} attacks with its Efficiency Rating halved, to {er}",
    {"er": ceiling(unit.er * Fraction(1, 2))},
)
def machines_attack() -> Term:
    """Armored and mechanized units attack at half their ER, rounded up."""
    ambushed = MOVED(UNIT) & (place.count(AMBUSHERS) >= 1)
    return (ASSAULTED(UNIT) | ambushed) & unit.type.is_("armor", "mechanized")


@chapter.effect("6.7", "The armor in {place} has no infantry with it, and fights at half its strengths and ER")
def armor_alone() -> Term:
    """In a center, armor with no infantry beside it halves its strengths and its ER."""
    fight = place.count(ATTACKERS) + place.count(AMBUSHERS) >= 1
    return fight & place.is_center & (place.count(_ARMOR) >= 1) & (place.coin(NOW, _INFANTRY) <= 0)
