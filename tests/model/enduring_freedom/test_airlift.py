"""19: air transfers and air assaults."""

import pytest
from helpers.table import (
    COMPONENTS,
    HIDDEN,
    LEGAL,
    assault,
    cases,
    check,
    cited,
    given,
    march,
    mobilize,
    stage,
    transfer,
)

PARAS = "Paras 1, Paras 2, Paras 3"
DISPUTED = given(islamists={"Field": HIDDEN})
AS_WRITTEN = given(rulings="as-written")
CONTROLLED = given(rulings={"assault-bases": "controlled"})
FLIES = given(rulings={"fob-airlift": "flies"})
IN = transfer("Foot", "Field")
HEAVY_LIFT = [IN, transfer("Tanks", "Field")]


@cases(
    {
        "area to area": (given(Gulf="Foot"), [transfer("Foot", "Port")], LEGAL),
        "area to airbase": (given(Gulf="Foot", Field="Guards"), [IN], LEGAL),
        "airbase to area": (given(Field="Tanks"), [transfer("Tanks", "Gulf")], LEGAL),
        "airbase to airbase": (given(Strip="Foot", Field="Guards"), [IN], LEGAL),
        "into and out of a disputed airbase": (
            given(Gulf="Foot", Field="Guards", **DISPUTED),
            [transfer("Guards", "Gulf"), IN],
            LEGAL,
        ),
        "from no airbase": (given(Town="Foot"), [transfer("Foot", "Gulf")], ["19.1 0"]),
        "to no airbase": (given(Gulf="Foot", Town="FOB 1"), [transfer("Foot", "Town")], ["19.1 0"]),
        "to an empty airbase": (given(Gulf="Foot"), [IN], ["19.4 0"]),
        "to an Islamist airbase": (given(Gulf="Foot", **DISPUTED), [IN], ["19.4 0"]),
        "a march opens it": (given(Gulf="Foot", Town="Guards"), [IN, march("Guards", "Field")], LEGAL),
        "a march closes it": (given(Gulf="Foot", Field="Guards"), [IN, march("Guards", "Town")], ["19.4 0"]),
        "an assault is too late to open it": (given(Gulf="Foot, Scouts"), [assault("Scouts", "Field"), IN], ["19.4 1"]),
        "Northern Alliance": (given(Field="Militia"), [transfer("Militia", "Gulf")], ["19.4 0"]),
        "Iranian": (given(Field="Quds"), [transfer("Quds", "Gulf")], ["19.4 0"]),
        "an aircraft": (given(Gulf="Jets 1"), [transfer("Jets 1", "Port")], ["19.0 0"]),
        "to where it is": (given(Field="Foot"), [IN], ["19.0 0"]),
    }
)
def test_transfers(position, orders, expected):
    assert cited(check(*orders, **position)) == expected


@cases(
    {
        "from an area to any zone": (given(Gulf="Paras 1"), [assault("Paras 1", "Dunes")], LEGAL),
        "from an area to another": (given(Gulf="Paras 1"), [assault("Paras 1", "Port")], LEGAL),
        "onto an Islamist airbase": (given(Gulf="Paras 1", **DISPUTED), [assault("Paras 1", "Field")], LEGAL),
        "from a disputed airbase": (given(Field="Paras 1", **DISPUTED), [assault("Paras 1", "Vale")], LEGAL),
        "from the open to an area": (given(Town="Paras 1"), [assault("Paras 1", "Gulf")], LEGAL),
        "from the open to a controlled airbase": (
            given(Town="Paras 1", Field="Foot"),
            [assault("Paras 1", "Field")],
            LEGAL,
        ),
        "from the open to an empty airbase": (given(Town="Paras 1"), [assault("Paras 1", "Field")], ["19.5 0"]),
        "from the open to the open": (given(Town="Paras 1", Vale="FOB 1"), [assault("Paras 1", "Vale")], ["19.5 0"]),
        "not airmobile": (given(Gulf="Foot"), [assault("Foot", "Town")], ["19.5 0"]),
        "an airmobile Iranian": (given(Gulf="Quds"), [assault("Quds", "Town")], ["19.4 0"]),
        "into a mountain": (given(Gulf="Paras 1"), [assault("Paras 1", "Peak")], ["19.7 0"]),
        "out of a mountain": (given(Peak="Paras 1"), [assault("Paras 1", "Gulf")], ["19.7 0"]),
        "SOF into a mountain": (given(Gulf="Scouts"), [assault("Scouts", "Peak")], LEGAL),
        "SOF out of a mountain": (given(Peak="Scouts"), [assault("Scouts", "Gulf")], LEGAL),
        "into a stronghold": (given(Gulf="Paras 1"), [assault("Paras 1", "Cave")], LEGAL),
        "every rule broken is cited": (given(Town="Paras 1"), [assault("Paras 1", "Peak")], ["19.5 0", "19.7 0"]),
        "after every other move": (
            {},
            [assault("Scouts", "Gulf"), march("Scouts", "Gate"), stage("Scouts", "Port"), mobilize("Scouts", "North")],
            LEGAL,
        ),
    }
)
def test_assaults(position, orders, expected):
    assert cited(check(*orders, **position)) == expected


@cases(
    {
        "by default": (DISPUTED, [], LEGAL),
        "controlled": (DISPUTED | CONTROLLED, [], ["19.5 0"]),
        "as written": (DISPUTED | AS_WRITTEN, [], ["19.5 0"]),
        "controlled, and it is": (CONTROLLED, [], LEGAL),
    }
)
def test_from_the_open_to_a_held_airbase(position, orders, expected):
    assert cited(check(assault("Scouts", "Field"), *orders, Town="Scouts", Field="Foot", **position)) == expected


@cases(
    {
        "two light units": (given(Gulf="Foot, Staff", Field="Guards"), [IN, transfer("Staff", "Field")], LEGAL),
        "one heavy unit": (given(Gulf="Tanks", Field="Guards"), [transfer("Tanks", "Field")], LEGAL),
        "one of each": (given(Gulf="Foot, Tanks", Field="Guards"), HEAVY_LIFT, ["19.3 0 1"]),
        "take-offs and landings share it": (
            given(Gulf="Foot", Field="Tanks"),
            [IN, transfer("Tanks", "Gulf")],
            ["19.3 0 1"],
        ),
        "a FOB makes it four": (
            given(Gulf="Foot, Tanks, Staff", Field="FOB 1"),
            [*HEAVY_LIFT, transfer("Staff", "Field")],
            LEGAL,
        ),
        "a new FOB too": (given(Gulf="Foot, Tanks", Field="Sappers"), [*HEAVY_LIFT, mobilize("FOB 1", "Field")], LEGAL),
        "two FOBs leave it four": (given(Gulf="Foot, Tanks", Field="FOB 1, FOB 2"), HEAVY_LIFT, LEGAL),
        "and no more": (
            given(Gulf="Foot, Tanks, Staff, Guards", Field="FOB 1, FOB 2"),
            [*HEAVY_LIFT, transfer("Staff", "Field"), transfer("Guards", "Field")],
            ["19.3 0 1 2 3"],
        ),
        "second-fob: one": (given(Gulf="Foot, Tanks", Field="FOB 1", rulings={"second-fob": "two"}), HEAVY_LIFT, LEGAL),
        "second-fob: two": (
            given(Gulf="Foot, Tanks", Field="FOB 1, FOB 2", rulings={"second-fob": "two"}),
            HEAVY_LIFT,
            ["19.3 0 1"],
        ),
        "as written: one FOB": (given(AS_WRITTEN, Gulf="Foot, Tanks", Field="FOB 1"), HEAVY_LIFT, LEGAL),
        "as written: two": (given(AS_WRITTEN, Gulf="Foot, Tanks", Field="FOB 1, FOB 2"), HEAVY_LIFT, ["19.3 0 1"]),
        "an area has its basing number": (
            given(North="Foot, Tanks"),
            [transfer("Foot", "Gulf"), transfer("Tanks", "Gulf")],
            LEGAL,
        ),
        "and no more than that": (
            given(Port="Foot, Tanks"),
            [transfer("Foot", "Gulf"), transfer("Tanks", "Gulf")],
            ["19.3 0 1"],
        ),
    }
)
def test_capacity(position, orders, expected):
    assert cited(check(*orders, **position)) == expected


@pytest.mark.parametrize(
    ("rulings", "refused"),
    [
        ({}, [transfer]),
        ({"airlift-cap": "all-flights"}, [transfer, assault]),
        ({"airlift-cap": "staging-areas"}, []),
    ],
)
@pytest.mark.parametrize("fly", [transfer, assault], ids=["transfer", "assault"])
def test_which_flights_count_at_an_airbase(fly, rulings, refused):
    answer = check(*(fly(unit, "Field") for unit in PARAS.split(", ")), Gulf=PARAS, Field="Foot", rulings=rulings)
    assert cited(answer) == (["19.3 0 1 2"] if fly in refused else LEGAL)


@pytest.mark.parametrize(
    "rulings", [{}, {"airlift-cap": "all-flights"}, {"airlift-cap": "staging-areas"}, "as-written"], ids=str
)
def test_assaults_always_count_at_a_staging_area_and_never_in_the_open(rulings):
    orders = [assault(unit, "Town") for unit in PARAS.split(", ")]
    assert cited(check(*orders, Gulf=PARAS, rulings=rulings)) == LEGAL
    position = given(Port="Paras 1, Paras 2", Vale="Scouts", rulings=rulings)
    assert cited(check(*orders[:2], assault("Scouts", "Port"), **position)) == ["19.3 0 1 2"]


def test_the_message_suggests_a_fob():
    (violation,) = check(*HEAVY_LIFT, Gulf="Foot, Tanks", Field="Guards").violations
    assert violation.message.endswith("A FOB there would make it 4.")


@pytest.mark.parametrize(
    ("stop", "rulings", "expected"),
    [
        ("Port", {}, ["19.9 1"]),
        ("Field", {}, ["19.9 1"]),
        ("Port", {"flights": "onward"}, LEGAL),
        ("Field", {"flights": "onward"}, ["19.9 1"]),
        ("Port", "as-written", LEGAL),
        ("Field", "as-written", ["19.9 1"]),
    ],
)
def test_a_second_flight(stop, rulings, expected):
    orders = transfer("Scouts", stop), assault("Scouts", "Town")
    assert cited(check(*orders, Gulf="Scouts", Field="Foot", rulings=rulings)) == expected


@cases(
    {
        "grounded": ({}, [transfer("FOB 1", "Field")], ["16.1 0"]),
        "flies": (FLIES, [transfer("FOB 1", "Field")], LEGAL),
        "flies, but not abroad": (FLIES, [transfer("FOB 1", "Gulf")], ["11.2(2) 0"]),
        "as written": (AS_WRITTEN, [transfer("FOB 1", "Field")], LEGAL),
    }
)
def test_flying_a_fob(position, orders, expected):
    assert cited(check(*orders, Strip="FOB 1", Field="Foot", **position)) == expected


@cases(
    {
        "a printed airbase": (given(Bagram="Foot"), [transfer("Foot", "Persian Gulf")], []),
        "an unknown one": (
            given(Kabul="Foot"),
            [transfer("Foot", "Persian Gulf")],
            ["zones: {Kabul: {airbase: true|false}}"],
        ),
        "a city is no mountain": (given(Bagram="Paras 1"), [assault("Paras 1", "Herat")], []),
        "unknown terrain": (
            given(Bagram="Paras 1"),
            [assault("Paras 1", "Gardez")],
            ["zones: {Gardez: {terrain: clear|mountain|desert}}"],
        ),
        "which SOF ignore": (given(Bagram="Scouts"), [assault("Scouts", "Gardez")], []),
    }
)
def test_what_the_printed_map_leaves_to_ask(position, orders, expected):
    answer = check(*orders, components={"base": "printed", "units": COMPONENTS["units"]}, **position)
    assert (answer.verdict, [need.line for need in answer.needs]) == ("undetermined" if expected else "legal", expected)
