"""What the orders of battle and the scenarios' tables hold, as lists and figures that the audit compares.

They are drawn from the data that `check` reads, sound or not. A few are set against what the running text says.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from ....rulebook.claims import Datum, Roster
from ....rulebook.clauses import Statement
from ....rulebook.messages import capitalized
from ...book import forces_intervening, forces_us, options
from ...book.counters import Line
from ...book.forces import COUNTERS, ORDERS_OF_BATTLE
from ...book.scenario import BookScenario, Gain
from ...book.scenarios import SCENARIOS
from ...book.spellings import LONG_NAMES

_LEVEL_RULES = {2: "17.3.2.3", 3: "17.3.2.4"}
_HOLDERS: dict[Gain, tuple[str, tuple[str, ...]]] = {
    "airmobile points": ("5.4", ("US", "Iran", "Russia", "PRC")),
    "cruise missile points": ("14.0", ("US", "Russia", "PRC")),
}
_REPLACEABLE = {
    "Russia": ("MiG-29", "Su-24", "Su-25", "Su-27", "Tu-22", "Mi-24"),
    "PRC": ("H-6", "J-10", "J-11", "Zhi-10"),
}


def statements(scenarios: Sequence[BookScenario], lines: Sequence[Line]) -> tuple[Statement, ...]:
    return (
        *_orders_of_battle(lines),
        *_in_the_rules(),
        *_third_marines(scenarios),
        *(one for scenario in scenarios for draw in (_forces, _levels, _allotted, _victory) for one in draw(scenario)),
    )


def roster(rule: str, subject: str, members: Iterable[str], whole: bool = True, **fields: Any) -> Roster:
    """The book lists all of the subject's members, or some."""
    members = tuple(members)
    text = f"The {subject} {'are' if whole else 'include'}: {', '.join(members)}."
    return Roster(rule=rule, text=text, subject=subject, members=members, whole=whole, **fields)


def datum(rule: str, subject: str, value: int, ceiling: bool = False, **fields: Any) -> Datum:
    """The book gives this value for the subject, or this as the most that it can be."""
    text = f"{capitalized(subject)} is {'at most ' if ceiling else ''}{value}."
    return Datum(rule=rule, text=text, subject=subject, value=value, ceiling=ceiling, **fields)


_some = partial(roster, whole=False)


def _by_list(units: Iterable[str]) -> dict[str, list[str]]:
    """The units under the list that should have them. Iran's table leaves some HQs to its headings."""
    lists: dict[str, list[str]] = {}
    for name in units:
        one = COUNTERS[name]
        if one.nation == "US":
            subject = "US aircraft" if one.arm == "air" else "US ships, troops and helicopters"
        elif one.nation == "Iran":
            subject = "Iranian HQs and helicopters" if one.hq or one.arm != "ground" else "Iranian combat units"
        else:
            subject = f"counters of {one.nation}"
        lists.setdefault(subject, []).append(name)
    return lists


def _orders_of_battle(lines: Sequence[Line]) -> Iterator[Statement]:
    for line in lines:
        if line.count is not None:
            listed = roster(line.counter.rule, f"{line.what} of {line.counter.nation}", line.names)
            yield replace(listed, count=line.count, text=f"{listed.text} They are counted as {line.count}.")
    counters = {name: line.counter for line in lines for name in line.names}
    for subject, members in _by_list(name for line in lines for name in line.names).items():
        if subject != "Iranian HQs and helicopters":
            yield roster(counters[members[0]].rule, subject, members)
    for kind, skills in forces_us.PILOT_SKILLS.items():
        mix = [one for name, one in counters.items() if (one.like or name) == kind]
        yield datum(mix[0].rule, f"the number of {kind} counters", len(mix))
        by_skill = datum(mix[0].rule, f"the number of {kind} counters", len(skills))
        yield replace(by_skill, text=f"The {kind} pilots have skills of {', '.join(map(str, skills))}.")
    flying = dict.fromkeys(one.nation for one in counters.values() if one.arm == "air")
    yield roster("18.2", "nations with aircraft", flying, from_text=True, missing="the counter sheets")
    for nation, replaceable in _REPLACEABLE.items():
        fliers = (
            (one.like or name).removeprefix(f"{nation} ").partition("/")[0]
            for name, one in counters.items()
            if one.nation == nation and one.arm in ("air", "helicopter")
        )
        yield roster(forces_intervening.RULES[nation], f"aircraft and helicopters of {nation}", dict.fromkeys(fliers))
        yield _some("8.6", f"aircraft and helicopters of {nation}", replaceable, from_text=True)
    paradropping = ("US", "Russia", "PRC", "France", "Saudi Arabia", "Iran")
    yield roster("5.3", "nations that can paradrop", paradropping, from_text=True)
    airborne = dict.fromkeys(one.nation for one in counters.values() if one.airborne)
    yield _some("17.5", "nations that can paradrop", airborne)
    yield _some("18.1", "Iranian combat units", (name for name in LONG_NAMES.values() if not COUNTERS[name].hq))


def _in_the_rules() -> Iterator[Statement]:
    """What the running text says that the tables should hold."""
    for gain, (rule, nations) in _HOLDERS.items():
        yield roster(rule, f"nations with {gain}", nations, from_text=True)
    for sort in ("real", "dummy"):
        yield datum("5.5.3", f"the number of {sort} SSM markers", 10, from_text=True)


def _third_marines(scenarios: Sequence[BookScenario]) -> Iterator[Statement]:
    subject = "US Marine ground units of the Standard scenarios"
    units = (name for scenario in scenarios if not scenario.advanced for row in scenario.entries for name in row.units)
    yield roster(
        "17.1", subject, dict.fromkeys(one for one in units if COUNTERS[one].nation == "US" and COUNTERS[one].marine)
    )
    if options.OPTIONS["16.14"].standard:
        yield _some("16.14", subject, ("1/3", "2/3", "3/3"), from_text=True)


def _forces(scenario: BookScenario) -> Iterator[Statement]:
    """A row that takes all the remaining units names only its exceptions."""
    named = (name for row in scenario.entries for name in (row.excepted if row.unnamed else row.units))
    for subject, members in _by_list(named).items():
        yield _some(scenario.rule, subject, members)
    if flying := [row.nation for row in scenario.entries if row.unnamed == "air"]:
        yield _some(scenario.rule, "nations with aircraft", flying)
    if scenario.advanced or scenario.name == options.CHEMICAL_CAMPAIGN:
        subject = f"sorts of Iranian ground counter for {scenario.title}"
        iranian = (COUNTERS[name] for row in scenario.entries if row.nation == "Iran" for name in row.units)
        sorts = ("HQs" if one.hq else "combat units" for one in iranian if one.arm == "ground")
        yield roster(scenario.rule, subject, dict.fromkeys(sorts))
        yield _some("16.8", subject, ("HQs",), from_text=True, reading="Only an HQ can place a chemical marker.")


def _class(name: str) -> tuple[str, int] | None:
    """The class in which 17.3.2 puts an intervening unit, and its level, where the book's facts settle that."""
    one = COUNTERS[name]
    if one.arm in ("air", "naval"):
        return "an aircraft or ship", 2
    if one.marine:
        return "a Marine unit", 3
    if one.nation == "Russia" and one.airborne and not one.formation:
        return "an independent Russian brigade", 3
    return ("the PRC's HQ", 3) if one.nation == "PRC" and one.hq else None


def _levels(scenario: BookScenario) -> Iterator[Statement]:
    classed = (
        (found, row.level) for row in scenario.entries if row.level for name in row.units if (found := _class(name))
    )
    for (what, due), level in dict.fromkeys(classed):
        subject = f"the intervention level for {what} in {scenario.title}"
        yield datum(_LEVEL_RULES[due], subject, due, from_text=True)
        yield datum(scenario.rule, subject, level)


def _allotted(scenario: BookScenario) -> Iterator[Statement]:
    rule, iran = scenario.rule, scenario.allocations["non_allied"]
    for gain in _HOLDERS:
        if holders := dict.fromkeys(row.nation for row in scenario.entries if gain in row.gains):
            yield _some(rule, f"nations with {gain}", holders)
    for row in scenario.entries:
        if "sof markers" in row.gains:
            subject = f"the number of {row.nation} SOF markers in {scenario.title}"
            most = forces_intervening.SOF_MARKERS[row.nation]
            yield datum(forces_intervening.RULES[row.nation], subject, most, ceiling=True)
            yield datum(rule, subject, row.gains["sof markers"])
    if any(scenario.ssm_markers):
        for sort, count in zip(("real", "dummy"), scenario.ssm_markers, strict=True):
            yield datum(rule, f"the number of {sort} SSM markers", count)
        subject = f"Iranian allocations for {scenario.title}"
        yield roster(rule, subject, iran)
        needed = "SSM markers are meant to be usable before 5.5.3.6 brings any points."
        yield _some("5.5.3.5", subject, ("ssm points",), from_text=True, reading=needed)


def _victory(scenario: BookScenario) -> Iterator[Statement]:
    for upper, lower in pairwise(scenario.victory_levels):
        subject = f"the least lead that is {upper.name} in {scenario.title}"
        yield datum(scenario.rule, subject, upper.low)
        if lower.high is not None:
            above = datum(scenario.rule, subject, lower.high + 1)
            yield replace(above, text=f"{lower.name} ends at a lead of {lower.high} in {scenario.title}.")


STATEMENTS: tuple[Statement, ...] = statements(tuple(SCENARIOS.values()), ORDERS_OF_BATTLE)
