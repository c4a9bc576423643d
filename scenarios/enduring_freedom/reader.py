"""What an Enduring Freedom file needs beyond the reading of its attributes: its map's checks, Islamists and charts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ...model.enduring_freedom import facts
from ...model.enduring_freedom.battle.scoring import PARTS
from ...model.enduring_freedom.board import Board
from ...model.enduring_freedom.charts import Award, Charts, JihadLevel, TerrainRow
from ...model.enduring_freedom.components import ELIMINATED_BOX, MOBILIZATION_BOX, UNDERGROUND, Islamists
from ...model.enduring_freedom.goals import clear_goal, ground_goal, hold_goal, jihad_goal, strike_goal
from ...model.enduring_freedom.orders import FORMS, ISR
from ...model.enduring_freedom.rules.setup import ISLAMISTS, LAST_TURN, NORTHERN_ALLIANCE
from ...model.engine.game import Goal, Objective, Scenario
from ...model.logic.terms import Term
from ...model.rulebook.attributes import NameSet, Shape, Values, changed
from ...model.rulebook.clauses import Statement
from ...model.rulebook.messages import listed
from ...model.rulebook.orders import Order
from ...model.rulebook.symbols import PLACE, Role
from ..language.vocabulary import Vocabulary, Word
from ..language.written import Rule
from ..schema.file_format import FileFormat
from ..schema.names import Names, key
from ..schema.reader import ScenarioReader
from ..schema.turns import Calendar
from ..schema.validate import Unread
from ..text.errors import InputError, Mistake, closest, quoted
from ..text.source import Entries, Node
from . import schema
from .islamists import Mix
from .links import read_links
from .procedures.layers import declare_names, entered
from .wishes import WishesReader
from .words import OF_A_PLACE, amended, of_a_unit

if TYPE_CHECKING:
    from ..language.expressions import Compiler

MAX_PATH = 40
MAX_PLACES = 2000
_WHOLE = [facts.CHARTS.attributes[name].shape for name in ("jihad", "placement")]
"""The charts that a file replaces whole. It amends the others key by key."""


class Reader(ScenarioReader):
    """Reads an Enduring Freedom file."""

    def __init__(self, file_format: FileFormat, tree: Node, mistakes: list[Mistake], unread: Unread) -> None:
        self._wishes = WishesReader(tree, mistakes) if isinstance(tree, Entries) and tree.get("wishes") else None
        super().__init__(file_format, self._wishes.tree if self._wishes else tree, mistakes, unread)

    def names(self, among: NameSet) -> Names:
        return self._places if among in (facts.PLACES, facts.ZONES) else super().names(among)

    def find(self, among: NameSet, name: str) -> str:
        if among not in (facts.PLACES, facts.ZONES):
            return super().find(among, name)
        advice = among.advice
        if self.units.get(name):
            advice = "That is a unit. Several units in one place need brackets, as in [a, b]."
        elif key(name) in (key(MOBILIZATION_BOX), key(ELIMINATED_BOX)):
            advice = "List a dead unit under `eliminated`. A unit that is listed nowhere is in the Mobilization Box."
        place = self.places.find(name, advice) or name
        if among is facts.ZONES and place in self._staging_areas:
            self.complain(name, f"{quoted(name)} is a Staging Area. Name a zone here.")
        return place

    def read(self, shape: Shape, *layers: Any) -> Any:
        return super().read(shape, *([*filter(None, layers)][-1:] or layers if shape in _WHOLE else layers))

    def amend_components(self, components: Values) -> Values:
        self._check_places(components)
        self._check_counters(components)
        book = Names("zone", [], schema.spellings(), ISLAMISTS | NORTHERN_ALLIANCE)
        borders, roads = read_links(self, set(components.zones))
        self.entered = entered(self.layers)
        declare_names(self, self.entered.procedures, self.house_rules())
        self.mix = Mix(components.islamists, self.mistakes, self.notes)
        return changed(
            components,
            complete=components.base != "printed",
            zones={name: changed(zone, book_name=book.get(name) or name) for name, zone in components.zones.items()},
            borders=borders,
            roads=roads,
            islamists=self.mix.counts,
            islamist_names=self.mix.by_name,
            charts=self._charts(components.charts),
        )

    def amend_position(self, position: Values) -> Values:
        """With each Islamist that is face up read as a counter of the mix."""
        forces = {
            at: Islamists(one.hidden, self.mix.on_the_map(one.revealed)) for at, one in position.islamists.items()
        }
        eliminated = tuple(map(self.mix.counter, position.islamists_eliminated))
        underground = tuple(map(self.mix.counter, position.underground))
        position = changed(position, islamists=forces, islamists_eliminated=eliminated, underground=underground)
        position = changed(position, given=tuple(filter(None, map(self._given, position.given))))
        self.mix.compare(position)
        return position

    def last_turn(self) -> tuple[int, str]:
        return LAST_TURN, "6.1"

    def orders(self, calendar: Calendar) -> list[Order]:
        written, targets = self.file.orders, {ISR: self._place_or_underground}
        for march in (one.march for one in written if len(getattr(one, "path", ())) > MAX_PATH):
            self.complain(march, f"A path can list up to {MAX_PATH} zones.")
        return schema.ORDERS.read(
            written, self.tree.get("orders"), self.unit, self.place, calendar, self.mistakes, targets
        )

    def goals(self, calendar: Calendar) -> list[Goal]:
        return [calendar.judged(self._goal(one), one.by) for one in self.file.goals]

    def board(self, orders: Sequence[Order], goals: Sequence[Goal]) -> Board:
        return Board(self.components, self.position)

    def more_words(self, role: Role) -> Mapping[str, Word]:
        return OF_A_PLACE if role is PLACE else of_a_unit(self._type_in_a_condition)

    def amend_vocabulary(self, words: Vocabulary) -> Vocabulary:
        return amended(words)

    def house_rules(self) -> Sequence[Rule]:
        return [*self.entered.house_rules, *self.file.house_rules]

    def last_turns(self) -> Mapping[str, Term]:
        return {rule: facts.IN_EFFECT(rule) for rule in self.names(facts.SWITCHED_RULES)}

    def has_more_statements(self) -> bool:
        return bool(self.entered.procedures)

    def more_statements(self, compiler: Compiler) -> Sequence[Statement]:
        from .procedures.reader import ProceduresReader

        reader = ProceduresReader(self, compiler, self.components.charts, self.entered.stand_ins)
        return reader.read(self.entered.procedures)

    def scenario(self) -> Scenario:
        written, parts = self.file.objective, Names("part of the objective", self.mistakes, names=PARTS)
        objective = Objective(parts.keyed(written.weights), written.risk, schema.AIMS.get(written.victory))
        scenario = replace(super().scenario(), objective=objective)
        return self._wishes.taken_out(scenario, self) if self._wishes else scenario

    @cached_property
    def _places(self) -> Names:
        return Names(facts.PLACES.noun, self.mistakes, schema.spellings())

    @cached_property
    def _staging_areas(self) -> set[str | None]:
        return {self.places.get(name) for layer in self.layers for name in layer.get("staging", ())}

    def _check_places(self, components: Values) -> None:
        def complain(name: str, message: str) -> None:
            self.complain(self.written(facts.PLACES, name), message)

        if len(components.zones) + len(components.staging) > MAX_PLACES:
            complain(list(self.places)[-1], f"A map can have up to {MAX_PLACES} places.")
            raise InputError(*self.mistakes)
        for name in components.staging.keys() & components.zones.keys():
            complain(name, f"{quoted(name)} is both a zone and a Staging Area. Remove it from one of them.")
        for taken in filter(None, map(self.places.get, (MOBILIZATION_BOX, ELIMINATED_BOX, UNDERGROUND))):
            complain(taken, f"{quoted(taken)} is the name of one of the game's boxes. Remove or rename it.")
        shipped = [
            name for layer in self.layers[:-1] for table in ("staging", "zones") for name in layer.get(table, ())
        ]
        for name in self.places:
            if name not in shipped and (near := closest(name, shipped, 0.75)):
                self.notes.append(f"{quoted(name)} is taken as a new place. Did you mean {quoted(near[0])}?")
        for name, zone in components.zones.items():
            if zone.terrain == "mountain" and zone.kind in ("city", "stronghold"):
                advice = "Remove its terrain: only the region around it is mountain."
                complain(name, f"{quoted(name)} is a {zone.kind}, which is never mountain (8.3). {advice}")

    def _check_counters(self, components: Values) -> None:
        for name, unit in components.units.items():
            if self.names(facts.ASSET_NAMES).get(name) == "drone":
                advice = "Put it under `assets`, or rename it."
                self.complain(self.written(facts.UNITS, name), f"{quoted(name)} is the name of an asset. {advice}")
            if unit.type not in schema.SPECIAL_TYPES and (near := closest(unit.type, schema.SPECIAL_TYPES, 0.8)):
                self.notes.append(f"The type {quoted(unit.type)} is taken as plain ground. Did you mean {near[0]!r}?")

    def _charts(self, charts: Values) -> Charts:
        own, rows = self.file.components.charts, charts.terrain.items()
        for name, row in own.terrain.items():
            if self.names(facts.ROWS).get(name) == "mountain" and row.ties == "coalition":
                self.complain(name, "In mountains the Islamists win a tie (23.4). Remove its `ties`.")
        awards = {name: Award(one) if isinstance(one, int) else one for name, one in vars(charts.np).items()}
        ours = [name for name, one in vars(charts).items() if one and name != "terrain" and not getattr(own, name)]
        return changed(
            Charts(**vars(charts)),
            np={name: one for name, one in awards.items() if one is not None},
            terrain={name: TerrainRow(row.ties and row.ties == "coalition", row.edge, row.heavy) for name, row in rows},
            jihad={number: JihadLevel(level.mood, level.number) for number, level in charts.jihad.items()},
            stand_ins=frozenset([*ours, *(name for name, one in own.np if one is None and awards[name] is not None)]),
        )

    def _goal(self, written: schema.Goal) -> Goal:
        if isinstance(written, schema.GroundGoal):
            return ground_goal(self.place(written.ground), written.strength, written.worth)
        if isinstance(written, schema.ClearGoal):
            return clear_goal(self.find(facts.ZONES, written.clear), written.chance, written.worth)
        if isinstance(written, schema.HoldGoal):
            return hold_goal(self.find(facts.ZONES, written.hold), written.chance, written.worth)
        if isinstance(written, schema.JihadGoal):
            return jihad_goal(written.jihad, written.chance, written.worth)
        return strike_goal(self.find(facts.ZONES, written.strike), written.strength, written.worth)

    def _given(self, written: Values) -> Values | None:
        verbs = Names("order", self.mistakes, names=dict.fromkeys(form.verb for form in FORMS.values()))
        if not (verb := verbs.find(written.order)):
            return None
        boxes = {key(box): box for box in (MOBILIZATION_BOX, ELIMINATED_BOX, UNDERGROUND)}
        origin, target = (at and (boxes.get(key(at)) or self.place(at)) for at in (written.origin, written.target))
        has = (bool(written.unit), bool(origin), bool(target))
        shapes = [(kind.names_unit, kind.names_unit, kind.aimed) for kind, form in FORMS.items() if form.verb == verb]
        if has not in shapes:
            keys = listed(
                f"`{name}`" for name, needed in zip(("unit", "origin", "target"), shapes[0], strict=True) if needed
            )
            self.complain(written.order, f"Under `given`, a `{verb}` order has {keys or 'no unit and no place'}.")
            return None
        return changed(written, order=verb, origin=origin, target=target)

    def _place_or_underground(self, name: str) -> str:
        return UNDERGROUND if key(name) in (key(UNDERGROUND), "underground") else self.place(name)

    def _type_in_a_condition(self, name: str) -> str:
        types = Names("type", [], names=(unit.type for unit in self.components.units.values()))
        standard = str(schema.read_type(name))
        if not types.get(standard) and (near := closest(standard, types, 0.75)):
            self.notes.append(f"No unit has a house rule's type {quoted(name)}. Did you mean {quoted(near[0])}?")
        return types.get(standard) or standard
