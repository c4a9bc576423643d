"""What a game in progress prints: its story, its position, and the question in hand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from typing import Any

from ...api.dice import OddsAnswer
from ...api.playing import PlayAnswer, StoryLine
from ...model.rulebook.messages import counted, listed
from . import odds_report
from .parts import caveats, percent
from .screen import Line, Rows, aside, heading

HELP = (
    ("Enter", "Play the next phase. At a question: roll, draw, or take the suggestion."),
    ("turn", "Play on to the next turn, stopping only for questions."),
    ("auto", "The same, or finish the setup, as if you pressed Enter at every question."),
    ("plan", "Find the best turn from this phase, and take its orders. `plan keep` builds on those pending."),
    ("order {…}", "Add an order as a file writes it: order {assault: Rangers 1, to: Kabul}"),
    ("orders", "List the pending orders."),
    ("drop N", "Withdraw order N, several, or `all`."),
    ("odds [ZONE]", "The odds of the battles that the pending orders bring."),
    ("show", "The position."),
    ("set {…}", "Correct the position: set {np: 41, reduced: [Rangers 1], islamists: {Kabul: {hidden: 3}}}"),
    ("", "It also takes jihad, units, full, eliminated, face_down, assets and islamists_eliminated."),
    ("components {…}", "Give a missing fact about the map, the counters or the charts."),
    ("undo", "Take back your last input."),
    ("save FILE", "Write the position as a scenario. The game itself is saved after every answer."),
    ("quit", "Leave. The same command takes the game up again."),
)
_HOW = {
    "roll": "Enter rolls",
    "islamists": "As in: 2, 3e, base 2, ambush. Enter draws",
    "allies": "Names or factors. Enter draws",
    "place": "Enter rolls",
}


def story(lines: Iterable[StoryLine]) -> Iterator[Line]:
    for (turn, phase), told in groupby(lines, lambda line: (line.turn, line.phase)):
        yield heading(phase if phase == "Setup" else f"Turn {turn}: {phase}")
        yield Rows([[line.text] for line in told])


def question(state: PlayAnswer) -> Iterator[Line]:
    asked = state.question
    if asked is None:
        yield heading(f"The game is over: {state.result}, with {state.np} NP.", "cyan")
    elif asked.kind == "go":
        yield from [aside(asked.text)] if asked.text else []
    else:
        yield heading(asked.text, "cyan")
        if asked.kind == "choose" and asked.options != ["yes", "no"]:
            yield Rows([["From:", ", ".join(asked.options)]])


def prompt(state: PlayAnswer) -> str:
    asked = state.question
    if asked is None:
        return "[undo, or Enter leaves] > "
    if asked.kind == "choose":
        return f"[Enter: {listed(asked.suggested) or 'none'}] > "
    if asked.kind != "go":
        return f"[{_HOW[asked.kind]}] > "
    due = sum((one.turn, one.phase) == (state.turn, state.phase) for one in state.pending)
    waiting = f" ({counted(due, 'order')})" if due else ""
    return f"Turn {state.turn}, {state.np} NP, next: {state.phase}{waiting} > "


def orders(state: PlayAnswer) -> Iterator[Line]:
    rows = [
        [f"{number}.", one.phase if one.turn == state.turn else f"Turn {one.turn}", one.text]
        for number, one in enumerate(state.pending, 1)
    ]
    yield Rows(rows, right=(0,)) if rows else "No orders are pending."


def odds(answer: OddsAnswer) -> Iterator[Line]:
    """A line for each battle."""
    rows = [
        [
            one.place or "",
            *map(percent, (one.clear, one.counterattack.held)),
            f"{one.coalition} against {one.islamists}",
        ]
        for one in answer.battles
    ]
    yield Rows([["", "cleared", "held", ""], *rows], right=(1, 2))
    yield from odds_report.odds(replace(answer, battles=[])) if answer.isr or answer.jihad else caveats(answer)
    yield aside("`odds ZONE` shows one battle in full.")


def position(state: PlayAnswer) -> Iterator[Line]:
    shown = state.position
    jihad = "" if state.jihad is None else f", Jihad level {state.jihad}"
    yield heading(f"Turn {state.turn}, {state.phase}: {state.np} NP{jihad}")
    units, face_down, islamists = (shown.get(section, {}) for section in ("units", "face_down", "islamists"))
    rows = []
    for place in sorted({*units, *face_down, *islamists}):
        ours = [_unit(name, shown) for name in units.get(place, ())]
        ours += [f"{face_down[place]} face down"] if place in face_down else []
        theirs = _islamists(islamists.get(place, {}))
        rows.append([place, "  against  ".join(filter(None, [", ".join(ours), theirs]))])
    ready = ", ".join(f"{count} {asset}" for asset, count in shown.get("assets", {}).items())
    killed = len(shown.get("islamists_eliminated", ()))
    lost = [*shown.get("eliminated", ()), *([counted(killed, "Islamist unit")] if killed else [])]
    yield Rows([*rows, *([title, text] for title, text in (("Ready", ready), ("Eliminated", ", ".join(lost))) if text)])


def _unit(name: str, shown: Mapping[str, Any]) -> str:
    marks = [word for key, word in (("reduced", "reduced"), ("cas", "on call")) if name in shown.get(key, ())]
    return f"{name} ({', '.join(marks)})" if marks else name


def _islamists(stack: Mapping[str, Any]) -> str:
    counters = [
        f"{one.get('type', '')} {one.get('combat', '')}{'e' * one.get('elite', False)}".strip() or "?"
        for one in stack.get("revealed", ())
    ]
    counters += [f"{stack['hidden']} hidden"] if "hidden" in stack else []
    return f"Islamists [{', '.join(counters)}]" if counters else ""
