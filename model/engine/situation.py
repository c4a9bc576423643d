"""A situation that a solver has thought up: some orders, and the facts that matter about them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ..logic.terms import Atom, Plain
from ..rulebook.orders import Order
from ..rulebook.symbols import NAME, SAME, Step

UNNAMED = "any other"
"""How a text starts if it is none of those that the rules mention."""


@dataclass(frozen=True)
class Situation:
    """A witness for the audit: orders, and values for the facts that the rules read about them."""

    orders: tuple[Order, ...]
    origins: Mapping[str, str]
    """Where each unit starts."""
    facts: Mapping[Atom, Plain]
    """Every atom of the formula that it meets, with names in place of roles."""
    needed: tuple[Atom, ...]
    """Those that suffice to meet it, whatever the others are."""

    def in_words(self) -> list[str]:
        """A line for each thing, with what matters about it."""
        lines: dict[str, list[str]] = {}
        for atom in (atom for atom in self.needed if atom.symbol not in (SAME, NAME)):
            value, name = self.facts[atom], atom.symbol.name
            about = " and ".join(str(thing) for thing in atom.things if not isinstance(thing, Step))
            word = "yes" if value is True else "no" if value is False else str(value)
            said = f"{name}: {UNNAMED if word.startswith(UNNAMED) else word}"
            lines.setdefault(about, []).append(said)
        return [(f"{about} - " if about else "") + "; ".join(dict.fromkeys(said)) for about, said in lines.items()]
