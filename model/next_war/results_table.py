"""The owner's Combat Results Table: a row of ratios for each terrain, over numbered columns of results."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from ..engine.dice.attacks import TableResult
from ..logic.terms import Range
from ..rulebook.attributes import ByName, Enumerated, Group, NameSet, Special
from .terrain import TERRAIN_SPELLINGS

MOST_COLUMNS, MOST_ROLLS = 30, 60
BLANK = "-"
RATIOS = Special("ratios, such as 1:2 1:1 3:2", Enumerated(blank="RATIOS"))
RESULTS = Special("results, such as 1/- 1/1 -/2R", Enumerated(blank="RESULTS"))
"""Each is kept as one text, with a space between its cells."""
_NUMBER = r"(\d{1,3}(?:\.\d{1,3})?)"


class Ratio(NamedTuple):
    """The ratio that heads one column in a terrain's row."""

    column: int
    text: str
    value: Fraction


def ratio_in(cell: str) -> Fraction | None:
    found = re.fullmatch(f"{_NUMBER}:{_NUMBER}", cell)
    return Fraction(found[1]) / Fraction(found[2]) if found and all(map(Fraction, found.groups())) else None


def result_in(cell: str) -> TableResult | None:
    found = re.fullmatch(r"(\d|-)/(\d|-|(?=R))(R?)", cell)
    return found and TableResult(int(found[1].strip("-") or 0), int(found[2].strip("-") or 0), bool(found[3]))


@cache
def ratios_in(row: str) -> tuple[Ratio, ...]:
    """The cells that are not blank. Columns count from 1."""
    return tuple(Ratio(at, cell, value) for at, cell in enumerate(row.split(), 1) if (value := ratio_in(cell)))


@cache
def results_in(column: str) -> tuple[TableResult, ...]:
    return tuple(filter(None, map(result_in, column.split())))


class ResultsTable:
    """Declares a game's keys for the table."""

    def __init__(self, components: Group, terrains: Sequence[str]) -> None:
        self.rows = tuple(one for one in terrains if one != "sea")
        self.keys = components.group("crt", "Crt", title="Combat Results Table", headings=("CRT", "combat results"))
        self.ratios = self.keys.add(
            "ratios",
            ByName(NameSet("terrain", self.rows, TERRAIN_SPELLINGS), RATIOS),
            f"On the Combat Results Table, what ratios head the columns for {{0}}? Write {BLANK} for a blank.",
            help=f"By terrain, the ratio over each column, from the left. {BLANK} is a blank.",
            title="Combat Results Table: ratios",
        )
        self.first_roll = self.keys.add(
            "first_roll",
            Range(-MOST_ROLLS, MOST_ROLLS),
            "On the Combat Results Table, which modified roll has the top line of results?",
            help="The modified roll of the top line of results. Each later line is one higher.",
        )
        self.column = self.keys.add(
            "columns",
            ByName(NameSet("column", [str(at + 1) for at in range(MOST_COLUMNS)]), RESULTS),
            "On the Combat Results Table, what are the results in column {0} from the left, from top to bottom?",
            help="By number from the left, its results from the top. 1/2R has the attacker's loss first.",
            title="Combat Results Table: columns",
            applies=self._has_column,
        )

    def _has_column(self, board: object, number: str) -> bool:
        return int(number) <= max((len(row.split()) for row in self.ratios.value(board).values()), default=1)
