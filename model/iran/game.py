"""Next War: Iran, as the solvers see it."""

from typing import Any

from ..core.game import Game
from ..core.orders import Weight
from ..core.symbols import NOW, UNIT
from ..core.turn import Turn
from ..logic.evaluate import number
from ..logic.terms import ONE, TRUE
from . import facts, orders, vocabulary
from .components import OFF_BOARD
from .rules import arrivals, choices, gulf_allies, lift, lists, naval_ssms, setup, strikes, victory
from .vocabulary import place, unit

_CHAPTERS = [module.chapter for module in (choices, gulf_allies, setup, naval_ssms, arrivals, lift, strikes, victory)]

_AXIOMS = (
    # 6.1: only hexes have installations of their own, and only the Gulf Allies' boxes have an owner.
    place.hex | ~(place.port | place.airbase | place.airfield | place.road),
    place.gulf_box.implies(place.holding_box | place.basing_box),
    # 11.1.2: ports, roads and airfields are on land.
    place.terrain.is_("sea").implies(~(place.port | place.airbase | place.airfield | place.road)),
)


def _summary(turn: Turn) -> dict[str, Any]:
    vp = {
        side: int(number(turn.read(turn.rules.expand(choices.starting_vp(side))))) for side in ("allied", "non_allied")
    }
    in_an_air_wing = unit.aircraft & unit.service.is_("USN")
    due = turn.rules.expand(vocabulary.setup & facts.IN_THE_SETUP(UNIT) & setup.available & ~in_an_air_wing)
    waiting = (piece for piece in turn.stock.get(OFF_BOARD, {}) if turn.read(due, {UNIT: piece}) is TRUE)
    return {"starting_vp": vp, "to_place": [piece.name for piece in waiting]}


GAME = Game(
    name="next-war-iran",
    title="Next War: Iran",
    steps=vocabulary.STEPS,
    kinds=orders.KINDS,
    acts=(),
    statements=(*(statement for chapter in _CHAPTERS for statement in chapter.statements), *lists.STATEMENTS),
    rulings=tuple(ruling for chapter in _CHAPTERS for ruling in chapter.rulings),
    axioms=_AXIOMS,
    censuses=vocabulary.CENSUSES,
    geography=(facts.AREA, facts.TERRAIN, facts.PORT, facts.AIRBASE),
    unnamed=(),
    joins=(),
    currency="VP",
    funds=None,
    spent=vocabulary.VP_CONCEDED(NOW),
    carried=(Weight(vocabulary.TURNS_PASSED, None, ONE),),
    sequence="17.2",
    scarcity="8.1",
    spell=orders.spell,
    describe=orders.describe,
    summary=_summary,
    not_encoded={
        "2, 3.1, 3.2, 3.4, 3.5": "terrain effects, petroleum facilities, and the special units",
        "4.0, 4.2": "the weather roll",
        "5.1, 7": "combat modifiers",
        "5.4, 6.2.2, 6.2.3": "airmobile and ground movement, which need the series' movement allowances",
        "5.5.2, 5.5.4 to 5.5.6": "patrol boats, submarines, and mines after the setup",
        "5.5.3.3 to 5.5.3.6": "detecting and using the Naval SSMs",
        "6.1.1.2 to 6.1.1.4, 6.2.6, 6.4": "combat and strikes on the Strategic Display",
        "8.2": "arrival by air without air superiority, and that a port or airbase must be used before a Holding Box",
        "8.5 to 8.8, 9 to 12": "markers, replacements, subordination, isolation, supply and detection",
        "13.1, 13.3 to 13.5, 13.7 to 13.9": "air missions, range and coordination",
        "14, 15": "missiles, special weapons, and victory but for the scenarios' tables",
        "16": "what each option does in play: only prices and prerequisites are encoded",
        "17": "pre-game movement and strikes, play areas, and the dice of 17.6 and 17.9",
    },
    leaves_out=(
        "The series rules are left out: stacking in hexes, port capacity, what an AMPH carries, air defence, contested "
        "seas and combat. A turn is taken to have one Movement Segment."
    ),
)
