"""One bad order neither sets off false violations nor hides true ones."""

from helpers.table import (
    COMPONENTS,
    HIDDEN,
    assault,
    cases,
    check,
    cited,
    given,
    march,
    mobilize,
    stage,
    strike,
    transfer,
)

TOO_FAR = march("Foot", "Town", "Field", "Strip")


@cases(
    {
        "a unit that could not deploy still marches": (
            given(),
            [mobilize("Foot", "Gate"), march("Foot", "Town")],
            ["11.2(1) 0"],
        ),
        "an airhead that a refused march would open": (
            given(Gate="Foot", Gulf="Tanks"),
            [TOO_FAR, transfer("Tanks", "Strip")],
            ["16.1 0"],
        ),
        "an airhead that a refused march would leave": (
            given(Field="Foot", Gulf="Tanks"),
            [march("Foot", "Gate"), transfer("Tanks", "Field")],
            ["16.3 0"],
        ),
        "a spotter that is refused": (
            given(Gulf="Paras 1, Jets 1", islamists={"Peak": HIDDEN}),
            [assault("Paras 1", "Peak"), strike("Jets 1", "Peak")],
            ["19.7 0"],
        ),
        "a refused order weighs nothing": (
            given(Gulf="Paras 1, Paras 2, Foot"),
            [assault("Paras 1", "Cave"), assault("Paras 2", "Cave"), assault("Foot", "Cave")],
            ["19.5 2"],
        ),
        "a true fault after a senseless removal": (
            given(Gate="Foot"),
            [{"demobilize": "Foot"}, TOO_FAR],
            ["11.4 0", "16.1 1"],
        ),
        "a true fault after a senseless staging": (
            given(Gate="Foot"),
            [stage("Foot", "Gulf"), TOO_FAR],
            ["15.0 0", "16.1 1"],
        ),
        "a true fault after a senseless return": (
            given(eliminated=["Foot"]),
            [mobilize("Foot", "Port"), march("Foot", "Town")],
            ["12.2 0", "16.2 1"],
        ),
        "an aircraft is not also told that it is not airmobile": (
            given(Gulf="Jets 1"),
            [assault("Jets 1", "Town")],
            ["19.0 0"],
        ),
        "a step into a Staging Area is not also told that it crosses no border": (
            given(Town="Foot"),
            [march("Foot", "Gulf", "Vale")],
            ["16.2 0"],
        ),
        "a unit that leaves clears no other unit's order": (
            given(Cave="Foot, Guards", Plain="Tanks, Sappers"),
            [march("Tanks", "Cave"), march("Sappers", "Cave"), march("Foot", "Plain")],
            ["8.9 0 1"],
        ),
        "a limit that stays broken is reported once": (
            given(Port="Foot, Guards", Gate="Scouts"),
            [mobilize("Tanks", "Port"), march("Scouts", "Town"), assault("Scouts", "Field")],
            ["8.5(2) 0", "19.5 2"],
        ),
    }
)
def test_only_true_violations(position, orders, expected):
    assert cited(check(*orders, **position)) == expected


def test_more_allies_on_the_map_than_the_mix_has():
    assert cited(check(face_down={"Town": COMPONENTS["recruits"]["count"]})) == []
    assert cited(check(face_down={"Town": COMPONENTS["recruits"]["count"] + 1})) == ["11.5"]
