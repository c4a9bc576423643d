"""The questions: check, fix and reach. Each loads only what it needs, since most of a `check` is start-up."""

from __future__ import annotations

import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import TYPE_CHECKING

from ..model.engine import game
from ..scenarios.schema.names import Names
from ..scenarios.text.errors import InputError, Mistake, quoted, refusal, suggestion
from ..solvers.check.replay import replay
from . import answers, convert
from .files import Scenario

if TYPE_CHECKING:
    from ..solvers.plan.solver import Solver

TIME_LIMIT = 60.0


@convert.within_reach
def check(scenario: Scenario, *, other_rulings: bool = True) -> answers.CheckAnswer:
    """Is the position legal, and are the orders? It is quicker without judging them under the `other_rulings`."""
    own = _as_written(scenario)
    return answers.CheckAnswer(**convert.checked(own, replay(own, own.orders), other_rulings))


@convert.within_reach
def fix(scenario: Scenario, *, engine: str = "cpsat", time_limit: float = TIME_LIMIT) -> answers.FixAnswer:
    """The fewest changes that make the orders legal."""
    from ..solvers.plan.fix import enemy_places
    from ..solvers.plan.fix import fix as mend

    own, solver = _as_written(scenario), solver_for(engine, time_limit)
    with solver.clock.stopped_by_ctrl_c():
        repair = mend(own, solver)
    edits = [
        answers.Edit(
            edit.index,
            None if edit.index is None else own.describe(own.orders[edit.index]),
            None if edit.order is None else own.describe(edit.order),
        )
        for edit in repair.edits
    ]
    changes = len(edits) if repair.status in ("optimal", "feasible") else None
    fields = convert.checked(own, repair.result, compare_rulings=solver.clock.running)
    moved = [edit.order for edit in repair.edits if edit.order and edit.order.kind.moves and edit.order.path]
    fields["notes"][:0] = (
        f"Warning: the repair leaves {one.unit} in {one.path[-1]}, where there is an enemy."
        for one in moved
        if one.path[-1] in enemy_places(own)
    )
    return answers.FixAnswer(status=repair.status, changes=changes, edits=edits, **fields)


@convert.within_reach
def reach(scenario: Scenario, unit: str, *, time_limit: float = TIME_LIMIT) -> answers.ReachAnswer:
    """Where a unit can get this turn, and how, with the other units' orders kept."""
    from ..solvers.plan import reach as reacher

    own = scenario._document.scenario
    counters = own.including(own.omitted_units)
    origins = {piece.name: place for piece, place in counters.board.pieces.items()}
    mistakes: list[Mistake] = []
    name = Names("unit", mistakes, names=origins).find(unit)
    if name is None:
        raise InputError(*mistakes)
    own, solver = own.game.for_unit(own, name), solver_for("cpsat", time_limit)
    with solver.clock.stopped_by_ctrl_c():
        found = reacher.reach(own, name, solver)
    before = replay(replace(own, goals=()), found.kept).verdict
    ways = []
    for way in found.ways:
        new = [index for index, order in enumerate(way.orders) if order not in found.kept]
        orders = [own.game.spell(way.orders[index]) for index in new]
        steps = [own.game.describe(way.orders[index], way.origins.get(index)) for index in new]
        ways.append(answers.Way(way.place, way.alone, orders, steps, convert.known(way.spent - before.spent)))
    doubt = "Time ran out, so some places may be missing."
    doubt = "It is not proved that no way is missing." if solver.clock.seconds else doubt
    notes = [
        *(f"In the way: {one.message}" for one in before.violations if not ways),
        "Only known facts are used, so it may be able to get to other places too." if found.met_unknowns else "",
        own.game.map_leaves_out,
        "The file's orders for later turns are left out." if any(order.turn for order in own.orders) else "",
        "" if found.complete else doubt,
    ]
    return answers.ReachAnswer(
        unit=name,
        origin=origins[name],
        currency=own.game.currency,
        ways=ways,
        complete=found.complete,
        needs=convert.needs_of(found.unknowns),
        **convert.caveats(own, *notes),
    )


def summary_lines(scenario: Scenario, answer: answers.CheckAnswer) -> list[str]:
    """The game's words for its own keys in the answer."""
    return scenario._document.scenario.game.summary_lines(vars(answer))


def _as_written(scenario: Scenario) -> game.Scenario:
    """Without the goals that `plan` would take up for want of any."""
    own = scenario._document.scenario
    return own if scenario._document.tree.get("goals") else replace(own, goals=())


def cancelled_when(stop: Callable[[], bool]) -> AbstractContextManager[None]:
    """Meanwhile, any search gives its best answer so far once `stop` says so."""
    from ..solvers.backends import clock

    return clock.cancelled_when(stop)


def solver_for(engine: str, time_limit: float) -> Solver:
    from ..solvers.backends import ENGINES
    from ..solvers.backends.clock import Clock
    from ..solvers.plan.solver import Solver

    if engine not in ENGINES:
        raise refusal(f"There is no engine named {quoted(engine)}. {suggestion(engine, ENGINES)}")
    if math.isnan(time_limit) or time_limit <= 0:
        raise refusal(f"The time limit needs a number of seconds above 0, not {time_limit}.")
    return Solver(engine, Clock(time_limit))
