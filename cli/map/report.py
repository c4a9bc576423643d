"""One printable file: the map, and the command's own report with its orders numbered as on the map."""

from __future__ import annotations

from collections.abc import Iterable
from copy import deepcopy
from html import escape
from importlib.resources import files
from itertools import starmap
from typing import TypeVar

from ...api import answers
from ...api.workbench.scenes import Scene
from ..reports.screen import Line, Rows, Styled
from .draw import draw, styles
from .svg import printable

Answer = TypeVar("Answer", answers.CheckAnswer, answers.PlanAnswer)

_SHORT = 26
"""A cell of up to so many letters is kept on one line."""
_PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{styles}</style>
<h1>{title}</h1>
{map}
<main>
{text}
</main>
</html>
"""


def with_numbers(answer: Answer, scene: Scene) -> Answer:
    """The answer, with the number that the map gives each order before its words."""
    answer, numbers = deepcopy(answer), {arrow.order: arrow.number for arrow in scene.arrows}
    drawn = answer.nearest if isinstance(answer, answers.PlanAnswer) and answer.nearest else answer
    for step in (step for phase in drawn.phases for step in phase.steps):
        step.text = f"({numbers[step.order]}) {step.text}"
    return answer


def report(scene: Scene, lines: Iterable[Line]) -> str:
    own = files(__package__).joinpath("report.css").read_text(encoding="utf-8")
    return _PAGE.format(
        title=_text(f"{scene.game} – {scene.display.heading}"),
        styles=styles() + own,
        map=draw(scene, "report"),
        text="\n".join(filter(None, map(_html, lines))),
    )


def _html(line: Line) -> str:
    if isinstance(line, Rows):
        return _table(line)
    if isinstance(line, Styled):
        return f"<p class=aside>{_text(line.text)}</p>" if line.style == "dim" else f"<h2>{_text(line.text)}</h2>"
    return f"<p>{_text(line)}</p>" if line else ""


def _table(table: Rows) -> str:
    """The column with the longest text takes the room that is left."""
    _, widest = max(((len(cell), at) for row in table.rows for at, cell in enumerate(row)), default=(0, 0))

    def written(at: int, cell: str) -> str:
        sort = "wide" if at == widest else "right" if at in table.right else ("long" if len(cell) > _SHORT else "")
        return f"<td{f' class={sort}' if sort else ''}>{_cell(cell)}</td>"

    rows = "".join(f"<tr>{''.join(starmap(written, enumerate(row)))}</tr>" for row in table.rows)
    return f"<table{' class=inner' if table.indent > 2 else ''}>{rows}</table>"


def _cell(text: str) -> str:
    """What a terminal lines up with spaces, such as an order's price, goes to the right."""
    words, gap, price = text.strip().rpartition("  ")
    return f"{_text(words.strip())} <span>{_text(price.strip())}</span>" if gap else _text(text)


def _text(text: str) -> str:
    return escape(printable(text))
