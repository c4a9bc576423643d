"""From a Next War: Iran file to a scenario: every name is looked up, and every mistake is noted."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from ...model.core.decisions import Decision
from ...model.core.game import Goal, Scenario
from ...model.core.in_force import Rules
from ...model.core.orders import Order
from ...model.core.turn import Turn
from ...model.hexes import is_hex
from ...model.iran import facts, vocabulary
from ...model.iran import orders as kinds
from ...model.iran.board import Board
from ...model.iran.book.forces import GULF_ALLIES
from ...model.iran.book.options import INTERVENTION_VP, OPTIONS
from ...model.iran.book.places import PLACE_SPELLINGS, SEA_BOXES
from ...model.iran.book.scenarios import SCENARIOS
from ...model.iran.components import ELIMINATED, Choices, Position
from ...model.iran.decisions import GulfRolls, SsmStrikes
from ...model.iran.game import GAME
from ...model.iran.goals import available_goal, ground_goal
from ...model.iran.rules.gulf_allies import D10
from ...model.logic.terms import Texts
from ..conditions import Word
from ..errors import Mistake, note, quoted, suggestion
from ..fields import OneOf
from ..names import Names
from ..rulings import read_house_rules, read_rulings
from ..source import Entries, Node, mistake
from ..turns import Calendar
from ..validate import Unread, validate
from . import schema
from .components import STAND_INS, Box

_MOVES = {kind.name: kind for kind in kinds.MOVES}
_MOST_GULF_VP = 40
"""More than could ever be spent on one roll and its sequel."""


def read(tree: Node, mistakes: list[Mistake], unread: Unread) -> Scenario:
    """The scenario, which means nothing if any mistake has been noted."""
    file = validate(schema.File, tree, mistakes, unread)
    assert isinstance(tree, Entries)
    if "scenario" not in tree and tree.keys() & {"choices", "position", "orders", "goals"}:
        mistakes.append(mistake(tree, f"The file needs `scenario:`. {suggestion('', SCENARIOS)}"))
    book = SCENARIOS[file.scenario or "persian-incursion"]
    reader = _Reader(Box(file.components, mistakes), mistakes)
    position = reader.position(file.position)
    calendar = Calendar(position.turn, book.turns, book.rule, mistakes)
    orders = [calendar.dated(reader.order(one), one.turn) for one in file.orders]
    goals = [
        calendar.judged(reader.goal(one), getattr(one, "by", None))
        for one in file.goals
        if isinstance(one, schema.GroundGoal | schema.AvailableGoal)
    ]
    named = [*(name for order in orders for name in (order.unit or "", *order.path)), *(goal.place for goal in goals)]
    scenario = Scenario(
        game=GAME,
        board=Board(book, reader.box.components, reader.choices(file.choices), position, named),
        orders=tuple(orders),
        goals=tuple(goals),
        budget=file.budget,
        turns=calendar.span(orders, goals),
        rulings=read_rulings(GAME, file.rulings, mistakes),
        house_rules=read_house_rules(GAME, file.house_rules, reader.words(), mistakes, unread),
        stand_ins=STAND_INS if file.components.base == "practice" else "",
    )
    return replace(scenario, decision=None if mistakes else _decision(file, tree, scenario, mistakes))


def _decision(file: schema.File, tree: Entries, scenario: Scenario, mistakes: list[Mistake]) -> Decision | None:
    rolls = file.components.air_defence
    if rolls is not None and len(rolls) != len(D10):
        mistakes.append(
            mistake(tree["components"], "`air_defence` needs ten numbers: the Strike Points lost on a roll of 0 to 9.")
        )
    goal = next((one for one in file.goals if isinstance(one, schema.GulfGoal | schema.SsmKillsGoal)), None)
    if goal is None:
        return None
    if len(file.goals) > 1 or file.orders:
        mistakes.append(
            mistake(
                tree["goals"],
                "A `gulf` or `ssm_kills` goal is planned by itself. Remove the other goals and the orders.",
            )
        )
    table = Turn(Rules(scenario), scenario.board)
    if isinstance(goal, schema.GulfGoal):
        budget = None if file.budget is None else min(int(file.budget), _MOST_GULF_VP * len(GULF_ALLIES))
        return GulfRolls(table, goal.gulf.bases, goal.gulf.full, budget)
    losses = {lost: Fraction(ways, len(D10)) for lost, ways in Counter(rolls or ()).items()}
    return SsmStrikes(table, goal.ssm_kills.points, goal.ssm_kills.damage, losses or None)


class _Reader:
    def __init__(self, box: Box, mistakes: list[Mistake]) -> None:
        self.box = box
        self.mistakes = mistakes
        self.nations = Names("nation that intervenes by levels", mistakes, schema.NATION_SPELLINGS, INTERVENTION_VP)

    def choices(self, written: schema.Choices) -> Choices:
        allies = Names("Gulf Ally", self.mistakes, schema.NATION_SPELLINGS, GULF_ALLIES)
        return Choices(
            levels=self.nations.keyed(written.intervention),
            options=Counter(filter(None, map(self._option, written.options))),
            gulf=allies.keyed(written.gulf),
            gulf_vp=written.gulf_vp,
            variant=written.variant is not None,
            season=written.season,
            weather=written.weather,
        )

    def position(self, written: schema.Position) -> Position:
        box, places = self.box, dict[str, str]()
        stacks = [(box.place(place), units) for place, units in written.units.items()]
        for place, units in (*stacks, (ELIMINATED, written.eliminated)):
            for name in units:
                if (unit := box.unit(name)) in places and box.units.get(name):
                    message = f"{quoted(unit)} is listed twice, in {places[unit]} and in {place}. Remove one."
                    note(self.mistakes, mistake(name, message))
                places[unit] = place
        sites = ((box.hex(one.hex), one.real) for one in written.ssm or ())
        return Position(
            setup=written.turn == "setup",
            turn=1 if written.turn == "setup" else max(written.turn, 1),
            places={unit: place for unit, place in places.items() if unit in box.components.units},
            ssms=None if written.ssm is None else tuple((site, real) for site, real in sites if site),
            mines=None if written.mines is None else tuple(written.mines),
            weather=written.weather,
            seas=Names("sea box", self.mistakes, PLACE_SPELLINGS, SEA_BOXES).keyed(written.seas),
            allied=frozenset(map(box.place, written.allied)),
            in_enemy_zoc=frozenset(map(box.place, written.in_enemy_zoc)),
            out_of_use=frozenset(map(box.place, written.out_of_use)),
        )

    def order(self, written: schema.Order) -> Order:
        if isinstance(written, schema.Option):
            return Order(kinds.CHOOSE[self._option(written.option) or "16.7"], count=written.count)
        if isinstance(written, schema.Intervene):
            return Order(kinds.INTERVENE[self.nations.find(written.intervene) or "France", written.level])
        verb = type(written).__name__.lower()
        return Order(_MOVES[verb], self.box.unit(getattr(written, verb)), (self.box.place(written.to),))

    def goal(self, written: schema.GroundGoal | schema.AvailableGoal) -> Goal:
        if isinstance(written, schema.AvailableGoal):
            return available_goal(self.box.unit(written.available), written.worth)
        return ground_goal(self.box.place(written.ground), written.points, written.side, written.worth)

    def words(self) -> dict[str, Word]:
        """What the `when` of a house rule can name."""
        order, unit = vocabulary.Order(1), vocabulary.unit
        assert isinstance(facts.AREA.domain, Texts)
        words = {
            "unit.nation": Word(unit.nation, "a text", schema.NATION),
            "unit.arm": Word(unit.arm, "a text", schema.ARM),
            "unit.movement": Word(unit.movement, "a text", schema.MOVEMENT),
            "unit.stacking": Word(unit.stacking, "a number"),
            "unit.airborne": Word(unit.airborne, "true or false"),
            "unit.marine": Word(unit.marine, "true or false"),
        }
        for role, end in (("origin", order.origin), ("target", order.target)):
            words[f"{role}.name"] = Word(end.name, "a text", self._place_in_a_condition)
            words[f"{role}.kind"] = Word(end.area, "a text", OneOf(facts.AREA.domain.choices))
            words[f"{role}.terrain"] = Word(end.terrain, "a text", schema.TERRAIN)
            words[f"{role}.port"] = Word(end.port, "true or false")
            words[f"{role}.airbase"] = Word(end.airbase, "true or false")
        return words

    def _option(self, written: str) -> str | None:
        """A rule number is exact: 16.11 is not 16.1.1."""
        if written not in OPTIONS:
            advice = suggestion(written, OPTIONS, f"`staffwork rules {GAME.name} 16` lists them.")
            note(self.mistakes, mistake(written, f"There is no optional rule {quoted(written)}. {advice}"))
        return str(written) if written in OPTIONS else None

    def _place_in_a_condition(self, name: str) -> str:
        if found := (name if is_hex(name) else self.box.boxes.get(name)):
            return found
        raise ValueError(f"names no hex or box. {suggestion(name, self.box.boxes)}")
