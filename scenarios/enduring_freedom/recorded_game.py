"""A game and its record, kept in step: each input is taken and saved whole, or not at all."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from ...model.enduring_freedom.play.game import Entry, Game
from ...model.enduring_freedom.play.questions import (
    Dice,
    Missing,
    Pause,
    Question,
    Refusal,
    WhichAllies,
    WhichIslamists,
)
from ...model.enduring_freedom.play.sequence import PHASES
from ...model.logic.terms import Atom
from ...model.rulebook.symbols import Fact
from ..record import Line, Record, RecordFile
from ..text.errors import InputError, Mistake
from ..text.save import flow
from ..text.source import Spot, from_data, spot_of, to_data
from .entries import Scribe
from .positions import write_position


class FactsMissing(InputError):
    """The game cannot go on until these are looked up."""

    facts: Sequence[Atom] = ()


class RecordedGame:
    def __init__(self, record: Record, file: RecordFile | None) -> None:
        """Replays the record's log, and writes nothing."""
        self.file = file
        self.record = replace(record, log=[])
        with refusals(spot_of(record.start.tree.get("position") or record.start.tree), "Add under {0}: {1}"):
            self.game = Game(record.start.scenario)
        self.scribe = Scribe(record.start, self.game)
        for line in record.log:
            located = spot_of(line.verb).line
            advice = " Mend this line, or delete it and all below it." if located else ""
            with refusals(spot_of(line.verb), "Add under start: {0}: {1}", advice):
                node = line.value if located else from_data(line.value, "", [])
                self._enter(self.scribe.read(line.verb, node, line.auto))

    def take(self, entries: Sequence[Entry], unasked: Callable[[Question], bool] = lambda _: False) -> None:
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

    def undo(self) -> None:
        inputs = [at for at, entry in enumerate(self.game.log) if not entry.auto]
        if not inputs:
            raise Refusal("There is nothing to undo.")
        if self.file:
            self.file.write(replace(self.record, log=self.record.log[: inputs[-1]]))
        self._rewind(inputs[-1])

    def scenario(self, orders: bool = True) -> dict[str, Any]:
        """The game as it stands, in a file's form. It shows no more than a player may see."""
        table = self.game.table
        pending = [self.scribe.spell(order) for order in table.orders] if orders else []
        return {**to_data(self.record.start.tree), "position": write_position(table.position), "orders": pending}

    def _needs_nobody(self, question: Question, answered: bool) -> bool:
        if isinstance(question, Pause):
            return question.idle and answered
        return question.left_to_chance and self.record.seeded

    def _enter(self, entry: Entry) -> None:
        line = Line(entry.verb, self.scribe.write(entry), entry.auto, self._remark(entry))
        self.game.enter(entry)
        self.record.log.append(line)

    def _remark(self, entry: Entry) -> str:
        question = self.game.question
        if isinstance(question, Dice | WhichIslamists | WhichAllies):
            return question.topic
        return f"turn {self.game.table.position.turn}" if entry[:2] == (Pause.verb, PHASES[0]) else ""

    def _rewind(self, length: int) -> None:
        self.game.rewind(length)
        del self.record.log[length:]

    @contextmanager
    def _saved(self) -> Iterator[None]:
        before = len(self.record.log)
        try:
            yield
            if self.file:
                self.file.write(self.record)
        except BaseException:
            self._rewind(before)
            raise


@contextmanager
def refusals(spot: Spot, remedy: str, advice: str = "") -> Iterator[None]:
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
    except Refusal as refusal:
        raise InputError(*(Mistake(spot.file, spot.line, reason + advice) for reason in refusal.args)) from None
    except InputError as error:
        placed = (
            one if one.line and spot.line else Mistake(spot.file, spot.line, one.message) for one in error.mistakes
        )
        raise (InputError(*placed) if spot.line else error) from None
