"""Enduring Freedom, as the solvers see it."""

from ..engine.campaign import Campaign
from ..engine.dice.combat import CombatModel
from ..engine.dice.risks import Risk
from ..engine.game import Game, Scenario
from ..engine.turn import Turn
from ..rulebook.chapter import chapters_in
from ..rulebook.orders import Weight
from ..rulebook.symbols import OTHER, UNIT
from . import acts, facts, orders, vocabulary
from .rules import netwar_points
from .vocabulary import Place, place, unit

_CHAPTERS = chapters_in(
    f"{__package__}.rules",
    "control netwar_points setup sequence_of_play positioning mobilization refit intelligence staging "
    "ground_movement air_operations airlift counters fog_of_war air_defence dice ground_combat special_counters",
)
_other = Place(OTHER)

_AXIOMS = (
    # 8.3: a city or stronghold is never mountain.
    place.mountain.implies(facts.KIND(place.which).is_("region")),
    # 8.0: terrain, airbases and stacking limits belong to zones.
    place.zone | (place.terrain.is_("clear") & ~place.airbase & ~facts.HAS_STACKING(place.which)),
    # 8.2, 8.4: a road crosses a border.
    place.has_road_to(_other).implies(place.borders(_other)),
    # 8.2: borders and roads hold both ways, between two places.
    place.borders(_other).implies(_other.borders(place) & ~place.is_(_other)),
    place.has_road_to(_other).implies(_other.has_road_to(place)),
    # 3.4: a counter's back is elite only if its front is.
    facts.ELITE_BACK(UNIT).implies(facts.ELITE_FRONT(UNIT)),
    # 9.2, 9.3: only a Northern Alliance ground unit is ever face down.
    unit.face_down.implies(unit.northern_alliance & unit.ground & ~unit.fob),
    # 11.4: only a FOB is ever demobilized.
    unit.demobilized.implies(unit.fob),
    # 17.1: only aircraft have missions.
    (unit.has_a_mission | unit.in_a_tasking_box).implies(unit.aircraft),
)


def _combat_model(scenario: Scenario, scored: bool) -> CombatModel:
    from .battle.combat import ZoneCombat

    return ZoneCombat(scenario, scored)


def _risks(turn: Turn) -> list[Risk]:
    from .procedures.risks import risks

    return list(risks(turn))


def _campaign(scenario: Scenario) -> Campaign:
    from .campaign.remaining_turns import RemainingTurns

    return RemainingTurns(scenario)


GAME = Game(
    name="enduring-freedom",
    title="Enduring Freedom",
    steps=vocabulary.STEPS,
    forms=orders.FORMS,
    acts=acts.ACTS,
    statements=tuple(statement for chapter in _CHAPTERS for statement in chapter.statements),
    rulings=tuple(ruling for chapter in _CHAPTERS for ruling in chapter.rulings),
    axioms=_AXIOMS,
    censuses=vocabulary.CENSUSES,
    geography=(facts.AREA, facts.KIND, facts.TERRAIN, facts.AIRBASE),
    unnamed=(vocabulary.FACE_DOWN,),
    joins=(facts.BORDER, facts.ROAD),
    currency="NP",
    funds=netwar_points.NP_IN_HAND(),
    spent=netwar_points.NP_SPENT,
    carried=(Weight(vocabulary.SPENT, None, netwar_points.ASSET_BILL()),),
    sequence="7.2",
    scarcity="11.5",
    combat_model=_combat_model,
    campaign=_campaign,
    risks=_risks,
    not_encoded={
        "3.4": "how to read a counter, and its erratum: a file states each mark",
        "3.5, 3.6, 3.8, 3.10": "markers, dice and scale, which permit and forbid nothing",
        "4.2, 5.2": "as clauses: the odds and `play` score by a NetWar Points Table that you give, or by a stand-in",
        "6.0(4), 8.8, 8.10": "the counters in the Islamist Underground and the other Islamist boxes",
        "6.0(8), 8.7, 8.9(3), 11.2(5)": "as clauses, since no file or order can break them",
        "7.2 (4 to 6)": "sustainment, the Loya Jirga and the Islamists' events, which you can enter as `procedures`",
        "8.3, 23.1": "the Terrain Effects Chart, but for stacking, the edge and heavy units' factors",
        "8.9": "eliminating an excess: ending a phase over the limit is refused instead",
        "9.2, 9.3, 20.0, 20.1": "which counters may be looked at, and that a revealed ally stays so",
        "9.4, 9.5": "the optional rule on combined operations, and sustainment",
        "11.2(4)": "recruits that come by event",
        "13.2, 14.3, 17.4, 19.9": "that a mission cannot be called off: a file's orders are all carried out",
        "18.0(1), 21 to 24.2": "as clauses, the order of fire and what a hit does: the odds and `play` run these",
        "24.3 to 33": "not in the text that Staffwork was built from",
    },
    leaves_out="Dice are left out: air defence, combat, collateral damage, sustainment and the Islamist reaction.",
)
