"""6.0(6), 13 and 14: the opening intelligence, ISR missions and IW attacks."""

from __future__ import annotations

from collections.abc import Sequence

from ...chance.rolling import Asking
from ...rulebook.messages import counted
from ...rulebook.orders import Order
from ..components import UNDERGROUND
from ..orders import ISR, IW
from . import fog
from .questions import YES, Dice, Selection, yes_or_no
from .state import GameState


def opening(state: GameState) -> Asking[None]:
    """A setup that shows any counter face up has had its intelligence."""
    position, zones = state.position, state.components.zones
    if any(stack.revealed for stack in position.islamists.values()) or zones.keys() & position.places.values():
        return
    if YES not in (yield yes_or_no("Roll for the opening intelligence (6.0(6))?")):
        return
    for zone in (yield from _designate(state, "Islamist", fog.best_hidden(state))):
        yield from fog.reveal(state, zone, "6.0(6)")
    # Allies in contact are soon revealed by battle, and the rest cannot march until they are face up.
    allied = sorted(position.face_down, key=lambda zone: (zone in position.islamists, -position.face_down[zone], zone))
    for zone in (yield from _designate(state, "Northern Alliance", allied)):
        yield from fog.reveal_allies(state, zone, "6.0(6)")


def _designate(state: GameState, side: str, zones: Sequence[str]) -> Asking[Sequence[str]]:
    (roll,) = yield Dice(f"Roll a die for the number of {side} zones to reveal (6.0(6)).", 1, f"opening, {side}")
    state.tell(f"A roll of {roll} reveals {counted(roll, f'{side} zone')} (6.0(6)).")
    most = min(roll, len(zones))
    least = most if state.edition > 1 else 0
    text = f"Choose {'' if least == most else 'up to '}{counted(most, f'{side} zone')} to reveal."
    chosen: Sequence[str] = yield Selection(text, tuple(zones), most, tuple(zones[:most]), least)
    return chosen


def missions(state: GameState, orders: Sequence[Order]) -> Asking[None]:
    if attacks := sum(order.count for order in orders if order.kind is IW):
        yield from _infowar(state, attacks)
    flights = [order.path[-1] for order in orders if order.kind is ISR for _ in range(order.count)]
    for target in dict.fromkeys(flights):
        yield from _isr(state, target, flights.count(target))


def _infowar(state: GameState, attacks: int) -> Asking[None]:
    for roll in (yield Dice(f"Roll for {counted(attacks, 'IW attack')} (14.1).", attacks, "IW")):
        shift, before = state.rolls.jihad_shift(roll), state.position.jihad
        outcome = "succeeds" if shift < 0 else "blows back" if shift else "fails"
        if before is None:
            state.tell(f"IW rolls {roll} and {outcome}: move your Jihad marker by {shift} (14.2).")
        else:
            state.change(jihad=state.charts.on_the_track(before + shift))
            moves = "stays at" if state.position.jihad == before else "goes to"
            state.tell(f"IW rolls {roll} and {outcome}: the Jihad level {moves} {state.position.jihad} (14.2).")


def _isr(state: GameState, target: str, markers: int) -> Asking[None]:
    """13.2: every marker is rolled for, even after a success."""
    rolls = yield Dice(f"Roll for {counted(markers, 'ISR mission')} in {target} (13.1).", markers, f"ISR in {target}")
    successes = sum(state.rolls.isr_reveals(roll, target == UNDERGROUND) for roll in rolls)
    state.tell(f"ISR in {target} rolls {' '.join(map(str, rolls))}, and {'succeeds' if successes else 'fails'} (13.1).")
    if successes and target != UNDERGROUND:
        yield from fog.reveal(state, target, "13.1")
        yield from fog.reveal_allies(state, target, "9.3(2)")
    elif count := fog.available(state, successes, "13.1"):
        yield from fog.look_underground(state, count)
