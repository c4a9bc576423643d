"""A scenario file that is open for editing."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path

from ..copies.scenario import own_components
from ..load import is_a_game, read_document, whole_tree
from ..named_files import COPY, copy_named_in, path_from, path_named, paths_in, rule_files_in, rules_in
from ..text.errors import InputError, Mistake, quoted, refusal
from ..text.rewrite import gist, rewritten, text_to_save
from ..text.save import write_text
from ..text.source import Entries, decode, from_data, read_bytes, to_data
from ..text.syntax import parse
from .editor import Data
from .folder import Folder
from .rule_files import changed_files, shared_out, text_with, with_paths


class Draft:
    """Opens and saves one scenario for the page, and notices when another program changes its files.

    `data` is the scenario as it was opened or last saved, with the files that it names read in. Its copy is not:
    that is named by its whole path, so it is read afresh each time, and nothing here writes to it.
    """

    def __init__(self, folder: Folder, path: Path, text: str | None = None) -> None:
        """With a `text`, the file is yet to be written."""
        self.folder, self.path, self.written = folder, path, text is None
        self._bytes_read = {path: read_bytes(path)} if text is None else {}
        notes: list[str] = []
        self._text = decode(self._bytes_read[path], str(path), notes) if text is None else text
        mistakes: list[Mistake] = []
        tree = parse(self._text, str(path), mistakes)
        definition, self._game_file = folder.game_in(tree, path.parent), folder.game_file(tree, path.parent)
        named = folder.named_by(tree, path.parent, definition) if definition else []
        document = read_document(tree, str(path), path.parent, self._text, mistakes, notes)
        self.notes = document.notes
        copy = copy_named_in(document.tree)
        self._copy = (path.parent.absolute() / path_named(copy), str(copy)) if copy else None
        watched = (one for one in (*named, self._game_file) if one and one not in (self._copy or ()))
        self._bytes_read |= {one: read_bytes(one) for one in watched}
        self.definition, self._as_written = document.definition, to_data(document.tree)
        own = {"components": own_components(document.tree["components"])} if copy else {}
        self.data: Data = to_data(whole_tree(replace(document, tree=Entries(document.tree | own))))
        if self._copy:
            self.data["components"] = {COPY: str(self._copy[0]), **self.data["components"]}
        if self._game_file:
            self.data["game"] = self.definition.in_a_file
        self._rule_files = {str(one): path.parent / path_named(one) for one in rule_files_in(document.tree)}

    @property
    def files(self) -> list[Path]:
        """The file, and those that it names."""
        return list(self._bytes_read)

    def changed_outside(self) -> list[str]:
        """The files that are no longer as they were read. One that has gone can simply be written again."""

        def differs(path: Path, known: bytes) -> bool:
            try:
                return os.path.lexists(path) and (not self.folder.holds(path) or read_bytes(path) != known)
            except InputError:
                return True

        return [path.name for path, known in self._bytes_read.items() if differs(path, known)]

    def vet(self, data: Data) -> None:
        """Refuse a change to what a spreadsheet holds, since none is ever written."""
        old, new = (one.get("components") or {} for one in (self.data, data))
        for section, sheet in self._spreadsheets().items():
            if gist(old.get(section) if section else old) != gist(new.get(section) if section else new):
                advice = "Change it there and reload, or turn it into YAML with `staffwork import`."
                raise refusal(f"That is read from the spreadsheet {quoted(sheet)}. {advice}")

    def save(self, data: Data, name: str | None = None) -> Draft:
        """Write the data, and give the draft of what was written.

        Under another name it is a new file beside this one, which takes any changed game or house rules into
        itself.
        """
        if name is not None and (not name.strip() or "/" in name or "\\" in name):
            raise refusal("Give the file a name, with no folder in it, such as turn-3.yaml.")
        path = self.path if name is None else self.folder.file(str(self.path.parent / name.strip()))
        in_place = self.written and path == self.path
        if not in_place and os.path.lexists(path):
            raise refusal("This file exists. Choose another name.", path.name)
        if in_place and (changed := self.changed_outside()):
            advice = "It is left as it is. Reload to take that change, or save under another name to keep yours."
            raise refusal(f"This file was changed outside the page. {advice}", changed[0])
        write_text(path, text_to_save(path, self._own_part(data, in_place), self._text), overwrite=in_place)
        return Draft(self.folder, path)

    def text_for(self, path: Path, data: Data) -> str:
        """What saving the data under this other name would write."""
        return text_to_save(path, self._own_part(data, in_place=False), self._text)

    def _own_part(self, data: Data, in_place: bool) -> Data:
        """What goes in the scenario's own file. Saving in place writes the rest to the files that it names."""
        sheets = self._spreadsheets()
        components = sheets.get("") or (data.get("components") or {}) | sheets
        own = self._naming_the_copy(data | {"components": components} if sheets else data)
        if self._game_file:
            edited = gist(data["game"]) != gist(self.data["game"])
            if edited and in_place:
                self._save_game(self._game_file, data["game"])
            own = own if edited and not in_place else own | {"game": self._as_written["game"]}
        if self._rule_files:
            own = own | {"house_rules": self._save_rules(data.get("house_rules") or [], in_place)}
        return own

    def text_of(self, data: Data) -> str:
        """The file's text as it would be with this data in it."""
        return rewritten(self._text, self._naming_the_copy(data))

    def _naming_the_copy(self, data: Data) -> Data:
        """With the copy named as the file did, or else from the file's folder."""
        if not isinstance(components := data.get("components"), dict) or COPY not in components:
            return data
        as_before = self._copy and components[COPY] == str(self._copy[0])
        name = (
            self._copy[1] if self._copy and as_before else path_from(self.path.parent, Path(), components[COPY], True)
        )
        # A mapping stays one, so that its comments keep their places.
        alone = len(components) == 1 and not isinstance(self._as_written.get("components"), dict)
        return data | {"components": name if alone else components | {COPY: name}}

    def _save_rules(self, rules: list[Data], in_place: bool) -> object:
        """Write the files of house rules that have changed, and give what the scenario then says of them."""
        texts = {name: decode(self._bytes_read[path], str(path)) for name, path in self._rule_files.items()}
        old = {name: to_data(rules_in(parse(text, "", []))) for name, text in texts.items()}
        sole = isinstance(self._as_written["house_rules"], str)
        new = shared_out(rules, old, sole)
        for name in changed_files(old, new):
            if in_place:
                self._replace(self._rule_files[name], text_with(new[name], texts[name]))
            else:
                del new[name]
        entries = with_paths(rules, new)
        return entries[0] if sole and new else entries

    def _save_game(self, path: Path, game: Data) -> None:
        text = decode(self._bytes_read[path], str(path))
        tree = parse(text, "", [])
        assert isinstance(tree, Entries)
        heading = {key: one for key, one in to_data(tree).items() if key in ("format", "$schema")}
        self._replace(path, rewritten(text, heading | game if is_a_game(tree) else to_data(tree) | {"game": game}))

    def _replace(self, path: Path, text: str) -> None:
        write_text(path, text, overwrite=True)
        self._bytes_read[path] = text.encode()

    def _spreadsheets(self) -> dict[str, str]:
        """The spreadsheet that holds each section of the components; under "" if one holds them all."""
        tree = Entries(components=from_data(self._as_written.get("components"), "", []))
        named = {key: name for key, name in paths_in(tree, self.definition).items() if name is not copy_named_in(tree)}
        return {section: str(sheet) for section, sheet in named.items()}
