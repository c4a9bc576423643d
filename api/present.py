"""Turning what the solvers find into the plain data of the answers."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ..model.core.clauses import bare, rule_order
from ..model.core.game import Scenario
from ..model.logic.terms import Const, Number, Term
from ..solvers import check
from ..solvers.conflicts import Conflict
from ..solvers.other_rulings import other_verdicts
from ..solvers.replay import Replay
from . import answers


def figure(number: Number) -> float:
    return int(number) if number.denominator == 1 else float(number)


def known(number: Term) -> float | None:
    return figure(number.low) if isinstance(number, Const) else None


def caveats(scenario: Scenario, *notes: str) -> dict[str, Any]:
    return {"stand_ins": scenario.stand_ins or None, "notes": [note for note in (*scenario.notes, *notes) if note]}


def needs(found: Iterable[check.Need]) -> list[answers.Need]:
    return [answers.Need(need.question, need.line, need.section) for need in found]


def turn(scenario: Scenario, played: Replay) -> answers.Turn:
    spent = known(played.verdict.spent)
    scored = spent is not None and played.verdict.verdict != "illegal"
    return answers.Turn(
        orders=[scenario.game.spell(order) for order in played.orders],
        np_spent=spent,
        score=figure(played.score) if scored else None,
        phases=_phases(scenario, played),
        goals=[
            answers.Goal(
                one.goal.text,
                None if one.goal.worth is None else figure(one.goal.worth),
                one.goal.needed,
                figure(one.achieved),
                one.met,
            )
            for one in played.goals
        ],
    )


def _phases(scenario: Scenario, played: Replay) -> list[answers.Phase]:
    hearing, game = played.verdict.hearing, scenario.game
    funds = hearing.turn.read(hearing.turn.rules.expand(game.funds))
    phases: dict[str, answers.Phase] = {}
    before: Term | Number = 0
    for index, spent in hearing.spent.items():
        order = played.orders[index]
        name = order.kind.step.phase
        step = answers.Step(
            index, game.describe(order, hearing.origins.get(index)), known(spent - before), known(funds - spent)
        )
        phases.setdefault(name, answers.Phase(name, [], [])).steps.append(step)
        before = spent
    for use in hearing.uses:
        if use.place and use.limit.unit:
            capacity = answers.Capacity(
                use.place, use.limit.unit, figure(use.load.low), known(use.bound), use.limit.rule
            )
            phases[use.phase].capacities.append(capacity)
    return list(phases.values())


def checked(scenario: Scenario, played: Replay, compare_rulings: bool = True) -> dict[str, Any]:
    """The fields of a `CheckAnswer`."""
    verdict = played.verdict
    over_budget = scenario.budget is not None and verdict.spent.low > scenario.budget
    return {
        **vars(turn(scenario, played)),
        **caveats(
            scenario,
            "These orders cost more than the file's budget, which binds plans and is no rule." * over_budget,
            scenario.game.leaves_out * bool(played.orders),
        ),
        "verdict": verdict.verdict,
        "violations": [answers.Violation(v.rule, v.message, list(v.orders), v.certain) for v in verdict.violations],
        "needs": needs(verdict.needs),
        "other_rulings": other_rulings(scenario, played) if compare_rulings else [],
    }


def other_rulings(scenario: Scenario, played: Replay) -> list[answers.OtherRuling]:
    found = []
    for departure, other in other_verdicts(replace(scenario, orders=played.orders), played.verdict):
        effect = f"these orders are {other.verdict}"
        if other.violations:
            effect += f": {other.violations[0].message.removesuffix('.')}"
        elif other.verdict == played.verdict.verdict:
            effect = f"these orders cost {known(other.spent)} {scenario.game.currency}"
        found.append(answers.OtherRuling(departure.ruling.name, departure.choice, effect))
    return found


def conflict(scenario: Scenario, found: Conflict | None) -> answers.Conflict | None:
    if found is None:
        return None
    return answers.Conflict(
        goals=list(found.goals),
        orders=list(found.orders),
        rules=sorted({bare(block.rule) for block in found.blocks}, key=rule_order),
        demands=[
            *(scenario.goals[index].text for index in found.goals),
            *(scenario.game.describe(scenario.orders[index], None) for index in found.orders),
        ],
        reasons=[block.message for block in found.blocks],
        lift=found.lift,
        minimal=found.minimal,
        confirmed=found.confirmed,
    )
