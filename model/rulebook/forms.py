"""A game's kinds of order, each declared once with the way that a file writes it and a report says it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import TypedDict, Unpack

from ..logic.terms import term
from .messages import say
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
    def __init__(self, defaults: Mapping[str, int | str | bool] | None = None, writes_defaults: bool = False) -> None:
        """A file may leave out a key that has one of the `defaults`, and a `count` of 1."""
        super().__init__()
        self.defaults = {"count": 1, **(defaults or {})}
        self._unwritten = {} if writes_defaults else self.defaults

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
        return {key: value for key, value in written.items() if (key, value) not in self._unwritten.items()}

    def describe(self, order: Order, origin: str | None) -> str:
        target, origin = "".join(order.path[-1:]), origin or order.origin
        via = f" via {' and '.join(order.path[:-1])}" if len(order.path) > 1 else ""
        blanks: dict[str, int | str] = {
            "unit": order.unit or "",
            "origin": origin or "",
            "target": target,
            "route": f": {' > '.join([origin, *order.path])}" if origin else f" to {target}{via}",
            "count": order.count,
            "times": f", {order.count} times" if order.count > 1 else "",
        }
        return say(self[order.kind].words, {}, {name: term(value) for name, value in blanks.items()})
