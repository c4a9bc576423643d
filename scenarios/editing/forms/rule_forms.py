"""The forms in which rules, and goals in the rule language, are typed; and how a filled form goes into a file."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Any, Literal, TypeAlias

from ....model.dataclass import dataclass
from ...definition import GameDefinition
from ...language.written import STATEMENTS, EachGoal, Rule, WantGoal
from ...text.errors import refusal
from ..editor import Data, Editor
from .form_fields import Field, texts_of, value_of
from .procedure_forms import ProcedureForm

ListName: TypeAlias = Literal["game", "house_rules", "goals", "procedures", "copy_rules"]

TRAILS: dict[ListName, tuple[str, ...]] = {
    "game": ("game", "rules"),
    "house_rules": ("house_rules",),
    "goals": ("goals",),
    "procedures": ("components", "procedures"),
    "copy_rules": ("components", "house_rules"),
}
ABOUT_ORDERS = ("allow", "forbid", "permit", "charge")


@dataclass(frozen=True)
class RuleForm:
    """The keys of one statement, or of one sort of goal."""

    statement: str
    about: str
    fields: Sequence[Field]


_ID = Field("id", "plain", "What verdicts cite", True)
_FIELDS = (
    *(Field(key, "verbs", "Orders, with commas between", True) for key in ABOUT_ORDERS),
    *(Field(key, "condition", "A condition", True) for key in ("warn", "never", "possible", "want")),
    *(Field(key, "number", "A number, or a count", True) for key in ("limit", "to", "amount", "income", "each")),
    Field("set", "word", "place.NAME or unit.NAME", True),
    Field("drop", "rules", "Rule numbers, with commas between", True),
    Field("overrides", "rules", "No rule"),
    Field("when", "condition", "Always"),
    Field("at", "choice", "Every phase's end", choices=("phase-end", "turn-end")),
    Field("says", "message", "The rule's own wording"),
)
_BY_KEY = {one.key: one for one in _FIELDS}


def rule_forms() -> list[RuleForm]:
    def fields(statement: str) -> list[Field]:
        own = {"to": Field("to", "value", "A number, a condition or a 'text'", True)} if statement == "set" else {}
        return [_ID, *((_BY_KEY | own)[key] for key in (statement, *STATEMENTS[statement], "says"))]

    return [RuleForm(one, Rule.model_fields[one].description or "", fields(one)) for one in STATEMENTS]


def goal_forms(definition: GameDefinition) -> list[RuleForm]:
    sides = definition.reader.sides
    shared = [
        Field("by", "plain", "The last turn that is planned"),
        *([Field("side", "choice", "That of the other goals", choices=sides.choices)] if sides else []),
        Field("says", "plain", "What reports call it"),
    ]
    sorts = (("want", WantGoal, "It must be met"), ("each", EachGoal, "1"))
    return [
        RuleForm(key, model.__doc__ or "", [_BY_KEY[key], Field("worth", "plain", worth), *shared])
        for key, model, worth in sorts
    ]


def procedure_form(definition: GameDefinition) -> ProcedureForm:
    if (form := definition.editor().procedure_form) is None:
        raise refusal(f"The components of {definition.game.title} hold no procedures or rules. Add a house rule.")
    return form


def entries_in(editor: Editor, definition: GameDefinition) -> dict[ListName, list[dict[str, str]]]:
    """Each list, with its entries as their forms show them."""

    def texts(among: ListName, entry: Data) -> dict[str, str]:
        return procedure_form(definition).texts_of(entry) if among == "procedures" else texts_of(entry)

    return {
        among: [texts(among, one) for one in editor.items(trail) if isinstance(one, dict)]
        for among, trail in TRAILS.items()
    }


@dataclass(frozen=True)
class FilledForm:
    """A rule, a goal or a procedure as it has been typed, and the list that it is for."""

    among: ListName
    statement: str
    texts: dict[str, str]
    old: dict[str, str] = field(default_factory=dict)
    """The texts of the entry that it replaces. If the list has no such entry, it is added."""

    def fields(self, definition: GameDefinition) -> Sequence[Field]:
        if self.among == "game" and definition.mapping is None:
            raise refusal("The rules of a shipped game cannot be changed. Add a house rule.")
        if self.among == "procedures":
            return procedure_form(definition).fields_of(self.texts)
        forms = goal_forms(definition) if self.among == "goals" else rule_forms()
        if form := next((one for one in forms if one.statement == self.statement), None):
            return form.fields
        raise refusal(f"Choose one of {', '.join(one.statement for one in forms)}.")

    def text(self, key: str) -> str:
        return self.texts.get(key, "").strip()

    def trail(self, key: str, definition: GameDefinition) -> list[str]:
        """The keys that lead to a field within the entry."""
        return procedure_form(definition).trail(self.texts, key) if self.among == "procedures" else [key]

    def write(self, editor: Editor, definition: GameDefinition) -> int:
        """Put it in its list, and give its index. What has not been changed stays as the file wrote it."""
        fields = [one for one in self.fields(definition) if one.required or self.text(one.key)]
        entries = editor.items(TRAILS[self.among])
        index = index_of(self.old, entries)
        before: Data = entries[index] if index < len(entries) else {}
        is_a_procedure = self.among == "procedures"
        new = procedure_form(definition).entry(self.texts, before) if is_a_procedure else self._entry(fields, before)
        entries[index : index + 1] = [new]
        editor.put(TRAILS[self.among], entries)
        return index

    def _entry(self, fields: Sequence[Field], before: Data) -> Data:
        same = {key: before[key] for key, text in texts_of(before).items() if text == self.text(key)}
        new = {one.key: same.get(one.key, value_of(one, self.text(one.key))) for one in fields}
        sequence = [key for key in before if key in new] if self.statement in before else []
        return dict.fromkeys(sequence) | new


def index_of(texts: Mapping[str, str], entries: Sequence[Any]) -> int:
    """Where the rule with this id is, or the goal with these texts; or else the length of the list."""

    def is_it(entry: Mapping[str, str]) -> bool:
        return entry.get("id") == texts["id"] if "id" in texts else entry == texts

    return next((at for at, one in enumerate(entries) if isinstance(one, dict) and is_it(texts_of(one))), len(entries))
