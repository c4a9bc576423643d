"""17, 18 and 22: tasking aircraft and drones."""

import pytest
from helpers.table import (
    HIDDEN,
    LEGAL,
    REVEALED,
    assault,
    buy,
    cases,
    check,
    cited,
    given,
    march,
    mobilize,
    stage,
    strike,
)

JETS, CAS = strike("Jets 1", "Town"), {"cas": "Jets 1"}
SEEN, UNSEEN = given(islamists={"Town": REVEALED}), given(islamists={"Town": HIDDEN})
RULINGS = {
    "spotted": {},
    "revealed-first": {"strike-targets": "revealed-first"},
    "anywhere": {"strike-targets": "anywhere"},
    "as-written": "as-written",
}


@cases(
    {
        "a strike": (given(Gulf="Jets 1"), [JETS], LEGAL),
        "close air support": (given(Gulf="Jets 1"), [CAS], LEGAL),
        "many on one zone": (
            given(Gulf="Jets 1, Jets 2"),
            [JETS, strike("Jets 2", "Town"), strike("drone", "Town", 2)],
            LEGAL,
        ),
        "mobilized and staged first": ({}, [JETS, stage("Jets 1", "Port"), mobilize("Jets 1", "Gulf")], LEGAL),
        "a ground unit strikes": (given(Gulf="Foot"), [strike("Foot", "Town")], ["17.1 0"]),
        "a ground unit supports": (given(Gulf="Foot"), [{"cas": "Foot"}], ["17.1 0"]),
        "on a Staging Area": (
            given(Gulf="Jets 1", rulings=RULINGS["anywhere"]),
            [strike("Jets 1", "Port")],
            ["17.1 0"],
        ),
        "a drone on a Staging Area": (given(rulings=RULINGS["anywhere"]), [strike("drone", "Port")], ["17.1 0"]),
        "two strikes": (given(Gulf="Jets 1"), [JETS, JETS], ["17.5 1"]),
        "a strike and support": (given(Gulf="Jets 1"), [JETS, CAS], ["17.5 0"]),
        "drones on both missions": ({}, [strike("drone", "Town"), {"cas": "drone"}], LEGAL),
        "a drone too many": ({}, [strike("drone", "Town", 2), {"cas": "drone"}], ["18.0(2) 0 1"]),
        "a drone bought this turn": ({}, [strike("drone", "Town", 3), buy("drone")], LEGAL),
    }
)
def test_missions(position, orders, expected):
    assert cited(check(*orders, assets={"drone": 2}, **SEEN, **position)) == expected


@pytest.mark.parametrize("flier", ["Jets 1", "drone"])
@pytest.mark.parametrize("ruling", RULINGS)
@cases(
    {
        "revealed": (SEEN, [], []),
        "hidden, with ISR": (UNSEEN, [{"isr": "Town"}], []),
        "empty": ({}, [], ["spotted", "revealed-first", "as-written"]),
        "empty, with ISR and troops": (
            given(Town="Foot"),
            [{"isr": "Town"}],
            ["spotted", "revealed-first", "as-written"],
        ),
        "hidden, with ISR elsewhere": (UNSEEN, [{"isr": "Gate"}], ["spotted", "revealed-first", "as-written"]),
        "hidden, and a unit marches in": (
            given(UNSEEN, Gate="Foot"),
            [march("Foot", "Town")],
            ["revealed-first", "as-written"],
        ),
    }
)
def test_targets_under_each_ruling(position, orders, expected, ruling, flier):
    """`expected` lists the rulings that refuse the strike."""
    answer = check(
        strike(flier, "Town"),
        *orders,
        Gulf="Jets 1",
        assets={"drone": 1, "isr": 1},
        rulings=RULINGS[ruling],
        **position,
    )
    refusal = "17.2 0" if ruling == "spotted" else "17.1(1) 0"
    assert cited(answer) == ([refusal] if ruling in expected else LEGAL)


@cases(
    {
        "a unit that is there": (given(Town="Foot"), [], LEGAL),
        "a FOB": (given(Town="FOB 1"), [], LEGAL),
        "a face-down ally": (given(face_down={"Town": 1}), [], LEGAL),
        "a unit that flies in": (given(Port="Scouts"), [assault("Scouts", "Town")], LEGAL),
        "a unit next door": (given(Gate="Foot"), [], ["17.2 0"]),
        "a unit that marches off": (given(Town="Foot"), [march("Foot", "Gate")], ["17.2 0"]),
        "a unit that flies off": (given(Town="Scouts"), [assault("Scouts", "Port")], ["17.2 0"]),
        "a refused march brings no echo": (given(Vale="Foot"), [march("Foot", "Town")], ["16.3 1"]),
    }
)
def test_spotters(position, orders, expected):
    assert cited(check(JETS, *orders, Gulf="Jets 1", **UNSEEN, **position)) == expected


@pytest.mark.parametrize(
    ("flier", "zone", "reduced", "factor"),
    [
        ("Jets 1", "Town", [], 4),
        ("Jets 1", "Dunes", [], 4),
        ("Jets 1", "Peak", [], 3),
        ("Jets 1", "Cave", [], 3),
        ("Jets 1", "Town", ["Jets 1"], 3),
        ("Jets 1", "Peak", ["Jets 1"], 2),
        ("drone", "Town", [], 2),
        ("drone", "Peak", [], 2),
        ("drone", "Cave", [], 2),
    ],
)
def test_strike_factors(flier, zone, reduced, factor):
    position = given(Gulf="Jets 1", assets={"drone": 1}, reduced=reduced, islamists={zone: REVEALED})
    (goal,) = check(strike(flier, zone), goals=[{"strike": zone, "strength": factor}], **position).goals
    assert (goal.achieved, goal.met) == (factor, True)


def test_isr_allows_a_strike_but_does_not_make_it_sure():
    goals = [{"strike": "Town", "strength": 1, "worth": 1}]
    answer = check(JETS, {"isr": "Town"}, Gulf="Jets 1", assets={"isr": 1}, goals=goals, **UNSEEN)
    assert (answer.verdict, answer.goals[0].met) == ("legal", False)
