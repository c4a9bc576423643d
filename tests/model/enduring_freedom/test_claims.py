# ruff: noqa: E501 - a case keeps to one line
"""What the book says that no order reaches: tables, acts, promises, purposes and lists."""

import pytest
from helpers.claims import answers, banning, defeated, discrepancies, flaws, in_force, said_of, sums
from helpers.playing import scenario
from helpers.table import assault, march, mobilize, stage, transfer
from helpers.verdicts import table

from staffwork.model.enduring_freedom import acts, orders
from staffwork.model.enduring_freedom.vocabulary import Order

GAME = "enduring-freedom"
PRINTED = "rulings: as-written"


@pytest.mark.parametrize(
    ("value", "situation", "by_roll"),
    [
        ("stacks that an ISR mission reveals in a zone", "", "1 1 1 0 0 0"),
        ("units that an ISR mission reveals in the Underground", "", "1 1 1 1 1 0"),
        ("change in the Jihad level from an IW attack", "", "-1 -1 -1 0 0 1"),
        ("hits from one roll", "combat factor: 2", "1 1 0 0 0 0"),
        ("NP lost on a strike's roll", "flier: aircraft", "0 0 0 0 0 1"),
        ("NP lost on a strike's roll", "flier: drone", "0 0 0 0 0 1"),
    ],
)
def test_each_face_of_the_die(value, situation, by_roll):
    assert " ".join(answers(GAME, value, f"die: {die}, {situation}") for die in range(1, 7)) == by_roll


def test_the_levels_of_victory_5_0():
    levels = ("a strategic defeat", "an operational defeat", "a draw", "an operational victory", "a strategic victory")
    found = [answers(GAME, "level of victory", f"np: {np}") for np in (1, 20, 21, 40, 41, 60, 61, 80, 81, 99)]
    assert found == [level for level in levels for _ in "ab"]


def test_a_die_is_shared_equally_or_not_at_all_3_9():
    shares = (f"alternatives to pick from at random: {count}" for count in range(2, 8))
    found = [answers(GAME, "faces of the die that each alternative gets", one) for one in shares]
    assert found == ["3", "2", "silent", "silent", "1", "silent"]


THIRDS = "assets bought at a third of a point each"
LEAD = "the Coalition's lead in the roll for the edge"
TIES = "the terrain chart gives ties to the Coalition: true"
VALUES = {
    "NP lost on a strike's roll": {f"die: 6, flier: drone, {PRINTED}": "1 and 0"},
    "elite status": {
        "elite: true": "1",
        "elite when reduced: true": "0",
        "elite: true, reduced: true": "0",
        "elite: true, reduced: true, rulings: {reduced-elite: kept}": "1",
        f"elite: true, reduced: true, {PRINTED}": "0 and 1",
        f"elite when reduced: true, reduced: true, {PRINTED}": "1 and 0",
    },
    "weight of an Islamist unit": {
        f"Islamist counter: fighters, {PRINTED}": "light",
        "Islamist counter: air defence": "heavy",
        f"Islamist counter: air defence, {PRINTED}": "light and heavy",
    },
    "basing slots that a drone takes": {"": "0", PRINTED: "0 and 1"},
    "when air defence fires at close air support": {
        "": "in the Defensive CAS Phase",
        "rulings: {fire-at-close-support: in-battle}": "within the combat sequence",
    },
    "what an ISR mission does to a face-down counter": {
        "counter under ISR: Islamist": "reveals it, on a good roll",
        "counter under ISR: Northern Alliance": "silent",
    },
    "NP taken off the track for a purchase": {
        f"{THIRDS}: 3, {PRINTED}": "1",
        f"{THIRDS}: 4, {PRINTED}": "silent",
        f"{THIRDS}: 4": "2",
    },
    "whether a Staging Area is activated": {"": "1", PRINTED: "silent"},
    "slots freed by an aircraft in a tasking box": {"": "0", PRINTED: "1"},
    "what a face-down unit counts for in control and spotting": {"": "1", "rulings: {face-down-units: inert}": "0"},
    "what the terrain takes off an aircraft's factor": {
        "kind: city": "0",
        "kind: stronghold": "1",
        "terrain: mountain": "1",
    },
    "movement allowance": {
        "contingent: NATO": "2",
        "contingent: Iranian": "1",
        "contingent: US, type: fob": "0",
        "contingent: Iranian, type: fob": "0",
    },
    "air capacity": {
        "area: zone, FOBs: 0": "2",
        f"area: zone, FOBs: 1, {PRINTED}": "4",
        f"area: zone, FOBs: 2, {PRINTED}": "2 and 4",
        "area: zone, FOBs: 1, rulings: {second-fob: two}": "4",
        "area: zone, FOBs: 2, rulings: {second-fob: two}": "2",
        "area: zone, FOBs: 0, rulings: {second-fob: two}": "2",
    },
    "who has the edge, and so fires first": {
        f"{LEAD}: 1, terrain: mountain": "the Coalition",
        f"{LEAD}: -1, {TIES}": "the Islamists",
        TIES: "the Coalition",
        f"{TIES}, terrain: mountain": "the Islamists",
        "": "the Islamists",
    },
}


@pytest.mark.parametrize("value", VALUES)
def test_a_value(value):
    assert {situation: answers(GAME, value, situation) for situation in VALUES[value]} == VALUES[value]


@pytest.mark.parametrize(
    ("counter", "at_setup", "in_play", "in_battle"),
    [
        ("fighters", *["stays and fights"] * 3),
        ("air defence", *["stays and fights"] * 3),
        ("high value target", *["fights as an elite unit, and is worth"] * 3),
        ("base", *["fights, and is worth"] * 3),
        ("terrorists", *["fights as an elite unit, and is gone"] * 3),
        ("ambush", "is replaced", *["brings as many"] * 2),
        ("intelligence", "is replaced", *["reveals any one zone"] * 2),
        ("deception", "is replaced", *["just leaves"] * 2),
        ("option", "is replaced", *["just leaves"] * 2),
        ("rescue", "is replaced", *["wins a die's worth"] * 2),
        ("terror spectacular", "is replaced", "just leaves", "aids the edge"),
    ],
)
def test_each_islamist_counter_does_one_thing_10_2(counter, at_setup, in_play, in_battle):
    effects = {at_setup, in_play, in_battle, "aids the edge"}
    for occasion, expected in {"setup": at_setup, "play": in_play, "battle": in_battle}.items():
        situation = f"Islamist counter: {counter}, revealed in: {occasion}"
        found = answers(GAME, "what an Islamist counter does when it is revealed", situation)
        assert (found.startswith(expected), [one for one in effects if one in found]) == (True, [expected])


GUNS = "area: zone, revealed air defence units: 1"
FOES = "area: zone, hidden Islamists: 1"
SHOWN = "revealed Islamists: 1"
ACTS = {
    acts.CLOSE_SUPPORT: {
        f"type: air, in a tasking box: true, US or NATO ground units: 1, {PRINTED}": "option 7.2, permission 17.1(2)",
        "type: air, US or NATO ground units: 0": "ban 17.1(2), option 7.2",
        "in a tasking box: true, US or NATO ground units: 1": "option 7.2",
    },
    acts.RETURN: {
        f"type: air, tasked: true, free aircraft slots in all Staging Areas: 1, {PRINTED}": "duty 17.5, permission 17.5",
        f"type: air, {PRINTED}": "nothing",
        "tasked: true": "permission 8.5(1)",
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
    gap 11.1 4.1                         | 4.1
    gap 11.2                             | 11.2
    gap 12.1 17.5                        | 12.1
""")
def test_a_flaw_of_the_book_goes_with_the_default_rulings(expected, position):
    printed = in_force(GAME, readings={"idle-aircraft": "returns"})
    assert expected in flaws(printed, position) - flaws(in_force(GAME, {}), position)


def test_isr_has_no_procedure_for_the_two_rules_that_need_one():
    assert "gap 9.3 11.2 13.1" in flaws(in_force(GAME, {}), "13.1")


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


def test_the_lists():
    assert discrepancies(in_force(GAME)) == [
        "17.4 lacks 7.2: Staging Area",
        "20.2 lacks 6.0(6): the opening intelligence / 10.2: the intelligence counter",
        "23.4 lacks 10.2: a terror spectacular",
        "23.4 lacks 21.2: calling in close air support",
        "3.4 lacks 10.2: option",
        "7.2 lacks 19.1: transfer between zones / 19.5: air assault",
        "8.7 lacks 6.0(7): Mobilization Box",
        "9.3 lacks 6.0(6): the opening intelligence",
    ]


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
