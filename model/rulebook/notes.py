"""Notes for the audit: the statements that record what the book says, and that decide no order, roll or game."""

from __future__ import annotations

from ..logic.evaluate import substitute
from ..logic.terms import FALSE
from .book import Rulebook
from .claims import Figure, Promise, Purpose, Regardless, Tabled
from .clauses import Case, Clause, Statement, Strength
from .symbols import UNIT, Value


class NotedValue(Value):
    """A value that no verdict, odds or game needs. Its cases are kept so that the audit can compare them."""


def is_aimed(statement: Statement) -> bool:
    """Whether the statement is a question put to the rules: it was written for the audit, which alone reads it."""
    match statement:
        case Figure() | Promise() | Purpose() | Regardless() | Tabled(from_text=True) | Case(value=NotedValue()):
            return True
        case Clause(strength=Strength.GUARANTEE | Strength.EXEMPTION, overrides=()):
            return True  # It lifts no ban or limit, and only claims that none applies.
        case Clause(strength=Strength.DUTY, saving=(_, *_)):
            return True  # A duty to give an order, which `check` does not enforce. One on an act saves no rule.
    return False


def is_a_note(book: Rulebook, statement: Statement) -> bool:
    """Whether the statement is declared to be for the audit. Any other must change some answer that a player sees."""
    if is_aimed(statement) or isinstance(statement, Tabled):
        return True
    match statement:
        case Clause() if set(statement.kinds) <= set(book.kinds):
            # No order in a file can meet a clause that is only about units which no file can name.
            nameable = substitute(statement.holds(1), {mark(UNIT): FALSE for mark in book.unnamed})
            return statement.restates or (nameable is FALSE and statement.holds(1) is not FALSE)
    return statement.restates
