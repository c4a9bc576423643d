"""9.3, 10.2, 10.3 and 20: turning counters face up, and face down again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from ...chance.rolling import Asking
from ...logic.terms import Plain
from ...rulebook.messages import counted, listed
from ...rulebook.symbols import TARGET
from .. import acts, facts
from ..battle.draws import unseen_allies, unseen_islamists
from ..components import UNDERGROUND, Islamist
from ..rules.special_counters import LEAVING, SPECTACULAR_EDGE, Does
from .questions import Choice, Missing, WhichAllies, WhichIslamists
from .table import SETUP, Table

_NO_LIMIT = 99


def label(counter: Islamist) -> str:
    """As in `fighters 2`, `fighters 3e` for an elite unit, and `ambush`."""
    factor = "" if counter.combat is None else f" {counter.combat}{'e' if counter.elite else ''}"
    return counter.type + factor


def pool(table: Table, aside: Iterable[Islamist] = ()) -> Counter[Islamist]:
    """What a counter that was never face up may be."""
    return unseen_islamists(table.components, table.position) - Counter(chain(*table.concealed.values(), aside))


def in_the_underground(table: Table, aside: Iterable[Islamist] = ()) -> int:
    """How many face-down counters there are to pick. Without the mix, the player is trusted to have enough."""
    unknown = sum(stack.hidden for stack in table.position.islamists.values()) - sum(map(len, table.concealed.values()))
    return max(pool(table, aside).total() - unknown, 0) if table.components.islamists else _NO_LIMIT


def best_hidden(table: Table) -> list[str]:
    """The zones with hidden Islamists, those most worth a look first."""
    hidden = [zone for zone in table.fronts if table.islamists(zone).hidden]
    return sorted(hidden, key=lambda at: (table.holds(at), -table.combat_model.prize(at), -table.islamists(at).hidden))


def reveal_in_contact(table: Table) -> Asking[None]:
    """The Reveal Phase, and its like in the Islamist reaction."""
    for zone in table.fronts:
        if table.meets(table.rolls.must(acts.REVEAL), zone):
            yield from reveal(table, zone, "20.2", on_contact=True)


def reveal(
    table: Table, zone: str, rule: str, on_contact: bool = False, aside: Sequence[Islamist] = ()
) -> Asking[None]:
    """Turn up a zone's hidden counters, and carry out what each does. `on_contact`, troops have set off the reveal.

    Counters that leave are kept `aside`, and cannot be drawn again, until the reveal is over. Those that an ambush
    brings come face down (10.2), and are revealed in their turn only by troops.
    """
    by_troops = on_contact and table.meets(table.rolls.must(acts.REVEAL), zone)
    in_battle = on_contact and table.meets(table.rolls.revealed_by_battle, zone)
    occasion = "setup" if table.phase == SETUP else "battle" if in_battle else "play"
    aside, informants = list(aside), 0
    while table.islamists(zone).hidden:
        counters = yield from _turn_up(table, zone, rule, aside)
        effects = {one: table.rolls.effect(one.type, occasion) for one in counters}
        aside += (one for one in counters if effects[one] in LEAVING)
        table.put(zone, 0, (*table.islamists(zone).revealed, *(one for one in counters if effects[one] not in LEAVING)))
        for counter in counters:
            _take_effect(table, zone, counter, effects[counter], aside)
            informants += effects[counter] == Does.INFORMS
        if not by_troops and Does.IS_REDRAWN not in effects.values():
            break
    for _ in range(informants):
        if zones := tuple(best_hidden(table)):
            text = "The intelligence counter reveals one zone (10.2). Which?"
            (other,) = yield Choice(text, zones, most=1, suggested=zones[:1], least=1)
            yield from reveal(table, other, "10.2", by_troops, aside)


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


def _take_effect(table: Table, zone: str, counter: Islamist, effect: Plain, aside: Sequence[Islamist]) -> None:
    def bring(wanted: int) -> int:
        count = min(wanted, in_the_underground(table, aside))
        table.put(zone, hidden=table.islamists(zone).hidden + count)
        return count

    match effect:
        case Does.IS_REDRAWN:
            replaced = ", and another takes its place" if bring(1) else ""
            table.tell(f"The {counter.type} counter goes back to the Underground{replaced} (10.3).")
        case Does.AMBUSHES if not table.charts.jihad:
            table.tell("No Jihad track is entered, so the ambush brings nothing. Add its units by a correction (10.2).")
        case Does.AMBUSHES:
            brought = counted(bring(table.charts.level(table.position.jihad).number), "more counter")
            table.tell(f"The ambush brings {brought}, and leaves {table.cite('10.2', 'jihad')}.")
        case Does.LEAVES | Does.INFORMS:
            table.tell(f"The {counter.type} counter goes back to the Underground (10.2).")
        case Does.AWAITS_RESCUE:
            table.tell(f"The rescue mission needs a SOF unit in {zone} in the Admin Phase (10.2).")
        case Does.STAKES_THE_BATTLE:
            aid = f"adds {SPECTACULAR_EDGE} to the Islamists' edge"
            table.tell(f"The terror spectacular {aid}, and stakes NP on the battle (10.2).")


def send_underground(table: Table, zone: str, effect: Does) -> bool:
    """Take away the zone's face-up counters that have this effect, and tell whether there were any."""
    revealed = table.islamists(zone).revealed
    staying = tuple(one for one in revealed if table.rolls.effect(one.type) != effect)
    if staying != revealed:
        table.put(zone, revealed=staying)
    return staying != revealed


def look_underground(table: Table, count: int) -> Asking[None]:
    """13.1(2): what ISR finds there is kept face up only if no Admin Phase would conceal it again."""
    text = f"Turn up {counted(count, 'counter')} in the Underground (13.1)."
    seen = yield WhichIslamists(text, count, "Islamists underground", pool(table))
    if _is_concealed(table, UNDERGROUND):
        table.tell(f"Seen in the Underground, to no further effect: {', '.join(map(label, seen))} (13.1).")
    else:
        table.change(underground=(*table.position.underground, *seen))
        table.tell(f"Revealed in the Underground, to stay face up: {', '.join(map(label, seen))} (13.1, 20.3).")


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


def _is_concealed(table: Table, place: str) -> bool:
    """Whether the Admin Phase, as things stand, would conceal a counter that is face up there."""
    return table.meets(table.rolls.must(acts.CONCEAL), place, {facts.REVEALED(TARGET): 1})


def conceal(table: Table) -> None:
    """The umpire remembers which counters are turned face down in a zone."""
    zones = [zone for zone in table.fronts if table.islamists(zone).units and _is_concealed(table, zone)]
    for zone in zones:
        stack = table.islamists(zone)
        table.concealed = {**table.concealed, zone: (*table.concealed.get(zone, ()), *stack.units)}
        table.put(zone, stack.hidden + len(stack.units), ())
    if zones:
        table.tell(f"Out of contact, the Islamists in {listed(zones)} are concealed again (20.3).")
