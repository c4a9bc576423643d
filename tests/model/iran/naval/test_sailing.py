# ruff: noqa: E501 - a case keeps to one line
import re

import pytest
from helpers.gulf import check, effects, file, plan, verdict
from helpers.verdicts import blamed, table

from staffwork import api

OCEAN, OMAN, INSHORE, GULF = "Indian Ocean", "Gulf of Oman At Sea", "Gulf of Oman Inshore", "Persian Gulf At Sea"
CALM = "patrol_boats: {Gulf of Oman: 0, Persian Gulf: 0}"
SEVENTH = "1/7, 2/7, 3/7, 1/4, 3-LAR"


def orders(*each):
    """Each is a verb, a unit and a place, and perhaps more keys."""
    return "orders: [" + ", ".join(f"{{{verb}: {unit}, to: {', '.join(rest)}}}" for verb, unit, *rest in each) + "]"


def sail(unit, *rest):
    return orders(("sail", unit, *rest))


@table(
    f"""
    legal     | {OCEAN}: [SAG], {sail("SAG", OMAN)}
    legal     | {OCEAN}: [SAG], {sail("SAG", "Diego Garcia")}
    legal     | {OCEAN}: [SAG], {sail("SAG", "4019")}
    6.2.7     | {OCEAN}: [SAG], {sail("SAG", "2012")}
    6.2.7     | Diego Garcia: [SAG], {sail("SAG", "4019")}
    legal     | {OCEAN}: [SAG], sailing: {{boxes: 4}}, {sail("SAG", "2012")}
    legal     | {OCEAN}: [SAG], {sail("SAG", GULF)}
    6.2.7     | {OCEAN}: [SAG], options: [16.16], {sail("SAG", GULF)}
    legal     | {OMAN}: [SAG], options: [16.16], {sail("SAG", GULF)}
    legal     | 4019: [SAG], sailing: {{boxes: 1}}, {sail("SAG", "2012")}
    legal     | base: printed, {OCEAN}: [SAG], {sail("SAG", OMAN)}
    ? sailing | base: printed, {OCEAN}: [SAG], {sail("SAG", INSHORE)}
    ? hexes   | base: printed, {INSHORE}: [SAG], {sail("SAG", "4019")}
    6.2.7.1   | {INSHORE}: [SAG], allied: [3918], {sail("SAG", "3918")}
    6.2.7.1   | {OMAN}: [SAG], gulf: {{Oman: full}}, {sail("SAG", "Oman")}
    legal     | intervention: {{PRC: 2}}, {OMAN}: [PRC SAG], {sail("PRC SAG", OCEAN)}
    legal     | intervention: {{PRC: 2}}, {INSHORE}: [PRC SAG], {sail("PRC SAG", "3918")}
    6.2.1     | intervention: {{PRC: 2}}, {OCEAN}: [PRC SAG], {sail("PRC SAG", "Diego Garcia")}
    6.2.7     | Diego Garcia: [1/7], {sail("1/7", OCEAN)}
    5.2       | {OCEAN}: [SAG], {orders(("sail", "SAG", OMAN), ("sail", "SAG", INSHORE))}
    """,
    "turn: 1",
)
def test_a_ships_move_6_2_7(expected, position):
    found = verdict(position)
    assert expected in found.split() or found == expected


TWO = f"scenario: extended-buildup, {OCEAN}: [AMPH 1, AMPH 2, {SEVENTH}, 1/3, 2/3, 11 MEU HQ, AH-1Z 1]"
APART = f"scenario: extended-buildup, {OCEAN}: [AMPH 1, 1/7], {OMAN}: [AMPH 2]"
PORT = "Diego Garcia: [AMPH 1, 1/7, 173 Abn]"
ASSAULT = ("land", "1/7", "4018", "turn: 2")


@table(
    f"""
    legal     | {OCEAN}: [AMPH 1, 1/7], {orders(("sail", "AMPH 1", INSHORE), ASSAULT)}
    2.3       | {OCEAN}: [AMPH 1, 1/7], {orders(("sail", "AMPH 1", OMAN), ASSAULT)}
    2.3       | {OCEAN}: [AMPH 1, 1/7], {orders(("sail", "AMPH 1", INSHORE), ASSAULT[:3])}
    legal     | {INSHORE}: [AMPH 1, 1/7, 2/7], {orders(("sail", "AMPH 1", OCEAN), ASSAULT[:3])}
    2.3       | {TWO}, {orders(("sail", "AMPH 1", INSHORE), ASSAULT)}
    legal     | {TWO}, {orders(("sail", "AMPH 1", INSHORE), ("carry", "1/7", INSHORE), ASSAULT)}
    8.3       | {APART}, {orders(("carry", "1/7", OMAN))}
    8.3       | {APART}, {orders(("sail", "AMPH 1", "Diego Garcia"), ("sail", "AMPH 2", INSHORE), ("carry", "1/7", INSHORE))}
    legal     | {PORT}, {orders(("sail", "AMPH 1", INSHORE), ("embark", "1/7", INSHORE), ASSAULT)}
    2.3       | {PORT}, {orders(("sail", "AMPH 1", INSHORE), ASSAULT)}
    8.3       | {PORT}, {orders(("sail", "AMPH 1", INSHORE), ("carry", "1/7", INSHORE))}
    8.3       | {PORT}, {orders(("sail", "AMPH 1", INSHORE), ("embark", "173 Abn", INSHORE))}
    legal     | {PORT}, sailing: {{any_troops: true}}, {orders(("sail", "AMPH 1", INSHORE), ("embark", "173 Abn", INSHORE))}
    8.3       | {OCEAN}: [AMPH 1, 1/7], {orders(("sail", "AMPH 1", OMAN), ("embark", "1/7", OMAN))}
    8.3       | {OCEAN}: [AMPH 1, SAG], {orders(("sail", "AMPH 1", OMAN), ("carry", "SAG", OMAN))}
    legal     | allied: [3918], {OCEAN}: [AMPH 1, 1/7], {orders(("sail", "AMPH 1", "Diego Garcia"), ("sealift", "1/7", "3918", "turn: 2"))}
    legal     | base: printed, {OCEAN}: [AMPH 1, {SEVENTH}, 11 MEU HQ, AH-1Z 1], {sail("AMPH 1", OMAN)}
    legal     | {TWO}, sailing: {{amph_capacity: 16}}, {orders(("sail", "AMPH 1", OMAN), ("sail", "AMPH 2", INSHORE))}
    8.3       | {TWO}, {orders(("sail", "AMPH 1", OMAN), ("sail", "AMPH 2", INSHORE))}
    legal     | {TWO}, {orders(("sail", "AMPH 1", OMAN), ("sail", "AMPH 2", OMAN))}
    8.3       | house_rules: [{{id: H1, drop: "8.3"}}], counters: {{1/7: {{airmobile: true}}}}, 4018: [1/7], 4019: [AMPH 1], {orders(("airmobile", "1/7", "4019"), ("sail", "AMPH 1", INSHORE))}
    """,
    f"turn: 1, {CALM}",
)
def test_troops_aboard_8_3(expected, position):
    assert verdict(position) == expected


@pytest.mark.parametrize("start", [OMAN, INSHORE, GULF, "Persian Gulf Inshore", "4019", "2012", "Diego Garcia"])
def test_troops_go_only_where_their_own_amph_does_8_3(start):
    verb, common = (
        "embark" if start == "Diego Garcia" else "carry",
        f"turn: 1, sailing: {{boxes: 9}}, {OCEAN}: [AMPH 2]",
    )
    position = f"scenario: extended-buildup, {common}, {start}: [AMPH 1, 1/7]"
    assert verdict(f"{position}, {orders((verb, '1/7', OCEAN), ('sail', 'AMPH 1', OCEAN))}") == "legal"
    assert verdict(f"{position}, {orders((verb, '1/7', OCEAN))}") == "8.3"


def test_a_ship_that_cannot_go_is_the_only_order_at_fault():
    answer = check(f"turn: 1, {OCEAN}: [AMPH 1, {SEVENTH}], {sail('AMPH 1', '2012')}")
    assert (blamed(answer), len(answer.violations)) == ("6.2.7:0", 1)


IRAN_SAILS = "{sealift: 1/2, to: 6218, turn: 2}"
MINING = "{mine: Strait of Hormuz, boats: Persian Gulf}"
FIRING = "turn: 2, points: {Iran: {ssm: 5}}, ssm: [{hex: 4015, real: true}], detected: [4019]"
SHOT = "{ssm: 4015, sea: Gulf of Oman, use: strike, phase: 2}"
WING = "turn: 1, counters: {F/A-18E 1: {range: short}}, Carrier Basing Box: [F/A-18E 1]"
PATROL = "{superiority: F/A-18E 1, turn: 2}"
STRIKES = "scenario: persian-incursion, turn: 1, points: {US: {air: 0}}"
BOMBARD = "{strike_points: 4, at: Gulf of Oman Inshore, turn: 2}"


@table(
    f"""
    6.2.5     | turn: 1, 3918: [1/2], {INSHORE}: [SAG], orders: [{{sail: SAG, to: 4019}}, {IRAN_SAILS}]
    legal     | turn: 1, 3918: [1/2], 4019: [SAG], orders: [{{sail: SAG, to: {OMAN}}}, {IRAN_SAILS}]
    5.5.5.3   | turn: 1, air_supremacy: false, {INSHORE}: [SAG], orders: [{{sail: SAG, to: 4019}}, {MINING}]
    legal     | turn: 1, air_supremacy: false, ships_near_strait: true, 4019: [SAG], orders: [{{sail: SAG, to: 5019}}, {MINING}]
    legal     | {FIRING}, {OCEAN}: [SAG], orders: [{{sail: SAG, to: 4019}}, {SHOT}]
    5.5.3.5.3 | {FIRING}, 4019: [SAG], orders: [{{sail: SAG, to: {OCEAN}}}, {SHOT}]
    legal     | {WING}, {OCEAN}: [CVN BG 1], orders: [{{sail: CVN BG 1, to: {OMAN}}}, {PATROL}]
    13.3.1    | {WING}, {OMAN}: [CVN BG 1], orders: [{{sail: CVN BG 1, to: {OCEAN}}}, {PATROL}]
    legal     | {STRIKES}, {OMAN}: [SAG], orders: [{{sail: SAG, to: 4019}}, {BOMBARD}]
    13.2      | {STRIKES}, 4019: [SAG], orders: [{{sail: SAG, to: {OMAN}}}, {BOMBARD}]
    ? units   | {WING}, {OMAN}: [CVN BG 1, CVN BG 2], orders: [{{sail: CVN BG 1, to: {OCEAN}}}, {PATROL}]
    """,
)
def test_rules_that_hang_on_a_ship_follow_it(expected, position):
    assert verdict(position) == expected


def test_a_carrier_that_leaves_the_ocean_no_longer_halves_its_aircraft_13_3_1():
    position = f"turn: 1, Carrier Basing Box: [F/A-18E 1], {OCEAN}: [CVN BG 1], orders: [{{sail: CVN BG 1, to: {OMAN}}}"
    halved = (
        any(one.rule == "13.3.1" for one in effects(f"{position}, {flight}]"))
        for flight in ("{superiority: F/A-18E 1}", PATROL)
    )
    assert list(halved) == [True, False]


def test_what_the_series_rules_may_add_is_noted():
    notes = check(f"turn: 1, intervention: {{PRC: 2}}, {GULF}: [PRC SAG], {OMAN}: [SAG], {sail('SAG', GULF)}").notes
    assert {found[1] for note in notes if (found := re.search(r"\(([\d.]+)\)\.$", note))} == {"5.5", "5.5.6", "6.2.7"}


LANDING = f"scenario: any-old-port, turn: 1, {CALM}, {OCEAN}: [AMPH 1, 1/7, 2/7]"


@pytest.mark.parametrize(("boxes", "score", "verbs"), [(2, 5, ["sail", "land", "land"]), (1, 0, [])])
def test_a_landing_starts_where_the_ship_is(boxes, score, verbs):
    answer = plan(f"{LANDING}, sailing: {{boxes: {boxes}}}, goals: [{{ground: 4018, points: 4, by: 2, worth: 5}}]")
    assert (answer.status, answer.score, answer.fewest_orders) == ("optimal", score, True)
    assert [next(iter(order)) for order in answer.orders] == verbs


def test_fix_brings_the_ship_inshore():
    answer = api.fix(api.load(file(f"{LANDING}, {orders(ASSAULT)}")))
    assert (answer.changes, answer.orders[-1]["sail"]) == (1, "AMPH 1")


def test_a_loaded_amph_reaches_the_next_boxes_by_its_own_order():
    answer = api.reach(api.load(file(f"{LANDING}, sailing: {{boxes: 1}}")), "AMPH 1")
    assert {(one.place, len(one.orders)) for one in answer.ways if one.alone} == {
        (OCEAN, 0),
        (OMAN, 1),
        ("Diego Garcia", 1),
    }
