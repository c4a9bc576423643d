"""2.2, 2.4 and 2.4.1: moving, interdiction zones, and sharing a hex with the enemy."""

from ...logic.terms import Term, if_
from ...next_war.marching import NO_STEP_BY_LAND, over_water
from ...rulebook.chapter import Chapter
from ...rulebook.clauses import Strength
from ...rulebook.path_rules import PathRule
from ...rulebook.symbols import OTHER, PLACE, UNIT, Step, Survey
from .. import facts
from .. import vocabulary as v
from ..facts import CHART
from ..orders import DETACH, INFILTRATE, MARCH, MOVE
from ..vocabulary import Order, Place, last_place, place, unit

chapter = Chapter(Order)

ACTIVE_EXIT = chapter.ruling(
    "active-exit",
    ("2.2", "2.4.1", "3.0"),
    "Only infiltration leads out of a shared hex, and only hidden units may try it. Can Active ones?",
    {"pinned": "No: they stay until they hide again.", "infiltrate": "Yes."},
)

_COIN = (MARCH, DETACH)
_road = facts.ROAD(OTHER, PLACE)

chapter.lapse(
    "6.1", (v.MOVED, v.ASSAULTED, v.LEADS, v.BROKEN_DOWN, v.JUST_ARRIVED), "Each turn, a unit can act afresh."
)


@chapter.premise("2.4.1", MARCH, "{unit} is not a ground unit on the map")
def on_the_ground(order: Order) -> Term:
    """A march is by a ground unit on the map."""
    return ~unit.ground | ~order.origin.hex


@chapter.along_the_way("2.2", (MOVE, *_COIN), NO_STEP_BY_LAND, Strength.PREMISE)
def hex_by_hex() -> PathRule:
    """A path goes from land hex to land hex, and crosses water only by road."""
    return PathRule(barred=~last_place.touches(place) | place.at_sea | over_water(CHART))


@chapter.along_the_way("2.2", MOVE, "Insurgents cannot leave their country for {at:name}")
def in_their_own_country() -> PathRule:
    """Insurgents never leave their country."""
    return PathRule(barred=place.foreign)


_light = CHART.column("insurgent")
_zone = _light.zone_extra(last_place.in_a_zoc(v.MOVEMENT), place.in_a_zoc(v.MOVEMENT))
_on_foot = if_(_road, _light.cost("road"), _light.off_road(place.terrain))
ON_FOOT = PathRule(cost=_on_foot + _zone, allowance=facts.CADRE_ALLOWANCE())


@chapter.along_the_way("2.2", MOVE, "That path takes {cost} MP, and insurgents have {allowance}")
def as_light_infantry() -> PathRule:
    """They pay as Light Infantry, as Mountain Infantry in the hills, and on any road as on a secondary one."""
    return ON_FOOT


@chapter.along_the_way("2.4.1.2", MOVE, "{at:name} has COIN units, and insurgents enter it only by infiltration")
def not_into_the_enemy() -> PathRule:
    """They do not move into a hex with COIN units."""
    return PathRule(barred=place.coin(v.MOVEMENT) >= 1)


@chapter.ban("2.4.1", MOVE, "{origin} is shared with COIN units, so insurgents leave it only by infiltration")
def not_out_from_under_them(order: Order) -> Term:
    """They leave a hex that they share with COIN units only by infiltration."""
    return order.origin.coin(v.MOVEMENT) >= 1


chapter.promise("2.4.1", INFILTRATE.one(sort="active"), dropped_by=ACTIVE_EXIT.chosen("pinned")).when(
    Order(1).origin.coin(v.MOVEMENT) >= 1,
    "Any insurgent unit, Active or not, has infiltration as its way out of a shared hex.",
)


def _projects(source: Place, moment: Step) -> Term:
    return (source.count(v.ACTIVE_DACS, moment) >= 1) & ~source.held & (source.coin(moment, v.ARMED) <= 0)


_AROUND = Survey("interdiction from next door", weight=if_(_projects(place, v.COIN_MOVEMENT), 1, 0))


def interdicted(where: Place) -> Term:
    near = _projects(where, v.COIN_MOVEMENT) | (_AROUND(where.which, v.COIN_MOVEMENT) >= 1)
    return near & (where.coin(v.COIN_MOVEMENT, v.ARMED) <= 0)


@chapter.effect(
    "2.4",
    "{place} and the hexes around it are interdicted, where they have no armed COIN unit",
    only_if_sure=True,
    reading="The zone hinders the COIN side alone.",
)
def interdiction_zones() -> Term:
    """Active insurgents interdict their hex and those around it, but not from a center that they control, and never a
    hex with an armed COIN unit."""
    return _projects(place, v.COIN_MOVEMENT)


_ONE_BY_ONE = (
    "The moves before it would make it legal, but a phase's orders happen at once. To make those first, start from "
    "`phase: coin-movement` with their units where they end, and each one's whole allowance under `mp_spent`."
)


def _through_the_zones(terrain: Term, allowance: Term) -> PathRule:
    entering, leaving = (if_(interdicted(where), 1, 0) for where in (place, Order(1).origin))
    return PathRule(cost=terrain + entering, allowance=allowance, setting_out=leaving, one_by_one=_ONE_BY_ONE)


mp_spent = if_(v.first_turn, facts.MP_SPENT(UNIT), 0)
"""A DAC can flip in the middle of a march. The position then has the unit where it stands, with these MP gone."""
_open_road = _road & ~interdicted(last_place) & ~interdicted(place)
_BY_THE_ZONES = (
    "That path takes {cost} MP, and %s has {allowance}. Any hex that is interdicted as the phase begins costs one "
    "more, and has no road"
)


@chapter.along_the_way("2.4", MARCH, _BY_THE_ZONES % "{unit}")
def within_its_allowance() -> PathRule:
    """A COIN unit pays one more MP for each interdicted hex, and uses no road into or out of one."""
    column = CHART.column_of_a_unit(unit.leg, unit.type.is_("mechanized", "armor"))
    return _through_the_zones(column.step(place.terrain, _open_road), unit.allowance - mp_spent)


@chapter.along_the_way("2.4", DETACH, _BY_THE_ZONES % "a battalion")
def battalions_walk() -> PathRule:
    """So does a breakdown battalion, which is taken to be a Leg unit."""
    return _through_the_zones(CHART.column("leg").step(place.terrain, _open_road), facts.BATTALION_ALLOWANCE())


@chapter.along_the_way("2.4.1", _COIN, "{at:name} has Active insurgents outside a center, so it must be attacked")
def past_hidden_insurgents() -> PathRule:
    """Outside the centers, COIN units move only among insurgents that are hidden."""
    return PathRule(barred=~place.is_center & (place.count(v.ACTIVE_DACS, v.COIN_MOVEMENT) >= 1))


def _ends_a_move(where: Place) -> Term:
    return where.held | (where.is_center & (where.insurgents(v.COIN_MOVEMENT) >= 1))


@chapter.along_the_way("2.4.1", _COIN, "A move ends in {at:name}, a center that insurgents occupy or control")
def into_their_centers() -> PathRule:
    """They move into a center that insurgents occupy or control, but not through it."""
    return PathRule(stops=_ends_a_move(place))


@chapter.ban("2.4.1", MARCH, "The march of {unit} has ended in {origin}, a center that insurgents occupy or control")
def not_on_from_their_centers(order: Order) -> Term:
    """Nor does a march that is under way go on from one."""
    return (mp_spent > 0) & _ends_a_move(order.origin)


@chapter.ban("2.4.1", MARCH, "The march of {unit} has ended in {origin}, where insurgents are Active")
def not_on_from_active_insurgents(order: Order) -> Term:
    """Outside the centers too, it does not go on through a hex where insurgents are Active."""
    return (mp_spent > 0) & ~order.origin.is_center & (order.origin.count(v.ACTIVE_DACS, v.COIN_MOVEMENT) >= 1)


@chapter.ban("6.1", MARCH, "{unit} has moved already this turn")
def one_march(order: Order) -> Term:
    """It marches once in a turn."""
    return v.MOVED(UNIT)
