"""17.6. France and the Commonwealth have nothing at setup."""

from .counters import names, numbered
from .places import GULF_OF_OMAN, PERSIAN_GULF, USA_BASING
from .rows import (
    ADVANCED_GARRISONS,
    CDO_23,
    IRANIAN_AIRCRAFT,
    PRC_SAG,
    RUSSIAN_BOMBERS,
    at_level,
    both_tracks,
    victory_levels,
)
from .scenario import SETUP, BookScenario, Entry, Replacements

_US = (
    Entry(SETUP, "US", names("B-1B 1, B-2A 1, B-52H 1"), (USA_BASING,), status="ready"),
    Entry(SETUP, "US", names("B-1B 2, B-52H 2"), (USA_BASING,), status="flown"),
    Entry(SETUP, "US", names("B-2A 2, B-52H 3"), (USA_BASING,), status="recovery"),
    Entry(
        SETUP,
        "US",
        ("CVN BG 1",),
        (PERSIAN_GULF, GULF_OF_OMAN),
        gains={"carrier air wings": 1},
    ),
)

_IRAN = (
    *ADVANCED_GARRISONS,
    Entry(SETUP, "Iran", ("14IS/MoM",), ("OMZ1",)),
    Entry(SETUP, "Iran", (*numbered("AH-1", 3), *names("33aM/MoM, 2IS/MoM, 19 Fajr/MoM")), ("OMZ2",)),
    Entry(SETUP, "Iran", ("23 Cdo HQ", *CDO_23), ("OMZ3",)),  # "23 Cdo HQ [3 units]": the HQ and both of its units.
    IRANIAN_AIRCRAFT,
)

_RUSSIA = (
    at_level("Russia", 1, gains={"supply points": 8, "sof markers": 1}),
    at_level("Russia", 2, ("Russia Su-27 1", "Russia Su-34", *RUSSIAN_BOMBERS), {"cruise missile points": 4}),
    at_level("Russia", 3, names("11 Gds, Mi-28"), {"airmobile points": 2}),
)

_PRC = (
    at_level("PRC", 1, gains={"supply points": 8, "sof markers": 1}),
    at_level("PRC", 2, names("PRC J-10 1, PRC J-11 1, PRC J-16 1"), {"cruise missile points": 4}),
    PRC_SAG,
    at_level("PRC", 3, names("127/Abn, 128/Abn, Zhi-10/Abn"), {"airmobile points": 1}),
)

STRATEGIC_SURPRISE = BookScenario(
    name="strategic-surprise",
    title="Strategic Surprise",
    rule="17.6",
    advanced=True,
    turns=16,
    entries=(*_US, *_IRAN, *_RUSSIA, *_PRC),
    schedule_missing=True,
    allocations={
        "allied": {
            "nuclear points": 10,
            "supply points": 18,
            "sof markers": 2,
            "israeli sof markers": 1,
            "cruise missile points": 4,
        },
        "non_allied": {
            "supply points": 30,
            "airmobile points": 4,
            "sof markers": 5,
            "supply depots": 1,
            "ballistic missile points": 35,
            "ssm points": 20,
        },
    },
    mines=(1,),
    ssm_markers=(10, 10),
    patrol_boats=both_tracks("1B"),
    patrol_boat_reserves=4,
    submarine_threat=4,
    replacements=(
        Replacements("US", 1, 5, 8),
        Replacements("US", 2, 9),
        Replacements("Commonwealth", 1, 8, level=3),
        Replacements("France", 1, 8, level=3),
        Replacements("Iran", 3, 3, 7),
        Replacements("Iran", 4, 8),
        Replacements("Russia", 1, 3, level=3),
        Replacements("PRC", 1, 3, level=3),
    ),
    initiative=("Allied", "Allied"),
    initiative_vp=10,
    opening_missile_attacks=5,
    automatic_victory=110,
    victory_levels=victory_levels(130, (110, 129), (70, 109), (26, 69), (0, 25)),
)
