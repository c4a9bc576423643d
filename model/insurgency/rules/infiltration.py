"""3.0: slipping through, into, or out of a hex that has COIN units."""

from itertools import pairwise

from ...core.chapter import Chapter
from ...logic.terms import FALSE, Term, all_of, any_of
from .. import facts
from ..orders import INFILTRATE
from ..vocabulary import MOVEMENT, Order, Place
from .movement import ACTIVE_EXIT

chapter = Chapter(Order)

_ANY = tuple(INFILTRATE.values())


def _occupied(where: Place) -> Term:
    return where.coin(MOVEMENT) >= 1


def _steps(order: Order) -> list[tuple[Place, Place]]:
    return list(pairwise([order.origin, *order.path]))


@chapter.premise("3.0", _ANY, "The path from {origin} to {target} does not go from land hex to land hex")
def next_door(order: Order) -> Term:
    """Each step is into the next hex."""
    return ~all_of(start.touches(end) & ~end.at_sea for start, end in _steps(order))


@chapter.permission(
    "3.0",
    _ANY,
    "Infiltration goes through one COIN hex, into a center with COIN units, or out of a shared hex: not so to {target}",
)
def through(order: Order) -> Term:
    """A unit that has a hex to itself passes through a COIN hex, to one that is free of COIN units or is a center."""
    if len(order.path) != 2:
        return FALSE
    return ~_occupied(order.origin) & _occupied(order.path[0]) & (~_occupied(order.target) | order.target.is_center)


@chapter.permission("3.0", _ANY)
def into_a_center(order: Order) -> Term:
    """A unit enters a center beside it that has COIN units."""
    return _occupied(order.target) & order.target.is_center if len(order.path) == 1 else FALSE


@chapter.permission("3.0", _ANY)
def out(order: Order) -> Term:
    """A unit leaves a shared hex, for half its allowance."""
    return _occupied(order.origin) & ~_occupied(order.target) if len(order.path) == 1 else FALSE


@chapter.ban(
    "3.0",
    INFILTRATE["active"],
    "Only a hidden unit can infiltrate out of {origin}, which is shared with COIN units",
    dropped_by=ACTIVE_EXIT.chosen("infiltrate"),
)
def hidden_units_only(order: Order) -> Term:
    """Only a hidden unit infiltrates out of a shared hex."""
    return _occupied(order.origin)


@chapter.ban("3.0", _ANY, "The way from {origin} to {target} crosses an all-water hexside")
def not_over_water(order: Order) -> Term:
    """No infiltration crosses an all-water hexside."""
    return any_of(facts.WATER(start.which, end.which) for start, end in _steps(order))


@chapter.ban("2.2", _ANY, "Insurgents cannot leave their country on the way to {target}")
def at_home(order: Order) -> Term:
    """Insurgents never leave their country."""
    return any_of(step.foreign for step in order.path)
