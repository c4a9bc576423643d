"""How a turn is left open. The defaults give the planner's own question, with nothing left out of the board."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Literal, TypeAlias

from ...model.dataclass import dataclass
from ...model.logic.terms import Atom, Term
from ...model.rulebook.orders import Kind

Paths: TypeAlias = Literal["worst", "best", "exact"]
"""How to take the steps of a path that hang on earlier orders. The first narrows a model, and the second relaxes it."""


@dataclass(frozen=True)
class Options:
    """What a model assumes of unknown facts, which rules it lifts, and how it is narrowed or relaxed."""

    hopeful: bool = False
    """Unknown facts are taken at their best, rather than at their worst."""
    denied: Callable[[Atom], bool] = lambda fact: False
    """These are taken at their worst even so."""
    trusted: Callable[[Hashable], bool] = lambda subject: False
    """These have the benefit of the doubt: given orders by their index, and limits by their rule and place."""
    waived: frozenset[str] = frozenset()
    """The bans and limits of these rule numbers are left out."""
    observed: tuple[Term, ...] = ()
    """Terms over the unit that the caller will read at the end. Pieces which differ in them stay apart, and since any
    order might then matter, every kind is offered."""
    only: str | None = None
    """No new order is offered but to this unit."""
    watched: str | None = None
    """This unit is a group of its own, and it matters where it ends."""
    mending: bool = False
    """Each given order can be altered, and an order with a count is one order."""
    slack: bool = False
    """Each limit gets a variable, from 0 to 1, that raises its bound."""
    plain: bool = False
    """No groups, no hubs and every kind of order: for the audit, and to show that the reductions lose nothing."""

    focus: frozenset[str] | None = None
    """New orders end only in these places, which narrows the model."""
    withheld: frozenset[Kind] = frozenset()
    """No new order is of these kinds, which narrows the model."""
    withheld_from: int = 0
    """In the turns before this one they are offered even so."""
    horizon: int | None = None
    """The model stops after so many turns, and any later goal may be claimed, which relaxes it."""
    paths: Paths = "exact"
    elsewhere: bool = False
    """The places that the board leaves out are taken together, at their best, which relaxes the model."""
    roaming: frozenset[str] = frozenset()
    """These units, and those like them, are followed through those places one by one."""
    timed: frozenset[str] = frozenset()
    """A walk through those places to one of these takes its true number of orders. To any other it takes two."""

    def withholds(self, kind: Kind, turn: int) -> bool:
        return kind in self.withheld and turn >= self.withheld_from
