"""7 and 2.6.1: who can attack together, and the modifiers that it brings."""

from ....logic.terms import Range, Term, if_, term, total
from ....next_war.combat_chart import half
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.symbols import PLACE, TARGET, UNIT, Tally, Value
from ... import facts
from ...book.forces import COUNTERS, GULF_ALLIES, SIDES
from ...book.places import CROSSING_ARROW
from ...more_facts.fighting import BY
from ...orders import ATTACK
from ...vocabulary import ATTACKED, COMBAT, GROUND, NATIONALITIES, SIDE_OF_UNIT, Order, place, unit
from .efficiency import NATIONS_OF

chapter = Chapter(Order)

_FOR_GULF_ALLIES = term(2)
BRANCHES = ("IRIGF", "IRGC", "IRIN")
_CORPS = ("SE", "SW")
ATTACKERS = {nation: Tally(f"{nation} attackers") for nation in NATIONALITIES}
_OF_BRANCH = {branch: Tally(f"{branch} attackers") for branch in BRANCHES}
_OF_CORPS = {(corps, ind): Tally(f"{corps} attackers, Ind: {ind}") for corps in _CORPS for ind in (True, False)}
_ACROSS, _STRENGTH_ACROSS = Tally("attackers across the arrow"), Tally("attack strength across the arrow")
_SIDE_OF_FORMATION = {facts.MARINES: "allied"} | {one.formation: SIDES[one.nation] for one in COUNTERS.values()}
_OF_FORMATION = {name: Tally(f"attackers of {name}") for name in facts.FORMATIONS}
_INDEPENDENT = {side: Tally(f"independent {side} attackers") for side in BY}
_WITH_THEIR_CORPS = Value("the Ind units that attack with their corps", (PLACE,), domain=Range(0, 99))


def _crosses(order: Order) -> Term:
    return order.origin.name.is_(*CROSSING_ARROW) & order.target.name.is_(*CROSSING_ARROW)


def _present(counts: list[Tally]) -> Term:
    """How many of these the place has any of."""
    return total(if_(place.count(one) >= 1, 1, 0) for one in counts)


def attacked_by(side: str) -> Term:
    return total(place.count(ATTACKERS[nation]) for nation in NATIONS_OF[side]) >= 1


def formations(side: str) -> Term:
    """How many of them attack the place."""
    named = _present([tally for name, tally in _OF_FORMATION.items() if _SIDE_OF_FORMATION[name] == side])
    return named + place.count(_INDEPENDENT[side]) - (_WITH_THEIR_CORPS(PLACE) if side == "non_allied" else 0)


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


@chapter.ban("2.8", ATTACK, "{target} is all sea, so {unit} cannot attack the troops aboard there")
def against_dry_land(order: Order) -> Term:
    """No ground unit attacks an all-sea hex."""
    return order.target.charted_sea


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
    on_its_own = facts.FORMATION(UNIT).is_(facts.ON_ITS_OWN)
    counted = {
        **{ATTACKERS[nation]: own for nation, own in NATIONALITIES.items()},
        **{tally: unit.service.is_(branch) for branch, tally in _OF_BRANCH.items()},
        **{
            tally: facts.CORPS(UNIT).is_(corps) & (on_its_own if ind else ~on_its_own)
            for (corps, ind), tally in _OF_CORPS.items()
        },
        _ACROSS: _crosses(order) & ~order.origin.is_(order.target),
    }
    return [Weight(tally, TARGET, if_(holds, 1, 0)) for tally, holds in counted.items()]


@chapter.charge("2.6.1", ATTACK)
def what_crosses(order: Order) -> list[Weight]:
    """The strength that attacks across the crossing is counted."""
    across = _crosses(order) & ~order.origin.is_(order.target)
    return [Weight(_STRENGTH_ACROSS, TARGET, if_(across, unit.attack, 0))]


@chapter.charge("7.1", ATTACK)
def which_formations(order: Order) -> list[Weight]:
    """Attackers are counted by formation."""
    own = facts.FORMATION(UNIT).is_
    counted = {tally: own(name) for name, tally in _OF_FORMATION.items()}
    counted |= {tally: own(facts.ON_ITS_OWN) & SIDE_OF_UNIT[side] for side, tally in _INDEPENDENT.items()}
    return [Weight(tally, TARGET, if_(holds, 1, 0)) for tally, holds in counted.items()]


@chapter.modifier(
    "2.6.1",
    [one.attackers.strength for one in BY.values()],
    half(place.count(_STRENGTH_ACROSS)) * -1,
    "halved across the crossing",
    "Those who attack {place} across the crossing do so at half strength",
)
def half_strength() -> Term:
    """They attack across it at half strength."""
    return place.count(_ACROSS) >= 1


for _side, _figures in BY.items():
    chapter.modifier(
        "7.1",
        _figures.drm,
        1,
        "several formations",
        reading="Each independent unit is a formation, as 7.3 implies. The US Marines are one, as in 9.2.",
    ).when(formations(_side) >= 2, f"An attack by several {_figures.name} formations is at +1.")


@chapter.modifier(
    "7.1",
    BY["allied"].drm,
    _FOR_GULF_ALLIES,
    "Gulf Ally units",
    "The attack on {place} has a DRM of +{drm} for its Gulf Ally units",
    {"drm": _FOR_GULF_ALLIES},
)
def gulf_allies_in_an_attack() -> Term:
    """An attack by a Gulf Ally together with any other Allied nation is at +2."""
    return _present([ATTACKERS[nation] for nation in ("Western", *GULF_ALLIES)]) >= 2


_more_branches = _present(list(_OF_BRANCH.values())) - 1


@chapter.modifier(
    "7.2",
    BY["non_allied"].drm,
    _more_branches,
    "rival branches",
    "The attack on {place} has a DRM of +{drm} for Iran's rival branches",
    {"drm": _more_branches},
)
def interservice_rivalry() -> Term:
    """An Iranian attack is at +1 for each branch after the first."""
    return _more_branches >= 1


_ind = (if_(place.count(_OF_CORPS[one, False]) >= 1, place.count(_OF_CORPS[one, True]), 0) for one in _CORPS)
chapter.case("7.3", _WITH_THEIR_CORPS, total(_ind)).always(
    "A corps's Ind unit adds no formation to an attack by the corps's other units."
)


@chapter.effect("7.3", "In the attack on {place}, a corps's Ind units are no further formation", restates=True)
def independent_in_their_corps() -> Term:
    """That is reported."""
    return _WITH_THEIR_CORPS(PLACE) >= 1
