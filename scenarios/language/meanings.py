"""What a part of an expression can stand for: a plain value, a thing, or a set."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from ...model.dataclass import dataclass
from ...model.logic.terms import (
    FALSE,
    TRUE,
    Sort,
    Term,
)
from ...model.rulebook.symbols import Role
from ...model.rulebook.user_rules import FIRST_TURN, MOMENT, TURNS_ELAPSED
from .sets import OrderRoles, Which
from .vocabulary import Link, Word


@dataclass(frozen=True)
class UnitRef:
    """One unit."""

    which: Which


@dataclass(frozen=True)
class PlaceRef:
    """One place."""

    which: Which


@dataclass(frozen=True)
class Units:
    """Those in a place, or all that are in play."""

    place: Which | None = None


@dataclass(frozen=True)
class Places:
    """Those that are linked to one, or all."""

    around: tuple[Link, Which] | None = None


@dataclass(frozen=True)
class Orders:
    """Those that moved a unit with this `TARGET` or `ORIGIN`, or all of this turn's."""

    at: tuple[Role, Which] | None = None


@dataclass(frozen=True)
class Listed:
    """A path, or a list that is written out."""

    items: Sequence[Meaning]


@dataclass(frozen=True)
class Flags:
    """A truth for each of some names, which square brackets pick. `find` raises `ValueError` for any other name."""

    find: Callable[[str], Term]


class Mistaken:
    """Stands for a part whose mistake has been noted, so that the rest is still read and brings no false ones."""


Set: TypeAlias = Units | Places | Orders | Listed
Meaning: TypeAlias = Word | UnitRef | PlaceRef | OrderRoles | Set | Flags | Mistaken
Scope: TypeAlias = Mapping[str, Meaning]

TURN = FIRST_TURN() + TURNS_ELAPSED(MOMENT)
EVERYWHERE: Scope = {
    "turn": Word(TURN),
    "units": Units(),
    "places": Places(),
    "orders": Orders(),
    "true": Word(TRUE),
    "false": Word(FALSE),
}
"""The names that any expression can use."""

_NOUNS = {UnitRef: "a unit", PlaceRef: "a place", OrderRoles: "an order", Listed: "a list", Flags: "a list of names"}


def noun_of(meaning: Meaning) -> str:
    return meaning.term.sort.value if isinstance(meaning, Word) else _NOUNS.get(type(meaning), "a set")


def not_of_the_sort(found: Meaning, sort: Sort | None) -> str:
    """The message for a part that should be of this sort, or with none of any plain one."""
    if isinstance(found, Flags):
        return "this needs a name in square brackets after it, as in ['NAME']."
    if sort is Sort.TRUTH:
        advice = "Use any(... for x in it)." if isinstance(found, Set) else "Compare it with something."
        return f"this is {noun_of(found)}, not a condition. {advice}"
    advice = " Use count(...)." if isinstance(found, Set) else ""
    advice = " Write (1 if ... else 0)." if noun_of(found) == Sort.TRUTH.value and sort is Sort.NUMBER else advice
    return f"this is {noun_of(found)}, not {sort.value if sort else 'a number, a text or a condition'}.{advice}"
