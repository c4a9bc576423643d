"""13 and 14: committing ISR and InfoWar markers."""

from ...logic.terms import Term
from ...rulebook.chapter import Chapter
from ...rulebook.symbols import NOW
from .. import facts
from ..orders import ISR, IW
from ..vocabulary import BOUGHT, COMMITTED, Order

chapter = Chapter(Order)


@chapter.permission("13.1", ISR, "ISR goes to a zone or to the Islamist Underground, and {target} is neither")
def placing_isr(order: Order) -> Term:
    """ISR markers can go to any zone, or to the Islamist Underground."""
    return order.target.zone | order.target.underground


@chapter.limit("13.2", "These orders commit {load:ISR marker}, with {bound} ready or bought")
def isr_is_used_up() -> tuple[Term, Term]:
    """Each ISR mission uses up a marker that is ready or was bought this turn."""
    return COMMITTED["isr"](NOW), facts.READY("isr") + BOUGHT["isr"](NOW)


chapter.permission("14.1", IW).always("Any number of IW markers can attack the Jihad level.")


@chapter.limit("14.3", "These orders commit {load:IW marker}, with {bound} ready or bought")
def iw_is_used_up() -> tuple[Term, Term]:
    """Each IW attack uses up a marker that is ready or was bought this turn."""
    return COMMITTED["iw"](NOW), facts.READY("iw") + BOUGHT["iw"](NOW)
