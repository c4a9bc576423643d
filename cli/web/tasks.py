"""The slow questions. Each takes a scenario as data, runs in a worker process, and answers in JSON."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from ... import api
from ...api import answers
from ..reports import plan_report
from ..reports.screen import Line, Rows, Styled

Json = dict[str, Any]
Progress = Callable[[float, float], None]

LANES = (("plan", "fix"), ("reach", "odds", "other_rulings"), ("audit",))
"""The tasks that share a worker. A lane does one job at a time, and a new one cancels the last."""
_ALTERNATIVES = 2
_SECONDS_TO_REACH = 20


def answer_to(task: str, data: Json, options: Json, progress: Progress) -> Json:
    scenario = api.load(data | {"orders": None} if task == "plan" and not options["keep"] else data)
    match task:
        case "plan":
            return _plan(scenario, options, progress)
        case "fix":
            return api.fix(scenario).to_json()
        case "reach":
            return api.reach(scenario, options["unit"], time_limit=_SECONDS_TO_REACH).to_json()
        case "odds" if options["ours"]:
            return api.odds(options["ours"], options["theirs"], terrain=options["terrain"], using=scenario).to_json()
        case "odds":
            return api.odds(scenario).to_json()
        case "other_rulings":
            return api.check(scenario).to_json()
        case "audit" if options["own"] or scenario._document.definition.mapping:
            return api.audit(scenario, turns=options["turns"]).to_json()
        case _:
            return api.audit(scenario._document.definition).to_json()


def _plan(scenario: api.Scenario, options: Json, progress: Progress) -> Json:
    own = scenario._document.scenario
    ordinary = bool(own.goals) and not own.decision
    answer = api.plan(
        scenario,
        time_limit=options["time_limit"],
        turns=options["turns"] if ordinary else 1,
        soonest=ordinary and options["soonest"],
        alternatives=_ALTERNATIVES if ordinary and options["alternatives"] else 0,
        stances=options["alternatives"],
        progress=progress,
    )
    bare = replace(answer, nearest=None, needs=[], stand_ins=None, notes=[])
    reasons, report = _lines(plan_report.plan(bare)) if answer.conflict else [], _lines(plan_report.plan(answer))
    return answer.to_json() | {"choices": _choices(answer), "reasons": reasons, "report": report}


def _choices(answer: api.PlanAnswer) -> list[Json]:
    """The plans that can be shown on the map and accepted, the best first."""
    whole = answer.to_json()
    if answer.best_turn:
        plans = [one | {"label": one["stance"].capitalize()} for one in whole["best_turn"]["plans"]]
        return sorted(
            plans, key=lambda one: (one["stance"] != whole["best_turn"]["stance"], one["stance"] == "nothing")
        )
    if answer.nearest:
        return [whole["nearest"] | {"label": "Nearest", "status": answer.status}]
    if answer.policy or answer.status not in ("optimal", "feasible"):
        return []
    best = {key: whole[key] for key in (*vars(answers.Turn()), "status")} | {"label": "Best"}
    others = enumerate(whole["alternatives"] or (), 1)
    return [best, *(one | {"label": f"Alternative {number}"} for number, one in others)]


def _lines(lines: Iterable[Line]) -> list[Json]:
    def as_json(line: Line) -> Json:
        if isinstance(line, Rows):
            return {"rows": line.rows}
        return {"text": line.text, "heading": line.style != "dim"} if isinstance(line, Styled) else {"text": line}

    return [as_json(line) for line in lines if line]
