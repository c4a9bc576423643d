"""The parts of an answer that give the odds of a single roll, or of an attack on a table of results."""

from __future__ import annotations

from ...model.dataclass import dataclass
from ...solvers.check.legality import Need


@dataclass
class Modifier:
    """Something that is added to a roll, a strength or a column, and its rule."""

    rule: str
    """Its number, or `series` for an entry of the owner's chart."""
    name: str
    amount: float | None
    """None if it is unknown."""


@dataclass
class Outcome:
    """One way that a roll can fall, and its chance."""

    text: str
    chance: float | None
    """None if a missing fact leaves it somewhere from `least` to `most`."""
    least: float
    most: float


@dataclass
class Roll:
    """A die that the rules call for."""

    rule: str
    title: str
    place: str | None
    turn: int | None
    """The game turn, if the orders span several."""
    times: float | None
    modifiers: list[Modifier]
    drm: float | None
    outcomes: list[Outcome]
    """Each time that it is rolled."""
    certain: bool
    """It is sure to be rolled."""
    needs: list[Need]
    text: str
    """The modifiers and the chances, in words."""


@dataclass
class Force:
    """One side of an attack. Each figure is after its modifiers, and None if it is unknown."""

    strength: float | None
    strength_modifiers: list[Modifier]
    er: float | None
    """The best Efficiency Rating."""
    er_modifiers: list[Modifier]
    support: float | None
    support_modifiers: list[Modifier]


@dataclass
class Result:
    """One result on the table, and its chance."""

    result: str
    """As the table writes it, such as `1/2R`."""
    attacker_loses: int
    defender_loses: int
    retreat: bool
    chance: float


@dataclass(kw_only=True)
class AttackOutlook:
    """How an attack may go. What a missing fact leaves open is None, or empty."""

    column: int | None
    """After the shifts, and counted from 1 at the left."""
    column_ratio: str | None
    """Its heading in the terrain's row, which may be blank."""
    drm: float | None
    results: list[Result]
    retreat: float | None
    """The chance that the defenders retreat."""
    attacker_loses: float | None
    defender_loses: float | None
    """Both are steps on average."""


@dataclass(kw_only=True)
class Addition(AttackOutlook):
    """The attack with one more unit, or one more point of support."""

    text: str
    orders: list[dict[str, object]]
    """Any one of these would do it. A bare point of support has none."""
    needs: list[Need]


@dataclass(kw_only=True)
class Attack(AttackOutlook):
    """An attack on a Combat Results Table."""

    title: str
    place: str
    turn: int | None
    """The game turn, if the orders span several."""
    attackers: Force
    defenders: Force
    row: str | None
    ratio: str | None
    first_column: int | None
    """That of the ratio, before the shifts."""
    short_by: float | None
    """The strength that would reach the next ratio."""
    shift: float | None
    """Columns to the right."""
    shifts: list[Modifier]
    modifiers: list[Modifier]
    lines: list[list[str]]
    """The working in words, each line with its label."""
    notes: list[str]
    needs: list[Need]
    one_more: list[Addition]
    """Only `odds` fills it."""
