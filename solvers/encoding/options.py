"""How a turn is left open. The defaults give the planner's own question."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ...model.core.orders import Kind
from ...model.logic.terms import Atom, Term


@dataclass(frozen=True)
class Options:
    hopeful: bool = False
    """Unknown facts are taken at their best, rather than at their worst."""
    denied: Callable[[Atom], bool] = lambda fact: False
    """These are taken at their worst even so."""
    trusting: bool = False
    """The given orders, and the limits, have the benefit of the doubt; new orders do not."""
    waived: frozenset[str] = frozenset()
    """The bans and limits of these rule numbers are left out."""
    repeats: int = 3
    """How many orders of one step a unit is offered, where the rules in force set no limit."""
    barred: tuple[Kind, ...] = ()
    """No new order of these kinds is offered."""
    observed: tuple[Term, ...] = ()
    """Terms over the unit that will be read at the end, so that pieces which differ in them must stay apart."""
    only: str | None = None
    """No new order is offered but to this unit."""
    watched: str | None = None
    """This unit is a group of its own."""
    slack: bool = False
    """Each limit gets a variable, from 0 to 1, that raises its bound."""
    plain: bool = False
    """No groups and no hubs, so that tests can show that they lose nothing."""
