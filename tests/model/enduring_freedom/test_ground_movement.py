"""16: marching."""

import pytest
from helpers.table import COMPONENTS, HIDDEN, LEGAL, REVEALED, cases, check, cited, given, march, mobilize

HIGHWAY = march("Foot", "Town", "Field", "Strip")
PASS = given(rulings={"mountain-roads": "pass"})
PRINTED = {"base": "printed", "units": COMPONENTS["units"]}


@cases(
    {
        "US, two zones": (given(Gate="Foot"), [march("Foot", "Town", "Plain")], LEGAL),
        "NATO, two zones": (given(Gate="Tanks"), [march("Tanks", "Town", "Plain")], LEGAL),
        "three zones": (given(Gate="Foot"), [HIGHWAY], ["16.1 0"]),
        "allies, one zone": (given(Gate="Militia, Quds"), [march("Militia", "Town"), march("Quds", "Town")], LEGAL),
        "Northern Alliance, two": (given(Gate="Militia"), [march("Militia", "Town", "Field")], ["16.1 0"]),
        "Iranian, two": (given(Gate="Quds"), [march("Quds", "Town", "Field")], ["16.1 0"]),
        "a FOB": (given(Gate="FOB 1, Sappers"), [march("FOB 1", "Town")], ["16.1 0"]),
        "an aircraft": (given(Port="Jets 1"), [march("Jets 1", "Gate")], ["16.0 0"]),
        "twice": (given(Gate="Foot"), [march("Foot", "Town"), march("Foot", "Field")], ["16.1 1"]),
        "no border": (given(Gate="Foot"), [march("Foot", "Field")], ["16.3 0"]),
        "no border on the second step": (given(Gate="Foot"), [march("Foot", "Town", "Vale")], ["16.3 0"]),
        "every rule broken is cited": (
            given(Gate="Foot"),
            [march("Foot", "Peak", "Vale", "Strip")],
            ["16.1 0", "16.3 0", "16.4 0"],
        ),
    }
)
def test_allowance_and_borders(position, orders, expected):
    assert cited(check(*orders, **position)) == expected


@cases(
    {
        "in by road": (given(Port="Foot"), [march("Foot", "Gate")], LEGAL),
        "out by road": (given(Gate="Foot"), [march("Foot", "Port")], LEGAL),
        "in with no road": (given(Port="Foot"), [march("Foot", "Town")], ["16.2 0"]),
        "out by another area's road": (given(Gate="Foot"), [march("Foot", "Gulf")], ["16.2 0"]),
        "from area to area": (given(Port="Foot"), [march("Foot", "Gulf")], ["16.2 0"]),
        "in and onward": (given(Port="Sappers"), [march("Sappers", "Gate", "Town")], ["16.2 0"]),
        "out from inland": (given(Town="Foot"), [march("Foot", "Gate", "Port")], ["16.2 0"]),
        "out and back": (given(Gate="Foot"), [march("Foot", "Port", "Gate")], ["16.2 0"]),
    }
)
def test_the_frontier(position, orders, expected):
    assert cited(check(*orders, **position)) == expected


@cases(
    {
        "into Islamists": (given(Gate="Foot", islamists={"Field": HIDDEN}), [march("Foot", "Town", "Field")], LEGAL),
        "away from them": (given(Gate="Foot", islamists={"Gate": HIDDEN}), [march("Foot", "Town", "Field")], LEGAL),
        "through hidden ones": (
            given(Gate="Foot", islamists={"Town": HIDDEN}),
            [march("Foot", "Town", "Field")],
            ["16.4 0"],
        ),
        "through a disputed zone": (
            given(Gate="Foot", Town="Tanks", islamists={"Town": REVEALED}),
            [march("Foot", "Town", "Field")],
            ["16.4 0"],
        ),
        "into a mountain": (given(Town="Foot"), [march("Foot", "Field", "Peak")], LEGAL),
        "out of a mountain": (given(Peak="Foot"), [march("Foot", "Field", "Town")], LEGAL),
        "through a mountain": (given(Field="Foot"), [march("Foot", "Peak", "Vale")], ["16.4 0"]),
        "through a desert": (given(Field="Foot"), [march("Foot", "Dunes", "Vale")], ["16.4 0"]),
        "as written": (given(Field="Foot", rulings="as-written"), [march("Foot", "Peak", "Vale")], ["16.4 0"]),
        "pass: a mountain by road": (given(Field="Foot", **PASS), [march("Foot", "Peak", "Vale")], LEGAL),
        "pass: a desert by road": (given(Field="Foot", **PASS), [march("Foot", "Dunes", "Vale")], LEGAL),
        "pass: entered off the road": (given(Vale="Foot", **PASS), [march("Foot", "Peak", "Field")], ["16.4 0"]),
        "pass: Islamists still stop it": (
            given(Field="Foot", islamists={"Peak": HIDDEN}, **PASS),
            [march("Foot", "Peak", "Vale")],
            ["16.4 0"],
        ),
    }
)
def test_stopping(position, orders, expected):
    assert cited(check(*orders, **position)) == expected


@cases(
    {
        "with an engineer": (given(Gate="Foot, Sappers"), [HIGHWAY], LEGAL),
        "with a FOB": (given(Gate="Foot, FOB 1"), [HIGHWAY], LEGAL),
        "the engineer itself": (given(Gate="Sappers"), [march("Sappers", "Town", "Field", "Strip")], LEGAL),
        "the engineer leaves first": (given(Gate="Foot, Sappers"), [march("Sappers", "Town"), HIGHWAY], LEGAL),
        "the engineer has just arrived": (
            given(Gate="Foot", Town="Sappers"),
            [march("Sappers", "Gate"), HIGHWAY],
            ["16.1 1"],
        ),
        "the FOB was removed": (given(Gate="Foot, FOB 1"), [HIGHWAY, {"demobilize": "FOB 1"}], ["16.1 0"]),
        "a FOB on the way": (given(Gate="Foot", Town="Sappers"), [HIGHWAY, mobilize("FOB 1", "Town")], ["16.1 0"]),
        "an ally": (given(Gate="Militia, Sappers"), [march("Militia", "Town", "Field")], LEGAL),
        "an ally, two further": (
            given(Gate="Militia, Sappers"),
            [march("Militia", "Town", "Field", "Strip")],
            ["16.1 0"],
        ),
        "four zones": (given(Gate="Sappers"), [march("Sappers", "Town", "Field", "Strip", "Vale")], ["16.1 0"]),
        "a step off the road": (given(Strip="Sappers"), [march("Sappers", "Field", "Town", "Plain")], ["16.1 0"]),
        "ending in a mountain": (given(Gate="Sappers"), [march("Sappers", "Town", "Field", "Peak")], ["16.1 0"]),
        "ending in a desert": (given(Gate="Sappers"), [march("Sappers", "Town", "Field", "Dunes")], ["16.1 0"]),
        "starting in a mountain": (given(Peak="Sappers"), [march("Sappers", "Field", "Town", "Gate")], LEGAL),
        "through Islamists": (given(Gate="Foot, Sappers", islamists={"Field": HIDDEN}), [HIGHWAY], ["16.4 0"]),
    }
)
def test_the_road_bonus(position, orders, expected):
    assert cited(check(*orders, **position)) == expected


@pytest.mark.parametrize(
    ("start", "end", "reason"),
    [
        ("Foot", "Strip", "an engineer or a FOB"),
        ("Foot, Sappers", "Peak", "mountain or desert"),
    ],
)
def test_the_message_says_what_the_bonus_lacks(start, end, reason):
    (violation,) = check(march("Foot", "Town", "Field", end), Gate=start).violations
    assert reason in violation.message


@cases(
    {
        "a printed border": (given(Kandahar="Foot"), [march("Foot", "Spin Boldak")], ("legal", [])),
        "a printed mountain": (given(Kabul="Foot"), [march("Foot", "Khyber", "Tora Bora")], ("illegal", [])),
        "an unknown border": (
            given(Kabul="Foot"),
            [march("Foot", "Ghazni")],
            ("undetermined", ["borders|no_borders: [[Ghazni, Kabul]]"]),
        ),
        "too far on any map": (given(Kabul="Foot"), [march("Foot", "Ghazni", "Gardez", "Helmand")], ("illegal", [])),
    }
)
def test_on_the_printed_map(position, orders, expected):
    answer = check(*orders, components=PRINTED, **position)
    assert (answer.verdict, [need.line for need in answer.needs]) == expected


def test_a_path_that_lists_its_own_start_is_told_so_and_nothing_else():
    answer = check(march("Foot", "Gate", "Town", "Field"), Gate="Foot")
    assert cited(answer) == ["16.3 0"]
    assert "already in Gate" in answer.violations[0].message


def test_a_rescue_marker_stops_no_march():
    islamists = {"Town": {"revealed": [{"type": "Rescue Mission"}]}}
    assert cited(check(march("Foot", "Town", "Field"), Gate="Foot", islamists=islamists)) == LEGAL


@pytest.mark.parametrize(("choice", "expected"), [("road", ["16.2 0"]), ("border", LEGAL)])
def test_a_link_to_a_staging_area_that_is_no_road(choice, expected):
    components = COMPONENTS | {"borders": [["North", "Vale"]]}
    answer = check(march("Foot", "Vale"), North="Foot", components=components, rulings={"frontier": choice})
    assert cited(answer) == expected


def test_no_ruling_lets_a_march_cross_a_frontier_with_no_link_16_2():
    assert cited(check(march("Foot", "Gate"), Gulf="Foot", rulings={"frontier": "border"})) == ["16.2 0"]
