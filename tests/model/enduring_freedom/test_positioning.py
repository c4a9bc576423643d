"""8 and 9.2: where units may be, basing and stacking."""

import pytest
from helpers.table import (
    HIDDEN,
    LEGAL,
    REVEALED,
    assault,
    cases,
    check,
    cited,
    given,
    march,
    mobilize,
    recruit,
    stage,
    strike,
    transfer,
)

FULL = "Foot, Guards"
TARGET = given(islamists={"Town": REVEALED})


@cases(
    {
        "ground and air each have the number": (given(Port="Foot, Tanks, Jets 1, Jets 2"), [], LEGAL),
        "too many aircraft": (given(Port="Jets 1, Jets 2, Jets 3"), [], ["8.5(1)"]),
        "too many ground units": (given(Port="Foot, Guards, Tanks"), [], ["8.5(2)"]),
        "mobilizing an aircraft too many": (
            given(Port="Jets 1, Jets 2"),
            [mobilize("Jets 3", "Port"), mobilize("Foot", "Port")],
            ["8.5(1) 0"],
        ),
        "mobilizing a ground unit too many": (
            given(Port=FULL),
            [mobilize("Jets 3", "Port"), mobilize("Tanks", "Port")],
            ["8.5(2) 1"],
        ),
        "marching into a full area": (given(Port=FULL, Gate="Tanks"), [march("Tanks", "Port")], ["8.5(2) 0"]),
        "flying into a full area": (given(Port=FULL, Town="Scouts"), [assault("Scouts", "Port")], ["8.5(2) 0"]),
        "a swap within a phase": (
            given(Port=FULL, Gulf="Tanks"),
            [stage("Tanks", "Port"), stage("Foot", "Gulf")],
            LEGAL,
        ),
        "room made a phase too late": (
            given(Port=FULL, Gulf="Tanks"),
            [march("Foot", "Gate"), stage("Tanks", "Port")],
            ["8.5(2) 1"],
        ),
        "a mission keeps its slot": (
            given(Port="Jets 1, Jets 2", Gulf="Jets 3", **TARGET),
            [strike("Jets 1", "Town"), stage("Jets 3", "Port")],
            ["8.5(1) 1"],
        ),
    }
)
def test_basing(position, orders, expected):
    assert cited(check(*orders, **position)) == expected


@cases(
    {
        "at the limit": (given(Cave="Foot", Plain="Tanks"), [march("Tanks", "Cave")], LEGAL),
        "over it from the start": (given(Cave="Foot, Guards, Tanks"), [], ["8.9"]),
        "over it by a march": (given(Cave=FULL, Plain="Tanks"), [march("Tanks", "Cave")], ["8.9 0"]),
        "over it by an assault": (given(Cave=FULL, Gulf="Scouts"), [assault("Scouts", "Cave")], ["8.9 0"]),
        "over it by recruits": (given(Cave="Scouts"), [recruit(2, "Cave")], ["8.9 0"]),
        "every arrival is blamed": (
            given(Cave="Foot", Plain="Tanks", Gulf="Scouts"),
            [assault("Scouts", "Cave"), march("Tanks", "Cave")],
            ["8.9 0 1"],
        ),
        "FOBs and face-down units count": (given(Cave="FOB 1", face_down={"Cave": 2}), [], ["8.9"]),
        "Islamists do not": (given(Cave=FULL, islamists={"Cave": {"hidden": 9}}), [], LEGAL),
        "nor do strikes": (
            given(Cave=FULL, Gulf="Jets 1", islamists={"Cave": HIDDEN}),
            [strike("Jets 1", "Cave")],
            LEGAL,
        ),
        "passing through": (given(Cave=FULL, Plain="Tanks"), [march("Tanks", "Cave", "Peak")], LEGAL),
        "a swap": (given(Cave=FULL, Plain="Tanks"), [march("Tanks", "Cave"), march("Foot", "Plain")], LEGAL),
        "flying out is too late": (
            given(Cave="Foot, Scouts", Plain="Tanks"),
            [assault("Scouts", "Gulf"), march("Tanks", "Cave")],
            ["8.9 1"],
        ),
        "no stated limit": (given(Town=FULL, face_down={"Town": 3}), [], LEGAL),
    }
)
def test_stacking(position, orders, expected):
    assert cited(check(*orders, **position)) == expected


@cases(
    {
        "an aircraft in a zone": (given(Field="Jets 1"), [], ["8.7"]),
        "Islamists in a Staging Area": (given(islamists={"Port": HIDDEN}), [], ["8.9"]),
        "a reduced two-step unit": (given(Town="Foot", reduced=["Foot"]), [], LEGAL),
        "a back with a factor of 0": (given(Town="Staff", reduced=["Staff"]), [], LEGAL),
        "a reduced one-step unit": (given(Town="Tanks", reduced=["Tanks"]), [], ["9.2"]),
    }
)
def test_positions(position, orders, expected):
    assert cited(check(*orders, **position)) == expected


@pytest.mark.parametrize("eliminated", [[], ["FOB 1", "Foot", "Scouts", "Jets 1"]], ids=["unbought", "eliminated"])
@pytest.mark.parametrize(
    "order",
    [
        {"demobilize": "FOB 1"},
        {"refit": "Foot"},
        stage("Foot", "Port"),
        march("Foot", "Gate"),
        transfer("Foot", "Gulf"),
        assault("Scouts", "Town"),
        strike("Jets 1", "Town"),
        {"cas": "Jets 1"},
    ],
    ids=lambda order: next(iter(order)),
)
def test_a_unit_out_of_play_does_nothing(order, eliminated):
    assert cited(check(order, eliminated=eliminated, reduced=["Foot"], **TARGET)) == ["8.7 0"]
