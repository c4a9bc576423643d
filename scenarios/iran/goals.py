"""The `goals` of a Next War: Iran file: for orders, for a whole setup, or for a run of dice."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import reduce
from typing import cast

from ...model.chance.decisions import Decision
from ...model.engine.game import Goal, Scenario, rules_of
from ...model.engine.judge import judge
from ...model.engine.turn import Turn
from ...model.hexes import is_hex
from ...model.iran import goals, orders, readiness
from ...model.iran.board import Board
from ...model.iran.book.forces import GULF_ALLIES, SIDES
from ...model.iran.book.places import BASING_BOXES, GULF_BASING_BOXES, PLACE_SPELLINGS
from ...model.iran.decisions import GulfRolls, SsmStrikes
from ...model.iran.rules.scenarios.gulf_allies import D10
from ...model.iran.rules.scenarios.setup import never_comes
from ...model.iran.vocabulary import CHOOSING
from ..language.syntax import texts_in
from ..language.written import WantGoal
from ..next_war.reader import CombatReader
from ..next_war.schema import AttackGoal
from ..schema.names import Names, key
from ..schema.turns import Calendar
from ..text.source import mistake
from . import schema

_MOST_GULF_VP = 40
"""More than could ever be spent on one roll and its sequel."""
_BY_ITSELF = (schema.GulfGoal, schema.SsmKillsGoal)
_SIDE_OF_WORD = {key(word): side for word, side in (*SIDES.items(), *((one, one) for one in orders.SIDES))}


class GoalsReader:
    """Reads the goals, and then gives the scenario what they call for."""

    def __init__(self, reader: CombatReader, calendar: Calendar) -> None:
        file, tree, mistakes = reader.file, reader.tree, reader.mistakes
        self._file, self._reader = file, reader
        self._bases = Names("Basing Box", mistakes, {**PLACE_SPELLINGS, **GULF_BASING_BOXES}, BASING_BOXES)
        self._sole = next((one for one in file.goals if isinstance(one, _BY_ITSELF)), None)
        self.named: list[str] = []
        """The places and units that the goals need on the board."""
        self._sides: set[str] = reader.sides_of_wishes()
        self._setups = {one.setup: one for one in file.goals if isinstance(one, schema.SetupGoal)}
        others = (one for one in file.goals if not isinstance(one, (*_BY_ITSELF, schema.SetupGoal)))
        read = ((self._attack(one) if isinstance(one, AttackGoal) else self._goal(one), one) for one in others)
        self.goals = [calendar.judged(goal, getattr(one, "by", None)) for goal, one in read]
        self.sets_up_iran = "non_allied" in self._setups
        if self.sets_up_iran:
            hexes = reader.components.hexes.items()
            self.named += (name for name, one in hexes if one.road or one.coast or one.qeshm or len(hexes) < 200)
        if self._sole and len(file.goals) + len(reader.language_goals) > 1:
            mistakes.append(
                mistake(tree["goals"], "A `gulf` or `ssm_kills` goal is planned by itself. Remove the others.")
            )
        if (rolls := file.components.air_defence) is not None and len(rolls) != len(D10):
            advice = "`air_defence` needs ten numbers: the Strike Points lost on a roll of 0 to 9."
            mistakes.append(mistake(tree["components"], advice))

    def given_to(self, scenario: Scenario) -> Scenario:
        sole, scenario = self._sole, replace(scenario, unused=never_comes)
        decision = self._decision(sole, scenario) if sole else None
        sides = {*self._sides, *self._setups} or ([self._side_of_the_wishes()] if self._reader.language_goals else [])
        scenario = replace(scenario, goals=tuple(self.goals), enemy=goals.enemy_of(sides), decision=decision)
        return reduce(self._with_setup, self._setups.values(), scenario)

    def _with_setup(self, scenario: Scenario, goal: schema.SetupGoal) -> Scenario:
        """The setup's goals come first. Beside any others, the spread of the SSM sites scores only if asked for."""
        alone = len(self._file.goals) + len(self._reader.language_goals) == 1
        spread = (goal.seed is None and alone) if goal.spread is None else goal.spread
        iran, components = goal.setup == "non_allied", self._reader.components
        whole = scenario.including(components.hexes if iran and spread else ())
        wanted = goals.setup_goals(goal.setup, _table(whole), self._reader.grid, spread)
        if iran and not components.whole:
            notes = (*scenario.notes, "Only the hexes that the file describes are considered.")
            scenario = replace(
                scenario, unlisted=(readiness.hexes_lacking(cast(Board, scenario.board).scenario)(),), notes=notes
            )
        return replace(
            scenario,
            goals=(*(replace(one, turn=0) for one in wanted), *scenario.goals),
            preferences=(*scenario.preferences, *readiness.preferences(goal.setup, goal.seed is not None)),
            seed=goal.seed or scenario.seed or 0,
        )

    def _side_of_the_wishes(self) -> str:
        """That of the units which the goals name, if they are all of one side; or else the Allied."""
        reader = self._reader
        written = [one.want if isinstance(one, WantGoal) else one.each for one in reader.language_goals.values()]
        texts = [text for one in written for text in texts_in(one)]
        counters = (reader.components.units.get(reader.units.get(text)) for text in texts)
        named: set[str] = {SIDES[one.printed.nation] for one in counters if one}
        if not named and not any("!=" in one or "not " in one for one in written):
            named = {side for text in texts if (side := _SIDE_OF_WORD.get(key(text)))}
        side, other = ("non_allied", "allied") if named == {"non_allied"} else ("allied", "non_allied")
        whose = f"the {orders.SIDES[side]} side's"
        reader.notes.append(f"The goals are taken to be {whose}. For the other side, give a goal `side: {other}`.")
        return side

    def _goal(self, written: schema.GroundGoal | schema.AircraftGoal | schema.AvailableGoal) -> Goal:
        if not isinstance(written, schema.AvailableGoal):
            self._sides.add(written.side)
        if isinstance(written, schema.AircraftGoal):
            bases = dict.fromkeys(self._bases.find(name) or BASING_BOXES[0] for name in written.at)
            return goals.aircraft_goal(list(bases), written.aircraft, written.side, written.worth)
        if isinstance(written, schema.AvailableGoal):
            self.named.append(self._reader.unit(written.available))
            if counter := self._reader.components.units.get(self.named[-1]):
                self._sides.add(SIDES[counter.printed.nation])
            return goals.available_goal(self.named[-1], written.worth)
        places = list(dict.fromkeys(map(self._reader.place, written.ground)))
        self.named += places
        return goals.ground_goal(places, written.points, written.side, written.worth)

    def _attack(self, written: AttackGoal) -> Goal:
        reader = self._reader
        place, units = reader.place(written.attack), reader.components.units
        there = (units[name].printed for name, at in reader.position.places.items() if at == place and name in units)
        held_by = {SIDES[one.nation] for one in there if one.arm == "ground"}
        side = reader.attacker(written) or ("non_allied" if held_by == {"allied"} else "allied")
        self._sides.add(side)
        self.named += (place, *(reader.grid.neighbours(place) if is_hex(place) else ()))
        return reader.attack_goal(written, side, place)

    def _decision(self, goal: schema.GulfGoal | schema.SsmKillsGoal, scenario: Scenario) -> Decision:
        budget = self._file.budget
        if isinstance(goal, schema.GulfGoal):
            most = None if budget is None else min(int(budget), _MOST_GULF_VP * len(GULF_ALLIES))
            choices = [one for one in scenario.orders if one.kind.step is CHOOSING]
            chosen = judge(rules_of(scenario), scenario.board, choices, position=False).turn
            return GulfRolls(chosen, goal.gulf.bases, goal.gulf.full, most)
        rolls = Counter(self._file.components.air_defence or ())
        losses = {lost: Fraction(ways, len(D10)) for lost, ways in rolls.items()}
        return SsmStrikes(_table(scenario), goal.ssm_kills.points, goal.ssm_kills.damage, losses or None)


def _table(scenario: Scenario) -> Turn:
    return Turn(rules_of(scenario), scenario.board)
