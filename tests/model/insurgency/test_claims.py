"""What the supplement says that no order reaches: values, promises, purposes and sums."""

import pytest
from helpers.claims import answers, banning, defeated, flaws, in_force, sums
from helpers.valley import file
from helpers.verdicts import table

from staffwork.model.insurgency import orders
from staffwork.model.logic.terms import TRUE

GAME = "next-war-insurgency"


@table("""
    2       | nation: US, type: infantry, size: brigade
    2 and 1 | nation: US, type: infantry, size: brigade, rulings: as-written
    2 and 1 | nation: US, type: mechanized, size: brigade, rulings: as-written
    2       | nation: US, type: armor, size: brigade, rulings: as-written
    1       | nation: US, type: marine, size: brigade
    1       | nation: ROK, type: marine, size: brigade, rulings: as-written
    1       | nation: ROK, type: airborne, size: brigade
    silent  | nation: US, type: artillery, size: brigade
    silent  | nation: ROK, type: armor, size: brigade
    silent  | nation: ROK, type: marine, size: task force
    3       | nation: ROK, type: armor, size: division, attack: 7, defense: 8, movement: 4
    3       | nation: ROK, type: armor, size: division, attack: 6, defense: 8, movement: 4
    1       | nation: ROK, type: armor, size: division, attack: 8, defense: 8, movement: 4
    1       | nation: ROK, type: armor, size: division, attack: 6, defense: 7, movement: 4
    1       | nation: ROK, type: armor, size: division, attack: 6, defense: 9, movement: 4
    1       | nation: ROK, type: armor, size: division, attack: 6, defense: 8, movement: 3
    1       | nation: ROK, type: armor, size: division, attack: 6, defense: 8, movement: 5
    3       | nation: ROI, type: infantry, size: division, attack: 6, defense: 7, movement: 4
    3       | nation: ROI, type: infantry, size: division, attack: 5, defense: 6, movement: 4
    3       | nation: ROI, type: infantry, size: division, attack: 5, defense: 8, movement: 4
    3       | nation: ROI, type: infantry, size: division, attack: 5, defense: 7, movement: 3
    3       | nation: ROI, type: infantry, size: division, attack: 5, defense: 7, movement: 5
    silent  | nation: ROI, type: armor, size: division
""")
def test_the_breakdown_chart_as_printed(expected, position):
    assert answers(GAME, "the battalions that a unit makes", position) == expected


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("2.4.1", "gap 2.4.1 3.0"),
        ("6.2.1.2", "contradiction 6.2.1.2 2.1"),
        ("6.11", "contradiction 6.11 2.4.1.1"),
    ],
)
def test_a_flaw_of_the_book_goes_with_the_default_rulings(rule, expected):
    assert expected in flaws(in_force(GAME), rule) - flaws(in_force(GAME, {}), rule)


def test_a_dac_can_flip_at_any_time():
    rules = in_force(GAME, {}, banning(orders.FLIPS.one(when="coin-movement"), TRUE))
    assert "contradiction 2.1 H" in flaws(rules, "2.1")


def test_the_worked_sums():
    assert sums(in_force(GAME)) == ["2.5.1: 0", "6.5: 3", "6.11: 2"]
    assert sums(in_force(GAME, {})) == []


DISPERSAL = "ip: 4, 0507: {dacs: 1, attacked: true}, 0303: {control: insurgent, dacs: 1, active: 1}"


def test_orders_that_defeat_a_purpose():
    position = f"{DISPERSAL}, orders: [{{disperse: 0507}}, {{reconstitute: 0303}}]"
    assert defeated(file(position), "A DAC costs 2 IP")["2.7.1.2"]


def test_fair_orders_defeat_none():
    orders = "orders: [{disperse: 0507}, {reconstitute: 0303}, {rally: 0604}]"
    assert not any(defeated(file(f"{DISPERSAL}, 0604: {{pacs: 1}}, {orders}")).values())


def test_taking_a_center_and_leaving_it_gains_nothing():
    leaving = "orders: [{move: active, from: 0303, path: [0304], turn: 3}]"
    assert not defeated(file(f"0303: {{dacs: 1, active: 1}}, {leaving}"))["6.2.1.1"]
