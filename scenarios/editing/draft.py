"""A scenario file that is open for editing."""

from __future__ import annotations

import os
from pathlib import Path

from ..load import is_a_game, path_named, paths_in, read_document, read_in, rule_files_in, rules_in
from ..schema.validate import Unread
from ..text.errors import InputError, Mistake, quoted, refusal
from ..text.rewrite import gist, rewritten, text_to_save
from ..text.save import SPREADSHEETS, write_text
from ..text.source import Entries, decode, from_data, read_bytes, to_data
from ..text.syntax import parse
from .editor import Data
from .folder import Folder, unwrapped
from .rule_files import changed_files, shared_out, text_with, with_paths


class Draft:
    """Opens and saves one scenario for the page, and notices when another program changes its files.

    `data` is the scenario as it was opened or last saved, with the files that it names read in.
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
        self._bytes_read |= {one: read_bytes(one) for one in (*named, self._game_file) if one}
        self._definition, self._as_written = document.definition, to_data(document.tree)
        whole = Entries(document.tree)
        read_in(whole, path.parent, self._definition.layouts, [], Unread())
        self.data: Data = to_data(whole)
        if self._game_file:
            self.data["game"] = self._definition.in_a_file
        self._rule_files = {str(one): path.parent / path_named(one) for one in rule_files_in(document.tree)}
        self._components_file = named[0] if isinstance(self._as_written.get("components"), str) else None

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

        Under another name it is a new file beside this one, which takes any changed components, game or house
        rules into itself.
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
        components = (data.get("components") or {}) | sheets
        own = data | {"components": components} if sheets else data
        if self._components_file:
            edited = gist(data.get("components")) != gist(self.data.get("components"))
            if edited and in_place:
                self._save_components(self._components_file, components)
            own = data if edited and not in_place else data | {"components": self._as_written["components"]}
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
        return rewritten(self._text, data)

    def _save_components(self, path: Path, components: Data) -> None:
        text = decode(self._bytes_read[path], str(path))
        tree = parse(text, "", [])
        self._replace(path, rewritten(text, components if unwrapped(tree) is tree else {"components": components}))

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
        written, path = from_data(self._as_written.get("components"), "", []), self._components_file
        if path and path.suffix.lower() in SPREADSHEETS:
            return {"": path.name}
        if path:
            written = unwrapped(parse(decode(self._bytes_read[path], str(path)), "", []))
        named = paths_in(Entries(components=written), self._definition)
        return {section: str(sheet) for section, sheet in named.items()}
