"""Ways in which independent implementations must agree on a seeded position. The long campaign uses them too."""

from helpers import seeded
from helpers.naive import brute, referee
from staffwork.solvers.backends.clock import Clock
from staffwork.solvers.check.legality import check
from staffwork.solvers.encoding.options import Options
from staffwork.solvers.plan.optimum import optimum
from staffwork.solvers.plan.solver import Solver
from staffwork.solvers.plan.widening import Models


def one_verdict(data):
    """The checker and the referee agree on the verdict and the price. Gives the verdict."""
    ruling, verdict = referee.judge(data), check(seeded.read(data))
    assert verdict.verdict == ("legal" if ruling.legal else "illegal")
    assert bool(verdict.violations) != ruling.legal
    assert not ruling.legal or verdict.spent.value == ruling.np_spent
    return verdict.verdict


def best(data, engine="cpsat", plain=False):
    """The best score, which the referee confirms, and its fewest orders; or None if there is no plan."""
    scenario = seeded.read(data)
    found = optimum(Models(scenario, Options(plain=plain)), Solver(engine, Clock(3000)))
    if found.status == "impossible":
        return None
    assert (found.status, found.fewest_orders) == ("optimal", True)
    spelt = [scenario.game.spell(order) for order in found.best.orders]
    assert referee.judge(data | {"orders": spelt}).score == found.best.score == found.bound
    return found.best.score, len(spelt)


def one_optimum(data, by_brute_force=False):
    """CP-SAT, Z3, and either brute force or the plain model agree on the score and the fewest orders."""
    found = best(data)
    assert best(data, "z3") == found
    assert (brute.best(data) if by_brute_force else best(data, plain=True)) == found
    return "impossible" if found is None else "optimal"
