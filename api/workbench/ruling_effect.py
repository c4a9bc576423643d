"""What the ruling that settles an audit's finding changes: in the rules, and in the verdict on the witness."""

from __future__ import annotations

from ...model.engine.game import Scenario, in_force
from ...model.rulebook.clauses import bare
from ...scenarios.editing.editor import Editor
from ...scenarios.language.rulings import as_pairs
from .rule_preview import VerdictChange, changes_between
from .scenario_session import ScenarioSession


def effect_of(session: ScenarioSession, ruling: str, choice: str) -> list[VerdictChange]:
    """It is measured from the witness as it was opened. The verdict may stand, but the rules always differ."""
    found = session.draft.data
    editor = Editor(found)
    editor.put(["rulings"], as_pairs(editor.get(["rulings"])))
    editor.put(["rulings", ruling], choice)
    before, after = (session.load(data)._document.scenario for data in (found, editor.data))
    return [
        *(VerdictChange("other", "Drops", text) for text in _only_in(before, after)),
        *(VerdictChange("other", "Adds", text) for text in _only_in(after, before)),
        *(changes_between(before, after) or [VerdictChange("other", "Verdict", "It stays as it is.")]),
    ]


def _only_in(one: Scenario, other: Scenario) -> list[str]:
    own, others = ([f"{each.text} ({bare(each.rule)})" for each in in_force(side)] for side in (one, other))
    return [text for text in dict.fromkeys(own) if text not in others]
