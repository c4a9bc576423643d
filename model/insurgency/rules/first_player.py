"""6.1: who goes first."""

from ...rulebook.chapter import Chapter
from ...rulebook.symbols import NOW
from .. import facts
from ..components import SIDES
from ..orders import FIRST, NAMES
from ..vocabulary import Order, first_turn, turn

chapter = Chapter(Order)

_CHOICES = chapter.tally("6.1", "choices of First Player", FIRST, None)

for _side, _other in zip(SIDES, reversed(SIDES), strict=True):
    chapter.ban("6.1", FIRST.where(side=_side), f"On turn 1 the scenario has the {NAMES[_other]} side go first").when(
        (turn <= 1) & facts.FIRST_PLAYER().is_(_other), "The scenario says who is First Player on turn 1."
    )
    _own, _theirs = facts.LAST_VP(_side), facts.LAST_VP(_other)
    chapter.ban("6.1", FIRST.where(chooser=_side), f"The {NAMES[_other]} player has the choice this turn").when(
        first_turn & (turn > 1) & ((_own < _theirs) | (_own.equals(_theirs) & facts.INITIATIVE().is_(_other))),
        "Later, whoever earned more VP last turn chooses. In a tie, whoever last had the Initiative does.",
    )
chapter.limit("6.1", "A turn has one First Player, and these orders choose {load}").at_most(
    _CHOICES(NOW), 1, "The choice is made once in a turn."
)
