"""23.4: buying the tactical edge."""

from ...core.chapter import Chapter
from ...core.orders import Weight
from ...logic.terms import ONE, Term
from ..orders import EDGE
from ..vocabulary import EDGES, GROUND_COMBAT, SPENT, Order, place
from .control import held

chapter = Chapter(Order)


@chapter.permission("23.4", EDGE, "No battle will be fought in {target}, which needs both sides there")
def buying_the_edge(order: Order) -> Term:
    """Where both sides have ground units after air movement, the Coalition can buy +1 on its roll for the edge."""
    return order.target.zone & order.target.islamists & held(order.target, GROUND_COMBAT)


@chapter.charge("23.4", EDGE)
def price(order: Order) -> list[Weight]:
    """That costs 1 NP."""
    return [Weight(SPENT, None, ONE)]


@chapter.limit("23.4", "The edge in {place} can be bought once, not {load} times", where=place.islamists)
def once() -> tuple[Term, Term]:
    """It is bought once a battle."""
    return place.count(EDGES), ONE
