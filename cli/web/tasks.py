"""The slow questions. Each takes a scenario as data, runs in a worker process, and answers in JSON."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ... import api
from ...api.workbench import plan_options
from ..reports import errata
from . import plans

Json = dict[str, Any]
Progress = Callable[[float, float], None]

LANES = (("plan", "explain", "fix"), ("reach", "odds", "battle", "other_rulings"), ("audit",))
"""The tasks that share a worker. A lane does one job at a time, and a new one cancels the last."""
_SECONDS_TO_REACH = 20


def answer_to(task: str, data: Json, options: Json, progress: Progress) -> Json:
    scenario = api.load(data | {"orders": None} if task in ("plan", "explain") and not options["keep"] else data)
    match task:
        case "plan" | "explain":
            keywords = plan_options.keywords(scenario, options)
            return plans.for_the_page(api.plan(scenario, progress=progress, **keywords))
        case "fix":
            return api.fix(scenario).to_json()
        case "reach":
            return api.reach(scenario, options["unit"], time_limit=_SECONDS_TO_REACH).to_json()
        case "battle":
            given = {key: one for key, one in options["conditions"].items() if one}
            return api.odds(options["ours"], options["theirs"], using=scenario, **given).to_json()
        case "odds":
            return api.odds(scenario).to_json()
        case "other_rulings":
            return api.check(scenario).to_json()
        case "audit" if options["own"] or scenario._document.definition.mapping:
            return _with_its_sheet(api.audit(scenario, turns=options["turns"], time_limit=options["time_limit"]))
        case _:
            return _with_its_sheet(api.audit(scenario._document.definition))


def _with_its_sheet(audit: api.AuditAnswer) -> Json:
    return audit.to_json() | {"sheet": errata.page(audit)}
