"""Turning what the solvers find into the plain data of the answers."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

from ...model.engine.dice.combat import TooLarge
from ...model.engine.effects import Consequence, effects
from ...model.engine.game import Scenario
from ...model.logic.terms import Const, Number, Term
from ...model.rulebook.clauses import bare, rule_order
from ...model.rulebook.symbols import LARGEST
from ...scenarios.text.errors import refusal
from ...solvers.backends.search import TooFine
from ...solvers.check import legality
from ...solvers.check.omissions import omissions
from ...solvers.check.other_rulings import other_verdicts
from ...solvers.check.replay import Progress, Replay
from .. import answers
from .attacks import attacks
from .figures import figure as figure
from .figures import known as known
from .figures import needs_of as needs_of
from .procedure_rolls import at_risk
from .rolls import rolls

if TYPE_CHECKING:
    from ...solvers.explain.conflicts import Conflict

P = ParamSpec("P")
T = TypeVar("T")


def caveats(scenario: Scenario, *notes: str, stand_ins: str = "") -> dict[str, Any]:
    line = " ".join(
        filter(None, [scenario.stand_ins, stand_ins.removeprefix("Stand-ins: " if scenario.stand_ins else "")])
    )
    said = [note for note in (*scenario.notes, *notes) if note]
    return {"stand_ins": line or None, "notes": said}


def on_dice(scenario: Scenario, played: Replay | None) -> list[str]:
    """What an answer about the scenario's goals assumes of the dice, or leaves out."""
    notes = [scenario.game.between_turns] if scenario.turns > 1 else []
    notes += dict.fromkeys(goal.assumes for goal in scenario.goals)
    if places := [goal.place for goal in scenario.goals if goal.chance is not None and goal.place]:
        from ...solvers.chance.odds.fights import fights_of

        notes += [catastrophe(replace(scenario, orders=played.orders), played.verdict)] if played else []
        return [*notes, *fights_of(scenario).combat_model.caveats(places, scored=False)[1]]
    if not played:
        return [*notes, scenario.game.leaves_out]
    trace = played.verdict.trace
    late = (scenario.game.describe(played.orders[at], trace.origins.get(at)) for at in trace.out_of_sequence)
    notes += (f'Warning: "{one}" is legal as its phase begins, but not after the moves before it.' for one in late)
    return [*notes, scenario.game.leaves_out, *omissions(played.orders, trace)]


def catastrophe(scenario: Scenario, verdict: legality.Verdict) -> str:
    """A warning, if the dice that these orders bring could well end the game."""
    from ...solvers.chance.odds.forecast import risk_cap, risk_of

    turn = verdict.trace.turn
    if scenario.turns > 1 or verdict.verdict != "legal" or known(turn.read(turn.rules.funds)) is None:
        return ""
    risk = risk_of(scenario, turn)
    chance = f"Warning: with a chance of up to {risk:.0%}, this turn's losses use up the {scenario.game.currency} left"
    return f"{chance}, which is a catastrophe. The odds take no account of that." if risk > risk_cap(scenario) else ""


def within_reach(question: Callable[P, T]) -> Callable[P, T]:
    """Report as bad input a fight that is too large to work out, and worths that overflow a solver."""

    @wraps(question)
    def ask(*arguments: P.args, **options: P.kwargs) -> T:
        try:
            return question(*arguments, **options)
        except (TooLarge, TooFine) as error:
            raise refusal(str(error)) from None

    return ask


def turn(scenario: Scenario, played: Replay) -> answers.Turn:
    spent = known(played.verdict.spent)
    scored = spent is not None and played.verdict.verdict != "illegal"
    return answers.Turn(
        orders=[scenario.spell(order) for order in played.orders],
        currency=scenario.game.currency,
        np_spent=spent,
        score=figure(played.score) if scored else None,
        phases=_phases(scenario, played),
        goals=[goal_of(one) for one in played.goals],
        battles=attacks(scenario, played),
        dice=rolls(scenario, played),
        at_risk=at_risk(scenario, played.verdict.trace.turn) if played.verdict.verdict != "illegal" else [],
    )


def goal_of(outcome: Progress) -> answers.Goal:
    goal = outcome.goal
    worth = None if goal.worth is None else figure(outcome.worth if goal.each else goal.worth)
    needed = goal.needed if goal.chance is None else float(goal.chance)
    achieved = figure(outcome.achieved) if outcome.chance is None else outcome.chance
    condition = goal.chance is None and goal.needed == 1 and goal.measure.high <= 1
    return answers.Goal(goal.text, worth, needed, achieved, outcome.met, outcome.chance is not None, condition)


def _phases(scenario: Scenario, played: Replay) -> list[answers.Phase]:
    trace, game = played.verdict.trace, scenario.game
    turns = map(trace.turn.as_of, range(max([0, *(order.turn for order in played.orders)]) + 1))
    funds = [one.read(one.rules.funds) for one in turns]
    phases: dict[tuple[int, str], answers.Phase] = {}
    before: Term | Number = 0
    for index, spent in trace.spent.items():
        order = played.orders[index]
        name = order.kind.step.phase
        step = answers.Step(
            index,
            game.describe(order, trace.origins.get(index)),
            known(spent - before),
            None if game.funds is None else known(funds[order.turn] - spent),
        )
        when = scenario.board.turn + order.turn if scenario.turns > 1 else None
        phases.setdefault((order.turn, name), answers.Phase(name, [], [], when)).steps.append(step)
        before = spent
    for use in trace.uses:
        if use.limit.unit not in ("", game.currency) and use.bound.low < LARGEST:
            capacity = answers.Capacity(
                use.place or "", use.limit.unit, figure(use.load.low), known(use.bound), use.limit.rule
            )
            phases[use.turn, use.phase].capacities.append(capacity)
    return list(phases.values())


def checked(scenario: Scenario, played: Replay, compare_rulings: bool = True) -> dict[str, Any]:
    """The fields of a `CheckAnswer`."""
    verdict = played.verdict
    over_budget = scenario.budget is not None and verdict.spent.low > scenario.budget
    return {
        **vars(turn(scenario, played)),
        **caveats(
            scenario,
            "These orders cost more than the file's budget, which binds plans and is no rule." if over_budget else "",
            "Z3 reached its limit, so the verdict may not hang on all of these facts." if verdict.gave_up else "",
            *(on_dice(scenario, played) if played.orders else ()),
        ),
        **scenario.game.summary(verdict.trace.turn),
        "verdict": verdict.verdict,
        "violations": [answers.Violation(v.rule, v.message, list(v.orders), v.certain) for v in verdict.violations],
        "needs": list(verdict.needs),
        "effects": [_effect(one) for one in effects(verdict.trace.turn, scenario.turns)],
        "other_rulings": other_rulings(scenario, played) if compare_rulings else [],
    }


def _effect(found: Consequence) -> answers.Effect:
    figures = {
        name: one.value if isinstance(one, Const) and isinstance(one.value, str) else known(one)
        for name, one in found.figures.items()
    }
    return answers.Effect(found.rule, found.text, found.place, figures, found.certain, needs_of(found.unknowns))


def other_rulings(scenario: Scenario, played: Replay) -> list[answers.OtherRuling]:
    found = []
    for departure, other in other_verdicts(scenario.with_orders(played.orders), played.verdict):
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
            *(scenario.describe(scenario.orders[index]) for index in found.orders),
        ],
        reasons=[block.message for block in found.blocks],
        lift=found.lift,
        minimal=found.minimal,
        confirmed=found.confirmed,
        complete=found.complete,
    )
