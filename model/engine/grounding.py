"""Turns the rules that read an order's parameters into rules that do not, as a planner grounds PDDL's action schemas.

A rule is written once for a verb, and becomes a statement for each choice that it reads. So the judge and the solvers
never meet a parameter.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from functools import cache

from ..logic.evaluate import atoms
from ..logic.terms import FALSE, Sort, Term, TermError, expect
from ..rulebook.clauses import Charge, Clause, Omission, Statement, Strength
from ..rulebook.orders import Kind
from ..rulebook.parameters import STEP, argument_of, ground_term, ground_weights, is_ground
from ..rulebook.validation.validator import blaming


class Ground(tuple[Statement, ...]):
    """Statements that are ground already, as those of a game are when a variant of it is made.

    Their terms need not be built until they are read.
    """


def ground(statements: Iterable[Statement]) -> tuple[Statement, ...]:
    """The statements, with its instances in place of each that reads a parameter. A `RuleError` names a bad one."""
    if isinstance(statements, Ground):
        return statements
    found: list[Statement] = []
    for statement in statements:
        if isinstance(statement, Clause | Charge | Omission):
            with blaming(statement.rule):
                found += _instances(statement)
        else:
            found.append(statement)
    return Ground(found)


def _instances(statement: Clause | Charge | Omission) -> Iterator[Statement]:
    """The statement itself, or one for each group of its kinds that agree on the parameters that it reads."""
    says, terms = getattr(statement, "says", ""), [one for one in _terms(statement) if not is_ground(one)]
    if not terms and not any(kind.arguments or "{step}" in statement.text + says for kind in statement.kinds):
        yield statement
        return
    read = [atom for atom in atoms(*terms) if not is_ground(atom)]
    groups: dict[tuple[Hashable, ...], list[Kind]] = {}
    for kind in statement.kinds:
        values = (kind.step if STEP in atom.things else argument_of(kind, atom.symbol.name) for atom in read)
        groups.setdefault((kind.fill(statement.text), kind.fill(says), *values), []).append(kind)
    if set(groups) <= {(statement.text, says)}:
        yield statement
        return
    instances = (_instance(statement, tuple(kinds)) for kinds in groups.values())
    yield from (one for one in instances if not _is_void(one))


def _terms(statement: Clause | Charge | Omission) -> list[Term]:
    """What it reads, with a path of one step and with a longer one."""
    if isinstance(statement, Charge):
        return [weight.amount for weight in statement.weights]
    lengths = (1, 2) if any(kind.walks and kind.arguments for kind in statement.kinds) else (1,)
    figures = statement.figures(1).values() if isinstance(statement, Clause) else ()
    return [*(expect(Sort.TRUTH, statement.holds(length)) for length in lengths), *figures]


def _instance(declared: Clause | Charge | Omission, kinds: tuple[Kind, ...]) -> Clause | Charge | Omission:
    kind = kinds[0]
    one = replace(declared, kinds=kinds, text=kind.fill(declared.text), instance_of=declared)
    if isinstance(one, Charge):
        return replace(one, weights=ground_weights(one.weights, kind))
    holds = one.holds
    one = replace(one, holds=cache(lambda length: ground_term(holds(length), kind)))
    if isinstance(one, Omission):
        return one
    if one.path_rule and not is_ground(holds(1)):
        raise TermError("a rule on the steps of a path cannot read a parameter. Select its orders with `where`")
    figures = one.figures
    return replace(
        one,
        says=kind.fill(one.says),
        figures=lambda length: {name: ground_term(figure, kind) for name, figure in figures(length).items()},
    )


def _is_void(instance: Clause | Charge | Omission) -> bool:
    """It says nothing of these kinds. A permission that never holds does: it leaves them needing one."""
    if isinstance(instance, Charge):
        return not instance.weights
    permits = isinstance(instance, Clause) and instance.strength is Strength.PERMISSION
    return not permits and not instance.kinds[0].walks and instance.holds(1) is FALSE
