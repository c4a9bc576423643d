"""The printed data of Next War: Iran hangs together, and the data searches find the book's faults in it."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from staffwork.model.iran.book import options, places
from staffwork.model.iran.book.forces import COUNTERS, NATIONS, ORDERS_OF_BATTLE, SPELLINGS
from staffwork.model.iran.book.scenario import Entry, VictoryLevel, Where
from staffwork.model.iran.book.scenarios import SCENARIOS
from staffwork.model.iran.rules.scenarios.lists import statements
from staffwork.scenarios.schema.names import Names, key
from staffwork.solvers.audit.data import rosters

BOXES = (*places.HOLDING_BOXES, *places.OFF_MAP_ZONES, *places.ISLANDS, *places.SEA_BOXES, *places.BASING_BOXES)
CAMPAIGN = SCENARIOS["persian-incursion"]


def findings(*changed, lines=ORDERS_OF_BATTLE):
    """The rules of each finding, with these scenarios in place of the printed ones."""
    stated = statements(tuple({**SCENARIOS, **{one.name: one for one in changed}}.values()), lines)
    rules = SimpleNamespace(each=lambda sort: [one for one in stated if isinstance(one, sort)])
    found = (finding for probe in rosters(rules) if (finding := probe.ask()))
    return sorted(" ".join(dict.fromkeys(one.rule for one in finding.statements)) for finding in found)


def difference(more, fewer):
    left = list(more)
    for one in fewer:
        left.remove(one)
    return left


@pytest.mark.parametrize(("standard", "others"), [(COUNTERS, SPELLINGS), (BOXES, places.PLACE_SPELLINGS)])
def test_each_spelling_means_one_thing(standard, others):
    keys = [key(name) for name in (*standard, *others)]
    assert len(keys) == len(set(keys))
    assert set(others.values()) <= set(standard)


@pytest.mark.parametrize(
    ("written", "standard"),
    [
        ("2 Gurka", "2 Gurkha"),
        ("2 RIPMa", "2e RPIMa"),
        ("2e RIPMa", "2e RPIMa"),
        ("38ZoI/Quds", "38 Zol/Quds"),
        ("38 Zolfaghar", "38 Zol/Quds"),
        ("44 QBH", "44QBH/SoS"),
        ("133 Abn", "133/Abn"),
        ("1/1", "1/1"),
        ("1/1 IH Marine", "1/1 IH"),
        ("1/1 AUS", "1/1 Aus"),
        ("45 Cdo", "45 Cdo"),
        ("Su-27 2", "Russia Su-27 2"),
        ("Su-35", None),
    ],
)
def test_a_name_is_matched_as_the_book_writes_it(written, standard):
    assert Names("unit", [], SPELLINGS, COUNTERS).get(written) == standard


def test_counters_belong_to_known_nations_and_options():
    assert {one.nation for one in COUNTERS.values()} == set(NATIONS)
    assert {one.option for one in COUNTERS.values()} - {None} <= set(options.OPTIONS)


@pytest.mark.parametrize("scenario", SCENARIOS.values(), ids=SCENARIOS)
def test_rows_name_known_counters_and_places(scenario):
    for row in scenario.entries:
        assert all(COUNTERS[name].nation == row.nation for name in (*row.units, *row.excepted))
        assert isinstance(row.where, Where) or set(row.where) <= {*BOXES, *places.PRINTED_HEXES}
        assert {name for ship, load in row.aboard.items() for name in (ship, *load)} <= set(row.units)
        assert row.turn <= (0 if scenario.schedule_missing else scenario.turns)
        assert bool(row.level or row.option) == (row.nation not in ("US", "Iran"))


@pytest.mark.parametrize("nation", options.INTERVENTION_OPTIONS)
def test_the_campaign_brings_each_combat_unit_of_an_intervening_nation_once(nation):
    def fights(name):
        return COUNTERS[name].nation == nation and COUNTERS[name].arm == "ground" and not COUNTERS[name].hq

    scheduled = [name for row in CAMPAIGN.entries for name in row.units]
    assert sorted(filter(fights, scheduled)) == sorted(filter(fights, COUNTERS))


def test_the_buildup_places_or_excepts_each_iranian_counter_once():
    rows = [row for row in SCENARIOS["extended-buildup"].entries if row.nation == "Iran"]
    accounted = [name for row in rows for name in (*row.units, *row.excepted)]
    assert sorted(accounted) == sorted(name for name, one in COUNTERS.items() if one.nation == "Iran")


def test_other_marines_on_turn_2_mend_two_faults():
    third = {"1/1": "1/3", "2/1": "2/3", "3/1": "3/3"}
    rows = [
        replace(row, units=tuple(third.get(name, name) for name in row.units)) if row.turn == 2 else row
        for row in CAMPAIGN.entries
    ]
    assert difference(findings(), findings(replace(CAMPAIGN, entries=tuple(rows)))) == ["17.1 16.14", "17.1.3"]


def test_a_mended_count_is_no_finding():
    lines = [replace(line, count=11) if line.count == 12 else line for line in ORDERS_OF_BATTLE]
    assert difference(findings(), findings(lines=lines)) == ["17.5.5"]


@pytest.mark.parametrize(
    ("row", "rules"),
    [
        (Entry(0, "Iran", ("25 Cdo",), Where.IRAN), "17.7"),
        (Entry(0, "France", ("France CVN BG",), Where.UNSTATED, level=3), "17.3.2.3 17.7"),
        (Entry(0, "France", (), Where.UNSTATED, level=3, gains={"airmobile points": 1}), "5.4 17.7"),
    ],
)
def test_a_planted_row_is_found(row, rules):
    scenario = SCENARIOS["tactical-surprise"]
    assert difference(findings(replace(scenario, entries=(*scenario.entries, row))), findings()) == [rules]


def test_a_counter_dropped_from_an_order_of_battle_is_found():
    lines = [line for line in ORDERS_OF_BATTLE if line.names != ("Russia Tu-160",)]
    assert difference(findings(lines=lines), findings()) == ["17.5.5 17.6 17.7 17.8"]


def test_a_gap_between_victory_levels_is_found():
    gapped = replace(CAMPAIGN, victory_levels=(*CAMPAIGN.victory_levels[:-1], VictoryLevel("Draw", 0, 30)))
    assert difference(findings(gapped), findings()) == ["17.1.3"]
