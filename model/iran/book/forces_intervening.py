"""17.5: the orders of battle of the nations that may intervene. Aircraft and ships carry their nation's name."""

from collections.abc import Mapping
from dataclasses import replace

from .counters import Arm, Counter, Line, Movement, alike, counted, named

RULES: Mapping[str, str] = {
    "Saudi Arabia": "17.5.1",
    "Qatar": "17.5.2",
    "UAE": "17.5.3",
    "Oman": "17.5.4",
    "Russia": "17.5.5",
    "PRC": "17.5.6",
    "Commonwealth": "17.5.7",
    "France": "17.5.8",
}


def _counter(nation: str, arm: Arm) -> Counter:
    return Counter(nation, "", arm, RULES[nation])


def _air(nation: str, mix: dict[str, int], option: str | None = None) -> tuple[Line, ...]:
    return alike(replace(_counter(nation, "air"), option=option), mix, nation)


def _ships(nation: str, *types: str) -> tuple[Line, ...]:
    return alike(_counter(nation, "naval"), dict.fromkeys(types, 1), nation)


def _troops(
    nation: str,
    *,
    hq: bool = False,
    airborne: bool | None = False,
    marine: bool = False,
    movement: Movement | None = None,
) -> Counter:
    return replace(_counter(nation, "ground"), hq=hq, airborne=airborne, marine=marine, movement=movement)


LINES: tuple[Line, ...] = (
    *_air("Saudi Arabia", {"F-15E": 2, "Torn": 1, "Typh": 1}),
    counted(_troops("Saudi Arabia", airborne=True), 1, "airborne brigades", "Saudi Arabia 1 Abn"),
    *_air("Qatar", {"Mirage": 1, "Rafale": 1, "Typh": 1}),
    counted(_troops("Qatar", movement="mechanized"), 4, "mechanized battalions", "Qatar 1, Qatar 2, Qatar 3, Qatar 4"),
    counted(_troops("Qatar"), 1, "armoured brigades", "Qatar 1 Arm"),
    *_air("UAE", {"F-16": 1, "Mirage": 1, "Typh": 1}),
    counted(_troops("UAE"), 2, "infantry brigades", "UAE 1, UAE 2"),
    *_air("Oman", {"F-16": 1}),
    *_air("Russia", {"MiG-31": 1, "Su-24": 1, "Su-25": 1, "Su-27": 2, "Su-30": 1, "Su-34": 1, "Su-35": 1}),
    *_air("Russia", {"Tu-22": 2, "Tu-95": 2, "Tu-160": 1}),
    counted(
        _troops("Russia", hq=True, airborne=True), 4, "airborne HQs", "7 Gds AA HQ, 76 Gds HQ, 98 Gds HQ, 106 Gds HQ"
    ),
    counted(
        _troops("Russia", airborne=True),
        12,
        "airborne brigades",
        "108/7 Gds, 247/7 Gds, 104/76 Gds, 234/76 Gds, 217/98 Gds, 331/98 Gds, 51/106 Gds, 137/106 Gds, "
        "11 Gds, 56 Gds, 83 Gds",
    ),
    named(_counter("Russia", "helicopter"), "Mi-28"),
    *_air("PRC", {"H-6": 2, "J-10": 4, "J-11": 4, "J-16": 2, "Su-30MMk2": 1, "Su-35": 1}),
    named(_troops("PRC", hq=True, airborne=True), "HQ/Abn"),
    counted(
        _troops("PRC", airborne=True), 5, "airborne brigades", "127/Abn, 128/Abn, 130/Abn, 131/Abn, 133/Abn, 134/Abn"
    ),
    named(_counter("PRC", "helicopter"), "Zhi-10/Abn"),
    *_ships("PRC", "SAG"),
    *_air("PRC", {"J-20": 1, "J-31": 1}, option="16.13.4.1"),
    *_air("Commonwealth", {"EA-18G": 1, "F-35A": 2, "F-35B": 3, "Typh": 2}),
    counted(_troops("Commonwealth", hq=True), 1, "HQs", "1 Aus HQ"),
    counted(_troops("Commonwealth", hq=True, marine=True), 1, "Marine HQs", "3 Cdo HQ"),
    counted(_troops("Commonwealth"), 1, "infantry brigades", "1/1 Aus"),
    counted(_troops("Commonwealth", movement="mechanized"), 3, "mechanized brigades", "3/1 Aus, 7/1 Aus, 9 (AU)"),
    # 17.3.2.4 calls 16 UK both airmobile and airborne, and 5.3 gives the Commonwealth no paradrop.
    counted(_troops("Commonwealth", airborne=None), 1, "AA brigades", "16 UK"),
    counted(
        _troops("Commonwealth", marine=True),
        5,
        "Marine battalions",
        "2 Gurkha, 2 RAR, 40 Cdo/3 Cdo, 42 Cdo/3 Cdo, 45 Cdo/3 Cdo",
    ),
    named(_counter("Commonwealth", "helicopter"), "AH-64/16 UK, Tiger/1 Aus"),
    *_ships("Commonwealth", "CV BG", "SAG", "AMPH"),
    *_air("France", {"Rafale": 2, "Rafale M": 1}),
    counted(_troops("France", airborne=True), 2, "airborne battalions", "1 RCP, 2e REP"),
    counted(_troops("France", airborne=True, marine=True), 2, "airborne Marine battalions", "3 RPIMa, 8 RPIMa"),
    counted(_troops("France", marine=True), 1, "Marine battalions", "2e RPIMa"),
    counted(_troops("France", movement="motorized"), 1, "motorized battalions", "13 Demi"),
    *_ships("France", "CVN BG"),
)

FORMATIONS: Mapping[str, tuple[str, ...]] = {
    "7 Gds": ("7 Gds AA HQ", "108/7 Gds", "247/7 Gds"),
    "76 Gds": ("76 Gds HQ", "104/76 Gds", "234/76 Gds"),
    "98 Gds": ("98 Gds HQ", "217/98 Gds", "331/98 Gds"),
    "106 Gds": ("106 Gds HQ", "51/106 Gds", "137/106 Gds"),
    "Abn": ("HQ/Abn", "127/Abn", "128/Abn", "130/Abn", "131/Abn", "133/Abn", "134/Abn", "Zhi-10/Abn"),
    "1 Aus": ("1 Aus HQ", "1/1 Aus", "3/1 Aus", "7/1 Aus", "Tiger/1 Aus"),
    "3 Cdo": ("3 Cdo HQ", "40 Cdo/3 Cdo", "42 Cdo/3 Cdo", "45 Cdo/3 Cdo"),
    "16 UK": ("16 UK", "AH-64/16 UK"),
}
"""As the units' names show them."""

SOF_MARKERS: Mapping[str, int] = {
    "Saudi Arabia": 1,
    "Qatar": 1,
    "UAE": 1,
    "Oman": 0,
    "Russia": 4,
    "PRC": 4,
    "Commonwealth": 3,
    "France": 2,
}
