"""The best turn, when there are no goals, as plain data."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from ...model.chance.interruption import interruptible
from ...model.engine.dice.combat import TooLarge
from ...model.engine.game import Goal, Scenario
from ...model.engine.itineraries import Itineraries
from ...model.logic.evaluate import atoms
from ...model.rulebook.orders import Order
from ...scenarios.text.errors import quoted, refusal, suggestion
from ...solvers.backends.clock import OutOfTime
from ...solvers.best_turn.advice import NEGLIGIBLE, Adviser, Plan
from ...solvers.best_turn.coarse.fights import HELD
from ...solvers.best_turn.coarse.question import BALANCED, STANCES
from ...solvers.best_turn.describing import intent
from ...solvers.best_turn.wish_search import WishSearch
from ...solvers.chance.odds.fights import fights_of
from ...solvers.chance.odds.forecast import risk_cap
from ...solvers.check.legality import check_position
from ...solvers.explain import explained_plan as planner
from ...solvers.plan.solver import Solver
from .. import answers, convert
from . import wishes

_MOST_LOOK_UPS = 6
_MOST_HIDDEN = 3
"""The exact odds against more hidden counters take seconds."""
_NINE_IN_TEN = 0.9
_TIME_FOR_WISHES = 0.55
"""On a slow machine, the search without them leaves so much of the time limit."""
_CUT_SHORT = "The search was cut short, by the time limit or by you. A longer one may give another answer."
_ESTIMATED = (
    "The turn is checked. What follows it is an estimate, from a simpler model of the remaining turns in which the "
    "plan does not change with the dice, and the search of that model is not exhaustive."
)
_FUNDS_UNKNOWN = "The position gives no {0}. The plan and the final {0} take it that you have only {1:.0f}."
_NOTHING_TO_PLAN_WITH = "There is nothing to plan with: no counter of yours is in play, and none can be bought."


def plan_best_turn(
    scenario: Scenario,
    stance: str,
    others: bool,
    wish: Goal | Order | None,
    solver: Solver,
    earlier: answers.PlanAnswer | Itineraries | None = None,
) -> answers.PlanAnswer | None:
    """The plan for a stance; None if there is no legal turn at all, which the planner for goals can explain."""
    names = [one.name for one in STANCES]
    if stance not in names:
        raise refusal(f"There is no stance named {quoted(stance)}. {suggestion(stance, names)}")
    if check_position(scenario).verdict == "illegal":
        return None
    wishes.vet(scenario)
    hurried = replace(solver, clock=solver.clock.leaving(_TIME_FOR_WISHES)) if scenario.wishes else solver
    adviser = Adviser(scenario, hurried)
    if not (balanced := adviser.plan(earlier=_intent_of(earlier))):
        unknown = answers.PlanAnswer(status="unknown", objective=_objective(adviser), currency=scenario.game.currency)
        return None if adviser.impossible else replace(unknown, **convert.caveats(scenario, _CUT_SHORT))
    wanted = (one for one in STANCES if others or one.name == stance)
    plans = {one: balanced if one is BALANCED else adviser.plan(one, balanced) or balanced for one in wanted}
    if BALANCED in plans:
        plans[BALANCED] = adviser.best_of([balanced, *plans.values()])
    own, cut_short = STANCES[names.index(stance)], not hurried.clock.seconds
    if search := WishSearch(adviser, plans[own], solver) if scenario.wishes else None:
        adviser, plans = search.adviser, {own: search.plan}
        cut_short |= any(one.out_of_time for one in search.results)
    answer = answer_for(adviser, {one.name: plan for one, plan in plans.items()}, stance, solver if others else None)
    assert answer.best_turn
    answer.best_turn.cut_short = cut_short
    if search:
        wishes.add_to(answer, search, solver)
    if others and solver.clock.seconds:
        answer.other_rulings = convert.other_rulings(scenario, plans[own].turn)
    if wish is not None:
        answer.why_not = _why_not(adviser, wish, plans[own], answer, solver)
    if cut_short or not solver.clock.seconds:
        answer.notes.insert(0, _CUT_SHORT)
    return answer


def answer_for(adviser: Adviser, plans: dict[str, Plan], stance: str, solver: Solver | None) -> answers.PlanAnswer:
    """The plans by stance, with one in full. With a `solver`, its clock allows for the exact odds of the fights."""
    scenario, campaign, plan = adviser.scenario, adviser.situation.campaign, plans[stance]
    combat_model, turn = fights_of(scenario, scored=True).combat_model, plan.turn.verdict.trace.turn
    every = ({"nothing": adviser.nothing} if adviser.nothing else {}) | plans
    proposals = [_proposal(adviser, name, one, solver if one is plan else None) for name, one in every.items()]
    stand_ins, notes = combat_model.caveats(combat_model.fronts, scored=True, estimated=True)
    idle = not plan.timetable.question.units and not plan.turn.orders
    funds = turn.read(turn.rules.funds)
    warnings = (
        _NOTHING_TO_PLAN_WITH if idle and scenario.board.pieces else "",
        _FUNDS_UNKNOWN.format(scenario.game.currency, adviser.situation.funds) if atoms(funds) else "",
        _over_the_cap(adviser, plan),
        _dearer_than_nothing(adviser, plan),
    )
    unknowns = [
        *atoms(funds),
        *(fact for place in combat_model.fronts for fact in combat_model.unknowns(place)),
        *campaign.unknown_prices,
    ]
    gap = adviser.gap(plan)
    return answers.PlanAnswer(
        status=_status(adviser, plan),
        objective=_objective(adviser),
        bound=None if gap is None else plan.score + gap,
        needs=convert.needs_of(list(dict.fromkeys(unknowns))[:_MOST_LOOK_UPS]),
        best_turn=answers.BestTurn(
            stance=stance,
            parts=dict(campaign.parts),
            weights={part: convert.figure(scenario.objective.weights.get(part, 1)) for part in campaign.parts},
            risk_cap=risk_cap(scenario),
            candidates=adviser.tried,
            exhaustive=adviser.bound is not None,
            unproved=None if gap == 0 else _ESTIMATED,
            plans=proposals,
            least=scenario.objective.least,
            nothing_to_plan_with=idle,
            turn=scenario.board.turn,
        ),
        **vars(turn_of(scenario, plan)),
        **convert.caveats(
            scenario, *warnings, *_kept_back(adviser, plan), *notes, campaign.left_out, stand_ins=stand_ins
        ),
    )


def _intent_of(answer: answers.PlanAnswer | Itineraries | None) -> Itineraries | None:
    if isinstance(answer, Itineraries):
        return answer
    found = answer.best_turn if answer else None
    return next(one.intent for one in found.plans if one.stance == found.stance) if found else None


def turn_of(scenario: Scenario, plan: Plan) -> answers.Turn:
    return replace(convert.turn(scenario, plan.turn), score=plan.score)


def _why_not(
    adviser: Adviser, wish: Goal | Order, free: Plan, answer: answers.PlanAnswer, solver: Solver
) -> answers.WhyNot:
    """The cost is what this plan is worth more than the one found with the wish. It is proved if both plans are."""
    scenario = adviser.scenario
    demanded = planner.demanding(scenario, wish)
    text = demanded.describe(wish) if isinstance(wish, Order) else wish.text
    unsettled = answers.WhyNot(wish=text, status="unknown", cost=None, plan=None, conflict=None, needs=[])
    if not solver.clock.seconds:
        return unsettled
    forced = Adviser(demanded, solver, like=adviser) if demanded.turns == 1 else None
    if forced and (plan := forced.plan(free.timetable.question.stance, free)):
        if warning := _over_the_cap(forced, plan):
            answer.notes.insert(0, f'With "{text}": {warning}')
        cost = free.score - plan.score
        return replace(
            unsettled,
            status=_status(forced, plan) if answer.status == "optimal" else "feasible",
            cost=cost if abs(cost) > NEGLIGIBLE else 0,
            plan=replace(turn_of(scenario, plan), goals=[]),
        )
    try:
        any_plan = planner.plan(demanded, solver)
    except OutOfTime:
        return unsettled
    if any_plan.best:
        unpriced = replace(convert.turn(demanded, any_plan.best), score=None, goals=[])
        return replace(unsettled, status="feasible", plan=unpriced)
    conflict = convert.conflict(demanded, any_plan.conflict)
    return replace(unsettled, status=any_plan.status, conflict=conflict, needs=list(any_plan.needs))


def _proposal(adviser: Adviser, stance: str, plan: Plan, solver: Solver | None) -> answers.Proposal:
    estimate, results = plan.estimate, adviser.situation.campaign.results
    low, high = estimate.range(_NINE_IN_TEN)
    chances = {name: round(estimate.chance_of(least), 3) for name, least in results.items()}
    return answers.Proposal(
        stance=stance,
        status=_status(adviser, plan),
        gap=adviser.gap(plan),
        proved_for_stance=stance == BALANCED.name and adviser.gap(plan) == 0,
        parts={part: round(mean, 5) + 0.0 for part, mean in estimate.parts.items()},
        risk=estimate.risk,
        fights=_fights(adviser, plan, solver),
        outlook=answers.Outlook(round(estimate.final, 2), low, high, chances),
        intent=intent(plan.timetable, estimate.spent),
        **vars(turn_of(adviser.scenario, plan)),
    )


def _fights(adviser: Adviser, plan: Plan, solver: Solver | None) -> list[answers.Fight]:
    """This turn's. They have the figures of `odds` where the mix is known and they come quickly, or the estimate's."""
    fights, found = fights_of(adviser.scenario, scored=True), []
    for course in (one for one in plan.timetable.courses if one.schedule[0] and one.front.site.occupied):
        place = course.front.place
        fight = answers.Fight(
            place, fights.combat_model.prize(place), course.cleared(0), float(course.tallies[0, HELD]), False
        )
        bounded = fights.combat_model.at_worst(place) is fights.combat_model.engagement(place)
        if solver and bounded and course.front.site.hidden <= _MOST_HIDDEN:
            with suppress(OutOfTime, TooLarge), interruptible(solver.clock.check):
                force = fights.force_at(plan.turn.verdict.trace.turn, place)
                cleared, held = fights.chance_to_clear(place, force), fights.chance_to_hold(place, force)
                fight = replace(fight, cleared=cleared, held=held, exact=True)
        found.append(fight)
    return found


def _status(adviser: Adviser, plan: Plan) -> answers.Status:
    return "optimal" if adviser.gap(plan) == 0 else "feasible"


def _objective(adviser: Adviser) -> str:
    scenario = adviser.scenario
    least, currency = scenario.objective.least, scenario.game.currency
    aim = f"the expected final {currency}" if least is None else f"the chance of ending with {least} {currency} or more"
    return f"{aim}, on known facts alone" if scenario.board.open_world else aim


def _kept_back(adviser: Adviser, plan: Plan) -> Iterator[str]:
    """Why what is paid for is not used now."""
    for asset, turn in plan.timetable.kept_back().items():
        why = "no use would pay" if turn is None else f"they do more on turn {adviser.scenario.board.turn + turn}"
        yield f"The plan leaves ready {asset.noun}s unused this turn: by its estimate, {why}."


def _over_the_cap(adviser: Adviser, plan: Plan) -> str:
    if plan.estimate.risk <= risk_cap(adviser.scenario):
        return ""
    return "No plan was found that keeps the risk of catastrophe within the cap. This is the safest found."


def _dearer_than_nothing(adviser: Adviser, plan: Plan) -> str:
    idle = adviser.nothing
    if not (idle and plan.merit < idle.merit - NEGLIGIBLE and idle.estimate.risk > risk_cap(adviser.scenario)):
        return ""
    return (
        "Doing nothing is worth more on average, but its risk of catastrophe is above the cap, and a plan that lowers "
        "that risk comes first. To accept the risk, raise the cap with `risk`."
    )
