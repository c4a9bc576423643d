"""The `goals` of a Next War: Insurgency file, and whose they are."""

from __future__ import annotations

from dataclasses import replace

from ...model.engine.game import Goal, Scenario, rules_of
from ...model.engine.turn import Turn
from ...model.hexes import HEX
from ...model.insurgency import facts, goals, orders
from ...model.insurgency.game import COIN_GAME
from ..schema.names import key
from ..schema.reader import ScenarioReader
from ..schema.turns import Calendar
from . import schema

_FOR_COIN = (schema.GarrisonGoal, schema.TroopsGoal, schema.TerrorGoal)


class GoalsReader:
    """Reads the goals, and then gives the scenario to the side whose they are."""

    def __init__(self, reader: ScenarioReader, calendar: Calendar) -> None:
        self._reader, self._written = reader, reader.file.goals
        self._goals = {
            at: [calendar.judged(goal, getattr(one, "by", None)) for goal in self._read(one)]
            for at, one in enumerate(self._written)
        }
        self.goals = [goal for some in self._goals.values() for goal in some]
        if len({isinstance(one, _FOR_COIN) for one in self._written}) > 1:
            reader.complain(
                reader.tree["goals"], "These goals are for both sides. Plan each side in a file of its own."
            )

    def given_to(self, scenario: Scenario) -> Scenario:
        kinds, sorts = {order.kind for order in scenario.orders}, {type(one) for one in self._written}
        if not (sorts.intersection(_FOR_COIN) or (not sorts and kinds & orders.COIN and not kinds & orders.INSURGENT)):
            return self._for_insurgents(scenario)
        scenario = replace(scenario, game=COIN_GAME, enemy=goals.ENEMY_OF["coin"])
        for at, one in enumerate(self._written):
            if isinstance(one, schema.TerrorGoal):
                self._goals[at] = [goals.terror_goal(Turn(rules_of(scenario), scenario.board), one.share, 1)]
        if schema.TerrorGoal in sorts:
            scenario = _until_the_next_terror(scenario)
        wanted = tuple(goal for some in self._goals.values() for goal in some)
        return replace(scenario, goals=wanted)

    def _for_insurgents(self, scenario: Scenario) -> Scenario:
        if self._written and any(scenario.board.fact(facts.UNSEEN, (place,)) for place in scenario.board.places):
            advice = "A plan for the insurgents needs their counters. Give `dacs` and `pacs` in place of `hidden`."
            self._reader.complain(self._reader.tree["goals"], advice)
        scenario = replace(scenario, goals=tuple(self.goals), enemy=goals.ENEMY_OF["insurgent"])
        if all(isinstance(one, schema.VpGoal) for one in self._written):
            aim = "the insurgents' average VP from Terror and centers, however many IP it takes"
            return replace(scenario, goals=tuple(goals.vp_goals()), thrifty=False, aim=aim)
        return scenario

    def _hex(self, name: str) -> str:
        return self._reader.find(HEX, name)

    def _read(self, one: schema.Goal) -> list[Goal]:
        match one:
            case schema.DacsGoal():
                return [goals.dacs_goal(self._hex(one.dacs), one.count, one.worth)]
            case schema.PacsGoal():
                return [goals.pacs_goal(self._hex(one.pacs), one.count, one.worth)]
            case schema.ControlGoal():
                return [goals.control_goal(self._hex(one.control), one.worth)]
            case schema.VpGoal():
                return goals.vp_goals()
            case schema.GarrisonGoal() if key(one.garrison) in ("centers", "centres"):
                return [goals.garrisons_goal(one.count, 1 if one.worth is None else one.worth)]
            case schema.GarrisonGoal():
                return [goals.garrison_goal(self._hex(one.garrison), one.count, one.worth)]
            case schema.TroopsGoal():
                return [goals.troops_goal(one.troops, one.worth)]
        return []


def _until_the_next_terror(scenario: Scenario) -> Scenario:
    if orders.TERROR.step in scenario.board.past:
        return replace(scenario, turns=max(scenario.turns, 2))
    note = "This turn's Terror comes before COIN movement, so units can meet it only in a later turn: use --turns 2."
    return replace(scenario, notes=(*scenario.notes, note))
