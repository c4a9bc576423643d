"""A plan as the Plan tab shows it: the answer, with the turns to choose among and the reasons in words."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel

from ... import api
from ...api import answers
from ..reports import briefing, plan_report
from ..reports.screen import Line, Rows, Styled, heading

Json = dict[str, Any]


class ReportLine(BaseModel):
    """A line of a report, or a table."""

    text: str = ""
    heading: bool = False
    rows: list[list[str]] = []


def for_the_page(answer: api.PlanAnswer) -> Json:
    whole = answer.to_json()
    return whole | {
        "choices": _choices(answer, whole),
        "reasons": _lines(plan_report.headline(answer)) if answer.conflict and not answer.best_turn else [],
        "wishes": _lines(briefing.wishes(answer)),
        "why_not": answer.why_not and _why_not(answer.why_not, answer, whole),
        "needs": whole["needs"] + (whole["why_not"]["needs"] if answer.why_not else []),
    }


def _choices(answer: api.PlanAnswer, whole: Json) -> list[Json]:
    """The plans that can be shown on the map and accepted, the best first."""
    if answer.best_turn:
        both = zip(whole["best_turn"]["plans"], answer.best_turn.plans, strict=True)
        plans = [one | {"label": plan.stance.capitalize()} | _briefing(answer, plan) for one, plan in both]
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


def _briefing(answer: api.PlanAnswer, plan: answers.Proposal) -> Json:
    return {
        "expected": _lines(briefing.outlook(answer, plan)),
        "briefing": _lines(briefing.intent(answer, plan, narrow=True)),
        "aims": briefing.aims(answer, plan),
    }


def as_lines(written: Iterable[ReportLine]) -> list[Line]:
    """What the page was given, as it sends it back for a report to print."""
    return [Rows(one.rows) if one.rows else heading(one.text) if one.heading else one.text for one in written]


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
