"""2.0 to 2.2.1: the insurgents' counters, their two sides, and how many a hex holds."""

from ....logic.terms import TRUE, Term, if_, larger
from ....rulebook.chapter import Chapter
from ....rulebook.clauses import Limit
from ...orders import BACK_OFF, FLIPS, HIDE, USES
from ...vocabulary import ACTIVE_DACS, EVASION, HIDDEN_DACS, PACKETS, STACKING, Order, Place, place
from ..control import controlled, under_a_marker

chapter = Chapter(Order)

EARLY_HIDING = chapter.ruling(
    "backing-off",
    ("2.1", "6.2.1.2"),
    "2.1 keeps a DAC Active until reinforcements. Can one under a Clearing marker hide sooner (6.2.1.2)?",
    {"allowed": "Yes.", "barred": "No."},
)


def stacking_limit(where: Place) -> Term:
    return if_(where.terrain.is_("mountain"), STACKING - 1, STACKING)


@chapter.limit("2.2.1", "{place} can hold {bound} insurgents and has {load} {when}", unit="stacking slot")
def stacking() -> tuple[Term, Term]:
    """A hex holds four insurgents, or three in mountains, whoever else is there."""
    return place.insurgents(), stacking_limit(place)


for _use, _tally in USES.items():
    _name, _doing = _use.stack.name, _use.doing
    _tip = ". One that has flipped is `active`" if _use.stack is HIDDEN_DACS and _use.step is EVASION else ""
    _says = f"{{place}} has {{bound:{_name}}} to {_doing}, and these orders need {{load}}{_tip}"
    _text = f"Only the {_name}s in a hex can {_doing} there, and each does so once."
    _load, _bound = place.count(_tally), place.count(_use.stack, _use.step)
    chapter.states(Limit(rule=_use.rule, text=_text, firm=True, load=_load, bound=_bound, says=_says))

chapter.guarantee("2.1", FLIPS).always("A DAC can be flipped to its Active side at any time.")


@chapter.ban("2.1", BACK_OFF, "A DAC in {target} stays Active until the Reinforcement and Replacement Phase")
def active_until_reinforcements(order: Order) -> Term:
    """An Active unit stays so until the Reinforcement and Replacement Phase."""
    return TRUE


@chapter.guarantee("6.2.1.2", BACK_OFF, dropped_by=EARLY_HIDING.chosen("barred"))
def backing_off(order: Order) -> Term:
    """DACs under a Clearing marker can hide in the Reorganization Phase."""
    return under_a_marker(order.target)


@chapter.exception("6.2.1.2", BACK_OFF, active_until_reinforcements, added_by=EARLY_HIDING.chosen("allowed"))
def backing_off_is_an_exception(order: Order) -> Term:
    """That is an exception to 2.1."""
    return under_a_marker(order.target)


_HIDDEN_AGAIN = chapter.tally("2.1", "DACs hidden again", HIDE, text="In that phase, a DAC can be flipped back.")


@chapter.limit("2.1", "One DAC in {place} must stay Active, since it maintains control there")
def one_stays_active() -> tuple[Term, Term]:
    """The DAC that maintains control of a center stays Active."""
    return place.count(_HIDDEN_AGAIN), if_(controlled(place), larger(place.count(ACTIVE_DACS, PACKETS) - 1, 0), 99)
