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
from .rules.movement import refugees
from .rules.naval import ssm_use
from .rules.scenarios import choices, lists, setup
from .vocabulary import place

_CHAPTERS = chapters_in(
    f"{__package__}.rules",
    "scenarios.choices scenarios.gulf_allies scenarios.setup scenarios.positions scenarios.play_area naval.ssm_sites "
    "logistics.arrivals movement.whereabouts movement.lift movement.marching movement.refugees movement.helicopters "
    "naval.patrol_boats naval.sailing naval.ships naval.sea_rolls naval.ssm_use naval.strikes fighting.efficiency "
    "fighting.combat air.air_missions air.support fighting.battles air.targets logistics.supply weapons.missiles "
    "weapons.special_weapons scenarios.victory naval.coastal_attacks fighting.special_forces fighting.clearing "
    "scenarios.score logistics.supply_lines logistics.replacements logistics.arrival_priority air.air_war "
    "air.air_defence weapons.nuclear_results scenarios.joining scenarios.before_play sequence assurances "
    "left_out",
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
    carried=(Weight(vocabulary.TURNS_PASSED, None, ONE), refugees.CARRIED, ssm_use.CARRIED),
    sequence="17.2",
    scarcity="8.1",
    last_resorts=frozenset(orders.VOYAGES),
    summary=_summary,
    summary_lines=lambda keys: ["Starting VP: Allied {allied}, non-Allied {non_allied}.".format(**keys["starting_vp"])],
    for_unit=goals.for_unit,
    not_encoded={
        "2.2, 7.0": "the series' losses, retreats and advances, and support by HQs, artillery and Air Points",
        "2.4, 6.1.1.4": "the series' Clearing Operations chart and markers, and so whether a clearing succeeds",
        "2.7, 3.3, 6.2.7.1": "the series' rolls and prices for repair, and for Deliberate Damage",
        "3.4": "the series' 30.3, from which the MEUs are excepted",
        "4.0": "what the series rules make of weather, but for marches",
        "5.5.2 to 5.5.4, 6.2.6, 14.2.1": "the series' tables for strikes, Naval Surface Combat and SOF missions",
        "5.5.2.6, 5.5.5.3": "the series' greatest mine density, and its mining from the air",
        "5.5.6, 16.16.1": "what the series rules make of Restricted Waters, and where on its way a ship is attacked",
        "6.1.1.3, 13.8, 16.15": "the series' air defence fire, and the Supplements' THAAD",
        "6.2.1": "the Strategic Display's printed airbases, and so which of them a unit is in",
        "8.4.3, 16.1": "the series' 30.1, on the aircraft of an air wing, and so which F/A-18 an optional one replaces",
        "8.5": "the markers and points on the Reinforcement card",
        "8.6, 8.8": "the series' price for an Airmobile Point, and which troops it lets be rebuilt, and where",
        "9": "the series' command by HQs, which is all that subordination bears on",
        "11.5": "the series' chains of MSUs, their moves, the price of Iran's, and what lack of supply does",
        "12": "the series' tables for Detection, and its rule that a struck unit must be Detected",
        "13.1, 13.2.1, 13.9": "the series' tables for Air Points and air superiority, and what AWACS do",
        "13.6.1, 13.6.2, 14.3.7": "the series' Collateral Damage table, and its steps for damaged bases",
        "17": "the series' use of the Initiative VP, and its roll for Naval Detection before play",
    },
    between_turns="Between turns only the orders change the board: the enemy stands still, and no storm comes.",
    map_leaves_out="Only the hexes that the file describes or names are considered.",
    leaves_out=(
        "The series rules are left out: stacking and port capacity unless entered, air defence, "
        "and what comes of any die roll. A turn has one Movement Segment, unless a `sequence` is entered."
    ),
)
