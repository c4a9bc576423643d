"""The game's `Campaign`: who can act, what the Jihad level brings, and what scores, to the end of turn 7."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TypeAlias

from ...chance.dice import Odds, mixed
from ...engine.campaign import Asset, AssetUse, Level, Task, TurnEnd, Upkeep
from ...engine.game import Scenario, rules_of
from ...engine.turn import Turn
from ...logic.caching import cached_method
from ...logic.evaluate import atoms
from ...logic.terms import ONE, TRUE, Atom, Term, if_
from ...rulebook.attributes import changed
from ...rulebook.orders import Kind
from ...rulebook.symbols import UNIT, Piece
from ...rulebook.user_rules import Carry
from .. import acts, facts, orders
from ..battle import scoring
from ..battle.combat import ZoneCombat
from ..board import Board
from ..components import ASSETS, MOBILIZATION_BOX, Islamist, Islamists
from ..procedures.chances import procedures_in
from ..rules.control import controlled
from ..rules.netwar_points import MOST_NP
from ..rules.sequence_of_play import LEVELS_OF_VICTORY
from ..rules.setup import LAST_TURN, STARTING_JIHAD
from ..vocabulary import ADMIN, REACTION, Place, unit
from . import owners_rules
from .event_odds import EventOdds
from .fighting import BYSTANDER, FACE_DOWN, Fighting

_Control: TypeAlias = tuple[tuple[str, bool], ...]
_MOST_EVENT_ZONES = 3
"""Each one doubles the boards on which the odds of events are worked out."""


class RemainingTurns(Fighting):
    """A position of Enduring Freedom, with the turns that are left."""

    parts: Mapping[str, str] = scoring.PARTS
    most = MOST_NP
    results: Mapping[str, int] = {name: least for (least, _), name in LEVELS_OF_VICTORY.items()}

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(ZoneCombat(scenario, scored=True))
        self._rules = rules = rules_of(scenario)
        position, charts, rolls = self.board.position, self.charts, self.rolls
        self._last = LAST_TURN - self.board.turn
        self.zones = list(self.board.components.zones)

        supports = charts.close_support != "none"
        self.missions: Mapping[Kind, Task] = {orders.STRIKE: Task.STRIKE} | (
            {orders.CAS: Task.SUPPORT} if supports else {}
        )
        buying = {kind.arguments["asset"]: kind for kind in scenario.game.kinds if "asset" in kind.arguments}
        drones, isr, iw = (
            Asset(orders.ASSET_NOUNS[name], buying[name], position.assets.get(name, 0)) for name in ASSETS
        )
        recruit = FACE_DOWN if rolls.face_down_units_fight else BYSTANDER
        recruits = AssetUse(orders.RECRUIT, Asset("recruit", orders.RECRUIT), Task.TROOPS, recruit)
        self.uses: Sequence[AssetUse] = [
            AssetUse(orders.DRONE_STRIKE, drones, Task.STRIKE, self.combat.drone),
            *([AssetUse(orders.DRONE_CAS, drones, Task.SUPPORT, self.combat.drone)] if supports else []),
            AssetUse(orders.ISR, isr, Task.SCOUT),
            AssetUse(orders.EDGE, Asset("edge", orders.EDGE), Task.EDGE),
            *([recruits] if rolls.face_down_units_hold else []),
        ]
        self.influence = orders.IW, iw

        self.levels: Sequence[int] = range(min(charts.jihad), max(charts.jihad) + 1) if charts.jihad else range(1)
        stated = STARTING_JIHAD if position.setup and position.jihad is None else position.jihad
        self.level = charts.on_the_track(stated) if charts.jihad and stated is not None else self.levels[-1]
        attack, defend = rolls.in_contact(rolls.may(acts.ATTACK)), rolls.in_contact(rolls.must(acts.DEFEND))
        self.battles: Sequence[bool] = attack, True, defend
        reaction = position.phase != ADMIN
        self.battles_left: Sequence[bool] = (
            attack and reaction and position.phase != REACTION,
            reaction,
            defend and reaction,
        )

        procedures = procedures_in(rules)
        self.has_upkeep = any(one.each == "unit" for one in procedures)
        self.has_events = any(one.each != "unit" for one in procedures)
        self._has_house_income = any(not one.restates for one in rules.each(Carry))
        self.has_income = self.has_events or self._has_house_income
        self._dated = owners_rules.are_dated(rules)
        draws = self.unseen_allies or any(position.face_down.values()) or self.board.fact(facts.ALLY_MIX, ())
        self.without_dice = not (
            procedures or self.combat.fronts or draws or any(one.number for one in charts.jihad.values())
        )
        self.left_out = (
            "Left out: the special units of 32, and any of sustainment (27), Jihad events and adjustment (28, 29) and "
            "the Loya Jirga (33) that the components have no procedure for. Every battle is taken to be fought."
        )

    @property
    def observed(self) -> tuple[Term, ...]:
        return (*self.combat.observed, unit.heavy, unit.contingent, unit.type)

    @cached_property
    def all_in_sight(self) -> Board:
        return self._board(islamists=dict.fromkeys(self.zones, Islamists(1, (Islamist("fighters", 1),))))

    @property
    def unknown_prices(self) -> list[Atom]:
        turn, for_sale = Turn(self._rules, self.board), unit.us_or_nato
        waiting = (piece for piece, place in self.board.pieces.items() if place == MOBILIZATION_BOX)
        return atoms(*(turn.value(if_(for_sale, unit.cost, 0), {UNIT: piece}) for piece in waiting))

    def flies(self, piece: Piece) -> bool:
        return self.fighter(piece).arm != "ground"

    def face_down(self) -> tuple[Piece | None, Hashable, Mapping[str, int]]:
        counted = self.board.position.face_down if self.rolls.face_down_units_hold else {}
        return next(iter(self.unseen_allies), None), FACE_DOWN, counted

    def is_base(self, place: str) -> bool:
        return place in self.zones and self.board.fact(facts.AIRBASE, (place,)) is True

    def share_of_arrivals(self, place: str) -> float:
        return self.charts.placement.count(place) / max(len(self.charts.placement), 1)

    @cached_method
    def at_level(self, level: int, turn: int) -> Level:
        """The Underground is taken to have given as many in each turn so far."""
        row, events = self.charts.level(level), self._events(level, (), turn * self._dated)
        number = row.number + max(events.arrivals, 0)
        if self.board.components.islamists:
            number = min(number, max(self.underground - turn * number, 0))
        points = self._owed(level, (), turn) - self._for_zones(self._held_now, turn)
        levels = mixed((min(max(level + by, self.levels[0]), self.levels[-1]), p) for by, p in events.jihad.items())
        return Level(number, row.mood, points, levels)

    def influenced(self, level: int, attacks: int) -> Odds[int]:
        return self.rolls.jihad_after(self.charts, level, attacks) if self.charts.jihad else {level: 1.0}

    def prize(self, place: str, turn: int) -> float:
        return self.combat.prize(place) if turn == self._last or self.charts.zones_score == "each-turn" else 0

    def income(self, place: str, turn: int) -> float:
        """Each zone is priced as if it alone were added to those held now."""
        return self._owed(self.level, ((place, True),), turn) - self._owed(self.level, ((place, False),), turn)

    @cached_property
    def event_zones(self) -> Sequence[str]:
        incomes = {zone: abs(self.income(zone, self._last)) for zone in self.zones} if self.has_events else {}
        return sorted(filter(incomes.get, incomes), key=incomes.__getitem__, reverse=True)[:_MOST_EVENT_ZONES]

    def event_points(self, turn: int, level: int, held: Collection[str], alone: bool = False) -> Odds[int]:
        control = tuple((zone, zone in held) for zone in self.event_zones)
        turns = 1 if alone else self._last + 1
        return self._event_points(level, control, turn * self._dated, alone or turn == self._last, turns)

    def other_income(self, ends: Sequence[TurnEnd]) -> list[float]:
        """What happens only once does so in the first turn that it can."""
        found, happened = [], set[str]()
        for turn, end in enumerate(ends):
            points, windfalls = self._other_income(turn, end)
            found.append(points + sum(gain for rule, gain in windfalls.items() if rule not in happened))
            happened.update(rule for rule, gain in windfalls.items() if gain)
        return found

    def open_income(self, turns: Sequence[Turn]) -> Term:
        return owners_rules.open_income(turns, self.zones)

    def without_enemy(self, places: Collection[str], **changes: object) -> Board:
        islamists = {zone: stack for zone, stack in self.board.position.islamists.items() if zone not in places}
        return self._board(islamists=islamists, **changes)

    def projected(self, turn: int, cleared: Sequence[str], units: Iterable[tuple[Piece, str]]) -> Turn:
        found = Turn(self._rules, self.without_enemy(cleared, turn=self.board.turn + turn))
        found.stock = {}
        for piece, place in units:
            found.put(piece, place, ONE)
        return found

    def upkeep(self, turn: Turn, pieces: Sequence[Piece], places: Sequence[str]) -> Mapping[tuple[Piece, str], Upkeep]:
        if turn.board.turn == self.board.turn and self.board.position.phase in (REACTION, ADMIN):
            return {}
        found = owners_rules.upkeep(turn, {piece: self.upkeep_sort(piece) for piece in pieces}, places)
        worths = {piece: self.fighter(piece).step_worth for piece in pieces}
        return {key: one._replace(worth=one.worth * worths[key[0]]) for key, one in found.items() if any(one)}

    @cached_method
    def upkeep_sort(self, piece: Piece) -> Hashable:
        return owners_rules.sort_of(Turn(self._rules, self.board), piece)

    def _board(self, **changes: object) -> Board:
        return Board(self.board.components, changed(self.board.position, **changes))

    @cached_method
    def _other_income(self, turn: int, end: TurnEnd) -> tuple[float, Mapping[str, float]]:
        projected = self.projected(turn, *end)
        events = owners_rules.events(projected, self._last + 1)
        points = events.points + (owners_rules.income(projected) if turn < self._last else 0)
        counted = self.at_level(self.level, turn).points + self._for_zones(self._held(projected), turn)
        return points - counted, events.windfalls

    @cached_property
    def _held_now(self) -> list[str]:
        return self._held(Turn(self._rules, self.board)) if self.has_income else []

    def _held(self, turn: Turn) -> list[str]:
        return [zone for zone in self.zones if turn.value(controlled(Place(zone))) is TRUE]

    def _for_zones(self, zones: Iterable[str], turn: int) -> float:
        return sum(self.income(zone, turn) for zone in zones)

    def _owed(self, level: int, control: _Control, turn: int) -> float:
        """The last turn has no income. What happens only once is counted then."""
        events = self._events(level, control, turn * self._dated)
        more = sum(events.windfalls.values()) if turn == self._last else self._income(control, turn * self._dated)
        return events.points + more

    @cached_method
    def _events(self, level: int, control: _Control, turn: int) -> owners_rules.Events:
        if not self.has_events:
            return owners_rules.Events(0, {}, 0, {0: 1.0})
        return owners_rules.events(self._at(level, control, turn), self._last + 1)

    @cached_method
    def _event_points(self, level: int, control: _Control, turn: int, last: bool, turns: int) -> Odds[int]:
        return EventOdds(self._at(level, control, turn), turns).points(with_once=last)

    def _at(self, level: int, control: _Control, turn: int) -> Turn:
        return self._with(control, turn, **({"jihad": level} if self.charts.jihad else {}))

    @cached_method
    def _income(self, control: _Control, turn: int) -> float:
        return owners_rules.income(self._with(control, turn)) if self._has_house_income else 0

    def _with(self, control: _Control, later: int, **changes: object) -> Turn:
        """The position so many turns on, but with some zones controlled or given up."""
        changes |= {"turn": self.board.turn + later} if later else {}
        position, zones = self.board.position, dict(control)
        islamists = {zone: stack for zone, stack in position.islamists.items() if not zones.get(zone)}
        face_down = {zone: count for zone, count in position.face_down.items() if zones.get(zone, True)}
        turn = Turn(self._rules, self._board(islamists=islamists, face_down=face_down, **changes))
        garrison = next((piece for piece in self.board.pieces if not self.flies(piece)), None)
        for zone, held in control:
            if not held:
                turn.stock.pop(zone, None)
            elif garrison and zone not in turn.stock:
                turn.put(garrison, zone, ONE)
        return turn
