"""A game as one record: its rules, how its files are read, and whichever optional parts it has."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING, Any, TypeVar

from ..model.dataclass import dataclass
from ..model.engine.game import Game
from .schema.file_format import FileFormat
from .schema.layers import Layers
from .schema.reader import ScenarioReader
from .spreadsheets.layout import Layout, layouts_of
from .text.errors import refusal
from .text.source import to_data
from .text.syntax import parse

if TYPE_CHECKING:
    from ..model.engine.carryover import Carryover
    from ..model.engine.situation import Situation
    from .editing.editor_spec import EditorSpec
    from .odds_part import OddsPart
    from .play_part import PlayPart

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class GameDefinition:
    """All that Staffwork knows of a game. Asking for a part that it lacks raises an `InputError` that says so."""

    format: FileFormat
    reader: type[ScenarioReader] = ScenarioReader
    folder: Traversable | None = None
    """May hold any of `starter.yaml`, `audit.yaml`, `noted.yaml` and `examples/`."""
    mapping: dict[str, Any] | None = None
    """What declares a user's own game, as plain data."""
    printed_facts: Callable[[], list[tuple[str, str]]] = list
    """The rule number and wording of each component fact that the rulebook states."""
    set_up: Callable[[Situation], dict[str, Any]] | None = None
    """The sections of a file that show a situation."""
    more_layouts: tuple[Layout, ...] = ()
    """For any chart that a spreadsheet lays out in a way of its own."""
    load_editor: Callable[[], EditorSpec] | None = None
    """Its display and forms. Like the next three it is a function, so that `check` need not import the part."""
    load_odds: Callable[[], OddsPart] | None = None
    load_play: Callable[[], PlayPart] | None = None
    load_carryover: Callable[[], Carryover] | None = None

    @property
    def game(self) -> Game:
        return self.format.game

    @property
    def in_a_file(self) -> str | dict[str, Any]:
        """What stands under `game:` in a scenario that needs no other file."""
        return self.mapping or self.game.name

    @cached_property
    def layouts(self) -> tuple[Layout, ...]:
        """The sorts of spreadsheet that can hold its components."""
        return (*layouts_of(self.format.declared.components), *self.more_layouts)

    @cached_property
    def layers(self) -> Layers:
        """Compares and combines sets of its components."""
        return Layers(self.format.declared.components, lambda: self.editor().spellings if self.load_editor else {})

    def editor(self) -> EditorSpec:
        lack = "has no display, so it cannot be drawn or opened on the page. Use `check` and `plan` without pictures."
        return self._needed(self.load_editor, lack)()

    def odds(self) -> OddsPart:
        return self._needed(self.load_odds, "has no battles for `odds`. `plan` works out what odds it can.")()

    def play(self) -> PlayPart:
        return self._needed(self.load_play, "cannot be played through. Use `check` and `plan`, a turn at a time.")()

    def carryover(self) -> Carryover:
        lack = "does not say what a position keeps from turn to turn. Edit the position yourself."
        return self._needed(self.load_carryover, lack)()

    def starter(self) -> str:
        """The text of a commented file with the rulebook's setup in it."""
        lack = f"has no starter file. `staffwork schema {self.game.name}` shows what its files can hold."
        return self._needed(self.shipped("starter.yaml"), lack).read_text(encoding="utf-8")

    def audit_data(self) -> Any:
        """The proving ground, and the book's worked examples."""
        lack = "has no proving ground, which is the small position that an audit searches from."
        return to_data(parse(self._needed(self.shipped("audit.yaml"), lack).read_text("utf-8"), "audit.yaml", []))

    def noted(self) -> Any:
        """The faults of the book that were noted by reading it, and that no search finds."""
        file = self.shipped("noted.yaml")
        return to_data(parse(file.read_text("utf-8"), file.name, [])) if file else []

    def examples(self) -> list[Traversable]:
        """The scenarios. Any house rules that they name are in the folder `examples/rules`."""
        found = folder.iterdir() if (folder := self.shipped("examples")) else ()
        return sorted((one for one in found if one.is_file()), key=lambda file: file.name)

    def shipped(self, name: str) -> Traversable | None:
        """The file or folder of this name that comes with the game, if one does."""
        found = self.folder / name if self.folder else None
        return found if found and (found.is_file() or found.is_dir()) else None

    def json_schema(self) -> dict[str, Any]:
        """The model's schema, and what it cannot show: a path may stand for house rules, the components or a table."""
        found = self.format.file.model_json_schema()
        sections = found["$defs"][found["properties"]["components"]["$ref"].rpartition("/")[2]]["properties"]
        named = [(found["properties"], "components"), *((sections, layout.section) for layout in self.layouts)]
        rules = found["properties"]["house_rules"]
        named += [(rules, "items"), (found["properties"], "house_rules")]
        for owner, key in named:
            owner[key] = {"anyOf": [owner[key], {"type": "string", "description": "The path of a file."}]}
        sections["copy"] = {"type": "string", "description": "The path of your copy, which the rest is laid over."}
        if self.mapping is None:
            found["properties"]["game"] = {"const": self.game.name}
        found["properties"]["$schema"] = {"type": "string"}
        return {"$schema": "https://json-schema.org/draft/2020-12/schema", **found, "title": self.game.title}

    def _needed(self, part: T | None, lack: str) -> T:
        if part is None:
            raise refusal(f"{self.game.title} {lack}")
        return part
