"""17.4 and 6.3: winning the Gulf Allies over, and what their boxes may then hold."""

from ....logic.terms import Plain, Range, Term, Texts, if_
from ....rulebook.chapter import Chapter
from ....rulebook.claims import Figure
from ....rulebook.symbols import Fact, Value
from ... import facts
from ...book.forces import GULF_ALLIES
from ...book.options import GULF_BASING, GULF_INTERVENTION, OMAN_MODIFIER, OMAN_NEEDS_LEVEL
from ...book.scenarios import SCENARIOS
from ...vocabulary import Order, Place, intervenes, playing, unit
from ..presence import Presence
from .joining import is_roused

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

for _what, _table in TABLES.items():
    for _ally, (_alone, _backed) in _table.items():
        chapter.case("17.4.1", MODIFIER, if_(patron, _backed, _alone)).when(
            asked.is_(_ally) & asked_for.is_(_what),
            f"{_ally} grants {_what} on 0 or less: {_alone:+} ({_backed:+} with Russia or the PRC) less VP awarded.",
        )
for _text, _what, _roll, _vp, _result in (
    ("With Russia in, 6 VP bring a 9 for Saudi airbases down to 0.", BASES, 9, 6, 0),
    ("With Russia in, 5 VP bring a 5 for Saudi intervention down to 1.", FULL, 5, 5, 1),
):
    _given: dict[Term, Plain] = {asked: "Saudi Arabia", asked_for: _what, patron: True, commonwealth: False}
    _given |= {die: _roll, vp_awarded: _vp}
    _if_wrong = GULF_EXAMPLE.chosen("table")
    chapter.states(
        Figure(rule="17.4.1", text=_text, subject=modified_roll, given=_given, result=_result, dropped_by=_if_wrong)
    )
chapter.case("17.4.1", OMAN_BONUS, if_(asked.is_("Oman") & commonwealth, OMAN_MODIFIER, 0)).always(
    "With the Commonwealth at level 2 or more, both of Oman's rolls are 2 lower."
)


one_box = playing(one for one in SCENARIOS.values() if one.one_gulf_box)


@presence.always("17.4.1.1", "{unit} cannot base in the {place}, whose owner has not granted airbases")
def airbases_by_consent(place: Place) -> Term:
    """A Gulf Ally's Basing Box is open once it has granted airbases."""
    granted = facts.GULF_STANDING_HERE(place.which).is_("bases", "bases-only", "full")
    return unit.aircraft & place.gulf_box & place.basing_box & ~granted & ~is_roused(facts.OWNER(place.which))


@presence.always("17.4.1.2", "{unit} cannot use the Holding Box of {place}, which has not intervened in full")
def holding_boxes_by_consent(place: Place) -> Term:
    """A Gulf Ally's Holding Box is open once it has intervened in full. The short scenarios give the Allies one."""
    granted = facts.GULF_STANDING_HERE(place.which).is_("full") | is_roused(facts.OWNER(place.which)) | one_box
    return ~unit.aircraft & place.gulf_holding_box & ~granted


@presence.always("6.3", "{unit} cannot enter {place}, which is another Gulf Ally")
def sovereignty(place: Place) -> Term:
    """No Gulf Ally's ground units enter another's Holding Box."""
    return unit.gulf_ally & unit.ground & place.gulf_holding_box & ~place.belongs_to_the_unit
