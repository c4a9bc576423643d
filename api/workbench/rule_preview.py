"""What a rule or a goal that is being typed would do: its mistakes, or else its effect on the present verdict."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from ...model.dataclass import dataclass
from ...model.engine.game import Scenario as GameScenario
from ...model.rulebook.messages import capitalized
from ...scenarios.editing.editor import Editor
from ...scenarios.editing.forms.rule_forms import TRAILS, FilledForm
from ...scenarios.load import read_document
from ...scenarios.text.errors import InputError, Mistake
from ...scenarios.text.source import Entries, Items, Spot, at, from_data, to_data
from ...solvers.check.replay import replay
from .. import answers, convert
from .editor_session import EditorSession

__all__ = ["FilledForm", "preview_of"]

_FORM = "<form>"
"""Stands for the file of what is typed. The line is the number of the field."""
_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_STAND_INS = {"condition": "true", "word": "place.unnamed"}


@dataclass(frozen=True)
class Slip:
    """A mistake, in the field with this key; or with none, one that the draft brings about elsewhere in the file."""

    key: str | None
    message: str
    column: int | None = None
    parts: Sequence[str] = ()
    """The field's text before the fault, at it and after it, if that is known."""
    mends: Sequence[str] = ()
    """What is suggested in place of the middle part."""


@dataclass(frozen=True)
class VerdictChange:
    """One line of the difference between two verdicts."""

    sort: Literal["worse", "better", "other"]
    label: str
    text: str


@dataclass(frozen=True)
class Preview:
    """With no blank and no slip, the draft can be committed."""

    blank: Sequence[str] = ()
    """The required keys that are yet to be filled in."""
    slips: Sequence[Slip] = ()
    changes: Sequence[VerdictChange] = ()
    goal: answers.Goal | None = None
    notes: Sequence[str] = ()


def preview_of(session: EditorSession, form: FilledForm) -> Preview:
    """The whole scenario is read as it would be with the draft in it. The session is left as it is."""
    fields, old = form.fields(session.definition), session.scenario._document.scenario
    # Something stands in for each blank, so that the mistakes in the other fields show meanwhile.
    stand_ins = _STAND_INS | {"verbs": next(iter(old.game.forms.values())).verb, "plain": "unnamed"}
    blank = {one.key: stand_ins.get(one.holds, "0") for one in fields if one.required and not form.text(one.key)}
    keys = [one.key for one in fields]
    try:
        new = _read_with(session, replace(form, texts=form.texts | blank), keys)
        if blank:
            return Preview(list(blank))
        before, after = _checked(old), _checked(new)
    except InputError as error:
        slips = (_slip(one, form, keys) for one in error.mistakes)
        return Preview(list(blank), [one for one in slips if one.key not in blank and (one.key or not blank)])
    notes = [one for one in new.notes if one not in old.notes]
    goal = _goal(form, before.goals, after.goals) if form.among == "goals" else None
    return Preview(changes=list(_changes(before, after)), goal=goal, notes=notes)


def _read_with(session: EditorSession, form: FilledForm, keys: list[str]) -> GameScenario:
    whole = {"components": to_data(session.components())} if "components" in TRAILS[form.among] else {}
    editor, mistakes = Editor(session.data | whole), list[Mistake]()
    index = form.write(editor, session.definition)
    tree = from_data(editor.data, "", mistakes)
    entries: Any = tree
    for name in TRAILS[form.among]:
        entries = entries[name]
    for number, key in enumerate(keys, 1):
        for node in _nodes_at(entries[index], form.trail(key, session.definition)):
            at(node, Spot(_FORM, number))
    definition = None if form.among == "game" else session.definition
    return read_document(tree, "", Path(), None, mistakes, definition=definition).scenario


def _nodes_at(owner: Any, trail: Sequence[str]) -> list[Any]:
    """The key at the end of a trail, its value, and the items of that. Nothing, if the entry lacks it."""
    *above, last = trail
    for name in above:
        owner = owner.get(name) if isinstance(owner, Entries) else None
    if not isinstance(owner, Entries) or owner.get(last) is None:
        return []
    value = owner[last]
    return [next(key for key in owner if key == last), value, *(value if isinstance(value, Items) else ())]


def changes_between(before: GameScenario, after: GameScenario) -> list[VerdictChange]:
    """How the verdict on the same orders differs under other rules."""
    return list(_changes(_checked(before), _checked(after)))


@convert.within_reach
def _checked(scenario: GameScenario) -> answers.CheckAnswer:
    return answers.CheckAnswer(**convert.checked(scenario, replay(scenario, scenario.orders), compare_rulings=False))


def _slip(mistake: Mistake, form: FilledForm, keys: list[str]) -> Slip:
    if mistake.file != _FORM or not mistake.line:
        return Slip(None, mistake.message)
    key, message = keys[mistake.line - 1], mistake.message
    text, column = form.text(key), None
    if found := re.search(r"`\w+`, column (\d+): ", message):
        column, message = int(found[1]), message[found.end() :]
    message = re.sub(r"^.*?, `\w+`: | If a comma has cut it short.*", "", message)  # That advice is for YAML.
    fault, _, advice = message.partition("Did you mean ")
    named = [ast.literal_eval(one) for one in re.findall(rf"(?<!\w)(?:{_QUOTED})", fault) if _is_a_text(one)]
    message = capitalized(message)
    if (span := _span(text, column, named)) is None:
        return Slip(key, message)
    parts = text[: span[0]], text[span[0] : span[1]], text[span[1] :]
    in_quotes = column and parts[1].startswith(("'", '"'))
    mends = [one if in_quotes else ast.literal_eval(one) for one in re.findall(_QUOTED, advice) if _is_a_text(one)]
    return Slip(key, message, column, parts, [f"{{{one}}}" if parts[1].startswith("{") else one for one in mends])


def _is_a_text(quoted: str) -> bool:
    """A message may also quote an expression as it stands, in which a backslash can come before anything."""
    return "\\" not in quoted.replace("\\'", "") and quoted.isprintable()


def _span(text: str, column: int | None, named: list[str]) -> tuple[int, int] | None:
    """The part at fault: what the message quotes, or else the text or the chain of names at the column."""
    named_there = [re.escape(one) for one in reversed(named) if one]
    if column is None:
        found = next(filter(None, (re.search(rf"(?<!\w){one}(?!\w)", text) for one in named_there)), None)
    else:
        found = re.compile("|".join([*named_there, _QUOTED, r"[\w.]+|\S?"]), re.I).match(text, column - 1)
    return found.span() if found else None


def _goal(form: FilledForm, before: list[answers.Goal], after: list[answers.Goal]) -> answers.Goal | None:
    """A goal of a game's own may stand for several, so the draft's is found by its wording."""
    wording = " ".join((form.text("says") or form.text(form.statement)).split())
    worded = [one for one in after if wording in one.text]
    return min(worded, key=lambda one: (one in before, len(one.text)), default=None)


def _changes(before: answers.CheckAnswer, after: answers.CheckAnswer) -> Iterator[VerdictChange]:
    def only_in(one: answers.CheckAnswer, other: answers.CheckAnswer, part: str, wording: str) -> list[str]:
        texts, others = ([getattr(each, wording) for each in getattr(side, part)] for side in (one, other))
        return [text for text in dict.fromkeys(texts) if text not in others]

    if after.verdict != before.verdict:
        sort: Any = "better" if after.verdict == "legal" else "worse"
        yield VerdictChange(sort, "Verdict", f"{before.verdict} → {after.verdict}")
    for label, was, now in (("Cost", before.np_spent, after.np_spent), ("Income", before.ip_income, after.ip_income)):
        if was != now:
            was_text, now_text = ("unknown" if one is None else f"{one:g}" for one in (was, now))
            yield VerdictChange("other", label, f"{was_text} → {now_text} {after.currency}")
    risks = [[f"{one.subject or one.name}. {one.text}" for one in side.at_risk] for side in (before, after)]
    for label, (was_at_risk, now_at_risk) in (("At risk", risks), ("No longer at risk", risks[::-1])):
        yield from (VerdictChange("other", label, one) for one in now_at_risk if one not in was_at_risk)
    for part, wording, new, gone in (
        ("violations", "message", "New violation", "No longer"),
        ("effects", "text", "Reports", "No longer reports"),
        ("needs", "question", "Asks", "No longer asks"),
    ):
        is_bad = part == "violations"
        yield from (
            VerdictChange("worse" if is_bad else "other", new, one) for one in only_in(after, before, part, wording)
        )
        yield from (
            VerdictChange("better" if is_bad else "other", gone, one) for one in only_in(before, after, part, wording)
        )
