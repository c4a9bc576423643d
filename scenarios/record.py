"""The record of a game in progress: its start, and a log from which all else follows. docs/play.md has the format."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import field
from pathlib import Path
from typing import Any, NamedTuple, TypeGuard, cast

from ..model.dataclass import dataclass
from ..model.engine.itineraries import Itineraries
from .load import Document, components_of, load_file, read_document, reread
from .named_files import copy_named_in, path_from, read_in
from .schema.fields import OneOf, read_tick
from .schema.validate import Unread
from .text.errors import InputError, Mistake, quoted, suggestion
from .text.log_text import LogText
from .text.save import as_json, wants_json, write_text
from .text.source import Entries, Items, Node, Spot, Text, at, decode, mistake, read_bytes, to_data
from .text.syntax import is_json, parse
from .text.version import FORMAT

MOST_SEED = 10**9 - 1
EDITION = 2
"""Of the rules of play. It goes up when the same log would come to another game, so that a record can say which."""
_KEYS = ("format", "game", "edition", "seed", "dice", "copy", "start", "plans", "log")
_SHARED = ("format", "game")
_NOT_PLAYED = ("goals", "budget", "$schema")
_DICE = OneOf(("own", "seeded"))
_HEADER = "# A game in progress. `staffwork play` takes it up again, and rewrites this file after every answer.\n"


class LogLine(NamedTuple):
    """A line of the log, as it is written."""

    verb: str
    value: Any
    auto: bool = False
    remark: str = ""


@dataclass
class Record:
    """A game in progress, as its file holds it."""

    start: Document
    """It names no other file."""
    seed: int
    seeded: bool
    """Dice are rolled and counters drawn without asking."""
    log: list[LogLine] = field(default_factory=list)
    edition: int = EDITION
    """A game goes on under the edition in which it began. A file that names none is of the first."""
    copy: str | None = None
    """The path, from the record's folder, of any copy that its scenario named. A replay does not read it."""
    plans: dict[int, Itineraries] = field(default_factory=dict)
    """By turn, those of the latest best turns, for the next to carry on from. A replay does not read them."""

    def keep_plan(self, turn: int, plan: Itineraries) -> None:
        """Last turn's stays too, since this turn may be planned again."""
        for other in self.plans.keys() - {turn - 1}:
            del self.plans[other]
        self.plans[turn] = Itineraries(plan.itineraries, plan.face_down)

    def head(self) -> dict[str, Any]:
        """All but the log, as the file writes it."""
        start = to_data(self.start.tree)
        head = {"format": FORMAT, "game": self.start.definition.game.name}
        head |= ({"edition": self.edition} if self.edition > 1 else {}) | {"seed": self.seed}
        head |= {"dice": _DICE.choices[self.seeded]} | ({"copy": self.copy} if self.copy else {})
        head |= {"start": {k: v for k, v in start.items() if k not in _SHARED}}
        return head | ({"plans": {str(turn): vars(one) for turn, one in self.plans.items()}} if self.plans else {})


class RecordFile:
    """The file of a record. It never writes over what it has not itself read or written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._known = read_bytes(path) if os.path.lexists(path) else None
        self._layout = LogText(_HEADER)

    @property
    def exists(self) -> bool:
        return self._known is not None

    @property
    def changed_outside(self) -> bool:
        return os.path.lexists(self.path) and read_bytes(self.path) != self._known

    def read(self) -> Record | None:
        """None if the file is of another sort. The log's values are left as nodes, which know their lines."""
        mistakes: list[Mistake] = []
        text = decode(self._known or b"", str(self.path))
        if not is_a_record(tree := parse(text, str(self.path), mistakes)):
            return None
        record = _record(tree, mistakes)
        self._layout = self._layout if is_json(text) else LogText.of(text, tree, "log")
        return record

    def write(self, record: Record) -> None:
        if self.changed_outside:
            advice = "It is left as it is. Quit, and run `staffwork play` on it again to take it up from there."
            raise InputError(Mistake(str(self.path), None, f"The record was changed by something else. {advice}"))
        log = [{line.verb: line.value} | ({"auto": True} if line.auto else {}) for line in record.log]
        layout, remarks = self._layout, [line.remark for line in record.log]
        if wants_json(self.path):
            text = as_json(record.head() | {"log": log}, 2) + "\n"
        else:
            layout = layout.holding(record.head(), remarks)
            text = layout.text("log", log, remarks)
        write_text(self.path, text, overwrite=True)
        self._known, self._layout = text.encode(), layout


def is_a_record(tree: Node) -> TypeGuard[Entries]:
    return isinstance(tree, Entries) and not {"start", "log"}.isdisjoint(tree)


def open_record(source: Path | Document, path: Path | None, seed: int) -> tuple[Record, RecordFile | None, list[str]]:
    """The record of a scenario's game, new if need be, and any notes for the player. `source` may itself be one."""
    if isinstance(source, Path):
        given = RecordFile(source)
        if record := given.read() if given.exists else None:
            if path and path.resolve() != source.resolve():
                advice = "Leave out --record. To branch a game, copy the file."
                raise InputError(Mistake(str(source), None, f"This is a record already. {advice}"))
            return record, given, []
        path, source = path or source.with_suffix(".game.yaml"), load_file(source)
    start, file = self_contained(source), RecordFile(path) if path else None
    name = copy_named_in(source.tree)
    copy = name and path_from(path.parent if path else Path(), source.folder, name, shortest=True)
    if not file or not file.exists:
        unused = (
            "The file's goals and budget play no part in a game, whose plans are for the best turn. Its `wishes` do."
        )
        notes = [unused] if source.tree.get("goals") or source.tree.get("budget") else []
        return Record(start, seed, False, copy=copy), file, notes
    if (record := file.read()) is None:
        advice = "Restore it or delete it, or name another with --record."
        raise InputError(Mistake(str(path), 1, f"This is no record of a game: it has no `start:` or `log:`. {advice}"))
    record.copy = record.copy or copy  # Else its facts would go to one file, and the scenario's next game to another.
    stale = f"The scenario differs from the start of {path}, which goes on as it began. --record NAME starts afresh."
    return record, file, [stale] if _differs(start, record.start, grows=bool(copy)) else []


def _differs(scenario: Document, start: Document, grows: bool) -> bool:
    """A game may have learnt more of the components than its scenario states, and a copy that `grows` may have too."""
    rest = [
        {k: v for k, v in to_data(one.tree).items() if k not in (*_SHARED, "components", "wishes")}
        for one in (scenario, start)
    ]
    if not {one.text for one in scenario.scenario.wishes} <= {one.text for one in start.scenario.wishes}:
        return True
    changes = start.definition.layers.changes(components_of(start), components_of(scenario))
    return rest[0] != rest[1] or any(one.new and (one.old or not grows) for one in changes)


def self_contained(document: Document) -> Document:
    """The scenario with the files that it names read in, and without what only `plan` reads."""
    tree = Entries({name: one for name, one in document.tree.items() if name not in _NOT_PLAYED})
    mistakes: list[Mistake] = []
    read_in(tree, document.folder, document.definition, mistakes, Unread())
    return reread(document, tree, mistakes)


def with_components(start: Document, more: Entries, beneath: bool = False) -> Document:
    """The start of a game, with more facts about its components laid over its own, or else `beneath` them."""
    mistakes: list[Mistake] = []
    read_in(given := Entries(components=more), start.folder, start.definition, mistakes, Unread())
    layers = [components_of(start), given["components"] if isinstance(given["components"], Entries) else more]
    tree = Entries(start.tree | {"components": start.definition.layers.laid_over(*layers[:: -1 if beneath else 1])})
    return read_document(tree, "", start.folder, None, mistakes, definition=start.definition)


def _record(tree: Entries, mistakes: list[Mistake]) -> Record:
    start, log, seed = tree.get("start"), tree.get("log"), tree.get("seed")
    scenario = Entries(start if isinstance(start, Entries) else {})
    scenario.update({name: tree[name] for name in _SHARED if name in tree})
    file = tree.spot.file
    # The format is checked first, since a later one may have keys that this one lacks.
    document = self_contained(read_document(at(scenario, tree.spot), file, Path(file).parent, None, mistakes))

    def complain(name: str, message: str) -> None:
        mistakes.append(mistake(next((key for key in tree if key == name), tree), message))

    for name in tree:
        if name not in _KEYS:
            complain(name, f"The key {quoted(name)} means nothing in a record. {suggestion(name, _KEYS)}")
    if not isinstance(start, Entries):
        complain("start", "A record needs `start:`, with the scenario's sections under it. Restore it from a copy.")
    if "log" not in tree or not isinstance(log, Items | None):
        complain("log", "A record needs `log:`, with a dash before each line under it. Was the file cut short?")
    if not isinstance(seed, Text) or not re.fullmatch("[0-9]{1,9}", seed.strip()):
        complain("seed", f"A record needs `seed:`, with a whole number from 0 to {MOST_SEED}.")
    try:
        seeded = _DICE(tree.get("dice") or "own") == "seeded"
    except ValueError as error:
        complain("dice", f"'dice' {error}")
    if (edition := tree.get("edition", "1")) not in [str(known + 1) for known in range(EDITION)]:
        complain(
            "edition", f"This Staffwork plays editions 1 to {EDITION}. Upgrade it, or restore the record's `edition:`."
        )
    if not isinstance(copy := tree.get("copy"), Text | None):
        complain("copy", "'copy' needs the path of one file. Restore it, or delete the line.")
    plans = _plans(tree.get("plans"), document.scenario.board.last_turn)
    if plans is None:
        complain(
            "plans", "'plans' is not as Staffwork wrote it. Delete it and all under it: the game is the same without."
        )
    lines = list(_lines(log, document.definition.play().verbs, mistakes)) if isinstance(log, Items) else []
    if mistakes:
        raise InputError(*mistakes)
    return Record(document, int(str(seed)), seeded, lines, int(str(edition)), str(copy) if copy else None, plans or {})


def _plans(node: Node, last_turn: int) -> dict[int, Itineraries] | None:
    """None unless each path has a place, or null, for every turn from its own to the last."""

    def path(places: Node, turns: int) -> list[str | None]:
        if not isinstance(places, Items) or len(places) != turns:
            raise ValueError
        return [None if one is None else str(one) for one in places]

    found = {}
    try:
        for turn, plan in (cast(Any, node) or {}).items():
            turns = last_turn - int(turn) + 1
            named = {str(unit): path(one, turns) for unit, one in plan["itineraries"].items()}
            found[int(turn)] = Itineraries(named, [path(one, turns) for one in plan["face_down"]])
    except (AttributeError, KeyError, TypeError, ValueError):
        return None
    return found


def _lines(log: Items, verbs: Sequence[str], mistakes: list[Mistake]) -> Iterator[LogLine]:
    for number, node in zip(log.lines, log, strict=True):
        spot = Spot(log.spot.file, number)
        named = [name for name in node if name != "auto"] if isinstance(node, Entries) else []
        problem = "A line of the log needs one verb and its value, as in {roll: [3, 5]}."
        if isinstance(node, Entries) and len(named) == 1:
            try:
                if named[0] in verbs:
                    yield LogLine(at(Text(named[0]), spot), node[named[0]], read_tick(node.get("auto") or "false"))
                    continue
                problem = f"The log has no verb {quoted(named[0])}. {suggestion(named[0], verbs)}"
            except ValueError as error:
                problem = f"'auto' {error}"
        mistakes.append(Mistake(spot.file, spot.line, problem))
