"""A game and its record, kept in step: each input is taken and saved whole, or not at all."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import takewhile
from typing import Any

from ....model.enduring_freedom.battle.forces import POLICY
from ....model.enduring_freedom.board import Board
from ....model.enduring_freedom.play import ordering
from ....model.enduring_freedom.play.game import CHOICES, DROP, ORDER, SET, GameLog, LogEntry
from ....model.enduring_freedom.play.questions import (
    ByHand,
    ChanceQuestion,
    Dice,
    Missing,
    Pause,
    Question,
    Refusal,
    RoutineChoice,
    Selection,
    WhichAllies,
    WhichIslamists,
)
from ....model.enduring_freedom.play.sequence import PHASES
from ....model.enduring_freedom.vocabulary import ADMIN, REACTION
from ....model.logic.terms import Atom
from ....model.rulebook.attributes import changed
from ....model.rulebook.symbols import Fact
from ...play_part import FactsMissing, PlayPart, PlayState, Playthrough, PlayWording, Prompt, StoryLine
from ...record import LogLine, Record, RecordFile
from ...text.errors import InputError, Mistake
from ...text.save import flow
from ...text.source import Items, Node, Spot, from_data, spot_of, to_data
from ..positions import EXAMPLE, correction_between, describe_position, write_position
from . import first_edition
from .entries import VERBS, EntryCodec

_TYPED = Spot()
"""Where a player's own input is: in no file."""


class RecordedGame(Playthrough):
    """Enduring Freedom, as `play` takes it through the sequence of play."""

    def __init__(self, record: Record, file: RecordFile | None) -> None:
        """Replays the record's log, and writes nothing."""
        self.file = file
        self.record = replace(record, log=[])
        start = record.start if record.edition > 1 else first_edition.as_played(record.start)
        self.notes = start.scenario.notes
        with _refusals(spot_of(record.start.tree.get("position") or record.start.tree), "Add under {0}: {1}"):
            self.game = GameLog(start.scenario, record.edition)
        self.codec = EntryCodec(start, self.game)
        self._replay(record.log)

    def _replay(self, lines: Sequence[LogLine]) -> None:
        for line in lines:
            located = spot_of(line.verb).line
            advice = " Mend this line, or delete it and all below it." if located else ""
            with _refusals(spot_of(line.verb), "Add under start: {0}: {1}", advice):
                node = line.value if located else from_data(line.value, "", [])
                self._enter(self.codec.read(line.verb, node, line.auto))

    def state(self, told: int) -> PlayState:
        state, question, written = self.game.state, self.game.question, self.scenario()
        turn, game = state.position.turn, self.record.start.scenario.game
        return PlayState(
            turn=turn,
            phase=state.phase,
            np=state.np,
            np_forfeited=state.forfeited,
            jihad=state.position.jihad,
            result=state.result,
            question=_prompt(question) if question else None,
            choices=state.choices,
            takes_orders=isinstance(question, Pause) and state.phase in game.phases,
            position=written["position"],
            orders=written["orders"],
            pending=[StoryLine(turn + one.turn, one.kind.step.phase, game.describe(one, None)) for one in state.orders],
            news=[StoryLine(*line) for line in state.story[told:]],
        )

    def story_length(self) -> int:
        return len(self.game.state.story)

    def resume(self) -> None:
        self._take([])

    def answer(self, given: str | Sequence[object] | None) -> None:
        question = self.game.question
        with _refusals():
            if given is None or question is None:
                entry = self.game.default(self.record.seed)
            else:
                items = self.codec.split(given) if isinstance(given, str) and question.verb != "go" else given
                entry = self.codec.read(question.verb, from_data(items, "", []))
            self._take([entry])

    def finish_turn(self, ask: bool) -> None:
        def unasked(question: Question) -> bool:
            return question.phase != PHASES[0] if isinstance(question, Pause) else not ask

        with _refusals():
            self._take([self.game.default(self.record.seed)], unasked)

    def reorder(self, drop: Sequence[int] | None, add: Items) -> None:
        state = self.game.state
        with _refusals():
            given, pending = self.codec.orders(add), state.orders
            state.orders = tuple(
                one for at, one in enumerate(pending) if (one.turn if drop is None else at not in drop)
            )
            try:
                if given:
                    ordering.vet(state, given)
            finally:
                state.orders = pending
            dropped = [LogEntry(DROP, drop and tuple(drop))] if drop or drop is None else []
            self._take([*dropped, *(LogEntry(ORDER, order) for order in given)])

    def orders_to_plan_around(self) -> list[dict[str, object]]:
        with _refusals():
            ordering.vet(self.game.state, ())
        return [self.codec.spell(order) for order in self.game.state.orders if not order.turn]

    def take_plan(self, orders: Items) -> None:
        self._take([LogEntry(DROP, None), *(LogEntry(ORDER, order) for order in self.codec.orders(orders))])

    def correct(self, correction: Node) -> None:
        with _refusals():
            self._take([self.codec.read(SET, correction)])

    def set_choices(self, how: str) -> None:
        with _refusals(), self._saved():
            self._keep_choices(self.codec.read(CHOICES, from_data(how, "", [])).value)
            if isinstance(self.game.question, RoutineChoice) and not self.game.state.asks:
                self._take([self.game.default(self.record.seed)])

    def go_to(self, log: Sequence[LogLine]) -> None:
        how = self.game.state.choices
        with self._saved():
            self._become(log)
            self._keep_choices(how)

    def scenario(self) -> dict[str, Any]:
        state = self.game.state
        pending = [self.codec.spell(order) for order in state.orders]
        position = changed(state.position, phase=state.phase) if state.phase in (REACTION, ADMIN) else state.position
        data = {**to_data(self.record.start.tree), "position": write_position(position), "orders": pending}
        if data.pop("wishes", None):
            past = Board(state.components, position).past
            data["wishes"] = [
                one.written for one in self.record.start.scenario.wishes if one.stands(position.turn, past)
            ]
        return data

    def _take(self, entries: Sequence[LogEntry], unasked: Callable[[Question], bool] = lambda _: False) -> None:
        """One input of the player's, and all that follows without another. `unasked` questions get their default."""
        with self._saved():
            for at, entry in enumerate(entries):
                self._enter(entry._replace(auto=at > 0))
            answered = bool(entries) and entries[-1].verb == self.game.asked[-1].verb
            # Where the default will not do, the question is left for the player.
            with suppress(Refusal):
                while (next_ := self.game.question) and (self._needs_nobody(next_, answered) or unasked(next_)):
                    self._enter(self.game.default(self.record.seed)._replace(auto=True))
                    answered = True

    def _needs_nobody(self, question: Question, answered: bool) -> bool:
        if isinstance(question, Pause):
            return question.idle and answered
        return question.left_to_chance and self.record.seeded

    def _enter(self, entry: LogEntry) -> None:
        # A verb that knows its line marks a value that is still a node of the file, and this one is plain data.
        line = LogLine(str(entry.verb), self.codec.write(entry), entry.auto, self._remark(entry))
        self.game.enter(entry)
        self.record.log.append(line)

    def _remark(self, entry: LogEntry) -> str:
        question = self.game.question
        if isinstance(question, Dice | WhichIslamists | WhichAllies):
            return question.topic
        return f"turn {self.game.state.position.turn}" if entry[:2] == (Pause.verb, PHASES[0]) else ""

    def _keep_choices(self, how: str | None) -> None:
        if self.game.question and how not in (None, self.game.state.choices):
            self._enter(LogEntry(CHOICES, how, auto=True))

    def _become(self, log: Sequence[LogLine]) -> None:
        """Rewind to where the two logs part, and enter the rest of this one."""
        shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(log, self.record.log, strict=False)))
        self.game.rewind(shared)
        del self.record.log[shared:]
        self._replay(log[shared:])

    @contextmanager
    def _saved(self) -> Iterator[None]:
        before = list(self.record.log)
        try:
            yield
            if self.file:
                self.file.write(self.record)
        except BaseException:
            self._become(before)
            raise


@contextmanager
def _refusals(spot: Spot = _TYPED, remedy: str = "Give it under {0}: {1}", advice: str = "") -> Iterator[None]:
    """Turn the game's refusals into mistakes at this spot. `remedy` has blanks for a section, and a line to add."""

    def asked_for(atom: Atom) -> Mistake:
        fact = atom.symbol
        assert isinstance(fact, Fact)
        line = fact.line.format(*map(flow, atom.things))
        message = f"{fact.question.format(*atom.things)} {remedy.format(fact.section, line)}{advice}"
        return Mistake(spot.file, spot.line, message)

    try:
        yield
    except Missing as missing:
        asking = FactsMissing(*map(asked_for, missing.facts))
        asking.facts = missing.facts
        raise asking from None
    except Refusal as refused:
        raise InputError(*(Mistake(spot.file, spot.line, reason + advice) for reason in refused.args)) from None
    except InputError as error:
        placed = (one if one.line else Mistake(spot.file, spot.line, one.message) for one in error.mistakes)
        raise (InputError(*placed) if spot.line else error) from None


def _prompt(question: Question) -> Prompt:
    if isinstance(question, Selection):
        asked = Prompt(question.verb, question.text, question.most, list(question.options), list(question.suggested))
        details, routine = list(question.details), isinstance(question, RoutineChoice)
        asked = replace(asked, takes_corrections=isinstance(question, ByHand))
        return replace(asked, least=question.least, details=details, in_order=question.in_order, routine=routine)
    count = question.count if isinstance(question, ChanceQuestion) else 0
    return Prompt(question.verb, question.text, count, [], [], takes_corrections=isinstance(question, Pause))


PLAY = PlayPart(
    VERBS,
    RecordedGame,
    correction_between,
    notes=[f"{POLICY} When you are asked, that is the suggestion."],
    wording=PlayWording(
        currency="NP",
        example_order="{assault: Rangers 1, to: Kabul}",
        example_components="{zones: {Kabul: {airbase: true}}}",
        example_correction=EXAMPLE,
        other_corrections=(
            "jihad, units, full, eliminated, face_down, assets, and islamists: {Kabul: {eliminate: [3e]}}"
        ),
        routine_choices="who takes a hit, the order of battles and where aircraft return",
        chances={
            "roll": ("roll", ""),
            "islamists": ("draw", "As in: 2, 3e, base 2, ambush"),
            "allies": ("draw", "Names or factors"),
            "place": ("roll", ""),
        },
        tracks=lambda state: [] if state.jihad is None else [f"Jihad level {state.jihad}"],
        position=describe_position,
    ),
)
