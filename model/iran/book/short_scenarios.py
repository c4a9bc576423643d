"""17.1.1 and 17.1.2: the two short Standard scenarios, which give the Allies the same forces."""

from collections.abc import Mapping

from .counters import Side, names, numbered
from .places import GULF_OF_OMAN
from .rows import (
    ABN_82,
    BANDAR_ABBAS,
    CDO_23,
    CDO_58,
    IH_MARINES,
    MOM,
    SEVENTH_MARINES,
    afloat,
    both_tracks,
    eastern_ports,
)
from .scenario import SETUP, BookScenario, Entry, Replacements, Weather, Where

_US = (
    Entry(SETUP, "US", ("173 Abn", *ABN_82), Where.GULF_ALLY, gains={"air transport": 2}),
    afloat(SETUP, names("CVN BG 1, CVN BG 2, SAG"), {"AMPH 1": SEVENTH_MARINES}, (GULF_OF_OMAN,)),
    afloat(2, names("1/101, CVN BG 3"), {"AMPH 2": names("1/1, 2/1, 3/1, 2/4, AH-1Z 2")}, Where.BY_8_2_1_OR_8_3),
    afloat(
        3,
        names("2/101, 3/101, AH-64/101, CVN BG 4"),
        {"AMPH 3": names("1/1, 2/1, 3/1, 3/4, 1-LAR")},
        Where.BY_8_2_1_OR_8_3,
        {"air transport": 2},
    ),
)
_REPLACEMENTS = (Replacements("Iran", 3, 2, 3), Replacements("US", 1, 3, 3))
_AIR_POINTS: Mapping[Side, tuple[int, ...]] = {"non_allied": (4, 3, 2, 1), "allied": (8, 10, 12, 14)}
_WEATHER = Weather("wet", "clear", storms=False)

QESHM_IF_YOU_CAN = BookScenario(
    name="qeshm-if-you-can",
    title="Qeshm If You Can",
    rule="17.1.1",
    advanced=False,
    turns=4,
    entries=(
        Entry(SETUP, "Iran", IH_MARINES, BANDAR_ABBAS),
        Entry(
            SETUP, "Iran", (*numbered("AH-1", 2), *MOM, *names("1/92 Arm, 2/92 Arm, 72 Ind/SW")), Where.IRAN_NOT_QESHM
        ),
        Entry(SETUP, "Iran", (*CDO_23, "44QBH/SoS", "8 Najaf/SoS"), Where.QESHM),
        Entry(1, "Iran", names("18aG/SoS, 14IH/SoS"), Where.AIRFIELD_NOT_QESHM),
        Entry(2, "Iran", names("25 Cdo, 35 Cdo, 37 Ind/SW"), Where.AIRFIELD_NOT_QESHM),
        *_US,
    ),
    allocations={"non_allied": {"airmobile points": 4}, "allied": {"airmobile points": 4}},
    mines=(1, 1),
    patrol_boats={"Persian Gulf": "1B", "Gulf of Oman": "0"},
    patrol_boat_reserves=0,
    submarine_threat=2,
    replacements=_REPLACEMENTS,
    initiative=("Allied", "Allied", "Contested"),
    pre_game=False,
    air_points=_AIR_POINTS,
    air_superiority=("superiority",) * 4,
    strike_points=7,
    weather=_WEATHER,
    one_gulf_box=True,
)

ANY_OLD_PORT = BookScenario(
    name="any-old-port",
    title="Any Old Port in a Storm",
    rule="17.1.2",
    advanced=False,
    turns=4,
    entries=(
        *eastern_ports(),
        Entry(1, "Iran", (*CDO_58, "41 Sar/Quds"), ("OMZ4",)),
        Entry(2, "Iran", names("45 Cdo, 38 Ind/SE, 3/30, 2/77, 3/77"), ("OMZ4",)),
        *_US,
    ),
    allocations={"non_allied": {"airmobile points": 4}, "allied": {"airmobile points": 4}},
    mines=(1,),
    patrol_boats=both_tracks("1B"),
    patrol_boat_reserves=0,
    submarine_threat=2,
    replacements=_REPLACEMENTS,
    initiative=("Allied", "Allied", "Contested"),
    pre_game=False,
    air_points=_AIR_POINTS,
    air_superiority=("superiority",) * 4,
    strike_points=7,
    weather=_WEATHER,
    columns=(33, 63),
    one_gulf_box=True,
    allied_seas=(GULF_OF_OMAN,),
)
