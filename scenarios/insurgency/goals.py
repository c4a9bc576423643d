"""The `goals` of a Next War: Insurgency file, and whose they are."""

from __future__ import annotations

import re
from dataclasses import replace

from ...model.engine.game import Goal, Scenario, rules_of
from ...model.engine.turn import Turn
from ...model.hexes import HEX
from ...model.insurgency import facts, goals, orders
from ...model.insurgency.game import COIN_GAME
from ..language.written import EachGoal, WantGoal
from ..next_war.reader import CombatReader
from ..next_war.schema import AttackGoal
from ..schema.names import key
from ..schema.turns import Calendar
from . import schema

_FOR_COIN = (schema.GarrisonGoal, schema.TroopsGoal, schema.TerrorGoal)
_COUNTERS = {"coin": r"\bunits\b|\.(coin|battalions|sof)\b", "insurgent": r"\.(dacs|active|pacs|insurgents)\b"}


class GoalsReader:
    """Reads the goals, and then gives the scenario to the side whose they are."""

    def __init__(self, reader: CombatReader, calendar: Calendar) -> None:
        self._reader, self._written = reader, reader.file.goals
        self._goals = {
            at: [calendar.judged(goal, getattr(one, "by", None)) for goal in self._read(one)]
            for at, one in enumerate(self._written)
        }
        self.goals = [goal for some in self._goals.values() for goal in some]
        self._sides = set(map(self._whose, self._written))
        self._sides |= reader.sides_of_wishes()
        if len(self._sides) > 1:
            reader.complain(
                reader.tree["goals"], "These goals are for both sides. Plan each side in a file of its own."
            )

    def made_of(self, index: int) -> int:
        return len(self._goals[index])

    def given_to(self, scenario: Scenario) -> Scenario:
        sorts = {type(one) for one in self._written}
        if self._side(scenario) != "coin":
            return self._for_insurgents(scenario)
        scenario = replace(scenario, game=COIN_GAME, enemy=goals.ENEMY_OF["coin"])
        for at, one in enumerate(self._written):
            if isinstance(one, schema.TerrorGoal):
                self._goals[at] = [goals.terror_goal(Turn(rules_of(scenario), scenario.board), one.share, 1)]
        if schema.TerrorGoal in sorts:
            scenario = _until_the_next_terror(scenario)
        wanted = tuple(goal for some in self._goals.values() for goal in some)
        return replace(scenario, goals=wanted)

    def _side(self, scenario: Scenario) -> str:
        """Whose the file is: as its goals say, or else as their words or its orders suggest."""
        if self._sides:
            return min(self._sides)
        reader, kinds = self._reader, {order.kind for order in scenario.orders}
        by_orders = "coin" if kinds & orders.COIN and not kinds & orders.INSURGENT else "insurgent"
        if not reader.language_goals:
            return by_orders
        sides = {side for one in reader.language_goals.values() for side in _sides_spoken_of(one)}
        if len(sides) > 1:
            advice = "Say whose they are, with `side: coin` or `side: insurgent`."
            reader.complain(reader.tree["goals"], f"These goals speak of both sides' counters. {advice}")
        side = min(sides, default=by_orders)
        whose, other = ("the COIN side's", "insurgent") if side == "coin" else ("the insurgents'", "coin")
        reader.notes.append(f"The goals are taken to be {whose}. For the other side, give a goal `side: {other}`.")
        return side

    def _for_insurgents(self, scenario: Scenario) -> Scenario:
        language_goals = self._reader.language_goals
        if (self._written or language_goals) and any(
            scenario.board.fact(facts.UNSEEN, (place,)) for place in scenario.board.places
        ):
            advice = "A plan for the insurgents needs their counters. Give `dacs` and `pacs` in place of `hidden`."
            self._reader.complain(self._reader.tree["goals"], advice)
        scenario = replace(scenario, goals=tuple(self.goals), enemy=goals.ENEMY_OF["insurgent"])
        if not language_goals and all(isinstance(one, schema.VpGoal) for one in self._written):
            aim = "the insurgents' average VP from Terror and centers, however many IP it takes"
            return replace(scenario, goals=tuple(goals.vp_goals()), thrifty=False, aim=aim)
        return scenario

    def _whose(self, goal: schema.Goal) -> str:
        """An attack that names no side is the COIN side's if its hex has insurgents and no COIN unit."""
        if not isinstance(goal, AttackGoal):
            return "coin" if isinstance(goal, _FOR_COIN) else "insurgent"
        place, position = self._hex(goal.attack), self._reader.position
        there = facts.CONTENTS.row(self._reader, place)
        insurgents, coin = there.dacs + there.pacs + there.hidden, there.coin + there.battalions
        side = self._reader.attacker(goal)
        if not side and insurgents and (coin or place in position.places.values()):
            self._reader.complain(goal.attack, f"Both sides are in {place}. Give the goal `side: coin` or `insurgent`.")
        return side or ("coin" if insurgents else "insurgent")

    def _hex(self, name: str) -> str:
        return self._reader.find(HEX, name)

    def _read(self, one: schema.Goal) -> list[Goal]:
        match one:
            case AttackGoal():
                return [self._reader.attack_goal(one, self._whose(one), self._hex(one.attack))]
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


def _sides_spoken_of(wish: WantGoal | EachGoal) -> set[str]:
    """Those whose counters it counts. If it counts none, COIN is the side that wants less of insurgent control."""
    text = (wish.want if isinstance(wish, WantGoal) else wish.each).casefold()
    found = {side for side, words in _COUNTERS.items() if re.search(words, text)}
    against = bool(re.search(r"\bnot\b", text)) != ((wish.worth or 0) < 0)
    return found or ({"coin" if against else "insurgent"} if re.search(r"\.(controlled|held)\b", text) else set())


def _until_the_next_terror(scenario: Scenario) -> Scenario:
    if orders.TERROR.step in scenario.board.past:
        return replace(scenario, turns=max(scenario.turns, 2))
    note = "This turn's Terror comes before COIN movement, so units can meet it only in a later turn: use --turns 2."
    return replace(scenario, notes=(*scenario.notes, note))
