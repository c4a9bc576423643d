"""A policy for a run of choices and chances, as plain data."""

from __future__ import annotations

from collections.abc import Iterator

from ...model.chance.decisions import Decision, Move
from ...model.engine.game import Scenario, rules_of
from ...model.engine.in_force import Rules
from ...model.logic.evaluate import atoms
from ...model.logic.terms import Symbol, Term
from ...model.rulebook.clauses import Charge, Clause, Limit, Statement, falls_under
from ...model.rulebook.messages import listed
from ...model.rulebook.symbols import Survey
from ...model.rulebook.user_rules import Drop
from ...scenarios.text.errors import refusal
from ...solvers.chance.policy import Policy, decide
from .. import answers, convert


def answer_for(scenario: Scenario, decision: Decision) -> answers.PlanAnswer:
    if in_the_way := _house_rules_on(scenario, decision):
        raise refusal(
            f"The house rules ({listed(in_the_way)}) bear on the orders of {decision.rule}, and this goal names "
            "no places to test them on. Write the orders, and `check` gives their odds. Or plan without those rules."
        )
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


def _house_rules_on(scenario: Scenario, decision: Decision) -> list[str]:
    """The ids of those that allow, forbid, price or count the decision's orders, or drop a limit of its rule."""
    rules = rules_of(scenario)
    kinds = [kind for kind, form in scenario.game.forms.items() if form.verb in decision.verbs]
    counted = {weight.tally for kind in kinds for weight in rules.weights(kind)}

    def bears(rule: Statement) -> bool:
        if isinstance(rule, Clause | Charge):
            return bool(rule.text) and not set(rule.kinds).isdisjoint(kinds)
        if isinstance(rule, Drop):
            return bool(kinds) and any(falls_under(decision.rule, number) for number in rule.numbers)
        return isinstance(rule, Limit) and not counted.isdisjoint(_symbols(rules, rule.load - rule.bound))

    return list(dict.fromkeys(rule.rule for rule in scenario.house_rules if bears(rule)))


def _symbols(rules: Rules, subject: Term) -> Iterator[Symbol]:
    for atom in atoms(rules.expand(subject)):
        yield from _symbols(rules, atom.symbol.weight) if isinstance(atom.symbol, Survey) else [atom.symbol]


def _step(policy: Policy, numbers: dict[Policy, int]) -> answers.PolicyStep:
    assert isinstance(policy.act, Move)
    branches = (
        answers.Branch(
            result.text, convert.figure(result.chance), numbers.get(later), None if later.then else later.act.text
        )
        for result, later in zip(policy.act.results, policy.then, strict=True)
    )
    return answers.PolicyStep(policy.act.text, list(branches))
