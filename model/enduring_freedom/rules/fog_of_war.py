"""20: revealing and concealing Islamists."""

from ...core.chapter import Chapter
from ...logic.terms import Term
from ..acts import CONCEAL, REVEAL
from ..vocabulary import Order
from .control import held

chapter = Chapter(Order)


@chapter.duty("20.2", REVEAL)
def ground_units_reveal(reveal: Order) -> Term:
    """In the Reveal Phase, and again in the Islamist reaction, Islamists who share a zone with ground units turn up."""
    return reveal.target.zone & (reveal.target.hidden_islamists > 0) & held(reveal.target)


@chapter.ban("17.2", REVEAL, "Aircraft alone reveal nothing in {target}")
def aircraft_reveal_nothing(reveal: Order) -> Term:
    """Without ground units, and ISR apart, nothing is revealed."""
    return ~held(reveal.target)


@chapter.duty("20.3", CONCEAL)
def out_of_contact(conceal: Order) -> Term:
    """In the Admin Phase, revealed Islamists with no Coalition ground unit in their zone are concealed again."""
    return conceal.target.zone & (conceal.target.revealed_islamists > 0) & ~held(conceal.target)


@chapter.ban("20.3", CONCEAL, "The Islamists in {target} are in contact, and stay revealed")
def in_contact(conceal: Order) -> Term:
    """Those in contact stay revealed."""
    return held(conceal.target)
