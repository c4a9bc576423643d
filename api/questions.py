"""The questions: check, plan, fix and reach."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import islice

from ..model.core import game
from ..model.core.orders import Order
from ..model.core.wording import counted
from ..model.logic.terms import Number
from ..scenarios.errors import InputError, Mistake, quoted, suggestion
from ..scenarios.names import Names
from ..scenarios.wishes import read_wish
from ..solvers import plan as planner
from ..solvers import reach as reacher
from ..solvers.alternatives import alternatives as next_best
from ..solvers.backends import ENGINES
from ..solvers.backends.search import Clock
from ..solvers.bottlenecks import Bottlenecks
from ..solvers.bottlenecks import bottlenecks as find_bottlenecks
from ..solvers.other_rulings import other_scores
from ..solvers.replay import replay
from ..solvers.solver import Solver
from ..solvers.why_not import demanding
from . import answers, present
from .files import Scenario

TIME_LIMIT = 60.0


def check(scenario: Scenario, *, other_rulings: bool = True) -> answers.CheckAnswer:
    """Is the position legal, and are the orders? It is quicker without judging them under the `other_rulings`."""
    own = scenario._document.scenario
    return answers.CheckAnswer(**present.checked(own, replay(own, own.orders), other_rulings))


def plan(
    scenario: Scenario,
    *,
    engine: str = "cpsat",
    time_limit: float = TIME_LIMIT,
    why_not: int | str | Mapping[str, object] | None = None,
    alternatives: int = 0,
    bottlenecks: bool = False,
    other_rulings: bool = False,
    progress: Callable[[float, float], None] | None = None,
) -> answers.PlanAnswer:
    """The best orders for the goals, around those already given. `progress` is told the best score and the bound."""
    own, solver = scenario._document.scenario, _solver(engine, time_limit)
    wish = None if why_not is None else read_wish(scenario._document, why_not)

    def watch(best: Number, bound: Number) -> None:
        if progress:
            progress(present.figure(best), present.figure(bound))

    with solver.clock.stopped_by_ctrl_c():
        found = planner.plan(own, solver, watch if progress else None)
        answer, best = _plan_answer(own, found), found.best
        if wish is not None:
            answer.why_not = _why_not(own, wish, found, solver)
        if alternatives > 0 and best and found.problem:
            others = islice(next_best(found.problem, best, solver), alternatives)
            answer.alternatives = [
                answers.Alternative(status=status, **vars(present.turn(own, other))) for status, other in others
            ]
        if bottlenecks and best and found.problem and found.status == "optimal":
            answer.bottlenecks = _bottlenecks(find_bottlenecks(found.problem, best.score, solver))
        if other_rulings and found.problem and found.status in ("optimal", "impossible"):
            answer.other_rulings += _other_scores(own, best.score if best else None, solver)
    if not solver.clock.left and (wish or alternatives or bottlenecks or other_rulings):
        answer.notes.append("Time ran out, so what was asked beyond the plan may be missing or cut short.")
    return answer


def fix(scenario: Scenario, *, engine: str = "cpsat", time_limit: float = TIME_LIMIT) -> answers.FixAnswer:
    """The fewest changes that make the orders legal."""
    from ..solvers.fix import fix as mend  # It loads networkx, which nothing else needs.

    own, solver = scenario._document.scenario, _solver(engine, time_limit)
    with solver.clock.stopped_by_ctrl_c():
        repair = mend(own, solver)
    edits = [
        answers.Edit(
            edit.index,
            None if edit.index is None else own.game.describe(own.orders[edit.index], None),
            None if edit.order is None else own.game.describe(edit.order, None),
        )
        for edit in repair.edits
    ]
    changes = len(edits) if repair.status in ("optimal", "feasible") else None
    return answers.FixAnswer(status=repair.status, changes=changes, edits=edits, **present.checked(own, repair.result))


def reach(scenario: Scenario, unit: str, *, time_limit: float = TIME_LIMIT) -> answers.ReachAnswer:
    """Where a unit can get this turn, and how, with the other units' orders kept."""
    own = scenario._document.scenario
    origins = {piece.name: place for piece, place in own.board.pieces.items()}
    mistakes: list[Mistake] = []
    name = Names("unit", mistakes, names=origins).find(unit)
    if name is None:
        raise InputError(*mistakes)
    solver = _solver("cpsat", time_limit)
    with solver.clock.stopped_by_ctrl_c():
        found = reacher.reach(own, name, solver)
    before = replay(own, found.kept).verdict
    ways = []
    for way in found.ways:
        new = [index for index, order in enumerate(way.turn.orders) if order not in found.kept]
        starts = way.turn.verdict.hearing.origins
        ways.append(
            answers.Way(
                way.place,
                way.alone,
                [own.game.spell(way.turn.orders[index]) for index in new],
                [own.game.describe(way.turn.orders[index], starts.get(index)) for index in new],
                present.known(way.turn.verdict.spent - before.spent),
            )
        )
    notes = [
        *(f"In the way: {one.message}" for one in before.violations if not ways),
        "Only known facts are used, so it may be able to get to other places too." * found.met_unknowns,
        "Time ran out, so some places may be missing." * (not found.complete),
    ]
    return answers.ReachAnswer(
        unit=name, origin=origins[name], ways=ways, complete=found.complete, **present.caveats(own, *notes)
    )


def _solver(engine: str, time_limit: float) -> Solver:
    if engine not in ENGINES:
        raise InputError(Mistake("", None, f"There is no engine named {quoted(engine)}. {suggestion(engine, ENGINES)}"))
    if math.isnan(time_limit) or time_limit <= 0:
        raise InputError(Mistake("", None, f"The time limit needs a number of seconds above 0, not {time_limit}."))
    return Solver(engine, Clock(time_limit))


def _plan_answer(scenario: game.Scenario, found: planner.Plan) -> answers.PlanAnswer:
    objective = f"the worth of the goals met, less the {scenario.game.currency} spent"
    notes = ["The file has no goals, so the best plan adds no orders that it can do without." * (not scenario.goals)]
    if found.problem and found.problem.open.met_unknowns:
        objective += ", on known facts alone"
    if found.problem and (most := found.problem.open.most_repeats) > 1:
        objective += f", with at most {counted(most, 'order')} for a unit in one phase"
    if found.best and found.best.verdict.verdict == "undetermined":
        notes.append("The position is taken to be legal. `check` cannot confirm that without the facts asked for.")
    unsettled = found.best.verdict.needs if found.best else ()
    return answers.PlanAnswer(
        status=found.status,
        objective=objective,
        bound=None if found.bound is None else present.figure(found.bound),
        fewest_orders=found.fewest_orders,
        conflict=present.conflict(scenario, found.conflict),
        nearest=present.turn(scenario, found.nearest) if found.nearest else None,
        needs=present.needs(dict.fromkeys([*unsettled, *found.needs])),
        other_rulings=present.other_rulings(scenario, found.best) if found.best else [],
        **vars(present.turn(scenario, found.best) if found.best else answers.Turn()),
        **present.caveats(scenario, *notes, scenario.game.leaves_out),
    )


def _why_not(scenario: game.Scenario, wish: game.Goal | Order, free: planner.Plan, solver: Solver) -> answers.WhyNot:
    demanded = demanding(scenario, wish)
    forced = planner.plan(demanded, solver)
    best = replace(forced.best, goals=forced.best.goals[: len(scenario.goals)]) if forced.best else None
    return answers.WhyNot(
        wish=scenario.game.describe(wish, None) if isinstance(wish, Order) else wish.text,
        status=forced.status if free.status == "optimal" or forced.status != "optimal" else "feasible",
        cost=present.figure(free.best.score - best.score) if free.best and best else None,
        plan=present.turn(scenario, best) if best else None,
        conflict=present.conflict(demanded, forced.conflict),
        needs=present.needs(() if best else forced.needs),
    )


def _bottlenecks(found: Bottlenecks) -> answers.Bottlenecks:
    return answers.Bottlenecks(
        [answers.Gain(one.limit.unit, one.place, one.limit.rule, present.figure(one.gain)) for one in found.gains],
        [answers.Budget(present.figure(budget), present.figure(score)) for budget, score in found.frontier],
        found.complete,
    )


def _other_scores(scenario: game.Scenario, score: Number | None, solver: Solver) -> list[answers.OtherRuling]:
    found = []
    for departure, other, proved in other_scores(scenario, score, solver):
        effect = "there is no plan" if other is None else f"the best score is {present.figure(other)}"
        effect = effect if proved else "time ran out before the best score was known"
        found.append(answers.OtherRuling(departure.ruling.name, departure.choice, effect))
    return found
