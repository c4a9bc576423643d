"""Notes for the audit: the statements that record what the book says, and that decide no order, roll or game."""

from __future__ import annotations

from ..logic.evaluate import substitute
from ..logic.terms import FALSE
from .book import Rulebook
from .claims import Datum, Figure, Promise, Purpose, Regardless, Reliance, Roster
from .clauses import Case, Clause, Statement, Strength
from .orders import Kind
from .symbols import UNIT, Value


class NotedValue(Value):
    """A value that no verdict, odds or game needs. Its cases are kept so that the audit can compare them."""


class NotedAct(Kind):
    """An act that play has no need to carry out. Its clauses are kept so that the audit can compare them."""


def is_a_note(book: Rulebook, statement: Statement) -> bool:
    """Whether the statement is declared to be for the audit. Any other must change some answer that a player sees."""
    match statement:
        case Datum() | Figure() | Promise() | Purpose() | Regardless() | Reliance() | Roster():
            return True
        case Case(value=NotedValue()):
            return True
        case Clause(strength=Strength.GUARANTEE | Strength.EXEMPTION, overrides=()):
            return True  # It lifts no ban or limit, and only claims that none applies.
        case Clause() if all(isinstance(kind, NotedAct) for kind in statement.kinds):
            return True
        case Clause() if set(statement.kinds) <= set(book.kinds):
            # No order in a file can meet a clause that is only about units which no file can name.
            nameable = substitute(statement.holds(1), {mark(UNIT): FALSE for mark in book.unnamed})
            return statement.restates or (nameable is FALSE and statement.holds(1) is not FALSE)
    return statement.restates
