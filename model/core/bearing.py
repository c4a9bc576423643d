"""Which of a game's statements can make a difference to a file's verdict. The rest are for the audit alone."""

from functools import cache

from ..logic.evaluate import atoms
from .clauses import Case, Charge, Clause, Fault, Limit, Statement
from .game import Game


@cache
def bearing_on_orders(game: Game) -> frozenset[Statement]:
    found: set[Statement] = set()
    read = [game.spent, *([] if game.funds is None else [game.funds])]
    for statement in game.statements:
        match statement:
            case Clause() if not set(game.kinds).isdisjoint(statement.kinds):
                read.append(statement.holds(1))
            case Charge():
                read += [weight.amount for weight in statement.weights]
            case Limit():
                read += [statement.load, statement.bound]
            case Fault():
                read.append(statement.holds)
            case _:
                continue
        found.add(statement)
    cases = [statement for statement in game.statements if isinstance(statement, Case)]
    while read:
        values = {atom.symbol for atom in atoms(*read)}
        fresh = [case for case in cases if case.value in values and case not in found]
        found.update(fresh)
        read = [part for case in fresh for part in (case.when, case.amount)]
    return frozenset(found)
