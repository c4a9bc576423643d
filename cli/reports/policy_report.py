"""The report of a policy: a decision tree whose like branches are joined, as numbered steps."""

from __future__ import annotations

from collections.abc import Iterator

from ...api import answers
from ...api.answers import capitalized, percent
from .parts import figure
from .screen import Line, Rows, heading


def policy(answer: answers.PlanAnswer, found: answers.Policy) -> Iterator[Line]:
    averages = "; ".join(f"{name}: {figure(amount)}" for name, amount in found.averages.items())
    yield heading(f"Optimal plan. {capitalized(averages)}.", "green")
    yield f"Proved best, over every policy, for {answer.objective}."
    yield ""
    if all(len(step.branches) <= 1 for step in found.steps):
        yield Rows([[step.text] for step in found.steps])
        return
    for number, step in enumerate(found.steps, 1):
        yield f"{number:>2}. {step.text}"
        rows = [[one.text, percent(one.chance), one.end or f"go to {(one.step or 0) + 1}"] for one in step.branches]
        yield Rows(rows, indent=6, right=(1,))
