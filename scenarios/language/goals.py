"""The goals that are written in the rule language, for any game."""

from __future__ import annotations

import math

from ...model.engine.game import Goal
from ...model.logic.terms import TRUE, NotPositive, Sort, Term, constant_part, if_, term
from ..text.errors import Mistake, note
from ..text.source import mistake
from .expressions import Compiler
from .source_rule import one_line
from .syntax import ExpressionError
from .written import EachGoal, WantGoal


def read_goal(written: WantGoal | EachGoal, compiler: Compiler, mistakes: list[Mistake]) -> Goal:
    """It means nothing if a mistake has been noted."""
    key, text = ("want", written.want) if isinstance(written, WantGoal) else ("each", written.each)
    name = one_line(written.says) or (one_line(text) if key == "want" else f"each of {one_line(text)}")
    try:
        found = compiler.compile(text, Sort.TRUTH if key == "want" else Sort.NUMBER, {})
    except ExpressionError as error:
        for problem in error.problems:
            note(mistakes, mistake(text, f"The goal's `{key}`, {problem}"))
        return Goal(name, "", term(0), 0, TRUE)
    place, subject = next(iter(found.places), ""), found.term
    if key == "each" or (written.worth or 0) < 0:
        name = name if key == "each" or written.says else f"a penalty if {name}"
        return Goal(name, place, subject if key == "each" else if_(subject, 1, 0), 0, TRUE, written.worth, each=True)
    return Goal(name, place, *_measure(subject), TRUE, written.worth)


def _measure(condition: Term) -> tuple[Term, int]:
    """A count and how much of it is needed, if the condition is just that. A report can then say how near it came."""
    if isinstance(condition, NotPositive):
        needed = constant_part(condition.parts[0])
        measure = needed - condition.parts[0]
        if measure.low >= 0 and needed == math.ceil(needed) > 1:
            return measure, int(needed)
    return if_(condition, 1, 0), 1
