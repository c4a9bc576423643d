"""Carrying out a setup or a turn on the page, as one change that can be undone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from ...model.chance.decisions import RecordedDecision
from ...model.dataclass import dataclass
from ...scenarios.advancing.position import is_a_setup, setup_comes_next, setup_orders
from ...scenarios.editing.editor import Data, Editor
from ...scenarios.text.errors import refusal
from ..advancing import AdvanceAnswer, advance, change_in_words
from ..files import Scenario

_CALENDAR = (["position", "turn"], ["position", "phase"])


@dataclass(frozen=True)
class Attempt:
    """The answer to the last press of the button, and the data that it was asked of."""

    data: Data
    answer: AdvanceAnswer


def offered(scenario: Scenario, data: Data, last: Attempt | None) -> dict[str, Any] | None:
    """What the button would do, and what came of its last press if that still bears on the position."""
    document = scenario._document
    if document.definition.load_carryover is None:
        return None
    turn = document.scenario.board.turn
    told: dict[str, Any] = {
        "part": "the setup" if setup_comes_next(document) else f"turn {turn}",
        "records_rolls": isinstance(document.scenario.decision, RecordedDecision),
    }
    if last is None:
        return told
    answer, undone = last.answer, data is last.data
    if answer.scenario is None:
        return told | ({"refused": [one.message for one in answer.violations], "needs": answer.needs} if undone else {})
    if undone or answer.turn != turn or (is_a_setup(document) and not answer.rolled):
        return told
    done = {
        "part": answer.part,
        "changes": [[one.key, change_in_words(one)] for one in answer.changes],
        "rolled": answer.rolled,
        "to_place": answer.to_place or [],
        "effects": [one.text for one in answer.effects if one.certain],
        "to_correct": list(map(asdict, answer.to_correct)),
        "at_risk": list(map(asdict, answer.at_risk)),
        "goals": [[one.text, "met" if one.met else "not met"] for one in answer.goals],
        "notes": [one for one in answer.notes if one not in document.scenario.notes],
    }
    return told | {"done": done}


def setup_kept(scenario: Scenario, trail: Sequence[str], text: str) -> Data | None:
    """The data with its setup carried out, if entering this text would leave the setup's orders behind."""
    document = scenario._document
    leaves = list(trail) in _CALENDAR and text.strip() != "setup" and is_a_setup(document)
    if not leaves or not setup_orders(document):
        return None
    answer = advance(scenario)
    if answer.scenario is None:
        why = [*(one.message for one in answer.violations), *(one.question for one in answer.needs)][0]
        raise refusal(f"The setup's orders must be carried out first, and that is {answer.verdict}. {why}")
    return answer.scenario


def drop_placement(editor: Editor, scenario: Scenario, unit: str) -> None:
    """Withdraw the order that sets a unit up, since the position is about to say where it stands."""
    orders = scenario._document.scenario.orders
    placing = [at for at in setup_orders(scenario._document) if orders[at].kind.moves and orders[at].unit == unit]
    if placing:
        editor.put(["orders"], [one for at, one in enumerate(editor.items(["orders"])) if at not in placing] or None)
