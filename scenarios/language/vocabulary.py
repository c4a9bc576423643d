"""The words that a game's expressions can use."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field

from ...model.dataclass import dataclass
from ...model.logic.terms import TRUE, Atom, Term
from ...model.rulebook.symbols import NAME, Fact, Role, Value


@dataclass(frozen=True)
class Word:
    """A truth, a number or a text that an expression can name. Any count in it is read at `MOMENT`."""

    term: Term
    read: Callable[[str], str] = str
    """Turns a text that is compared with it into the standard spelling, or raises `ValueError`."""
    about: str = ""
    value: Value | Fact | None = None
    """What a `set` rule gives a case of, if the term is more than just that value or fact."""
    settable: bool = True
    """False where something reads the components themselves, and so would not obey a `set` rule."""
    also: Mapping[Fact, Callable[[Term], Term]] = field(default_factory=dict)
    """Other facts that a `set` rule changes with it, and what each becomes for an amount."""
    only: Term = TRUE
    """The units or places that a `set` rule reaches."""
    steady: bool = False
    """It is read once in a turn, so a `set` rule cannot make it follow where the units are."""

    @property
    def to_set(self) -> Value | Fact | None:
        """What a `set` rule gives a case of, if one can."""
        found = self.value or (self.term.symbol if isinstance(self.term, Atom) else None)
        return found if self.settable and isinstance(found, Value | Fact) and found is not NAME else None


@dataclass(frozen=True)
class Link:
    """A way for places to be joined, as a formula over `OTHER` and `PLACE`."""

    linked: Term
    near: bool = True
    """Only the board's own neighbours can be joined so."""
    about: str = ""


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
    present: Sequence[tuple[Term, Term]] = ((TRUE, TRUE),)
    """For each sort of `MOMENT`, which of the units on the board then count."""
    about_units: str = "The units that are in play."
    about_places: str = "All the places."
    one_order_a_phase: bool = False
    """So a unit is always at its order's origin as the phase begins."""
    mentioned: set[str] = field(default_factory=set)
    """The units and places that have been named so far."""
