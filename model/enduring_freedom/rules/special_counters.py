"""10.2 and 10.3: what each Islamist counter does when it is revealed."""

from enum import StrEnum
from functools import cache

from ...logic.evaluate import substitute
from ...logic.terms import TRUE, Const, Term, Texts, term
from ...rulebook.chapter import Chapter
from ...rulebook.clauses import Case
from ...rulebook.symbols import Value
from ..acts import BATTLE_REVEAL, islamist_type, occasion
from ..vocabulary import Order
from .control import held

chapter = Chapter(Order)

SPECTACULARS = chapter.ruling(
    "spectaculars",
    ("10.2", "20.2"),
    "A terror spectacular acts only if combat reveals it, yet the Reveal Phase always comes first. Does that count?",
    {"on-contact": "Yes: one that ground units reveal waits for their battle.", "never": "No: it just leaves."},
)


class Does(StrEnum):
    """What a revealed Islamist counter can do. The statements below say which does what, and when."""

    FIGHTS = "stays and fights"
    LEADS = "fights as an elite unit, and is worth a roll for NP"
    GARRISONS = "fights, and is worth a roll for NP"
    FIGHTS_ONCE = "fights as an elite unit, and is gone after one battle"
    AMBUSHES = "brings as many hidden units as the Jihad track shows, and leaves"
    INFORMS = "reveals any one zone, and leaves"
    LEAVES = "just leaves"
    AWAITS_RESCUE = "wins a die's worth of NP if SOF get there, and else loses it"
    STAKES_THE_BATTLE = "aids the edge, and stakes NP on it"
    IS_REDRAWN = "is replaced by a new draw"


FIGHTING = frozenset((Does.FIGHTS, Does.LEADS, Does.GARRISONS, Does.FIGHTS_ONCE))
AS_ELITE = frozenset((Does.LEADS, Does.FIGHTS_ONCE))
LEAVING = frozenset((Does.AMBUSHES, Does.INFORMS, Does.LEAVES, Does.IS_REDRAWN))
DICE_AT_STAKE = 1
"""The NP that a rescue mission or a spectacular wins or loses, in dice."""
SPECTACULAR_EDGE = 1

EFFECT = Value("what an Islamist counter does when it is revealed", domain=Texts())
REDRAWN = ("ambush", "intelligence", "deception", "rescue", "terror spectacular")

_setup, _battle = occasion.is_("setup"), occasion.is_("battle")


def _does(rule: str, which: tuple[str, ...], when: Term, subject: str, effect: Does) -> None:
    chapter.case(rule, EFFECT, effect.value).when(islamist_type.is_(*which) & when, f"{subject} {effect}.")


_does("10.0", ("fighters", "air defence"), TRUE, "An ordinary unit", Does.FIGHTS)
_does("10.2", ("high value target",), TRUE, "A leader", Does.LEADS)
_does("10.2", ("base",), TRUE, "A base", Does.GARRISONS)
_does("10.2", ("terrorists",), TRUE, "A terrorist unit", Does.FIGHTS_ONCE)
_does("10.2", ("ambush",), ~_setup, "An ambush", Does.AMBUSHES)
_does("10.2", ("intelligence",), ~_setup, "An intelligence counter", Does.INFORMS)
_does("10.2", ("deception", "option"), ~_setup, "A deception or option counter", Does.LEAVES)
_does("10.2", ("rescue",), ~_setup, "A rescue", Does.AWAITS_RESCUE)
_does("10.2", ("terror spectacular",), _battle, "In a battle, a spectacular", Does.STAKES_THE_BATTLE)
_does("10.2", ("terror spectacular",), ~_battle & ~_setup, "Outside a battle, a spectacular", Does.LEAVES)
_does("10.3", (*REDRAWN, "option"), _setup, "At setup, a counter that is no unit", Does.IS_REDRAWN)


@chapter.premise("23.2", BATTLE_REVEAL, "There is no battle in {target}")
def in_a_battle(reveal: Order) -> Term:
    """A battle needs Coalition ground units in the zone."""
    return ~held(reveal.target)


@chapter.promise("10.2", BATTLE_REVEAL, missing="the counterattack rules of 31.0")
def spectaculars_turn_up_in_battle(reveal: Order) -> Term:
    """A terror spectacular takes effect if it is the battle that reveals it."""
    return reveal.target.hidden_islamists > 0


@chapter.ban(
    "20.2",
    BATTLE_REVEAL,
    "The Islamists in {target} were revealed before the battle",
    reading="Both reveals of 20.2 come before their battles, and no ambush adds units.",
    dropped_by=SPECTACULARS.chosen("on-contact"),
)
def revealed_beforehand(reveal: Order) -> Term:
    """Whatever shares a zone with Coalition ground units is revealed before any battle there."""
    return held(reveal.target)


@cache
def effect_of(sort: str) -> Does:
    """What the statements above say of a type of counter that lies face up, waiting for its battle."""
    given: dict[Term, Term] = {islamist_type: term(sort), occasion: term("battle")}
    cases = (one for one in chapter.statements if isinstance(one, Case) and one.value is EFFECT)
    effect = next(one.amount for one in cases if substitute(one.when, given) is TRUE)
    assert isinstance(effect, Const)
    return Does(str(effect.value))
