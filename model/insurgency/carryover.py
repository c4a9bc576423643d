"""What a position keeps from turn to turn, and what a turn leaves to the dice."""

from collections.abc import Iterator, Sequence
from typing import cast

from ..engine.carryover import Carryover, FileValue, Reminder, Track, purse, stocks
from ..engine.judge import CheckTrace
from ..logic.terms import TRUE, any_of, if_
from ..rulebook.orders import Order
from ..rulebook.parameters import kinds_in
from ..rulebook.symbols import NOW, PLACE
from . import facts, logistics, orders
from . import vocabulary as v
from .board import Board
from .components import NATIONS
from .game import GAME
from .presence import CALLED, in_play
from .rules import control
from .rules.coin import assets, replacement_points
from .rules.fighting import firepower
from .rules.insurgents import reconstitution
from .vocabulary import place

_KEYS, _HEX = facts.DECLARED.position.attributes, facts.CONTENTS.attributes
_in_play = in_play(PLACE, NOW)
_LOSSES = ("hexes", "pool", "ip", "reduced", "vp")


def _zones_left(given: Sequence[Order], trace: CheckTrace) -> Iterator[FileValue]:
    """The next position leaves those unstated."""
    left = place.has_lost_its_zoc()
    hexes = (one for one in trace.turn.board.places if trace.turn.value(left, {PLACE: one}) is TRUE)
    return (FileValue(facts.ZOC, (one,), None) for one in hexes)


CARRYOVER = Carryover(
    tracks=(
        Track(facts.IP, purse(facts.IP() + v.IP_GAINED(NOW), reconstitution.spent)),
        *stocks(GAME, facts.POOL, facts.SPARE_BATTALIONS),
        *(Track(facts.REPLACEMENTS, replacement_points.saved(one), (one,)) for one in NATIONS),
        Track(logistics.AIR_COLUMN, assets.air_column),
        Track(facts.VP, facts.VP("insurgent") + firepower.vp_given + control.EARLIER_WON(NOW), ("insurgent",)),
        Track(facts.VP, facts.VP("coin") + control.EARLIER_GIVEN_BACK(NOW), ("coin",)),
        Track(facts.IN_PLAY, _in_play),
        Track(_KEYS["withdrawn"], (facts.CHOSEN(PLACE) | (place.count(CALLED) >= 1)) & ~_in_play),
        Track(_HEX["control"], if_(place.count(v.HELD, v.SETTING_UP) >= 1, "insurgent", "coin")),
        Track(_HEX["dacs"], place.dacs()),
        Track(facts.ACTIVE_DACS, place.count(v.ACTIVE_DACS)),
        Track(facts.PACS, place.count(v.PACS)),
        Track(facts.BATTALIONS, place.count(v.BATTALIONS)),
        Track(facts.SOF, place.sof()),
        Track(facts.ATTACKED, place.marked_attacked),
        Track(facts.UNDER_A_MARKER, place.count(control.MARKED, v.SETTING_UP) >= 1),
        Track(facts.BACKED_OFF, place.count(control.BACKED_OFF, v.SETTING_UP) >= 1),
        Track(facts.ZOC, place.hex & place.in_a_zoc(NOW)),
    ),
    markers=_zones_left,
    at_the_start=(
        FileValue(_KEYS["phase"], (), "start"),
        FileValue(facts.LAST_VP, (), None),
        FileValue(facts.MP_SPENT, (), None),
    ),
    left_play=v.unit.withdrawn,
    setup=(v.SETTING_UP, v.SPLITTING),
    ended_by=lambda board: "6.14" if cast(Board, board).components.turns else None,
    reminders=(
        Reminder("6.3", "Searches and raids", _LOSSES, kinds=kinds_in((orders.SOF, orders.DETECT))),
        Reminder("6.5", "Strikes", _LOSSES, kinds=kinds_in((orders.STRIKE,))),
        Reminder("3.0", "Infiltration, taken to succeed", ("hexes",), kinds=kinds_in((orders.INFILTRATE,))),
        Reminder("2.3.2", "Refusing combat, taken to succeed", ("hexes",), kinds=kinds_in((orders.REFUSE,))),
        Reminder(
            "2.3",
            "Combat, taken to remove nobody",
            _LOSSES,
            kinds=kinds_in((orders.ATTACK, orders.RAID, orders.AMBUSH, orders.ASSAULT)),
        ),
        Reminder("2.3", "The attack that was declared", _LOSSES, place.marked_attacked),
        Reminder("4.1", "Terror", ("vp",), kinds=(orders.TERROR,)),
        Reminder("2.5", "Clearing Operations", _LOSSES, kinds=(orders.CLEAR,)),
        Reminder(
            "6.2.1.2",
            "The roll to take an Installation",
            ("hexes",),
            (place.count(control.SEIZURES) >= 1) | control.under_a_marker(place),
        ),
        Reminder(
            "2.2", "Zones of control around the units that moved", ("hexes",), kinds=(orders.MARCH, orders.DETACH)
        ),
        Reminder(
            "5.2.2",
            "Replacement Points that come or go",
            ("replacements",),
            ~any_of(map(logistics.SOME_PACKET_BRINGS, NATIONS)),
            kinds=(orders.CALL, orders.WITHDRAW),
        ),
        Reminder("7.1", "The weather", ("storms",), facts.OPTION("7.1")),
        Reminder("6.1", "The enemy's moves, and the VP that each side earned", ("hexes", "units", "last_vp")),
    ),
)
