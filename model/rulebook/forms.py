"""A game's kinds of order, each declared once with the way that a file writes it and a report says it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import TypedDict, Unpack

from .orders import Kind, Order, Weight
from .symbols import Mark, Step


class Blank(Enum):
    UNIT = "UNIT"
    TARGET = "PLACE"
    PATH = "[PLACE, ...]"
    COUNT = "NUMBER"
    ORIGIN = "FROM"


class Effects(TypedDict, total=False):
    singly: bool
    moves: bool
    sends_to: str
    gains: tuple[Mark, ...]
    loses: tuple[Mark, ...]
    adds: tuple[Weight, ...]


Keys = Mapping[str, Blank | str | int | bool]


@dataclass(frozen=True)
class Form:
    keys: Keys
    """The first is the verb. A value that is no blank tells this kind from the others of its verb."""
    words: str
    """With blanks for `unit`, `origin`, `target`, `route`, `count` and `times`."""

    @property
    def verb(self) -> str:
        return next(iter(self.keys))


class Forms(dict[Kind, Form]):
    def __init__(self, **unsaid: int | str | bool) -> None:
        """A key may be left out where it has the value given here. That holds of a `count` of 1."""
        super().__init__()
        self.unsaid = {"count": 1, **unsaid}

    def kind(self, name: str, step: Step, words: str, keys: Keys, **effects: Unpack[Effects]) -> Kind:
        blanks = keys.values()
        walks = Blank.PATH in blanks
        kind = Kind(
            name,
            step,
            names_unit=Blank.UNIT in blanks,
            aimed=walks or Blank.TARGET in blanks,
            walks=walks,
            sets_out=Blank.ORIGIN in blanks,
            counted=Blank.COUNT in blanks,
            **effects,
        )
        self[kind] = Form(keys, words)
        return kind

    def spell(self, order: Order) -> dict[str, object]:
        filled: dict[object, object] = {
            Blank.UNIT: order.unit,
            Blank.TARGET: "".join(order.path[-1:]),
            Blank.PATH: list(order.path),
            Blank.COUNT: order.count,
            Blank.ORIGIN: order.origin,
        }
        written = {key: filled.get(value, value) for key, value in self[order.kind].keys.items()}
        return {key: value for key, value in written.items() if key not in self.unsaid or value != self.unsaid[key]}

    def describe(self, order: Order, origin: str | None) -> str:
        target, origin = "".join(order.path[-1:]), origin or order.origin
        via = f" via {' and '.join(order.path[:-1])}" * (len(order.path) > 1)
        return self[order.kind].words.format(
            unit=order.unit,
            origin=origin,
            target=target,
            route=f": {' > '.join([origin, *order.path])}" if origin else f" to {target}{via}",
            count=order.count,
            times=f", {order.count} times" * (order.count > 1),
        )
