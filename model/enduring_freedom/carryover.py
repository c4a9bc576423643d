"""What a position keeps from turn to turn, and what a turn leaves to the dice."""

from typing import cast

from ..engine.carryover import Carryover, FileValue, Reminder, Track, purse
from ..logic.terms import if_
from ..rulebook.symbols import NOW
from . import facts, orders
from . import vocabulary as v
from .board import Board
from .components import ASSETS
from .rules.netwar_points import MOST_NP, NP_IN_HAND, NP_SPENT
from .rules.setup import STARTING_JIHAD
from .vocabulary import place

_KEYS = facts.DECLARED.position.attributes
_np = purse(NP_IN_HAND(), NP_SPENT)
_troops = place.has(v.GROUND_UNITS) | (place.face_down() >= 1)
_LOSSES = ("reduced", "eliminated", "np")

CARRYOVER = Carryover(
    tracks=(
        Track(_KEYS["np"], if_(_np > MOST_NP, MOST_NP, _np)),
        Track(facts.JIHAD, if_(facts.SETUP(), STARTING_JIHAD, facts.JIHAD())),
        Track(facts.FACE_DOWN, place.face_down()),
        *(Track(facts.READY, facts.READY(one) + v.BOUGHT[one](NOW) - v.COMMITTED[one](NOW), (one,)) for one in ASSETS),
    ),
    at_the_start=(FileValue(_KEYS["phase"], (), None), FileValue(_KEYS["given"], (), None)),
    ended_by=lambda board: "6.1",
    reminders=(
        Reminder(
            "6.0", "The opening intelligence, if you have yet to roll it", ("islamists", "face_down"), of_the_setup=True
        ),
        Reminder("13.1", "What ISR revealed", ("islamists",), kinds=(orders.ISR,)),
        Reminder("14.1", "The InfoWar rolls", ("jihad",), kinds=(orders.IW,)),
        Reminder(
            "21.0",
            "Air defence fire",
            _LOSSES,
            place.islamists,
            (*orders.FLIGHTS, orders.STRIKE, orders.DRONE_STRIKE),
        ),
        Reminder("22.0", "Air strikes", ("islamists", "np", "jihad"), kinds=(orders.STRIKE, orders.DRONE_STRIKE)),
        Reminder(
            "23.0",
            "Ground combat",
            ("islamists", "face_down", *_LOSSES),
            place.islamists & _troops,
            to_come=lambda board: v.GROUND_COMBAT not in board.past,
        ),
        Reminder(
            "7.2",
            "Sustainment, the Loya Jirga and the Islamist reaction",
            ("islamists", "jihad", *_LOSSES),
            to_come=lambda board: cast(Board, board).position.phase != v.ADMIN,
        ),
        Reminder(
            "20.3",
            "Islamists that are out of contact, to be concealed again",
            ("islamists",),
            (place.revealed_islamists >= 1) & ~_troops,
        ),
    ),
)
