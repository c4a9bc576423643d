"""What the readers of both Next War games do for combat."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from ...model.engine.dice import attacks
from ...model.engine.game import Game, Goal, Scenario
from ...model.logic.terms import TRUE, Number, Range, Symbol, Term
from ...model.next_war.attack_goals import PRICE_OF_A_POINT, Wanted, chance_of_a_result, lacking, thrift
from ...model.next_war.results_table import results_in
from ...model.rulebook.attributes import Group, Values
from ...model.rulebook.clauses import Statement
from ...model.rulebook.rolls import Quantity
from ..schema.reader import ScenarioReader
from ..schema.values import Row
from .schema import RETREAT, AttackGoal

if TYPE_CHECKING:
    from ..language.expressions import Compiler


class CombatReader(ScenarioReader):
    """Reads the Combat Results Table, the owner's modifiers, and the goals with a chance of a result."""

    committed: ClassVar[Mapping[str, Term]]
    """By side, the points of strength and support that its orders commit."""
    rolls: ClassVar[Mapping[str, Quantity]] = {}
    """The DRM of each other roll that a modifier can name."""

    def game_in_use(self) -> Game:
        return self.format.game

    def read_components(self, group: Group, layers: Sequence[Row]) -> Values:
        """Any part of the owner's table puts the whole invented one aside, since the two would not line up."""
        *bases, own = layers
        if own.get("crt") is not None and own["crt"].model_fields_set:
            bases = [{key: one for key, one in layer.items() if key != "crt"} for layer in bases]
        components = super().read_components(group, [*bases, own])
        self._check_the_table(components.crt)
        return components

    def has_more_statements(self) -> bool:
        return bool(self.components.modifiers)

    def more_statements(self, compiler: Compiler) -> Sequence[Statement]:
        from .modifiers import read_modifiers

        return read_modifiers(self.components.modifiers, self.game_in_use(), self.rolls, compiler, self.mistakes)

    def attacker(self, written: AttackGoal) -> str | None:
        """The side that the goal names, if it does."""
        try:
            return self.sides(written.side) if written.side and self.sides else None
        except ValueError as error:
            self.complain(written.side, f"The goal's `side` {error}")
            return None

    def attack_goal(self, written: AttackGoal, side: str, place: str) -> Goal:
        """Its measure is filled in last, since house rules and modifiers bear on it."""
        results = () if written.result in (None, RETREAT) else results_in(str(written.result))
        wanted = Wanted(written.result == RETREAT, written.inflict or 0, written.lose, results)
        pending = Symbol("an attack's chance", Range(0, 1))()
        self._pending[pending] = side, place, wanted, written.chance
        text = f"a chance of {float(written.chance * 100):g}% of {wanted} in an attack on {place}"
        return Goal(text, place, pending, 1, TRUE, written.worth)

    def scenario(self) -> Scenario:
        scenario = super().scenario()
        if self.mistakes or not self._pending:
            return scenario
        goals = [self._completed(goal, scenario) if goal.measure in self._pending else goal for goal in scenario.goals]
        goals += (thrift(self.committed[side]) for side in dict.fromkeys(one[0] for one in self._pending.values()))
        aim = (
            f"the worth of the goals, less the {scenario.game.currency} spent, less {float(PRICE_OF_A_POINT)} for each "
            "point of Attack Strength and Combat Support committed"
        )
        return replace(scenario, goals=tuple(goals), aim=aim)

    def _completed(self, goal: Goal, scenario: Scenario) -> Goal:
        side, place, wanted, chance = self._pending[goal.measure]
        measure = chance_of_a_result(scenario, side, place, wanted, chance)
        return replace(attacks.AttackGoal(**vars(goal)), measure=measure, lacks=lacking(scenario, side, place))

    @cached_property
    def _pending(self) -> dict[Term, tuple[str, str, Wanted, Number]]:
        return {}

    def _check_the_table(self, table: Values) -> None:
        advice = {"row": "Write - for each blank.", "column": "Give a result for every line of the table."}
        for noun, lines in (("row", table.ratios), ("column", table.columns)):
            sizes = {name: len(line.split()) for name, line in lines.items()}
            usual = max(sizes, key=lambda name: list(sizes.values()).count(sizes[name]), default="")
            for name in (name for name, size in sizes.items() if size != sizes[usual]):
                found = f"In the Combat Results Table, {noun} {name} has {sizes[name]} entries and {noun} {usual} has"
                self.complain(lines[name], f"{found} {sizes[usual]}. {advice[noun]}")
        width = max((len(row.split()) for row in table.ratios.values()), default=0)
        for number in (one for one in table.columns if 0 < width < int(one)):
            message = f"The Combat Results Table has {width} ratios in a row, and so no column {number}."
            self.complain(table.columns[number], f"{message} Count from 1 at the left, and write - for a blank ratio.")
