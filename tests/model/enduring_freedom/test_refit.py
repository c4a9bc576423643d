"""12: restoring reduced units."""

import pytest
from helpers.table import HIDDEN, LEGAL, cases, check, cited, given, march, mobilize

FOOT, JETS = {"refit": "Foot"}, {"refit": "Jets 1"}
DISPUTED = given(islamists={"Town": HIDDEN, "Field": HIDDEN})
TASKING_BOX = given(rulings={"aircraft-refit": "tasking-box"})


@cases(
    {
        "in a Staging Area": (given(Gulf="Foot"), [FOOT], LEGAL),
        "at a controlled airbase": (given(Field="Foot"), [FOOT], LEGAL),
        "at a disputed airbase": (given(Field="Foot", **DISPUTED), [FOOT], ["12.1 0"]),
        "in the open": (given(Town="Foot"), [FOOT], ["12.1 0"]),
        "beside a FOB, disputed": (given(Town="Foot, FOB 1", **DISPUTED), [FOOT], LEGAL),
        "beside an HQ, disputed": (given(Town="Foot, Staff", **DISPUTED), [FOOT], LEGAL),
        "an HQ alone": (given(Town="Staff"), [{"refit": "Staff"}], LEGAL),
        "a FOB alone": (given(Town="FOB 1"), [{"refit": "FOB 1"}], LEGAL),
        "beside a new FOB": (given(Town="Foot, Sappers"), [FOOT, mobilize("FOB 2", "Town")], LEGAL),
        "beside a removed FOB": (given(Town="Foot, FOB 1"), [FOOT, {"demobilize": "FOB 1"}], ["12.1 0"]),
        "before the HQ arrives": (given(Town="Foot", Gate="Staff"), [march("Staff", "Town"), FOOT], ["12.1 1"]),
        "then marching": (given(Field="Foot"), [FOOT, march("Foot", "Town")], LEGAL),
        "at full strength": (given(Gulf="Guards"), [{"refit": "Guards"}], ["12.0 0"]),
        "twice": (given(Gulf="Foot"), [FOOT, FOOT], ["12.0 1"]),
        "an aircraft": (given(Gulf="Jets 1"), [JETS], LEGAL),
        "an aircraft, tasking-box": (given(Gulf="Jets 1", **TASKING_BOX), [JETS], ["12.1 0"]),
        "an aircraft tasked later, tasking-box": (
            given(Gulf="Jets 1", **TASKING_BOX),
            [{"cas": "Jets 1"}, JETS],
            ["12.1 1"],
        ),
        "a ground unit, tasking-box": (given(Gulf="Foot", **TASKING_BOX), [FOOT], LEGAL),
        "an aircraft, as written": (given(Gulf="Jets 1", rulings="as-written"), [JETS], ["12.1 0"]),
    }
)
def test_where(position, orders, expected):
    assert cited(check(*orders, reduced=["Foot", "Staff", "FOB 1", "Jets 1"], **position)) == expected


@pytest.mark.parametrize(("unit", "price"), [("Foot", 1), ("Jets 1", 2)])
def test_price(unit, price):
    assert check({"refit": unit}, Gulf=unit, reduced=[unit]).np_spent == price


def test_a_refitted_unit_has_its_front_factor():
    position = given(Field="Foot", reduced=["Foot"], goals=[{"ground": "Field", "strength": 3}])
    assert [check(*orders, **position).goals[0].achieved for orders in ([], [FOOT])] == [2, 3]
