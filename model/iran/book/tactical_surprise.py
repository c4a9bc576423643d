"""17.7."""

from .counters import names, numbered
from .places import USA_BASING
from .rows import (
    ABN_82,
    ADVANCED_GARRISONS,
    CDO_23,
    IRANIAN_AIRCRAFT,
    MOM,
    PRC_SAG,
    RUSSIAN_BOMBERS,
    SEVENTH_MARINES,
    afloat,
    at_level,
    both_tracks,
    several,
    victory_levels,
)
from .scenario import SETUP, BookScenario, Entry, Replacements, Where

_US = (
    Entry(SETUP, "US", ("173 Abn", *ABN_82, "82 Abn HQ"), Where.BY_8_2_1),
    Entry(
        SETUP,
        "US",
        several({"A-10C": 1, "F-15C": 2, "F-15E": 2, "F-16": 2, "F-16CJ": 1, "F-22": 1, "F-35A": 2}),
        Where.BY_8_4,
    ),
    Entry(SETUP, "US", names("F/A-18 1, USMC F-35C 1"), Where.BY_8_4),  # Its location is blank, under the USAF's.
    afloat(
        SETUP,
        names("CVN BG 1, CVN BG 2, SAG"),
        {"AMPH 1": ("11 MEU HQ", *SEVENTH_MARINES)},
        Where.BY_8_3,
        {"carrier air wings": 2},
    ),
    Entry(SETUP, "US", names("B-1B 1, B-2A 1, B-2A 2, B-52H 1"), (USA_BASING,), status="ready"),
    Entry(SETUP, "US", names("B-1B 2, B-52H 2"), (USA_BASING,), status="flown"),
    Entry(SETUP, "US", ("B-52H 3",), (USA_BASING,), status="recovery"),
    Entry(SETUP, "US", (), Where.UNSTATED, gains={"air transport": 2}),
)

_FRANCE = (
    at_level("France", 1, gains={"sof markers": 1}),
    at_level("France", 2, ("France Rafale 1",)),
    at_level("France", 3, names("2e RPIMa, 2e REP")),
)

_COMMONWEALTH = (
    at_level("Commonwealth", 1, gains={"sof markers": 1}),
    at_level(
        "Commonwealth", 2, names("Commonwealth EA-18G, Commonwealth F-35A 1, Commonwealth F-35B 1, Commonwealth Typh 1")
    ),
    at_level("Commonwealth", 3, names("2 Gurkha, 2 RAR")),
)

_IRAN = (
    *ADVANCED_GARRISONS,
    Entry(SETUP, "Iran", (*numbered("AH-1", 3), *CDO_23, "23 Cdo HQ", "25 Cdo", "35 Cdo"), Where.IRAN_LEG_ON_ISLANDS),
    # Unlike its fellow in 17.1.3, this row has no star.
    Entry(
        SETUP, "Iran", (*MOM, *names("92 Arm/SW HQ, 1/92 Arm, 2/92 Arm, 72 Ind/SW, 8 Najaf/SoS, 44QBH/SoS")), Where.WEST
    ),
    IRANIAN_AIRCRAFT,
)

_RUSSIA = (
    at_level("Russia", 1, gains={"supply points": 12, "sof markers": 2}),
    at_level(
        "Russia",
        2,
        (*numbered("Russia Su-27", 2), "Russia Su-34", "Russia Su-35", *RUSSIAN_BOMBERS),
        {"cruise missile points": 6},
    ),
    at_level("Russia", 3, names("11 Gds, 56 Gds, Mi-28"), {"airmobile points": 2}),
)

_PRC = (
    at_level("PRC", 1, gains={"supply points": 8, "sof markers": 2}),
    at_level(
        "PRC",
        2,
        (*several({"PRC H-6": 1, "PRC J-10": 2, "PRC J-11": 2, "PRC J-16": 2}), "PRC Su-30MMk2", "PRC Su-35"),
        {"cruise missile points": 6},
    ),
    PRC_SAG,
    at_level("PRC", 3, names("127/Abn, 128/Abn, Zhi-10/Abn"), {"airmobile points": 2}),
    at_level("PRC", 4, ("HQ/Abn",)),
)

TACTICAL_SURPRISE = BookScenario(
    name="tactical-surprise",
    title="Tactical Surprise",
    rule="17.7",
    advanced=True,
    turns=16,
    entries=(*_US, *_FRANCE, *_COMMONWEALTH, *_IRAN, *_RUSSIA, *_PRC),
    schedule_missing=True,
    allocations={
        "allied": {
            "nuclear points": 10,
            "supply points": 26,
            "sof markers": 4,
            "israeli sof markers": 1,
            "cruise missile points": 16,
            "ballistic missile points": 2,
            "airmobile points": 5,
        },
        "non_allied": {
            "supply points": 40,
            "airmobile points": 4,
            "sof markers": 5,
            "supply depots": 2,
            "ballistic missile points": 35,
            "ssm points": 20,
        },
    },
    mines=(1, 1),
    ssm_markers=(10, 10),
    patrol_boats=both_tracks("2A"),
    patrol_boat_reserves=3,
    submarine_threat=4,
    replacements=(
        Replacements("US", 1, 3, 6),
        Replacements("US", 2, 7),
        Replacements("Commonwealth", 1, 5, level=3),
        Replacements("France", 1, 5, level=3),
        Replacements("Iran", 3, 2),
        Replacements("Russia", 1, 2, level=3),
        Replacements("PRC", 1, 2, level=3),
    ),
    initiative=("Allied",),
    initiative_vp=12,
    opening_missile_attacks=5,
    automatic_victory=90,
    victory_levels=victory_levels(110, (90, 109), (60, 89), (31, 59), (0, 30)),
)
