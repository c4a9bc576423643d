"""The other ways in which the book writes a counter's name. Case, spaces and hyphens make no other spelling."""

from collections import Counter as Tally
from collections.abc import Iterator, Mapping

from .counters import Counter

_VARIANTS = {
    "38 ZoI/Quds": "38 Zol/Quds",
    "38 ZoI": "38 Zol/Quds",
    "88 Arm/SE": "88 Arm/SE HQ",
    "88 Arm HQ": "88 Arm/SE HQ",
    "92 Arm/SW": "92 Arm/SW HQ",
    "92 Arm HQ": "92 Arm/SW HQ",
    "77/NE": "77/NE HQ",
    "77 HQ": "77/NE HQ",
    "30/NE": "30/NE HQ",
    "30 HQ": "30/NE HQ",
    "HQ, IRIN Marines": "IRIN Marine HQ",
    "IRIN Marines HQ": "IRIN Marine HQ",
    "71 Ind Mechanized Infantry Brigade": "71 Ind",
    "82 Abn Div HQ": "82 Abn HQ",
    "101 Div HQ": "101 HQ",
    "USMC 1 Arm": "1 Arm",
    "1 Arm BN": "1 Arm",
    "USMC 1 Arm BN": "1 Arm",
    "USMC F-35B": "F-35B",
    "2 Gurka": "2 Gurkha",
    "16 UK Brigade": "16 UK",
    "9": "9 (AU)",
    "40 Cdo": "40 Cdo/3 Cdo",
    "42 Cdo": "42 Cdo/3 Cdo",  # 45 Cdo alone is the Iranian unit.
    "Tiger": "Tiger/1 Aus",
    "EA-18G (AU)": "Commonwealth EA-18G",
    "UK CV": "Commonwealth CV BG",
    "French CVN BG": "France CVN BG",
    "2e RIPMa": "2e RPIMa",
    "2 RIPMa": "2e RPIMa",
    "2 RPIMa": "2e RPIMa",
    "1 Abn": "Saudi Arabia 1 Abn",
    "7 Gds HQ": "7 Gds AA HQ",
    "PRC Abn HQ": "HQ/Abn",
    "Abn HQ": "HQ/Abn",
    "Zhi-10": "Zhi-10/Abn",
}

LONG_NAMES = {
    "110 Salman Farsi": "110 SF/Quds",
    "41 Sarallah": "41 Sar/Quds",
    "1 Seyyed ol Shohada": "1 SaS/Quds",
    "2 Sahed ol Zalman": "2 SoZ/Quds",
    "38 Zolfaghar": "38 Zol/Quds",
    "Madinah ol Munawarah HQ": "MoM HQ",
    "33 al Mahdi": "33aM/MoM",
    "2 Imam Sajjad": "2IS/MoM",
    "14 Imam Sadegh": "14IS/MoM",
    "14 Imam Hussein": "14IH/SoS",
    "44 Qamar Bani Hashem": "44QBH/SoS",
    "18 Al Ghadir": "18aG/SoS",
    "1 Hazrat-e Hojjat": "1HH/Kar",
    "3 Hazrat-e Medhi": "3HM/Kar",
    "15 Imam Hassan Mojtaba": "15IHM/Kar",
    "48 Fath Independent": "48FI/Kar",
    "57 Abol Fazl": "57AF/Kar",
    "Samen ol Aemah HQ": "SoA HQ",
    "2 Javad ol Aemeh": "2JA/SoA",
    "3 Ansar ol Reza": "3AR/SoA",
    "21 Imam Reza": "21IR/SoA",
    "40 Saheb al-Zaman": "40SZ/SoA",
    **{f"{number}/1 Imam Hussein": f"{number}/1 IH" for number in (1, 2, 3)},
    **{f"{number}/Hamza Seyyed al-Shohada": f"{number}/HSS" for number in (1, 2, 3)},
}
"""18.1."""

_PARTS = (
    ("A-10C", "A-10"),
    ("B-1B", "B-1"),
    ("B-2A", "B-2"),
    ("B-52H", "B-52"),
    ("Typh", "Typhoon"),
    ("Commonwealth F-35A", "F-35A (AU)"),
    ("58 Cdo", "58 Cdo/NE"),
    ("/Abn", " Abn"),
)
"""A part of some standard names, and another way to write that part."""

_AFTER_A_STROKE = ("SE", "SW", "Kar", "MoM", "Quds", "SoA", "SoS")


def spellings(counters: Mapping[str, Counter]) -> dict[str, str]:
    derived = {other: name for name, counter in counters.items() for other in _others(name, counter)}
    return derived | _without_nation(counters) | _VARIANTS | LONG_NAMES


def _others(name: str, counter: Counter) -> Iterator[str]:
    yield from (name.replace(part, other) for part, other in _PARTS if part in name and name != "HQ/Abn")
    if counter.formation in _AFTER_A_STROKE and not counter.hq:
        yield name.removesuffix(f"/{counter.formation}")
    if counter.nation == "Iran" and counter.marine and not counter.hq:
        yield f"{name} Marine"


def _without_nation(counters: Mapping[str, Counter]) -> dict[str, str]:
    """An aircraft or ship can do without its nation's name if no other nation has the type."""
    types = {
        name: (one.like or name).removeprefix(f"{one.nation} ")
        for name, one in counters.items()
        if one.arm in ("air", "naval")
    }
    owners = Tally(kind for kind, _ in {(kind, counters[name].nation) for name, kind in types.items()})
    short = {name.removeprefix(f"{counters[name].nation} "): name for name, kind in types.items() if owners[kind] == 1}
    return {other: name for other, name in short.items() if other != name}
