"""17.1.3: the Standard campaign."""

from collections.abc import Mapping

from .counters import names, numbered
from .options import INTERVENTION_OPTIONS
from .rows import (
    ABN_82,
    BANDAR_ABBAS,
    CDO_3,
    CDO_23,
    CDO_58,
    IH_MARINES,
    MOM,
    SEVENTH_MARINES,
    afloat,
    both_tracks,
    eastern_ports,
    victory_levels,
)
from .scenario import SETUP, BookScenario, Entry, Gain, Replacements, Where

_LAND, _SEA, _EITHER = Where.BY_8_2_1, Where.BY_8_3, Where.BY_8_2_1_OR_8_3


def _joins(turn: int, nation: str, units: str, where: Where, gains: Mapping[Gain, int] | None = None) -> Entry:
    return Entry(turn, nation, names(units), where, gains=gains or {}, option=INTERVENTION_OPTIONS[nation])


_US = (
    Entry(SETUP, "US", ("173 Abn", *ABN_82), _LAND),
    afloat(SETUP, names("CVN BG 1, CVN BG 2, SAG"), {"AMPH 1": SEVENTH_MARINES}, _SEA),
    Entry(SETUP, "US", (), Where.UNSTATED, gains={"air transport": 2}),
    afloat(2, ("1/101",), {"AMPH 2": names("1/1, 2/1, 3/1, 2/4, AH-1Z 2")}, _EITHER),
    afloat(
        3,
        names("2/101, 3/101, AH-64/101, CVN BG 3"),
        {"AMPH 3": names("1/1, 2/1, 3/1, 3/4, 1-LAR")},
        _EITHER,
        {"air transport": 1},
    ),
    Entry(5, "US", names("3/25, 4/25, AH-64/25"), _LAND, gains={"airmobile points": 1}),
    Entry(6, "US", names("1/25, 2/25, CVN BG 4"), _EITHER, gains={"sea transport": 2}),
    afloat(7, (), {"AMPH 4": names("1/5, 2/5, 3/5, 4-LAR, AH-1Z 3")}, _SEA),
    Entry(8, "US", ("1/10",), _LAND, gains={"sea transport": 2}),
    Entry(9, "US", names("2/10, 3/10, AH-64/10"), _LAND, gains={"sea transport": 1}),
    Entry(10, "US", (), Where.UNSTATED, gains={"air transport": 1}),
)

_FRANCE = (
    _joins(SETUP, "France", "2e RPIMa, 2e REP", _EITHER, {"ssm detection attempts": 1, "air points": 2}),
    _joins(2, "France", "1 RCP, 3 RPIMa", _EITHER),
    _joins(4, "France", "8 RPIMa, 13 Demi", _EITHER),
    _joins(5, "France", "France CVN BG", _SEA),
)

_COMMONWEALTH = (
    _joins(SETUP, "Commonwealth", "2 Gurkha, 2 RAR", _SEA, {"ssm detection attempts": 1, "air points": 8}),
    _joins(2, "Commonwealth", "1/1 Aus, Tiger/1 Aus", _LAND),
    _joins(3, "Commonwealth", "16 UK, AH-64/16 UK", _LAND),
    _joins(6, "Commonwealth", f"{', '.join(CDO_3)}, Commonwealth CV BG, Commonwealth AMPH, Commonwealth SAG", _SEA),
    _joins(8, "Commonwealth", "3/1 Aus, 7/1 Aus", _LAND),  # "1 Aus [2 units]": the brigades that have not yet come.
    _joins(10, "Commonwealth", "9 (AU)", _LAND),
)

_IRAN = (
    Entry(SETUP, "Iran", IH_MARINES, BANDAR_ABBAS),
    *eastern_ports(),
    Entry(SETUP, "Iran", (*numbered("AH-1", 3), *CDO_23, "25 Cdo", "35 Cdo"), Where.IRAN_LEG_ON_ISLANDS),
    # "MoM [4 units]" is the four that the order of battle lists under MoM.
    Entry(
        SETUP,
        "Iran",
        (*MOM, *names("1/92 Arm, 2/92 Arm, 72 Ind/SW, 8 Najaf/SoS, 44QBH/SoS")),
        Where.WEST_LEG_ON_ISLANDS,
    ),
    Entry(1, "Iran", names("3/92 Arm, 37 Ind/SW, 7 Valiasr/Kar, 15IHM/Kar"), ("OMZ1",)),
    Entry(1, "Iran", names("18aG/SoS, 14IH/SoS"), ("OMZ2",)),
    Entry(1, "Iran", names("71 Ind, 45 Cdo"), ("OMZ3",)),
    Entry(1, "Iran", ("110 SF/Quds", "38 Zol/Quds", *CDO_58), ("OMZ4",)),
    Entry(1, "Iran", ("38 Ind/SE",), ("OMZ5",)),
    Entry(2, "Iran", names("48FI/Kar, 3HM/Kar"), ("OMZ1",)),
    Entry(2, "Iran", names("2 SoZ/Quds, 1 SaS/Quds, 1/30, 2/30, 1/77"), ("OMZ4",)),
    Entry(3, "Iran", names("1HH/Kar, 57AF/Kar"), ("OMZ1",)),
)

# Each division's "[2 units]" are its two brigades in 17.5.5.
_RUSSIA = (
    _joins(SETUP, "Russia", "11 Gds, 56 Gds, Mi-28", Where.IRAN, {"air points": 8, "airmobile points": 2}),
    _joins(2, "Russia", "83 Gds", _LAND),
    _joins(4, "Russia", "108/7 Gds, 247/7 Gds", _LAND, {"airmobile points": 2}),
    _joins(5, "Russia", "104/76 Gds, 234/76 Gds", _LAND),
    _joins(7, "Russia", "217/98 Gds, 331/98 Gds", _LAND),
    _joins(8, "Russia", "51/106 Gds, 137/106 Gds", _LAND),
)

_PRC = (
    _joins(SETUP, "PRC", "127/Abn, 128/Abn, Zhi-10/Abn", Where.IRAN, {"air points": 8, "airmobile points": 2}),
    _joins(2, "PRC", "130/Abn, 131/Abn", _LAND),
    _joins(4, "PRC", "133/Abn, 134/Abn", _LAND, {"airmobile points": 2}),
)

PERSIAN_INCURSION = BookScenario(
    name="persian-incursion",
    title="Persian Incursion",
    rule="17.1.3",
    advanced=False,
    turns=16,
    entries=(*_US, *_FRANCE, *_COMMONWEALTH, *_IRAN, *_RUSSIA, *_PRC),
    allocations={"allied": {"airmobile points": 4}, "non_allied": {"airmobile points": 4, "supply depots": 2}},
    mines=(1, 1),
    ssm_markers=(10, 10),
    patrol_boats=both_tracks("1B"),
    patrol_boat_reserves=0,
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
    automatic_victory=90,
    victory_levels=victory_levels(110, (90, 109), (60, 89), (41, 59), (0, 40)),
)
