"""The best turn, when there are no goals, as plain data."""

from __future__ import annotations

from dataclasses import replace

from ..model.engine.game import Goal, Scenario
from ..model.logic.evaluate import atoms
from ..model.rulebook.messages import listed
from ..model.rulebook.orders import Order
from ..scenarios.text.errors import quoted, refusal, suggestion
from ..solvers.backends.clock import OutOfTime
from ..solvers.best_turn.proposals import NEGLIGIBLE, Proposal
from ..solvers.best_turn.search import Advice, BestTurn, best_turn
from ..solvers.best_turn.turn_model import BALANCED, STANCES, Stance
from ..solvers.chance.odds.fights import fights_of
from ..solvers.check.legality import check_position
from ..solvers.explain import explained_plan as planner
from ..solvers.plan.solver import Solver
from . import answers, present

_MOST_LOOK_UPS = 6
_CUT_SHORT = "The search was cut short, by the time limit or by you. A longer one may give another answer."


def plan_best_turn(
    scenario: Scenario, stance: str, others: bool, wish: Goal | Order | None, solver: Solver
) -> answers.PlanAnswer | None:
    """The plan for a stance; None if there is no legal turn at all, which the planner for goals can explain."""
    names = [one.name for one in STANCES]
    if stance not in names:
        raise refusal(f"There is no stance named {quoted(stance)}. {suggestion(stance, names)}")
    if check_position(scenario).verdict == "illegal":
        return None
    own = STANCES[names.index(stance)]
    found = best_turn(scenario, STANCES if others else [own], solver)
    if found.impossible and not found.advice:
        return None
    if not found.advice:
        answer = answers.PlanAnswer(status="unknown", objective=_objective(scenario, found))
        return replace(answer, currency=scenario.game.currency, **present.caveats(scenario, _CUT_SHORT))
    chosen = next(one for one in found.advice if one.stance is own)
    answer = _answer(scenario, found, chosen)
    if others and not found.cut_short:
        answer.other_rulings = present.other_rulings(scenario, chosen.plan.turn)
    if wish is not None:
        answer.why_not = _why_not(scenario, wish, own, answer, solver)
    if found.cut_short or (wish is not None and not solver.clock.seconds):
        answer.notes.insert(0, _CUT_SHORT)
    return answer


def _why_not(
    scenario: Scenario, wish: Goal | Order, stance: Stance, free: answers.PlanAnswer, solver: Solver
) -> answers.WhyNot:
    """The cost is what this plan is worth more than the one found with the wish. It is proved if both plans are."""
    demanded = planner.demanding(scenario, wish)
    text = demanded.describe(wish) if isinstance(wish, Order) else wish.text
    unsettled = answers.WhyNot(wish=text, status="unknown", cost=None, plan=None, conflict=None, needs=[])
    if not solver.clock.seconds:
        return unsettled
    if demanded.turns == 1 and (forced := best_turn(demanded, [stance], solver)).advice:
        plan = forced.advice[0].plan
        cost = (free.score or 0) - plan.score
        if warning := _over_the_cap(forced, plan):
            free.notes.insert(0, f'With "{text}": {warning}')
        return replace(
            unsettled,
            status=forced.status(plan) if free.status == "optimal" else "feasible",
            cost=cost if abs(cost) > NEGLIGIBLE else 0,
            plan=replace(_turn(scenario, plan), goals=[]),
        )
    try:
        any_plan = planner.plan(demanded, solver)
    except OutOfTime:
        return unsettled
    if any_plan.best:
        unpriced = replace(present.turn(demanded, any_plan.best), score=None, goals=[])
        return replace(unsettled, status="feasible", plan=unpriced)
    conflict = present.conflict(demanded, any_plan.conflict)
    return replace(unsettled, status=any_plan.status, conflict=conflict, needs=list(any_plan.needs))


def _answer(scenario: Scenario, found: BestTurn, chosen: Advice) -> answers.PlanAnswer:
    combat_model, plan = fights_of(scenario, scored=True).combat_model, chosen.plan
    plans = [
        *([_proposal(scenario, found, "nothing", found.nothing, False)] if found.nothing else []),
        *(_proposal(scenario, found, one.stance.name, one.plan, one.proved_for_stance) for one in found.advice),
    ]
    stand_ins, notes = combat_model.caveats(combat_model.fronts, scored=True)
    warnings = _over_the_cap(found, plan), _dearer_than_nothing(found)
    turn, gap = plan.turn.verdict.trace.turn, found.gap(plan)
    unknowns = [
        *atoms(turn.read(turn.rules.funds)),
        *(fact for place in combat_model.fronts for fact in combat_model.unknowns(place)),
        *found.unknown_prices,
    ]
    return answers.PlanAnswer(
        status=found.status(plan),
        objective=_objective(scenario, found),
        bound=None if gap is None else plan.score + gap,
        needs=present.needs_of(list(dict.fromkeys(unknowns))[:_MOST_LOOK_UPS]),
        best_turn=answers.BestTurn(
            stance=chosen.stance.name,
            parts=dict(combat_model.parts),
            weights={part: present.figure(scenario.objective.weights.get(part, 1)) for part in combat_model.parts},
            risk_cap=float(found.cap),
            candidates=found.candidates,
            exhaustive=found.exhaustive,
            unproved=None if gap == 0 else _unproved(found, chosen),
            plans=plans,
        ),
        **vars(_turn(scenario, plan)),
        **present.caveats(scenario, *warnings, *notes, combat_model.left_out, stand_ins=stand_ins),
    )


def _turn(scenario: Scenario, plan: Proposal) -> answers.Turn:
    return replace(present.turn(scenario, plan.turn), score=plan.score)


def _proposal(scenario: Scenario, found: BestTurn, stance: str, plan: Proposal, proved: bool) -> answers.Proposal:
    combat_model, forecast = fights_of(scenario, scored=True).combat_model, plan.forecast
    return answers.Proposal(
        stance=stance,
        status=found.status(plan),
        gap=found.gap(plan),
        proved_for_stance=proved,
        parts=dict(forecast.parts),
        risk=forecast.risk,
        fights=[
            answers.Fight(one.place, combat_model.prize(one.place), one.cleared, one.held) for one in forecast.fights
        ],
        **vars(_turn(scenario, plan)),
    )


def _objective(scenario: Scenario, found: BestTurn) -> str:
    worth = f"this turn's expected {scenario.game.currency} and the worth of the units left"
    return f"{worth}, on known facts alone" if found.met_unknowns else worth


def _unproved(found: BestTurn, chosen: Advice) -> str:
    stance = chosen.stance
    if chosen.proved_for_stance:
        counting = f", with what may be won counted {stance.gain:g} times and what may be lost {stance.harm:g} times"
        return f"It is proved best among the plans within the cap on risk{'' if stance is BALANCED else counting}."
    if found.cut_short:
        return "The search was cut short."
    if found.narrowings:
        return f"The search was only {listed(found.narrowings)}."
    return "It is the best that was found for this stance and this cap on risk."


def _over_the_cap(found: BestTurn, plan: Proposal) -> str:
    if plan.forecast.risk <= found.cap:
        return ""
    return "No plan was found that keeps the risk of catastrophe within the cap. This is the safest found."


def _dearer_than_nothing(found: BestTurn) -> str:
    if not (found.nothing and any(one.plan.is_worth_less_than(found.nothing) for one in found.advice)):
        return ""
    return (
        "Doing nothing is worth more on average, but its risk of catastrophe is above the cap, and a plan that lowers "
        "that risk comes first. To accept the risk, raise the cap with `risk`."
    )
