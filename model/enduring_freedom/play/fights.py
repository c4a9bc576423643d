"""21 to 24: rolling one zone's stages, and carrying their events out on the table."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import Any, Literal

from ...chance.dice import Contest, Decided, Die, Event, Volley
from ...chance.rolling import Asking, faces_of, run
from ...logic.terms import Atom
from ...rulebook.messages import counted
from .. import facts
from ..battle import scoring
from ..battle.forces import CoalitionForce, Eliminated, IslamistStack, Killed, Reduced
from ..battle.procedure import Stake
from ..components import ELIMINATED_BOX
from . import choices
from .fog import label
from .questions import Dice, Missing
from .state import GameState

Part = Literal[
    "air_defence", "fire_at_support", "strike", "battle", "counterattack", "supported_counterattack", "admin"
]
"""The name of some stages of a `Procedure`."""


def force_of(
    state: GameState, units: Collection[str], drones: int = 0, edge_bought: bool = False, safe: Collection[str] = ()
) -> CoalitionForce:
    """Those of the units that have not been eliminated. Air defence cannot fire at any that are `safe`."""
    fighters = (
        state.combat_model.fighter(piece, under_fire=piece.name not in safe)._replace(name=piece.name)
        for piece, place in state.board.pieces.items()
        if piece.name in units and place != ELIMINATED_BOX
    )
    return CoalitionForce.of([*fighters, *[state.combat_model.drone] * drones], edge_bought)


def troops(state: GameState, zone: str) -> list[str]:
    return [name for name, place in state.position.places.items() if place == zone]


def fight(state: GameState, zone: str, part: Part, force: CoalitionForce) -> Asking[None]:
    """Roll one part of the zone's procedure, between this force and the Islamists there."""
    islamists, mood = state.islamists(zone), state.charts.level(state.position.jihad).mood
    stack = IslamistStack.of(state.rolls, islamists.revealed, islamists.hidden, mood)
    stages = getattr(state.combat_model.procedure(state.combat_model.ground(zone)), part)
    yield from run(stages, {"ours": force, "theirs": stack}, _Umpire(state, zone, part, force))


class _Umpire:
    """Asks for the dice of a fight, tells its story, and carries its events out."""

    def __init__(self, state: GameState, zone: str, part: Part, force: CoalitionForce) -> None:
        self._table = state
        self._zone = zone
        self._part = part
        self._force = force
        self._rolled = ""

    def volley(self, stage: Volley, dice: Sequence[Die]) -> Asking[Sequence[int]]:
        factors = ", ".join(die.label for die in dice)
        rolls = yield from self._roll(f"{stage.name} [{factors}] ({stage.rule}), a die each", len(dice), stage.name)
        hits = sum(face.hits for face in faces_of(dice, rolls))
        shown = f"{stage.name} [{factors}] rolls {' '.join(map(str, rolls))}"
        self._table.tell(f"{self._zone}: {shown}, for {counted(hits, 'hit') if hits else 'no hit'} ({stage.rule}).")
        return rolls

    def target(self, stage: Volley, targets: Sequence[Any], hit: int, hits: int) -> Asking[Any]:
        if stage.by == "theirs":
            return choices.unit_to_hit(self._table, self._zone, stage, targets, hit, hits)
        return choices.islamist_to_hit(self._table, self._zone, stage, targets, hit, hits)

    def contest(self, stage: Contest, ours: int, theirs: int) -> Asking[Sequence[int]]:
        dice = f"the Coalition's die ({ours:+}) and then the Islamists' ({theirs:+})"
        rolls = yield from self._roll(f"{stage.name} ({stage.rule}), {dice}", 2, stage.name)
        totals = (f"{roll}{plus:+}" if plus else str(roll) for roll, plus in zip(rolls, (ours, theirs), strict=True))
        self._rolled = " against ".join(totals)
        return rolls

    def happen(self, event: Event) -> Asking[None]:
        state = self._table
        if isinstance(event, Decided):
            winner = "the Coalition has" if event.won else "the Islamists have"
            state.tell(f"{self._zone}: with {self._rolled}, {winner} {event.contest} (23.4).")
            return
        _, sign, award = scoring.award(state.charts, event)
        what, cited = self._account_of(event)
        rolls: Sequence[int] = ()
        if award.dice:
            dice = "a die" if award.dice == 1 else f"{award.dice} dice"
            rolls = yield Dice(f"{self._zone}: {what}. Roll {dice} for NP {cited}.", award.dice, f"NP in {self._zone}")
            what += f", and the roll is {'+'.join(map(str, rolls))}"
        self._carry_out(event)
        state.score(sign * (award.points + sum(rolls)), f"{self._zone}: {what}", cited)

    def _roll(self, what: str, count: int, topic: str) -> Asking[Sequence[int]]:
        if unknown := list(self._unknowns()):
            raise Missing(unknown)
        where = f"{self._zone}, {self._table.phase}"
        rolls: Sequence[int] = yield Dice(f"{self._zone}: roll for {what}.", count, f"{topic} in {where}")
        return rolls

    def _unknowns(self) -> Iterator[Atom]:
        """The odds may take a missing fact at its worst, but play may not."""
        state, zone = self._table, self._zone
        ground = {"air_defence": (), "fire_at_support": (), "strike": (facts.KIND, facts.TERRAIN)}
        wanted = ground.get(self._part, (facts.KIND, facts.TERRAIN, facts.TIES))
        counters = {facts.FRONT(unit.name) if unit.name else facts.ASSET_COMBAT("drone") for unit in self._force.units}
        yield from (atom for atom in state.unknowns(zone) if atom.symbol in wanted or atom in counters)
        if any(unit.combat is None for unit in state.islamists(zone).units):
            yield facts.REVEALED_FACTORS(zone)

    def _account_of(self, event: Event) -> tuple[str, str]:
        cite, entry = self._table.cite, scoring.entry_for(event) or ""
        match event:
            case Killed(unit):
                return f"{label(unit)} eliminated", cite("10.2, 4.2" if unit.type == "terrorists" else "4.2", entry)
            case Reduced(unit):
                return f"{unit.name} is reduced", cite("21.3, 4.2", entry)
            case Eliminated(unit):
                return f"{unit.name} is eliminated", cite("21.3, 4.2", entry)
            case Stake(what, won):
                decided_by = () if self._part == "admin" else ("winner",)
                return f"{what} is {'won' if won else 'lost'}", cite("10.2", *decided_by)
        return str(event), cite("22.2")

    def _carry_out(self, event: Event) -> None:
        state, position = self._table, self._table.position
        match event:
            case Killed(unit):
                left = list(state.islamists(self._zone).revealed)
                left.remove(unit)
                state.put(self._zone, revealed=tuple(left))
                state.change(islamists_eliminated=(*position.islamists_eliminated, unit))
            case Reduced(unit):
                state.change(reduced=position.reduced | {unit.name})
            case Eliminated(unit):
                marks = {mark: getattr(position, mark) - {unit.name} for mark in ("reduced", "flown", "cas")}
                state.change(places={**position.places, unit.name: ELIMINATED_BOX}, **marks)
