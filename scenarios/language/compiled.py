"""A file's rules and goals in the rule language, once they are compiled."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...model.engine.board import DeclaredBoard
from ...model.engine.game import Game, Goal, Scenario
from ...model.rulebook.clauses import Statement


class CompiledRules(NamedTuple):
    """They serve the scenario that they were compiled for, and mostly the same file with other orders too."""

    compiled_for: Scenario
    game: Game
    house_rules: tuple[Statement, ...]
    named: Sequence[str]
    """The places and units that have to be on the board."""
    reads_the_map: bool
    goals: Sequence[Goal] = ()
    notes: Sequence[str] = ()

    def serve(self, scenario: Scenario) -> bool:
        """Whether they hold for this one, of the same file. Sets are summed over a board's own places and units."""
        old, new = self.compiled_for.board, scenario.board
        alike = isinstance(old, DeclaredBoard) and isinstance(new, DeclaredBoard) and new.has_the_facts_of(old)
        return alike and scenario.game is self.compiled_for.game and _things(scenario) == _things(self.compiled_for)

    def laid_over(self, scenario: Scenario) -> Scenario:
        scenario = replace(scenario, game=self.game, house_rules=self.house_rules)
        return scenario.including([*(scenario.omitted_places if self.reads_the_map else ()), *self.named])


def _things(scenario: Scenario) -> tuple[set[str], set[str]]:
    units = {*(piece.name for piece in scenario.board.pieces), *scenario.omitted_units}
    return {*scenario.board.places, *scenario.omitted_places}, units
