"""2.3.4 and 2.7.1.1: the advance after combat, and the IP for DACs that are lost."""

from ....logic.terms import ONE, Term
from ....rulebook.chapter import Chapter
from ....rulebook.symbols import NOW, UNIT
from ...orders import ADVANCE, AMBUSH, ASSAULT, ATTACK, CLEAR
from ...vocabulary import ADVANCED, ADVANCING, ASSAULTED, Order
from .combat import ASSAULTS
from .defence import left_undefended

chapter = Chapter(Order)

chapter.lapse("2.3.4", (ADVANCED,), "Each turn, a unit can advance afresh.")


@chapter.permission("2.3.4", ADVANCE, "Not every DAC in {target} has dispersed or refused combat")
def into_an_empty_hex(order: Order) -> Term:
    """The COIN side advances into a hex whose DACs have all dispersed or refused combat."""
    return left_undefended(order.target, ADVANCING)


@chapter.ban("2.3.4", ADVANCE, "{unit} has not attacked {target} from beside it, or has advanced already")
def by_the_attackers(order: Order) -> Term:
    """It is a unit beside the hex that has attacked, and it advances once."""
    attacked = ASSAULTED(UNIT) & (order.target.count(ASSAULTS, ADVANCING) >= 1)
    return ~attacked | ~order.origin.touches(order.target) | ADVANCED(UNIT)


_FIGHTS = chapter.tally("2.7.1.1", "orders to fight or clear", (ATTACK, ASSAULT, AMBUSH, CLEAR), None)

chapter.effect(
    "2.7.1.1", "Each DAC that combat or clearing eliminates gives {ip} IP, and goes back to the pool", {"ip": ONE}
).when(
    _FIGHTS(NOW) >= 1, "A DAC that is lost in combat or clearing gives 1 IP. A PAC gives none (2.5), nor does a raider."
)
