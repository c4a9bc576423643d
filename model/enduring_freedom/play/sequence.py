"""7.2: the sequence of play, from the setup to the end of turn 7."""

from __future__ import annotations

from dataclasses import replace

from ...chance.rolling import Asking
from ...rulebook.messages import listed
from .. import facts
from .. import vocabulary as v
from ..components import ELIMINATED_BOX
from ..game import GAME
from ..rules.control import controlled
from ..rules.netwar_points import NP_IN_HAND
from ..rules.sequence_of_play import VICTORY
from ..rules.setup import LAST_TURN, STARTING_JIHAD
from ..rules.special_counters import Does
from . import fog, intelligence, operations, ordering
from .fights import fight, force_of, troops
from .questions import Missing, Pause, Refusal
from .table import ADMIN, REACTION, SETUP, GameOver, Table, whole

PHASES = (*GAME.phases, REACTION, ADMIN)

_CONTROLLED = controlled(v.place)
_DICE = {
    v.INTELLIGENCE.phase: intelligence.missions,
    v.AIR_MISSIONS.phase: operations.air_missions,
    v.GROUND_COMBAT.phase: operations.ground_combat,
}
_NOT_IN_OUR_TEXT = {
    REACTION: "Staffwork lacks the rules for sustainment (27.0), the Loya Jirga (33.0) and Jihad events (29.0).",
    ADMIN: "Staffwork lacks the rules for Jihad adjustment (28.2).",
}


def sequence(table: Table) -> Asking[None]:
    """Play on from the table's phase. A pause changes nothing, so a game can be taken up again at any of them."""
    try:
        if table.phase == SETUP:
            yield from _set_up(table)
        while True:
            yield Pause(_advice(table), table.phase, _is_idle(table))
            yield from _play_phase(table)
            _begin(table, PHASES[(PHASES.index(table.phase) + 1) % len(PHASES)])
    except GameOver:
        return


def _set_up(table: Table) -> Asking[None]:
    position = table.position
    if faults := ordering.faults(table):
        raise Refusal(*faults)
    jihad = STARTING_JIHAD if position.setup else position.jihad
    if jihad is None and table.charts.jihad:
        raise Missing([facts.JIHAD()])
    table.change(np=whole(table.read(NP_IN_HAND())), jihad=jihad, setup=False)
    for zone in position.islamists:
        table.put(zone)
    if position.setup:
        yield from intelligence.opening(table)
    _begin(table, position.phase or PHASES[0])


def _begin(table: Table, phase: str) -> None:
    """A position knows only the phases that take orders, so it stays at the last of them until the turn ends."""
    dice_were_rolled = table.phase in (SETUP, *_DICE, ADMIN)
    table.phase = phase
    if phase in GAME.phases:
        table.change(phase=None if phase == PHASES[0] else phase)
        if dice_were_rolled:
            ordering.prune(table)


def _play_phase(table: Table) -> Asking[None]:
    if table.phase == REACTION:
        yield from operations.reaction(table)
    elif table.phase == ADMIN:
        yield from _admin(table)
    else:
        orders = ordering.carry_out(table)
        if table.phase in _DICE:
            yield from _DICE[table.phase](table, orders)


def _advice(table: Table) -> str:
    if table.phase not in _NOT_IN_OUR_TEXT:
        return ""
    untracked = table.phase == REACTION and not table.charts.jihad
    return (
        _NOT_IN_OUR_TEXT[table.phase]
        + (" With no Jihad track entered, it mobilizes no Islamists either." if untracked else "")
        + " Play that part yourself, and enter what changes as a correction."
    )


def _is_idle(table: Table) -> bool:
    position, units = table.position, table.components.units
    in_play = {name: place for name, place in position.places.items() if place != ELIMINATED_BOX}
    aircraft = {name for name in in_play if units[name].type == "air"}
    abroad = any(place in table.components.staging for place in in_play.values())
    has_a_use = {
        v.REFITTING.phase: bool(position.reduced),
        v.INTELLIGENCE.phase: any(position.assets.get(asset) for asset in ("isr", "iw")),
        v.STAGING.phase: abroad or bool(position.assets.get("drone")),
        v.GROUND_MOVEMENT.phase: len(in_play) > len(aircraft),
        v.AIR_MOVEMENT.phase: any(units[name].contingent in ("US", "NATO") for name in in_play.keys() - aircraft),
        v.AIR_MISSIONS.phase: bool(aircraft - position.cas or position.assets.get("drone")),
        v.GROUND_COMBAT.phase: any(map(table.holds, table.fronts)),
    }
    return not has_a_use.get(table.phase, True) and not ordering.due(table)


def _admin(table: Table) -> Asking[None]:
    for zone in table.fronts:
        if any(table.rolls.effect(one.type) == Does.AWAITS_RESCUE for one in table.islamists(zone).revealed):
            yield from fight(table, zone, "admin", force_of(table, troops(table, zone)))
            fog.send_underground(table, zone, Does.AWAITS_RESCUE)
    fog.conceal(table)
    last = table.position.turn >= LAST_TURN
    if last or table.charts.zones_score == "each-turn":
        _score_zones(table)
    if last:
        table.end(str(table.rolls.value(VICTORY(), {facts.NP(): table.np})), "5.0")
    _next_turn(table)


def _score_zones(table: Table) -> None:
    zones = {name: one for name, one in table.components.zones.items() if table.meets(_CONTROLLED, name)}
    kinds = {name: table.board.fact(facts.KIND, (name,)) for name, zone in zones.items() if zone.np is None}
    if unknown := [facts.KIND(name) for name, kind in kinds.items() if kind is None]:
        raise Missing(unknown)
    if prizes := {zone: prize for zone in zones if (prize := table.combat_model.prize(zone))}:
        entries = ("zones_score", *(str(kinds[zone]) for zone in prizes if zone in kinds))
        cited = "(4.2; stand-in)" if table.practice else table.cite("4.2", *entries)
        held = listed(f"{zone} {prize}" for zone, prize in prizes.items())
        table.score(sum(prizes.values()), f"The Coalition controls {held}", cited)


def _next_turn(table: Table) -> None:
    """17.5, 18.0(2): aircraft go home, and drones that did not fly are not used up."""
    assets = dict(table.position.assets)
    if table.drones_held:
        assets["drone"] = assets.get("drone", 0) + table.drones_held
    waiting = frozenset() if v.WAITING.name in table.rules.lapsing else table.position.cas
    flown = frozenset() if v.FLOWN.name in table.rules.lapsing else table.position.flown
    table.change(turn=table.position.turn + 1, flown=flown, cas=waiting, assets=assets)
    table.drones_held = 0
    table.orders = tuple(replace(order, turn=order.turn - 1) for order in table.orders if order.turn)
