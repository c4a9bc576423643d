"""Rows and groups that several scenarios share, and shorthand for the rest.

A row such as "88 Arm [3 units]" is resolved by the order of battle. Where an Advanced scenario counts one more than a
Standard one, the extra unit is the HQ.
"""

from collections.abc import Mapping

from .counters import names, numbered
from .places import IRAN_BASING
from .scenario import SETUP, Entry, Gain, VictoryLevel, Where

BANDAR_ABBAS = ("2507", "2606")
IH_MARINES = names("1/1 IH, 2/1 IH, 3/1 IH")
ARM_88 = names("1/88 Arm, 2/88 Arm, 3/88 Arm")
CDO_23 = names("1/23 Cdo, 2/23 Cdo")
CDO_58 = numbered("58 Cdo", 3)
MOM = names("14IS/MoM, 33aM/MoM, 2IS/MoM, 19 Fajr/MoM")
ABN_82 = numbered("82 Abn", 4)
DIV_101 = names("1/101, 2/101, 3/101, AH-64/101")
CDO_3 = names("40 Cdo/3 Cdo, 42 Cdo/3 Cdo, 45 Cdo/3 Cdo")
SEVENTH_MARINES = names("1/7, 2/7, 3/7, 1/4, 3-LAR, AH-1Z 1")


def eastern_ports(*hq: str) -> tuple[Entry, ...]:
    """The garrisons of Jask, Konarak and Chābahār, with 88 Arm's HQ if it is given."""
    return (
        Entry(SETUP, "Iran", names("1/2, 2/2, 3/2"), ("3918",)),
        Entry(SETUP, "Iran", (*ARM_88, *hq), ("3918", "6218")),
        Entry(SETUP, "Iran", names("1/HSS, 2/HSS, 3/HSS"), ("6018",)),
        Entry(SETUP, "Iran", ("3 AH",), ("6218",)),
    )


ADVANCED_GARRISONS = (
    Entry(SETUP, "Iran", ("MoM HQ", "IRIN Marine HQ", *IH_MARINES), BANDAR_ABBAS),
    *eastern_ports("88 Arm/SE HQ"),
)
IRANIAN_AIRCRAFT = Entry(SETUP, "Iran", (), (IRAN_BASING,), status="ready", unnamed="air")
PRC_SAG = Entry(SETUP, "PRC", ("PRC SAG",), Where.BY_3_3, level=2)
RUSSIAN_BOMBERS = (*numbered("Russia Tu-22", 2), *numbered("Russia Tu-95", 2), "Russia Tu-160")


def several(mix: Mapping[str, int]) -> tuple[str, ...]:
    """The first so many of each type of numbered counter."""
    return tuple(name for kind, count in mix.items() for name in numbered(kind, count))


def afloat(
    turn: int,
    others: tuple[str, ...],
    aboard: Mapping[str, tuple[str, ...]],
    where: Where | tuple[str, ...],
    gains: Mapping[Gain, int] | None = None,
) -> Entry:
    """A US row with loaded AMPHs."""
    loaded = (name for ship, load in aboard.items() for name in (ship, *load))
    return Entry(turn, "US", (*others, *loaded), where, gains=gains or {}, aboard=aboard)


def at_level(nation: str, level: int, units: tuple[str, ...] = (), gains: Mapping[Gain, int] | None = None) -> Entry:
    """A row of an intervening nation's Advanced setup. Those that read "None" are left out."""
    return Entry(SETUP, nation, units, Where.UNSTATED, level, gains or {})


def victory_levels(overwhelming: int, *spans: tuple[int, int]) -> tuple[VictoryLevel, ...]:
    lower = zip(("Decisive", "Substantive", "Marginal", "Draw"), spans, strict=True)
    return (VictoryLevel("Overwhelming", overwhelming), *(VictoryLevel(name, *span) for name, span in lower))


def both_tracks(box: str) -> dict[str, str]:
    return {"Persian Gulf": box, "Gulf of Oman": box}
