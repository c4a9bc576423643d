"""Which of a game's statements can make a difference to a file's verdict. The rest are for the audit alone."""

from functools import cache

from ..logic.evaluate import atoms
from ..logic.terms import Term
from ..rulebook.clauses import Case, Charge, Clause, Fault, Limit, Statement
from ..rulebook.orders import Kind
from ..rulebook.symbols import Census, Gauge, Survey, Tally
from .game import Game


@cache
def bearing_on_orders(game: Game, kinds: frozenset[Kind] | None = None) -> frozenset[Statement]:
    """Those that bear on orders of these kinds, or of any."""
    kinds = frozenset(game.kinds) if kinds is None else kinds
    charges = [one for one in game.statements if isinstance(one, Charge) and kinds.intersection(one.kinds)]
    weights = [*(weight for one in charges for weight in one.weights), *(one for kind in kinds for one in kind.adds)]
    added = {weight.tally for weight in weights}

    def is_loaded(limit: Limit) -> bool:
        return any(atom.symbol in added or not isinstance(atom.symbol, Tally) for atom in atoms(limit.load))

    found: set[Statement] = set(charges)
    read = [
        game.spent,
        *(one.amount for one in (*weights, *game.carried)),
        *([] if game.funds is None else [game.funds]),
    ]
    for statement in game.statements:
        match statement:
            case Clause() if kinds.intersection(statement.kinds):
                read.append(statement.holds(1))
            case Limit() if is_loaded(statement):
                read += [statement.load, statement.bound]
            case Fault():
                read.append(statement.holds)
            case _:
                continue
        found.add(statement)
    return frozenset(found | _cases_behind(game, read))


def _cases_behind(game: Game, read: list[Term]) -> set[Case]:
    found: set[Case] = set()
    cases = [statement for statement in game.statements if isinstance(statement, Case)]
    while read:
        symbols = {atom.symbol for atom in atoms(*read)}
        fresh = [case for case in cases if case.value in symbols and case not in found]
        found.update(fresh)
        read = [part for case in fresh for part in (case.when, case.amount)]
        read += (symbol.weight for symbol in symbols if isinstance(symbol, Census | Gauge | Survey))
    return found
