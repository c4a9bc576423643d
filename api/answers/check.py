"""The answers of `check`, `fix` and `reach`."""

from __future__ import annotations

from dataclasses import field
from typing import Literal

from ...model.dataclass import dataclass
from ...solvers.check.legality import Need
from .common import Answer, Order, OtherRuling, Status
from .turn import Turn


@dataclass
class Violation:
    """A rule that the position or some orders break. It is not `certain` if that hangs on a missing fact."""

    rule: str
    message: str
    orders: list[int]
    certain: bool


@dataclass
class Effect:
    """Something that follows from the orders, and refuses none of them."""

    rule: str
    text: str
    place: str | None
    figures: dict[str, float | str | None]
    """None for one that is unknown."""
    certain: bool
    needs: list[Need]


@dataclass(kw_only=True)
class CheckAnswer(Answer, Turn):
    """Whether a position and its orders are legal."""

    verdict: Literal["legal", "illegal", "undetermined"]
    violations: list[Violation]
    needs: list[Need]
    other_rulings: list[OtherRuling]
    effects: list[Effect] = field(default_factory=list)
    starting_vp: dict[str, int] | None = None
    to_place: list[str] | None = None
    """The units that a setup has still to place."""
    ip_income: int | None = None
    ip_left: int | None = None


@dataclass
class Edit:
    """One change that `fix` makes to the orders."""

    order: int | None
    """Which of the file's orders is dropped or altered; None for one that is added."""
    old: str | None
    new: str | None


@dataclass(kw_only=True)
class FixAnswer(CheckAnswer):
    """The check of the mended orders, and how they came from the old."""

    status: Status
    changes: int | None
    edits: list[Edit]


@dataclass
class Way:
    """One place that a unit can get to, and the orders that take it there."""

    place: str
    alone: bool
    orders: list[Order]
    """Those to add to the file's orders for other units."""
    steps: list[str]
    np: float | None
    """What they add to the turn's spending."""


@dataclass(kw_only=True)
class ReachAnswer(Answer):
    """The places that a unit can get to."""

    unit: str
    origin: str
    currency: str
    ways: list[Way]
    complete: bool
    needs: list[Need]
