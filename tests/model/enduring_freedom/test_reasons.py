"""Refusals that share a rule number, told apart by their words; and what wears off between turns."""

from helpers.table import HIDDEN, assault, buy, cases, check, given, march, mobilize, stage, transfer
from helpers.verdicts import unmatched

PRINTED = given(rulings="as-written")
IRANIANS = given(rulings={"iranian-mobilization": "staging-area"})
BOXES = given(rulings={"aircraft-refit": "tasking-box"}, Gulf="Jets 1", reduced=["Jets 1"])
PASSES = given(rulings={"mountain-roads": "pass"})


@cases(
    {
        "deploying in a zone": ({}, [mobilize("Foot", "Town")], "must deploy in a Staging Area"),
        "an Iranian": ({}, [mobilize("Quds", "Gulf")], "is Iranian"),
        "an Iranian as written": (PRINTED, [mobilize("Quds", "Gulf")], "no place to deploy"),
        "an Iranian by a ruling": (IRANIANS, [mobilize("Quds", "Gulf")], ""),
        "over desert with no road": (given(PASSES, Vale="Foot"), [march("Foot", "Dunes", "Field")], "stop in Dunes"),
        "from no airbase": (given(Town="Foot"), [transfer("Foot", "Gulf")], "Town has no airbase"),
        "to no airbase": (given(Gulf="Foot", Town="Guards"), [transfer("Foot", "Town")], "Town has no airbase"),
        "to a controlled airbase as written": (
            given(PRINTED, Town="Scouts", Field="Foot"),
            [assault("Scouts", "Field")],
            "",
        ),
        "from a disputed airbase as written": (
            given(PRINTED, Field="Scouts", islamists={"Field": HIDDEN}),
            [assault("Scouts", "Town")],
            "must start at a controlled base",
        ),
        "from a controlled one": (given(PRINTED, Field="Scouts"), [assault("Scouts", "Town")], ""),
        "refit outside a tasking box": (BOXES, [{"refit": "Jets 1"}], "only in the Air Tasking Boxes"),
        "two edges against one Islamist": (
            given(Town="Foot", islamists={"Town": HIDDEN}),
            [{"edge": "Town"}] * 2,
            "can be bought once",
        ),
    }
)
def test_why_an_order_is_refused(position, orders, expected):
    answer = check(*orders, **position)
    assert (unmatched(expected, (one.message for one in answer.violations)), answer.needs) == ([], [])


def later(order):
    return order | {"turn": 3}


@cases(
    {
        "staging": (given(Gulf="Foot"), [stage("Foot", "North"), later(stage("Foot", "Gulf"))], "legal"),
        "a landing": (
            given(Gulf="Scouts", rulings={"flights": "onward"}),
            [assault("Scouts", "Town"), later(assault("Scouts", "Gulf"))],
            "legal",
        ),
        "a mission": (given(Gulf="Jets 1"), [{"cas": "Jets 1"}, later({"cas": "Jets 1"})], "legal"),
        "a FOB's removal": (
            given(Town="FOB 1, Sappers"),
            [{"demobilize": "FOB 1"}, later(mobilize("FOB 1", "Town"))],
            "legal",
        ),
    }
)
def test_what_wears_off_when_a_turn_ends(position, orders, expected):
    assert check(*orders, **position).verdict == expected


@cases(
    {
        "by kind": ({}, [buy("drone"), buy("isr")], 2),
        "together": (given(rulings={"fractions": "together"}), [buy("drone"), buy("isr")], 1),
        "as written": (PRINTED, [buy("drone", 3), buy("isr")], 1.5),
    }
)
def test_rounding_the_bill_11_1(position, orders, expected):
    assert check(*orders, **position).np_spent == expected
