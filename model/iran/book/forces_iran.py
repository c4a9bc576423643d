"""Iran's counters: the unnumbered table that ends the book, then those that only the scenarios name.

The table's 88 Arm/SE, 77/NE, 30/NE and 92 Arm/SW are taken for HQs: 17.7 and 17.8 call two of them so, and the Advanced
scenarios count one more unit in 88 Arm. The book names no HQ for SE, SW, Kar, Quds or SoS, and no Iranian aircraft.
It counts three units in 58 Cdo without naming them, so they are numbered.
"""

from collections.abc import Mapping
from dataclasses import replace

from .counters import Counter, Line, alike, headquarters, named

TABLE = "Iran OOB"
"""What stands for a rule number where the table is cited."""

_IRIGF = Counter("Iran", "IRIGF", "ground", TABLE)
_IRGC = Counter("Iran", "IRGC", "ground", TABLE)
_IRIN = Counter("Iran", "IRIN", "ground", TABLE, marine=True)

IN_THE_TABLE: tuple[Line, ...] = (
    named(_IRIGF, "38 Ind/SE", "SE"),
    headquarters(_IRIGF, "88 Arm/SE HQ", "88 Arm"),
    named(_IRIGF, "1/88 Arm, 2/88 Arm, 3/88 Arm", "88 Arm"),
    headquarters(_IRIGF, "77/NE HQ", "77"),
    named(_IRIGF, "1/77, 2/77, 3/77", "77"),
    headquarters(_IRIGF, "30/NE HQ", "30"),
    named(_IRIGF, "1/30, 2/30", "30"),
    named(_IRIGF, "37 Ind/SW, 72 Ind/SW", "SW"),
    headquarters(_IRIGF, "92 Arm/SW HQ", "92 Arm"),
    named(_IRIGF, "1/92 Arm, 2/92 Arm, 3/92 Arm", "92 Arm"),
    named(replace(_IRIGF, movement="mechanized"), "71 Ind"),  # Its type is in 7.3.
    named(_IRIGF, "1/23 Cdo, 2/23 Cdo", "23 Cdo"),
    named(_IRIGF, "25 Cdo, 35 Cdo, 45 Cdo"),
    named(_IRGC, "7 Valiasr/Kar, 15IHM/Kar, 1HH/Kar, 3HM/Kar, 48FI/Kar", "Kar"),
    named(_IRGC, "33aM/MoM, 2IS/MoM, 14IS/MoM, 19 Fajr/MoM", "MoM"),
    named(_IRGC, "38 Zol/Quds, 110 SF/Quds, 1 SaS/Quds, 2 SoZ/Quds, 41 Sar/Quds", "Quds"),
    named(_IRGC, "21IR/SoA, 5 Nasr/SoA, 2JA/SoA, 3AR/SoA, 40SZ/SoA", "SoA"),
    named(_IRGC, "8 Najaf/SoS, 14IH/SoS, 44QBH/SoS, 18aG/SoS", "SoS"),
    named(replace(_IRGC, marine=True), "3 AH"),  # The setups call it a Marine unit.
    headquarters(_IRIN, "IRIN Marine HQ", "IRIN Marines"),
    named(_IRIN, "1/1 IH, 2/1 IH, 3/1 IH, 1/2, 2/2, 3/2, 1/HSS, 2/HSS, 3/HSS", "IRIN Marines"),
)

ELSEWHERE: tuple[Line, ...] = (
    *alike(Counter("Iran", "", "helicopter", "17.1.3"), {"AH-1": 3}),
    *alike(replace(_IRIGF, rule="17.1.3", formation="58 Cdo"), {"58 Cdo": 3}),
    named(replace(_IRIGF, rule="17.1.2"), "3/30", "30"),
    named(replace(_IRGC, rule="17.1.3"), "57AF/Kar", "Kar"),
    headquarters(replace(_IRIGF, rule="17.6"), "23 Cdo HQ", "23 Cdo"),
    headquarters(replace(_IRIGF, rule="17.8"), "NE HQ", "NE"),
    headquarters(replace(_IRGC, rule="17.6"), "MoM HQ", "MoM"),
    headquarters(replace(_IRGC, rule="17.8"), "SoA HQ", "SoA"),
)

CORPS: Mapping[str, str] = {
    **dict.fromkeys(("SE", "88 Arm"), "SE"),
    **dict.fromkeys(("NE", "77", "30", "58 Cdo"), "NE"),
    **dict.fromkeys(("SW", "92 Arm"), "SW"),
}
"""The corps of each IRIGF formation that has one (7.3). A corps's independent units have it as their formation."""
