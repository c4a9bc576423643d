"""What became of each wish that is laid over the best turn, as plain data."""

from __future__ import annotations

from ...model.engine.dice.combat import HELD
from ...model.engine.game import Scenario
from ...scenarios.text.errors import quoted, refusal
from ...solvers.best_turn.wish_search import WishResult, WishSearch, estimate, is_a_fight
from ...solvers.explain.explained_plan import Plan, conclude
from ...solvers.plan.solver import Solver
from .. import answers, convert


def vet(scenario: Scenario) -> None:
    """Refuse a wish that the best turn cannot be held to."""
    for wish in scenario.wishes:
        if wish.goal and wish.goal.each:
            raise refusal(f"{quoted(wish.text)} scores a number, and a wish is met or not. Wish for a condition.")
        if wish.turn and not (wish.goal and is_a_fight(wish.goal)):
            later = "Only a wish to hold or clear a zone can be for a later turn"
            raise refusal(f"{later}. Leave the turn out of {quoted(wish.text)}, or wish it when that turn comes.")


def add_to(answer: answers.PlanAnswer, search: WishSearch, solver: Solver) -> None:
    """The answer has the plan for the wishes that are met. If one that must be met is not, its status says so."""
    assert answer.best_turn
    reasons = [one.failure and conclude(*one.failure, solver.for_a_share(1 / 2), near=False) for one in search.results]
    answer.best_turn.wishes = [_wish(*one, search) for one in zip(search.results, reasons, strict=True)]
    answer.best_turn.without_wishes = round(search.unwished.estimate.final, 2)
    for turn in (answer, *answer.best_turn.plans):
        turn.goals = []
    if any(one.changed for one in search.results):
        answer.objective += ", with the wishes that are met"
    missed = [one for one in answer.best_turn.wishes if one.status != "met" and one.worth is None]
    if missed:
        first = min(missed, key=lambda one: one.status != "impossible")
        answer.status, answer.conflict = "impossible" if first.status == "impossible" else "unknown", first.conflict
    asked = (need for one in reasons if one for need in one.needs)
    answer.needs = list(dict.fromkeys([*asked, *answer.needs]))
    goals = (one.wish.goal for one in search.results if one.wish.goal and not one.wish.turn)
    answer.notes += dict.fromkeys(goal.assumes for goal in goals if goal.assumes)


def _wish(result: WishResult, explained: Plan | None, search: WishSearch) -> answers.Wish:
    goal, proved = result.wish.goal, explained and explained.status == "impossible"
    holds = goal and goal.event == HELD and result.status == "met"
    return answers.Wish(
        text=result.wish.text,
        status=result.status if result.status != "missed" else "impossible" if proved else "unknown",
        out_of_time=result.out_of_time and not proved,
        changed=result.changed,
        worth=None if goal is None or goal.worth is None else convert.figure(goal.worth),
        cost=result.cost,
        margin=result.margin,
        chance=result.chance,
        exact=result.chance is not None and not result.wish.turn,
        with_arrivals=round(estimate(goal, search.plan), 3) if goal and holds else None,
        conflict=convert.conflict(explained.models.scenario, explained.conflict)
        if explained and explained.models
        else None,
    )
