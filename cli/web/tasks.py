"""The slow questions. Each takes a scenario as data, runs in a worker process, and answers in JSON."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from ... import api
from ...api import answers
from ...api.auditing import audit_of
from ..reports import plan_report
from ..reports.screen import Line, Rows, Styled

Json = dict[str, Any]
Progress = Callable[[float, float], None]

_ALTERNATIVES = 2
_SECONDS_TO_REACH = 20


def plan(data: Json, options: Json, progress: Progress) -> Json:
    scenario = api.load(data if options.get("keep", True) else data | {"orders": None})
    own = scenario._document.scenario
    ordinary = bool(own.goals) and not own.decision
    answer = api.plan(
        scenario,
        time_limit=options["time_limit"],
        turns=options["turns"] if ordinary else 1,
        soonest=ordinary and options["soonest"],
        alternatives=_ALTERNATIVES * (ordinary and options["alternatives"]),
        stances=options["alternatives"],
        progress=progress,
    )
    bare = replace(answer, nearest=None, needs=[], stand_ins=None, notes=[])
    reasons = _lines(plan_report.plan(bare)) if answer.conflict else []
    return answer.to_json() | {
        "choices": _choices(answer),
        "reasons": reasons,
        "report": _lines(plan_report.plan(answer)),
    }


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
    return [
        {"rows": line.rows}
        if isinstance(line, Rows)
        else {"text": line.text, "heading": line.style != "dim"}
        if isinstance(line, Styled)
        else {"text": line}
        for line in lines
        if line
    ]


def fix(data: Json, options: Json, progress: Progress) -> Json:
    return api.fix(api.load(data)).to_json()


def reach(data: Json, options: Json, progress: Progress) -> Json:
    return api.reach(api.load(data), options["unit"], time_limit=_SECONDS_TO_REACH).to_json()


def odds(data: Json, options: Json, progress: Progress) -> Json:
    if not options["ours"]:
        return api.odds(api.load(data)).to_json()
    return api.odds(options["ours"], options["theirs"], terrain=options["terrain"], using=api.load(data)).to_json()


def other_rulings(data: Json, options: Json, progress: Progress) -> Json:
    return api.check(api.load(data)).to_json()


def audit(data: Json, options: Json, progress: Progress) -> Json:
    scenario = api.load(data)
    return audit_of(scenario if options["own"] else scenario._document.definition).to_json()


TASKS: dict[str, tuple[str, Callable[[Json, Json, Progress], Json]]] = {
    "plan": ("planning", plan),
    "fix": ("planning", fix),
    "reach": ("looking", reach),
    "odds": ("looking", odds),
    "other_rulings": ("looking", other_rulings),
    "audit": ("auditing", audit),
}
"""Each with its lane. A lane does one job at a time, and a new one cancels the last."""
