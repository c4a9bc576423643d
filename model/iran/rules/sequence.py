"""5.2 and 7: who moves and who attacks in each segment. The owner enters the series' sequence of play."""

from ...logic.terms import Term
from ...next_war.segments import THIS_SEGMENT, repeatable
from ...rulebook.chapter import Chapter
from ..more_facts.ground import WHO_ACTS
from ..orders import ATTACK, FORMS
from ..vocabulary import COMBAT, MOVEMENT, Order, unit

chapter = Chapter(Order)


def _not_its_segment(sort: str) -> Term:
    who = WHO_ACTS(sort, THIS_SEGMENT)
    return ~who.is_("both") & ~(who.is_("allied") & unit.allied) & ~(who.is_("non_allied") & ~unit.allied)


@chapter.ban(
    "5.0",
    repeatable(FORMS, [MOVEMENT]),
    "By the `sequence` that you entered, the side of {unit} does not move in this segment. Give another `segment:`",
)
def whose_movement(order: Order) -> Term:
    """A side moves only in its own Movement Segments."""
    return _not_its_segment("movement")


@chapter.ban(
    "7.0",
    ATTACK,
    "By the `sequence` that you entered, the side of {unit} does not attack in this segment. Give another `segment:`",
)
def whose_combat(order: Order) -> Term:
    """A side attacks only in its own Combat Segments."""
    return _not_its_segment("combat")


@chapter.ban(
    "7.0",
    [kind for kind in repeatable(FORMS, [COMBAT]) if kind is not ATTACK],
    "By the `sequence` that you entered, this segment has no combat. Give another `segment:`",
)
def no_combat(order: Order) -> Term:
    """Either side supports in a Combat Segment, if there is one."""
    return WHO_ACTS("combat", THIS_SEGMENT).is_("none")
