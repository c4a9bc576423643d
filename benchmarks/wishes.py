"""How far the search puts the cost of a wish out: each is priced under a short time limit, and under a long one."""

from __future__ import annotations

from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from statistics import mean

from staffwork.scenarios.load import load_file
from staffwork.scenarios.query_options import with_wishes
from staffwork.solvers.backends.clock import Clock
from staffwork.solvers.best_turn.advice import Adviser
from staffwork.solvers.best_turn.wish_search import WishSearch
from staffwork.solvers.plan.solver import Solver

WISHES = ("buy nothing from NATO", "keep the SOF out of it", "stay out of Kandahar", "hold Herat by turn 5")
LIMITS = (20, 120)
"""The second buys four times the work."""


def costs(example: str, limit: float) -> list[float | None]:
    document = load_file(Path(str(files("staffwork.scenarios.enduring_freedom") / "examples" / example)))
    solver = Solver("cpsat", Clock(limit).leaving(-100))  # The work ends each search, and never the wall clock.
    free = Adviser(document.scenario, solver)
    plan, found = free.plan(), []
    assert plan
    for wish in WISHES:
        scenario = replace(document.scenario, wishes=with_wishes(document, [wish]).scenario.wishes)
        found.append(WishSearch(Adviser(scenario, solver, like=free), plan, solver).results[0].cost)
    return found


if __name__ == "__main__":
    errors = []
    for example in ("mid-game.yaml", "hard.yaml"):
        for wish, usual, longer in zip(WISHES, *(costs(example, limit) for limit in LIMITS), strict=True):
            print(f"{example:14} {wish:26} {usual} {longer}", flush=True)
            errors += [abs(usual - longer)] if usual is not None and longer is not None else []
    print(f"They differ by {mean(errors):.1f} NP on average, and by {max(errors):.1f} at most.")
