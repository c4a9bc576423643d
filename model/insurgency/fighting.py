"""What a file can state for combat and the other rolls: the series' charts, and the counters that have no names."""

from __future__ import annotations

from functools import partial

from ..engine.board import DeclaredBoard, Lookups
from ..logic.terms import Plain, Range, Texts
from ..next_war.battle import Quantities
from ..next_war.combat_chart import CombatChart, reduced_sides
from ..next_war.terrain import TERRAIN_SPELLINGS
from ..rulebook.attributes import COUNT, Attribute, ByName, NameSet
from ..rulebook.rolls import Quantity
from ..rulebook.symbols import A_PLACE
from . import facts
from .components import TERRAINS

_components, _position = facts.DECLARED.components, facts.DECLARED.position
_STRENGTH, _AVERAGE, _RATING, _DRM = Range(0, 99), Range(0, 99, whole=False), Range(1, 9), Range(-9, 9)
SUPPORTERS = {"air": "Air Point", "helicopter": "helicopter", "hq": "HQ", "artillery": "artillery unit"}

INSURGENT, COIN, AMBUSHED = map(Quantities, ("insurgent", "COIN", "ambushed"))
"""The quantities of each sort of attack."""
DRMS = {name: Quantity(name) for name in ("clearing", "seizure", "infiltration", "refusal", "survival", "terror")}

# The series' charts.
CHART = CombatChart(_components, TERRAINS, {"artillery": "each artillery unit that supports an attack"})
HQ_SUPPORT = CHART.keys.add(
    "hq_support",
    Texts(("strength", "support")),
    "By the series rules, does an HQ's support add to its side's strength, or count as Combat Support?",
)
SUPPORT_VALUE = _components.add(
    "support_values",
    ByName(NameSet("sort of support", ("air", "helicopter", "hq")), Range(0, 9)),
    "What is the Combat Support value of one of these: {0}?",
    help="That of one Air Point, helicopter or HQ.",
    title="Combat Support values",
)
_rolls = _components.group("rolls", "Rolls", title="The series rules on other rolls")
EFFICIENCY = _rolls.add(
    "efficiency",
    Texts(("at most", "below")),
    "To pass an Efficiency Check, must the modified roll be at most the unit's ER, or below it?",
)
SURVIVAL = _rolls.add("survival", Range(-9, 19), "What is the highest modified roll that passes a Survival roll?")
CLEARING = _rolls.add(
    "clearing",
    Texts(("at least", "above")),
    "To succeed, must a Clearing Operation's modified roll be at least its marker's number, or above it?",
)
ER_ABOVE, ER_BELOW = (
    _rolls.add(f"er_{where}", _DRM, f"What is a clearing's DRM if its lead unit's ER is {where} the marker's number?")
    for where in ("above", "below")
)
PER_POINT = _rolls.add("er_per_point", bool, "Does a clearing's DRM for ER count for each point of the difference?")
SOF_DRM = _rolls.add("sof", _DRM, "What is a clearing's DRM for each SOF marker?")
_INFILTRATION = _components.add(
    "infiltration",
    ByName(NameSet("terrain or center", (*CHART.table.rows, "town", "city"), TERRAIN_SPELLINGS), _DRM, optional=True),
    "What DRMs does the Infiltration table give? List every terrain that has one.",
    line="infiltration: {{TERRAIN: NUMBER, ...}}",
    help="By terrain or center, the DRM. One that is left out has none (3.0).",
    title="Infiltration table",
)
INFILTRATION = _INFILTRATION.derived("DRM to infiltrate", _DRM, of=A_PLACE)

# The counters.
REDUCED = reduced_sides(facts.COUNTER, facts.ATTACK, facts.DEFENSE, facts.ER)
_VALUES = {"attack": ("Attack Strength", _STRENGTH), "defense": ("Defense Strength", _STRENGTH), "er": ("ER", _RATING)}
_OF_ANY_DAC = {
    key: facts.CADRES.add(key, domain, f"What is the {name} of an Active DAC?")
    for key, (name, domain) in _VALUES.items()
}
BATTALION = {
    key: facts.BATTALION.add(key, domain, f"What is the {name} of a breakdown battalion?")
    for key, (name, domain) in _VALUES.items()
}
_OF_ITS_DACS = {
    key: facts.CONTENTS.add(
        key,
        _AVERAGE,
        f"What is the {_VALUES[key][0]} of each DAC that fights from or in {{0}}? If they differ, give the average.",
        help="Of each DAC here, on average, if it is not that under `cadres`.",
    )
    for key in ("attack", "defense")
} | {"er": facts.ACTIVE_ER}
DAC = {key: one.derived(f"{key} of its DACs", one.domain) for key, one in _OF_ITS_DACS.items()}
UNSEEN_DEFENSE = facts.CONTENTS.add(
    "hidden_defense",
    _STRENGTH,
    "Once they are shown, what is the total Defense Strength of the face-down counters in {0}?",
    help="In all, of the counters of unknown sort.",
)
NAMELESS = {
    key: facts.CONTENTS.add(
        f"coin_{key}",
        domain,
        f"What is the {'best' if key == 'er' else 'total'} {name} of the COIN units without names in {{0}}?",
        help=f"Of the COIN units without names: the {'best' if key == 'er' else 'total'}.",
    )
    for key, (name, domain) in _VALUES.items()
}
MARKER = facts.CONTENTS.add(
    "marker", Range(0, 19), "What is the number on the Clearing marker in {0}?", help="That on its Clearing marker."
)
FREE_SUPPORT = _position.add(
    "support",
    ByName(NameSet("sort of support", tuple(SUPPORTERS)), COUNT),
    "How many of these are free to support the COIN side's attacks in a turn: {0}?",
    name="support that is free",
    help="The Air Points, helicopters, HQs and artillery units that are free to support attacks.",
    title="Support for attacks",
)


def lookups(board: DeclaredBoard) -> Lookups:
    """For the facts above that take more than one key to answer."""
    of_dacs: Lookups = {
        DAC[key]: partial(_of_a_dac, board, here, _OF_ANY_DAC[key]) for key, here in _OF_ITS_DACS.items()
    }
    return {**of_dacs, INFILTRATION: partial(_to_infiltrate, board)}


def _of_a_dac(board: DeclaredBoard, here: Attribute, anywhere: Attribute, place: str) -> Plain | None:
    stated: Plain | None = here.value(board, place)
    return board.attribute(anywhere) if stated is None else stated


def _to_infiltrate(board: DeclaredBoard, place: str) -> Plain | None:
    """A center that the table lists counts in place of the terrain under it."""
    table = _INFILTRATION.value(board)
    center, terrain = (board.fact(one, (place,)) for one in (facts.CENTER, facts.TERRAIN))
    return None if table is None else int(table.get(center, table.get(terrain, 0)))
