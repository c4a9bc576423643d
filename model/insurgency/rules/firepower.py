"""6.5 and 6.11: strikes and combat support, and the VP that they give away in a center."""

from collections.abc import Iterable
from functools import reduce

from ...core.chapter import Chapter
from ...core.claims import Figure
from ...core.clauses import Case, Charge, Limit, Ruling
from ...core.orders import Kind, Weight
from ...core.symbols import NOW, PLACE, TARGET, Survey, Tally, Value
from ...logic.terms import ONE, TRUE, Plain, Range, Term, if_, larger, term, total
from .. import facts
from ..orders import STRIKE, SUPPORT, SUPPORTERS
from ..vocabulary import (
    AMBUSH_SUPPORT,
    COMBAT,
    HELD,
    SETTING_UP,
    VP_PAID,
    VP_REFUNDED,
    Order,
    place,
)
from .combat import under_attack
from .special_forces import exposed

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

_STRUCK = {by: Tally(f"{kind.name}s") for by, kind in STRIKE.items()}
_AT_FULL = {fight: Tally(f"full support in {fight}") for fight in ("defence", "ambush")}
_IN_AN_AMBUSH = {"helicopter": (Tally("helicopters in an ambush"), 1), "air": (Tally("Air Points in an ambush"), 2)}
_heard = place.held | place.center.is_("urban")
"""Elsewhere the insurgents hold only the outskirts."""

STRIKE_VP = Value("the VP for the strikes on a hex", (PLACE,), domain=Range(0, 999))
SUPPORT_VP = Value("the VP for the support in a hex", (PLACE,), domain=Range(0, 999))
_BILL = Survey("VP for firepower", weight=if_(place.is_center, STRIKE_VP(PLACE) + SUPPORT_VP(PLACE), 0))
CARRIED = (Weight(VP_PAID, None, _BILL(NOW)),)
vp_given = VP_PAID(NOW) + _BILL(NOW) - VP_REFUNDED(NOW)
"""All that the COIN side's orders have given the insurgents."""


@chapter.permission("6.5", tuple(STRIKE.values()), "{target} has no Active insurgent to strike")
def at_active_units(order: Order) -> Term:
    """Only an Active unit can be struck."""
    return exposed(order.target) >= 1


@chapter.ban("7.3", STRIKE["air"], "Air Points make strikes only with option 7.3")
def air_strikes(order: Order) -> Term:
    """Air Points make strikes only by this option."""
    return ~facts.OPTION("7.3")


for _by, _tally in _STRUCK.items():
    chapter.states(
        Charge(
            rule="6.5",
            text=f"The {_tally.name} are counted.",
            kinds=(STRIKE[_by],),
            weights=(Weight(_tally, TARGET, ONE),),
        ),
        Limit(
            rule="6.5",
            text=f"A unit takes one of the {_tally.name}.",
            load=place.count(_tally),
            bound=exposed(place),
            says=f"{{place}} has {{bound:Active unit}}, and so takes no more {_tally.name} than that",
        ),
    )


def _kinds(
    fight: str, supporters: Iterable[str] = SUPPORTERS, full: Iterable[bool] = (False, True)
) -> tuple[Kind, ...]:
    return tuple(SUPPORT[fight, by, how] for by in supporters for how in full)


@chapter.permission("6.11", _kinds("defence"), "{target} has no COIN units to defend")
def in_defence(order: Order) -> Term:
    """Support for a defence is halved in a center, unless it is paid for."""
    return order.target.coin(COMBAT) >= 1


@chapter.premise("6.11", _kinds("ambush"), "{target} has no ambush")
def in_an_ambush(order: Order) -> Term:
    """So is support in an ambush."""
    return ~under_attack(order.target, AMBUSH_SUPPORT) | (order.target.coin(AMBUSH_SUPPORT) <= 0)


_UNPAID = "Artillery fires in {target} only if it is paid for: say `full: true`"


@chapter.ban("6.11", _kinds("defence", ["artillery"], [False]), _UNPAID)
def no_free_artillery(order: Order) -> Term:
    """Artillery defends a center only if it is paid for."""
    return order.target.is_center


@chapter.ban("6.11", _kinds("ambush", ["artillery"], [False]), _UNPAID)
def nor_in_an_ambush(order: Order) -> Term:
    """Nor does it fire in an ambush for nothing."""
    return TRUE


@chapter.guarantee("6.11", _kinds("ambush", ["hq", "artillery"], [True]), dropped_by=AMBUSH_FIRE.chosen("no"))
def guns_at_a_price(order: Order) -> Term:
    """In an ambush, an HQ or artillery can give its full support at that price."""
    return TRUE


@chapter.ban(
    "2.4.1.1",
    _kinds("ambush", ["hq", "artillery"]),
    "Only a helicopter and Air Points can give support in the ambush in {target}",
    dropped_by=AMBUSH_FIRE.chosen("yes"),
)
def only_from_the_air(order: Order) -> Term:
    """Support in an ambush is only from the air."""
    return TRUE


for _by, (_tally, _most) in _IN_AN_AMBUSH.items():
    chapter.states(
        Charge(
            rule="2.4.1.1",
            text=f"The {_tally.name} are counted.",
            kinds=_kinds("ambush", [_by]),
            weights=(Weight(_tally, TARGET, ONE),),
        ),
        Limit(
            rule="2.4.1.1",
            text=f"The limit on {_tally.name} is {_most}.",
            load=place.count(_tally),
            bound=term(_most),
            says=f"The limit on {_tally.name} is {{bound}}, and {{place}} has {{load}}",
        ),
    )
chapter.states(
    *(
        Charge(
            rule="6.11",
            text=f"The {tally.name} is counted.",
            kinds=_kinds(fight, full=[True]),
            weights=(Weight(tally, TARGET, ONE),),
        )
        for fight, tally in _AT_FULL.items()
    )
)


def _priced(rule: str, value: Value, ruling: Ruling, texts: tuple[str, str], once: Term, each: Term) -> None:
    chapter.states(
        Case(rule=rule, text=texts[0], value=value, when=TRUE, amount=once, dropped_by=ruling.chosen("each")),
        Case(rule=rule, text=texts[1], value=value, when=TRUE, amount=each, added_by=ruling.chosen("each")),
    )


_strikes = [place.count(tally) for tally in _STRUCK.values()]
_supports = [place.count(_AT_FULL["defence"]), if_(_heard, place.count(_AT_FULL["ambush"]), 0)]
_priced(
    "6.5",
    STRIKE_VP,
    STRIKE_PRICE,
    (
        "Striking a unit in an Urban hex, or in a center that the insurgents control, gives them 1 VP.",
        "Each such strike gives them 1 VP.",
    ),
    once=if_(_heard, reduce(larger, _strikes), 0),
    each=if_(_heard, total(_strikes), 0),
)
_priced(
    "6.11",
    SUPPORT_VP,
    SUPPORT_PRICE,
    (
        "Full support gives the insurgents 1 VP, but not in an ambush in a town or city that they do not control.",
        "Each unit that gives such support gives them 1 VP.",
    ),
    once=total(if_(count >= 1, 1, 0) for count in _supports),
    each=total(_supports),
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


@chapter.effect("6.11", "The support in {place} gives the insurgents {vp} VP", {"vp": SUPPORT_VP(PLACE)}, restates=True)
def the_cost_of_support() -> Term:
    """They count among the turn's VP."""
    return place.is_center & (SUPPORT_VP(PLACE) >= 1)
