"""The program's list of commands. Each is loaded when it is called, so none waits for another's imports."""

from __future__ import annotations

from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup

from .common import reporting_mistakes

_COMMANDS = {
    "check": "checking.check",
    "plan": "planning.plan",
    "fix": "planning.fix",
    "advance": "advancing.advance",
    "odds": "odds.odds",
    "play": "play.play",
    "serve": "serve.serve",
    "reach": "planning.reach",
    "audit": "auditing.audit",
    "lint": "auditing.lint",
    "rules": "auditing.rules",
    "examples": "starting.examples",
    "new": "starting.new",
    "copy": "copies.copy",
    "import": "importing.import_",
    "schema": "starting.schema",
}
"""The module and function of each, in the order of `--help`."""


def _typer(**more: Any) -> typer.Typer:
    return typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None, **more)


class _LazyGroup(TyperGroup):
    def list_commands(self, context: Any) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, context: Any, name: str) -> Any:
        """A misspelt name loads them all, so that the nearest can be suggested."""
        for each in [name] if name in _COMMANDS else _COMMANDS:
            module, function = _COMMANDS[each].split(".")
            alone = _typer()
            command = getattr(import_module(f".{module}", __package__), function)
            alone.command(each, short_help=(command.__doc__ or "").partition("\n")[0])(reporting_mistakes(command))
            self.commands[each] = typer.main.get_command(alone)
        return self.commands.get(name)


app = _typer(cls=_LazyGroup, no_args_is_help=True)


@app.callback()
def _program() -> None:
    """Plan and check turns of board wargames. Start with: staffwork examples"""
