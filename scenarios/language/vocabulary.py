"""The words that a game's expressions can use."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from ...model.logic.terms import TRUE, Symbol, Term
from ...model.rulebook.symbols import Role


@dataclass(frozen=True)
class Word:
    """A truth, a number or a text that an expression can name. Any count in it is read at `MOMENT`."""

    term: Term
    read: Callable[[str], str] = str
    """Turns a text that is compared with it into the standard spelling, or raises `ValueError`."""
    about: str = ""
    value: Symbol | None = None
    """What a `set` rule gives a case of, if the term is more than just that value or fact."""
    settable: bool = True


@dataclass(frozen=True)
class Link:
    """A way for places to be joined, as a formula over `OTHER` and `PLACE`."""

    linked: Term
    near: bool = True
    """Only the board's own neighbours can be joined so."""


@dataclass
class Vocabulary:
    """What can be said of one scenario's units and places."""

    words: dict[Role, dict[str, Word]]
    """For `UNIT` and for `PLACE`, what can follow the dot, as a term over that role."""
    links: dict[str, Link]
    """`neighbours` is one of them."""
    find_unit: Callable[[str], str]
    find_place: Callable[[str], str]
    """Both give a name's standard spelling, or raise `ValueError`."""
    notes: list[str]
    """Where to put what is allowed, but looks like a slip."""
    in_play: Term = TRUE
    """Of the board's places, those that are among `places`."""
    one_order_a_phase: bool = False
    """So a unit is always at its order's origin as the phase begins."""
    mentioned: set[str] = field(default_factory=set)
    """The units and places that have been named so far."""
