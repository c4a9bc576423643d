"""A file's rules as a list of changes to the unrevised game, so that a loss can be laid to just those that cause it."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace

from ....model.engine.game import Scenario
from ....model.rulebook.clauses import Ruling, Statement
from ....model.rulebook.user_rules import Intent
from ...backends.search import irreducible

FIX = "If that is not meant, narrow one of those changes, or give it an exception."
Change = str | Ruling
"""The id of a house rule, or a ruling that the file settles otherwise than the unrevised game does."""


class Revision:
    """The unrevised game has no house rule. It has the default rulings, or none if the file is played as written."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self._chosen = scenario.readings if scenario.rulings is None else scenario.rulings
        rulings = (one for one in scenario.game.rulings if one.name in self._chosen)
        self.changes: list[Change] = [
            *dict.fromkeys(one.rule for one in scenario.house_rules if not isinstance(one, Intent)),
            *(one for one in rulings if scenario.rulings is None or self._chosen[one.name] != one.default),
        ]

    def with_only(self, changes: Collection[Change]) -> Scenario:
        """The file's scenario, with just these changes made."""
        chosen = {one.name: self._chosen[one.name] for one in changes if isinstance(one, Ruling)}
        kept = replace(
            self.scenario, house_rules=tuple(one for one in self.scenario.house_rules if one.rule in changes)
        )
        return replace(kept, readings=chosen) if kept.rulings is None else replace(kept, rulings=chosen)

    def to_blame(self, is_lost: Callable[[Scenario], bool]) -> list[Change]:
        """An irreducible set of the changes that cause a loss."""
        return irreducible(self.changes, lambda some: is_lost(self.with_only(some)))

    def in_words(self, change: Change) -> str:
        return f"`{change.name}: {self._chosen[change.name]}`" if isinstance(change, Ruling) else change

    def statements(self, change: Change) -> list[Statement]:
        """What a house rule says, or what a ruling adds or drops."""
        if not isinstance(change, Ruling):
            return [one for one in self.scenario.house_rules if one.rule == change and one.text][:1]
        return [
            one
            for one in self.scenario.game.statements
            if any(choice and choice.ruling is change for choice in (one.added_by, one.dropped_by))
        ]
