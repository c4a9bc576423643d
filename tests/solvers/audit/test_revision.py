"""What house rules and rulings take away from the unrevised game."""

import pytest

from staffwork import api
from staffwork.api.auditing.answers import AuditAnswer
from staffwork.api.auditing.revising import add_losses
from staffwork.api.auditing.subject import Subject
from staffwork.api.questions import solver_for

SMALL = {"components": {"base": "practice"}, "position": {"units": {"Persian Gulf": ["Rangers 1"]}}}


def lost(*rules, game="enduring-freedom", **sections):
    """Only that part of the audit."""
    numbered = [{"id": f"R{number}", **rule} for number, rule in enumerate(rules, 1)]
    own = Subject(api.load({"format": 1, "game": game, "house_rules": numbered, **sections}))
    empty = {"findings": [], "left_by_defaults": [], "intact": [], "coverage": {}, "not_encoded": {}}
    answer = AuditAnswer(game="", subject="", counted=0, bound="", **empty)
    add_losses(answer, own, solver_for("cpsat", 60))
    assert not answer.undecided
    return answer


def assert_only_the_revision_refuses(finding):
    file = finding.witness.scenario
    assert api.check(api.load(file)).verdict == "illegal"
    assert api.check(api.load(file | {"house_rules": []})).verdict == "legal"


def test_heavy_units_that_can_neither_fly_nor_march_in_are_stranded():
    [finding] = lost(
        {"forbid": "transfer", "when": "unit.heavy"},
        {"forbid": "stage", "when": "unit.elite"},
        {"forbid": "march", "when": "unit.heavy and origin.kind == 'staging'"},
    ).findings
    assert (finding.kind, finding.rules, finding.found_by, finding.own) == ("gap", ["R1", "R3"], "search", True)
    assert "Armor 1" in finding.summary and "get to any zone" in finding.summary and "FOB" not in finding.summary
    assert_only_the_revision_refuses(finding)


def test_a_place_closed_and_a_unit_priced_out_are_found_and_an_outright_ban_is_only_noted():
    answer = lost(
        {"forbid": "march", "when": "target.terrain == 'mountain'"},
        {"forbid": "assault", "when": "unit.type == 'sof'"},
        {"charge": "mobilize", "amount": 100, "when": "unit.type == 'air'"},
        {"forbid": "refit"},
    )
    found = {tuple(one.rules): one.summary for one in answer.findings}
    assert found.keys() == {("R1", "R2"), ("R3",)}
    assert "terrain is mountain" in found["R1", "R2"] and "come into play" in found["R3",]
    assert any("R4" in note and "refit" in note for note in answer.notes)


def test_a_goal_that_only_the_unrevised_game_can_meet_is_found():
    goals = [{"ground": "Kabul", "strength": 2}, {"ground": "Kabul", "strength": 900}]
    [finding] = lost({"forbid": "assault"}, goals=goals, **SMALL).findings
    assert finding.rules == ["R1"] and "2 ground factors in Kabul" in finding.summary
    assert_only_the_revision_refuses(finding)


@pytest.mark.parametrize(("second", "found"), [("unit.load > 1", 1), ("unit.load > 2", 0)])
def test_a_unit_of_a_users_game_that_is_left_with_no_order(second, found):
    game = {
        "title": "Carts",
        "unit": {"load": "count"},
        "phases": [{"name": "Moving", "orders": {"drive": "move", "sail": "move"}}],
        "rules": [{"id": "1", "allow": ["drive", "sail"]}],
    }
    components = {"places": {"Farm": {}, "Town": {}}, "units": {"Wain": {"load": 2}, "Trap": {"load": 1}}}
    rules = {"forbid": "drive", "when": "unit.load == 2"}, {"forbid": "sail", "when": second}
    answer = lost(*rules, game=game, components=components, position={"units": {"Farm": ["Wain", "Trap"]}})
    idle = "With R1 and R2, Wain can no longer be given any order in play."
    assert [one.summary for one in answer.findings] == [idle] * found


def test_two_changes_that_together_leave_iran_no_way_to_detect_a_marker():
    rules = ({"forbid": "detect", "when": when} for when in ("target.road", "not target.road"))
    [finding] = lost(*rules, game="next-war-iran", scenario="persian-incursion").findings
    assert finding.summary == "With R1 and R2, no `attempt to detect` order can ever be given."
