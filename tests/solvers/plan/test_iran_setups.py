"""Which of the legal setups a plan gives."""

from helpers.gulf import plan

GULF = "gulf: {Oman: full, Qatar: bases, UAE: refused, Saudi Arabia: refused}"


def places(answer, *starts):
    return {order["to"] for order in answer.orders if order.get("place", "").startswith(starts)}


def test_fighters_are_in_range_and_marines_with_their_ship_on_the_printed_facts_alone():
    answer = plan(f"base: printed, {GULF}, goals: [{{setup: allied}}]")
    assert (answer.status, answer.score) == ("optimal", 0)
    assert places(answer, "F-", "F/A", "A-10") <= {"Oman Basing Box", "Qatar Basing Box"}
    assert places(answer, "AMPH", "CVN", "1/7", "3-LAR", "11 MEU", "AH-1Z") == {"Gulf of Oman At Sea"}
    assert places(answer, "173", "82 Abn 1") == {"Oman"}
    assert any("14 aircraft at Gulf bases" in note for note in answer.notes)
    # Only this unit's class is not printed, and 8.2.1.1 could keep it out of Oman.
    assert answer.needs and all("82 Abn 4" in need.question for need in answer.needs)


def test_russian_aircraft_start_in_iran_unless_they_must_not():
    site = "{terrain: highland, road: true, coast: true}"
    sites = f"hexes: {{0101-1001: {site}, 4001-4901: {site}}}"
    bombers = "counters: {Russia Tu-160: {range: unlimited}}, other_units: {range: long}"
    position = f"scenario: strategic-surprise, base: printed, intervention: {{Russia: 2}}, {sites}, {bombers}"
    answer = plan(f"{position}, goals: [{{setup: non_allied, seed: 1}}]")
    assert places(answer, "Russia Su-") == {"Iran Basing Box"}
    assert places(answer, "Russia Tu-160") == {"Russia/PRC Basing Box"}


def test_a_setup_serves_a_deployment_goal_beside_it():
    """Three of the five airborne units stay in the box that the goal names, and two drop."""
    goals = "goals: [{setup: allied}, {ground: Qatar, points: 6}, {ground: 4018, points: 4, worth: 3}]"
    answer = plan(f"scenario: any-old-port, {goals}")
    assert (answer.status, answer.score) == ("optimal", 3)
    assert places(answer, "173", "82 Abn") == {"Qatar"}


def test_one_look_up_sets_iran_up_on_qeshm():
    game = "scenario: qeshm-if-you-can, base: printed, goals: [{setup: non_allied}]"
    [need] = plan(game).needs
    assert "Qeshm" in need.question
    assert places(plan(f"{game}, hexes: {{2309: {{terrain: flat, qeshm: true}}}}"), "44", "8 Najaf") == {"2309"}
