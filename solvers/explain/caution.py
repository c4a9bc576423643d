"""Was the planner more careful of unknown facts than the checker is? If it may have been, its model proves nothing.

The planner puts a safe bound in place of each term that reads an unknown. That loses no legal plan if the facts can
really fall as badly as the bound says. Such a way for them to fall is sought here, one fact at a time.
"""

from __future__ import annotations

from dataclasses import replace

from ...model.engine.turn import Turn
from ...model.logic.evaluate import atoms, extreme, substitute, telling_values
from ...model.logic.terms import FALSE, TRUE, Atom, Term, all_of, term
from ...model.rulebook.symbols import roles_in
from ..check.axioms import axioms_on
from ..encoding.elsewhere import is_loose
from ..plan.optimum import Optimum
from ..plan.problem import Problem

_MOST_TRIES = 100
"""For one term."""


def without_false_proofs(found: Optimum, problem: Problem) -> Optimum:
    """What was found, with its claims withdrawn unless the facts can reach each bound that the model used."""
    turn, settled = problem.open.turn, problem.open.ledger.at_worst.items()
    if found.bound is None or all(_is_reached(turn, subject, good, bound) for (subject, good), bound in settled):
        return found
    return replace(found, status="feasible", bound=None, fewest_orders=False, best_if_sure=False)


def _is_reached(turn: Turn, subject: Term, good: bool, bound: Term) -> bool:
    if bound is (TRUE if good else FALSE):
        return True
    unknowns = {one for one in atoms(subject) if not roles_in(one)}
    axioms = all_of(axioms_on(turn, [one for one in atoms(subject) if one in unknowns]))
    waiting = [(subject, extreme(axioms, upper=True, spared=lambda part: not unknowns.isdisjoint(atoms(part))))]
    for _ in range(_MOST_TRIES):
        if not waiting:
            break
        rest, axioms = waiting.pop()
        found, untried = _at_worst(rest, good)
        if axioms is FALSE or found != bound:
            continue
        if not (in_doubt := untried or [one for one in atoms(axioms) if one in atoms(rest)]):
            return True
        for value in telling_values(rest, in_doubt[0]):
            given: dict[Term, Term] = {in_doubt[0]: term(value)}
            waiting.append((substitute(rest, given), substitute(axioms, given)))
    return False


def _at_worst(subject: Term, good: bool) -> tuple[Term, list[Atom]]:
    """The planner's bound, and the unknowns that fell both ways at once to make it."""
    untried: list[Atom] = []
    found = extreme(
        subject,
        upper=not good,
        contrary=is_loose,
        spared=roles_in,
        by_cases=lambda one: not is_loose(one),
        untried=untried.extend,
    )
    return found, untried
