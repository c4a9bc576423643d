"""3.7: who holds a zone, seen through the orders that depend on it."""

from helpers.table import HIDDEN, LEGAL, REVEALED, assault, cases, check, cited, given, march, recruit, strike, transfer

AIRLIFT = [transfer("Foot", "Field")]
REFIT = [{"refit": "Foot"}]
FACE_DOWN = given(face_down={"Field": 1})
CONTESTED = given(islamists={"Field": HIDDEN})
WORN = given(Field="Foot", reduced=["Foot"])
INERT = given(rulings={"face-down-units": "inert"})


@cases(
    {
        "nobody": (given(Gulf="Foot"), AIRLIFT, ["19.4 0"]),
        "a ground unit": (given(Gulf="Foot", Field="Guards"), AIRLIFT, LEGAL),
        "a FOB": (given(Gulf="Foot", Field="FOB 1"), AIRLIFT, LEGAL),
        "a face-up ally": (given(Gulf="Foot", Field="Militia"), AIRLIFT, LEGAL),
        "a face-down ally": (given(Gulf="Foot", **FACE_DOWN), AIRLIFT, LEGAL),
        "a new recruit": (
            given(Gulf="Foot", Field="Scouts"),
            [*AIRLIFT, recruit(1, "Field"), march("Scouts", "Town")],
            LEGAL,
        ),
        "an aircraft overhead": (
            given(Gulf="Foot, Jets 1", islamists={"Field": REVEALED}),
            [*AIRLIFT, strike("Jets 1", "Field")],
            ["19.4 0"],
        ),
        "controlled": (WORN, REFIT, LEGAL),
        "disputed by hidden Islamists": (WORN | CONTESTED, REFIT, ["12.1 0"]),
        "disputed by revealed Islamists": (given(WORN, islamists={"Field": REVEALED}), REFIT, ["12.1 0"]),
    }
)
def test_holding_a_zone(position, orders, expected):
    assert cited(check(*orders, **position)) == expected


@cases(
    {
        "as written they count": (given(Gulf="Foot", rulings="as-written", **FACE_DOWN), AIRLIFT, LEGAL),
        "inert: no airhead": (given(Gulf="Foot", **FACE_DOWN, **INERT), AIRLIFT, ["19.4 0"]),
        "inert: no base": (given(Town="Scouts", **FACE_DOWN, **INERT), [assault("Scouts", "Field")], ["19.5 0"]),
        "inert: no spotter": (
            given(Gulf="Jets 1", **FACE_DOWN, **CONTESTED, **INERT),
            [strike("Jets 1", "Field")],
            ["17.2 0"],
        ),
        "inert: face-up allies still hold": (given(Gulf="Foot", Field="Militia", **INERT), AIRLIFT, LEGAL),
        "inert: they still stack": (given(face_down={"Cave": 3}, **INERT), [], ["8.9"]),
    }
)
def test_rulings(position, orders, expected):
    assert cited(check(*orders, **position)) == expected
