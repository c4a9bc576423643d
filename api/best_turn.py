"""The best turn, when there are no goals, as plain data."""

from __future__ import annotations

from dataclasses import replace

from ..model.core.game import Goal, Scenario
from ..model.core.orders import Order
from ..model.core.wording import counted, listed
from ..model.logic.evaluate import atoms
from ..scenarios.errors import InputError, Mistake, quoted, suggestion
from ..solvers import plan as planner
from ..solvers.best_turn.campaign import STANCES, Stance
from ..solvers.best_turn.search import BestTurn, Proposal, best_turn
from ..solvers.check import check
from ..solvers.odds.fights import fights_of
from ..solvers.solver import Solver
from ..solvers.why_not import demanding
from . import answers, present

_MOST_LOOK_UPS = 6


def plan_best_turn(
    scenario: Scenario, stance: str, others: bool, wish: Goal | Order | None, solver: Solver
) -> answers.PlanAnswer | None:
    """None if there is no legal turn at all, which the planner for goals can explain."""
    names = [one.name for one in STANCES]
    if stance not in names:
        message = f"There is no stance named {quoted(stance)}. {suggestion(stance, names)}"
        raise InputError(Mistake("", None, message))
    if check(replace(scenario, orders=())).verdict == "illegal":
        return None
    own = STANCES[names.index(stance)]
    found = best_turn(scenario, STANCES if others else [own], solver)
    if not found.proposals:
        return None
    answer = _answer(scenario, found, stance)
    if wish is not None:
        answer.why_not = _why_not(scenario, wish, own, answer, solver)
    return answer


def _why_not(
    scenario: Scenario, wish: Goal | Order, stance: Stance, free: answers.PlanAnswer, solver: Solver
) -> answers.WhyNot:
    demanded = demanding(scenario, wish)
    text = demanded.describe(wish) if isinstance(wish, Order) else wish.text
    if forced := best_turn(demanded, [stance], solver).proposals if demanded.turns == 1 else ():
        turn = replace(present.turn(scenario, forced[0].turn), score=expected(scenario, forced[0]), goals=[])
        cost = max((free.score or 0) - (turn.score or 0), 0)
        return answers.WhyNot(wish=text, status=forced[0].status, cost=cost, plan=turn, conflict=None, needs=[])
    any_plan = planner.plan(demanded, solver)
    return answers.WhyNot(
        wish=text,
        status="feasible" if any_plan.best else any_plan.status,
        cost=None,
        plan=present.turn(demanded, replace(any_plan.best, goals=())) if any_plan.best else None,
        conflict=present.conflict(demanded, any_plan.conflict),
        needs=present.needs(() if any_plan.best else any_plan.needs),
    )


def _answer(scenario: Scenario, found: BestTurn, stance: str) -> answers.PlanAnswer:
    theatre = fights_of(scenario, scored=True).theatre
    chosen = next(one for one in found.proposals if one.stance and one.stance.name == stance)
    plans = [_proposal(scenario, one) for one in (found.nothing, *found.proposals) if one]
    turn = replace(present.turn(scenario, chosen.turn), score=expected(scenario, chosen))
    stand_ins, notes = theatre.caveats(theatre.fronts, scored=True)
    if chosen.forecast.risk > found.cap:
        notes.insert(
            0, "No plan was found that keeps the risk of catastrophe within the cap. This is the safest found."
        )
    read, rules = found.problem.open.turn.read, found.problem.rules
    unknowns = [
        *atoms(read(rules.funds)),
        *(fact for place in theatre.fronts for fact in theatre.unknowns(place)),
        *atoms(read(rules.spent)),
    ]
    return answers.PlanAnswer(
        status=chosen.status,
        objective=_objective(scenario, found, chosen),
        bound=None if chosen.gap is None or stance != "balanced" else (turn.score or 0) + float(chosen.gap),
        needs=present.needs_of(list(dict.fromkeys(unknowns))[:_MOST_LOOK_UPS]),
        other_rulings=present.other_rulings(scenario, chosen.turn) if len(found.proposals) > 1 else [],
        best_turn=answers.BestTurn(
            stance=stance,
            parts=dict(theatre.parts),
            weights={part: present.figure(scenario.objective.weights.get(part, 1)) for part in theatre.parts},
            risk_cap=float(found.cap),
            candidates=found.candidates,
            exhaustive=found.exhaustive,
            plans=plans,
        ),
        **vars(turn),
        **present.caveats(scenario, *notes, theatre.left_out, stand_ins=stand_ins),
    )


def expected(scenario: Scenario, proposal: Proposal) -> float:
    weights = scenario.objective.weights
    return sum(amount * float(weights.get(part, 1)) for part, amount in proposal.forecast.parts.items())


def _proposal(scenario: Scenario, proposal: Proposal) -> answers.Proposal:
    theatre, forecast = fights_of(scenario, scored=True).theatre, proposal.forecast
    return answers.Proposal(
        stance=proposal.stance.name if proposal.stance else "nothing",
        status=proposal.status,
        gap=None if proposal.gap is None else float(proposal.gap),
        parts=dict(forecast.parts),
        risk=forecast.risk,
        fights=[answers.Fight(one.place, theatre.prize(one.place), one.cleared, one.held) for one in forecast.fights],
        **vars(replace(present.turn(scenario, proposal.turn), score=expected(scenario, proposal))),
    )


def _objective(scenario: Scenario, found: BestTurn, chosen: Proposal) -> str:
    currency, stance = scenario.game.currency, chosen.stance
    assert stance
    words = [f"this turn's expected {currency} and the worth of the units left"]
    if (stance.gain, stance.harm) != (1, 1):
        words.append(f"with what may be won counted {stance.gain:g} times and what may be lost {stance.harm:g} times")
    forces = counted(found.candidates, "candidate force")
    words.append(
        "over every possible force" if found.exhaustive else f"over {forces}, which are not all that there are"
    )
    reserve, loss = chosen.prudence.reserve, chosen.prudence.loss
    kept = [
        *([f"keep {reserve} {currency} in hand"] if reserve > 1 else []),
        *([] if loss is None else [f"expect to lose at most {float(loss):.2f} {currency}"]),
    ]
    if kept:
        words.append(f"against all plans that {listed(kept)} for fear of catastrophe")
    if found.problem.open.met_unknowns:
        words.append("on known facts alone")
    return ", ".join(words)
