"""3.0: slipping through, into, or out of a hex that has COIN units."""

from fractions import Fraction
from itertools import pairwise

from ....logic.terms import FALSE, Term, all_of, any_of, total
from ....rulebook.chapter import Chapter
from ....rulebook.symbols import rebind
from ... import facts
from ...orders import INFILTRATE
from ...vocabulary import MOVEMENT, Order, Place
from ..movement import ACTIVE_EXIT, ON_FOOT

chapter = Chapter(Order)


def _occupied(where: Place) -> Term:
    return where.coin(MOVEMENT) >= 1


def _steps(order: Order) -> list[tuple[Place, Place]]:
    return list(pairwise([order.origin, *order.path]))


@chapter.premise("3.0", INFILTRATE, "The path from {origin} to {target} does not go from land hex to land hex")
def next_door(order: Order) -> Term:
    """Each step is into the next hex."""
    return ~all_of(start.touches(end) & ~end.at_sea for start, end in _steps(order))


@chapter.permission(
    "3.0",
    INFILTRATE,
    "Infiltration goes through one COIN hex, into a center with COIN units, or out of a shared hex: not so to {target}",
)
def through(order: Order) -> Term:
    """A unit that has a hex to itself passes through a COIN hex, to one that is free of COIN units or is a center."""
    if len(order.path) != 2:
        return FALSE
    return ~_occupied(order.origin) & _occupied(order.path[0]) & (~_occupied(order.target) | order.target.is_center)


@chapter.ban("3.0", INFILTRATE, "Infiltration leads to another hex, and not back to {origin}")
def onward(order: Order) -> Term:
    """It comes out in a hex other than its own."""
    return order.origin.is_(order.target)


@chapter.permission("3.0", INFILTRATE)
def into_a_center(order: Order) -> Term:
    """A unit enters a center beside it that has COIN units."""
    return _occupied(order.target) & order.target.is_center if len(order.path) == 1 else FALSE


@chapter.permission("3.0", INFILTRATE)
def out(order: Order) -> Term:
    """A unit leaves a shared hex, and may move on through hexes that are free of COIN units."""
    return _occupied(order.origin) & ~any_of(map(_occupied, order.path))


def _moving_on(order: Order) -> dict[str, Term]:
    onward = ON_FOOT.steps(len(order.path))[1:]
    return {"cost": total(rebind(ON_FOOT.cost, step) for step in onward), "left": ON_FOOT.allowance * Fraction(1, 2)}


@chapter.ban(
    "3.0", INFILTRATE, "Slipping out of {origin} leaves {left} MP, and the rest of that path takes {cost}", _moving_on
)
def for_half_its_allowance(order: Order) -> Term:
    """To leave takes half of its allowance."""
    points = _moving_on(order)
    return _occupied(order.origin) & (points["cost"] > points["left"])


@chapter.ban(
    "3.0",
    INFILTRATE.one(sort="active"),
    "Only a hidden unit can infiltrate out of {origin}, which is shared with COIN units",
    dropped_by=ACTIVE_EXIT.chosen("infiltrate"),
)
def hidden_units_only(order: Order) -> Term:
    """Only a hidden unit infiltrates out of a shared hex."""
    return _occupied(order.origin)


@chapter.ban("3.0", INFILTRATE, "The way from {origin} to {target} crosses an all-water hexside")
def not_over_water(order: Order) -> Term:
    """No infiltration crosses an all-water hexside. A unit that has slipped out can go on over a bridge."""
    first, *later = ((start.which, end.which) for start, end in _steps(order))
    return facts.WATER(*first) | any_of(
        facts.WATER(*one) & ~(_occupied(order.origin) & facts.ROAD(*one)) for one in later
    )


@chapter.ban("2.2", INFILTRATE, "Insurgents cannot leave their country on the way to {target}")
def at_home(order: Order) -> Term:
    """Insurgents never leave their country."""
    return any_of(step.foreign for step in order.path)
