"""The report of advance."""

from __future__ import annotations

from collections.abc import Iterator

from ...api import Scenario
from ...api.advancing import AdvanceAnswer, NextVerdict, change_in_words
from ...api.answers import counted, listed
from . import parts, short_reports
from .screen import Line, Rows, heading


def advance(answer: AdvanceAnswer, scenario: Scenario) -> Iterator[Line]:
    if answer.next is None:
        yield f"Nothing is written, since {answer.part} cannot be carried out."
        yield from short_reports.check(answer, scenario)
        return
    given = sum(len(phase.steps) for phase in answer.phases)
    cost = f"for {parts.figure(answer.np_spent)} {answer.currency}"
    if answer.rolled:
        yield heading(f"Recorded {counted(len(answer.rolled), 'roll')}, {cost}.", "green")
        yield Rows([*([one] for one in answer.rolled), [f"Next: {answer.next_step}."]])
    else:
        yield heading(
            f"Carried out {answer.part}: {counted(given, 'order')}, {cost}. It is turn {answer.turn}.", "green"
        )
    yield heading("What has changed")
    yield Rows([[one.key, change_in_words(one)] for one in answer.changes])
    yield from parts.goals(answer)
    if answer.to_place:
        yield heading("Not set up, so not in the game until the position lists them")
        yield Rows([[", ".join(answer.to_place)]])
    if answer.effects:
        yield heading("What followed")
        yield Rows([["*" if one.certain else "Perhaps:", one.text] for one in answer.effects])
    if answer.to_correct:
        yield heading("Left to the dice and the enemy")
        for one in answer.to_correct:
            where = f", in {listed(one.places)}" if one.places else ""
            yield Rows([["*", f"{one.text}{where} ({one.rule}). Keys: {', '.join(one.keys)}."]])
        yield "Enter what came of these with --correct, or in the new position."
    yield from parts.at_risk(answer)
    yield from _what_is_left(answer.next, len(answer.orders) - given)
    yield ""
    undo = f" The earlier one is {answer.backup}, which --undo puts back." if answer.backup else ""
    yield f"Wrote {answer.file}.{undo}" if answer.file else "Nothing was written."
    yield from parts.caveats(answer)


def _what_is_left(later: NextVerdict, orders: int) -> Iterator[Line]:
    what = f"The new position, with the {counted(orders, 'order')} still to come," if orders else "The new position"
    colour = {"legal": "green", "illegal": "red"}.get(later.verdict, "yellow")
    yield heading(f"{what} is {later.verdict}.", colour)
    yield Rows([["*", one.message] for one in later.violations])
    yield from parts.needs(later.needs, "Look up")
