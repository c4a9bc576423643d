"""7.2(3) and 7.2(6): the Coalition's strikes and attacks, and the Islamist reaction."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ...chance.rolling import Asking
from ...logic.terms import Plain, Term, if_
from ...rulebook.messages import counted, listed
from ...rulebook.orders import Order
from ...rulebook.symbols import NOW, TARGET, Census, Piece
from .. import acts
from ..battle.rolls import FOOT_SOLDIER
from ..orders import EDGE
from ..procedures.tables import Point
from ..rules.air_defence import IN_THE_BATTLE
from ..rules.special_counters import Does
from ..vocabulary import place, unit
from . import choices, fog, ordering, procedures
from .fights import Part, fight, force_of, troops
from .questions import PlacementRolls, Selection
from .state import GameState, whole

_WESTERN_UNITS = Census("US or NATO ground units", if_(unit.ground & unit.us_or_nato, 1, 0))(place.which, NOW)
_A_KILL = 0.6
"""About what a sortie does."""
_AS_AN_AIRCRAFT: dict[Term, Plain] = {unit.type: "air", unit.in_a_tasking_box: True}
"""18.0: a drone that is held for close air support is used as an aircraft is."""


class Sortie(NamedTuple):
    """One mission over a zone."""

    zone: str
    aircraft: str | None
    """None for a drone."""


def air_missions(state: GameState, orders: Sequence[Order]) -> Asking[None]:
    """7.2(3d to 3f): the Reveal Phase, air defence and the strikes."""
    yield from fog.reveal_in_contact(state)
    sorties = [Sortie(order.path[-1], order.unit) for order in orders for _ in range(order.count)]
    yield from _fly(state, sorties, "air_defence", {zone: troops(state, zone) for zone in state.fronts})
    yield from choices.return_aircraft(state, (one.aircraft for one in sorties if one.aircraft))


def _aircraft(sorties: Sequence[Sortie], zone: str) -> list[str]:
    return [one.aircraft for one in sorties if one.zone == zone and one.aircraft]


def _fly(
    state: GameState, sorties: Sequence[Sortie], fire: Part, troops: Mapping[str, Collection[str]]
) -> Asking[None]:
    """Air defence fires in every zone before any strike does."""
    for zone in state.fronts:
        if state.islamists(zone).units:
            yield from fight(state, zone, fire, force_of(state, [*_aircraft(sorties, zone), *troops.get(zone, ())]))
    for zone in dict.fromkeys(one.zone for one in sorties):
        if not state.islamists(zone).units:
            state.tell(f"{zone}: the strike finds no revealed Islamist to attack (17.2).")
        force = force_of(state, _aircraft(sorties, zone), sorties.count(Sortie(zone, None)))
        yield from fight(state, zone, "strike", force)


def ground_combat(state: GameState, orders: Sequence[Order]) -> Asking[None]:
    """7.2(3g). Only a correction, or a file that starts here, leaves anything in contact to reveal."""
    yield from fog.reveal_in_contact(state)
    zones = state.battles(acts.ATTACK)
    forced = [zone for zone in zones if state.meets(state.rolls.must(acts.ATTACK), zone, FOOT_SOLDIER)]
    if free := tuple(zone for zone in zones if zone not in forced):
        forced += yield Selection("Attacks are optional (23.2). Where do you attack?", free, len(free), free)
    yield from _battles(state, forced, "battle", [order.path[-1] for order in orders])


def _battles(
    state: GameState, zones: Sequence[str], part: Part, edges: Collection[str], support: Sequence[Sortie] = ()
) -> Asking[None]:
    """Fight in each zone, with any close air support that is called in during the battle."""
    left = list(zones)
    while left:
        for zone in (yield from choices.next_battles(state, tuple(left))):
            left.remove(zone)
            yield from _battle(state, zone, part, zone in edges, support)
    for zone in state.fronts:
        if fog.send_underground(state, zone, Does.STAKES_THE_BATTLE):
            state.tell(f"{zone}: the terror spectacular goes back to the Underground (10.2).")


def _battle(state: GameState, zone: str, part: Part, edge_bought: bool, support: Sequence[Sortie]) -> Asking[None]:
    if state.rolls.face_down_units_fight:
        yield from fog.reveal_allies(state, zone, "9.3")
    ground, aircraft, drones = troops(state, zone), _aircraft(support, zone), support.count(Sortie(zone, None))
    if aircraft or drones:
        force = force_of(state, [*ground, *aircraft], drones, edge_bought, safe=ground)
        yield from fight(state, zone, "supported_counterattack", force)
    else:
        yield from fight(state, zone, part, force_of(state, ground, edge_bought=edge_bought))
    if not (state.islamists(zone).units and state.has_troops(zone)):
        who = "the Coalition" if state.islamists(zone).units else "the Islamists"
        state.tell(f"{zone}: nothing is left of {who}.")


def reaction(state: GameState) -> Asking[None]:
    """7.2(4) to 7.2(6): the Islamists mobilize and counterattack, amid whatever procedures the owner has entered."""
    yield from procedures.play(state, Point.SUSTAINMENT, Point.CIVIL_MILITARY, Point.JIHAD_EVENTS)
    yield from _mobilize(state)
    yield from procedures.play(state, Point.MOBILIZATION)
    yield from fog.reveal_in_contact(state)
    support = yield from _place_close_support(state)
    flying = [one.aircraft for one in support if one.aircraft]
    if support and state.rolls.support_is_fired_at != IN_THE_BATTLE:
        yield from _fly(state, support, "fire_at_support", {})
        support = []
    zones = tuple(state.battles(acts.DEFEND))
    edges: Sequence[str] = ()
    price = state.rolls.edge_price
    if most := min(len(zones), (state.np - 1) // price if price else len(zones)):
        text = f"The Islamists counterattack in {listed(zones)} (23.2). Where do you buy +1 for the edge (23.4)?"
        edges = yield Selection(text, zones, most)
    if edges:
        ordering.obey(state, [Order(EDGE, None, (zone,)) for zone in edges])
    yield from _battles(state, zones, "counterattack", edges, support)
    yield from choices.return_aircraft(state, flying)
    yield from procedures.play(state, Point.COUNTERATTACK, Point.JIHAD_ADJUSTMENT)


def _mobilize(state: GameState) -> Asking[None]:
    if not state.charts.jihad:
        return
    level = state.position.jihad
    if count := fog.available(state, state.charts.level(level).number, "7.2"):
        text = f"Jihad level {level} brings {counted(count, 'Islamist counter')}"
        cited = state.cite("7.2", "jihad", "placement")
        zones: Sequence[str] = yield PlacementRolls(
            f"{text} {cited}. Name the zone of each.", count, "mobilization", state.charts.placement
        )
        for zone, new in Counter(zones).items():
            state.put(zone, hidden=state.islamists(zone).hidden + new)
        state.tell(f"{text}, face down, to {listed(zones)} {cited}.")


def _place_close_support(state: GameState) -> Asking[list[Sortie]]:
    """Ask where each aircraft and drone that may fly close air support goes."""
    battles, sorties = state.battles(acts.DEFEND), list[Sortie]()
    if not (battles and (state.position.cas or state.drones_held)):
        return []
    if state.charts.close_support == "none":
        state.tell("By the charts, close air support does not fire here. Enter its effect by a correction (17.1).")
        return []
    fliers: list[Piece | None] = [*sorted(state.board.pieces), *[None] * state.drones_held]
    offers = [(one and one.name, zones) for one in fliers if (zones := _in_need_of(state, one, battles))]
    if not offers:
        state.tell("No counterattack falls on a US or NATO unit, so there is no close air support (17.1).")
    for flier, zones in offers:
        flown = Counter(one.zone for one in sorties)
        neediest = max(zones, key=lambda zone: _need(state, zone, flown[zone]))
        text = f"Where does {flier or 'a drone'} fly close air support (17.1)?"
        for zone in (yield Selection(text, zones, 1, (neediest,))):
            sorties.append(Sortie(zone, flier))
            cited = state.cite("17.1", "close_support")
            state.tell(f"{flier or 'A drone'} supports {zone}, firing as a strike {cited}.")
    state.drones_held -= sum(one.aircraft is None for one in sorties)
    state.change(cas=state.position.cas - {one.aircraft for one in sorties})
    return sorties


def _need(state: GameState, zone: str, flown: int) -> tuple[float, int]:
    """Support is suggested where there is most to be held for each Islamist left, and then where most are left."""
    left = len(state.islamists(zone).units) - flown * _A_KILL
    return (state.combat_model.prize(zone) * min(left, 1 / left) if left > 0 else 0), len(
        state.islamists(zone).units
    ) - flown


def _in_need_of(state: GameState, flier: Piece | None, battles: Sequence[str]) -> tuple[str, ...]:
    """The battles that the rules let this unit, or a drone, support."""

    def may_support(zone: str) -> bool:
        given: dict[Term, Plain] = {acts.WESTERN_UNITS(TARGET): whole(state.read(_WESTERN_UNITS, zone))}
        return state.meets(state.rolls.may(acts.CLOSE_SUPPORT), zone, given | ({} if flier else _AS_AN_AIRCRAFT), flier)

    return tuple(filter(may_support, battles))
