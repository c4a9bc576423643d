"""Next War: Iran, as the solvers see it."""

from typing import Any

from ..engine.game import Game
from ..engine.turn import Turn
from ..logic.evaluate import number
from ..logic.terms import ONE, TRUE
from ..rulebook.chapter import chapters_in
from ..rulebook.orders import Weight
from ..rulebook.symbols import NOW, UNIT
from . import facts, goals, orders, vocabulary
from .components import OFF_BOARD
from .rules import choices, lists, refugees, setup
from .vocabulary import place

_CHAPTERS = chapters_in(
    f"{__package__}.rules",
    "choices gulf_allies setup positions play_area ssm_sites arrivals whereabouts lift marching refugees helicopters "
    "patrol_boats sailing ships sea_rolls ssm_use strikes efficiency combat air_missions support battles targets "
    "supply missiles special_weapons victory sequence left_out",
)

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
    due = turn.rules.expand(setup.to_set_up)
    waiting = (piece for piece in turn.stock.get(OFF_BOARD, {}) if turn.read(due, {UNIT: piece}) is TRUE)
    return {"starting_vp": vp, "to_place": [piece.name for piece in waiting]}


GAME = Game(
    name="next-war-iran",
    title="Next War: Iran",
    steps=vocabulary.STEPS,
    forms=orders.FORMS,
    statements=(*(statement for chapter in _CHAPTERS for statement in chapter.statements), *lists.STATEMENTS),
    rulings=tuple(ruling for chapter in _CHAPTERS for ruling in chapter.rulings),
    axioms=_AXIOMS,
    censuses=vocabulary.CENSUSES,
    geography=(facts.AREA, facts.TERRAIN, facts.PORT, facts.AIRBASE),
    joins=(facts.ADJACENT,),
    currency="VP",
    spent=vocabulary.VP_CONCEDED(NOW),
    carried=(Weight(vocabulary.TURNS_PASSED, None, ONE), refugees.CARRIED),
    sequence="17.2",
    scarcity="8.1",
    last_resorts=frozenset(orders.VOYAGES),
    summary=_summary,
    summary_lines=lambda keys: ["Starting VP: Allied {allied}, non-Allied {non_allied}.".format(**keys["starting_vp"])],
    for_unit=goals.for_unit,
    not_encoded={
        "2.1, 2.2, 2.4": "Hardened Targets, retreats to a friendly edge, and Clearing Operations",
        "2.7": "the petroleum facilities' VP in each turn",
        "3.2 to 3.4, 16.19": "special forces, the repair of the PRC's ships, and the MEUs",
        "4.0": "the weather roll, and what the series rules make of weather but for marches",
        "5.5.6, 16.16.1": "what the series rules make of Restricted Waters, and where on its way a ship is attacked",
        "5.5.2.2 to 5.5.4": "the results of attacks by and on boats, SSMs and submarines, but for Strike Points",
        "5.5.2.3.2, 5.5.2.3.3, 5.5.3.3.2, 5.5.3.4.2": "ships, special forces and troops against boats and SSMs",
        "5.5.3.4.3, 5.5.3.6": "the SSM points that are lost with a marker, or gained by a roll",
        "5.5.2.6, 5.5.5.3": "the greatest mine density, and mining from the air",
        "6.1.1.3, 6.1.1.4, 6.2.6": "air defence, clearing and raids on the Strategic Display",
        "6.2.1, 6.2.7.1": "which printed airbase of a Holding Box a unit is in, and ships' repairs",
        "7.0": "the losses, retreats and advances that come of combat, and support by HQs, artillery and Air Points",
        "8.2": "arrival elsewhere when the enemy holds every arrival hex, and a port or airbase before an Off Map Zone",
        "8.4.3, 16.1": "which aircraft make up an air wing, and the F/A-18s that optional ones replace",
        "8.5 to 8.8, 9": "markers, replacements, reconstitution and subordination",
        "11.1.1, 11.1.3, 11.2, 11.3, 11.5": "supply by land and in boxes, Supply Points, and Iran's MSUs",
        "12": "the rolls to Detect, Iran's attempts, and that a struck unit must be Detected",
        "13.1, 13.2.1": "the roll for Air Points, and the level of air superiority that they give",
        "13.6.1, 13.6.2, 13.7 to 13.9, 14.2.1": "damage to bases, runways, air defence, AWACS and site-busting",
        "14.3.4 to 14.3.7, 14.3.9, 14.3.10": "what a nuclear attack does, and withdrawal",
        "16": "what most options do in play: all prices and prerequisites are encoded",
        "17": "initiative, pre-game movement and strikes, who wins a short scenario, and the dice of 17.6 and 17.9",
        "17.3.2.6, 17.4.2": "the schedule of a nation that joins during play",
    },
    between_turns="Between turns only the orders change the board: the enemy stands still, and no storm comes.",
    map_leaves_out="Only the hexes that the file describes or names are considered.",
    leaves_out=(
        "The series rules are left out: stacking and port capacity unless entered, air defence, "
        "and what comes of any die roll. A turn has one Movement Segment, unless a `sequence` is entered."
    ),
)
