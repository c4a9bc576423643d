"""7.2: the sequence of play, from the setup to the end of turn 7."""

from __future__ import annotations

from dataclasses import replace

from ...chance.rolling import Asking
from ...rulebook.messages import listed
from .. import facts
from .. import vocabulary as v
from ..components import ELIMINATED_BOX
from ..game import GAME
from ..procedures.tables import Point
from ..rules.control import controlled
from ..rules.netwar_points import NP_IN_HAND
from ..rules.sequence_of_play import VICTORY
from ..rules.setup import LAST_TURN, STARTING_JIHAD
from ..rules.special_counters import Does
from . import choices, fog, house_rules, intelligence, operations, ordering, procedures
from .fights import fight, force_of, troops
from .questions import Missing, Pause, Refusal
from .state import ADMIN, REACTION, SETUP, GameOver, GameState, whole

PHASES = (*GAME.phases, REACTION, ADMIN)

_CONTROLLED = controlled(v.place)
_DICE = {
    v.INTELLIGENCE.phase: intelligence.missions,
    v.AIR_MISSIONS.phase: operations.air_missions,
    v.GROUND_COMBAT.phase: operations.ground_combat,
}


def sequence(state: GameState) -> Asking[None]:
    """Play on from the state's phase. A pause changes nothing, so a game can be taken up again at any of them."""
    try:
        if state.phase == SETUP:
            yield from _set_up(state)
        while True:
            yield Pause(_advice(state), state.phase, _is_idle(state))
            yield from _play_phase(state)
            _begin(state, PHASES[(PHASES.index(state.phase) + 1) % len(PHASES)])
    except GameOver:
        return


def _set_up(state: GameState) -> Asking[None]:
    position = state.position
    if faults := ordering.faults(state):
        raise Refusal(*faults.values())
    jihad = STARTING_JIHAD if position.setup else position.jihad
    if jihad is None and state.charts.jihad:
        raise Missing([facts.JIHAD()])
    state.change(np=whole(state.read(NP_IN_HAND())), jihad=jihad, setup=False)
    procedures.insist_on_the_jihad_level(state)
    for zone in position.islamists:
        state.put(zone)
    if position.setup:
        yield from intelligence.opening(state)
    if position.phase in (REACTION, ADMIN):
        state.change(phase=v.GROUND_COMBAT.phase)
    _begin(state, position.phase or PHASES[0])


def _begin(state: GameState, phase: str) -> None:
    """A position knows only the phases that take orders, so it stays at the last of them until the turn ends."""
    dice_were_rolled = state.phase in (SETUP, *_DICE, ADMIN)
    begins_a_turn = state.phase == ADMIN
    state.phase = phase
    if phase in GAME.phases:
        state.change(phase=None if phase == PHASES[0] else phase)
        if begins_a_turn:
            house_rules.begin_the_turn(state)
        if dice_were_rolled:
            ordering.prune(state)


def _play_phase(state: GameState) -> Asking[None]:
    if state.phase == REACTION:
        yield from operations.reaction(state)
    elif state.phase == ADMIN:
        yield from _admin(state)
    else:
        orders = ordering.carry_out(state)
        if state.phase in _DICE:
            yield from _DICE[state.phase](state, orders)
        if state.phase == v.GROUND_COMBAT.phase:
            house_rules.report(state)


def _advice(state: GameState) -> str:
    if state.phase in GAME.phases:
        return house_rules.advice(state)
    lacking, skipped = procedures.lacking(state), ""
    who, too = ("it", " either") if lacking else ("Staffwork", "")
    if state.phase == REACTION and not state.charts.jihad:
        skipped = f"With no Jihad track entered, {who} mobilizes no Islamists{too}."
    elif state.phase == REACTION and state.edition == 1 and fog.mix_is_partial(state):
        skipped = f"The Islamist mix is only part entered, so this game, of edition 1, mobilizes no Islamists{too}."
    said = " ".join(filter(None, [lacking, skipped]))
    return said and f"{said} Play that part yourself, and enter what changes as a correction."


def _is_idle(state: GameState) -> bool:
    if state.phase not in GAME.phases:
        return not _advice(state)
    position, units = state.position, state.components.units
    in_play = {name: place for name, place in position.places.items() if place != ELIMINATED_BOX}
    aircraft = {name for name in in_play if units[name].type == "air"}
    abroad = any(place in state.components.staging for place in in_play.values())
    has_a_use = {
        v.REFITTING.phase: bool(position.reduced),
        v.INTELLIGENCE.phase: any(position.assets.get(asset) for asset in ("isr", "iw")),
        v.STAGING.phase: abroad or bool(position.assets.get("drone")),
        v.GROUND_MOVEMENT.phase: len(in_play) > len(aircraft),
        v.AIR_MOVEMENT.phase: any(units[name].contingent in ("US", "NATO") for name in in_play.keys() - aircraft),
        v.AIR_MISSIONS.phase: bool(aircraft - position.cas or position.assets.get("drone")),
        v.GROUND_COMBAT.phase: any(map(state.holds, state.fronts)),
    }
    return not has_a_use.get(state.phase, True) and not ordering.due(state) and not house_rules.may_open(state)


def _admin(state: GameState) -> Asking[None]:
    for zone in state.fronts:
        if any(state.rolls.effect(one.type) == Does.AWAITS_RESCUE for one in state.islamists(zone).revealed):
            yield from fight(state, zone, "admin", force_of(state, troops(state, zone)))
            fog.send_underground(state, zone, Does.AWAITS_RESCUE)
    yield from procedures.play(state, Point.ADMIN)
    fog.conceal(state)
    last = state.position.turn >= LAST_TURN
    if last or state.charts.zones_score == "each-turn":
        _score_zones(state)
    if last:
        state.end(str(state.rolls.value(VICTORY(), {facts.NP(): state.np})), "5.0")
    house_rules.pay_income(state)
    if v.WAITING.name in state.rules.lapsing and (idle := state.position.cas):
        state.change(cas=frozenset())
        yield from choices.return_aircraft(state, idle)
    procedures.let_rules_lapse(state)
    _next_turn(state)


def _score_zones(state: GameState) -> None:
    zones = {name: one for name, one in state.components.zones.items() if state.meets(_CONTROLLED, name)}
    kinds = {name: state.board.fact(facts.KIND, (name,)) for name, zone in zones.items() if zone.np is None}
    if unknown := [facts.KIND(name) for name, kind in kinds.items() if kind is None]:
        raise Missing(unknown)
    if prizes := {zone: prize for zone in zones if (prize := state.combat_model.prize(zone))}:
        entries = ("zones_score", *(str(kinds[zone]) for zone in prizes if zone in kinds))
        cited = "(4.2; stand-in)" if state.practice else state.cite("4.2", *entries)
        held = listed(f"{zone} {prize}" for zone, prize in prizes.items())
        state.score(sum(prizes.values()), f"The Coalition controls {held}", cited)


def _next_turn(state: GameState) -> None:
    """18.0(2): drones that did not fly are not used up."""
    assets = dict(state.position.assets)
    if state.drones_held:
        assets["drone"] = assets.get("drone", 0) + state.drones_held
    flown = frozenset() if v.FLOWN.name in state.rules.lapsing else state.position.flown
    state.change(turn=state.position.turn + 1, flown=flown, assets=assets, given=())
    state.read_the_counters_again()
    state.drones_held = 0
    state.orders = tuple(replace(order, turn=order.turn - 1) for order in state.orders if order.turn)
