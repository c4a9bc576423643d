"""A policy for a run of choices and chances, as plain data."""

from __future__ import annotations

from ...model.chance.decisions import Decision, Move
from ...model.engine.game import Scenario
from ...solvers.chance.policy import Policy, decide
from .. import answers, convert


def answer_for(scenario: Scenario, decision: Decision) -> answers.PlanAnswer:
    policy = decide(decision)
    caveats = convert.caveats(scenario, decision.leaves_out)
    caveats["currency"] = scenario.game.currency
    if policy is None:
        reason = f"However many points are spent, some run of the dice falls short ({decision.rule})."
        conflict = answers.Conflict([0], [], [decision.rule], [decision.objective], [reason], "none", True, None)
        return answers.PlanAnswer(status="impossible", objective=decision.objective, conflict=conflict, **caveats)
    numbers = {step: number for number, step in enumerate(policy.steps())}
    score = convert.figure(policy.payoff[0])
    return answers.PlanAnswer(
        status="optimal",
        objective=decision.objective,
        orders=[scenario.spell(order) for order in scenario.orders],
        score=score,
        bound=score,
        policy=answers.Policy(
            averages={
                name.removeprefix("-"): convert.figure(-amount if name.startswith("-") else amount)
                for name, amount in zip(decision.figures, policy.payoff, strict=True)
            },
            steps=[_step(step, numbers) for step in numbers] or [answers.PolicyStep(policy.act.text, [])],
        ),
        **caveats,
    )


def _step(policy: Policy, numbers: dict[Policy, int]) -> answers.PolicyStep:
    assert isinstance(policy.act, Move)
    branches = (
        answers.Branch(
            result.text, convert.figure(result.chance), numbers.get(later), None if later.then else later.act.text
        )
        for result, later in zip(policy.act.results, policy.then, strict=True)
    )
    return answers.PolicyStep(policy.act.text, list(branches))
