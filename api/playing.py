"""A game in progress."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..model.enduring_freedom.battle.forces import POLICY
from ..model.enduring_freedom.board import Board
from ..model.enduring_freedom.play import ordering
from ..model.enduring_freedom.play.game import DROP, ORDER, SET, Entry
from ..model.enduring_freedom.play.questions import Chance, Choice, Pause, Question
from ..model.enduring_freedom.play.sequence import PHASES
from ..scenarios.enduring_freedom.entries import VERBS
from ..scenarios.enduring_freedom.recorded_game import RecordedGame, refusals
from ..scenarios.load import Document
from ..scenarios.record import MOST_SEED, Record, RecordFile, open_record, with_components
from ..scenarios.text.errors import InputError, Mistake
from ..scenarios.text.save import as_json, block, wants_json, write_text
from ..scenarios.text.source import Entries, Items, Node, Spot, from_data, to_data
from ..scenarios.text.syntax import parse
from . import answers, planning
from .files import PathLike, Scenario, load
from .questions import TIME_LIMIT

_PART_WAY = "# The game had gone past the start of this phase. Set the turn and phase before you plan from here.\n"


@dataclass
class Prompt:
    kind: str
    """`go` before a phase, `choose`, or one that is left to chance: `roll`, `islamists`, `allies` or `place`."""
    text: str
    count: int
    """How many items the answer has; for a choice, at most."""
    options: list[str]
    suggested: list[str]


@dataclass
class StoryLine:
    turn: int
    phase: str
    text: str


@dataclass(kw_only=True)
class PlayAnswer(answers.Answer):
    """How a game stands."""

    turn: int
    phase: str
    np: int
    np_forfeited: int
    """Won when the track was already at its top (4.1)."""
    jihad: int | None
    result: str | None
    question: Prompt | None
    """None once the game is over."""
    takes_orders: bool
    """It stands before a phase for which orders can be given."""
    position: dict[str, Any]
    orders: list[answers.Order]
    pending: list[StoryLine]
    """Those orders in words, each with its turn and phase."""
    news: list[StoryLine]
    """What the call has added to the story."""
    record: str | None
    seed: int


def play(
    source: PathLike | Scenario, *, record: PathLike | None = None, seed: int | None = None, ask: bool | None = None
) -> GameInProgress:
    """Start a game, or take one up again. `x.yaml` is recorded in `x.game.yaml`, and a `Scenario` only if asked.

    With a `seed`, dice are rolled and counters drawn without asking, unless `ask` says otherwise.
    """
    if seed is not None and not 0 <= seed <= MOST_SEED:
        raise InputError(Mistake("", None, f"The seed needs a whole number from 0 to {MOST_SEED}, not {seed}."))
    start = source._document if isinstance(source, Scenario) else Path(source)
    found, file, notes = _opened(start, record, random.randint(0, 10**6))
    found.seed = found.seed if seed is None else seed
    found.seeded = (found.seeded or seed is not None) if ask is None else not ask
    game = GameInProgress(found, file, notes)
    game._recorded.take([])
    return game


def story(source: PathLike, *, record: PathLike | None = None) -> PlayAnswer:
    """How a recorded game stands, with its whole story. Nothing is written."""
    found, file, notes = _opened(Path(source), record, 0)
    if not (file and file.exists):
        raise InputError(Mistake(str(source), None, "No game of this scenario is recorded yet. Play one first."))
    return GameInProgress(found, file, notes).state()


def _opened(start: Path | Document, record: PathLike | None, seed: int) -> tuple[Record, RecordFile | None, list[str]]:
    found, file, notes = open_record(start, None if record is None else Path(record), VERBS, seed)
    if not isinstance(found.start.scenario.board, Board):
        reason = (
            f"Only Enduring Freedom can be played through. For {found.start.definition.game.title}, use check and plan."
        )
        raise InputError(Mistake(str(start) if isinstance(start, Path) else "", None, reason))
    return found, file, notes


class GameInProgress:
    """Each method takes data or the text that a player would type. It saves the record, or raises `InputError`."""

    def __init__(self, record: Record, file: RecordFile | None, notes: Sequence[str]) -> None:
        self.resumed = bool(file and file.exists)
        self._recorded = RecordedGame(record, file)
        self._notes = [*record.start.scenario.notes, *notes, POLICY]

    def state(self) -> PlayAnswer:
        """Its `news` is the whole story."""
        return self._answer(0)

    def answer(self, given: str | Sequence[object] | None = None) -> PlayAnswer:
        """Answer the question. With None: go on, roll or draw by the seed, or take the suggestion."""
        recorded, told = self._recorded, self._told
        with _refusals():
            question = recorded.game.question
            if given is None or question is None:
                entry = recorded.game.default(recorded.record.seed)
            else:
                items = recorded.scribe.split(given) if isinstance(given, str) and question.verb != "go" else given
                entry = recorded.scribe.read(question.verb, from_data(items, "", []))
            recorded.take([entry])
        return self._answer(told)

    def finish_turn(self, *, ask: bool = True) -> PlayAnswer:
        """Go on to the start of a turn. Unless told not to `ask`, stop short at any question that is not a pause."""
        recorded, told = self._recorded, self._told

        def unasked(question: Question) -> bool:
            return question.phase != PHASES[0] if isinstance(question, Pause) else not ask

        with _refusals():
            recorded.take([recorded.game.default(recorded.record.seed)], unasked)
        return self._answer(told)

    def order(self, orders: str | Mapping[str, object] | Sequence[Mapping[str, object]]) -> PlayAnswer:
        """Add one order, or several that are judged together. Illegal ones are refused with their rule numbers."""
        recorded, told, node = self._paused(), self._told, _node(orders)
        with _refusals():
            given = recorded.scribe.orders(node if isinstance(node, Items) else Items([node]))
            ordering.vet(recorded.game.table, given)
            recorded.take([Entry(ORDER, order) for order in given])
        return self._answer(told)

    def drop(self, *orders: int) -> PlayAnswer:
        """Withdraw these pending orders, counted from 0; or with none named, all of this turn's."""
        return self._amend(Entry(DROP, orders or None))

    def correct(self, correction: str | Mapping[str, object]) -> PlayAnswer:
        """Change the position, in its own keys."""
        return self._amend(self._paused().scribe.read(SET, _node(correction)))

    def add_components(self, components: str | Mapping[str, object]) -> PlayAnswer:
        """Give facts about the map, the counters or the charts. They hold from the start, and `undo` leaves them."""
        more = _node(components)
        if not isinstance(more, Entries):
            raise InputError(Mistake("", None, "Components need the form {zones: {Kabul: {airbase: true}}}."))
        return self._start_from(with_components(self._recorded.record.start, more))

    def _start_from(self, start: Document) -> PlayAnswer:
        """Replay the game from another start."""
        old = self._recorded
        try:
            recorded = RecordedGame(replace(old.record, start=start), old.file)
        except InputError as error:
            raise InputError(
                Mistake("", None, f"With that, the game so far could not have happened. {error}")
            ) from None
        recorded.take([])
        self._recorded = recorded
        return self._answer(len(old.game.table.story))

    def undo(self) -> PlayAnswer:
        """Step back to before the player's last input."""
        with _refusals():
            self._recorded.undo()
        return self._answer(self._told)

    def plan(self, *, keep: bool = False, time_limit: float = TIME_LIMIT) -> answers.PlanAnswer:
        """Find the best turn from this phase on, and take it as the pending orders. It can `keep` those there are."""
        recorded = self._paused()
        table = recorded.game.table
        with _refusals():
            ordering.vet(table, ())
        kept = [recorded.scribe.spell(order) for order in table.orders if keep and not order.turn]
        found = planning.plan(load(recorded.scenario() | {"orders": kept}), time_limit=time_limit, stances=False)
        if found.status in ("optimal", "feasible"):
            orders = recorded.scribe.orders(Items(from_data(one, "", []) for one in found.orders))
            recorded.take([Entry(DROP, None), *(Entry(ORDER, order) for order in orders)])
        return found

    def scenario(self) -> Scenario:
        """The position and the pending orders, for `check`, `plan` or `odds`. It shows no hidden counter."""
        return load(self._recorded.scenario())

    def save(self, path: PathLike, *, overwrite: bool = False) -> None:
        """Write that scenario to a file."""
        data = {key: value for key, value in self._recorded.scenario().items() if value}
        text = _PART_WAY * (not self.state().takes_orders) + block(data, 3)
        write_text(Path(path), as_json(data, 2) + "\n" if wants_json(Path(path)) else text, overwrite)

    @property
    def _told(self) -> int:
        return len(self._recorded.game.table.story)

    def _paused(self) -> RecordedGame:
        question = self._recorded.game.question
        if not isinstance(question, Pause):
            reason = "That has to wait until the question is answered." if question else "The game is over."
            raise InputError(Mistake("", None, reason))
        return self._recorded

    def _reorder(self, drop: Sequence[int], add: Sequence[Mapping[str, object]]) -> None:
        """Withdraw some orders and give others, as one input."""
        recorded = self._paused()
        table = recorded.game.table
        with _refusals():
            given, pending = recorded.scribe.orders(Items(from_data(one, "", []) for one in add)), table.orders
            table.orders = tuple(one for at, one in enumerate(pending) if at not in drop)
            try:
                if given:
                    ordering.vet(table, given)
            finally:
                table.orders = pending
            recorded.take([*([Entry(DROP, tuple(drop))] if drop else []), *(Entry(ORDER, order) for order in given)])

    def _amend(self, entry: Entry) -> PlayAnswer:
        recorded, told = self._paused(), self._told
        with _refusals():
            recorded.take([entry])
        return self._answer(told)

    def _answer(self, told: int) -> PlayAnswer:
        recorded = self._recorded
        table, scenario, written = recorded.game.table, recorded.record.start.scenario, recorded.scenario()
        turn = table.position.turn
        return PlayAnswer(
            turn=turn,
            phase=table.phase,
            np=table.np,
            np_forfeited=table.forfeited,
            jihad=table.position.jihad,
            result=table.result,
            question=_prompt(recorded.game.question) if recorded.game.question else None,
            takes_orders=isinstance(recorded.game.question, Pause) and table.phase in scenario.game.phases,
            position=written["position"],
            orders=written["orders"],
            pending=[
                StoryLine(turn + one.turn, one.kind.step.phase, scenario.game.describe(one, None))
                for one in table.orders
            ],
            news=[StoryLine(*line) for line in table.story[told:]],
            record=str(recorded.file.path) if recorded.file else None,
            seed=recorded.record.seed,
            stand_ins=scenario.stand_ins or None,
            notes=list(self._notes),
        )


def _prompt(question: Question) -> Prompt:
    if isinstance(question, Choice):
        return Prompt(question.verb, question.text, question.most, list(question.options), list(question.suggested))
    return Prompt(question.verb, question.text, question.count if isinstance(question, Chance) else 0, [], [])


def _node(given: object) -> Node:
    """Typed text may go without its outer braces."""
    mistakes: list[Mistake] = []
    if isinstance(given, str):
        try:
            given = to_data(parse(given if given.lstrip().startswith(("{", "[")) else f"{{{given}}}", "", mistakes))
        except InputError as error:
            mistakes += error.mistakes
    node = from_data(given, "", mistakes)
    if mistakes:
        raise InputError(*(Mistake("", None, mistake.message) for mistake in mistakes))
    return node


@contextmanager
def _refusals() -> Iterator[None]:
    with refusals(Spot(), "Give it under {0}: {1}"):
        yield
