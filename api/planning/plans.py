"""Planning: for goals, over one turn or several; or with none, the best turn."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from ...model.chance.interruption import interruptible
from ...model.engine import game
from ...model.engine.itineraries import Itineraries
from ...model.logic.terms import Number
from ...model.rulebook.clauses import Limit
from ...model.rulebook.messages import listed
from ...model.rulebook.orders import Order
from ...scenarios.load import Document
from ...scenarios.query_options import read_wish, with_objective, with_wishes
from ...scenarios.text.errors import refusal
from ...solvers.backends.clock import OutOfTime
from ...solvers.check.legality import check, check_position
from ...solvers.check.replay import Replay
from ...solvers.explain import explained_plan as planner
from ...solvers.explain.alternatives import alternatives as next_best
from ...solvers.explain.bottlenecks import Bottlenecks
from ...solvers.explain.bottlenecks import bottlenecks as find_bottlenecks
from ...solvers.explain.nearest import Nearest
from ...solvers.explain.other_scores import other_scores
from ...solvers.plan.several_turns import Horizon, all_required, longer_waits
from ...solvers.plan.several_turns import soonest as find_soonest
from ...solvers.plan.solver import Solver
from .. import answers, convert
from ..files import Scenario
from ..questions import TIME_LIMIT, solver_for
from . import policies


@convert.within_reach
def plan(
    scenario: Scenario,
    *,
    engine: str = "cpsat",
    time_limit: float = TIME_LIMIT,
    turns: int = 1,
    soonest: bool = False,
    why_not: int | str | Mapping[str, object] | None = None,
    alternatives: int = 0,
    bottlenecks: bool = False,
    other_rulings: bool = False,
    stance: str = "balanced",
    stances: bool = True,
    weights: Mapping[str, object] | None = None,
    risk: object = None,
    victory: str | None = None,
    earlier: answers.PlanAnswer | Itineraries | None = None,
    wishes: str | Sequence[str | Mapping[str, object]] = (),
    progress: Callable[[float, float], None] | None = None,
) -> answers.PlanAnswer:
    """The best orders for the goals, around those already given; with no goals, the best turn for the final score.

    `wishes` are laid over the best turn, after the file's own. It can carry on from the answer of an `earlier`
    turn of the same game, which is quicker and better.
    `progress` is told the best score for the goals, and its bound, which is infinite while none is known.
    """
    document, solver = scenario._document, solver_for(engine, time_limit)
    document = _noting_an_empty_box(with_wishes(document, [wishes] if isinstance(wishes, str) else wishes))
    tuned = weights or risk is not None or victory or stance != "balanced"
    if tuned and document.scenario.game.combat_model is None:
        raise refusal(f"{document.scenario.game.title} has no weights, risk, stances or `victory`. Leave them out.")
    document, wish = (document, None) if why_not is None else read_wish(document, why_not)
    own = with_objective(document, weights, risk, victory)
    last = _last_turn(own, turns, soonest)
    unprompted = not own.goals and own.turns == 1 and own.game.combat_model is not None
    if tuned and not unprompted:
        raise refusal("Weights, risk, stances and `victory` belong to the best turn. Remove them, or the file's goals.")
    if own.wishes and not unprompted:
        raise refusal(
            "Wishes are laid over the best turn, which takes no `goals` and no orders for later turns. "
            "Move the goals under `wishes`, or remove the wishes."
        )
    if own.wishes and wish:
        raise refusal("With wishes, make that one more wish: each is priced, or else explained.")
    if unprompted and (last > 1 or soonest or alternatives or bottlenecks or other_rulings):
        raise refusal(
            "That needs `goals` in the file. Without them, the best turn looks to the end of the game by itself."
        )

    if own.decision and check(own).verdict != "illegal":
        if last > 1 or soonest or wish or alternatives or bottlenecks or other_rulings:
            raise refusal("This goal is planned by exact odds, and takes none of the options for planning orders.")
        return policies.answer_for(own, own.decision)

    def watch(best: Number, bound: Number | None) -> None:
        if progress:
            progress(convert.figure(best), math.inf if bound is None else convert.figure(bound))

    with solver.clock.stopped_by_ctrl_c():
        if unprompted:
            from .best_turn import plan_best_turn

            if answer := plan_best_turn(own, stance, stances, wish, solver, earlier):
                return answer
        if soonest:
            own, found, answer = _soonest(all_required(own), last, solver)
        else:
            own = replace(own, turns=last)
            found = planner.plan(own, solver, watch if progress else None)
            answer = _plan_answer(own, found, solver)
        best, models = found.best, found.models
        proved = found.status in ("optimal", "impossible") or found.best_if_sure
        if wish is not None:
            answer.why_not = _why_not(own, wish, found, solver)
        if alternatives > 0 and best and models:
            others = ((one.status, one.best) for one in islice(next_best(models, best, solver), alternatives))
            answer.alternatives = [
                answers.Alternative(status=status, **vars(convert.turn(own, one))) for status, one in others if one
            ]
        if bottlenecks and best and models and proved:
            answer.bottlenecks = _bottlenecks(find_bottlenecks(models, best.score, solver))
        elif bottlenecks and best:
            answer.notes.append("Bottlenecks are measured from a plan that is proved best, and this one is not.")
        if other_rulings and models and proved:
            answer.other_rulings += _other_scores(own, best.score if best else None, solver)
    if not solver.clock.seconds:
        answer.notes.append("Time ran out, so whatever comes after the plan may be missing or cut short.")
    if own.board.turn + turns - 1 > own.board.last_turn:
        answer.notes.append(f"The game ends after turn {own.board.last_turn}, so the plan does too.")
    return answer


def _noting_an_empty_box(document: Document) -> Document:
    """With no counters a plan can do next to nothing, and is proved best for that reason alone."""
    own, definition = document.scenario, document.definition
    if own.board.pieces or own.omitted_units or not definition.load_editor or definition.editor().nameless:
        return document
    note = "Warning: no counters are entered, so there is nothing to plan with. Add them to your copy first."
    return replace(document, scenario=replace(own, notes=(note, *own.notes)))


def _last_turn(scenario: game.Scenario, turns: int, soonest: bool) -> int:
    """How many turns to plan: those asked for, as far as the game goes, and at least those that the file speaks of."""
    end = scenario.board.last_turn
    if not 1 <= turns <= end:
        raise refusal(f"The number of turns must be from 1 to {end}, and is {turns}.")
    return max(min(end if soonest and turns == 1 else turns, end - scenario.board.turn + 1), scenario.turns)


def _soonest(
    scenario: game.Scenario, most: int, solver: Solver
) -> tuple[game.Scenario, planner.Plan, answers.PlanAnswer]:
    """The scenario over the fewest turns in which every goal was met, or else over all; its plan; and the answer."""
    if check_position(scenario).verdict == "illegal":
        found = planner.plan(scenario, solver)
        return scenario, found, _plan_answer(scenario, found, solver)
    waits = find_soonest(scenario, most, solver)
    first = waits[-1]
    found = planner.conclude(first.models, first.found, solver)
    doubtful = [scenario.board.turn + one.turns - 1 for one in waits[:-1] if one.found.status != "impossible"]
    if (doubtful and found.best) or (not found.best and (doubtful or first.turns < most)):
        found = replace(found, status="feasible" if found.best else "unknown", conflict=None, best_if_sure=False)
    answer = _plan_answer(first.models.scenario, found, solver)
    if doubtful and found.best:
        answer.notes.append(f"It is not proved that turn {listed(map(str, doubtful), 'or')} is too soon.")
    waits += longer_waits(scenario, first, most, solver) if found.best else []
    answer.horizons = [_horizon(scenario, one) for one in waits]
    if not found.best and found.needs:
        answer.horizons = [replace(one, status="unknown") for one in answer.horizons]
    return first.models.scenario, found, answer


def _horizon(scenario: game.Scenario, wait: Horizon) -> answers.Horizon:
    spent = None if wait.spent is None else convert.figure(wait.spent)
    return answers.Horizon(scenario.board.turn + wait.turns - 1, wait.found.status, spent)


def _plan_answer(scenario: game.Scenario, found: planner.Plan, solver: Solver) -> answers.PlanAnswer:
    objective = scenario.aim or f"the worth of the goals met, less the {scenario.game.currency} spent"
    aimless = found.best is not None and not scenario.goals
    notes = ["The file has no goals, so the best plan adds no orders that it can do without." if aimless else ""]
    problem = found.problem
    if problem and (problem.open.met_unknowns or any(one.unknowns for one in problem.clearings.values())):
        objective += ", on known facts alone"
    provisos = found.problem.provisos if found.problem and found.status != "optimal" else []
    if provisos and solver.clock.seconds:
        notes.append(f"The search was made {listed(provisos)}, so {'a better' if found.best else 'a'} plan may exist.")
    if found.status == "impossible" and found.problem:
        notes.append(scenario.game.map_leaves_out)
    if found.best and found.best.verdict.verdict == "undetermined":
        notes.append("The position is taken to be legal. `check` cannot confirm that without the facts asked for.")
    if found.best and found.best.preferences:
        counts = "; ".join(f"{one.achieved} {one.goal.text}" for one in found.best.preferences)
        notes.append(f"Of plans that are otherwise equal, the one with most of these in all is sought: {counts}.")
    unsettled = found.best.verdict.needs if found.best else ()
    return answers.PlanAnswer(
        status=found.status,
        objective=objective,
        bound=None if found.bound is None else convert.figure(found.bound),
        fewest_orders=found.fewest_orders,
        conflict=convert.conflict(scenario, found.conflict),
        nearest=_nearest(scenario, found.nearest) if found.nearest else None,
        gamble=_gamble(scenario, found.gamble, found.best_if_sure) if found.gamble else None,
        needs=list(dict.fromkeys([*unsettled, *found.needs])),
        other_rulings=convert.other_rulings(scenario, found.best) if found.best and solver.clock.seconds else [],
        **vars(convert.turn(scenario, found.best) if found.best else answers.Turn(currency=scenario.game.currency)),
        **convert.caveats(scenario, *notes, *_on_dice(scenario, found.best, solver)),
    )


def _on_dice(scenario: game.Scenario, best: Replay | None, solver: Solver) -> list[str]:
    try:
        with interruptible(solver.clock.overtime().check):
            return convert.on_dice(scenario, best)
    except OutOfTime:
        return ["There was no time to work out the risk of catastrophe.", *convert.on_dice(scenario, None)]


def _gamble(scenario: game.Scenario, plan: Replay, best_without: bool) -> answers.Gamble:
    risky = (order for order in plan.orders if order.kind in scenario.game.gambles and order not in scenario.orders)
    rolls = list(dict.fromkeys(map(scenario.describe, risky)))
    return answers.Gamble(rolls=rolls, best_without=best_without, **vars(convert.turn(scenario, plan)))


def _nearest(scenario: game.Scenario, found: Nearest) -> answers.Nearest:
    dropped = [scenario.describe(scenario.orders[index]) for index in found.dropped]
    return answers.Nearest(dropped=dropped, proved=found.proved, **vars(convert.turn(scenario, found.turn)))


def _why_not(scenario: game.Scenario, wish: game.Goal | Order, free: planner.Plan, solver: Solver) -> answers.WhyNot:
    demanded = planner.demanding(scenario, wish)
    forced = planner.plan(demanded, solver)
    best = replace(forced.best, goals=forced.best.goals[: len(scenario.goals)]) if forced.best else None
    return answers.WhyNot(
        wish=demanded.describe(wish) if isinstance(wish, Order) else wish.text,
        status=forced.status if free.status == "optimal" or forced.status != "optimal" else "feasible",
        cost=convert.figure(free.best.score - best.score) if free.best and best else None,
        plan=convert.turn(demanded, best) if best else None,
        conflict=convert.conflict(demanded, forced.conflict),
        needs=list(() if best else forced.needs),
    )


def _what(limit: Limit) -> str:
    return limit.unit or f"more than this allows: {limit.text.removesuffix('.')}"


def _bottlenecks(found: Bottlenecks) -> answers.Bottlenecks:
    return answers.Bottlenecks(
        [answers.Gain(_what(one.limit), one.place, one.limit.rule, convert.figure(one.gain)) for one in found.gains],
        [answers.Budget(convert.figure(budget), convert.figure(score)) for budget, score in found.frontier],
        found.complete,
    )


def _other_scores(scenario: game.Scenario, score: Number | None, solver: Solver) -> list[answers.OtherRuling]:
    found = []
    for departure, other, proved in other_scores(scenario, score, solver):
        effect = "there is no plan" if other is None else f"the best score is {convert.figure(other)}"
        effect = effect if proved else "the best score was not proved"
        found.append(answers.OtherRuling(departure.ruling.name, departure.choice, effect))
    return found
