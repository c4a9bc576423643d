"""The parts that several reports share. Orders and goals are numbered from 1 here, as people count."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from ...api import answers
from ...api.answers import capitalized, counted, percent
from .screen import Line, Rows, aside, heading

_MOST_LOOK_UPS = 4


def figure(number: float | None) -> str:
    return "?" if number is None else f"{round(number, 3):.12g}"


def phases(turn: answers.Turn) -> Iterator[Line]:
    """The orders in sequence of play, with the ledger and the capacity that each phase uses."""
    width = max((len(step.text) for phase in turn.phases for step in phase.steps if step.np != 0), default=0)
    timetable: list[list[str]] = []
    for before, phase in zip([None, *turn.phases], turn.phases, strict=False):
        steps = [step.text.ljust(width) + _ledger(step, turn.currency) for step in phase.steps]
        if phase.turn is None:
            yield heading(phase.name)
            yield Rows([[step] for step in steps])
            yield from (Rows([use], indent=4) for use in _uses(phase))
        else:
            first, *rest = [*steps, *(f"  {' '.join(use)}" for use in _uses(phase))]
            timetable.append(["" if before and before.turn == phase.turn else str(phase.turn), phase.name, first])
            timetable += (["", "", line] for line in rest)
    if timetable:
        yield heading("Timetable")
        yield Rows([["Turn", "Phase", "Orders"], *timetable], right=(0,))


def _uses(phase: answers.Phase) -> Iterator[list[str]]:
    for what in dict.fromkeys(one.what for one in phase.capacities):
        uses = [one for one in phase.capacities if one.what == what]
        used = ", ".join(f"{one.place} {figure(one.used)} of {figure(one.capacity)}".strip() for one in uses)
        yield [f"{capitalized(what)}s used:", f"{used} ({uses[0].rule.partition('(')[0]})"]


def _ledger(step: answers.Step, currency: str) -> str:
    left = "" if step.np_left is None else f", leaving {figure(step.np_left)}"
    return "" if step.np == 0 else f"  {figure(step.np):>2} {currency}{left}"


def goals(turn: answers.Turn) -> Iterator[Line]:
    if turn.goals:
        yield heading("Goals")
        rows = []
        for number, goal in enumerate(turn.goals, 1):
            achieved = percent(goal.achieved) if goal.chance else figure(goal.achieved)
            worth = "required" if goal.worth is None else f"worth {figure(goal.worth)}"
            rows.append(
                [
                    f"{number}.",
                    "met" if goal.met else "MISSED",
                    goal.text,
                    "" if goal.condition else f"has {achieved}",
                    worth,
                ]
            )
        yield Rows(rows, right=(0,))


def at_risk(turn: answers.Turn) -> Iterator[Line]:
    """The rolls of the owner's procedures, under the name of each."""
    if turn.at_risk:
        yield heading("At risk")
        yield aside("On the board as the orders leave it, before any battle or other roll.")
    for (when, name, rule, stand_in), risks in groupby(turn.at_risk, attrgetter("turn", "name", "rule", "stand_in")):
        yield Rows([[f"{f'Turn {when}: ' if when else ''}{name} ({rule}{'; stand-in' if stand_in else ''})"]])
        yield Rows([[one.subject, one.text] if one.subject else [one.text] for one in risks], indent=4)
    lacking = {need.question: need for one in turn.at_risk for need in one.needs}
    yield from needs(list(lacking.values())[:_MOST_LOOK_UPS], "Look-ups that would settle what is at risk")


def score(turn: answers.Turn) -> str:
    worth = sum(goal.worth or 0 for goal in turn.goals if goal.met)
    spent = f"{figure(turn.np_spent)} {turn.currency}"
    taken_off = turn.score is None or abs(worth - (turn.np_spent or 0) - turn.score) < 1e-9
    return f"{figure(worth)} from goals, {'less' if taken_off else 'for'} {spent}; {counted(len(turn.orders), 'order')}"


def needs(found: Sequence[answers.Need], title: str) -> Iterator[Line]:
    if found:
        yield heading(title)
        for need in found:
            yield Rows([[need.question]])
            yield Rows([[f"Add under {need.section}:", need.line]], indent=4)


def other_rulings(found: Sequence[answers.OtherRuling]) -> Iterator[Line]:
    if found:
        yield heading("Under another ruling")
        yield Rows([[f"With `{one.ruling}: {one.choice}`, {one.effect}."] for one in found])


def caveats(answer: answers.Answer) -> Iterator[Line]:
    if answer.stand_ins or answer.notes:
        yield ""
    if answer.stand_ins:
        yield answer.stand_ins
    yield from map(aside, answer.notes)
