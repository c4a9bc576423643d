"""A rulebook: a game's sequence of play, kinds of order and statements, as data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field
from functools import cached_property
from itertools import groupby

from ..dataclass import dataclass
from ..logic.terms import Term
from .clauses import Ruling, Statement
from .forms import Forms
from .orders import Kind, Order, Weight
from .symbols import Census, Fact, Mark, Step


@dataclass(frozen=True, eq=False, kw_only=True)
class Rulebook:
    """All that a game declares about its rules. `validation.validate` checks that it is well formed."""

    name: str
    title: str
    steps: tuple[Step, ...]
    forms: Forms
    """Its orders."""
    acts: tuple[Kind, ...] = ()
    """What the rules permit or require although no file orders it, such as a battle. Only the audit reads these."""
    statements: tuple[Statement, ...]
    rulings: tuple[Ruling, ...]
    axioms: tuple[Term, ...] = ()
    """What holds of every board, as formulas over the roles `PLACE` and `OTHER`, or over `UNIT`."""
    censuses: tuple[Census, ...] = ()
    geography: tuple[Fact, ...] = ()
    """The facts, each a truth or a text, that say what sort of place one is."""
    unnamed: tuple[Mark, ...] = ()
    """The marks of units that no order in a file can name."""
    joins: tuple[Fact, ...] = ()
    """The facts that make two places neighbours."""
    currency: str
    funds: Term | None = None
    """What is in hand as the orders begin, if they are paid for out of a purse."""
    spent: Term
    """What the orders so far have cost."""
    carried: tuple[Weight, ...] = ()
    """What is added to tallies as each turn ends, such as a bill that is rounded turn by turn.

    A weight with the role `PLACE` is read at each place. A tally that is not lasting holds it for one turn.
    """
    sequence: str
    """The rule to cite when an order comes too late in the turn."""
    scarcity: str
    """The rule to cite when there are simply not enough pieces."""
    opening: tuple[Weight, ...] = ()
    """What those tallies hold at each place in the first turn."""
    gambles: frozenset[Kind] = frozenset()
    """Orders that do what they say only if a die roll succeeds, which the checker takes for granted."""
    last_resorts: frozenset[Kind] = frozenset()
    """Orders that make a long plan far slower to find. It is sought without them first, which no proof rests on."""
    not_encoded: Mapping[str, str] = field(default_factory=dict)
    leaves_out: str = ""
    between_turns: str = (
        "Between turns only the orders change the board: the enemy stands still, and no points are scored."
    )
    map_leaves_out: str = ""
    """What to say of the places that no file describes, where a map can be entered in part."""

    @cached_property
    def kinds(self) -> tuple[Kind, ...]:
        """Every kind of order that a file can give."""
        return tuple(self.forms)

    @property
    def phases(self) -> dict[str, list[Step]]:
        return {phase: list(steps) for phase, steps in groupby(self.steps, lambda step: step.phase)}

    def spell(self, order: Order) -> dict[str, object]:
        """An order as a file writes it."""
        return self.forms.spell(order)

    def describe(self, order: Order, origin: str | None) -> str:
        """An order in words, given where its unit starts."""
        return self.forms.describe(order, origin)
