"""What a game gives the pictures and the page: its display, and the forms and tools that edit its files."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from typing import Any, Literal

from ...model.dataclass import dataclass
from ...model.engine.display import Display
from ...model.engine.turn import Turn
from ...model.rulebook.orders import Kind
from ..load import Document
from ..schema.file_format import Source
from .editor import Editor
from .forms.procedure_forms import ProcedureForm


@dataclass(frozen=True)
class Cell:
    """One value of a file."""

    label: str
    trail: tuple[str, ...]
    sort: Literal["text", "number", "tick", "choice", "list", "member"]
    """A `member` is a tick that says whether the trail's last name is in the list that the rest leads to."""
    value: Any = None
    source: Source | None = None
    choices: tuple[str, ...] = ()
    help: str = ""


@dataclass(frozen=True)
class Form:
    """Some cells under a title."""

    title: str
    cells: Sequence[Cell]


@dataclass(frozen=True)
class Table:
    """Forms with the same cells, as rows."""

    title: str
    trail: tuple[str, ...]
    rows: Sequence[Form]
    required: Sequence[Cell] | None = None
    """What a new row needs besides its name; None if no row can be added."""
    help: str = ""


@dataclass(frozen=True)
class Tool:
    """Changes the file when it is pointed at a place, or at two."""

    group: str
    label: str
    use: Callable[[Editor, Document, Sequence[str]], None]
    pair: bool = False


@dataclass(frozen=True)
class GoalForm:
    """A sort of goal that the page can add."""

    label: str
    start: Mapping[str, Any]
    """A new goal as a file writes it, with None for a key that may be left out."""
    on: Literal["place", "unit", "nothing"] = "place"
    """What its first key names."""
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class EditorSpec:
    """A game on the page. `forms/attribute_forms.py` has the forms and tables that follow from its attributes."""

    display: Callable[[Document, Turn], Display]
    forms: Callable[[Document], Sequence[Form]]
    """For what belongs to no place and no counter."""
    place_forms: Callable[[Document, str], Sequence[Form]]
    unit_forms: Callable[[Document, str], Sequence[Form]] = lambda document, unit: ()
    tables: Callable[[Document], Sequence[Table]] = lambda document: ()
    tools: Sequence[Tool] = ()
    goals: Sequence[GoalForm] = ()
    nameless: Mapping[str, Sequence[Kind]] = field(default_factory=dict)
    """For each sort of counter that has no name, the orders that it can take."""
    lies: Callable[[Document, str], tuple[str, ...]] | None = None
    """The trail to a place's coordinates, if the user may move it about."""
    practice_base: str = "practice"
    """The base of a new game on the practice set."""
    follow_up: Callable[[Editor, Document], None] = lambda editor, before: None
    """Makes the further changes that an edit of this document calls for."""
    procedure_form: ProcedureForm | None = None
    """If the components can hold procedures, and house rules for them."""
    spellings: Mapping[str, str] = field(default_factory=dict)
    """The standard name for each other spelling of a unit or a place."""
