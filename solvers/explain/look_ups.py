"""Which missing facts could improve a plan? Those that a better plan, made on hope, turns out to lean on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from ...model.dataclass import dataclass
from ...model.engine.game import Scenario
from ...model.logic.evaluate import atoms
from ...model.logic.terms import FALSE, ZERO, Atom, Term
from ...model.rulebook.symbols import Fact
from ..check.legality import Need
from ..check.replay import Replay, as_a_plan
from ..encoding.options import Options
from ..plan.problem import Problem
from ..plan.solver import Solver
from ..plan.widening import Models

_TRIES = 4
_ENOUGH = 4
"""With so many facts named, no more are sought."""
_SHARE = 1 / 6


@dataclass(frozen=True)
class LookUps:
    """The missing facts that are worth looking up."""

    needs: tuple[Need, ...] = ()
    may_help: bool = False
    """False only if it is proved that no way for the facts to fall gives a better plan."""
    better: Replay | None = None
    """A better plan that turns out to hang on no missing fact, though the planner feared that it did."""


def look_ups(scenario: Scenario, solver: Solver, best: Replay | None) -> LookUps:
    """The facts that could allow a plan better than `best`. Long shots are named only if no others are."""
    solver = solver.for_a_share(_SHARE)
    long_shots: set[Atom] = set()

    def is_a_long_shot(fact: Atom) -> bool:
        if isinstance(fact.symbol, Fact) and fact.symbol.long_shot:
            long_shots.add(fact)
        return fact in long_shots

    likely = _search(scenario, solver, best, is_a_long_shot)
    if likely.needs or likely.better or not long_shots:
        return likely
    return _search(scenario, solver, best, lambda fact: False)


def _beats(problem: Problem, best: Replay) -> Term:
    as_good = (problem.score >= best.score) & (problem.length <= len(best.orders))
    liked = as_good & (problem.preferred > best.preferred) if best.preferences else FALSE
    return (problem.score > best.score) | liked


def _read_by_several_rules(hoped: Replay) -> list[Atom]:
    """The missing facts on which more than one doubt about an order hangs."""
    doubts = (one for one in hoped.verdict.trace.breaches if one.orders)
    return [fact for fact, count in Counter(fact for one in doubts for fact in atoms(one.when)).items() if count > 1]


def _search(scenario: Scenario, solver: Solver, best: Replay | None, hopeless: Callable[[Atom], bool]) -> LookUps:
    """Each try finds the shortest better plan, with the `hopeless` facts and those already named at their worst."""
    named: dict[Atom, None] = {}
    false_hopes: dict[Atom, None] = {}
    """Each rule is hoped for by itself, so a plan can lean on a fact in two ways that no value of it allows."""

    def denied(fact: Atom) -> bool:
        return fact in named or hopeless(fact) or any(fact.symbol is one.symbol for one in false_hopes)

    def pose(problem: Problem) -> tuple[list[Term], list[Term]]:
        better = [_beats(problem, best)] if best else []
        return [*problem.constraints(), *better], [ZERO, problem.brevity, problem.score, problem.preferred]

    for _ in range(_TRIES):
        if not solver.clock.running or len(named) >= _ENOUGH:
            break
        # Beside a plan these are only hints. With none, it takes a proof to say that no fact could help.
        found = Models(scenario, Options(hopeful=True, denied=denied)).maximize(solver, pose, ceiling=0, widen=not best)
        if found.status == "impossible" and not named and not false_hopes:
            return LookUps()
        problem, outcome = found.problem, found.outcome
        if problem is None:
            break
        hoped = problem.replayed(outcome)
        if hoped.verdict.verdict == "illegal" and (clashing := _read_by_several_rules(hoped)):
            false_hopes |= dict.fromkeys(clashing)
            continue
        sure = as_a_plan(scenario, hoped.orders) if hoped.verdict.verdict == "legal" else None
        if sure and not problem.gambles.high and (best is None or sure.score > best.score):
            return LookUps(tuple(map(Need.of, named)), True, sure)
        claimed = (
            one for one, met in zip(hoped.goals, problem.met, strict=True) if outcome.read(met).low or one.goal.each
        )
        doubts = (term for one in claimed if one.goal.each or not one.met for term in (one.measure, one.given))
        leant_on = [*hoped.verdict.unknowns, *atoms(hoped.verdict.spent, *doubts)]
        if set(leant_on) <= named.keys():
            break
        named |= dict.fromkeys(leant_on)
    return LookUps(tuple(map(Need.of, named or false_hopes)), True)
