"""What the rule language can say of Next War: Iran's units and places."""

from __future__ import annotations

from dataclasses import replace

from ...model.iran import facts
from ...model.iran.rules.naval.ssm_sites import markers_in
from ...model.iran.vocabulary import ATTACKED, FLOWN, Place, place, unit
from ...model.logic.terms import if_
from ...model.rulebook.symbols import LARGEST, OTHER, PLACE, UNIT
from ...model.rulebook.user_rules import MOMENT
from ..language.vocabulary import Link, Vocabulary, Word
from .schema import SIDE

OF_A_UNIT = {
    "side": Word(if_(unit.allied, "allied", "non_allied"), SIDE, "The side that it fights for."),
    "nation": Word(unit.nation, about="Whose it is.", settable=False),
    "service": Word(unit.service, about="Such as Army, USMC or IRGC. It is blank if there is none.", settable=False),
    "arm": Word(unit.arm, about="Its sort of counter.", settable=False),
    "type": Word(unit.type, about="An aircraft's or a ship's name, without its nation or number.", settable=False),
    "stacking": Word(unit.stacking, about="Its stacking points.", steady=True),
    "movement": Word(unit.movement, about="Its movement class.", steady=True),
    "airborne": Word(unit.airborne, about="It is an airborne ground unit.", value=facts.AIRBORNE),
    "airmobile": Word(unit.airmobile, about="It is a ground unit with Airmobile Movement.", value=facts.AIRMOBILE),
    "air_transportable": Word(facts.FLIES(UNIT), about="It can use Air Transport."),
    "airmobile_points": Word(facts.AIRMOBILE_POINTS(UNIT), about="The Airmobile Points that it takes to move."),
    "airmobile_range": Word(facts.AIRMOBILE_RANGE(UNIT), about="The MP that it can fly in one move."),
    "range": Word(unit.range, about="An aircraft's range.", steady=True),
    "marine": Word(unit.marine, about="It is a Marine unit.", settable=False),
    "hq": Word(unit.hq, about="It is a headquarters.", settable=False),
    "moved": Word(unit.has_moved, about="It has moved this turn."),
    "attacked": Word(ATTACKED(UNIT), about="It has attacked this turn."),
    "flown": Word(FLOWN(UNIT), about="It has flown a mission this turn."),
}

_NO_LIMIT = f"It is {LARGEST} if none is entered."
OF_A_PLACE = {
    "kind": Word(place.area, about="A hex, or a sort of box.", settable=False),
    "terrain": Word(place.terrain, about="That of a box is flat.", settable=False),
    "road": Word(place.road, about="It has a road.", only=place.hex),
    "coast": Word(facts.COAST(PLACE), about="It has both land and sea.", settable=False),
    "beach": Word(facts.BEACH(PLACE), about="It has a usable beach.", only=place.hex),
    "city": Word(facts.CITY(PLACE), about="It has a city.", only=place.hex),
    "port": Word(place.port, about="It is a hex with a port.", settable=False),
    "airbase": Word(place.airbase, about="It is a hex with an airbase.", only=place.hex),
    "airfield": Word(place.airfield, about="It is a hex with an airfield.", only=place.hex),
    "installation": Word(facts.INSTALLATION(PLACE), about="It has an installation of another sort.", only=place.hex),
    "qeshm": Word(facts.QESHM(PLACE), about="It is on the island of Qeshm.", settable=False),
    "foreign": Word(facts.FOREIGN(PLACE), about="It is land, but not in Iran.", settable=False),
    "edge": Word(facts.EDGE(PLACE), about="A primary road leaves Iran's northern edges here.", only=place.hex),
    "omz": Word(facts.OMZ(PLACE), about="The Off Map Zone that its road leads to.", only=place.hex),
    "ssm_path": Word(facts.SSM_PATH(PLACE), about="It has the path to the coast of 5.5.3.1.", settable=False),
    "stacking": Word(
        facts.HEX_STACKING(PLACE),
        about=f"The stacking points that a hex holds of each side. {_NO_LIMIT}",
        only=place.hex,
    ),
    "port_capacity": Word(
        facts.PORT_CAPACITY(PLACE),
        about=f"The stacking points that its port takes in a turn. {_NO_LIMIT}",
        only=place.hex,
    ),
    "allied": Word(place.allied, about="The position gives the Allies control of it.", settable=False),
    "detected": Word(place.detected, about="The position has its units Detected.", settable=False),
    "in_enemy_zoc": Word(facts.IN_ENEMY_ZOC(PLACE), about="The position has it in an enemy ZOC.", settable=False),
    "out_of_use": Word(
        ~place.in_use, about="Its installations are destroyed, or have a Strike 2 marker.", settable=False
    ),
    "ssms": Word(markers_in(place, MOMENT), about="How many Naval SSM markers it has, real or dummy."),
}


def amended(words: Vocabulary) -> Vocabulary:
    other = Place(OTHER)
    boxes, zones = ~place.hex & ~other.hex & ~place.is_(other), place.off_map_zone & other.off_map_zone
    links = {
        "neighbours": Link(other.touches(place), about="The hexes that touch it. A box has none."),
        "arrows": Link(boxes & facts.ARROW(OTHER, PLACE), False, "The boxes that an arrow joins it to."),
        "omz_borders": Link(boxes & zones & facts.OMZ_BORDER(OTHER, PLACE), False, "The Off Map Zones beside it."),
    }
    return replace(
        words,
        links=links,
        about_units="The counters of both sides that are on the map or in a box.",
        about_places="The boxes, and the hexes that the file describes or names.",
    )
