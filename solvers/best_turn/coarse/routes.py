"""One unit's orders in one turn, with their price and what they take of each limit."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from ....model.rulebook.orders import Kind, Order
from ...encoding.reductions.routes import Path

Slot: TypeAlias = tuple[int, str | None]
"""A limit by its index, with the place where it is read."""
Loads: TypeAlias = tuple[tuple[Slot, float], ...]
End: TypeAlias = tuple[frozenset[str], str]
"""The marks that a unit keeps, and its place."""

_MOST_ROUTES = 4
"""To one end."""


class Leg(NamedTuple):
    """An order, for any unit of a sort."""

    kind: Kind
    origin: str
    path: Path


class Route(NamedTuple):
    """One unit's orders in one turn."""

    legs: tuple[Leg, ...] = ()
    cost: float = 0
    loads: Loads = ()
    helped: bool = False
    """A friend must be at its end already."""
    lands: bool = False
    """The unit comes to its end too late to be that friend."""

    def then(self, rest: Route) -> Route:
        return Route(
            self.legs + rest.legs, self.cost + rest.cost, self.loads + rest.loads, rest.helped, self.lands or rest.lands
        )

    def orders(self, unit: str, turn: int) -> list[Order]:
        return [Order(leg.kind, unit, leg.path, turn=turn) for leg in self.legs]


def with_route(known: list[Route], route: Route) -> list[Route]:
    """The best few of these ways to one end and one more, cheapest first."""
    if any(_is_as_good(one, route) for one in known):
        return known
    return sorted([*(one for one in known if not _is_as_good(route, one)), route], key=_rank)[:_MOST_ROUTES]


def _rank(route: Route) -> tuple[float, bool, bool, int, int]:
    return route.cost, route.helped, route.lands, len(route.legs), len(route.loads)


def _is_as_good(one: Route, other: Route) -> bool:
    return (
        one.cost <= other.cost
        and one.helped <= other.helped
        and (one.lands <= other.lands)
        and all(load in other.loads for load in one.loads)
        and (len(one.loads) < len(other.loads) or len(one.legs) <= len(other.legs))
    )
