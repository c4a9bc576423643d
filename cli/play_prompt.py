"""The prompt of a game in progress: a line in, a report out."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from contextlib import suppress

from .. import api
from ..api.playing import GameInProgress, PlayAnswer
from ..scenarios.errors import Mistake, closest, quoted
from ..scenarios.load import path_named
from . import odds_report, parts, plan_report, play_report
from .screen import Line, Rows, Styled, progress_line, show

_LEAVE = ("quit", "exit", "q")


class Prompt:
    def __init__(self, game: GameInProgress, time_limit: float) -> None:
        self._game = game
        self._time_limit = time_limit
        self._commands: dict[str, Callable[[str], Iterable[Line]]] = {
            "go": lambda _: self._told(game.answer()),
            "turn": lambda _: self._told(game.finish_turn()),
            "plan": self._plan,
            "order": self._order,
            "orders": lambda _: play_report.orders(game.state()),
            "drop": self._drop,
            "odds": self._odds,
            "show": lambda _: play_report.position(game.state()),
            "set": lambda text: play_report.story(game.correct(text).news),
            "components": lambda text: ["Noted.", *self._told(game.add_components(text))],
            "undo": lambda _: ["Undone.", *self._told(game.undo())],
            "save": self._save,
            "help": lambda _: [Rows(play_report.HELP)],
        }

    def converse(self) -> None:
        """Until the player leaves, or the input ends."""
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 - it gives `input` a history and line editing
        show(play_report.question(self._game.state()))
        while True:
            state = self._game.state()
            typed = _read(play_report.prompt(state))
            if typed is None or typed.casefold() in _LEAVE or (not typed and state.result):
                return
            try:
                show(list(self._obey(typed, state)))
            except api.InputError as error:
                show(Styled(_with_its_command(str(mistake)), "red") for mistake in error.mistakes)

    def play_out(self) -> None:
        """To the end, with the best turn around any pending orders, and the suggested answer to every question."""
        state = self._game.state()
        while asked := state.question:
            if state.phase == "Setup":
                state = self._game.answer()
            else:
                if state.phase not in ("Islamist reaction", "Admin") and asked.kind == "go":
                    with progress_line():
                        self._game.plan(keep=True, time_limit=self._time_limit)
                state = self._game.finish_turn(ask=False)
            show(play_report.story(state.news))
        show(play_report.question(state))

    def _obey(self, typed: str, state: PlayAnswer) -> Iterable[Line]:
        word, _, rest = ("order " + typed if typed.startswith("{") else typed or "go").partition(" ")
        word = "help" if word == "?" else word.casefold()
        if word in self._commands and not (state.question and typed in state.question.options):
            return self._commands[word](rest.strip())
        if state.question and state.question.kind != "go":
            return self._told(self._game.answer(typed))
        if ":" in word:
            return self._order(typed)
        near = closest(word, [*self._commands, *_LEAVE[:1]])
        raise _mistake(f"There is no command {quoted(word)}. {f'Did you mean {near[0]}?' if near else 'Try help.'}")

    def _told(self, state: PlayAnswer) -> Iterable[Line]:
        return [*play_report.story(state.news), *play_report.question(state)]

    def _plan(self, text: str) -> Iterable[Line]:
        if text not in ("", "keep"):
            raise _mistake("Type `plan`, or `plan keep` to build on the pending orders.")
        with progress_line():
            answer = self._game.plan(keep=bool(text), time_limit=self._time_limit)
        answer.stand_ins, answer.notes = None, []
        taken = answer.status in ("optimal", "feasible") and answer.orders
        return [*plan_report.plan(answer), *(["These orders are now pending: `turn` plays them."] if taken else [])]

    def _order(self, text: str) -> Iterable[Line]:
        before = len(self._game.state().pending)
        added = list(enumerate(self._game.order(text).pending, 1))[before:]
        return [Rows([[f"{number}.", one.text] for number, one in added])]

    def _drop(self, text: str) -> Iterable[Line]:
        numbers = text.replace(",", " ").split()
        if text != "all" and not (numbers and all(one.isdecimal() and len(one) < 9 for one in numbers)):
            raise _mistake("Give the numbers that `orders` shows, as in `drop 2 5`, or `drop all`.")
        state = self._game.drop(*(int(one) - 1 for one in numbers if one != "all"))
        return [Rows([[line.text] for line in state.news]), *play_report.orders(state)]

    def _odds(self, _: str) -> Iterable[Line]:
        state = self._game.state()
        if not state.question or state.question.kind != "go" or state.phase in ("Islamist reaction", "Admin"):
            raise _mistake("The odds are of the Coalition's attacks, so ask before a phase that leads up to them.")
        with progress_line(stoppable=False):
            return list(odds_report.odds(api.odds(self._game.scenario())))

    def _save(self, text: str) -> Iterable[Line]:
        name = text.removesuffix("--force").strip().strip("\"'")
        if not name:
            return [f"The game is saved in {self._game.state().record}. `save FILE` writes the position as a scenario."]
        self._game.save(path_named(name), overwrite=text.endswith("--force"))
        return [f"Wrote {name}."]


def greeting(state: PlayAnswer, resumed: bool) -> Iterable[Line]:
    yield f"{'Taking up' if resumed else 'Recording in'} {state.record}. Enter goes on; `help` lists the commands."
    if not resumed:
        yield from parts.caveats(state)
    yield ""
    last = [line for line in state.news if (line.turn, line.phase) == (state.news[-1].turn, state.news[-1].phase)]
    yield from play_report.story(last if resumed else state.news)


def _read(prompt: str) -> str | None:
    """What is piped in is echoed, so that the transcript reads as if it had been typed."""
    try:
        typed = input(prompt)
    except EOFError:
        print()
        return None
    except UnicodeDecodeError:
        raise _mistake("The input is not text in this terminal's encoding.") from None
    if not sys.stdin.isatty():
        print(typed if typed.isprintable() else ascii(typed))
    return typed.strip().removeprefix("\ufeff")


def _with_its_command(message: str) -> str:
    return message.replace("Give it under components:", "Type: components").replace(
        "Give it under position:", "Type: set"
    )


def _mistake(message: str) -> api.InputError:
    return api.InputError(Mistake("", None, message))
