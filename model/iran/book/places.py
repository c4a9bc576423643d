"""The boxes printed on the displays, and the little that the text says of particular hexes."""

from collections.abc import Mapping

from ...dataclass import dataclass
from .forces import GULF_ALLIES

DIEGO_GARCIA = "Diego Garcia"
HOLDING_BOXES = (DIEGO_GARCIA, *GULF_ALLIES)
"""6.2. Its list also has the Indian Ocean, which is an At Sea Box everywhere else, and is among those here."""
OFF_MAP_ZONES = ("OMZ1", "OMZ2", "OMZ3", "OMZ4", "OMZ5")
"""6.2.2.1."""
ISLANDS = ("Lavan", "Siri")
"""The Island Land Areas (6.1.1). Qeshm is not one: it has hexes (2.6)."""

INDIAN_OCEAN = "Indian Ocean"
GULF_OF_OMAN = "Gulf of Oman At Sea"
GULF_OF_OMAN_INSHORE = "Gulf of Oman Inshore"
PERSIAN_GULF = "Persian Gulf At Sea"
PERSIAN_GULF_INSHORE = "Persian Gulf Inshore"
SEA_BOXES = (INDIAN_OCEAN, GULF_OF_OMAN, GULF_OF_OMAN_INSHORE, PERSIAN_GULF, PERSIAN_GULF_INSHORE)
"""5.5.1."""

SEAS: Mapping[str, tuple[str, str]] = {
    "Persian Gulf": (PERSIAN_GULF, PERSIAN_GULF_INSHORE),
    "Gulf of Oman": (GULF_OF_OMAN, GULF_OF_OMAN_INSHORE),
}
"""Each has an At Sea Box, an Inshore Box and a Patrol Boat Track (5.5.2)."""
STRAIT = "Strait of Hormuz"

HELICOPTER_ENTRIES: Mapping[str, tuple[str, int, tuple[str, ...]]] = {
    **dict.fromkeys(OFF_MAP_ZONES, ("6.2.3.1", 7, ())),
    "Qatar": ("6.2.3.2", 13, ("0212",)),
    "Oman": ("6.2.3.3", 19, ("3819",)),
    "Saudi Arabia": ("6.2.3.4", 16, ("0614", "1914")),
    "UAE": ("6.2.3.5", 9, ("2614",)),
    GULF_OF_OMAN_INSHORE: ("6.2.3.6", 7, ()),
    PERSIAN_GULF_INSHORE: ("6.2.3.7", 5, ()),
}
"""For each box: the rule, the MP that it takes to reach the map, and the hexes of entry if the text names them."""

USA_BASING = "USA/Diego Garcia Basing Box"
CARRIER_BASING = "Carrier Basing Box"
AMPH_BASING = "AMPH Basing Box"
IRAN_BASING = "Iran Basing Box"
RUSSIA_PRC_BASING = "Russia/PRC Basing Box"
GULF_BASING_BOXES: Mapping[str, str] = {ally: f"{ally} Basing Box" for ally in GULF_ALLIES}
BASING_BOXES = (USA_BASING, *GULF_BASING_BOXES.values(), CARRIER_BASING, AMPH_BASING, IRAN_BASING, RUSSIA_PRC_BASING)
"""8.4 and 13.6. Each carrier and AMPH has a box of its own; the text does not list them, so one name stands for all."""

PLACE_SPELLINGS: Mapping[str, str] = {
    **{f"{box} Holding Box": box for box in HOLDING_BOXES},
    **{f"{box} Box": box for box in SEA_BOXES},
    "United Arab Emirates": "UAE",
    "Indian Ocean At Sea": INDIAN_OCEAN,
    "Indian Ocean At Sea Box": INDIAN_OCEAN,
    "Gulf of Oman": GULF_OF_OMAN,
    "Persian Gulf": PERSIAN_GULF,
    **dict.fromkeys(("USA/Diego Garcia", "US/Diego Garcia", "USA/Diego Garcia/Guam", "USA/Guam"), USA_BASING),
    "US AMPH Basing Box": AMPH_BASING,
    **dict.fromkeys(("Iran", "IRI", "IRI Ready Box", "Iran Ready Box"), IRAN_BASING),
    **dict.fromkeys(("Russia/PRC", "RU/PRC", "Russia", "PRC", "PRC Basing Box", "PRC Ready Box"), RUSSIA_PRC_BASING),
}


@dataclass(frozen=True)
class PrintedHex:
    """What a rule's text says of one hex."""

    rule: str
    name: str
    port: bool | None = None
    city: bool | None = None
    coast: bool | None = None


PRINTED_HEXES: Mapping[str, PrintedHex] = {
    # 11.1.2 counts two ports in Bandar Abbas, which is read as one in each of its hexes.
    "2507": PrintedHex("2.5", "Bandar Abbas", port=True, city=True, coast=True),
    "2606": PrintedHex("2.5", "Bandar Abbas", port=True, city=True, coast=True),
    "3918": PrintedHex("11.1.2", "Jask", port=True),
    "6018": PrintedHex("11.1.2", "Konarak", port=True),
    "6218": PrintedHex("11.1.2", "Chābahār", port=True),
}

BANDAR_ABBAS = ("2507", "2606")
"""2.5."""
PERSIAN_GULF_UP_TO, GULF_OF_OMAN_FROM = 26, 39
"""11.1.2 puts Bandar Abbas's column on the one sea, and Jask's on the other. The Strait lies between."""
CROSSING_ARROW = ("2208", "2209")
"""2.6.1. It joins Qeshm to the mainland; the text does not say which hex is which."""
NO_SSM_SITE = "3810"
"""5.5.3.1's example of a hex that cannot hold an SSM."""
