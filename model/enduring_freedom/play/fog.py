"""9.3, 10.2, 10.3 and 20: turning counters face up, and face down again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from ...chance.rolling import Asking
from ...rulebook.messages import counted, listed
from .. import facts
from ..battle.draws import unseen_allies, unseen_islamists
from ..components import Islamist
from .questions import Choice, Missing, WhichAllies, WhichIslamists
from .table import SETUP, Table

_NO_LIMIT = 99


def label(counter: Islamist) -> str:
    """As in `fighters 2`, `fighters 3e` for an elite unit, and `ambush`."""
    factor = "" if counter.combat is None else f" {counter.combat}{'e' * counter.elite}"
    return counter.type + factor


def pool(table: Table, aside: Iterable[Islamist] = ()) -> Counter[Islamist]:
    """What a counter that was never face up may be."""
    return unseen_islamists(table.components, table.position) - Counter(chain(*table.concealed.values(), aside))


def in_the_underground(table: Table, aside: Iterable[Islamist] = ()) -> int:
    """Without the mix, the player is trusted to have enough."""
    unknown = sum(stack.hidden for stack in table.position.islamists.values()) - sum(map(len, table.concealed.values()))
    return max(pool(table, aside).total() - unknown, 0) if table.components.islamists else _NO_LIMIT


def best_hidden(table: Table) -> list[str]:
    """The zones with hidden Islamists, those most worth a look first."""
    hidden = [zone for zone in table.fronts if table.islamists(zone).hidden]
    return sorted(hidden, key=lambda at: (table.holds(at), -table.combat_model.prize(at), -table.islamists(at).hidden))


def reveal_in_contact(table: Table) -> Asking[None]:
    for zone in table.fronts:
        if table.islamists(zone).hidden and table.holds(zone):
            yield from reveal(table, zone, "20.2", in_contact=True)


def reveal(
    table: Table, zone: str, rule: str, in_contact: bool = False, aside: Sequence[Islamist] = ()
) -> Asking[None]:
    """Special counters that leave are kept `aside`, and cannot be drawn again, until the reveal is over.

    An ambush's counters come face down (10.2), and are revealed in their turn only if ground units are there.
    """
    leaving: list[Islamist] = []
    while table.islamists(zone).hidden:
        counters = yield from _turn_up(table, zone, rule, [*aside, *leaving])
        gone = [one for one in counters if not _stays(table, one, in_contact)]
        leaving += gone
        table.put(zone, 0, (*table.islamists(zone).revealed, *(one for one in counters if one not in gone)))
        for special in (one for one in counters if not one.is_a_unit):
            _take_effect(table, zone, special, special in gone, [*aside, *leaving])
        if not in_contact and table.phase != SETUP:
            break
    for _ in (one for one in leaving if one.type == "intelligence" and table.phase != SETUP):
        if zones := tuple(best_hidden(table)):
            text = "The intelligence counter reveals one zone (10.2). Which?"
            (other,) = yield Choice(text, zones, most=1, suggested=zones[:1], least=1)
            yield from reveal(table, other, "10.2", in_contact and table.holds(other), [*aside, *leaving])


def _turn_up(table: Table, zone: str, rule: str, aside: Sequence[Islamist]) -> Asking[list[Islamist]]:
    counters, unseen = list(table.concealed.get(zone, ())), pool(table, aside)
    drawn: Sequence[Islamist] = ()
    if count := table.islamists(zone).hidden - len(counters):
        text = f"Turn up {counted(count, 'Islamist counter')} in {zone} ({rule})."
        drawn = yield WhichIslamists(text, count, f"Islamists in {zone}", unseen)
    table.concealed = {at: known for at, known in table.concealed.items() if at != zone}
    table.tell(f"Revealed in {zone}: {', '.join(map(label, [*counters, *drawn]))} ({rule}).")
    if table.components.islamists and (extra := Counter(drawn) - unseen):
        table.tell(f"The mix had no {listed(map(label, extra), 'or')} left to draw, so the odds may be off.")
    return [*counters, *drawn]


def _stays(table: Table, counter: Islamist, in_contact: bool) -> bool:
    if counter.is_a_unit or table.phase == SETUP:
        return counter.is_a_unit
    waits = in_contact and table.rolls.spectaculars_wait_for_battle
    return counter.type == "rescue" or (counter.type == "terror spectacular" and waits)


def _take_effect(table: Table, zone: str, counter: Islamist, leaves: bool, aside: Sequence[Islamist]) -> None:
    def bring(wanted: int) -> int:
        count = min(wanted, in_the_underground(table, aside))
        table.put(zone, hidden=table.islamists(zone).hidden + count)
        return count

    if table.phase == SETUP:
        replaced = ", and another takes its place" * bring(1)
        table.tell(f"The {counter.type} counter goes back to the Underground{replaced} (10.3).")
    elif counter.type == "ambush" and not table.charts.jihad:
        table.tell("No Jihad track is entered, so the ambush brings nothing. Add its units by a correction (10.2).")
    elif counter.type == "ambush":
        count = bring(table.charts.level(table.position.jihad).number)
        table.tell(f"The ambush brings {counted(count, 'more counter')}, and leaves {table.cite('10.2', 'jihad')}.")
    elif leaves:
        table.tell(f"The {counter.type} counter goes back to the Underground (10.2).")
    elif counter.type == "rescue":
        table.tell(f"The rescue mission needs a SOF unit in {zone} in the Admin Phase (10.2).")
    else:
        table.tell("The terror spectacular adds 1 to the Islamists' edge, and stakes NP on the battle (10.2).")


def send_underground(table: Table, zone: str, sort: str) -> None:
    table.put(zone, revealed=tuple(one for one in table.islamists(zone).revealed if one.type != sort))


def reveal_allies(table: Table, zone: str, rule: str) -> Asking[None]:
    position = table.position
    if count := position.face_down.get(zone, 0):
        unseen = tuple(unseen_allies(table.components, position))
        if len(unseen) < count:
            raise Missing([facts.ALLIED_FACTORS()])
        text = f"Turn up {counted(count, 'Northern Alliance counter')} in {zone} ({rule})."
        names = yield WhichAllies(text, count, f"allies in {zone}", unseen)
        table.change(
            places={**position.places, **dict.fromkeys(names, zone)},
            face_down={at: left for at, left in position.face_down.items() if at != zone},
        )
        table.tell(f"Allies revealed in {zone}: {', '.join(names)} ({rule}).")


def conceal(table: Table) -> None:
    zones = [zone for zone in table.fronts if table.islamists(zone).units and not table.holds(zone)]
    for zone in zones:
        stack = table.islamists(zone)
        table.concealed = {**table.concealed, zone: (*table.concealed.get(zone, ()), *stack.units)}
        table.put(zone, stack.hidden + len(stack.units), ())
    if zones:
        table.tell(f"Out of contact, the Islamists in {listed(zones)} are concealed again (20.3).")
