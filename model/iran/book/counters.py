"""A counter, a line of an order of battle, and the shorthand in which the tables are written."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from ...dataclass import dataclass

Side = Literal["allied", "non_allied"]
Arm = Literal["ground", "helicopter", "air", "naval"]
Movement = Literal["leg", "motorized", "mechanized"]


@dataclass(frozen=True)
class Counter:
    """What the book says of a counter. `airborne`, `marine` and `movement` speak of ground units only."""

    nation: str
    service: str
    arm: Arm
    rule: str
    """Its order of battle or, if none has it, a rule that names it."""
    formation: str | None = None
    hq: bool = False
    airborne: bool | None = None
    marine: bool | None = None
    movement: Movement | None = None
    option: str | None = None
    """The optional rule without which it is not in the game."""
    like: str | None = None
    """The name that it shares with like counters. A row that lists one of them means any of them."""


@dataclass(frozen=True)
class Line:
    """Counters of which the book says the same. Where it both counts and names them, the count is kept as printed."""

    counter: Counter
    names: tuple[str, ...]
    count: int | None = None
    what: str = ""


def names(text: str) -> tuple[str, ...]:
    return tuple(text.split(", "))


def numbered(name: str, count: int) -> tuple[str, ...]:
    """So many like counters, numbered from 1."""
    return tuple(f"{name} {number}" for number in range(1, count + 1))


def named(counter: Counter, text: str, formation: str | None = None) -> Line:
    return Line(replace(counter, formation=formation or counter.formation), names(text))


def headquarters(counter: Counter, name: str, formation: str | None = None) -> Line:
    return named(replace(counter, hq=True), name, formation)


def counted(counter: Counter, count: int, what: str, text: str) -> Line:
    return Line(counter, names(text), count, what)


def alike(counter: Counter, mix: dict[str, int], prefix: str = "") -> tuple[Line, ...]:
    """So many counters of each type. They are numbered, unless there is only one."""
    types = {f"{prefix} {name}".strip(): count for name, count in mix.items()}
    return tuple(
        Line(replace(counter, like=name), numbered(name, count)) if count > 1 else Line(counter, (name,))
        for name, count in types.items()
    )
