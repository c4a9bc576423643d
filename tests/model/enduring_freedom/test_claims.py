# ruff: noqa: E501 - a case keeps to one line
"""What the book says that no order reaches: acts, promises and purposes."""

import pytest
from helpers.claims import banning, defeated, flaws, in_force, said_of, sums
from helpers.playing import scenario
from helpers.table import assault, march, mobilize, stage, transfer
from helpers.verdicts import table

from staffwork.model.enduring_freedom import acts, orders
from staffwork.model.enduring_freedom.vocabulary import Order

GAME = "enduring-freedom"
PRINTED = "rulings: as-written"

GUNS = "area: zone, revealed air defence units: 1"
FOES = "area: zone, hidden Islamists: 1"
SHOWN = "revealed Islamists: 1"
ACTS = {
    acts.CLOSE_SUPPORT: {
        f"type: air, in a tasking box: true, US or NATO ground units: 1, {PRINTED}": "option 7.2, permission 17.1(2)",
        "type: air, US or NATO ground units: 0": "ban 17.1(2), option 7.2",
        "in a tasking box: true, US or NATO ground units: 1": "option 7.2",
    },
    acts.AIR_DEFENCE: {
        f"{GUNS}, type: air, tasked: true": "duty 21.0",
        f"{GUNS}, type: air, flown: true": "nothing",
        f"{GUNS}, flown: true": "duty 21.1",
        f"{GUNS}, tasked: true": "ban 21.5",
        "area: zone, type: air, tasked: true": "nothing",
        "area: zone, flown: true": "nothing",
    },
    acts.REVEAL: {
        f"{FOES}, ground units: 1": "duty 20.2",
        f"{FOES}, face-down allies: 1": "duty 20.2",
        "area: zone, ground units: 1": "nothing",
        FOES: "ban 17.2",
    },
    acts.BATTLE_REVEAL: {
        "ground units: 1": "nothing",
        f"ground units: 1, {PRINTED}": "ban 20.2",
        PRINTED: "premise 23.2",
    },
    acts.CONCEAL: {
        f"area: zone, {SHOWN}": "duty 20.3, duty 7.2",
        f"area: zone, {SHOWN}, ground units: 1": "ban 20.3",
        f"area: zone, {PRINTED}": "nothing",
        f"area: underground, {SHOWN}": "duty 7.2",
        f"area: eliminated, {SHOWN}": "nothing",
        f"area: underground, {SHOWN}, rulings: {{concealment: on-the-map}}": "ban 20.3",
    },
    acts.ATTACK: {
        FOES: "duty 23.3",
        f"{FOES}, rulings: {{combat: optional}}": "option 23.2(1)",
        f"{FOES}, face down: true, rulings: {{face-down-battles: stands-aside}}": "ban 11.2(4)",
        f"{FOES}, rulings: {{face-down-battles: stands-aside}}": "duty 23.3",
    },
    acts.DEFEND: {
        FOES: "duty 7.2",
        f"{FOES}, type: air": "duty 7.2, premise 23.2",
        "area: zone": "duty 7.2, premise 23.2",
        "area: underground, hidden Islamists: 1": "duty 7.2, premise 23.2",
    },
}


@pytest.mark.parametrize("act", ACTS, ids=str)
def test_what_must_may_and_cannot_happen(act):
    assert {situation: said_of(GAME, act, situation) for situation in ACTS[act]} == ACTS[act]


@table("""
    contradiction 8.9 8.5                | 8.9
    contradiction 9.3 11.2               | 9.3
    contradiction 16.0 19.9              | 16.0
    contradiction 17.2 17.1              | 17.2
    contradiction 19.8 19.3              | 19.8
    contradiction 22.1 8.9               | 22.1
    gap 9.1 11.2                         | 9.1
    gap 10.2 23.2 20.2                   | 10.2
    gap 12.1 17.5                        | 12.1
""")
def test_a_flaw_of_the_book_goes_with_the_default_rulings(expected, position):
    printed = in_force(GAME, readings={"idle-aircraft": "returns"})
    assert expected in flaws(printed, position) - flaws(in_force(GAME, {}), position)


FLIGHT = Order(1)


@pytest.mark.parametrize(
    ("rule", "kind", "banned"),
    [
        ("19.3", orders.TRANSFER, FLIGHT.unit.reduced),
        ("19.5", orders.ASSAULT, FLIGHT.origin.islamists),
        ("19.5", orders.ASSAULT, FLIGHT.target.islamists),
        ("19.8", orders.ASSAULT, FLIGHT.unit.has_marched),
    ],
    ids=["losses", "Islamists at the start", "Islamists at the end", "a march"],
)
def test_what_makes_no_difference_to_a_flight(rule, kind, banned):
    assert f"contradiction {rule} H" in flaws(in_force(GAME, {}, banning(kind, banned)), rule)


def test_the_worked_sum_is_right():
    assert sums(in_force(GAME)) == []


ONE_SLOT = {"staging": {"Gulf": {"capacity": 1}}}
DEFEATS = {
    "8.5": (scenario(mobilize("Jets 2", "Gulf"), Gulf="Jets 1", components=ONE_SLOT), "as many aircraft as"),
    "11.1": (scenario(mobilize("Foot", "Gulf")), "A unit costs its price"),
    "12.1": (scenario({"refit": "Foot"}, Gulf="Foot", reduced=["Foot"]), "Refit costs"),
    "16.1": (scenario(transfer("FOB 1", "Field"), Strip="FOB 1", Field="Foot", rulings="as-written"), None),
    "19.4": (scenario(stage("Quds", "North"), Gulf="Quds", rulings="as-written"), None),
    "19.5": (scenario(assault("Scouts", "Gulf"), assault("Scouts", "Vale"), Town="Scouts", rulings="as-written"), None),
}


@pytest.mark.parametrize("rule", DEFEATS)
def test_orders_that_defeat_a_purpose(rule):
    assert defeated(*DEFEATS[rule])[rule]


def test_fair_orders_defeat_none():
    orders = mobilize("Jets 1", "Gulf"), {"refit": "Foot"}, assault("Scouts", "Vale"), march("Quds", "Town")
    position = {"Gulf": "Foot, Scouts", "Gate": "Quds", "Strip": "FOB 1", "reduced": ["Foot"]}
    assert not any(defeated(scenario(*orders, **position)).values())


def test_an_aircraft_that_stays_in_its_box_can_refit_there():
    stays = in_force(GAME, readings={"idle-aircraft": "stays"})
    assert "gap 12.1 17.5" not in flaws(stays, "12.1")


@table("""
    ban 11.2(4), permission 16.0 | face down: true, area: zone, border: true, contingent: US
    ban 19.9, permission 16.0    | on its landing point: true, area: zone, border: true, contingent: US, rulings: as-written
""")
def test_marches_that_no_single_turn_can_order(expected, position):
    assert said_of(GAME, orders.MARCH, position) == expected


def test_no_unit_deploys_in_the_underground_or_marches_there():
    assert "premise 16.0" in said_of(GAME, orders.MARCH, "area: underground, contingent: US")
    assert "premise 11.2" in said_of(GAME, orders.MOBILIZE, "area: underground, contingent: US")
