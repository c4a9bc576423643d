"""The lists that the rulebook gives in more than one place, or with a count."""

from ...rulebook.chapter import Chapter, roster
from ..vocabulary import Order
from .special_counters import REDRAWN

chapter = Chapter(Order)


def _lists(rule: str, subject: str, *members: str, whole: bool = True, count: int | None = None) -> None:
    chapter.states(roster(rule, subject, members, whole, count=count))


_lists("3.4", "sorts of counter", "ground unit", "air unit", "asset", "marker", count=4)
_lists("17.1", "air missions", "joint strike", "close air support", count=2)

_lists("3.4", "Coalition contingents", "US", "NATO", "Northern Alliance", "Iranian")
_lists("3.7", "Coalition contingents", "US", "NATO", "Northern Alliance", "Iranian")

_lists("3.4", "special counters", "high value target", "base", "terrorists", *REDRAWN)
_lists("10.2", "special counters", "high value target", "base", "terrorists", *REDRAWN, "option")

_lists("8.7", "places for an aircraft", "Staging Area", "tasking box", "zone", "Eliminated Box")
_lists("6.0(7)", "places for an aircraft", "Mobilization Box", "Staging Area", whole=False)

_lists("7.2", "air moves of ground units", "transfer from a Staging Area", "transfer to a Staging Area")
_lists("19.1", "air moves of ground units", "transfer between zones", whole=False)
_lists("19.5", "air moves of ground units", "air assault", whole=False)

_lists("17.4", "places from which an aircraft launches", "tasking box")
_lists("7.2", "places from which an aircraft launches", "Staging Area", whole=False)

_lists("20.2", "ways to reveal an Islamist", "ISR", "the Reveal Phase", "their reaction", "the Islamist boxes")
_lists("6.0(6)", "ways to reveal an Islamist", "the opening intelligence", whole=False)
_lists("10.2", "ways to reveal an Islamist", "the intelligence counter", whole=False)

_lists("9.3", "ways to reveal a Northern Alliance unit", "combat", "ISR", "events")
_lists("6.0(6)", "ways to reveal a Northern Alliance unit", "the opening intelligence", whole=False)

_lists("23.4", "Islamist modifiers for the edge", "elite units", "the Jihad level")
_lists("10.2", "Islamist modifiers for the edge", "a terror spectacular", whole=False)

_lists("23.4", "stages of a battle", "the edge", "deployment", "first fire", "second fire", "the end")
_lists("21.2", "stages of a battle", "calling in close air support", whole=False)
