"""On the printed facts alone, an answer asks for what could help, and for nothing that could not."""

from helpers import gulf

from staffwork import api

PRINTED = "base: printed, scenario: persian-incursion"


def test_reach_asks_for_a_first_step_which_is_legal_once_told():
    ashore = f"{PRINTED}, turn: 2, weather: clear, 3918: [3-LAR]"
    asked = api.reach(api.load(gulf.file(ashore)), "3-LAR")
    assert [way.place for way in asked.ways] == ["3918"]
    assert "units: {3-LAR: {allowance: NUMBER}}" in [need.line for need in asked.needs]

    told = (
        "hexes: {3917: {terrain: flat}}, roads: [], rivers: [], costs: {mechanized: {flat: 1}}, "
        "counters: {3-LAR: {movement: mechanized, allowance: 1}}"
    )
    assert gulf.verdict(f"{ashore}, {told}, orders: [{{march: 3-LAR, path: [3917]}}]") == "legal"


def test_no_look_up_is_for_a_unit_that_no_movement_class_would_bring():
    """1/101 is due, and needs a friendly port if it is heavy or a friendly airbase if not. Jask is neither."""
    answer = gulf.plan(f"{PRINTED}, turn: 2, Diego Garcia: [173 Abn], goals: [{{ground: 3918, points: 2, by: 2}}]")
    assert [need.line for need in answer.needs] == ["units: {173 Abn: {stacking: NUMBER}}"]
