"""5.1, 7 and 2.6.1: who can attack together, and the modifiers that it brings."""

from ...logic.terms import Term, any_of, if_, term, total
from ...rulebook.chapter import Chapter
from ...rulebook.orders import Weight
from ...rulebook.symbols import TARGET, UNIT, Census, Tally
from .. import facts
from ..book.forces import GULF_ALLIES, SIDES
from ..book.places import CROSSING_ARROW
from ..orders import ATTACK
from ..vocabulary import ATTACKED, COMBAT, GROUND, NATIONALITIES, Order, place, unit

chapter = Chapter(Order)

BRANCHES = ("IRIGF", "IRGC", "IRIN")
_CORPS = ("SE", "SW")
ATTACKERS = {nation: Tally(f"{nation} attackers") for nation in NATIONALITIES}
STACKED = {
    nation: Census(f"{nation} ground units", if_(unit.ground & own, 1, 0)) for nation, own in NATIONALITIES.items()
}
_OF_BRANCH = {branch: Tally(f"{branch} attackers") for branch in BRANCHES}
_OF_CORPS = {(corps, ind): Tally(f"{corps} attackers, Ind: {ind}") for corps in _CORPS for ind in (True, False)}
_ACROSS = Tally("attackers across the arrow")


def _crosses(order: Order) -> Term:
    return order.origin.name.is_(*CROSSING_ARROW) & order.target.name.is_(*CROSSING_ARROW)


def _present(counts: list[Tally] | list[Census]) -> Term:
    """How many of these the place has any of."""
    return total(if_(place.count(one) >= 1, 1, 0) for one in counts)


@chapter.premise("7.0", ATTACK, "{unit} is not a ground unit that is in play")
def ground_units_only(order: Order) -> Term:
    """Ground units attack."""
    return ~unit.ground | ~order.origin.in_play


@chapter.permission("7.0", ATTACK, "{unit}, in {origin}, is not beside {target}", missing="the series rules")
def beside_the_enemy(order: Order) -> Term:
    """A unit attacks the next hex, or one that it has just dropped or landed in."""
    return order.target.hex & (order.origin.touches(order.target) | order.origin.is_(order.target))


@chapter.permission("6.1.1.2", ATTACK)
def on_an_island(order: Order) -> Term:
    """On an island, it attacks those that share it."""
    return order.target.island & order.origin.is_(order.target)


@chapter.ban("7.0", ATTACK, "{target} has no enemy ground unit for {unit} to attack")
def against_the_enemy(order: Order) -> Term:
    """An attack is on enemy ground units."""
    return ~order.target.holds(GROUND, COMBAT, own=False)


@chapter.ban("2.3", ATTACK, "{unit} is at sea in {origin}, and must land before it attacks")
def from_dry_land(order: Order) -> Term:
    """A unit aboard an AMPH attacks only by landing."""
    return order.origin.charted_sea


@chapter.ban("2.6.1", ATTACK, "Only the crossing between 2208 and 2209 joins Qeshm to the mainland")
def only_by_the_arrow(order: Order) -> Term:
    """No other attack goes between Qeshm and the mainland."""
    origin, target = order.origin, order.target
    over_water = (origin.qeshm & ~target.qeshm) | (target.qeshm & ~origin.qeshm)
    return origin.touches(target) & origin.charted_land & target.charted_land & over_water & ~_crosses(order)


@chapter.ban("7.0", ATTACK, "{unit} has attacked already in this segment", missing="the series rules")
def one_attack(order: Order) -> Term:
    """A unit attacks once in a Combat Segment."""
    return ATTACKED(UNIT)


@chapter.ban("2.6.1", ATTACK, "{unit} is neither Leg nor Marine, so it cannot attack across the Qeshm crossing")
def across_the_arrow(order: Order) -> Term:
    """Only Leg and Marine units attack between 2208 and 2209."""
    return _crosses(order) & ~order.origin.is_(order.target) & ~(unit.marine | unit.leg)


@chapter.charge("7.0", ATTACK)
def who_attacks(order: Order) -> list[Weight]:
    """Attackers are counted by nationality, branch and corps."""
    counted = {
        **{ATTACKERS[nation]: own for nation, own in NATIONALITIES.items()},
        **{tally: unit.service.is_(branch) for branch, tally in _OF_BRANCH.items()},
        **{
            tally: facts.CORPS(UNIT).is_(corps) & (facts.IND(UNIT) if ind else ~facts.IND(UNIT))
            for (corps, ind), tally in _OF_CORPS.items()
        },
        _ACROSS: _crosses(order) & ~order.origin.is_(order.target),
    }
    return [Weight(tally, TARGET, if_(holds, 1, 0)) for tally, holds in counted.items()]


@chapter.effect("2.6.1", "Those who attack {place} across the crossing do so at half strength")
def half_strength() -> Term:
    """They attack across it at half strength."""
    return place.count(_ACROSS) >= 1


@chapter.effect("5.1", "The units of several nations in {place} each lose 1 from their Efficiency Rating")
def a_mixed_stack() -> Term:
    """Units of different nations that stack together each lose one ER. The US, Commonwealth and France are one."""
    sides = ([STACKED[one] for one in STACKED if SIDES.get(one, "allied") == side] for side in ("allied", "non_allied"))
    return (place.hex | place.island) & any_of(_present(side) >= 2 for side in sides)


@chapter.effect("7.1", "The attack on {place} has a DRM of +{drm} for its Gulf Ally units", {"drm": term(2)})
def gulf_allies_in_an_attack() -> Term:
    """An attack by a Gulf Ally together with any other Allied nation is at +2."""
    return _present([ATTACKERS[nation] for nation in ("Western", *GULF_ALLIES)]) >= 2


_more_branches = _present(list(_OF_BRANCH.values())) - 1


@chapter.effect("7.2", "The attack on {place} has a DRM of +{drm} for Iran's rival branches", {"drm": _more_branches})
def interservice_rivalry() -> Term:
    """An Iranian attack is at +1 for each branch after the first."""
    return _more_branches >= 1


@chapter.effect("7.3", "In the attack on {place}, a corps's Ind units are no further formation")
def independent_in_their_corps() -> Term:
    """A corps's Ind unit adds no formation to an attack by the corps's other units."""
    return any_of(_present([_OF_CORPS[corps, True], _OF_CORPS[corps, False]]) >= 2 for corps in _CORPS)
