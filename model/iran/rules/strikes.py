"""13.2.3: Strike Points against Naval SSM markers."""

from ...core.chapter import Chapter
from ...core.symbols import Fact, Value
from ...logic.terms import Range, Term
from ..vocabulary import Order
from .gulf_allies import die

chapter = Chapter(Order)

MOST_POINTS = 6
"""On one strike."""
DAMAGE_TO_DESTROY = 2

points = Fact("Strike Points on the strike", Range(1, MOST_POINTS))()
DAMAGE = Value("damage results from a strike")


@chapter.case("13.2.3", DAMAGE, 2)
def a_heavy_blow() -> Term:
    """A roll below half the Strike Points does two damage, which destroys an SSM marker."""
    return die * 2 < points


@chapter.case("13.2.3", DAMAGE, 1)
def a_hit() -> Term:
    """Any other roll of the Strike Points or less does one. A strike has from one to six points."""
    return (die * 2 >= points) & (die <= points)


@chapter.case("13.2.3", DAMAGE, 0)
def a_miss() -> Term:
    """A higher roll does none."""
    return die > points
