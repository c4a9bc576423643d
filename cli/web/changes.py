"""Each change that the page can ask for. A request names one under `do`, and the rest of it is the arguments."""

from __future__ import annotations

from operator import attrgetter
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import ConfigDict, ValidationError, validate_call

from ...api.workbench.workspace import Workspace

_METHODS = {
    "open": "open",
    "example": "open_example",
    "new": "start",
    "own_game": "start_own_game",
    "reload": "reload",
    "restore": "restore",
    "discard": "discard_left_over",
    "back": "go_back",
    "witness": "show_witness",
    "play": "play",
    "undo": "open_session.undo",
    "orders": "open_session.reorder",
    "goals": "open_session.set_goals",
    "wishes": "open_session.set_wishes",
    "rule": "open_session.write_rule",
    "remove rule": "open_session.remove_rule",
    "enter": "open_session.enter",
    "row": "open_session.add_row",
    "rename": "open_session.rename",
    "paste": "open_session.paste",
    "what if": "open_session.set_what_if",
    "move to copy": "open_session.move_to_copy",
    "tool": "open_session.use_tool",
    "stand": "open_session.stand",
    "arrange": "open_session.arrange",
    "look up": "open_session.look_up",
    "redo": "open_session.redo",
    "advance": "scenario_session.advance",
    "save": "scenario_session.save",
    "answer": "play_session.answer",
    "take plan": "play_session.take_plan",
    "choices": "play_session.set_choices",
    "finish turn": "play_session.finish_turn",
}
"""The workspace's method for each change. The arguments are validated against its annotations."""


def apply(workspace: Workspace, request: dict[str, Any]) -> None:
    arguments = dict(request)
    if (method := _METHODS.get(str(arguments.pop("do", "")))) is None:
        raise RequestValidationError([{"loc": ("do",), "msg": "There is no such change"}])
    try:
        validate_call(config=ConfigDict(allow_inf_nan=False))(attrgetter(method)(workspace))(**arguments)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None
