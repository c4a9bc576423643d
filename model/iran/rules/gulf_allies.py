"""17.4 and 6.3: winning the Gulf Allies over, and what their boxes may then hold."""

from ...logic.terms import TRUE, Range, Term, Texts, if_
from ...rulebook.chapter import Chapter
from ...rulebook.claims import Figure
from ...rulebook.clauses import Case
from ...rulebook.symbols import Fact, Value
from .. import facts
from ..book.forces import GULF_ALLIES
from ..book.options import GULF_BASING, GULF_INTERVENTION, OMAN_MODIFIER, OMAN_NEEDS_LEVEL
from ..book.scenarios import SCENARIOS
from ..vocabulary import Order, Place, intervenes, playing, unit
from .presence import Presence

chapter = Chapter(Order)
presence = Presence(chapter)

GULF_EXAMPLE = chapter.ruling(
    "gulf-example",
    ("17.4.1",),
    "With Russia in the game, the example reads the column for no intervention. Which is right?",
    {"table": "The table."},
)

BASES, FULL = "airbases", "full intervention"
TABLES = {BASES: GULF_BASING, FULL: GULF_INTERVENTION}
D10 = range(10)

asked = Fact("Gulf Ally asked", Texts(GULF_ALLIES))()
asked_for = Fact("asked for", Texts(tuple(TABLES)))()
patron = Fact("Russia or the PRC intervenes", bool)()
commonwealth = Fact("the Commonwealth is at level 2 or more", bool)()
die = Fact("die", Range(0, 9))()
vp_awarded = Fact("VP awarded", Range(0, 99))()

IN_THIS_GAME: dict[Term, Term] = {
    patron: intervenes("Russia") | intervenes("PRC"),
    commonwealth: intervenes("Commonwealth", OMAN_NEEDS_LEVEL),
}
MODIFIER = Value("a Gulf Ally's listed modifier")
OMAN_BONUS = Value("the Commonwealth's effect on a Gulf roll")
modified_roll = die + MODIFIER() + OMAN_BONUS() - vp_awarded
agrees = modified_roll <= 0

chapter.states(
    *(
        Case(
            rule="17.4.1",
            text=f"{ally} grants {what} on 0 or less: {alone:+} ({backed:+} with Russia or the PRC) less VP awarded.",
            value=MODIFIER,
            when=asked.is_(ally) & asked_for.is_(what),
            amount=if_(patron, backed, alone),
        )
        for what, table in TABLES.items()
        for ally, (alone, backed) in table.items()
    ),
    *(
        Figure(
            rule="17.4.1",
            text=text,
            subject=modified_roll,
            given={
                asked: "Saudi Arabia",
                asked_for: what,
                patron: True,
                commonwealth: False,
                die: roll,
                vp_awarded: vp,
            },
            result=result,
            dropped_by=GULF_EXAMPLE.chosen("table"),
        )
        for text, what, roll, vp, result in (
            ("With Russia in, 6 VP bring a 9 for Saudi airbases down to 0.", BASES, 9, 6, 0),
            ("With Russia in, 5 VP bring a 5 for Saudi intervention down to 1.", FULL, 5, 5, 1),
        )
    ),
)


@chapter.case("17.4.1", OMAN_BONUS, if_(asked.is_("Oman") & commonwealth, OMAN_MODIFIER, 0))
def oman_and_the_commonwealth() -> Term:
    """With the Commonwealth at level 2 or more, both of Oman's rolls are 2 lower."""
    return TRUE


one_box = playing(one for one in SCENARIOS.values() if one.one_gulf_box)


@presence.always("17.4.1.1", "{unit} cannot base in the {place}, whose owner has not granted airbases")
def airbases_by_consent(place: Place) -> Term:
    """A Gulf Ally's Basing Box is open once it has granted airbases."""
    granted = facts.GULF_STANDING_HERE(place.which).is_("bases", "bases-only", "full")
    return unit.aircraft & place.gulf_box & place.basing_box & ~granted


@presence.always("17.4.1.2", "{unit} cannot use the Holding Box of {place}, which has not intervened in full")
def holding_boxes_by_consent(place: Place) -> Term:
    """A Gulf Ally's Holding Box is open once it has intervened in full. The short scenarios give the Allies one."""
    granted = facts.GULF_STANDING_HERE(place.which).is_("full") | one_box
    return ~unit.aircraft & place.gulf_box & place.holding_box & ~granted


@presence.always("6.3", "{unit} cannot enter {place}, which is another Gulf Ally")
def sovereignty(place: Place) -> Term:
    """No Gulf Ally's ground units enter another's Holding Box."""
    return unit.gulf_ally & unit.ground & place.gulf_box & place.holding_box & ~place.belongs_to_the_unit
