"""The lists and figures that the rulebook gives in more than one place, or with a count.

Those of the orders of battle and the scenarios are drawn from the printed data, sound or not.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Unpack

from ...rulebook.chapter import CommonFields, datum, roster
from ...rulebook.claims import Datum
from ...rulebook.clauses import Statement
from ..book import forces_intervening, forces_us, options, places
from ..book.counters import Line
from ..book.forces import COUNTERS, ORDERS_OF_BATTLE
from ..book.scenario import BookScenario, Gain
from ..book.scenarios import SCENARIOS
from ..book.spellings import LONG_NAMES
from .choices import PRC_AIRCRAFT
from .special_weapons import AT_SEA_TARGETS, NUCLEAR_RATE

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
        *_intervention(),
        *_in_the_rules(),
        *_third_marines(scenarios),
        *(one for scenario in scenarios for draw in (_forces, _levels, _allotted, _victory) for one in draw(scenario)),
    )


_some = partial(roster, whole=False)


def _at_most(rule: str, subject: str, value: int, **common: Unpack[CommonFields]) -> Datum:
    return replace(datum(rule, subject, f"at most {value}", **common), value=value, ceiling=True)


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
    yield roster("18.2", "nations with aircraft", flying, missing="the counter sheets")
    for nation, replaceable in _REPLACEABLE.items():
        fliers = (
            (one.like or name).removeprefix(f"{nation} ").partition("/")[0]
            for name, one in counters.items()
            if one.nation == nation and one.arm in ("air", "helicopter")
        )
        yield roster(forces_intervening.RULES[nation], f"aircraft and helicopters of {nation}", dict.fromkeys(fliers))
        yield _some("8.6", f"aircraft and helicopters of {nation}", replaceable)
    yield roster("5.3", "nations that can paradrop", ("US", "Russia", "PRC", "France", "Saudi Arabia", "Iran"))
    airborne = dict.fromkeys(one.nation for one in counters.values() if one.airborne)
    yield _some("17.5", "nations that can paradrop", airborne)
    yield _some("18.1", "Iranian combat units", (name for name in LONG_NAMES.values() if not COUNTERS[name].hq))


def _intervention() -> Iterator[Statement]:
    for nation, rule in options.INTERVENTION_OPTIONS.items():
        yield datum(rule, f"the number of Air Points that {nation} adds", options.INTERVENTION_AIR_POINTS[nation])
    oman = "the least Commonwealth level that sways Oman"
    yield datum("16.13.1", oman, 1, reading="16.13.1 speaks of any intervention, in Advanced games too.")
    yield datum("17.4.1", oman, options.OMAN_NEEDS_LEVEL)
    yield roster("16.13", "conditions on a Standard game's interventions", ("the nation's optional rule",))


def _in_the_rules() -> Iterator[Statement]:
    """What only the running text gives."""
    yield roster("8.7", "nations with Replacement Points", ("Iran", "Russia", "PRC", "US", "Commonwealth"))
    for gain, (rule, nations) in _HOLDERS.items():
        yield roster(rule, f"nations with {gain}", nations)
    yield datum("5.5.3", "the number of real SSM markers", 10)
    yield datum("5.5.3", "the number of dummy SSM markers", 10)
    yield _at_most(
        "5.5.3.6",
        "the number of SSM Missile Points",
        10,
        reading="The cap on added points, one for each real marker, is meant to hold of the starting stock too.",
    )
    yield roster("11.0", "games with supply", ("Advanced",))

    span = "the time in which Iran may place one nuclear marker"
    yield datum("14.3.3.1", span, "a turn", dropped_by=NUCLEAR_RATE.chosen("phase"))
    each = "16.11 allows an attempt in each of a turn's Strike Phases."
    yield datum("16.11", span, "a Strike Phase", reading=each, dropped_by=NUCLEAR_RATE.chosen("turn"))
    targets = "nuclear targets that aerial delivery adds"
    added = ("all-sea hexes", "islands", "Inshore Boxes", "Gulf Ally Holding Boxes")
    yield roster("16.12", targets, added, dropped_by=AT_SEA_TARGETS.chosen("yes"))
    yield roster("14.3.3.1", targets, (*added, "At Sea Boxes"), dropped_by=AT_SEA_TARGETS.chosen("no"))

    gas = "the time at which Iran uses chemical weapons"
    yield datum("16.8", gas, "a combat")
    yield datum("14.3.1", gas, "a Strike Phase", missing="the series rules")
    listening = "what an intervening Western nation adds to Electronic Detection"
    yield datum("12.1", listening, "nothing")
    yield datum("17.3.2.2", listening, "its own attempts")
    level = "the least level at which the PRC's optional aircraft come"
    yield datum("16.13.4.1", level, 1, dropped_by=PRC_AIRCRAFT.chosen("level-2"))
    yield datum("17.3.2.3", level, 2, dropped_by=PRC_AIRCRAFT.chosen("any-level"))

    bases = "bases for Commonwealth and French aircraft"
    yield roster("13.6", bases, (places.USA_BASING, *places.GULF_BASING_BOXES.values()))
    yield _some("8.4.4", bases, (places.CARRIER_BASING,))
    yield datum("6.2", "the sort of the Indian Ocean's box", "Holding")
    yield datum("6.2.7", "the sort of the Indian Ocean's box", "At Sea")
    for rule, name in (("8.4.1", "USA/Diego Garcia"), ("13.3", "USA/Diego Garcia/Guam"), ("17.9", "USA/Guam")):
        yield datum(rule, "the name of the US bombers' Basing Box", name)

    yield datum("13.7", "the number of the rule on lack of runways", "13.7")
    yield datum("8.3", "the number of the rule on where Allied ships arrive", "8.3")
    yield datum("8.3", "the number of the rule on where Allied ships arrive", "8.3.1")
    yield datum("14.0", "the number of the rule on who launches cruise missiles", "14.0")
    yield datum("14.1.1", "the number of the rule on who launches cruise missiles", "14.1")
    yield roster("10.0", "rule numbers on isolation", ("10.1", "10.1", "10.2"))


def _third_marines(scenarios: Sequence[BookScenario]) -> Iterator[Statement]:
    subject = "US Marine ground units of the Standard scenarios"
    units = (name for scenario in scenarios if not scenario.advanced for row in scenario.entries for name in row.units)
    yield roster(
        "17.1", subject, dict.fromkeys(one for one in units if COUNTERS[one].nation == "US" and COUNTERS[one].marine)
    )
    if options.OPTIONS["16.14"].standard:
        yield _some("16.14", subject, ("1/3", "2/3", "3/3"))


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
        yield _some("16.8", subject, ("HQs",), reading="Only an HQ can place a chemical marker.")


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
        yield datum(_LEVEL_RULES[due], subject, due)
        yield datum(scenario.rule, subject, level)
    if not scenario.advanced and any(one.level for one in scenario.replacements):
        yield _some(scenario.rule, "conditions on a Standard game's interventions", ("an intervention level",))


def _allotted(scenario: BookScenario) -> Iterator[Statement]:
    rule, iran = scenario.rule, scenario.allocations["non_allied"]
    yield _some(rule, "nations with Replacement Points", dict.fromkeys(one.nation for one in scenario.replacements))
    for gain in _HOLDERS:
        if holders := dict.fromkeys(row.nation for row in scenario.entries if gain in row.gains):
            yield _some(rule, f"nations with {gain}", holders)
    for row in scenario.entries:
        if "air points" in row.gains:
            yield datum(rule, f"the number of Air Points that {row.nation} adds", row.gains["air points"])
        if "sof markers" in row.gains:
            subject = f"the number of {row.nation} SOF markers in {scenario.title}"
            yield _at_most(forces_intervening.RULES[row.nation], subject, forces_intervening.SOF_MARKERS[row.nation])
            yield datum(rule, subject, row.gains["sof markers"])
    if any(scenario.ssm_markers):
        for sort, count in zip(("real", "dummy"), scenario.ssm_markers, strict=True):
            yield datum(rule, f"the number of {sort} SSM markers", count)
        yield roster(rule, f"Iranian allocations for {scenario.title}", iran)
        needed = "SSM markers are meant to be usable before 5.5.3.6 brings any points."
        yield _some("5.5.3.5", f"Iranian allocations for {scenario.title}", ("ssm points",), reading=needed)
    if "ssm points" in iran:
        yield datum(rule, "the number of SSM Missile Points", iran["ssm points"])
    if "supply depots" in iran:
        yield _some(rule, "games with supply", ("Advanced" if scenario.advanced else "Standard",))
    if scenario.runways_rule:
        yield datum(rule, "the number of the rule on lack of runways", scenario.runways_rule)


def _victory(scenario: BookScenario) -> Iterator[Statement]:
    for upper, lower in pairwise(scenario.victory_levels):
        subject = f"the least lead that is {upper.name} in {scenario.title}"
        yield datum(scenario.rule, subject, upper.low)
        if lower.high is not None:
            above = datum(scenario.rule, subject, lower.high + 1)
            yield replace(above, text=f"{lower.name} ends at a lead of {lower.high} in {scenario.title}.")


STATEMENTS: tuple[Statement, ...] = statements(tuple(SCENARIOS.values()), ORDERS_OF_BATTLE)
