"""Marches in `plan`, `reach`, `fix` and the page's offers, on a small map against a search that is written here."""

import random

from helpers.gulf import file

from staffwork import api
from staffwork.api.workbench import offers
from staffwork.model.hexes import Grid

COSTS = {"flat": 1, "rough": 2, "mountain": 99}
START, GOAL, ENEMY = "4011", "4812", "4412"
HEXES = [f"{column}{row}" for column in range(40, 49) for row in range(11, 15)]


def land(seed):
    dice = random.Random(seed)
    return {name: dice.choice(["flat"] * 5 + ["rough"] * 3 + ["mountain"]) for name in HEXES} | {GOAL: "flat"}


def scenario(terrain, more=""):
    hexes = ", ".join(f"{name}: {{terrain: {one}}}" for name, one in terrain.items())
    text = (
        f"scenario: persian-incursion, base: printed, turn: 11, weather: clear, season: dry, hexes: {{{hexes}}}, "
        f"roads: [], costs: {{mechanized: {COSTS | {'zoc': 1}}}}, {START}: [3-LAR], {ENEMY}: [25 Cdo], "
        "marching: {zoc_stops: true, zoc_to_zoc: false, minimum_move: false}, other_units: {stacking: 2, zoc: true, "
        f"movement: mechanized, allowance: 4, airborne: false, airmobile: false}}, {more}"
    )
    return api.load(file(text))


def one_march(terrain, start, left=4):
    zone, found = Grid().neighbours(ENEMY), {start}
    for end in set(Grid().neighbours(start)).intersection(terrain) - {ENEMY}:
        rest = left - COSTS[terrain[end]] - (start in zone or end in zone)
        if rest >= 0 and not (start in zone and end in zone):
            found |= {end} if end in zone else one_march(terrain, end, rest)
    return found


def marches_to_the_goal(terrain):
    reached, count = {START}, 0
    while GOAL not in reached:
        reached, count = {end for start in reached for end in one_march(terrain, start)}, count + 1
    return count


def test_a_march_of_several_turns_is_found_and_none_quicker_is_claimed():
    turn = 10 + marches_to_the_goal(terrain := land(2))
    worths = {turn - 1: 5, turn: 1}
    goals = ", ".join(f"{{ground: {GOAL}, points: 2, by: {by}, worth: {worth}}}" for by, worth in worths.items())
    answer = api.plan(scenario(terrain, f"goals: [{goals}]"))
    assert (answer.status, answer.score) == ("optimal", 1)


def test_a_second_segment_doubles_the_pace():
    terrain = dict.fromkeys(HEXES, "flat")
    more = "sequence: [{movement: allied}, {movement: allied}], goals: [{ground: 4714, points: 2}]"
    assert [order.get("segment") for order in api.plan(scenario(terrain, more)).orders] == [None, 2]


def test_reach_and_the_page_offer_just_the_hexes_in_range():
    loaded, in_range = scenario(land(1)), one_march(land(1), START)
    assert {way.place for way in api.reach(loaded, "3-LAR").ways} == in_range
    offered = {one.place for one in offers.for_counter(loaded, "3-LAR") if "march" in one.order}
    assert offered == in_range - {START}


def test_fix_finds_the_way_round_a_mountain():
    terrain = dict.fromkeys(HEXES, "flat") | {"4012": "mountain"}
    [order] = api.fix(scenario(terrain, "orders: [{march: 3-LAR, path: [4012, 4013]}]")).orders
    assert order["path"][-1] == "4013"
    assert "4012" not in order["path"]


def test_with_no_chart_a_march_is_not_called_impossible():
    position = "scenario: persian-incursion, base: printed, turn: 11, 3918: [3-LAR], goals: [{ground: 4118, points: 2}]"
    answer = api.plan(api.load(file(f"{position}, counters: {{3-LAR: {{stacking: 2, airborne: no, airmobile: no}}}}")))
    assert answer.status == "unknown"
    assert any("Movement Allowance" in need.question for need in answer.needs)
