"""What all the answers share."""

from __future__ import annotations

from dataclasses import asdict, field
from typing import Any, Literal, TypeAlias

from ...model.dataclass import dataclass

Order: TypeAlias = dict[str, object]
"""An order, as a file writes it."""
Status: TypeAlias = Literal["optimal", "feasible", "impossible", "unknown"]


@dataclass(kw_only=True)
class Answer:
    """What every answer has."""

    stand_ins: str | None = None
    """If the answer rests on stand-in values, the line that says so."""
    notes: list[str] = field(default_factory=list)
    """What it leaves out or assumes, and anything in the file that looks like a slip."""

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass
class OtherRuling:
    """How the answer would differ under another choice of a ruling."""

    ruling: str
    choice: str
    effect: str


@dataclass
class Conflict:
    """Goals and orders that cannot all be had, and the rules in the way."""

    goals: list[int]
    orders: list[int]
    rules: list[str]
    demands: list[str]
    """Those goals and orders, in words."""
    reasons: list[str]
    lift: Literal["any", "all", "none"]
    minimal: bool
    confirmed: bool | None
    """The second solver has proved it too. None if it is plain arithmetic, which needs no solver."""
    complete: bool = True
    """False if time ran out before every rule was tried."""
