"""A game in progress."""

from __future__ import annotations

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from ..model.dataclass import dataclass
from ..model.engine.itineraries import Itineraries
from ..model.engine.wishes import Wish
from ..scenarios.copies.in_play import CopyInPlay
from ..scenarios.copies.store import Copy
from ..scenarios.load import Document, load_data
from ..scenarios.play_part import PlayState, Playthrough, PlayWording, StoryLine
from ..scenarios.record import MOST_SEED, Record, RecordFile, open_record, with_components
from ..scenarios.schema.layers import EntryChange
from ..scenarios.text.errors import InputError, Mistake, refusal
from ..scenarios.text.save import file_text, wants_json, write_text
from ..scenarios.text.source import Entries, Items, Node, from_data, to_data
from ..scenarios.text.syntax import parse
from . import answers
from .files import PathLike, Scenario
from .planning import plans
from .planning.wishes import vet
from .questions import TIME_LIMIT

__all__ = ["GameInProgress", "PlayAnswer", "PlayWording", "StoryLine", "play", "replayed"]

_PART_WAY = "# The game had gone past the start of this phase. Set the turn and phase before you plan from here.\n"


@dataclass(kw_only=True)
class PlayAnswer(PlayState, answers.Answer):
    """How a game stands, and where it is recorded."""

    record: str | None
    seed: int
    copy_notes: list[str]
    """What has passed between the game and your copy, since the last input."""


def play(
    source: PathLike | Scenario,
    *,
    record: PathLike | None = None,
    seed: int | None = None,
    ask: bool | None = None,
    choices: str | None = None,
    copy: bool = True,
) -> GameInProgress:
    """Start a game, or take one up again. `x.yaml` is recorded in `x.game.yaml`, and a `Scenario` only if asked.

    With a `seed`, dice are rolled and counters drawn without asking, unless `ask` says otherwise. With `choices`
    set to `ask`, routine choices such as who takes a hit are asked too. The record remembers both.
    Unless `copy` is False, the game takes what it lacks from your copy, and each fact that it is given goes there.
    """
    if seed is not None and not 0 <= seed <= MOST_SEED:
        raise refusal(f"The seed needs a whole number from 0 to {MOST_SEED}, not {seed}.")
    start = source._document if isinstance(source, Scenario) else Path(source)
    found, file, notes = open_record(start, None if record is None else Path(record), random.randint(0, 10**6))
    found.seed = found.seed if seed is None else seed
    found.seeded = (found.seeded or seed is not None) if ask is None else not ask
    game = GameInProgress(found, file, notes)
    if choices is not None:
        game.set_choices(choices)
    game._recorded.resume()
    if copy:
        game._follow(game._its_copy())
    return game


def replayed(source: PathLike, *, record: PathLike | None = None) -> GameInProgress:
    """A recorded game, just as its record leaves it. Nothing is written."""
    game = GameInProgress(*open_record(Path(source), None if record is None else Path(record), 0))
    if not game.resumed:
        raise refusal("No game of this scenario is recorded yet. Play one first.", source)
    return game


class GameInProgress:
    """Each method takes data or the text that a player would type. It saves the record, or raises `InputError`."""

    def __init__(self, record: Record, file: RecordFile | None, notes: Sequence[str]) -> None:
        self.resumed = bool(file and file.exists)
        self._definition = record.start.definition
        self._part = self._definition.play()
        self.wording = self._part.wording
        self._recorded = self._part.replay(record, file)
        self._notes = [*notes, *self._part.notes]
        self._copy: CopyInPlay | None = None
        self._starts: list[tuple[Record, list[EntryChange]]] = []
        """The record before each change of its start in this sitting, and what that changed in the copy."""
        self._undone: list[tuple[Record, list[EntryChange]]] = []
        """Likewise for each `undo` since the last input."""

    @property
    def can_undo(self) -> bool:
        return bool(self._starts) or any(not line.auto for line in self._recorded.record.log)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def last_plan(self) -> Itineraries | None:
        """Where last turn's plan meant to go, for this turn's to carry on from."""
        return self._recorded.record.plans.get(self._turn() - 1)

    def state(self) -> PlayAnswer:
        """How the game stands. Its `news` is the whole story."""
        return self._answer(0)

    def answer(self, given: str | Sequence[object] | None = None) -> PlayAnswer:
        """Answer the question. With None: go on, roll or draw by the seed, or take the suggestion."""
        return self._after(self._current().answer, given)

    def finish_turn(self, *, ask: bool = True) -> PlayAnswer:
        """Go on to the start of a turn. Unless told not to `ask`, stop short at any question that is not a pause."""
        return self._after(self._current().finish_turn, ask)

    def order(self, orders: str | Mapping[str, object] | Sequence[Mapping[str, object]]) -> PlayAnswer:
        """Add one order, or several that are judged together. Illegal ones are refused with their rule numbers."""
        return self._reorder((), orders)

    def drop(self, *orders: int) -> PlayAnswer:
        """Withdraw these pending orders, counted from 0; or with none named, all of this turn's."""
        return self._reorder(orders or None, [])

    def correct(self, correction: str | Mapping[str, object]) -> PlayAnswer:
        """Change the position, in its own keys."""
        return self._after(self._paused(to_correct=True).correct, _node(correction))

    def add_components(self, components: str | Mapping[str, object]) -> PlayAnswer:
        """Give facts about the map, the counters or the charts. They hold from the start, and go to your copy too."""
        more = _node(components)
        if not isinstance(more, Entries):
            raise refusal(f"Components need the form {self.wording.example_components}.")
        self._catch_up()
        return self._start_from(with_components(self._recorded.record.start, more))

    def set_choices(self, how: str) -> PlayAnswer:
        """From now on `ask` the routine choices, or take what is `suggested`, as for any that is being asked."""
        return self._after(self._recorded.set_choices, how)

    def undo(self) -> PlayAnswer:
        """Step back to before the player's last input, which may be a fact that was given in this sitting."""
        now = self._snapshot()
        last = max((at for at, line in enumerate(now.log) if not line.auto), default=-1)
        told, made = self._recorded.story_length(), list[EntryChange]()
        if self._starts and len(self._starts[-1][0].log) > last:
            self._go_to(self._starts[-1][0])
            made = self._starts.pop()[1]
        elif last >= 0:
            self._go_to(replace(now, log=now.log[:last]))
        else:
            raise refusal("There is nothing to undo.")
        self._undone.append((now, self._take_back(made)))
        return self._answer(told)

    def redo(self) -> PlayAnswer:
        """Do again what was last undone, if there has been no input since."""
        if not self._undone:
            raise refusal("There is nothing to redo.")
        now, told = self._snapshot(), self._recorded.story_length()
        self._go_to(self._undone[-1][0])
        record, made = self._undone.pop()
        made = self._take_back(made)
        if record.start is not now.start:
            self._starts.append((now, made))
        return self._answer(told)

    def plan(self, *, keep: bool = False, time_limit: float = TIME_LIMIT) -> answers.PlanAnswer:
        """Find the best turn from this phase on, and take it as the pending orders. It can `keep` those there are."""
        pending = self._paused().orders_to_plan_around()
        start = load_data(self._recorded.scenario() | {"orders": pending if keep else []}, self._definition)
        best = plans.plan(Scenario(start), time_limit=time_limit, stances=False, earlier=self.last_plan)
        if best.best_turn or best.status in ("optimal", "feasible"):
            self._after(self._recorded.take_plan, _orders(best.orders))
        if found := best.best_turn:
            self._keep_plan(next(one.intent for one in found.plans if one.stance == found.stance))
        return best

    def wishes(self) -> list[str]:
        """Those that `plan` now lays over the best turn, in words."""
        return [one.text for one in self._wishes()]

    def wish(self, wish: str | Mapping[str, object]) -> list[str]:
        """Add one, as a file writes it. The record keeps it until its turn is over, or else to the end of the game."""
        return self.set_wishes([*(one.written for one in self._wishes()), wish])

    def unwish(self, *wishes: int) -> list[str]:
        """Withdraw these wishes, counted from 0; or with none named, all."""
        every = self._wishes()
        if not all(0 <= at < len(every) for at in wishes):
            raise refusal("There is no wish of that number. `wishes` lists them.")
        return self.set_wishes([one.written for at, one in enumerate(every) if wishes and at not in wishes])

    def set_wishes(self, wishes: Sequence[object]) -> list[str]:
        """Have these, and no others."""
        now = load_data(self._recorded.scenario() | {"wishes": list(wishes)}, self._definition).scenario
        if not all(one.stands(now.board.turn, now.board.past) for one in now.wishes) or len(now.wishes) < len(wishes):
            raise refusal("It is too late for that wish: its turn, or the phase of its order, is over.")
        vet(now)
        start = to_data(self._recorded.record.start.tree) | {"wishes": [one.dated for one in now.wishes]}
        self._start_from(load_data({name: one for name, one in start.items() if one}, self._definition), what_if=True)
        return self.wishes()

    def _wishes(self) -> Sequence[Wish]:
        return self.scenario()._document.scenario.wishes

    def scenario(self) -> Scenario:
        """The position and the pending orders, for `check`, `plan` or `odds`. It shows no hidden counter."""
        return Scenario(load_data(self._recorded.scenario(), self._definition))

    def save(self, path: PathLike, *, overwrite: bool = False) -> None:
        """Write that scenario to a file."""
        data = {key: value for key, value in self._recorded.scenario().items() if value}
        as_json = wants_json(Path(path))
        question = self.state().question
        warning = "" if as_json or (question and question.kind == "go") else _PART_WAY
        write_text(Path(path), warning + file_text(data, as_json), overwrite)

    def _turn(self) -> int:
        return self._recorded.state(self._recorded.story_length()).turn

    def _keep_plan(self, plan: Itineraries) -> None:
        self._recorded.record.keep_plan(self._turn(), plan)
        if file := self._recorded.file:
            file.write(self._recorded.record)

    def _its_copy(self) -> Copy | None:
        record, file = self._recorded.record, self._recorded.file
        folder = file.path.parent.absolute() if file else None
        return Copy.of(record.start, folder, record.copy)

    def _follow(self, copy: Copy | None) -> None:
        self._copy = CopyInPlay(copy) if copy else None
        self._catch_up()

    def _catch_up(self) -> bool:
        """Before an input: take what the copy has since learnt, if the game so far is the same with it."""
        if self._copy is None:
            return False
        self._copy.notes = []
        if not self._copy.has_news:
            return False
        old, now = self._recorded, self._snapshot()
        stands = old.state(old.story_length())

        def replays(start: Document) -> bool:
            again = self._part.replay(replace(now, start=start), None)
            state = again.state(again.story_length())
            return (state.position, state.orders, state.result) == (stands.position, stands.orders, stands.result)

        if start := self._copy.caught_up(now.start, replays) if stands.question else None:
            self._go_to(replace(now, start=start))
            self._undone.clear()
        return bool(start)

    def _take_back(self, made: list[EntryChange]) -> list[EntryChange]:
        if self._copy:
            self._copy.notes = []
        return self._copy.take_back(made) if self._copy else []

    def _start_from(self, start: Document, what_if: bool = False) -> PlayAnswer:
        """Replay the game from another start. Any change of the components goes to the copy, unless `what_if`."""
        before, told = self._snapshot(), self._recorded.story_length()
        self._go_to(replace(before, start=start))
        self._starts.append((before, self._copy.give(before.start, start) if self._copy and not what_if else []))
        self._undone.clear()
        return self._answer(told)

    def _snapshot(self) -> Record:
        return replace(self._recorded.record, log=list(self._recorded.record.log))

    def _go_to(self, record: Record) -> None:
        """Make the game that of another record. How choices are made stays as it is."""
        old, told = self._recorded, self._recorded.story_length()
        if record.start is old.record.start:
            old.go_to(record.log)
        else:
            try:
                recorded = self._part.replay(record, old.file)
            except InputError as error:
                raise refusal(f"With that, the game so far could not have happened. {error}") from None
            if how := old.state(told).choices:
                recorded.set_choices(how)
            recorded.resume()
            self._recorded = recorded

    def _reorder(self, drop: Sequence[int] | None, add: object) -> PlayAnswer:
        """Withdraw some orders and give others, as one input."""
        return self._after(self._paused().reorder, drop, _orders(add))

    def _current(self) -> Playthrough:
        """The game, ready for an input."""
        self._catch_up()
        return self._recorded

    def _paused(self, to_correct: bool = False) -> Playthrough:
        """The game, which must stand between two phases. Some other questions allow a correction too."""
        question = self._current().state(self._recorded.story_length()).question
        if not question or not (question.takes_corrections if to_correct else question.kind == "go"):
            raise refusal("That has to wait until the question is answered." if question else "The game is over.")
        return self._recorded

    def _after(self, step: Callable[..., None], *arguments: object) -> PlayAnswer:
        told = self._recorded.story_length()
        step(*arguments)
        self._undone.clear()
        return self._answer(told)

    def _answer(self, told: int) -> PlayAnswer:
        recorded = self._recorded
        return PlayAnswer(
            **vars(recorded.state(told)),
            record=str(recorded.file.path) if recorded.file else None,
            seed=recorded.record.seed,
            stand_ins=recorded.record.start.scenario.stand_ins or None,
            copy_notes=list(self._copy.notes) if self._copy else [],
            notes=[*recorded.notes, *self._notes],
        )


def _orders(given: object) -> Items:
    return node if isinstance(node := _node(given), Items) else Items([node])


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
