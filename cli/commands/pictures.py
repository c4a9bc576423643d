"""`--map` and `--report`, for the commands that have them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from ... import api
from ...api.workbench.command_line import vet_picture, write_text
from ..reports import briefing
from ..reports.screen import Line

Answer = TypeVar("Answer", api.CheckAnswer, api.PlanAnswer)
Map = Annotated[Path | None, typer.Option("--map", metavar="FILE.svg", help="Draw the position and the orders.")]
Report = Annotated[
    Path | None, typer.Option("--report", metavar="FILE.html", help="Write the map and the orders, to print.")
]

_STATUS = {
    "optimal": "An optimal plan.",
    "feasible": "A legal plan, not proved best.",
    "impossible": "No plan exists.",
    "unknown": "No plan was found.",
}


@dataclass(frozen=True)
class Pictures:
    """The pictures that are asked for. One that cannot be made is refused at once, before any long search."""

    scenario: api.Scenario
    map: Path | None
    report: Path | None
    force: bool

    def __post_init__(self) -> None:
        for flag, path, endings in (("--map", self.map, (".svg",)), ("--report", self.report, (".html", ".htm"))):
            if path:
                vet_picture(self.scenario, flag, path, endings, self.force)

    def write(self, answer: Answer, text: Callable[[Answer], Iterable[Line]]) -> None:
        """Write them. Where no plan exists, the nearest is drawn; with none at all, the file's own orders."""
        if not self.map and not self.report:
            return
        from ...api.workbench.scenes import scene_of
        from ..map.draw import draw
        from ..map.report import report, with_numbers

        orders, verdict = None, ""
        if isinstance(answer, api.PlanAnswer):
            orders = answer.nearest.orders if answer.nearest else answer.orders or None
            verdict = _STATUS[answer.status] + (" This is the nearest that can be done." if answer.nearest else "")
        scene = scene_of(self.scenario, orders)
        if isinstance(answer, api.PlanAnswer) and (found := answer.best_turn):
            plan = next(one for one in found.plans if one.stance == found.stance)
            scene, verdict = replace(scene, aims=briefing.aims(answer, plan)), briefing.in_a_line(answer, plan)
        if self.map:
            write_text(self.map, draw(scene, "file", verdict) + "\n", self.force)
        if self.report:
            write_text(self.report, report(scene, text(with_numbers(answer, scene))), self.force)
        answer.notes += [f"Wrote {path}." for path in (self.map, self.report) if path]
