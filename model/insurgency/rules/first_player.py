"""6.1: who goes first."""

from ...logic.terms import ONE, Term
from ...rulebook.chapter import Chapter
from ...rulebook.orders import Weight
from ...rulebook.symbols import NOW, Tally
from .. import facts
from ..components import SIDES
from ..orders import FIRST, NAMES
from ..vocabulary import Order, first_turn, turn

chapter = Chapter(Order)

_CHOICES = Tally("choices of First Player")


def _for(side: str, other: str) -> None:
    own, theirs = facts.LAST_VP(side), facts.LAST_VP(other)

    @chapter.ban(
        "6.1", (FIRST[side, side], FIRST[side, other]), f"On turn 1 the scenario has the {NAMES[other]} side go first"
    )
    def by_the_scenario(order: Order) -> Term:
        """The scenario says who is First Player on turn 1."""
        return (turn <= 1) & facts.FIRST_PLAYER().is_(other)

    @chapter.ban("6.1", (FIRST[side, side], FIRST[other, side]), f"The {NAMES[other]} player has the choice this turn")
    def by_last_turns_vp(order: Order) -> Term:
        """Later, whoever earned more VP last turn chooses. In a tie, whoever last had the Initiative does."""
        return first_turn & (turn > 1) & ((own < theirs) | (own.equals(theirs) & facts.INITIATIVE().is_(other)))


for _side, _other in zip(SIDES, reversed(SIDES), strict=True):
    _for(_side, _other)


@chapter.charge("6.1", tuple(FIRST.values()))
def a_choice(order: Order) -> list[Weight]:
    """The choices are counted."""
    return [Weight(_CHOICES, None, ONE)]


@chapter.limit("6.1", "A turn has one First Player, and these orders choose {load}")
def one_choice() -> tuple[Term, Term]:
    """The choice is made once in a turn."""
    return _CHOICES(NOW), ONE
