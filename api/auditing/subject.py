"""What is audited, and the files that show a finding under its rules."""

from __future__ import annotations

from typing import Any

from ...model.engine import game as engine
from ...model.engine.situation import Situation
from ...scenarios.auditing.source import Source
from ...scenarios.definition import GameDefinition
from ...scenarios.language.rulings import AS_WRITTEN
from ...scenarios.load import Document, load_data
from ...scenarios.text.errors import InputError
from ...scenarios.text.source import to_data
from ...scenarios.text.syntax import parse
from ...scenarios.text.version import FORMAT
from ...solvers.check.legality import Verdict, check
from ..files import Scenario, definition_of


class Subject:
    """What is audited: a game as printed, or a file's rulings and house rules."""

    def __init__(self, subject: str | GameDefinition | Scenario) -> None:
        self.is_file = isinstance(subject, Scenario)
        self.sections: dict[str, Any] = {"rulings": AS_WRITTEN}
        self.definition: GameDefinition
        if isinstance(subject, Scenario):
            self.definition, self.source = subject._document.definition, Source(subject._document)
            self.sections = self.source.rule_sections
        else:
            self.definition = definition_of(subject) if isinstance(subject, str) else subject
            self.source = Source.of_a_game(self.definition) if self.is_own_game else Source(self.read(self.sections))
        self.scenario = self.source.document.scenario

    @property
    def is_own_game(self) -> bool:
        return self.definition.mapping is not None

    def file(self, sections: dict[str, Any]) -> dict[str, Any]:
        return {"format": FORMAT, "game": self.definition.game.name, **self.sections, **sections}

    def read(self, sections: dict[str, Any]) -> Document:
        """A file of this game with just these sections, and so without this subject's rules."""
        return load_data({"format": FORMAT, "game": self.definition.in_a_file, **sections}, self.definition)

    def scenario_of(self, sections: dict[str, Any]) -> engine.Scenario | None:
        """A file with these sections under this subject's rules, if it can be read."""
        try:
            return self.read(self.sections | sections).scenario
        except InputError:
            return None

    def verdict(self, sections: dict[str, Any]) -> Verdict | None:
        """What `check` says of that file."""
        scenario = self.scenario_of(sections)
        return check(scenario) if scenario else None

    def listed_in(self, name: str) -> Any:
        """The entries of a data file that the game may come with."""
        file = self.definition.shipped(name)
        return to_data(parse(file.read_text("utf-8"), file.name, [])) if file else []

    def sections_for(self, situation: Situation) -> dict[str, Any] | None:
        orderable = situation.orders and all(order.kind in self.definition.game.kinds for order in situation.orders)
        return self.definition.set_up(situation) if orderable and self.definition.set_up else None
