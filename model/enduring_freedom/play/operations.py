"""7.2(3) and 7.2(6): the Coalition's strikes and attacks, and the Islamist reaction."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ...chance.rolling import Asking
from ...logic.evaluate import substitute
from ...logic.terms import TRUE, if_
from ...rulebook.messages import counted, listed
from ...rulebook.orders import Order
from ...rulebook.symbols import NOW, TARGET, Census
from .. import acts
from ..orders import EDGE
from ..rules.air_defence import only_for_western_units
from ..vocabulary import place, unit
from . import fog, ordering
from .fights import Part, fight, force_of, troops
from .questions import Choice, Where
from .table import Table

_WESTERN_UNITS = Census("US or NATO ground units", if_(unit.ground & unit.us_or_nato, 1, 0))(place.which, NOW)


class Sortie(NamedTuple):
    zone: str
    aircraft: str | None
    """None for a drone."""


def air_missions(table: Table, orders: Sequence[Order]) -> Asking[None]:
    """7.2(3d to 3f): the Reveal Phase, air defence and the strikes."""
    yield from fog.reveal_in_contact(table)
    sorties = [Sortie(order.path[-1], order.unit) for order in orders for _ in range(order.count)]
    yield from _fly(table, sorties, {zone: troops(table, zone) for zone in table.fronts})


def _fly(table: Table, sorties: Sequence[Sortie], landed: Mapping[str, Collection[str]]) -> Asking[None]:
    """Air defence fires in every zone before any strike does."""

    def aircraft(zone: str) -> list[str]:
        return [one.aircraft for one in sorties if one.zone == zone and one.aircraft]

    for zone in table.fronts:
        if table.islamists(zone).units:
            yield from fight(table, zone, "air_defence", force_of(table, [*aircraft(zone), *landed.get(zone, ())]))
    for zone in dict.fromkeys(one.zone for one in sorties):
        if not table.islamists(zone).units:
            table.tell(f"{zone}: the strike finds no revealed Islamist to attack (17.2).")
        yield from fight(table, zone, "strike", force_of(table, aircraft(zone), sorties.count(Sortie(zone, None))))


def ground_combat(table: Table, orders: Sequence[Order]) -> Asking[None]:
    """Only a correction, or a file that starts here, leaves anything in contact to reveal."""
    yield from fog.reveal_in_contact(table)
    zones = tuple(table.battles)
    if zones and not table.rolls.attacks_are_mandatory:
        zones = yield Choice("Attacks are optional (23.2). Where do you attack?", zones, len(zones), zones)
    yield from _battles(table, zones, "battle", [order.path[-1] for order in orders])


def _battles(table: Table, zones: Sequence[str], part: Part, edges: Collection[str]) -> Asking[None]:
    for zone in zones:
        if table.rolls.face_down_units_fight:
            yield from fog.reveal_allies(table, zone, "9.3")
        yield from fight(table, zone, part, force_of(table, troops(table, zone), edge_bought=zone in edges))
        if zone not in table.battles:
            who = "the Coalition" if table.islamists(zone).units else "the Islamists"
            table.tell(f"{zone}: nothing is left of {who}.")
    for zone in table.fronts:
        if any(one.type == "terror spectacular" for one in table.islamists(zone).revealed):
            fog.send_underground(table, zone, "terror spectacular")
            table.tell(f"{zone}: the terror spectacular goes back to the Underground (10.2).")


def reaction(table: Table) -> Asking[None]:
    yield from _mobilize(table)
    yield from fog.reveal_in_contact(table)
    yield from _close_support(table)
    zones = tuple(table.battles)
    edges: Sequence[str] = ()
    if zones and table.np > 1:
        text = f"The Islamists counterattack in {listed(zones)} (23.2). Where do you buy +1 for the edge (23.4)?"
        edges = yield Choice(text, zones, min(len(zones), table.np - 1))
    if edges:
        ordering.obey(table, [Order(EDGE, None, (zone,)) for zone in edges])
    yield from _battles(table, zones, "counterattack", edges)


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


def _close_support(table: Table) -> Asking[None]:
    fliers = [*sorted(table.position.cas), *[None] * table.drones_held]
    if not fliers or not table.battles:
        return
    if table.charts.close_support == "none":
        table.tell("By the charts, close air support does not fire here. Enter its effect by a correction (17.1).")
        return
    zones = [zone for zone in table.battles if _may_be_supported(table, zone)]
    if not zones:
        table.tell("No counterattack falls on a US or NATO unit, so there is no close air support (17.1).")
        return
    sorties: list[Sortie] = []
    for flier in fliers:
        flown = Counter(one.zone for one in sorties)
        neediest = max(zones, key=lambda zone: len(table.islamists(zone).units) - flown[zone])
        text = f"Where does {flier or 'a drone'} fly close air support (17.1)?"
        for zone in (yield Choice(text, tuple(zones), 1, (neediest,))):
            sorties.append(Sortie(zone, flier))
            table.tell(
                f"{flier or 'A drone'} supports {zone}, firing as a strike {table.cite('17.1', 'close_support')}."
            )
    table.drones_held -= sum(one.aircraft is None for one in sorties)
    table.change(cas=table.position.cas - {one.aircraft for one in sorties})
    yield from _fly(table, sorties, {})


def _may_be_supported(table: Table, zone: str) -> bool:
    banned = table.rules.stands(only_for_western_units, acts.CLOSE_SUPPORT, 1)
    return substitute(banned, {acts.WESTERN_UNITS(TARGET): table.read(_WESTERN_UNITS, zone)}) is not TRUE
