"""What a game in progress prints: its story, its position, and the question in hand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from ...api.answers import counted, listed
from ...api.playing import PlayAnswer, PlayWording, StoryLine
from . import parts
from .screen import Line, Rows, aside, heading

_HELP = (
    ("Enter", "Play the next phase. At a question: roll, draw, or take the suggestion."),
    ("turn", "Play on to the next turn, stopping only for questions."),
    ("auto", "The same, or finish the setup, as if you pressed Enter at every question."),
    ("plan", "Find the best turn from this phase, and take its orders. `plan keep` builds on those pending."),
    ("wish …", "Hold every `plan` to a wish: wish hold Kabul; wish keep the Rangers out; wish buy nothing from NATO"),
    ("wishes, unwish N", "List the wishes; withdraw wish N, several, or `all`."),
    ("order {…}", "Add an order as a file writes it: order {0.example_order}"),
    ("orders", "List the pending orders."),
    ("drop N", "Withdraw order N, several, or `all`."),
    ("odds [ZONE]", "The odds of the battles that the pending orders bring."),
    ("show", "The position."),
    ("set {…}", "Correct the position: set {0.example_correction}"),
    ("", "It also takes {0.other_corrections}."),
    ("components {…}", "Give a missing fact about the map, the counters or the charts."),
    ("choices ask", "Be asked {0.routine_choices}."),
    ("choices suggested", "Always take the suggestion for those."),
    ("undo, redo", "Take back your last input, or give it again."),
    ("save FILE", "Write the position as a scenario. The game itself is saved after every answer."),
    ("quit", "Leave. The same command takes the game up again."),
)


def commands(words: PlayWording) -> Rows:
    return Rows([(command, meaning.format(words)) for command, meaning in _HELP])


def choices(state: PlayAnswer, words: PlayWording) -> str:
    if state.choices == "ask":
        return f"You choose {words.routine_choices}. Type `choices suggested` to always take the suggestion."
    return f"The suggestion is taken for {words.routine_choices}. Type `choices ask` to choose yourself."


def story(lines: Iterable[StoryLine]) -> Iterator[Line]:
    for (turn, phase), told in groupby(lines, lambda line: (line.turn, line.phase)):
        yield heading(phase if phase == "Setup" else f"Turn {turn}: {phase}")
        yield Rows([[line.text] for line in told])


def whole_game(state: PlayAnswer, words: PlayWording) -> list[Line]:
    result = question(state, words) if state.result else ()
    return [*story(state.news), "", *position(state, words), *result, *parts.caveats(state)]


def with_the_story(verdict: Iterable[Line], state: PlayAnswer, words: PlayWording) -> list[Line]:
    """For print: the result or else the verdict on the pending orders, then the position and the whole story."""
    if state.result:
        return [*question(state, words), *position(state, words), *story(state.news), *parts.caveats(state)]
    return [*verdict, *position(state, words), *story(state.news)]


def question(state: PlayAnswer, words: PlayWording) -> Iterator[Line]:
    asked = state.question
    if asked is None:
        yield heading(f"The game is over: {state.result}, with {state.np} {words.currency}.", "cyan")
    elif asked.kind == "go":
        yield from [aside(asked.text)] if asked.text else []
    else:
        yield heading(asked.text, "cyan")
        if asked.details:
            yield Rows(list(zip(asked.options, asked.details, strict=True)))
        elif asked.kind == "choose" and asked.options not in (["yes", "no"], ["done"]):
            yield Rows([["From:", ", ".join(asked.options)]])


def prompt(state: PlayAnswer, words: PlayWording) -> str:
    asked = state.question
    if asked is None:
        return "[undo, or Enter leaves] > "
    if asked.kind == "choose":
        return f"[Enter: {listed(asked.suggested) or 'none'}] > "
    if asked.kind != "go":
        verb, hint = words.chances[asked.kind]
        return f"[{hint}. Enter {verb}s] > " if hint else f"[Enter {verb}s] > "
    due = sum((one.turn, one.phase) == (state.turn, state.phase) for one in state.pending)
    waiting = f" ({counted(due, 'order')})" if due else ""
    return f"Turn {state.turn}, {state.np} {words.currency}, next: {state.phase}{waiting} > "


def orders(state: PlayAnswer) -> Iterator[Line]:
    rows = [
        [f"{number}.", one.phase if one.turn == state.turn else f"Turn {one.turn}", one.text]
        for number, one in enumerate(state.pending, 1)
    ]
    yield Rows(rows, right=(0,)) if rows else "No orders are pending."


def wishes(texts: Sequence[str]) -> list[Line]:
    rows = Rows([[f"{number}.", text] for number, text in enumerate(texts, 1)], right=(0,))
    return [rows, aside("`plan` lays these over the best turn, and says what each costs.")] if texts else ["No wishes."]


def position(state: PlayAnswer, words: PlayWording) -> Iterator[Line]:
    yield heading(", ".join([f"Turn {state.turn}, {state.phase}: {state.np} {words.currency}", *words.tracks(state)]))
    yield Rows(words.position(state.position))
