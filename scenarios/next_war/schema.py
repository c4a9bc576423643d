"""The values with a syntax of their own: the cells of the Combat Results Table, modifiers, and a goal's results."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from itertools import pairwise
from typing import Annotated, Any

from pydantic import Field, PlainValidator, WithJsonSchema, model_validator

from ...model.next_war.combat_chart import EFFECT, MODIFIERS, effect_in
from ...model.next_war.results_table import BLANK, MOST_COLUMNS, MOST_ROLLS, RATIOS, RESULTS, ratio_in, result_in
from ..language.written import Expression
from ..schema.fields import Chance, Name, Section, Within
from ..schema.sections import DatedGoal
from ..text.errors import quoted
from ..text.source import Text, at, spot_of

MOST_MODIFIERS = 100
RETREAT = "retreat"


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text.replace("½", ".5")).replace("⁄", "/")
    return re.sub("[\u2010-\u2015\u2212]", "-", text).strip().upper()


def _cells(value: object, wanted: str, most: int) -> list[str]:
    """From a list, or from a text with spaces or commas between them."""
    if isinstance(value, str):
        value = re.findall(r"[^\s,;]+", re.sub(r"\s*([/:])\s*", r"\1", re.sub(r"\s+(?=R\b)", "", _plain(value))))
    if not isinstance(value, list) or not value or not all(isinstance(one, str | None) for one in value):
        raise ValueError(f"needs {wanted}.")
    if len(value) > most:
        raise ValueError(f"has {len(value)} entries, and can have {most}.")
    return [_plain(one or "").replace(" ", "") for one in value]


def read_ratio(cell: str) -> str:
    """Reads 3:2, 1.5:1, 1,5:1 and 3-2, and the time that a spreadsheet makes of a ratio."""
    text = _plain(cell).replace(" ", "").replace(",", ".").removesuffix("+")
    if not text.strip(BLANK):
        return BLANK
    if clock := re.fullmatch(r"(\d\d?):(\d\d)(:00)?(AM|PM)?", text):
        hour = int(clock[1]) % 12 + 12 if clock[4] == "PM" else int(clock[1])
        text = f"{hour}:{int(clock[2])}"
    if not ratio_in(text := text.replace("-", ":")):
        raise ValueError(f"has {quoted(cell)}, which is no ratio. Write it as in 1:2 or 1.5:1, or {BLANK} for a blank.")
    return text


def read_result(cell: str) -> str:
    text = _plain(cell).replace(" ", "")
    if not (result := result_in("-/-" if text in ("-", "NE") else text)):
        advice = "Write the attacker's loss, the defender's, and R for a retreat, as in 1/-, -/- or 1/2R."
        raise ValueError(f"has {quoted(cell)}, which is no result. {advice}")
    return str(result)


def _read_ratios(value: object) -> str:
    written = re.sub(r"(?<=\b\d),(?=\d+:)", ".", value) if isinstance(value, str) and " " in value else value
    cells = list(map(read_ratio, _cells(written, RATIOS.name, MOST_COLUMNS)))
    if not (ratios := [(ratio, cell) for cell in cells if (ratio := ratio_in(cell))]):
        raise ValueError(f"needs {RATIOS.name}.")
    for (one, before), (other, after) in pairwise(ratios):
        if other <= one:
            raise ValueError(f"has {after} to the right of {before}. List the ratios from the lowest to the highest.")
    return at(Text(" ".join(cells)), spot_of(value))


def _read_results(value: object) -> str:
    return at(Text(" ".join(map(read_result, _cells(value, RESULTS.name, MOST_ROLLS)))), spot_of(value))


def _read_effect(value: object) -> str:
    text = _plain(value) if isinstance(value, str) else ""
    text = "none" if text in ("NONE", "NO", "-") else re.sub(r"^([LR]) ?(\d)", r"\2\1", text)
    text = re.sub(r"(\d) ?(L|R)(EFT|IGHT)?,?", r"\1\2", text)
    if effect_in(text) is None:
        raise ValueError(f"needs {EFFECT.name}, or none.")
    return text


def _read_wanted(value: object) -> str:
    if isinstance(value, str) and _plain(value) in ("R", RETREAT.upper()):
        return RETREAT
    return _read_results(value)


def _text_or_list(read: Callable[[object], str]) -> Any:
    return Annotated[str, PlainValidator(read), WithJsonSchema({"type": ["string", "number", "array"]})]


class OwnModifier(Section):
    """A shift, a DRM or a change of strength that the series rules give."""

    id: Name = Field(description="Its number in the series rules, which reports show.")
    name: Name | None = Field(default=None, description="What it is for.")
    roll: Name | None = Field(default=None, description="The roll that it modifies. Left out, an attack.")
    when: Expression | None = Field(default=None, description="Of `place`; or of an attacking `unit` and its `origin`.")
    shift: Expression | None = Field(default=None, description="Columns to the right, or if negative to the left.")
    drm: Expression | None = None
    attack: Expression | None = Field(default=None, description="Strength added: for each unit, if it reads one.")
    defense: Expression | None = Field(default=None, description="Strength added.")
    support: Expression | None = Field(default=None, description="Points of Combat Support added to the attackers'.")

    @classmethod
    def _blank(cls, name: str) -> object:
        """Taken as not stated, a blank `when` would make the modifier count always."""
        return "" if name == "when" else None


class AttackGoal(DatedGoal):
    """An attack with at least this chance of a result that meets `result`, `inflict` and `lose`."""

    attack: Name = Field(description="The place to attack.")
    chance: Chance
    result: Annotated[str, PlainValidator(_read_wanted), WithJsonSchema({"type": ["string", "array"]})] | None = Field(
        default=None, description="`retreat`, or the results that will do."
    )
    inflict: Annotated[int, Within(1, 9)] | None = Field(default=None, description="The defenders' least loss.")
    lose: Annotated[int, Within(0, 9)] | None = Field(default=None, description="The attackers' greatest loss.")
    side: Name | None = Field(default=None, description="Who attacks. Left out, the enemy of those who are there.")

    @model_validator(mode="after")
    def _wants_something(self) -> AttackGoal:
        if (self.result, self.inflict, self.lose) == (None, None, None):
            raise ValueError("needs the result that it wants, such as `result: retreat`, `inflict: 1` or `lose: 0`.")
        return self


SPECIAL = {
    RATIOS: _text_or_list(_read_ratios),
    RESULTS: _text_or_list(_read_results),
    EFFECT: Annotated[str, PlainValidator(_read_effect), WithJsonSchema({"type": ["string", "number"]})],
    MODIFIERS: Annotated[list[OwnModifier], Field(max_length=MOST_MODIFIERS)],
}
