"""The owner's chart of what the series rules add to an attack: column shifts, die modifiers, and how to round."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, Unpack

from ..logic.terms import Range, Term, Texts, ceiling, if_
from ..rulebook.attributes import Attribute, AttributeOptions, Enumerated, Group, Special
from ..rulebook.symbols import Fact
from .results_table import ResultsTable

SERIES = "series"
"""What stands for a rule number beside an entry of this chart."""
EFFECT = Special("a shift, a DRM or both, such as 2L, +1 or 1R -1", Enumerated(blank="EFFECT"))
MODIFIERS = Special("a list of modifiers")
_HOW = "Answer as in 2L, 1R, +1, -1 or none."
_IN_ANY_GAME = {
    "efficiency": "each point by which the attackers' best Efficiency Rating beats the defenders'",
    "support": "each point of the attackers' Combat Support",
    "remainder": "attack strength that is left over above the column's ratio",
    "town": "a town in the defenders' hex",
    "city": "a city in the defenders' hex",
    "installation": "an Installation in the defenders' hex",
}


class ChartEntry(NamedTuple):
    """The facts that one key of the chart states. A shift to the right is positive."""

    shift: Fact
    drm: Fact


def effect_in(text: str) -> tuple[int, int] | None:
    """The shift and the DRM in a text such as `2L +1`."""
    found = re.fullmatch(r"(?:(\d)([LR]))? ?([+-]?\d)?", "0" if text == "none" else text)
    return (int(found[1] or 0) * (-1 if found[2] == "L" else 1), int(found[3] or 0)) if found and text else None


class CombatChart:
    """Declares a game's keys for the chart, the Combat Results Table and the owner's other modifiers."""

    def __init__(self, components: Group, terrains: Sequence[str], more: Mapping[str, str]) -> None:
        """`more` has the game's own entries, each with what it is for."""
        self.table = ResultsTable(components, terrains)
        self.keys = components.group("combat", "Combat", title="The series rules on combat")
        self.entries = {key: self._entry(key, what) for key, what in (_IN_ANY_GAME | dict(more)).items()}
        self.most_support = self.keys.add(
            "most_support",
            Range(1, 99),
            "By the series rules, how many points of Combat Support count at most, once the defenders' are taken off?",
            help="The most points that count, either way. 99 is no limit.",
        )
        self.rounding = self.keys.add(
            "rounding", Texts(("up", "down", "none")), "How do the series rules round a strength that has been halved?"
        )
        self.weak_attacks = self.keys.add(
            "weak_attacks",
            bool,
            "Do the series rules allow an attack at less than the lowest ratio of its row?",
            help="An attack below the lowest ratio is made at that ratio.",
        )
        components.add("modifiers", MODIFIERS, help="Any others of the series rules, in the rule language.", cell=False)

    def rounded(self, strength: Term) -> Term:
        how = self.rounding()
        return if_(how.is_("up"), ceiling(strength), if_(how.is_("down"), ceiling(strength * -1) * -1, strength))

    def _entry(self, key: str, what: str) -> ChartEntry:
        stated = self.keys.add(key, EFFECT, f"What do the series rules give for {what}? {_HOW}", help=f"For {what}.")

        def part(name: str, at: int) -> Fact:
            return stated.derived(f"{key}: {name}", Range(-9, 9), lambda text: text and (effect_in(text) or (0, 0))[at])

        return ChartEntry(part("shift", 0), part("DRM", 1))


def reduced_sides(
    counter: Group, *values: Attribute, **options: Unpack[AttributeOptions]
) -> dict[Attribute, Attribute]:
    """Declare, for each of these keys of a counter, its twin for the other side."""
    return {
        one: counter.add(f"reduced_{one.key}", one.domain, f"On its reduced side, w{one.question[1:]}", **options)
        for one in values
    }


def half(number: Term) -> Term:
    return number * Fraction(1, 2)


def half_rounded_down(number: Term) -> Term:
    return ceiling(half(number) * -1) * -1
