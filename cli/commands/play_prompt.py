"""The prompt of a game in progress: a line in, a report out."""

from __future__ import annotations

import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import TypeVar

from ... import api
from ...api.answers import Answer
from ...api.dice.battle_odds import odds_wording
from ...api.playing import GameInProgress, PlayAnswer, StoryLine
from ...api.workbench.command_line import path_named, refusal, unknown_command
from ..reports import odds_report, parts, plan_report, play_report
from ..reports.screen import Line, Rows, Styled, aside, progress_line, show

A = TypeVar("A", bound=Answer)

_LEAVE = ("quit", "exit", "q")
_MOST_BATTLES_IN_FULL = 2


class PlayPrompt:
    """Reads the player's commands and answers, and prints what comes of each."""

    def __init__(self, game: GameInProgress, time_limit: float) -> None:
        self._game = game
        self._time_limit = time_limit
        self._said: set[str | None] = set()
        """Caveats are given once."""
        self._chapter: tuple[int, str] | None = None
        self._hurried: int | None = None
        """The turn that the player has asked to be played through."""
        self._commands: dict[str, Callable[[str], Iterable[Line]]] = {
            "go": lambda _: self._answer(None),
            "turn": self._turn,
            "auto": lambda _: self._told(game.finish_turn(ask=False)),
            "plan": self._plan,
            "wish": self._wish,
            "wishes": self._wish,
            "unwish": self._unwish,
            "order": self._order,
            "orders": lambda _: play_report.orders(game.state()),
            "drop": self._drop,
            "odds": self._odds,
            "show": lambda _: play_report.position(game.state(), game.wording),
            "set": lambda text: self._amended(game.correct(text)),
            "components": lambda text: ["Noted.", *self._told(game.add_components(text))],
            "choices": self._choices,
            "undo": lambda _: self._stepped("Undone.", game.undo()),
            "redo": lambda _: self._stepped("Redone.", game.redo()),
            "save": self._save,
            "help": lambda _: [play_report.commands(game.wording)],
        }

    def greet(self) -> None:
        state, resumed = self._game.state(), self._game.resumed
        opening = f"{'Taking up' if resumed else 'Recording in'} {state.record}."
        show([f"{opening} Enter goes on; `help` lists the commands.", *parts.caveats(self._unsaid(state))])
        show([*state.copy_notes, aside(play_report.choices(state, self._game.wording)), ""])
        lately = [line for line in state.news if _chapter_of(line) == _chapter_of(state.news[-1])]
        show(self._story(lately if resumed else state.news))

    def converse(self) -> None:
        """Until the player leaves, or the input ends."""
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 - it gives `input` a history and line editing
        show(play_report.question(self._game.state(), self._game.wording))
        while True:
            state = self._game.state()
            typed = _read(play_report.prompt(state, self._game.wording))
            if typed is None or typed.casefold() in _LEAVE or (not typed and state.result):
                return
            try:
                for line in self._obey(typed, state):
                    show([line])
            except api.InputError as error:
                show(Styled(_with_its_command(str(mistake)), "red") for mistake in error.mistakes)

    def play_out(self) -> None:
        """To the end, with the best turn around any pending orders, and the suggested answer to every question."""
        state = self._game.state()
        while state.question:
            if state.takes_orders:
                with _stopped_at_once(), progress_line(stoppable=False):
                    self._game.plan(keep=True, time_limit=self._time_limit)
            state = self._game.finish_turn(ask=False)
            show(self._story(state.news))

    def _obey(self, typed: str, state: PlayAnswer) -> Iterable[Line]:
        word, _, rest = (typed.replace("{", " {", 1) or "go").partition(" ")
        word = "help" if word == "?" else word.casefold()
        if word in self._commands and not (state.question and typed in state.question.options):
            return self._commands[word](rest.strip())
        if state.question and state.question.kind != "go":
            return self._answer(typed)
        if typed.startswith("{") or word.endswith(":"):
            return self._order(typed)
        raise unknown_command(word, [*self._commands, _LEAVE[0]])

    def _answer(self, typed: str | None) -> Iterator[Line]:
        return self._played_on(self._game.answer(typed))

    def _played_on(self, state: PlayAnswer) -> Iterator[Line]:
        """After an answer, go on with a turn that the player has asked to be played through."""
        if state.question and state.question.kind == "go" and state.turn == self._hurried:
            yield from self._story(state.news)
            state = self._game.finish_turn()
        yield from self._told(state)

    def _turn(self, _: str) -> Iterable[Line]:
        before = self._game.state()
        if before.question and before.question.kind != "go":
            raise refusal("Answer the question first, or type `auto` to have all of this turn's answered for you.")
        state = self._game.finish_turn()
        self._hurried = before.turn if state.question and state.question.kind != "go" else None
        return self._told(state)

    def _choices(self, how: str) -> Iterator[Line]:
        before = self._game.state()
        state = self._game.set_choices(how) if how else replace(before, news=[])
        yield play_report.choices(state, self._game.wording)
        yield from self._told(state) if state.question == before.question else self._played_on(state)

    def _stepped(self, word: str, state: PlayAnswer) -> Iterable[Line]:
        self._chapter = self._hurried = None
        return [word, *self._told(state)]

    def _plan(self, text: str) -> Iterator[Line]:
        if text not in ("", "keep"):
            raise refusal("Type `plan`, or `plan keep` to build on the pending orders. `wish` adds a wish to it.")
        with progress_line():
            answer = self._game.plan(keep=bool(text), time_limit=self._time_limit)
        yield from plan_report.plan(self._unsaid(answer))
        if answer.best_turn and answer.orders:
            yield "These orders are now pending. Enter plays a phase, and `turn` plays them all."

    def _wish(self, text: str) -> Iterable[Line]:
        return play_report.wishes(self._game.wish(text) if text else self._game.wishes())

    def _unwish(self, text: str) -> Iterable[Line]:
        return play_report.wishes(self._game.unwish(*_numbers(text, "unwish", "wishes")))

    def _order(self, text: str) -> Iterable[Line]:
        if not text:
            raise refusal(f"Give the order as a file writes it: order {self._game.wording.example_order}")
        before = len(self._game.state().pending)
        added = list(enumerate(self._game.order(text).pending, 1))[before:]
        return [Rows([[f"{number}.", one.text] for number, one in added])]

    def _drop(self, text: str) -> Iterable[Line]:
        return self._amended(self._game.drop(*_numbers(text, "drop", "orders"))) or ["Withdrawn."]

    def _odds(self, zone: str) -> Iterable[Line]:
        question = self._game.state().question
        if not question or question.kind != "go":
            raise refusal("The odds are of what is left of the turn, so ask between two phases.")
        scenario = self._game.scenario()
        with progress_line(stoppable=False):
            answer = self._unsaid(api.odds(scenario, zone if zone not in ("", "all") else None))
        report = odds_report.odds if zone or len(answer.battles) <= _MOST_BATTLES_IN_FULL else odds_report.in_brief
        return report(answer, odds_wording(scenario))

    def _save(self, text: str) -> Iterable[Line]:
        name = text.removesuffix("--force").strip().strip("\"'")
        if not name:
            return [f"The game is saved in {self._game.state().record}. `save FILE` writes the position as a scenario."]
        self._game.save(path_named(name), overwrite=text.endswith("--force"))
        return [f"Wrote {name}."]

    def _amended(self, state: PlayAnswer) -> list[Line]:
        return [Rows([[line.text] for line in state.news])] if state.news else []

    def _told(self, state: PlayAnswer) -> list[Line]:
        return [*state.copy_notes, *self._story(state.news), *play_report.question(state, self._game.wording)]

    def _story(self, lines: list[StoryLine]) -> list[Line]:
        """A phase that a question broke into keeps its one heading."""
        told = list(play_report.story(lines))
        if not lines:
            return told
        goes_on, self._chapter = _chapter_of(lines[0]) == self._chapter, _chapter_of(lines[-1])
        return told[goes_on:]

    def _unsaid(self, answer: A) -> A:
        notes = [note for note in answer.notes if note not in self._said]
        stand_ins = None if answer.stand_ins in self._said else answer.stand_ins
        self._said |= {*notes, stand_ins}
        return replace(answer, stand_ins=stand_ins, notes=notes)


def _numbers(text: str, command: str, listing: str) -> list[int]:
    """Counted from 0, and none for `all`."""
    numbers = text.replace(",", " ").split()
    if text != "all" and not (numbers and all(one.isdecimal() and len(one) < 9 for one in numbers)):
        raise refusal(f"Give the numbers that `{listing}` shows, as in `{command} 2 5`, or `{command} all`.")
    return [int(one) - 1 for one in numbers if one != "all"]


def _chapter_of(line: StoryLine) -> tuple[int, str]:
    return line.turn, line.phase


def _read(prompt: str) -> str | None:
    """What is piped in is echoed, so that the transcript reads as if it had been typed."""
    try:
        typed = input(prompt)
    except EOFError:
        print()
        return None
    except UnicodeDecodeError:
        raise refusal("The input is not text in this terminal's encoding.") from None
    typed = typed.removeprefix("\ufeff").strip()
    if not sys.stdin.isatty():
        print(typed if typed.isprintable() else ascii(typed))
    return typed


@contextmanager
def _stopped_at_once() -> Iterator[None]:
    """A search would take a first Ctrl-C as a call for its best so far, and the game would go on."""

    def stop(*_: object) -> None:
        raise KeyboardInterrupt

    usual = signal.signal(signal.SIGINT, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _with_its_command(message: str) -> str:
    for section, command in (("components", "components"), ("position", "set")):
        message = message.replace(f"Give it under {section}:", f"Type: {command}")
    return message
