"""Staffwork's own model on another solver, proving the score alone.

    python benchmarks/own_model.py FILE.json cpsat|highs|scip SECONDS

HiGHS and SCIP are the builds inside OR-Tools. They get CP-SAT's model as a mixed-integer program, in which a constraint
that holds only under some literals is relaxed by the least amount that frees it.
"""

import gc
import json
import math
import sys

NO_GAP = {"highs": "mip_rel_gap=0\noutput_flag=false", "scip": "limits/gap = 0"}


def as_a_mip(problem):
    from ortools.linear_solver.python import model_builder_helper as mip
    from ortools.sat.python import cp_model_helper as sat

    from staffwork.solvers.backends.cpsat_model import Model

    model, proto, program = Model(), sat.CpModelProto(), mip.ModelBuilderHelper()
    for constraint in problem.constraints():
        model.require(constraint)
    scale = model.maximize(problem.score)
    proto.parse_text_format(model.text())
    domains = [list(variable.domain) for variable in proto.variables]
    for low, high in domains:
        variable = program.add_var()
        program.set_var_lower_bound(variable, low)
        program.set_var_upper_bound(variable, high)
        program.set_var_integrality(variable, True)
    for terms, bound in (row for constraint in proto.constraints for row in rows(constraint, domains)):
        row = program.add_linear_constraint()
        program.set_constraint_lower_bound(row, -math.inf)
        program.set_constraint_upper_bound(row, bound)
        for variable, weight in terms:
            program.safe_add_term_to_constraint(row, variable, weight)
    for variable, weight in zip(proto.objective.vars, proto.objective.coeffs, strict=True):
        program.set_var_objective_coefficient(variable, -weight / scale)
    program.set_objective_offset(-proto.objective.offset / scale)
    program.set_maximize(True)
    return program


def rows(constraint, domains):
    """Each side of a constraint, as weighted variables and the most that they may add up to."""
    if constraint.has_linear():
        terms = list(zip(constraint.linear.vars, constraint.linear.coeffs, strict=True))
        low, high = constraint.linear.domain
    else:
        literals = list((constraint.bool_or if constraint.has_bool_or() else constraint.exactly_one).literals)
        terms, low = signed(literals, 1), 1 - sum(literal < 0 for literal in literals)
        high = math.inf if constraint.has_bool_or() else low
    when = list(constraint.enforcement_literal)
    for side, bound in ((terms, high), ([(variable, -weight) for variable, weight in terms], -low)):
        excess = sum(max(weight * end for end in domains[variable]) for variable, weight in side) - bound
        if excess > 0:
            yield [*side, *signed(when, excess)], bound + excess * sum(literal >= 0 for literal in when)


def signed(literals, weight):
    return [(literal, weight) if literal >= 0 else (~literal, -weight) for literal in literals]


def solve(source, engine, seconds):
    from staffwork import api
    from staffwork.solvers.backends.clock import Clock
    from staffwork.solvers.plan.problem import Problem
    from staffwork.solvers.plan.solver import Solver

    problem = Problem(api.load(source)._document.scenario)
    if engine not in NO_GAP:
        solver = Solver(engine, Clock(seconds)).suited_to(problem.scenario)
        outcome = solver.maximize(problem.constraints(), [problem.score])
        return {"status": outcome.status, "score": int(outcome.read(problem.score).low)}
    from ortools.linear_solver.python import model_builder_helper as mip

    solver = mip.ModelSolverHelper(engine)
    solver.set_time_limit_in_seconds(seconds)
    solver.set_solver_specific_parameters(NO_GAP[engine])
    solver.solve(as_a_mip(problem))
    proved = solver.status().name == "OPTIMAL"
    return {"status": "optimal", "score": round(solver.objective_value())} if proved else {"status": "unknown"}


if __name__ == "__main__":
    gc.set_threshold(1_000_000, 10, 10)
    print(json.dumps(solve(sys.argv[1], sys.argv[2], float(sys.argv[3]))))
