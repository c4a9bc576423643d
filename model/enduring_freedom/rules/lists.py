"""The lists that the rulebook gives in more than one place, or with a count."""

from ...core.chapter import Chapter
from ...core.claims import Roster
from ..vocabulary import Order
from .special_counters import REDRAWN

chapter = Chapter(Order)

_SPECIAL = ("high value target", "base", "terrorists", *REDRAWN)
_SIDES = ("US", "NATO", "Northern Alliance", "Iranian")
_BASED, _BOXED = ("Staging Area", "tasking box", "zone", "Eliminated Box"), ("Mobilization Box", "Staging Area")
chapter.states(
    Roster(rule="3.4", text="The key shows eight special counters.", subject="special counters", members=_SPECIAL),
    Roster(
        rule="10.2", text="Nine special counters have rules.", subject="special counters", members=(*_SPECIAL, "option")
    ),
    Roster(
        rule="3.4",
        text="Counters are of four sorts.",
        subject="sorts of counter",
        members=("ground unit", "air unit", "asset", "marker"),
        count=4,
    ),
    Roster(rule="3.4", text="The Coalition has four contingents.", subject="Coalition contingents", members=_SIDES),
    Roster(rule="3.7", text="The Coalition is those four.", subject="Coalition contingents", members=_SIDES),
    Roster(rule="8.7", text="An aircraft can be in four places.", subject="places for an aircraft", members=_BASED),
    Roster(
        rule="6.0(7)",
        text="Aircraft start in the Mobilization Box, and deploy in Staging Areas.",
        subject="places for an aircraft",
        members=_BOXED,
        whole=False,
    ),
    Roster(
        rule="9.3",
        text="ISR is one way to reveal a Northern Alliance unit.",
        subject="things that ISR reveals",
        members=("Northern Alliance units",),
        whole=False,
    ),
    Roster(
        rule="13.1",
        text="The ISR procedure reveals Islamists.",
        subject="things that ISR reveals",
        members=("Islamist units",),
    ),
    Roster(rule="17.1", text="There are two air missions.", subject="air missions", members=("strike", "CAS"), count=2),
    Roster(
        rule="7.2",
        text="The sequence of play has transfers into and out of Afghanistan.",
        subject="transfers",
        members=("Staging Area to zone", "zone to Staging Area"),
    ),
    Roster(
        rule="19.1",
        text="A transfer is between any two bases.",
        subject="transfers",
        members=("Staging Area to zone", "zone to Staging Area", "zone to zone", "Staging Area to Staging Area"),
    ),
    Roster(
        rule="11.2(4)",
        text="ISR must detect a face-down Northern Alliance unit before it can be mobilized.",
        subject="things that ISR reveals",
        members=("Northern Alliance recruits",),
        whole=False,
    ),
)
