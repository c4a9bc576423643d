"""Enduring Freedom, as the solvers see it."""

from ..core.game import Game
from ..core.symbols import OTHER
from . import facts, orders, vocabulary
from .rules import (
    air_operations,
    airlift,
    control,
    ground_combat,
    ground_movement,
    intelligence,
    mobilization,
    netwar_points,
    positioning,
    refit,
    setup,
    staging,
)
from .vocabulary import Place, place

_CHAPTERS = [
    *(control.chapter, netwar_points.chapter, setup.chapter, positioning.chapter, mobilization.chapter, refit.chapter),
    *(intelligence.chapter, staging.chapter, ground_movement.chapter, air_operations.chapter, airlift.chapter),
    ground_combat.chapter,
]
_other = Place(OTHER)

_AXIOMS = (
    # 8.3: a city or stronghold is never mountain.
    place.mountain.implies(facts.KIND(place.which).is_("region")),
    # 8.0: terrain, airbases and stacking limits belong to zones.
    place.zone | (place.terrain.is_("clear") & ~place.airbase & ~facts.HAS_STACKING(place.which)),
    # 8.2, 8.4: a road crosses a border.
    place.has_road_to(_other).implies(place.borders(_other)),
)

GAME = Game(
    name="enduring-freedom",
    title="Enduring Freedom",
    steps=vocabulary.STEPS,
    kinds=orders.KINDS,
    statements=tuple(statement for chapter in _CHAPTERS for statement in chapter.statements),
    rulings=tuple(ruling for chapter in _CHAPTERS for ruling in chapter.rulings),
    axioms=_AXIOMS,
    censuses=vocabulary.CENSUSES,
    joins=(facts.BORDER, facts.ROAD),
    currency="NP",
    funds=netwar_points.NP_IN_HAND(),
    spent=netwar_points.NP_SPENT,
    scarcity="11.5",
    spell=orders.spell,
    describe=orders.describe,
    not_encoded={
        "4.2, 5.0, 5.2": "scoring and victory",
        "6.0(4), 8.8": "the counters in the Islamist Underground",
        "7.2 (4 to 7)": "sustainment, the Loya Jirga, the Islamist reaction and the Admin Phase",
        "8.3, 23.1": "any effect on the Terrain Effects Chart but stacking limits and those that the rules spell out",
        "8.9": "eliminating an excess: ending a phase over the limit is refused instead",
        "9.3, 10, 20": "turning counters over, and special counters; strikes do count on the reveal of 20.2(2)",
        "9.4": "the optional rule on combined operations",
        "11.2(4)": "recruits that come by event, and detecting a face-down unit by ISR",
        "13.1, 14.1, 14.2": "the dice for ISR and IW",
        "17.1(2)": "where close air support flies, in the Islamist reaction",
        "17.5": "returning from a mission to another Staging Area",
        "19.8": "the second rule of that number, on combat after landing",
        "21 to 24.2": "the dice for air defence, strikes and ground combat, and collateral damage",
        "24.3 to 33": "not in the text that Staffwork was built from",
    },
    leaves_out="Dice are left out: air defence, combat, collateral damage, sustainment and the Islamist reaction.",
)
