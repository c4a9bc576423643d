"""The entries of a game's log, as a record writes them and as a player types them."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from ....model.enduring_freedom.components import Islamist
from ....model.enduring_freedom.play.fog import label
from ....model.enduring_freedom.play.game import CHOICES, DROP, ORDER, SET, GameLog, LogEntry
from ....model.enduring_freedom.play.questions import ChanceQuestion, Dice, Selection, WhichAllies
from ....model.enduring_freedom.play.sequence import PHASES
from ....model.enduring_freedom.play.state import ASK, SUGGESTED
from ....model.rulebook.orders import Order
from ...load import Document, with_entries
from ...schema.fields import read_name, read_whole
from ...schema.names import Names, key
from ...text.errors import InputError, quoted, suggestion
from ...text.source import Entries, Items, Node, Text, mistake
from .. import schema
from ..islamists import labelled
from ..positions import read_correction, write_correction

VERBS = ("go", "roll", "islamists", "allies", "place", "choose", ORDER, DROP, SET, CHOICES)
ALL = "all"


class EntryCodec:
    """Reads and writes entries. Names are read as the game stands, since a choice is among what is on offer."""

    def __init__(self, document: Document, game: GameLog) -> None:
        self._document = document
        self._game = game
        self._components = game.state.components

    def read(self, verb: str, node: Node, auto: bool = False) -> LogEntry:
        readers: dict[str, Callable[[Node], object]] = {
            "go": lambda node: _found(Names("phase", [], names=PHASES), _name(node)),
            "roll": lambda node: tuple(map(_number, _names(node))),
            "islamists": lambda node: tuple(map(self._islamist, _names(node))),
            "allies": lambda node: self._allies(_names(node)),
            "place": lambda node: tuple(_found(self._zones(), name) for name in _names(node)),
            "choose": lambda node: tuple(self._offered(name) or str(name) for name in _names(node)),
            ORDER: lambda node: self.orders(Items([node]))[0],
            DROP: lambda node: None if node == ALL else tuple(_number(one) - 1 for one in _names(node)),
            SET: lambda node: read_correction(self._document, node),
            CHOICES: _way_to_choose,
        }
        return LogEntry(verb, readers[verb](node), auto)

    def write(self, entry: LogEntry) -> object:
        writers: dict[str, Callable[[Any], object]] = {
            "go": str,
            CHOICES: str,
            "islamists": lambda counters: list(map(label, counters)),
            ORDER: self.spell,
            DROP: lambda indices: ALL if indices is None else [index + 1 for index in indices],
            SET: write_correction,
        }
        return writers.get(entry.verb, list)(entry.value)

    def orders(self, written: Items) -> tuple[Order, ...]:
        now = Entries({"turn": Text(self._game.state.position.turn)})
        return with_entries(self._document, {"position": now, "orders": written}).orders

    def spell(self, order: Order) -> dict[str, object]:
        later = {"turn": self._game.state.position.turn + order.turn} if order.turn else {}
        return self._document.scenario.game.spell(order) | later

    def split(self, typed: str) -> list[str]:
        """Commas part the items of an answer, and so do spaces where that cannot be misread."""
        question, words = self._game.question, typed.split()
        if isinstance(question, Dice):
            return re.findall(r"\d|[^\d\s,+]+", typed)
        if isinstance(question, Selection):
            if key(typed) == "none" or (key(typed) in ("no", "n") and not question.least):
                return []
            if key(typed) == ALL:
                return list(question.options)
            apart = not self._offered(typed) and all(map(self._offered, words))
        else:
            apart = isinstance(question, ChanceQuestion) and len(words) == question.count
        return words if apart and "," not in typed else [one for one in typed.split(",") if one.strip()]

    def _zones(self) -> Names:
        return Names("zone", [], schema.spellings(), self._components.zones)

    def _offered(self, name: str) -> str | None:
        """The option of this name, or the only one that starts so. An Islamist has all its names."""
        question = self._game.question
        options = question.options if isinstance(question, Selection) else ()
        starting = [one for one in options if key(one).startswith(key(name))]
        whole = Names("option", [], schema.spellings(), options).get(name)
        if whole or len(starting) == 1:
            return whole or starting[0]
        with suppress(InputError):
            return found if (found := label(self._islamist(name))) in options else None
        return None

    def _islamist(self, name: str) -> Islamist:
        """A label such as `2`, `3e`, `base 2` or `ambush`, or a name from the mix."""
        if counter := labelled(name, self._components.islamists):
            return counter
        named: dict[str, Islamist] = self._components.islamist_names
        advice = "Give its factor (2, or 3e if elite), its type (ambush, base 2), or its name in the mix."
        return named[_found(Names("Islamist counter", [], names=named), name, advice)]

    def _allies(self, names: Sequence[str]) -> tuple[str, ...]:
        """A name without its number, or a combat factor, stands for any such counter that is still unseen."""
        question, units = self._game.question, self._components.units
        left, found = list(question.pool if isinstance(question, WhichAllies) else ()), []
        for name in names:
            like = (one for one in left if key(name) in (key(one.rpartition(" ")[0]), str(units[one].combat)))
            found.append(Names("unit", [], names=units).get(name) or next(like, str(name)))
            left = [one for one in left if one not in found]
        return tuple(found)


def _name(node: Node) -> str:
    try:
        return read_name(node)
    except ValueError as error:
        raise InputError(mistake(node, f"This {error}")) from None


def _names(node: Node) -> list[str]:
    return list(map(_name, node)) if isinstance(node, Items) else [_name(node)]


def _number(name: str) -> int:
    try:
        return read_whole(name)
    except ValueError:
        raise InputError(mistake(name, f"This needs whole numbers, and has {quoted(name)}.")) from None


def _way_to_choose(node: Node) -> str:
    if (way := key(_name(node))) not in (ASK, SUGGESTED):
        raise InputError(mistake(node, f"`{CHOICES}` needs {ASK} or {SUGGESTED}, and has {quoted(node)}."))
    return way


def _found(names: Names, name: str, advice: str = "") -> str:
    if (found := names.get(name)) is None:
        hint = suggestion(name, names, advice)
        raise InputError(mistake(name, f"There is no {names.sort} named {quoted(name)}. {hint}".strip()))
    return found
