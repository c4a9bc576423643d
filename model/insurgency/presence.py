"""Which packets are in play, and so which of their units are on the map (5.2.1).

An order moves only the piece that it names. So a withdrawn packet's units stay where they stood, and count for nothing.
"""

from __future__ import annotations

from collections.abc import Hashable
from functools import cache

from ..logic.terms import Term, if_
from ..rulebook.symbols import NOW, PLACE, UNIT, ExpiringMark, Step, Survey, Tally
from . import facts
from .components import MOST_PACKETS

CALLED, WITHDRAWN = Tally("times called", lasting=True), Tally("times withdrawn", lasting=True)


def in_play(packet: Hashable, moment: Step) -> Term:
    return if_(facts.IN_PLAY(packet), 1, 0) + CALLED(packet, moment) - WITHDRAWN(packet, moment) >= 1


_NEVER_LEFT, _BACK, _AWAY = range(3)


@cache
def _of_its_packet(moment: Step) -> Term:
    """What has become of the unit's packet. A term cannot take that as a place, so it is picked out by its number."""
    state = if_(WITHDRAWN(PLACE, moment) >= 1, if_(in_play(PLACE, moment), _BACK, _AWAY), _NEVER_LEFT)

    def of(number: int) -> Term:
        return Survey(f"state of packet {number}", weight=if_(facts.NUMBER(PLACE).equals(number), state, 0))(moment)

    def among(low: int, high: int) -> Term:
        middle = (low + high) // 2
        return of(low) if low == high else if_(facts.HOME(UNIT) <= middle, among(low, middle), among(middle + 1, high))

    return if_(facts.HOME(UNIT) >= 1, among(1, MOST_PACKETS), _NEVER_LEFT)


ARRIVED = ExpiringMark("arrived", when=lambda: _of_its_packet(NOW).equals(_AWAY))
"""The unit has come on since its packet last left."""


def recalled(moment: Step) -> Term:
    """The unit's packet has been withdrawn, and is in play again."""
    return _of_its_packet(moment).equals(_BACK)


def gone(moment: Step) -> Term:
    """The unit's packet has been withdrawn, and the unit has not come back with it."""
    return _of_its_packet(moment) > if_(ARRIVED(UNIT), _BACK, _NEVER_LEFT)
