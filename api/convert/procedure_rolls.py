"""What a turn's orders put at risk under the owner's procedures, as plain data and in words."""

from __future__ import annotations

from ...model.engine.dice.risks import Possibility, Risk
from ...model.engine.game import Scenario
from ...model.engine.turn import Turn
from ...model.rulebook.messages import capitalized, percent
from .. import answers
from .figures import needs_of

_MOST_SPELT_OUT = 4


def at_risk(scenario: Scenario, last: Turn) -> list[answers.Risk]:
    """In a later turn, only the rolls of units and places, since the tracks will have moved by then."""
    found = []
    for elapsed in range(scenario.turns if scenario.house_rules else 0):
        turn = scenario.board.turn + elapsed if scenario.turns > 1 else None
        risks = scenario.game.risks(last.as_of(elapsed))
        found += [_answer(one, turn, scenario.game.currency) for one in risks if one.place or not elapsed]
    return found


def _answer(risk: Risk, turn: int | None, currency: str) -> answers.Risk:
    return answers.Risk(
        **{key: getattr(risk, key) for key in ("rule", "name", "stand_in", "unit", "place", "optional", "times")},
        turn=turn,
        dice=risk.dice,
        modifier=risk.modifier,
        possibilities=[
            answers.Possibility(one.text, float(one.chance), str(one.chance), float(one.points))
            for one in risk.possibilities
        ],
        np=None if risk.unknowns else float(risk.points),
        needs=needs_of(risk.unknowns),
        subject=" in ".join(filter(None, [risk.unit, risk.place])),
        text="It hangs on a missing fact." if risk.unknowns else _in_words(risk, currency),
    )


def _in_words(risk: Risk, currency: str) -> str:
    """As in `On 1d-1: eliminated 1/6 (16.7%); reduced 1/2 (50%). On average -1 NP.`"""
    roll = f"{risk.dice}d{f'{risk.modifier:+}' if risk.modifier else ''}"
    lead = ["if you choose" if risk.optional else "", f"{risk.times} times" if risk.times > 1 else ""]
    how = ", ".join(filter(None, [*lead, f"on {roll}" if risk.dice else ""]))
    # A long table is given by the names of its results.
    in_brief = len(risk.possibilities) > _MOST_SPELT_OUT
    results = "; ".join(_possibility(one, in_brief) for one in risk.possibilities)
    mean = f" On average {float(risk.points):+.2f}".rstrip("0").rstrip(".") + f" {currency}"
    mean += " each time" if risk.times > 1 else ""
    average = (
        f"{mean}{', by a stand-in NP table' if risk.points_stand_in else ''}." if risk.points and risk.dice else ""
    )
    text = f"{how}: {results}" if how else results
    return f"{capitalized(text)}.{average}"


def _possibility(one: Possibility, in_brief: bool) -> str:
    if in_brief:
        return f"{one.text.partition(' (')[0]} {one.chance}"
    return one.text if one.chance == 1 else f"{one.text} {one.chance} ({percent(float(one.chance))})"
