"""4 and 5.1: NetWar Points, and catastrophe."""

from ...logic.terms import Term, larger
from ...rulebook.chapter import Chapter
from ...rulebook.symbols import NOW, Value
from ..facts import NP, NP_WRITTEN
from ..vocabulary import SPENT, Order

chapter = Chapter(Order)

NP_IN_HAND = Value("NP as the orders begin")
ASSET_BILL = Value("NP paid for assets and recruits")
NP_SPENT = SPENT(NOW) + ASSET_BILL()
MOST_NP = int(NP().high)
CATASTROPHE = "5.1"
"""The rule whose faults end a game at once."""


@chapter.fault("4.1", "The NP track ends at 99, and the position has {np}", {"np": NP_WRITTEN()})
def the_track_ends_at_99() -> Term:
    """NP never rise above 99."""
    return NP_WRITTEN() > MOST_NP


@chapter.fault(CATASTROPHE, "With {np} NP the game has already ended in catastrophe", {"np": NP_IN_HAND()})
def catastrophe() -> Term:
    """At 0 NP or below the game is lost at once."""
    return NP_IN_HAND() <= 0


@chapter.limit("5.1", "These orders cost {load} NP, and spending more than {bound} brings catastrophe at 0", unit="NP")
def keep_the_last_point() -> tuple[Term, Term]:
    """Orders must leave at least 1 NP."""
    return NP_SPENT, larger(NP_IN_HAND() - 1, 0)
