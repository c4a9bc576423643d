"""What only a procedure can say: the tracks, the Islamists' losses, the events so far, and the route that it traces."""

from __future__ import annotations

from collections.abc import Callable

from ....model.enduring_freedom import facts
from ....model.enduring_freedom.charts import Charts, JihadLevel
from ....model.enduring_freedom.components import MOODS
from ....model.enduring_freedom.procedures.tables import DISTANCE, NO_ROUTE
from ....model.enduring_freedom.rules.netwar_points import NP_IN_HAND, NP_SPENT
from ....model.enduring_freedom.rules.setup import STARTING_JIHAD
from ....model.logic.terms import Plain, Term, either, if_, term
from ....model.rulebook.symbols import NOW, PLACE, UNIT
from ....model.rulebook.user_rules import CHARGED, REFUNDED
from ...language.meanings import PlaceRef, Scope, UnitRef
from ...language.vocabulary import Word
from ...schema.fields import OneOf

FROM_THE_TRACK = ("jihad_number", "jihad_mood")
OF_A_ROUTE = {
    "traced": Word(DISTANCE(PLACE) < NO_ROUTE, about="A route can be traced from the zone."),
    "distance": Word(DISTANCE(PLACE), about=f"The steps of the shortest route, or {NO_ROUTE} if there is none."),
}

_JIHAD = if_(facts.SETUP() & ~facts.JIHAD_STATED(), STARTING_JIHAD, facts.JIHAD())


_PLACE: Scope = {"place": PlaceRef(PLACE)}
_SUBJECTS: dict[str, Scope] = {"zone": _PLACE, "unit": {"unit": UnitRef(UNIT), **_PLACE}}
_OWN_SUBJECTS = {"times": "", "trace_to": "zone", "trace_through": "zone", "among": "zone", "which": "unit"}
"""The keys whose expression is not about what is rolled for, and what it is about."""


def scope_of(key: str, game: Scope, each: str, traces: bool) -> Scope:
    """The names that the expression under a key can use, in a procedure for `each` unit or zone, or for neither."""
    route = OF_A_ROUTE if traces and key not in _OWN_SUBJECTS else {}
    return {**_SUBJECTS.get(_OWN_SUBJECTS.get(key, each), {}), **route, **game}


def has_happened(event: str) -> Term:
    return facts.HAPPENED(event) >= 1


def of_the_game(charts: Charts) -> dict[str, Word]:
    def on_the_track(read: Callable[[JihadLevel], Plain]) -> Term:
        found = term(read(charts.level(0)))
        for start, level in sorted(charts.jihad.items()):
            found = either(start <= _JIHAD, term(read(level)), found)
        return found

    return {
        "np": Word(NP_IN_HAND() - NP_SPENT - CHARGED(NOW) + REFUNDED(NOW), about="The NP on the track."),
        "jihad": Word(_JIHAD, about="The Jihad level."),
        "jihad_number": Word(on_the_track(lambda one: one.number), about="The figure under the Jihad level."),
        "jihad_mood": Word(on_the_track(lambda one: one.mood), OneOf(MOODS), "What the track calls the Jihad level."),
        "islamists_eliminated": Word(facts.ISLAMISTS_ELIMINATED(), about="How many, in the whole game so far."),
        "leaders_eliminated": Word(facts.LEADERS_ELIMINATED(), about="How many high value targets are among them."),
        "bases_eliminated": Word(facts.BASES_ELIMINATED(), about="How many bases are among them."),
    }
