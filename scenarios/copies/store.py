"""The file of an owner's copy, to which any number of programs add facts."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import field
from pathlib import Path

from ...model.dataclass import dataclass
from ..definition import GameDefinition
from ..load import Document, components_of, read_document
from ..named_files import COPY_ENDING, copy_named_in, path_named, paths_in, read_in
from ..schema.layers import EntryChange, agree
from ..schema.validate import Unread
from ..text.errors import InputError, Mistake, quoted, refusal
from ..text.rewrite import rewritten
from ..text.save import write_text
from ..text.source import Entries, Node, Text, read_bytes, read_text, reason, to_data
from ..text.syntax import parse_shared
from ..text.version import FORMAT

RENAMED = "renamed"
_SECONDS_TO_WAIT = 20
_MOST_TRIES = 40
_EMPTY = """\
# My copy of {title}: what is on its map, counters and charts.
# Staffwork adds each fact that you give it. You can edit this too, and your comments stay.
components:
  base: printed
"""


@dataclass
class CopyUpdate:
    """What became of some changes that were offered to a copy."""

    made: list[EntryChange] = field(default_factory=list)
    """As they were made to the file, so that they can be reversed."""
    held: list[EntryChange] = field(default_factory=list)
    """Those offered that the copy now agrees with."""
    differing: list[EntryChange] = field(default_factory=list)
    """Those that it says otherwise of, each with any entry that it keeps as the `old` one."""
    unfit: list[EntryChange] = field(default_factory=list)
    """Those that make no sense without the scenario, such as the price of a counter that only it has."""


@dataclass(frozen=True)
class Copy:
    """A file of components, which need not exist yet."""

    definition: GameDefinition
    path: Path

    @staticmethod
    def usual(definition: GameDefinition, folder: Path) -> Copy:
        """The one that a folder's new scenarios start from."""
        return Copy(definition, folder / f"{definition.game.name}{COPY_ENDING}")

    @staticmethod
    def of(document: Document, folder: Path | None, named: str | None = None) -> Copy | None:
        """Where the facts given in a scenario belong: in the file that it names, or else in the folder's usual copy.

        An invented map has no such file. Nor has one that describes itself in full, unless it names one. A record's
        start names no file, so its copy is `named` here, from the `folder`.
        """
        definition, base = document.definition, base_of(components_of(document))
        if name := named or copy_named_in(document.tree):
            beside = (folder or Path.cwd()) if named else document.folder
            return None if is_invented(base) else Copy(definition, beside / path_named(name))
        usual = base == "printed" and definition.mapping is None
        return Copy.usual(definition, folder) if folder and usual else None

    @property
    def exists(self) -> bool:
        return os.path.lexists(self.path)

    def version(self) -> bytes | None:
        """It differs after any change to the file. None if there is none to read."""
        with suppress(InputError):
            return read_bytes(self.path) if self.path.is_file() else None
        return None

    def spreadsheets(self) -> list[Path]:
        """Those that it names."""
        tree = _mapping(parse_shared(read_text(self.path), str(self.path), []))
        named = paths_in(tree if list(tree) == ["components"] else Entries(components=tree), self.definition)
        return [self.path.parent / path_named(name) for name in named.values()]

    def read(self) -> Entries:
        """What it states, with any spreadsheets that it names read in."""
        if not self.exists:
            return Entries()
        tree, mistakes = Entries(components=Text(self.path.absolute())), list[Mistake]()
        read_in(tree, Path(), self.definition, mistakes, Unread())
        if mistakes:
            raise InputError(*mistakes)
        return _mapping(tree["components"])

    def alone(self, components: Entries | None = None) -> Document:
        """A scenario with nothing in it but the copy, or these components."""
        game = Text(self.definition.game.name)
        tree = Entries(format=Text(FORMAT), game=game, components=self.read() if components is None else components)
        return read_document(tree, "", self.path.parent, None, [], definition=self.definition)

    def offer(self, changes: Sequence[EntryChange], like: Entries | None = None) -> CopyUpdate:
        """Make those of the changes that belong in the copy. `like` is the components that they lead to.

        A change is made if the copy says nothing of the matter, or says what the change starts from. So neither a
        scenario's what-if nor a stale view replaces a fact.
        """
        layers, outcome = self.definition.layers, CopyUpdate()
        if not (changes := [one for one in changes if one.identity != ("base",)]):
            return outcome
        with self._locked():
            before = self.read()
            stated, wanted = layers.entries(before), {}
            for change in changes:
                found = stated.get(change.identity)
                if agree(found, change.new) or (found and found.sort == "row" and not change.old):
                    outcome.held.append(change)
                elif found is None or agree(found, change.old):
                    wanted[change.identity] = change
                else:
                    outcome.differing.append(change._replace(old=found))
            if not wanted:
                return outcome
            made = [change._replace(old=stated.get(identity)) for identity, change in wanted.items()]
            outcome.made = most_of(made, lambda some: self._is_sound(layers.changed(before, some, like)))
            if outcome.made:
                self._write(outcome.made, like)
            outcome.held += (wanted.pop(one.identity) for one in outcome.made)
            outcome.unfit = list(wanted.values())
        return outcome

    def joined(self, more: Entries, replace: bool) -> Entries:
        """What it would state with these components too. Where they disagree, it holds unless they `replace` it."""
        more = Entries({key: one for key, one in more.items() if key != "base"})
        return self.definition.layers.laid_over(*((self.read(), more) if replace else (more, self.read())))

    def add(self, more: Entries, replace: bool = False) -> CopyUpdate:
        """Offer it these components."""
        layers, before = self.definition.layers, self.read()
        after = self.joined(more, replace)
        changes = [one for one in layers.changes(before, after) if not (one.old and one.new and one.new.sort == "row")]
        outcome = self.offer(changes, Entries({key: one for key, one in after.items() if layers.is_hexes(key)}))
        overruled = (one for one in layers.changes(after, more) if one.new and one.new.sort != "row")
        outcome.differing += (one for one in overruled if one.identity != ("base",))
        return outcome

    def _is_sound(self, components: Entries) -> bool:
        try:
            return bool(self.alone(components))
        except InputError:
            return False

    def _write(self, changes: Sequence[EntryChange], like: Entries | None) -> None:
        text = read_text(self.path) if self.exists else _EMPTY.format(title=self.definition.game.title)
        tree = _mapping(parse_shared(text, str(self.path), []))
        wrapped = list(tree) == ["components"]
        old = _mapping(tree["components"]) if wrapped else tree
        for sheet in (one for change in changes if isinstance(one := old.get(change.identity[0]), Text)):
            if sheet in paths_in(Entries(components=old), self.definition).values():
                advice = "Change it there and reload, or add it to your copy with `staffwork import --to-copy`."
                raise refusal(f"That is read from the spreadsheet {quoted(sheet)}. {advice}")
        data = to_data(self.definition.layers.changed(old, changes, like)) or {"base": "printed"}
        write_text(
            self.path, rewritten(text, {"components": data} if wrapped else data, file=str(self.path)), overwrite=True
        )

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Meanwhile no other Staffwork writes to it."""
        from filelock import FileLock, Timeout  # Reading a copy has no need of it.

        target = Path(os.path.realpath(self.path))
        if not target.parent.is_dir():
            raise refusal("The folder of your copy is gone. Put it back, or name the copy where it now is.", self.path)
        try:
            lock = FileLock(target.with_name(f".{target.name}.lock")).acquire(_SECONDS_TO_WAIT)
        except Timeout:
            raise refusal("Another Staffwork is still writing to your copy. Try again.", self.path) from None
        except OSError as error:
            advice = "Check that you may write in its folder."
            raise refusal(f"Your copy cannot be written: {reason(error)}. {advice}", self.path) from None
        with lock:
            yield


def most_of(changes: Sequence[EntryChange], accepts: Callable[[list[EntryChange]], bool]) -> list[EntryChange]:
    """All the changes if they are accepted together, and else as many as are found by halving. A row goes whole."""
    rows: dict[object, list[EntryChange]] = {}
    for change in changes:
        rows.setdefault(change.identity[:2], []).append(change)
    taken, untried = list[EntryChange](), [list(rows.values())]
    for _ in range(_MOST_TRIES):
        if not untried:
            break
        some = untried.pop()
        if accepts(more := [*taken, *(change for row in some for change in row)]):
            taken = more
        elif len(some) > 1:
            untried += [some[len(some) // 2 :], some[: len(some) // 2]]
    return taken


def base_of(components: Entries) -> str:
    return str(components.get("base") or "printed").strip().casefold()


def is_invented(base: str) -> bool:
    return base.startswith("practice")


def _mapping(node: Node) -> Entries:
    return node if isinstance(node, Entries) else Entries()
