"""The rules that every user's game has, each allowed and refused."""

import pytest
from helpers import orchard
from helpers.orchard import cited, scenario

from staffwork import api

HOP, PICK = {"hop": "Picker 1", "to": "Town"}, {"pick": "Picker 1"}
FEE = {"id": "fee", "charge": "pick", "amount": 2}


def cart(*path):
    return {"cart": "Carter", "path": list(path)}


@pytest.mark.parametrize(
    ("orders", "rules"),
    [
        ([HOP], []),
        ([HOP | {"to": "Barn"}], ["hop"]),
        ([HOP, HOP | {"to": "Pond"}], ["Morning"]),
        ([HOP, {"cart": "Picker 1", "path": ["Lane"]}], ["Morning"]),
        ([HOP, PICK], []),
        ([HOP, HOP | {"to": "Pond", "turn": 2}], []),
        ([PICK, {"call": "Picker 1", "at": "Pond"}], ["Evening"]),
        ([{"call": "Picker 1", "at": "Barn"}], []),
        ([cart("Lane", "Grove", "Hill")], []),
        ([cart("Lane", "Grove", "Hill", "Pond")], ["cart"]),
        ([cart("Hill")], ["cart"]),
        ([cart("Lane", "Hill")], ["cart"]),
        ([cart("Lane", "Grove", "Barn")], ["cart"]),
        ([cart("Lane", "Barn", "Grove")], ["cart"]),
        ([cart("Grove", "Lane", "Grove")], ["cart"]),
    ],
)
def test_phases_and_shapes(orders, rules):
    assert cited(*orders) == rules


def test_a_path_with_no_along_or_longest_takes_any_link_any_distance():
    game = {"phases": [{"name": "Day", "orders": {"cart": "path"}}], "rules": [{"id": "1", "allow": "cart"}]}
    assert cited(cart("Hill", "Grove", "Lane"), game=game) == []
    assert cited(cart("Town"), game=game) == ["cart"]


def test_a_refused_path_names_the_gap():
    [violation] = api.check(scenario(cart("Lane", "Hill", "Pond"))).violations
    assert "No track joins Lane and Hill" in violation.message


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ([], ["pick"]),
        ([{"id": "2", "forbid": "pick", "when": "unit.tall"}], ["pick"]),
        ([{"id": "2", "permit": "pick", "when": "unit.tall"}], ["pick"]),
        ([{"id": "2", "permit": "pick", "when": "not unit.tall"}], []),
        ([{"id": "2", "allow": "pick", "when": "unit.tall"}], ["2"]),
        ([{"id": "2", "allow": "pick", "when": "target == origin and target.barn"}], []),
    ],
)
def test_an_order_needs_an_allow_or_a_permit(rules, expected):
    assert cited(PICK, game={"rules": rules}) == expected


def test_a_house_rule_can_allow_what_the_game_never_does():
    assert cited(PICK, game={"rules": []}, house_rules=[{"id": "H1", "allow": "pick"}]) == []


def test_the_orders_of_a_phase_happen_at_once():
    into_an_empty_place = {"id": "2", "forbid": "hop", "when": "count(u for u in target.units) > 0"}
    assert cited(HOP, HOP | {"hop": "Picker 2"}, rules=[into_an_empty_place]) == []
    assert cited(HOP, HOP | {"hop": "Picker 2", "turn": 2}, rules=[into_an_empty_place]) == ["2"]


def test_marks_are_gained_and_lost_and_only_lasting_ones_outlast_the_turn():
    laden, tired = ({"id": mark, "forbid": "hop", "when": f"unit.{mark}"} for mark in ("laden", "tired"))
    assert cited(PICK, HOP | {"turn": 2}, rules=[laden, tired]) == ["laden"]
    marked = {"rules": [laden, tired], "position": {"marks": {"laden": ["Picker 1"], "tired": ["Picker 1"]}}}
    assert cited(HOP, **marked) == ["laden", "tired"]
    assert cited({"unload": "Picker 1"}, HOP | {"turn": 2}, **marked) == []


@pytest.mark.parametrize(
    ("funds", "income", "turn", "rules"),
    [
        (4, 0, 1, []),
        (3.5, 0, 1, ["funds"]),
        (None, 0, 1, []),
        (2, 2, 1, ["funds"]),
        (2, 2, 2, []),
        (2, 1, 2, ["funds"]),
    ],
)
def test_spending_never_passes_the_funds_so_far(funds, income, turn, rules):
    second = {"pick": "Picker 2", "turn": turn}
    assert cited(PICK, second, rules=[FEE, {"id": "rent", "income": income}], position={"funds": funds}) == rules


def test_a_negative_income_can_break_the_funds_in_a_turn_with_no_orders():
    later = [{"want": "true", "by": 2}]
    assert cited(PICK, rules=[FEE, {"id": "tax", "income": -1}], position={"funds": 2}, goals=later) == ["funds"]


def test_a_unit_that_the_position_leaves_out_is_not_in_the_game():
    assert cited(rules=[{"id": "2", "limit": "count(u for u in units)", "to": 3}]) == []
    with pytest.raises(api.InputError, match="'Spare' is not in the game"):
        scenario({"pick": "Spare"})


def test_a_flag_that_is_left_out_is_false_and_any_other_value_is_asked_for_when_it_matters():
    rules = [
        {"id": "2", "forbid": "pick", "when": "unit.tall or unit.basket > 1"},
        {"id": "3", "limit": "count(u for u in place.units)", "to": "place.room", "when": "not place.barn"},
    ]
    assert cited(PICK, rules=rules) == []
    needs = api.check(scenario({"pick": "Carter"}, HOP, rules=rules)).needs
    assert {one.line for one in needs} == {"units: {Carter: {basket: NUMBER}}", "places: {Town: {room: NUMBER}}"}


def test_an_unknown_number_may_be_negative_once_the_game_shows_that_it_can_be():
    def verdict(when, **units):
        components = orchard.COMPONENTS | {"units": orchard.COMPONENTS["units"] | units}
        rules = [{"id": "2", "forbid": "pick", "when": when}]
        return api.check(scenario({"pick": "Carter"}, rules=rules, components=components)).verdict

    assert verdict("unit.basket + 1 <= 0") == "legal"
    assert verdict("unit.basket + 1 <= 0", Spare={"basket": "-1/3"}) == "undetermined"
    assert verdict("unit.basket < 0") == "undetermined"
    assert verdict("unit.basket * 2 == -1", Carter={"basket": -0.5}) == "illegal"


@pytest.mark.parametrize(
    ("rulings", "rules"),
    [({}, ["2"]), ({"season": "wet"}, ["3"]), ({"season": "storm"}, ["2", "3"]), ("as-written", ["2"])],
)
def test_a_ruling_adds_and_drops_rules(rulings, rules):
    choices = {"dry": {}, "wet": {"drops": ["2"], "adds": ["3"]}, "storm": {"adds": "3"}}
    bans = [{"id": "2", "forbid": "pick"}, {"id": "3", "forbid": "pick"}]
    assert cited(PICK, rules=bans, game={"rulings": {"season": {"choices": choices}}}, rulings=rulings) == rules


def test_an_order_whose_only_allow_is_dropped_is_refused():
    game = {"rulings": {"strike": {"choices": {"off": {}, "on": {"drops": ["1"]}}}}}
    assert cited(PICK, game=game, rulings={"strike": "on"}) == ["pick"]
    assert [one.choice for one in api.check(scenario(PICK, game=game)).other_rulings] == ["on"]


def test_rules_lists_whatever_a_refusal_can_cite():
    listed = {one.rule for one in api.rules(scenario(house_rules=[{"id": "H1", "forbid": "hop"}])).rules}
    of_phases_and_verbs = {name for phase in orchard.GAME["phases"] for name in (phase["name"], *phase["orders"])}
    assert listed == {"1", "H1", "funds", "turns", "position", *of_phases_and_verbs}
