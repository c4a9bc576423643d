"""When and where a scenario brings each counter: its printed rows, and those that other rules add."""

from __future__ import annotations

from collections.abc import Mapping

from ...rulebook.attributes import Values
from ..book.counters import Counter
from ..book.forces import GULF_ALLIES
from ..book.scenario import SETUP, BookScenario, Entry, Where

_WITH_THE_THIRD_MARINES = "16.14"


def rows_of(scenario: BookScenario, units: Mapping[str, Values]) -> dict[str, Entry]:
    """The first row that lists each counter. A turn of arrival that the player gives comes before a row that we add,
    and before that of a nation that can join during play."""
    counters = {name: unit.printed for name, unit in units.items() if unit.arrives is None}
    rows: dict[str, Entry] = {}
    for entry in scenario.entries:
        for name in (name for name in entry.units if name in counters or entry.nation in ("US", "Iran")):
            rows.setdefault(name, entry)
    for name, counter in counters.items():
        if name not in rows and (row := _unlisted(scenario, name, counter, rows)):
            rows[name] = row
    return rows


def in_an_air_wing(counter: Counter) -> bool:
    return counter.service == "USN" and counter.arm == "air"


def _unlisted(scenario: BookScenario, name: str, counter: Counter, rows: Mapping[str, Entry]) -> Entry | None:
    for entry in scenario.entries:
        if (entry.nation, entry.unnamed) == (counter.nation, counter.arm) and name not in entry.excepted:
            return entry
    if counter.option == _WITH_THE_THIRD_MARINES:
        return rows.get("1/3")
    # The book does not say which aircraft make up an air wing, so any of the Navy's may be in one.
    flies = scenario.advanced or counter.arm != "air"
    gulf = counter.nation in GULF_ALLIES and not scenario.one_gulf_box and flies  # 17.4.1.2
    if gulf or (scenario.advanced and (in_an_air_wing(counter) or counter.option)):
        return Entry(SETUP, counter.nation, (name,), Where.UNSTATED)
    return None
