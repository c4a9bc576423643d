"""What is chosen before play, and its price: optional rules (16), intervention (17.2.1.2) and Gulf Allies (17.4.1)."""

from collections.abc import Mapping
from typing import Literal

from ...dataclass import dataclass
from .counters import Side


@dataclass(frozen=True)
class Option:
    """An optional rule (16): where it can be taken, by whom, and at what price."""

    rule: str
    title: str
    standard: bool
    advanced: bool
    chosen_by: Side | Literal["both"] | None
    """Where the book names nobody, this is the side whose forces it changes, if there is one."""
    pays: Side | None
    """The side that gains the VP."""
    vp: int
    """For each time that it is taken. For an intervention it is the Standard price; Advanced games pay by level."""
    most: int = 1


_OPTIONS = (
    # Rule, title, Standard, Advanced, chosen by, VP to, VP.
    Option("16.1.1", "USN F-35Cs", False, True, "allied", "non_allied", 5, most=3),
    Option("16.1.2", "USMC F-35C", False, True, "allied", "non_allied", 5),
    Option("16.1.3", "Allied Interoperability", False, True, "allied", "non_allied", 5),
    Option("16.2", "Allied Combat Support Restrictions Lifted", False, True, "allied", "non_allied", 10),
    Option("16.3", "US Readiness", False, True, "allied", "allied", 12),
    Option("16.4", "Additional US Wild Weasels", False, True, "allied", "non_allied", 5),
    Option("16.5", "AH-1Z Wild Weasels", False, True, "allied", "non_allied", 3),
    Option("16.6", "F-22 Air Unit Replacement", False, True, "allied", "non_allied", 10),
    Option("16.7", "Ready Escorts", False, True, "both", None, 0),
    Option("16.8", "Chemical Weapons", True, True, "non_allied", "allied", 0),
    Option("16.9", "USMC F-35B AMPH Basing", False, True, "allied", None, 0),
    Option("16.11", "Iran's Nuclear Program", False, True, "non_allied", "allied", 40),
    Option("16.12", "Aerial Delivery", False, True, "non_allied", "allied", 20),
    Option("16.13.1", "Commonwealth Intervenes", True, True, "allied", "non_allied", 20),
    Option("16.13.2", "France Intervenes", True, True, "allied", "non_allied", 10),
    Option("16.13.3", "Russia Intervenes", True, True, "non_allied", "allied", 25),
    Option("16.13.3.1", "Russian Efficiency", True, True, "non_allied", "non_allied", 10),
    Option("16.13.4", "PRC Intervenes", True, True, "non_allied", "allied", 20),
    Option("16.13.4.1", "PRC Optional Air Units", False, True, "non_allied", "allied", 6),
    Option("16.14", "USMC Armor", True, True, "allied", "non_allied", 5),
    Option("16.15", "THAAD", False, True, "allied", None, 0),
    Option("16.16", "Strait of Hormuz Movement", False, True, None, None, 0),
    Option("16.17", "Refugees", True, True, "both", "allied", 10),
    Option("16.18", "Storm Clearing", True, True, "allied", "non_allied", 5),
    Option("16.19", "Houthi Special Forces", False, True, "non_allied", "allied", 5),
    Option("16.20", "Low Frequency Radar", False, True, "non_allied", "allied", 10),
)
OPTIONS: Mapping[str, Option] = {option.rule: option for option in _OPTIONS}
"""The book has no 16.10, and 16.16.1 comes with 16.16."""

CHEMICAL_VP = 5
"""16.8 costs nothing to choose, and this much at each use."""
CHEMICAL_CAMPAIGN = "persian-incursion"
"""The one Standard scenario that allows 16.8."""

INTERVENTION_OPTIONS: Mapping[str, str] = {
    "Commonwealth": "16.13.1",
    "France": "16.13.2",
    "Russia": "16.13.3",
    "PRC": "16.13.4",
}
INTERVENTION_AIR_POINTS: Mapping[str, int] = {"Commonwealth": 8, "France": 2, "Russia": 12, "PRC": 12}
"""What those options add each turn in a Standard game."""

INTERVENTION_VP: Mapping[str, tuple[int, ...]] = {
    "Commonwealth": (0, 7, 35, 48, 57),
    "France": (0, 5, 19, 29, 31),
    "Russia": (0, 9, 34, 40, 68),
    "PRC": (0, 9, 47, 56, 60),
}
"""17.2.1.2, for levels 0 to 4."""
INTERVENTION_PAYS: Mapping[str, Side] = dict.fromkeys(INTERVENTION_VP, "non_allied")
"""The side to which each of those tables gives its VP, as printed."""

GULF_BASING: Mapping[str, tuple[int, int]] = {
    "Oman": (-2, 0),
    "Saudi Arabia": (-3, -1),
    "Qatar": (-2, -2),
    "UAE": (0, 3),
}
"""17.4.1: the modifier to the roll for airbases, without and with Russia or the PRC."""
GULF_INTERVENTION: Mapping[str, tuple[int, int]] = {
    "Oman": (0, 0),
    "Saudi Arabia": (1, 3),
    "Qatar": (2, 2),
    "UAE": (0, 3),
}
"""The same for the roll for full intervention."""
OMAN_MODIFIER = -2
OMAN_NEEDS_LEVEL = 2
"""17.4.1: the Commonwealth level from which both of Oman's rolls have that modifier."""
