"""Ways in which independent implementations must agree on a seeded position. The long campaign uses them too."""

import seeded
from naive import brute, referee

from staffwork.solvers.backends.clock import Clock
from staffwork.solvers.check import check
from staffwork.solvers.encoding.options import Options
from staffwork.solvers.optimum import optimum
from staffwork.solvers.problem import Problem
from staffwork.solvers.replay import vouched_for
from staffwork.solvers.solver import Solver


def one_verdict(data):
    """The checker and the referee agree on the verdict and the price. Gives the verdict."""
    ruling, verdict = referee.judge(data), check(seeded.read(data))
    assert verdict.verdict == ("legal" if ruling.legal else "illegal")
    assert bool(verdict.violations) != ruling.legal
    assert not ruling.legal or verdict.spent.value == ruling.np_spent
    return verdict.verdict


def best(data, engine="cpsat", plain=False):
    """The best score, which the referee confirms, and its fewest orders; or None if there is no plan."""
    problem = Problem(seeded.read(data), Options(plain=plain))
    outcome = optimum(problem, problem.constraints(), Solver(engine, Clock(300)), hurried=False)
    if outcome.status == "impossible":
        return None
    assert (outcome.status, outcome.ties_broken) == ("optimal", True)
    played = vouched_for(problem, outcome)
    spelt = [problem.scenario.game.spell(order) for order in played.orders]
    assert referee.judge(data | {"orders": spelt}).score == played.score == outcome.bound
    return played.score, len(spelt)


def one_optimum(data, by_brute_force=False):
    """CP-SAT, Z3, and either brute force or the plain model agree on the score and the fewest orders."""
    found = best(data)
    assert best(data, "z3") == found
    assert (brute.best(data) if by_brute_force else best(data, plain=True)) == found
    return "impossible" if found is None else "optimal"
