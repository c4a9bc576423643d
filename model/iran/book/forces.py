"""Every counter that the book names or counts, under one standard name each."""

from collections.abc import Mapping
from dataclasses import replace

from . import forces_intervening, forces_iran, forces_us
from .counters import Counter, Line, Side
from .spellings import spellings

__all__ = ["COUNTERS", "GULF_ALLIES", "NATIONS", "ORDERS_OF_BATTLE", "SIDES", "SPELLINGS", "Counter"]

GULF_ALLIES = ("Oman", "Qatar", "Saudi Arabia", "UAE")
NATIONS = ("US", "Commonwealth", "France", "Iran", "Russia", "PRC", *GULF_ALLIES)
SIDES: Mapping[str, Side] = {
    nation: "non_allied" if nation in ("Iran", "Russia", "PRC") else "allied" for nation in NATIONS
}
"""1.2. A Gulf Ally is neutral until it intervenes."""

ORDERS_OF_BATTLE: tuple[Line, ...] = (*forces_us.AIRCRAFT, *forces_iran.IN_THE_TABLE, *forces_intervening.LINES)

_FORMATION = {name: formation for formation, members in forces_intervening.FORMATIONS.items() for name in members}

COUNTERS: Mapping[str, Counter] = {
    name: replace(line.counter, formation=_FORMATION.get(name, line.counter.formation))
    for line in (*ORDERS_OF_BATTLE, *forces_us.ELSEWHERE, *forces_iran.ELSEWHERE)
    for name in line.names
}

SPELLINGS: Mapping[str, str] = spellings(COUNTERS)
