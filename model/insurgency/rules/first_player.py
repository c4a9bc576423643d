"""6.1: who goes first."""

from ...logic.terms import ONE, Term
from ...rulebook.chapter import Chapter
from ...rulebook.symbols import NOW
from .. import facts
from ..components import SIDES
from ..orders import FIRST, NAMES
from ..vocabulary import Order, first_turn, turn

chapter = Chapter(Order)

_CHOICES = chapter.tally("6.1", "choices of First Player", FIRST, None)


for _side, _other in zip(SIDES, reversed(SIDES), strict=True):

    @chapter.ban("6.1", FIRST.where(side=_side), f"On turn 1 the scenario has the {NAMES[_other]} side go first")
    def by_the_scenario(order: Order, other: str = _other) -> Term:
        """The scenario says who is First Player on turn 1."""
        return (turn <= 1) & facts.FIRST_PLAYER().is_(other)

    @chapter.ban("6.1", FIRST.where(chooser=_side), f"The {NAMES[_other]} player has the choice this turn")
    def by_last_turns_vp(order: Order, side: str = _side, other: str = _other) -> Term:
        """Later, whoever earned more VP last turn chooses. In a tie, whoever last had the Initiative does."""
        own, theirs = facts.LAST_VP(side), facts.LAST_VP(other)
        return first_turn & (turn > 1) & ((own < theirs) | (own.equals(theirs) & facts.INITIATIVE().is_(other)))


@chapter.limit("6.1", "A turn has one First Player, and these orders choose {load}")
def one_choice() -> tuple[Term, Term]:
    """The choice is made once in a turn."""
    return _CHOICES(NOW), ONE
