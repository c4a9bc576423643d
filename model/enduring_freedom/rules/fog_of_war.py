"""20: revealing and concealing counters."""

from ...logic.terms import Term
from ...rulebook.chapter import Chapter
from ..acts import CONCEAL, REVEAL
from ..vocabulary import Order
from .control import held

chapter = Chapter(Order)

CONCEALMENT = chapter.ruling(
    "concealment",
    ("7.2", "20.3"),
    "Is an Islamist that ISR revealed in the Underground concealed again in the Admin Phase?",
    {"everywhere": "Yes: all that are out of contact are.", "on-the-map": "No: only those in Afghanistan are."},
)


@chapter.duty("20.2", REVEAL)
def ground_units_reveal(reveal: Order) -> Term:
    """Islamists in a zone with Coalition ground units are revealed, in the Reveal Phase and in their reaction."""
    return reveal.target.zone & (reveal.target.hidden_islamists > 0) & held(reveal.target)


@chapter.ban("17.2", REVEAL, "Aircraft alone reveal nothing in {target}", restates=True)
def aircraft_reveal_nothing(reveal: Order) -> Term:
    """In the Reveal Phase, aircraft without ground units reveal nothing."""
    return ~held(reveal.target)


def _out_of_contact(conceal: Order) -> Term:
    return (conceal.target.revealed_islamists > 0) & ~held(conceal.target)


@chapter.duty("20.3", CONCEAL)
def on_the_map(conceal: Order) -> Term:
    """In the Admin Phase, revealed Islamists in a zone with no Coalition ground unit are concealed again."""
    return conceal.target.zone & _out_of_contact(conceal)


@chapter.duty("7.2", CONCEAL, dropped_by=CONCEALMENT.chosen("on-the-map"))
def everywhere(conceal: Order) -> Term:
    """In the Admin Phase, every revealed Islamist that is out of contact is concealed again."""
    return (conceal.target.zone | conceal.target.underground) & _out_of_contact(conceal)


@chapter.ban("20.3", CONCEAL, "The Islamists in {target} are in contact, and stay revealed", restates=True)
def in_contact(conceal: Order) -> Term:
    """Those in contact stay revealed."""
    return held(conceal.target)


@chapter.ban("20.3", CONCEAL, "Islamists in the {target} stay revealed", dropped_by=CONCEALMENT.chosen("everywhere"))
def off_the_map(conceal: Order) -> Term:
    """Revealed Islamists outside Afghanistan stay revealed."""
    return ~conceal.target.zone
