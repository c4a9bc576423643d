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
from ..rules.air_defence import IN_THE_BATTLE
from ..rules.special_counters import Does
from ..vocabulary import place, unit
from . import fog, ordering
from .fights import Part, fight, force_of, troops
from .questions import Choice, Where
from .table import Table, whole

_WESTERN_UNITS = Census("US or NATO ground units", if_(unit.ground & unit.us_or_nato, 1, 0))(place.which, NOW)
_AS_AN_AIRCRAFT: dict[Term, Plain] = {unit.type: "air", unit.in_a_tasking_box: True}
"""18.0: a drone that is held for close air support is used as an aircraft is."""


class Sortie(NamedTuple):
    """One mission over a zone."""

    zone: str
    aircraft: str | None
    """None for a drone."""


def air_missions(table: Table, orders: Sequence[Order]) -> Asking[None]:
    """7.2(3d to 3f): the Reveal Phase, air defence and the strikes."""
    yield from fog.reveal_in_contact(table)
    sorties = [Sortie(order.path[-1], order.unit) for order in orders for _ in range(order.count)]
    yield from _fly(table, sorties, "air_defence", {zone: troops(table, zone) for zone in table.fronts})


def _aircraft(sorties: Sequence[Sortie], zone: str) -> list[str]:
    return [one.aircraft for one in sorties if one.zone == zone and one.aircraft]


def _fly(table: Table, sorties: Sequence[Sortie], fire: Part, troops: Mapping[str, Collection[str]]) -> Asking[None]:
    """Air defence fires in every zone before any strike does."""
    for zone in table.fronts:
        if table.islamists(zone).units:
            yield from fight(table, zone, fire, force_of(table, [*_aircraft(sorties, zone), *troops.get(zone, ())]))
    for zone in dict.fromkeys(one.zone for one in sorties):
        if not table.islamists(zone).units:
            table.tell(f"{zone}: the strike finds no revealed Islamist to attack (17.2).")
        force = force_of(table, _aircraft(sorties, zone), sorties.count(Sortie(zone, None)))
        yield from fight(table, zone, "strike", force)


def ground_combat(table: Table, orders: Sequence[Order]) -> Asking[None]:
    """7.2(3g). Only a correction, or a file that starts here, leaves anything in contact to reveal."""
    yield from fog.reveal_in_contact(table)
    zones = table.battles(acts.ATTACK)
    forced = [zone for zone in zones if table.meets(table.rolls.must(acts.ATTACK), zone, FOOT_SOLDIER)]
    if free := tuple(zone for zone in zones if zone not in forced):
        forced += yield Choice("Attacks are optional (23.2). Where do you attack?", free, len(free), free)
    yield from _battles(table, forced, "battle", [order.path[-1] for order in orders])


def _battles(
    table: Table, zones: Sequence[str], part: Part, edges: Collection[str], support: Sequence[Sortie] = ()
) -> Asking[None]:
    """Fight in each zone, with any close air support that is called in during the battle."""
    for zone in zones:
        if table.rolls.face_down_units_fight:
            yield from fog.reveal_allies(table, zone, "9.3")
        ground, aircraft, drones = troops(table, zone), _aircraft(support, zone), support.count(Sortie(zone, None))
        if aircraft or drones:
            force = force_of(table, [*ground, *aircraft], drones, zone in edges, safe=ground)
            yield from fight(table, zone, "supported_counterattack", force)
        else:
            yield from fight(table, zone, part, force_of(table, ground, edge_bought=zone in edges))
        if not (table.islamists(zone).units and table.has_troops(zone)):
            who = "the Coalition" if table.islamists(zone).units else "the Islamists"
            table.tell(f"{zone}: nothing is left of {who}.")
    for zone in table.fronts:
        if fog.send_underground(table, zone, Does.STAKES_THE_BATTLE):
            table.tell(f"{zone}: the terror spectacular goes back to the Underground (10.2).")


def reaction(table: Table) -> Asking[None]:
    """7.2(6): the Islamists mobilize, close air support flies, and they counterattack."""
    yield from _mobilize(table)
    yield from fog.reveal_in_contact(table)
    support = yield from _place_close_support(table)
    if support and table.rolls.support_is_fired_at != IN_THE_BATTLE:
        yield from _fly(table, support, "fire_at_support", {})
        support = []
    zones = tuple(table.battles(acts.DEFEND))
    edges: Sequence[str] = ()
    if zones and table.np > 1:
        text = f"The Islamists counterattack in {listed(zones)} (23.2). Where do you buy +1 for the edge (23.4)?"
        edges = yield Choice(text, zones, min(len(zones), table.np - 1))
    if edges:
        ordering.obey(table, [Order(EDGE, None, (zone,)) for zone in edges])
    yield from _battles(table, zones, "counterattack", edges, support)


def _mobilize(table: Table) -> Asking[None]:
    if not table.charts.jihad:
        return
    level = table.position.jihad
    if count := min(table.charts.level(level).number, fog.in_the_underground(table)):
        text = f"Jihad level {level} brings {counted(count, 'Islamist counter')}"
        cited = table.cite("7.2", "jihad", "placement")
        zones: Sequence[str] = yield Where(
            f"{text} {cited}. Name the zone of each.", count, "mobilization", table.charts.placement
        )
        for zone, new in Counter(zones).items():
            table.put(zone, hidden=table.islamists(zone).hidden + new)
        table.tell(f"{text}, face down, to {listed(zones)} {cited}.")


def _place_close_support(table: Table) -> Asking[list[Sortie]]:
    """Ask where each aircraft and drone that may fly close air support goes."""
    battles, sorties = table.battles(acts.DEFEND), list[Sortie]()
    if not (battles and (table.position.cas or table.drones_held)):
        return []
    if table.charts.close_support == "none":
        table.tell("By the charts, close air support does not fire here. Enter its effect by a correction (17.1).")
        return []
    fliers: list[Piece | None] = [*sorted(table.board.pieces), *[None] * table.drones_held]
    offers = [(one and one.name, zones) for one in fliers if (zones := _in_need_of(table, one, battles))]
    if not offers:
        table.tell("No counterattack falls on a US or NATO unit, so there is no close air support (17.1).")
    for flier, zones in offers:
        flown = Counter(one.zone for one in sorties)
        neediest = max(zones, key=lambda zone: len(table.islamists(zone).units) - flown[zone])
        text = f"Where does {flier or 'a drone'} fly close air support (17.1)?"
        for zone in (yield Choice(text, zones, 1, (neediest,))):
            sorties.append(Sortie(zone, flier))
            cited = table.cite("17.1", "close_support")
            table.tell(f"{flier or 'A drone'} supports {zone}, firing as a strike {cited}.")
    table.drones_held -= sum(one.aircraft is None for one in sorties)
    table.change(cas=table.position.cas - {one.aircraft for one in sorties})
    return sorties


def _in_need_of(table: Table, flier: Piece | None, battles: Sequence[str]) -> tuple[str, ...]:
    """The battles that the rules let this unit, or a drone, support."""

    def may_support(zone: str) -> bool:
        given: dict[Term, Plain] = {acts.WESTERN_UNITS(TARGET): whole(table.read(_WESTERN_UNITS, zone))}
        return table.meets(table.rolls.may(acts.CLOSE_SUPPORT), zone, given | ({} if flier else _AS_AN_AIRCRAFT), flier)

    return tuple(filter(may_support, battles))
