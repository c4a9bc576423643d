"""What follows from an edit on the page: the price of a setup, and an Islamist's way to the Eliminated Box."""

from __future__ import annotations

from ...model.enduring_freedom.play.fog import label
from ...model.enduring_freedom.rules.setup import STARTING_NP, mobilized
from ...model.engine.game import rules_of
from ...model.engine.turn import Turn
from ...model.logic.evaluate import number
from ...model.logic.terms import Const
from ..editing.editor import Data, Editor
from ..load import Document, load_data
from ..text.errors import quoted, refusal
from ..text.rewrite import gist
from ..text.source import to_data
from .display import board_of
from .positions import ELIMINATE

_NP = ("position", "np")


def follow_up(editor: Editor, before: Document) -> None:
    _eliminate(editor, before)
    if board_of(before).position.setup:
        _pay_for_the_setup(editor, before)


def _eliminate(editor: Editor, before: Document) -> None:
    """No file keeps the key that a correction has for this, so the counter is moved at once."""
    for zone, stack in board_of(before).position.islamists.items():
        trail = ("position", "islamists", zone)
        if (wanted := editor.get((*trail, ELIMINATE))) is None:
            continue
        labels = list(map(label, stack.revealed))
        if wanted not in labels:
            raise refusal(f"No {quoted(wanted)} is revealed in {zone}.")
        written = editor.items((*trail, "revealed"))
        left = list(written if len(written) == len(labels) else labels)  # The reader passes over a counter that leaves.
        box = ("position", "islamists_eliminated")
        editor.put(box, [*editor.items(box), left.pop(labels.index(wanted))])
        editor.put((*trail, "revealed"), left or None)
        editor.put((*trail, ELIMINATE), None)


def _pay_for_the_setup(editor: Editor, before: Document) -> None:
    """6.0(7): NP that the position states follow the price of what is mobilized. If that is unknown, so are they."""
    old = Editor(to_data(before.tree))
    if editor.get(_NP) is None or gist(editor.get(_NP)) != gist(old.get(_NP)):
        return
    bought = [gist(one.get(("position", key))) for one in (old, editor) for key in ("units", "assets")]
    repriced = any(bought) and gist(editor.get(["components"])) != gist(old.get(["components"]))
    if (bought[:2] != bought[2:] or repriced) and (left := _np_left(editor.data, before)) != _np_left(old.data, before):
        editor.put(_NP, left)


def _np_left(data: Data, like: Document) -> int | None:
    scenario = load_data(data, like.definition).scenario
    rules = rules_of(scenario)
    price = Turn(rules, scenario.board).read(rules.expand(mobilized))
    return int(STARTING_NP - number(price)) if isinstance(price, Const) and number(price) < STARTING_NP else None
