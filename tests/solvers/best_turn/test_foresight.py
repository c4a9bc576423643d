"""Each thing that pays only later, in a game so small that the right play is plain."""

import pytest
from helpers.small_games import ally, chosen, game, plan, played_out, unit

ROW = ("Alder", "Birch", "Cedar", "Dune")
TO_DUNE = {"Alder": 0, "Birch": 0, "Cedar": 0, "Dune": 10}
FROM_PAKISTAN = {"staging": {"Pakistan": {"capacity": 6, "roads": ["Alder"]}}}
ARRIVALS = {"jihad": {1: {"number": 0}, 7: {"number": 2}, 12: {"number": 2}}, "placement": ["Town"]}


def verbs(answer):
    return [next(iter(order)) for order in answer.orders]


def test_a_march_begins_turns_before_it_pays_and_is_proved():
    data = game(TO_DUNE, {"Foot": unit()}, {"turn": 6, "units": {"Alder": ["Foot"]}}, ROW)
    answer = plan(data)
    assert (answer.status, answer.score, answer.bound, played_out(data)) == ("optimal", 10, 10, 30)
    [target] = chosen(answer).intent.targets
    assert (target.place, target.turn, target.units, target.chance) == ("Dune", 7, ["Foot"], 1)


def test_an_airhead_is_taken_for_those_who_cannot_jump():
    zones = {"Field": {"airbase": True, "np": 0}, "North": 5, "South": 5, "Far": 5}
    units = {"Paras": unit("airborne", airmobile=True), "Foot": unit(count=2)}
    data = game(
        zones, units, {"turn": 5, "units": {"Pakistan": ["Paras", "Foot 1", "Foot 2"]}}, ("North", "Field", "South")
    )
    airheads = chosen(plan(data)).intent.airheads
    assert {(one.place, one.target, one.turn) for one in airheads} >= {("Field", "North", 7), ("Field", "South", 7)}
    assert played_out(data) == 35


def test_a_fob_is_built_to_land_more_troops():
    zones = {"Field": {"airbase": True, "np": 0}, **dict.fromkeys("ABCDE", 5)}
    units = {"Sappers": unit("engineer"), "FOB": unit("fob"), "Foot": unit(count=4)}
    position = {"turn": 6, "units": {"Field": ["Sappers"], "Pakistan": [f"Foot {n}" for n in range(1, 5)]}}
    assert played_out(game(zones, units, position, components={"borders": [["Field", one] for one in "ABCDE"]})) == 43


def test_an_engineer_is_bought_to_speed_a_march():
    zones = {**dict.fromkeys(ROW[:3], 0), "Dune": 9}
    roads = {"roads": [list(ROW[at : at + 2]) for at in range(3)]}
    units = {"Foot": unit(), "Sappers": unit("engineer", cost=3)}
    assert played_out(game(zones, units, {"turn": 6}, ROW, components=FROM_PAKISTAN | roads)) == 26


@pytest.mark.parametrize(("turn", "prize", "final"), [(5, 10, 28), (6, 10, 20), (5, 1, 20)])
def test_a_unit_is_bought_only_if_it_arrives_in_time_and_pays(turn, prize, final):
    data = game(TO_DUNE | {"Dune": prize}, {"Foot": unit()}, {"turn": turn}, ROW, components=FROM_PAKISTAN)
    assert played_out(data) == final


def test_a_unit_is_refitted_for_a_later_fight_and_not_otherwise():
    def orders(islamists):
        position = {"turn": 5, "units": {"Pakistan": ["Foot"]}, "reduced": ["Foot"], "islamists": islamists}
        return verbs(plan(game(TO_DUNE, {"Foot": unit(combat=5)}, position, ROW, components=FROM_PAKISTAN)))

    assert (orders({"Dune": {"hidden": 1}}), orders({})) == (["refit", "march"], ["march"])


@pytest.mark.parametrize(("ready", "cost", "used"), [(2, 9, True), (0, 1, True), (0, 9, False)])
def test_iw_stops_the_arrivals_if_it_is_paid_for_or_cheap(ready, cost, used):
    position = {"turn": 4, "units": {"Town": ["Foot"]}, "assets": {"iw": ready}}
    assets = {"assets": {"iw": {"cost": cost, "count": 2}}}
    data = game({"Town": 10}, {"Foot": unit(combat=2)}, position, charts=ARRIVALS, components=assets)
    assert ("iw" in verbs(plan(data))) == used


def test_drones_are_bought_while_they_are_still_for_sale():
    position = {"turn": 6, "units": {"Alder": ["Foot"]}, "islamists": {"Dune": {"hidden": 2}}}
    assets, rule = (
        {"assets": {"drone": {"cost": "1/2", "count": 2, "combat": 5}}},
        {"id": "H1", "forbid": "buy", "when": "turn >= 7"},
    )
    answer = plan(game(TO_DUNE, {"Foot": unit(combat=1)}, position, ROW, components=assets, house_rules=[rule]))
    assert answer.orders[0] == {"buy": "drone", "count": 2}


def test_a_sure_attack_is_not_hurried_at_a_price():
    units = {"Foot": unit(combat=6, cost=1), "Paras": unit("airborne", 6, cost=2, airmobile=True)}
    position = {"turn": 2, "islamists": {"Dune": {"revealed": [0]}}}
    assert played_out(game(TO_DUNE | {"Dune": 40}, units, position, ROW, components=FROM_PAKISTAN)) == 59


def test_aircraft_wait_for_the_islamists_who_are_about_to_arrive():
    position = {"turn": 7, "units": {"Town": ["Foot"], "Pakistan": ["Jets"]}}
    answer = plan(game({"Town": 10}, {"Foot": unit(), "Jets": unit("air", 5)}, position, charts=ARRIVALS))
    assert answer.orders == [{"cas": "Jets"}]


def test_a_garrison_goes_where_no_islamist_will_arrive():
    position = {"turn": 7, "units": {"Camp": ["Foot"]}}
    answer = plan(
        game({"Town": 8, "Camp": 0, "Vale": 5}, {"Foot": unit()}, position, ("Town", "Camp", "Vale"), ARRIVALS)
    )
    assert answer.orders == [{"march": "Foot", "path": ["Vale"]}]


def test_isr_that_is_paid_for_finds_the_bombers_a_target():
    position = {"turn": 7, "units": {"Pakistan": ["Jets"]}, "assets": {"isr": 2}, "islamists": {"Town": {"hidden": 2}}}
    answer = plan(game({"Town": 0}, {"Jets": unit("air", 5)}, position, charts={"np": {"fighters": 2}}))
    assert answer.orders == [{"isr": "Town", "count": 2}, {"strike": "Jets", "at": "Town"}]


def test_isr_wakes_the_allies_who_are_to_march():
    position = {"turn": 5, "face_down": {"Cedar": 1}}
    assets = {"assets": {"isr": {"cost": "1/2", "count": 4}}}
    answer = plan(game(TO_DUNE, {"Tajiks": ally()}, position, ROW, components=assets))
    assert answer.orders == [{"buy": "isr", "count": 2}, {"isr": "Cedar", "count": 2}]


def test_a_recruit_holds_a_zone_so_that_the_sof_can_take_another():
    units = {"Team": unit("sof"), "Tajiks": ally()}
    data = game(
        {"Town": 5, "Vale": 5},
        units,
        {"turn": 7, "units": {"Town": ["Team"]}},
        ("Town", "Vale"),
        components={"recruits": {"cost": 1}},
    )
    assert played_out(data) == 29


def test_a_unit_leaves_before_a_counterattack_that_it_cannot_win():
    position = {"turn": 7, "units": {"Town": ["Foot"]}, "islamists": {"Town": {"revealed": [5, 5, 5]}}}
    assert played_out(game({"Town": 3, "Camp": 0}, {"Foot": unit()}, position, ("Town", "Camp"))) == 20


def test_enough_are_sent_at_once_where_one_would_only_lose():
    position = {
        "turn": 7,
        "units": {"Camp": [f"Foot {n}" for n in range(1, 5)]},
        "islamists": {"Town": {"revealed": [3] * 3}},
    }
    assert (
        verbs(plan(game({"Town": 9, "Camp": 0}, {"Foot": unit(count=4)}, position, ("Town", "Camp")))).count("march")
        == 4
    )


def test_nothing_is_risked_for_points_above_the_top_of_the_track():
    position = {"turn": 7, "units": {"Vale": ["Guards"], "Camp": ["Foot"]}, "islamists": {"Town": {"revealed": [3]}}}
    data = game({"Town": 9, "Camp": 0, "Vale": 5}, {"Foot": unit(), "Guards": unit()}, position, ("Town", "Camp"))
    near, far = (plan(data | {"position": data["position"] | {"np": np}}) for np in (94, 50))
    assert (near.orders, chosen(near).outlook.final, verbs(far)) == ([], 99, ["march"])


@pytest.mark.parametrize(("scoring", "final"), [("each-turn", 33), ("at-the-end", 25)])
def test_zones_that_score_each_turn_are_held_on_the_way(scoring, final):
    zones = {"Alder": 4, "Birch": 0, "Cedar": 5}
    data = game(zones, {"Foot": unit()}, {"turn": 5, "units": {"Alder": ["Foot"]}}, ROW[:3], {"zones_score": scoring})
    assert played_out(data) == final + 2 * (scoring == "each-turn")


@pytest.mark.parametrize(
    ("rule", "final"),
    [
        ({"forbid": "march", "when": "turn >= 6"}, 23),
        ({"forbid": "march", "when": "target.name == 'Dune'"}, 23),
        ({"charge": "march", "amount": 8}, 20),
        ({"income": "4 if places['Birch'].controlled else 0"}, 38),
    ],
)
def test_house_rules_steer_the_later_turns(rule, final):
    position = {"turn": 5, "units": {"Alder": ["Foot"]}}
    data = game(TO_DUNE | {"Cedar": 3}, {"Foot": unit()}, position, ROW, house_rules=[{"id": "H1"} | rule])
    assert played_out(data) == final


def test_a_unit_waits_in_supply_until_the_last_turn():
    sustainment = {
        "id": "27",
        "name": "Sustainment",
        "at": "sustainment",
        "each": "unit",
        "when": "not place.airbase",
        "result": {"np": -2},
    }
    zones = {"Field": {"airbase": True, "np": 0}, "Town": 5}
    position = {"turn": 4, "units": {"Field": ["Foot"]}}
    assert (
        played_out(game(zones, {"Foot": unit()}, position, ("Field", "Town"), components={"procedures": [sustainment]}))
        == 23
    )


def test_a_sof_team_goes_to_a_rescue():
    position = {"turn": 7, "units": {"Camp": ["Team"]}, "islamists": {"Town": {"revealed": [{"type": "rescue"}]}}}
    assert verbs(plan(game({"Town": 0, "Camp": 2}, {"Team": unit("sof")}, position, ("Town", "Camp")))) == ["march"]
