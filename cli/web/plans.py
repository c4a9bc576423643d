"""A plan as the Plan tab shows it: the answer, with the turns to choose among and the reasons in words."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ... import api
from ...api import answers
from ..reports import plan_report
from ..reports.screen import Line, Rows, Styled

Json = dict[str, Any]


def for_the_page(answer: api.PlanAnswer) -> Json:
    whole = answer.to_json()
    return whole | {
        "choices": _choices(answer, whole),
        "reasons": _lines(plan_report.headline(answer)) if answer.conflict else [],
        "why_not": answer.why_not and _why_not(answer.why_not, answer, whole),
        "needs": whole["needs"] + (whole["why_not"]["needs"] if answer.why_not else []),
    }


def _choices(answer: api.PlanAnswer, whole: Json) -> list[Json]:
    """The plans that can be shown on the map and accepted, the best first."""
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


def _why_not(why: answers.WhyNot, answer: api.PlanAnswer, whole: Json) -> Json:
    plan = whole["why_not"]["plan"]
    choice = plan and plan | {"label": f"With {why.wish}"}
    return {"wish": why.wish, "lines": _lines(plan_report.why_not(why, answer)), "choice": choice}


def _lines(lines: Iterable[Line]) -> list[Json]:
    def as_json(line: Line) -> Json:
        if isinstance(line, Rows):
            return {"rows": line.rows}
        return {"text": line.text, "heading": line.style != "dim"} if isinstance(line, Styled) else {"text": line}

    return [as_json(line) for line in lines if line]
