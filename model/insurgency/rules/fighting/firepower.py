"""6.5 and 6.11: strikes and combat support, and the VP that they give away in a center."""

from functools import reduce

from ....logic.terms import ONE, Plain, Range, Term, if_, larger, total
from ....rulebook.chapter import Chapter
from ....rulebook.claims import Figure
from ....rulebook.orders import Weight
from ....rulebook.symbols import NOW, PLACE, TARGET, Survey, Tally, Value
from ... import facts, logistics
from ...orders import FIGHT, STRIKE, SUPPORT
from ...vocabulary import AMBUSH_SUPPORT, DEFENCE, HELD, SETTING_UP, SHIPS, STRIKES, VP_PAID, VP_REFUNDED, Order, place
from ..coin.special_forces import exposed
from ..insurgents.ambush import ambush_in
from .combat import ATTACKERS

chapter = Chapter(Order)

STRIKE_PRICE, SUPPORT_PRICE = (
    chapter.ruling(
        name,
        (rule,),
        f"The rule charges 1 VP for {what} in a center, and its example charges for each. Which?",
        {"each": "1 VP for each.", "once": once},
    )
    for name, rule, what, once in (
        ("strike-vp", "6.5", "the strikes on a unit", "1 VP for each unit that is struck."),
        ("support-vp", "6.11", "full support and artillery", "1 VP for the combat."),
    )
)
AMBUSH_FIRE = chapter.ruling(
    "ambush-support",
    ("2.4.1.1", "6.11"),
    "2.4.1.1 keeps HQs and artillery out of an ambush, and 6.11 prices their support in one. Can they give it?",
    {"no": "No.", "yes": "Yes."},
)

_STRUCK = {kind.arguments["by"]: chapter.tally("6.5", f"{kind.name}s", kind) for kind in STRIKE}
_AT_FULL = {fight: Tally(f"full support in {fight}") for fight in FIGHT.choices}
_IN_A_DEFENCE, _IN_AN_AMBUSH = SUPPORT.where(fight="defence"), SUPPORT.where(fight="ambush")
_GUNS = _IN_AN_AMBUSH.where(by=("hq", "artillery"))
_heard = place.held | place.center.is_("urban")
"""Elsewhere the insurgents hold only the outskirts."""

STRIKE_VP = Value("the VP for the strikes on a hex", (PLACE,), domain=Range(0, 999))
SUPPORT_VP = Value("the VP for the support in a hex", (PLACE,), domain=Range(0, 999))
_BILL = Survey("VP for firepower", weight=if_(place.is_center, STRIKE_VP(PLACE) + SUPPORT_VP(PLACE), 0))
CARRIED = (Weight(VP_PAID, None, _BILL(NOW)),)
vp_given = VP_PAID(NOW) + _BILL(NOW) - VP_REFUNDED(NOW)
"""All that the COIN side's orders have given the insurgents."""


@chapter.permission("6.5", STRIKE, "{target} has no Active insurgent to strike")
def at_active_units(order: Order) -> Term:
    """Only an Active unit can be struck."""
    return exposed(order.target) >= 1


@chapter.ban("7.3", STRIKE.where(by="air"), "Air Points make strikes only with option 7.3")
def air_strikes(order: Order) -> Term:
    """Air Points make strikes only by this option."""
    return ~facts.OPTION("7.3")


for _tally in _STRUCK.values():
    chapter.limit("6.5", f"{{place}} has {{bound:Active unit}}, and so takes no more {_tally.name} than that").at_most(
        place.count(_tally), exposed(place), f"A unit takes one of the {_tally.name}."
    )


_BOMBARDMENTS = Tally("naval bombardments")
_AFLOAT = Survey("ships in play", weight=if_(place.packet, 0, place.count(SHIPS, STRIKES)))

chapter.charge("6.5.1", STRIKE.where(by="naval")).adds(
    [Weight(_BOMBARDMENTS, None, ONE)], "Each naval strike is a bombardment by one ship."
)


@chapter.limit(
    "6.5.1",
    "A ship bombards once in a Strike Phase. These orders need {load:ship}, with {bound} in play. "
    "Put each `At sea`, or count them under `ships`",
)
def one_bombardment() -> tuple[Term, Term]:
    """Only a ship in play bombards, and once in a Strike Phase."""
    return _BOMBARDMENTS(NOW), _AFLOAT(STRIKES) + logistics.SHIPS()


@chapter.permission(
    "6.11",
    _IN_A_DEFENCE,
    "No COIN unit is attacked in {target}, so there is no defence to support. Give the insurgents' `attack`, or mark "
    "the hex `attacked: true`",
)
def in_defence(order: Order) -> Term:
    """Support is for COIN units that are attacked."""
    target = order.target
    return (target.count(ATTACKERS, DEFENCE) >= 1) | (target.marked_attacked & (target.coin(DEFENCE) >= 1))


@chapter.premise("6.11", _IN_AN_AMBUSH, "{target} has no ambush")
def in_an_ambush(order: Order) -> Term:
    """Or it is for those that are ambushed."""
    return ~ambush_in(order.target, AMBUSH_SUPPORT)


_AT_HALF = chapter.tally("6.11", "unpaid supporters", SUPPORT.where(by=("air", "helicopter", "hq"), full=False))


@chapter.effect("6.11", "The unpaid support in {place} is halved, rounded down")
def at_half() -> Term:
    """In a center it is halved, unless it is paid for."""
    return (place.count(_AT_HALF) >= 1) & place.is_center


_UNPAID = "Artillery fires in {target} only if it is paid for: say `full: true`"


@chapter.ban("6.11", _IN_A_DEFENCE.where(by="artillery", full=False), _UNPAID)
def no_free_artillery(order: Order) -> Term:
    """Artillery defends a center only if it is paid for."""
    return order.target.is_center


chapter.ban(
    "6.11", _IN_AN_AMBUSH.where(by="artillery", full=False), _UNPAID, added_by=AMBUSH_FIRE.chosen("yes")
).always("Nor does it fire in an ambush for nothing.")
chapter.guarantee("6.11", _GUNS.where(full=True), dropped_by=AMBUSH_FIRE.chosen("no")).always(
    "In an ambush, an HQ or artillery can give its full support at that price."
)
chapter.ban(
    "2.4.1.1",
    _GUNS,
    "Only a helicopter and Air Points can give support in the ambush in {target}",
    dropped_by=AMBUSH_FIRE.chosen("yes"),
).always("Support in an ambush is only from the air.")


for _by, _name, _most in (("helicopter", "helicopters", 1), ("air", "Air Points", 2)):
    _tally = chapter.tally("2.4.1.1", f"{_name} in an ambush", _IN_AN_AMBUSH.where(by=_by))
    chapter.limit("2.4.1.1", f"The limit on {_tally.name} is {{bound}}, and {{place}} has {{load}}").at_most(
        place.count(_tally), _most, f"The limit on {_tally.name} is {_most}."
    )
chapter.charge("6.11", SUPPORT.where(full=True)).adds(
    FIGHT.adds(_AT_FULL, TARGET), "The full support in {fight} is counted."
)


_strikes = [place.count(tally) for tally in _STRUCK.values()]
_supports = [place.count(_AT_FULL["defence"]), if_(_heard, place.count(_AT_FULL["ambush"]), 0)]
chapter.case("6.5", STRIKE_VP, if_(_heard, reduce(larger, _strikes), 0), dropped_by=STRIKE_PRICE.chosen("each")).always(
    "Striking a unit in an Urban hex, or in a center that the insurgents control, gives them 1 VP."
)
chapter.case("6.5", STRIKE_VP, if_(_heard, total(_strikes), 0), added_by=STRIKE_PRICE.chosen("each")).always(
    "Each such strike gives them 1 VP."
)
_fights_supported = total(if_(count >= 1, 1, 0) for count in _supports)
chapter.case("6.11", SUPPORT_VP, _fights_supported, dropped_by=SUPPORT_PRICE.chosen("each")).always(
    "Full support gives the insurgents 1 VP, but not in an ambush in a town or city that they do not control."
)
chapter.case("6.11", SUPPORT_VP, total(_supports), added_by=SUPPORT_PRICE.chosen("each")).always(
    "Each unit that gives such support gives them 1 VP."
)

_A_TOWN: dict[Term, Plain] = {place.center: "town", HELD(PLACE, SETTING_UP): 1}
chapter.states(
    Figure(
        rule="6.5",
        text="A helicopter, an HQ and artillery strike one unit in a town, for 3 VP.",
        subject=STRIKE_VP(PLACE),
        given=_A_TOWN
        | {place.count(tally): int(by in ("helicopter", "hq", "artillery")) for by, tally in _STRUCK.items()},
        result=3,
        reading="The insurgents control the town, or the strikes would cost nothing.",
        dropped_by=STRIKE_PRICE.chosen("once"),
    ),
    Figure(
        rule="6.11",
        text="A town is defended with an HQ's full support and artillery, for 2 VP.",
        subject=SUPPORT_VP(PLACE),
        given={place.count(_AT_FULL["defence"]): 2, place.count(_AT_FULL["ambush"]): 0},
        result=2,
        dropped_by=SUPPORT_PRICE.chosen("once"),
    ),
)


@chapter.effect("6.5", "The strikes on {place} give the insurgents {vp} VP", {"vp": STRIKE_VP(PLACE)}, restates=True)
def the_cost_of_strikes() -> Term:
    """They count among the turn's VP."""
    return place.is_center & (STRIKE_VP(PLACE) >= 1)


@chapter.effect("6.5", "The insurgents do not control {place}, so strikes there use the terrain of the hex")
def in_the_outskirts() -> Term:
    """In a town or city that they do not control, a strike is free and ignores the center's terrain."""
    return (total(_strikes) >= 1) & place.is_center & ~_heard


@chapter.effect("6.11", "The support in {place} gives the insurgents {vp} VP", {"vp": SUPPORT_VP(PLACE)}, restates=True)
def the_cost_of_support() -> Term:
    """They count among the turn's VP."""
    return place.is_center & (SUPPORT_VP(PLACE) >= 1)
