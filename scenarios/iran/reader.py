"""From a Next War: Iran file to a scenario: every name is looked up, and every mistake is noted."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from ...model.engine.game import Scenario
from ...model.hexes import is_hex
from ...model.iran import facts, vocabulary
from ...model.iran.board import Board
from ...model.iran.book.forces import GULF_ALLIES
from ...model.iran.book.options import INTERVENTION_OPTIONS, INTERVENTION_VP, OPTIONS
from ...model.iran.book.places import PLACE_SPELLINGS, SEA_BOXES
from ...model.iran.book.scenario import BookScenario
from ...model.iran.book.scenarios import SCENARIOS
from ...model.iran.components import ELIMINATED, HOLDERS, POINTS, Choices, Position, Ssm
from ...model.iran.game import GAME
from ...model.iran.orders import PLACE_SSM
from ...model.logic.terms import Texts
from ..language.conditions import Word
from ..language.rulings import read_house_rules, read_rulings
from ..schema.fields import OneOf
from ..schema.hexes import read_hex
from ..schema.names import Names
from ..schema.turns import Calendar
from ..schema.validate import Unread, validate
from ..text.errors import Mistake, note, quoted, suggestion
from ..text.source import Entries, Node, mistake
from . import schema
from .components import NEW_UNIT, STAND_INS, ComponentsReader
from .goals import GoalsReader


def read(tree: Node, mistakes: list[Mistake], unread: Unread) -> Scenario:
    """The scenario, which means nothing if any mistake has been noted."""
    file = validate(schema.File, tree, mistakes, unread)
    assert isinstance(tree, Entries)
    if tree.get("scenario") is None and tree.keys() & {"choices", "position", "orders", "goals"}:
        mistakes.append(mistake(tree, f"The file needs `scenario:`. {suggestion('', SCENARIOS)}"))
    book = SCENARIOS[file.scenario or "persian-incursion"]
    box = ComponentsReader(file.components, tree.get("components"), mistakes)
    reader = _Reader(box, mistakes)
    position = reader.position(file.position, book, tree.get("position") or tree)
    calendar = Calendar(position.turn, book.turns, book.rule, mistakes)
    orders = schema.ORDERS.read(file.orders, tree.get("orders"), box.unit, box.place, calendar, mistakes)
    aims = GoalsReader(file, tree, box, calendar, mistakes)
    placing = aims.sets_up_iran or any(order.kind in PLACE_SSM for order in orders)
    named = [*(name for order in orders for name in (order.unit or "", *order.path)), *aims.named]
    scenario = Scenario(
        game=GAME,
        board=Board(book, box.components, reader.choices(file.choices), replace(position, placing_ssms=placing), named),
        orders=tuple(orders),
        budget=file.budget,
        turns=calendar.span(orders, aims.goals),
        rulings=read_rulings(GAME, file.rulings, mistakes),
        house_rules=read_house_rules(GAME, file.house_rules, reader.words(), mistakes, unread),
        notes=tuple(
            f"Option {rule} does nothing in an Advanced scenario, where `intervention` gives the levels."
            for rule in file.choices.options
            if book.advanced and rule in INTERVENTION_OPTIONS.values()
        ),
        stand_ins=STAND_INS if file.components.base == "practice" else "",
    )
    return scenario if mistakes else aims.given_to(scenario)


class _Reader:
    def __init__(self, box: ComponentsReader, mistakes: list[Mistake]) -> None:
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

    def position(self, written: schema.Position, book: BookScenario, where: object) -> Position:
        box = self.box
        stacks = [(box.place(place), units) for place, units in written.units.items()]
        if written.turn == 0:
            self.mistakes.append(mistake(where, "There is no turn 0. Before turn 1, write `turn: setup`."))
        sites = [
            Ssm(read_hex(one.hex, self.mistakes) or "0101", one.real, one.state, one.damaged)
            for one in written.ssm or ()
        ]
        holders = Names("nation with points", self.mistakes, schema.NATION_SPELLINGS | {"Allies": "US"}, HOLDERS)
        sorts, track = Names("sort of point", self.mistakes, names=POINTS), box.components.patrol_track
        boats = box.seas.keyed(written.patrol_boats)
        for marker in dict.fromkeys((dict(book.patrol_boats if written.turn in ("setup", 1) else {}) | boats).values()):
            if track and marker not in track:
                self.mistakes.append(
                    mistake(where, f"A patrol boat marker is in box {marker}, which `patrol_track` lacks.")
                )
        return Position(
            setup=written.turn == "setup",
            turn=1 if written.turn == "setup" else written.turn,
            places=box.units.placed([*stacks, (ELIMINATED, written.eliminated)], NEW_UNIT),
            ssms=None if written.ssm is None else tuple(sites),
            mines=None if written.mines is None else tuple(written.mines),
            weather=written.weather,
            last_weather=written.last_weather,
            patrol_boats=boats,
            points={holder: sorts.keyed(points) for holder, points in holders.keyed(written.points).items()},
            seas=Names("sea box", self.mistakes, PLACE_SPELLINGS, SEA_BOXES).keyed(written.seas),
            allied=frozenset(map(box.place, written.allied)),
            in_enemy_zoc=frozenset(map(box.place, written.in_enemy_zoc)),
            out_of_use=frozenset(map(box.place, written.out_of_use)),
            destroyed=frozenset(map(box.place, written.destroyed)),
            detected=None if written.detected is None else frozenset(map(box.place, written.detected)),
            air_superiority=written.air_superiority,
            air_supremacy=written.air_supremacy,
            ships_near_strait=written.ships_near_strait,
            nuclear_release=written.nuclear_release,
            vp=dict(written.vp or ()),
            petroleum=written.petroleum,
        )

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
            "unit.airmobile": Word(unit.airmobile, "true or false"),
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
