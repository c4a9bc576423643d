"""The US counters: the aircraft of 18.2.1, then what the scenarios use, since there is no other US order of battle.

The book counts four units in the 82nd in Standard scenarios and five in Advanced ones, and names none. They are
numbered here, and the fifth is taken for the HQ, as is the fifth of the 101st. One of the 101st's four is a helicopter.
The same may hold of the 82nd, so its fourth is not said to be airborne.
"""

from collections.abc import Mapping
from dataclasses import replace

from .counters import Counter, Line, alike, headquarters, named, numbered

_USAF = Counter("US", "USAF", "air", "18.2.1")
_USN = Counter("US", "USN", "air", "18.2.1")
_USMC = Counter("US", "USMC", "air", "18.2.1")

AIRCRAFT: tuple[Line, ...] = (
    *alike(_USAF, {"A-10C": 6, "B-1B": 2, "B-2A": 2, "B-52H": 3, "F-15C": 4, "F-15E": 4}),
    *alike(_USAF, {"F-16": 6, "F-16CJ": 4, "F-22": 2, "F-35A": 2}),
    *alike(_USN, {"EA-18G": 4, "F/A-18F": 8, "F/A-18E": 4}),
    *alike(_USMC, {"F/A-18": 3, "F-35B": 1, "USMC F-35C": 2}),
    *alike(replace(_USN, rule="18.2.1.1", option="16.1.1"), {"USN F-35C": 3}),
    named(replace(_USMC, rule="18.2.1.1", option="16.1.2"), "USMC F-35C 3"),
)

PILOT_SKILLS: Mapping[str, tuple[int, ...]] = {
    "A-10C": (-2, -1, -1, -1, 0, 0),
    "F-15C": (-1, -1, 0, 0),
    "F-15E": (-2, -2, -1, 0),
    "F-16": (-2, -2, -1, -1, 0, 0),
    "F-16CJ": (-2, -2, -1, -1),
    "F-35A": (-2, -1),
    "EA-18G": (-2, -2, -1, 0),
    "F/A-18F": (-2, -2, -2, -1, -1, -1, 0, 0),
    "F/A-18E": (-2, -2, -1, -1),
    "F/A-18": (-2, -2, -1),
    "F-35B": (-2,),
    "USMC F-35C": (-2, -1),
    "USN F-35C": (-2, -2, -1),
}
"""The mix within each type for which 18.2.1 gives one."""

_ARMY = Counter("US", "Army", "ground", "17.1.3", marine=False)
_AIRBORNE = replace(_ARMY, airborne=True)
_APACHE = Counter("US", "Army", "helicopter", "17.1.3")
_MARINES = Counter("US", "USMC", "ground", "17.1.3", marine=True)

ELSEWHERE: tuple[Line, ...] = (
    named(replace(_USAF, rule="17.8", like="F-35A"), "F-35A 3"),
    named(_AIRBORNE, "173 Abn"),
    Line(replace(_AIRBORNE, formation="82 Abn"), numbered("82 Abn", 3)),
    named(_ARMY, "82 Abn 4", "82 Abn"),
    headquarters(replace(_AIRBORNE, rule="17.7"), "82 Abn HQ", "82 Abn"),
    named(_ARMY, "1/101, 2/101, 3/101", "101"),
    named(_APACHE, "AH-64/101", "101"),
    headquarters(replace(_ARMY, rule="17.8"), "101 HQ", "101"),
    named(_ARMY, "1/25, 2/25, 3/25, 4/25", "25"),
    named(_APACHE, "AH-64/25", "25"),
    named(_ARMY, "1/10, 2/10, 3/10", "10"),
    named(_APACHE, "AH-64/10", "10"),
    named(_MARINES, "1/1, 2/1, 3/1, 1/4, 2/4, 3/4, 1/5, 2/5, 3/5, 1/7, 2/7, 3/7, 1-LAR, 3-LAR, 4-LAR"),
    named(replace(_MARINES, rule="17.8"), "1/3, 2/3, 3/3"),
    named(replace(_MARINES, rule="16.14", option="16.14"), "1 Arm"),
    headquarters(replace(_MARINES, rule="17.7"), "11 MEU HQ"),
    headquarters(replace(_MARINES, rule="17.8"), "13 MEU HQ, III MEF HQ"),
    *alike(Counter("US", "USMC", "helicopter", "17.1.3"), {"AH-1Z": 3}),
    *alike(Counter("US", "USN", "naval", "17.1.3"), {"CVN BG": 4, "AMPH": 4, "SAG": 1}),
)
