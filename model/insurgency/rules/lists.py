"""The lists and figures that the supplement gives in more than one place."""

from ...rulebook.chapter import datum, roster
from ...rulebook.claims import Roster
from ...rulebook.clauses import Statement


def _list(rule: str, subject: str, members: str, whole: bool = False) -> Roster:
    return roster(rule, subject, members.split(", "), whole)


_REVEALED, _REMOVED = "times when an insurgent must be shown", "ways to remove an insurgent from a center"
_SOF, _STRIKES = "missions of a SOF marker", "sorts of strike on insurgents"
_KEPT = "the unit that keeps a center Insurgent"

STATEMENTS: tuple[Statement, ...] = (
    _list("2.1", _REVEALED, "combat, clearing, control, a failed infiltration, recon, detection", whole=True),
    _list("3.0", _REVEALED, "a failed infiltration"),
    _list("4.1", _REVEALED, "Terror"),
    _list("4.2", _REVEALED, "a rally"),
    _list("6.2.1.1", _REVEALED, "control"),
    _list("6.2.1.2", _REVEALED, "clearing"),
    _list("6.3.1", _REVEALED, "recon"),
    _list("6.9", _REVEALED, "detection"),
    _list("2.5", _REMOVED, "clearing, strikes, SOF raids, an ambush", whole=True),
    _list("6.3.3", _REMOVED, "recon, SOF raids"),
    _list("6.5", _REMOVED, "strikes"),
    _list("6.9", _REMOVED, "detection"),
    _list("6.3", _SOF, "recon, raid, COIN", whole=True),
    *(_list(rule, _SOF, mission) for rule, mission in (("6.3.1", "recon"), ("6.3.2", "raid"), ("6.3.3", "COIN"))),
    _list("6.5", _STRIKES, "helicopter, artillery, HQ, naval", whole=True),
    _list("6.5.1", _STRIKES, "naval"),
    datum("2.7.1", "the abbreviation for Insurgency Points", "IP"),
    datum("2.7.1.3", "the abbreviation for Insurgency Points", "IRP"),
    datum("2.7.1", "the number of the rule on elimination", "2.7.2"),
    datum("2.7.1.1", "the number of the rule on elimination", "2.7.1.1"),
    datum("6.2.1.1", _KEPT, "an Active DAC"),
    datum("6.2.1.1", _KEPT, "any DAC"),
    datum("2.3", "the columns that a defender gains by flipping", 2),
    datum("2.4.1.1", "the columns that a defender gains by flipping", 2),
)
