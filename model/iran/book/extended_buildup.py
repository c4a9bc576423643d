"""17.8."""

from .counters import names, numbered
from .forces import COUNTERS
from .places import USA_BASING
from .rows import (
    ABN_82,
    ADVANCED_GARRISONS,
    CDO_3,
    DIV_101,
    IRANIAN_AIRCRAFT,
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
    Entry(SETUP, "US", ("173 Abn", *ABN_82, "82 Abn HQ", *DIV_101, "101 HQ"), Where.BY_8_2_1),
    Entry(
        SETUP,
        "US",
        several({"A-10C": 5, "F-15C": 3, "F-15E": 3, "F-16": 6, "F-16CJ": 3, "F-22": 2, "F-35A": 3}),
        Where.BY_8_4,
    ),
    Entry(SETUP, "US", names("F/A-18 1, USMC F-35C 1"), Where.BY_8_4),  # Its location is blank, under the USAF's.
    afloat(
        SETUP,
        (*numbered("CVN BG", 3), "SAG"),
        {
            "AMPH 1": ("11 MEU HQ", *SEVENTH_MARINES),
            "AMPH 2": names("13 MEU HQ, 1/3, 2/3, 3/3, 2/4, AH-1Z 2"),
            "AMPH 3": names("III MEF HQ, 1/1, 2/1, 3/1, 3/4, 1-LAR"),
        },
        Where.BY_8_3,
        {"carrier air wings": 3},
    ),
    Entry(SETUP, "US", several({"B-1B": 2, "B-2A": 2, "B-52H": 3}), (USA_BASING,), status="ready"),
    Entry(SETUP, "US", (), Where.UNSTATED, gains={"air transport": 3}),
)

_FRANCE = (
    at_level("France", 1, gains={"sof markers": 1}),
    at_level("France", 2, numbered("France Rafale", 2)),
    at_level("France", 3, names("2e RPIMa, 2e REP, 1 RCP, 3 RPIMa")),
)

_COMMONWEALTH = (
    at_level("Commonwealth", 1, gains={"sof markers": 1}),
    at_level(
        "Commonwealth",
        2,
        (
            "Commonwealth EA-18G",
            *several({"Commonwealth F-35A": 1, "Commonwealth F-35B": 2, "Commonwealth Typh": 2}),
            *names("Commonwealth CV BG, Commonwealth SAG, Commonwealth AMPH"),
        ),
        {"carrier air wings": 1},
    ),
    at_level(
        "Commonwealth", 3, (*CDO_3, "3 Cdo HQ", *names("2 Gurkha, 16 UK, AH-64/16 UK, 2 RAR, 1/1 Aus, Tiger/1 Aus"))
    ),
)

_EXCEPTED = names(
    "3/30, NE HQ, 77/NE HQ, 2/77, 3/77, 41 Sar/Quds, SoA HQ, 21IR/SoA, 5 Nasr/SoA, 3AR/SoA, 2JA/SoA, 40SZ/SoA"
)
# What remains is every Iranian ground unit that the book names anywhere, less the garrisons and the exceptions.
_REMAINING = tuple(
    name
    for name, counter in COUNTERS.items()
    if (counter.nation, counter.arm) == ("Iran", "ground")
    and name not in _EXCEPTED
    and not any(name in row.units for row in ADVANCED_GARRISONS)
)

_IRAN = (
    *ADVANCED_GARRISONS,
    Entry(
        SETUP,
        "Iran",
        (*numbered("AH-1", 3), *_REMAINING),
        Where.IRAN_LEG_ON_ISLANDS,
        unnamed="ground",
        excepted=_EXCEPTED,
    ),
    IRANIAN_AIRCRAFT,
)

# Russia's and the PRC's Supply Points stand above their tables. They are put at level 1, as in 17.6 and 17.7.
_RUSSIA = (
    at_level("Russia", 1, gains={"supply points": 16, "sof markers": 3}),
    at_level(
        "Russia",
        2,
        (*numbered("Russia Su-27", 2), "Russia Su-34", "Russia Su-35", *RUSSIAN_BOMBERS),
        {"cruise missile points": 8},
    ),
    at_level("Russia", 3, names("11 Gds, 56 Gds, 83 Gds, Mi-28"), {"airmobile points": 2}),
)

_PRC = (
    at_level("PRC", 1, gains={"supply points": 8, "sof markers": 3}),
    at_level(
        "PRC",
        2,
        (*several({"PRC H-6": 2, "PRC J-10": 3, "PRC J-11": 3, "PRC J-16": 2}), "PRC Su-30MMk2", "PRC Su-35"),
        {"cruise missile points": 6},
    ),
    PRC_SAG,
    at_level("PRC", 3, names("127/Abn, 128/Abn, 130/Abn, 131/Abn, Zhi-10/Abn"), {"airmobile points": 2}),
    at_level("PRC", 4, names("HQ/Abn, 133/Abn, 134/Abn")),
)

EXTENDED_BUILDUP = BookScenario(
    name="extended-buildup",
    title="Extended Buildup",
    rule="17.8",
    advanced=True,
    turns=16,
    entries=(*_US, *_FRANCE, *_COMMONWEALTH, *_IRAN, *_RUSSIA, *_PRC),
    schedule_missing=True,
    allocations={
        "allied": {
            "nuclear points": 10,
            "supply points": 32,
            "sof markers": 6,
            "israeli sof markers": 1,
            "cruise missile points": 28,
            "ballistic missile points": 4,
            "airmobile points": 5,
        },
        "non_allied": {
            "supply points": 50,
            "airmobile points": 4,
            "sof markers": 5,
            "supply depots": 2,
            "ballistic missile points": 35,
            "ssm points": 20,
        },
    },
    mines=(1, 1),
    ssm_markers=(10, 10),
    patrol_boats=both_tracks("2B"),
    patrol_boat_reserves=2,
    submarine_threat=4,
    replacements=(
        Replacements("US", 1, 1, 3),
        Replacements("US", 3, 4),
        Replacements("Commonwealth", 1, 2, level=3),
        Replacements("France", 1, 2, level=3),
        Replacements("Iran", 3, 1),
        Replacements("Russia", 1, 1, level=3),
        Replacements("PRC", 1, 1, level=3),
    ),
    initiative=("Allied",),
    initiative_vp=20,
    opening_missile_attacks=5,
    automatic_victory=101,
    victory_levels=victory_levels(130, (101, 129), (81, 100), (51, 80), (0, 50)),
)
