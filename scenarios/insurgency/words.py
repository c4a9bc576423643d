"""What the rule language can say of Next War: Insurgency's units and places."""

from __future__ import annotations

from dataclasses import replace

from ...model.insurgency import facts
from ...model.insurgency import vocabulary as v
from ...model.insurgency.presence import gone
from ...model.insurgency.rules.control import controlled
from ...model.insurgency.vocabulary import place, unit
from ...model.logic.terms import either
from ...model.rulebook.symbols import OTHER, PLACE, UNIT
from ...model.rulebook.user_rules import MOMENT
from ..language.vocabulary import Link, Vocabulary, Word

OF_A_UNIT = {
    "nation": Word(unit.nation, about="Whose it is.", settable=False),
    "type": Word(unit.type, about="Its sort of counter.", settable=False),
    "size": Word(unit.size, about="Its size.", steady=True),
    "attack": Word(
        unit.attack, about="Its Attack Strength.", also={facts.UNARMED: lambda attack: attack <= 0}, steady=True
    ),
    "defense": Word(unit.defense, about="Its Defense Strength.", steady=True),
    "movement": Word(unit.allowance, about="Its Movement Allowance."),
    "er": Word(unit.er, about="Its Efficiency Rating.", steady=True),
    "replacement": Word(facts.REPLACEMENT(UNIT), about="The Replacement Points that rebuild it."),
    "ground": Word(unit.ground, about="It is a ground unit."),
    "armed": Word(unit.armed, about="It is a ground unit with some Attack Strength."),
    "reduced": Word(unit.reduced, about="Its reduced side shows."),
    "moved": Word(v.MOVED(UNIT), about="It has moved this turn."),
    "attacked": Word(v.ASSAULTED(UNIT), about="It has attacked this turn."),
}

OF_A_PLACE = {
    "kind": Word(place.area, about="A hex, the sea, a packet that is yet to come, or nowhere.", settable=False),
    "terrain": Word(place.terrain, about="Its terrain.", settable=False),
    "center": Word(place.center, about="Its sort of Population Center.", settable=False),
    "installation": Word(facts.INSTALLATION(PLACE), about="It has an Installation.", only=place.hex),
    "airfield": Word(facts.AIRFIELD(PLACE), about="It has an airfield.", only=place.hex),
    "airbase": Word(place.airbase, about="It has an airbase.", only=place.hex),
    "port": Word(place.port, about="It has a port.", only=place.hex),
    "foreign": Word(place.foreign, about="It is outside the insurgents' country.", only=place.hex),
    "zoc": Word(place.zoc, about="It is in a COIN zone of control, as the position stands."),
    "held": Word(place.held, about="The insurgents control its center as the turn begins."),
    "controlled": Word(
        either(facts.AFTER_CONTROL(MOMENT), controlled(place), place.held),
        about="The insurgents control its center, which changes hands at the Hex Control step (6.2.1.1).",
    ),
    "dacs": Word(place.dacs(MOMENT), about="How many DACs it has, Active or not."),
    "active": Word(place.count(v.ACTIVE_DACS, MOMENT), about="How many of its DACs are Active."),
    "pacs": Word(place.count(v.PACS, MOMENT), about="How many PACs it has."),
    "insurgents": Word(place.insurgents(MOMENT), about="Its DACs, PACs and face-down counters of unknown sort."),
    "coin": Word(facts.COIN(PLACE), about="How many armed COIN units without names it has.", settable=False),
    "battalions": Word(place.count(v.BATTALIONS, MOMENT), about="How many breakdown battalions it has."),
    "sof": Word(place.sof(MOMENT), about="How many SOF markers it has."),
}


def amended(words: Vocabulary, has_packets: bool) -> Vocabulary:
    touches, ended = facts.ADJACENT(OTHER, PLACE), facts.AFTER_WITHDRAWALS(MOMENT)
    links = {
        "neighbours": Link(touches, about="The hexes that touch it, across water too."),
        "roads": Link(touches & facts.ROAD(OTHER, PLACE), about="The neighbours that a road joins it to."),
        "water": Link(touches & facts.WATER(OTHER, PLACE), about="The neighbours across an all-water hexside."),
    }
    return replace(
        words,
        links=links,
        in_play=place.area.is_("hex", "sea"),
        present=((~ended, ~unit.withdrawn), (ended, ~gone(v.REINFORCEMENT))) if has_packets else words.present,
        about_units="The named COIN counters on the map or at sea. Other counters are counted in each place.",
        about_places="`At sea`, and the hexes that the file describes or names.",
    )
