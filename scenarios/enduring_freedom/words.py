"""What the rule language can say of Enduring Freedom's units and places."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ...model.enduring_freedom import facts
from ...model.enduring_freedom.components import ZONE_KINDS
from ...model.enduring_freedom.rules.airlift import AIR_CAPACITY
from ...model.enduring_freedom.rules.control import controlled
from ...model.enduring_freedom.rules.ground_movement import ALLOWANCE
from ...model.enduring_freedom.vocabulary import ELITE, Place, place, unit
from ...model.logic.terms import TRUE, if_
from ...model.rulebook.symbols import LARGEST, OTHER, PLACE, UNIT
from ...model.rulebook.user_rules import MOMENT
from ..language.vocabulary import Link, Vocabulary, Word
from ..schema.fields import OneOf


def of_a_unit(read_type: Callable[[str], str]) -> dict[str, Word]:
    return {
        "contingent": Word(unit.contingent, about="Whose it is.", settable=False),
        "type": Word(unit.type, read_type, "As the components give it, such as sof, air or fob.", settable=False),
        "combat": Word(
            unit.combat,
            about="The combat factor on the side that shows.",
            value=facts.FRONT,
            also={facts.BACK: lambda factor: factor},
            steady=True,
        ),
        "cost": Word(
            unit.cost,
            about="Its price in NP. A Northern Alliance recruit has a price of its own, which `charge` can change.",
            only=~unit.northern_alliance,
            steady=True,
        ),
        "heavy": Word(unit.heavy, about="It is a heavy unit.", steady=True),
        "airmobile": Word(unit.airmobile, about="It is an airmobile unit."),
        "elite": Word(unit.elite, about="The side that shows is elite (3.4).", value=ELITE, steady=True),
        "reduced": Word(unit.reduced, about="Its reduced side shows."),
        "flown": Word(unit.has_flown, about="It has moved by air this turn."),
        "movement_allowance": Word(ALLOWANCE(UNIT), about="The zones that it can march, before any bonus (16.1)."),
    }


OF_A_PLACE = {
    "kind": Word(place.kind, OneOf((*ZONE_KINDS, "staging")), "Its sort of zone, or `staging`.", settable=False),
    "terrain": Word(place.terrain, about="That of a Staging Area is clear.", only=place.zone, steady=True),
    "airbase": Word(place.airbase, about="It is a zone with an airbase.", only=place.zone),
    "capacity": Word(place.capacity, about="A Staging Area's basing number (8.5), and 0 for a zone."),
    "air_capacity": Word(
        AIR_CAPACITY(PLACE, MOMENT), about="The lift points that a Staging Area or an airbase can handle (19.3)."
    ),
    "stacking": Word(
        if_(facts.HAS_STACKING(PLACE), facts.STACKING(PLACE), LARGEST),
        about=f"The most Coalition ground units that a zone holds (8.9), or {LARGEST} if it has no limit.",
        value=facts.STACKING,
        also={facts.HAS_STACKING: lambda _: TRUE},
        only=place.zone,
    ),
    "islamists": Word(
        place.hidden_islamists + place.revealed_islamists, about="How many are there, hidden or revealed."
    ),
    "hidden": Word(place.hidden_islamists, about="How many of its Islamists are hidden.", settable=False),
    "face_down": Word(place.face_down(MOMENT), about="How many face-down Northern Alliance counters are there."),
    "controlled": Word(controlled(place, MOMENT), about="It has a Coalition ground unit, and no Islamist (3.7)."),
}


def amended(words: Vocabulary) -> Vocabulary:
    other = Place(OTHER)
    road = other.has_road_to(place) & (other.zone | place.zone)
    border = other.borders(place) & other.zone & place.zone
    links = {
        "neighbours": Link(road | border, about="The zones that it borders, and the places on its roads (16.2)."),
        "roads": Link(road, about="The places that a road joins it to."),
    }
    return replace(
        words,
        links=links,
        in_play=place.in_play,
        about_units="The named Coalition counters in play, aircraft included. No face-down one is among them.",
        about_places="The zones and the Staging Areas.",
    )
