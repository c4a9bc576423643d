"""Tests each `never` and `possible` with the planner, from the file's own position."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ...model.dataclass import dataclass
from ...model.engine.game import Enemy, Goal, Scenario, rules_of
from ...model.engine.judge import judge
from ...model.engine.situation import WitnessFile
from ...model.logic.terms import TRUE, Term, if_
from ...model.rulebook.messages import counted
from ...model.rulebook.user_rules import Intent
from ..check.legality import Verdict, check
from ..check.replay import replay
from ..encoding.options import Options
from ..plan.problem import Problem
from ..plan.solver import Solver
from ..plan.widening import Models
from .exploits.runs import steps_of, what_allows
from .findings import Finding, Results, Search, Unsettled, quote

_OUT_OF_TIME = "time ran out. Give it longer with --time-limit, or fewer --turns"


@dataclass(frozen=True)
class _Run:
    """Legal orders after which a condition holds, as the last of the scenario's turns ends."""

    played: Scenario
    verdict: Verdict


def try_intents(
    scenario: Scenario, turns: int, solver: Solver, write: Callable[[Scenario], WitnessFile | None]
) -> Results:
    """Over 1 to so many turns. The file's orders, goals and budget play no part, and every side may move."""
    results, intents = Results(), rules_of(scenario).each(Intent)
    results.asked[Search.INTENTS] = len(intents)
    start = replace(scenario, orders=(), goals=(), budget=None, turns=1, enemy=Enemy(), decision=None, seed=None)
    within = f"within {counted(turns, 'turn')} of the file's position"
    for at, intent in enumerate(intents):
        search = _Search(start, intent, solver.for_a_share(min(1, 2 / (len(intents) - at))))
        try:
            run = search.shortest(turns)
            if run and not intent.possible:
                results.findings.append(_exploit(intent, run, write, fewest=not search.doubt))
            elif run:
                how = f"{counted(len(run.played.orders), 'order')}, by the end of turn {_last_turn(run)}"
                results.upheld.append(f"{quote(intent)} can be brought about: it takes {how}.")
            elif search.doubt:
                raise Unsettled(search.doubt)
            elif intent.possible:
                summary = f"No legal orders bring about {quote(intent)} {within}.{_says(intent)}"
                proof = f"Proved of all legal orders {within}. More turns may reach it."
                proof = proof if start.board.turn + turns <= start.board.last_turn else "Proved to the end of the game."
                results.findings.append(Finding("gap", (intent,), summary, (proof,), bound=within))
            else:
                results.upheld.append(f"{quote(intent)} holds: no legal orders break it {within}.")
        except Unsettled as reason:
            results.undecided.append(f"Whether {quote(intent)} is kept: {reason}.")
    return results


class _Search:
    def __init__(self, start: Scenario, intent: Intent, solver: Solver) -> None:
        self._start = replace(start, goals=(Goal(intent.rule, "", if_(intent.holds, 1, 0), 1, TRUE),))
        self._intent, self._solver = intent, solver
        self.doubt = ""
        """Why there may be a run, or a shorter one, that was not found."""

    def shortest(self, most: int) -> _Run | None:
        """For a `possible`, any run of the fewest turns will do."""
        opening = judge(rules_of(self._start), self._start.board, (), turns=0)
        if breach := next((one for one in opening.breaches if one.when is TRUE), None):
            raise Unsettled(f"the position is illegal. {breach.message().removesuffix('.')}")
        best: _Run | None = None
        for turns in range(1, most + 1):
            if best and (self._intent.possible or not best.played.orders):
                break
            best = self._shorter(replace(self._start, turns=turns), best) or best
        return best

    def _shorter(self, scenario: Scenario, best: _Run | None) -> _Run | None:
        if run := self._confirmed(scenario):
            return run

        def pose(problem: Problem) -> tuple[list[Term], list[Term]]:
            return problem.constraints(), [problem.length * -1]

        floor = -len(best.played.orders) if best else None
        models = Models(scenario)
        found = models.maximize(self._solver, pose, floor)
        if found.status not in ("optimal", "impossible"):
            self.doubt = _OUT_OF_TIME
        elif any(one and one.open.met_unknowns for one in (models.first_built, found.proof)) or scenario.unlisted:
            hopeful = Models(scenario, Options(hopeful=True))
            hope = hopeful.maximize(self._solver, pose, floor if found.value is None else found.value)
            if hope.problem or scenario.unlisted:
                self.doubt = _for_want_of_facts(hope.problem.replayed(hope.outcome).verdict if hope.problem else None)
            elif hope.status != "impossible":
                self.doubt = _OUT_OF_TIME
        if found.problem is None:
            return None
        played = scenario.with_orders(order for order, _ in found.problem.orders(found.outcome))
        nameless = (move for move in found.problem.open.moves if move.kind.counted and not (move.piece or move.in_bulk))
        if len(played.orders) > 1 and any(one.count.high > 1 for move in nameless for one in move.arrivals):
            self.doubt = self.doubt or "a file could write several of these orders as one, with a count"
        if (run := self._confirmed(played)) is None:
            self.doubt = _for_want_of_facts(check(played))
        return run

    def _confirmed(self, scenario: Scenario) -> _Run | None:
        played = replay(scenario, scenario.orders)
        return _Run(scenario, played.verdict) if played.verdict.verdict == "legal" and played.goals[0].met else None


def _for_want_of_facts(verdict: Verdict | None) -> str:
    questions = " ".join(need.question for need in verdict.needs[:3]) if verdict else ""
    return f"that hangs on values that the file leaves out{f' ({questions})' if questions else ''}"


def _last_turn(run: _Run) -> int:
    return run.played.board.turn + run.played.turns - 1


def _says(intent: Intent) -> str:
    return f" {intent.says.removesuffix('.')}." if intent.says else ""


def _exploit(intent: Intent, run: _Run, write: Callable[[Scenario], WitnessFile | None], fewest: bool) -> Finding:
    played, trace = run.played, run.verdict.trace
    file = write(played)
    if file is None or check(file.scenario).verdict != "legal":
        raise Unsettled("the checker did not confirm the orders once they were written out")
    steps = steps_of(played, trace)
    how = f"after {counted(len(steps), 'legal order')}" if steps else "with no orders at all"
    summary = f"{quote(intent)} is broken at the end of turn {_last_turn(run)}, {how}.{_says(intent)}"
    least = ["No fewer orders would do." if fewest else "It is not proved that no fewer would do."] if steps else []
    ways = [one for one in what_allows(played, trace) if one.text]
    return Finding("exploit", (intent, *ways), summary, (*steps, *least) or ("No orders are needed.",), file=file)
