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
from ..board import mix_look_ups
from ..components import UNDERGROUND, Islamist
from ..rules.special_counters import LEAVING, SPECTACULAR_EDGE, Does
from .questions import Missing, Selection, WhichAllies, WhichIslamists
from .state import SETUP, GameState


def label(counter: Islamist) -> str:
    """As in `fighters 2`, `fighters 3e` for an elite unit, and `ambush`."""
    factor = "" if counter.combat is None else f" {counter.combat}{'e' if counter.elite else ''}"
    return counter.type + factor


def pool(state: GameState, aside: Iterable[Islamist] = ()) -> Counter[Islamist]:
    """What a counter that was never face up may be."""
    return unseen_islamists(state.components, state.position) - Counter(chain(*state.concealed.values(), aside))


def available(state: GameState, wanted: int, rule: str, aside: Iterable[Islamist] = ()) -> int:
    """How many of so many face-down counters the Underground can give. Without the whole mix, the player is trusted."""
    if not state.components.islamists or (state.edition > 1 and mix_is_partial(state)):
        return wanted
    unknown = sum(stack.hidden for stack in state.position.islamists.values()) - sum(map(len, state.concealed.values()))
    left = max(pool(state, aside).total() - unknown, 0)
    if left < wanted and state.edition > 1:
        has = f"only {counted(left, 'counter')}" if left else "no counter"
        advice = "If yours has more, enter the rest of the mix."
        state.tell(f"By the Islamist mix, the Underground has {has} to give, of {wanted} wanted ({rule}). {advice}")
    return min(wanted, left)


def mix_is_partial(state: GameState) -> bool:
    """Whether the mix has too few counters even for those that are on the map or have been seen."""
    position = state.position
    on_the_map = sum(stack.hidden + len(stack.revealed) for stack in position.islamists.values())
    elsewhere = len(position.underground) + len(position.islamists_eliminated)
    return 0 < sum(state.components.islamists.values()) < on_the_map + elsewhere


def best_hidden(state: GameState) -> list[str]:
    """The zones with hidden Islamists, those most worth a look first."""
    hidden = [zone for zone in state.fronts if state.islamists(zone).hidden]
    return sorted(hidden, key=lambda at: (state.holds(at), -state.combat_model.prize(at), -state.islamists(at).hidden))


def reveal_in_contact(state: GameState) -> Asking[None]:
    """The Reveal Phase, and its like in the Islamist reaction."""
    for zone in state.fronts:
        if state.meets(state.rolls.must(acts.REVEAL), zone):
            yield from reveal(state, zone, "20.2", on_contact=True)


def reveal(
    state: GameState, zone: str, rule: str, on_contact: bool = False, aside: Sequence[Islamist] = ()
) -> Asking[None]:
    """Turn up a zone's hidden counters, and carry out what each does. `on_contact`, troops have set off the reveal.

    Counters that leave are kept `aside`, and cannot be drawn again, until the reveal is over. Those that an ambush
    brings come face down (10.2), and are revealed in their turn only by troops.
    """
    by_troops = on_contact and state.meets(state.rolls.must(acts.REVEAL), zone)
    in_battle = on_contact and state.meets(state.rolls.revealed_by_battle, zone)
    occasion = "setup" if state.phase == SETUP else "battle" if in_battle else "play"
    aside, informants = list(aside), 0
    while state.islamists(zone).hidden:
        counters = yield from _turn_up(state, zone, rule, aside)
        effects = {one: state.rolls.effect(one.type, occasion) for one in counters}
        aside += (one for one in counters if effects[one] in LEAVING)
        state.put(zone, 0, (*state.islamists(zone).revealed, *(one for one in counters if effects[one] not in LEAVING)))
        for counter in counters:
            _take_effect(state, zone, counter, effects[counter], aside)
            informants += effects[counter] == Does.INFORMS
        if not by_troops and Does.IS_REDRAWN not in effects.values():
            break
    for _ in range(informants):
        if zones := tuple(best_hidden(state)):
            text = "The intelligence counter reveals one zone (10.2). Which?"
            (other,) = yield Selection(text, zones, most=1, suggested=zones[:1], least=1)
            yield from reveal(state, other, "10.2", by_troops, aside)


def _turn_up(state: GameState, zone: str, rule: str, aside: Sequence[Islamist]) -> Asking[list[Islamist]]:
    counters, unseen = list(state.concealed.get(zone, ())), pool(state, aside)
    drawn: Sequence[Islamist] = ()
    if count := state.islamists(zone).hidden - len(counters):
        text = f"Turn up {counted(count, 'Islamist counter')} in {zone} ({rule})."
        drawn = yield WhichIslamists(text, count, f"Islamists in {zone}", unseen, mix_look_ups(state.components))
    state.concealed = {at: known for at, known in state.concealed.items() if at != zone}
    state.tell(f"Revealed in {zone}: {', '.join(map(label, [*counters, *drawn]))} ({rule}).")
    if state.components.islamists and (extra := Counter(drawn) - unseen):
        state.tell(f"The mix had no {listed(map(label, extra), 'or')} left to draw, so the odds may be off.")
    return [*counters, *drawn]


def _take_effect(state: GameState, zone: str, counter: Islamist, effect: Plain, aside: Sequence[Islamist]) -> None:
    def bring(wanted: int, rule: str) -> int:
        count = available(state, wanted, rule, aside)
        state.put(zone, hidden=state.islamists(zone).hidden + count)
        return count

    match effect:
        case Does.IS_REDRAWN:
            replaced = ", and another takes its place" if bring(1, "10.3") else ""
            state.tell(f"The {counter.type} counter goes back to the Underground{replaced} (10.3).")
        case Does.AMBUSHES if not state.charts.jihad:
            state.tell("No Jihad track is entered, so the ambush brings nothing. Add its units by a correction (10.2).")
        case Does.AMBUSHES:
            brought = counted(bring(state.charts.level(state.position.jihad).number, "10.2"), "more counter")
            state.tell(f"The ambush brings {brought}, and leaves {state.cite('10.2', 'jihad')}.")
        case Does.LEAVES | Does.INFORMS:
            state.tell(f"The {counter.type} counter goes back to the Underground (10.2).")
        case Does.AWAITS_RESCUE:
            state.tell(f"The rescue mission needs a SOF unit in {zone} in the Admin Phase (10.2).")
        case Does.STAKES_THE_BATTLE:
            aid = f"adds {SPECTACULAR_EDGE} to the Islamists' edge"
            state.tell(f"The terror spectacular {aid}, and stakes NP on the battle (10.2).")


def send_underground(state: GameState, zone: str, effect: Does) -> bool:
    """Take away the zone's face-up counters that have this effect, and tell whether there were any."""
    revealed = state.islamists(zone).revealed
    staying = tuple(one for one in revealed if state.rolls.effect(one.type) != effect)
    if staying != revealed:
        state.put(zone, revealed=staying)
    return staying != revealed


def look_underground(state: GameState, count: int) -> Asking[None]:
    """13.1(2): what ISR finds there is kept face up only if no Admin Phase would conceal it again."""
    text = f"Turn up {counted(count, 'counter')} in the Underground (13.1)."
    seen = yield WhichIslamists(text, count, "Islamists underground", pool(state), mix_look_ups(state.components))
    if _is_concealed(state, UNDERGROUND):
        state.tell(f"Seen in the Underground, to no further effect: {', '.join(map(label, seen))} (13.1).")
    else:
        state.change(underground=(*state.position.underground, *seen))
        state.tell(f"Revealed in the Underground, to stay face up: {', '.join(map(label, seen))} (13.1, 20.3).")


def reveal_allies(state: GameState, zone: str, rule: str) -> Asking[None]:
    position = state.position
    if count := position.face_down.get(zone, 0):
        unseen = tuple(unseen_allies(state.components, position))
        if len(unseen) < count:
            raise Missing([facts.ALLIED_FACTORS()])
        text = f"Turn up {counted(count, 'Northern Alliance counter')} in {zone} ({rule})."
        names = yield WhichAllies(text, count, f"allies in {zone}", unseen)
        state.change(
            places={**position.places, **dict.fromkeys(names, zone)},
            face_down={at: left for at, left in position.face_down.items() if at != zone},
        )
        state.tell(f"Allies revealed in {zone}: {', '.join(names)} ({rule}).")


def _is_concealed(state: GameState, place: str) -> bool:
    """Whether the Admin Phase, as things stand, would conceal a counter that is face up there."""
    return state.meets(state.rolls.must(acts.CONCEAL), place, {facts.REVEALED(TARGET): 1})


def conceal(state: GameState) -> None:
    """The umpire remembers which counters are turned face down in a zone."""
    zones = [zone for zone in state.fronts if state.islamists(zone).units and _is_concealed(state, zone)]
    for zone in zones:
        stack = state.islamists(zone)
        state.concealed = {**state.concealed, zone: (*state.concealed.get(zone, ()), *stack.units)}
        state.put(zone, stack.hidden + len(stack.units), ())
    if zones:
        state.tell(f"Out of contact, the Islamists in {listed(zones)} are concealed again (20.3).")
    if state.position.underground and _is_concealed(state, UNDERGROUND):
        state.change(underground=())
        state.tell("The Islamists in the Underground are concealed again (7.2).")
