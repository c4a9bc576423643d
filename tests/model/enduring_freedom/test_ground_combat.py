"""23.4: buying the tactical edge."""

from helpers.table import HIDDEN, LEGAL, REVEALED, assault, cases, check, cited, given, march

EDGE = {"edge": "Town"}
ENEMY = given(islamists={"Town": HIDDEN, "Gate": REVEALED})


@cases(
    {
        "both sides there": (given(ENEMY, Town="Foot"), [EDGE], LEGAL),
        "a face-down ally fights": (given(ENEMY, face_down={"Town": 1}), [EDGE], LEGAL),
        "after a march in": (given(ENEMY, Gate="Foot"), [EDGE, march("Foot", "Town")], LEGAL),
        "after an assault": (given(ENEMY, Gulf="Scouts"), [EDGE, assault("Scouts", "Town")], LEGAL),
        "after a march out": (given(ENEMY, Town="Foot"), [EDGE, march("Foot", "Field")], ["23.4 0"]),
        "no Islamists": (given(Town="Foot"), [EDGE], ["23.4 0"]),
        "no Coalition unit": (ENEMY, [EDGE], ["23.4 0"]),
        "in a Staging Area": (given(Gulf="Foot"), [{"edge": "Gulf"}], ["23.4 0"]),
        "twice in one battle": (given(ENEMY, Town="Foot"), [EDGE, EDGE], ["23.4 0 1"]),
        "with the last NP": (given(ENEMY, Town="Foot", np=1), [EDGE], ["5.1 0"]),
    }
)
def test_buying_the_edge(position, orders, expected):
    assert cited(check(*orders, **position)) == expected


def test_each_battle_costs_one_point():
    answer = check(EDGE, {"edge": "Gate"}, Town="Foot", Gate="Tanks", **ENEMY)
    assert (answer.verdict, answer.np_spent) == ("legal", 2)
