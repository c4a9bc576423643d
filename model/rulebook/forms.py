"""A game's orders, each declared once with what it does, the way that a file writes it and a report says it.

Counters with names are pieces, which orders move. For nameless ones, an order `adds` to a count in each place.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import Enum
from itertools import product
from typing import TypedDict, Unpack

from ..dataclass import dataclass
from ..logic.terms import TRUE, Term, term
from .messages import capitalized, say
from .orders import Kind, Order, Passage, Weight
from .parameters import Argument, Parameter, Pick, Verb, ground_term, ground_weights, picked
from .symbols import Mark, Step


class Blank(Enum):
    """What a player fills in under one key of an order."""

    UNIT = "UNIT"
    TARGET = "PLACE"
    PATH = "[PLACE, ...]"
    COUNT = "NUMBER"
    ORIGIN = "FROM"


class Effects(TypedDict, total=False):
    """What an order does, as the fields of `Kind` describe."""

    singly: bool
    moves: bool
    sends_to: str
    passage: Passage
    gains: tuple[Mark | Pick[Mark], ...]
    loses: tuple[Mark | Pick[Mark], ...]
    adds: Iterable[Weight] | Pick[Iterable[Weight]]


Keys = Mapping[str, Blank | Parameter | Argument]
"""An order's keys in a file. The first is its verb."""


@dataclass(frozen=True)
class OrderForm:
    """How one kind of order is written in a file, and said in a report."""

    keys: Mapping[str, Blank | Argument]
    """A value that is no blank tells this kind from the others of its verb."""
    words: str
    """With blanks for `unit`, `origin`, `target`, `route`, `count` and `times`."""

    @property
    def verb(self) -> str:
        return next(iter(self.keys))


class Forms(dict[Kind, OrderForm]):
    """All the kinds of order in a game, in the order in which they are declared."""

    def __init__(self, defaults: Mapping[str, Argument] | None = None, writes_defaults: bool = False) -> None:
        """A file may leave out a key that has one of the `defaults`, and a `count` of 1."""
        super().__init__()
        self.defaults = {"count": 1, **(defaults or {})}
        self._unwritten = {} if writes_defaults else self.defaults

    def kind(self, name: str, step: Step, words: str, keys: Keys, **effects: Unpack[Effects]) -> Kind:
        """Declare an order that has no parameter."""
        return self.verb(name, step, words, keys, **effects).one()

    def verb(
        self,
        name: str | Pick[str],
        step: Step | Pick[Step],
        words: str | Pick[str],
        keys: Keys,
        only: Term = TRUE,
        **effects: Unpack[Effects],
    ) -> Verb:
        """Declare an order. It has a kind for each way to choose the parameters among its keys where `only` holds."""
        parameters = [value for value in keys.values() if isinstance(value, Parameter)]
        blanks, kinds = keys.values(), []
        for choices in product(*(one.choices for one in parameters)):
            chosen = {one.name: choice for one, choice in zip(parameters, choices, strict=True)}
            kind = Kind(
                picked(name, chosen),
                picked(step, chosen),
                names_unit=Blank.UNIT in blanks,
                aimed=Blank.PATH in blanks or Blank.TARGET in blanks,
                walks=Blank.PATH in blanks,
                sets_out=Blank.ORIGIN in blanks,
                counted=Blank.COUNT in blanks,
                singly=effects.get("singly", False),
                moves=effects.get("moves", False),
                sends_to=effects.get("sends_to"),
                passage=effects.get("passage"),
                gains=tuple(picked(mark, chosen) for mark in effects.get("gains", ())),
                loses=tuple(picked(mark, chosen) for mark in effects.get("loses", ())),
                arguments=chosen,
                wording={one.name: one.choices[chosen[one.name]] for one in parameters},
            )
            if ground_term(only, kind) is TRUE:
                adds = ground_weights(picked(effects.get("adds", ()), chosen), kind)
                kinds.append(replace(kind, name=kind.fill(kind.name), adds=adds))
                fixed = {key: chosen[one.name] if isinstance(one, Parameter) else one for key, one in keys.items()}
                said = kind.fill(picked(words, chosen))
                self[kinds[-1]] = OrderForm(fixed, capitalized(said))
        return Verb(kinds)

    def spell(self, order: Order) -> dict[str, object]:
        """An order as a file writes it."""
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
        """An order in words, given where its unit starts."""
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
