"""Running CP-SAT.

This uses the layer of OR-Tools beneath `cp_model`, which loads in a fifth of the time because it needs no pandas.
"""

from __future__ import annotations

import math
from dataclasses import replace
from fractions import Fraction

from ortools.sat.python import cp_model_helper as sat

from ...model.logic.terms import Const, Number
from .clock import Clock
from .cpsat_model import Model
from .search import Outcome, Query, Status, TooFine, Watcher

_STATUS: dict[str, Status] = {
    "OPTIMAL": "optimal",
    "FEASIBLE": "feasible",
    "INFEASIBLE": "impossible",
    "UNKNOWN": "unknown",
}

# One worker makes the search repeatable, and with the full linear relaxation it is also the fastest.
# Over several turns that relaxation is large and degenerate, and gives no bound unless it is solved whole and at once.
# The model has no symmetry left to find, and a deeper presolve costs more time than it saves.
# Most of a search goes on the relaxation, so idle and near-parallel rows are kept out of it.
PARAMETERS = """
    num_workers: 1  linearization_level: 2  catch_sigint_signal: false
    symmetry_level: 0  cp_model_probing_level: 0  max_presolve_iterations: 1
    add_lp_constraints_lazily: false  root_lp_iterations: 200000  search_branching: LP_SEARCH
    use_sat_inprocessing: false  max_consecutive_inactive_count: 10  min_orthogonality_for_lp_constraints: 0.3
"""
_BY_CLAUSES = "num_workers: 1  linearization_level: 0  catch_sigint_signal: false"
"""Clause learning alone, which is far quicker where the relaxation says next to nothing."""
_FROM_THE_BOUND = """
    search_branching: AUTOMATIC_SEARCH  use_objective_lb_search: true  new_constraints_batch_size: 20
    add_cg_cuts: false  add_zero_half_cuts: false  add_clique_cuts: false  add_rlt_cuts: false
"""
"""Seek only a solution that meets the bound, and lower that until there is one. So it finds nothing but the best.
Of the cuts, only mixed-integer rounding pays for itself here."""
_RACE = f"""
    num_workers: 2  num_full_subsolvers: 2  subsolvers: ["upwards", "downwards"]
    subsolver_params {{name: "upwards"}}  subsolver_params {{name: "downwards"  {_FROM_THE_BOUND}}}
    use_lns: false  use_rins_lns: false  use_feasibility_jump: false  use_feasibility_pump: false
"""
"""The usual search on one core and the one from the bound on another, each telling the other what it learns."""
_LARGE = 5000
"""With more variables than this, each dive for a solution takes seconds, so the relaxation is first cut further."""
_WORK_A_TICK = 2.5
"""Units of work in one of CP-SAT's deterministic time."""
_WORK_A_VARIABLE = 5e-5
"""For writing the model out, and loading it."""


def maximize(query: Query) -> Outcome:
    """Answer the query on CP-SAT."""
    model, clock = Model(), query.clock
    for constraint in query.constraints:
        if not clock.seconds:
            return Outcome("unknown")
        model.require(constraint)
    scale = model.maximize(query.objective)
    if query.hint is not None:
        model.hint(query.hint)
    if model.overflows:
        raise TooFine("CP-SAT")
    proto = sat.CpModelProto()
    if not proto.parse_text_format(model.text()):
        raise RuntimeError("this version of OR-Tools cannot read the model")
    if query.may_race and query.shape == "selection" and math.isinf(clock.work) and not query.tolerance:
        return replace(_solve(proto, model, scale, [PARAMETERS, _RACE], query), work=0, raced=True)
    best, work = Outcome("unknown"), 0.0
    for settings, part in _tries(query):
        found = _solve(proto, model, scale, settings, replace(query, clock=part))
        work += found.work
        if found.status in ("optimal", "impossible"):
            return replace(found, work=work)
        if found.found:
            bound = min(one for one in (found.bound, best.bound) if one is not None)
            worse = best.found and found.value(query.objective) < best.value(query.objective)
            best = replace(best if worse else found, bound=bound)
        if not clock.running:
            break
    return replace(best, work=work)


def _tries(query: Query) -> list[tuple[list[str], Clock]]:
    """The settings to try in turn, each with its clock."""
    clock, usual = query.clock, [PARAMETERS]
    if query.shape == "puzzle":
        clauses = [_BY_CLAUSES]
        return [(clauses, clock.at_most(1)), (usual, clock.at_most(3)), (clauses, clock.at_most(8)), (usual, clock)]
    if query.shape == "near":
        return [([PARAMETERS, _FROM_THE_BOUND], clock)]
    if query.shape == "selection" and not isinstance(query.objective, Const) and not query.tolerance:
        return [
            ([PARAMETERS, _FROM_THE_BOUND], clock.at_most(min(clock.work * 3 / 4, clock.limit / 2))),
            (usual, clock),
        ]
    return [(usual, clock)]


def _solve(proto: sat.CpModelProto, model: Model, scale: int, settings: list[str], query: Query) -> Outcome:
    """One search, in which later settings override earlier ones. A puzzle's solution is left as the next one's hint."""
    clock, parameters = query.clock, sat.SatParameters()
    if not all(map(parameters.merge_text_format, settings)):
        raise RuntimeError("this version of OR-Tools cannot read the parameters")
    parameters.max_time_in_seconds = clock.seconds
    if math.isfinite(clock.work):
        parameters.max_deterministic_time = clock.work / _WORK_A_TICK
    if len(model.variables) > _LARGE:
        parameters.max_cut_rounds_at_level_zero = 5
    if query.tolerance:
        parameters.absolute_gap_limit = float(query.tolerance * scale)
        parameters.cut_level = 0  # Cuts pay for themselves only in a proof.

    solver = sat.SolveWrapper()
    solver.set_parameters(parameters)
    if query.watcher:
        listener = _Listener(query.watcher, scale)
        solver.add_solution_callback(listener)
        solver.add_best_bound_callback(listener.on_bound)
    response = clock.run(lambda: solver.solve(proto), solver.stop_search)
    if response.status.name not in _STATUS:
        raise RuntimeError(f"CP-SAT refused the model: {response.solution_info}")
    status = _STATUS[response.status.name]
    work = response.deterministic_time * _WORK_A_TICK + len(model.variables) * _WORK_A_VARIABLE
    clock.spend(work)
    if status in ("impossible", "unknown"):
        return Outcome(status, work=work)
    solution = list(response.solution)
    if query.shape == "puzzle":
        proto.clear_solution_hint()
        proto.solution_hint.vars.extend(range(len(solution)))
        proto.solution_hint.values.extend(solution)
    values = {var: solution[index] for var, index in model.variables.items()}
    bound = round(response.best_objective_bound)
    proved = bound == round(response.objective_value)
    return Outcome(status if proved else "feasible", values, Fraction(bound, scale), work=work)


class _Listener(sat.SolutionCallback):
    """Tells a watcher of each better solution and bound."""

    def __init__(self, watcher: Watcher, scale: int) -> None:
        super().__init__()
        self.watcher = watcher
        self.scale = scale
        self.best: Number | None = None

    def OnSolutionCallback(self) -> None:
        self.best = Fraction(round(self.ObjectiveValue()), self.scale)
        self.on_bound(self.BestObjectiveBound())

    def on_bound(self, bound: float) -> None:
        if self.best is not None:
            self.watcher(self.best, Fraction(round(bound), self.scale))
