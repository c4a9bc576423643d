"""Each statement alone: what it allows, what it refuses, and the mistakes that can be made in it."""

import pytest
from helpers import harbour

from staffwork import api

JUMP, REST = "{jump: Guard 1, to: Mill}", "{rest: Chief}"
NO_JUMPS = "{id: B, forbid: jump}"
ONE_IN_A_PLACE = '{id: L, limit: "count(place.units)", to: 1, when: "place.height > 0"'
THERE_AND_BACK = "{jump: Guard 1, to: Fort}, {jump: Guard 1, to: Quay, turn: 3}"


@pytest.mark.parametrize(
    ("rules", "sections", "cited"),
    [
        (["{id: B, allow: jump, when: unit.swims}"], {"orders": JUMP, "allowing": ""}, ["B"]),
        (["{id: B, allow: jump, when: unit.swims}", "{id: C, allow: jump}"], {"orders": JUMP, "allowing": ""}, []),
        ([NO_JUMPS], {"orders": JUMP}, ["B"]),
        ([NO_JUMPS], {"orders": REST}, []),
        (["{id: B, forbid: rest, when: target.height > 4}"], {"orders": REST}, ["B"]),
        ([NO_JUMPS, "{id: C, permit: jump, overrides: B}"], {"orders": JUMP}, []),
        ([NO_JUMPS, "{id: C, permit: jump, when: unit.swims, overrides: B}"], {"orders": JUMP}, ["B"]),
        ([NO_JUMPS], {"orders": JUMP, "house": "{id: H, drop: B}"}, []),
        ([NO_JUMPS], {"orders": JUMP, "house": "{id: H, drop: B, when: unit.swims}"}, ["B"]),
        ([NO_JUMPS], {"orders": JUMP, "house": "{id: H, drop: B, when: not unit.swims}"}, []),
        ([NO_JUMPS], {"orders": THERE_AND_BACK, "house": "{id: H, drop: B, when: turn == 2}"}, ["B"]),
        ([ONE_IN_A_PLACE + "}"], {"orders": THERE_AND_BACK, "house": "{id: H, drop: L, when: turn == 2}"}, []),
        ([ONE_IN_A_PLACE + "}"], {"orders": THERE_AND_BACK, "house": "{id: H, drop: L, when: turn == 3}"}, ["L"]),
        ([ONE_IN_A_PLACE + "}"], {"orders": THERE_AND_BACK, "house": "{id: H, drop: L, when: place.height > 4}"}, []),
        ([ONE_IN_A_PLACE + "}"], {"orders": THERE_AND_BACK, "house": "{id: H, drop: L, when: place.port}"}, ["L"]),
        (["{id: B, charge: jump, amount: target.height + 1}"], {"orders": JUMP}, []),
        (["{id: B, charge: jump, amount: target.height + 2}"], {"orders": JUMP}, ["funds"]),
        (["{id: B, charge: jump, amount: 2}"], {"orders": THERE_AND_BACK}, ["funds"]),
        (["{id: B, charge: jump, amount: 2}", "{id: C, income: turn - 1}"], {"orders": THERE_AND_BACK}, []),
        ([ONE_IN_A_PLACE + "}"], {"orders": JUMP}, []),
        ([ONE_IN_A_PLACE + "}"], {"orders": THERE_AND_BACK}, ["L"]),
        ([ONE_IN_A_PLACE + "}"], {"orders": THERE_AND_BACK, "house": "{id: H, drop: L}"}, []),
        (['{id: L, limit: "count(u for u in units if u.hurt)", to: 0}'], {"orders": REST}, ["L"]),
        (['{id: L, limit: "count(u for u in units if u.hurt)", to: 0, at: turn-end}'], {"orders": REST}, []),
        (['{id: L, limit: "count(u for u in units if u.hurt)", to: 0, at: turn-end}'], {}, ["L"]),
        (['{id: L, limit: 1, to: "count(place.units)", when: "place.name == \'Quay\'"}'], {"orders": JUMP}, []),
        (['{id: L, limit: 3, to: "count(place.units)", when: "place.name == \'Quay\'"}'], {"orders": JUMP}, ["L"]),
        (['{id: L, limit: "count(place.units)", to: "5 - turn"}'], {"orders": "{rest: Chief, turn: 3}"}, ["L"]),
    ],
)
def test_a_verdict(rules, sections, cited):
    assert list(dict.fromkeys(harbour.cited(*rules, **sections))) == cited


@pytest.mark.parametrize(
    ("rules", "number"),
    [
        (["{id: B, set: place.room, to: 1}"], 4),
        (["{id: B, set: place.room, to: 1, when: place.port}"], 2),
        (
            [
                "{id: C, set: place.room, to: place.room + 2, when: place.port, overrides: B}",
                "{id: B, set: place.room, to: 1}",
            ],
            8,
        ),
        (
            [
                '{id: B, set: place.room, to: "1 if place.full else 0"}',
                '{id: C, set: place.full, to: "count(place.units) > 1"}',
            ],
            1,
        ),
        (["{id: B, set: place.room, to: place.height}", "{id: C, set: place.height, to: place.height + 1}"], 10),
    ],
)
def test_a_value_has_the_case_that_holds(rules, number):
    assert harbour.value("sum(p.room for p in places)", *rules) == number


def test_a_house_rules_value_beats_the_games():
    rules = "{id: B, set: unit.reach, to: 1}", '{id: C, forbid: walk, when: "count(path) > unit.reach"}'
    orders = "{walk: Diver, path: [Mill, Fort]}"
    assert harbour.cited(*rules, orders=orders) == ["C"]
    assert harbour.cited(*rules, orders=orders, house="{id: H, set: unit.reach, to: 2, when: unit.swims}") == []


def test_a_charge_can_read_the_path_and_can_be_a_refund():
    rules = '{id: B, charge: walk, amount: "sum(p.height for p in path) - 6"}', "{id: C, charge: rest, amount: -0.5}"
    assert api.check(harbour.load(*rules, orders=f"{{walk: Diver, path: [Mill, Fort]}}, {REST}")).np_spent == 0.5


def test_a_warning_is_given_for_each_place_or_unit_and_refuses_nothing():
    rules = "{id: B, warn: place.port, says: '{place} is a {{port}}'}", "{id: C, warn: unit.hurt}"
    with pytest.raises(api.InputError, match=r"nothing fills the blank '\{port\}'"):
        harbour.load(*rules)
    answer = api.check(harbour.load("{id: B, warn: place.port, says: '{Place} is wet :}'}", rules[1]))
    assert answer.verdict == "legal"
    assert [one.text for one in answer.effects] == [
        "Quay is wet :} (B).",
        "Isle is wet :} (B).",
        "Of Chief in Fort: unit.hurt (C).",
    ]


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("{id: B}", "needs one of `allow:`"),
        ("{id: B, allow: jump, warn: 'true'}", "has both `allow:` and `warn:`"),
        ("{id: B, limit: 3}", "needs `to:`"),
        ("{id: B, charge: jump}", "needs `amount:`"),
        ("{id: B, forbid: jump, overrides: A}", "`overrides`, which goes only with `permit` or `set`"),
        ('{id: B, permit: walk, when: "count(path) > 1", overrides: funds}', "cannot lift the limit funds"),
        ("{id: B, drop: Z9}", "drops 'Z9', which is not"),
        ("{id: B, set: room, to: 1}", "Write place.NAME or unit.NAME"),
        ("{id: B, set: place.units, to: 1}", "Give your value a new name"),
        ("{id: B, set: place.port, to: 1}", "a number, not a condition"),
        ("{id: B, set: place.room, to: place.room + 1}", "depend on itself"),
        ("{id: B, forbid: jump, says: '{unit.__class__}'}", "nothing fills the blank"),
        ("{id: A, forbid: jump}", "the same rule"),
    ],
)
def test_a_mistake_in_a_statement(rule, message):
    with pytest.raises(api.InputError, match=message) as raised:
        harbour.load(rule)
    assert len(raised.value.mistakes) == 1


@pytest.mark.parametrize("engine", ["cpsat", "z3"])
def test_goals_are_planned_for(engine):
    goals = """
        {want: "count(places['Isle'].units) >= 2", worth: 5},
        {want: "not units['Chief'].hurt"},
        {each: "count(u for u in units if u.tired)", worth: -1}"""
    plan = api.plan(harbour.load("{id: B, charge: jump, amount: 1}", goals=goals), engine=engine)
    assert (plan.status, plan.score, len(plan.orders)) == ("optimal", 1, 3)
    assert [goal.achieved for goal in plan.goals] == [2, 1, 2]


def test_a_plan_makes_use_of_a_rule_that_is_dropped_in_time():
    goal = """{want: "count(places['Fort'].units) == 2", worth: 5}"""
    scenario = harbour.load(ONE_IN_A_PLACE + "}", goals=goal, house="{id: H, drop: L, when: turn >= 3}")
    assert [api.plan(scenario, turns=turns).score for turns in (1, 2)] == [0, 5]


def test_no_unit_gets_anywhere_from_a_position_that_breaks_a_limit():
    answer = api.reach(harbour.load('{id: L, limit: "count(place.units)", to: 2}'), "Guard 1")
    assert (answer.ways, answer.complete) == ([], True)
    assert "(L)" in answer.notes[0]


def test_a_plan_asks_for_the_values_that_could_raise_a_score():
    data = harbour.data(harbour.ANYTHING)
    places = data["components"]["places"] | {"Fort": {}}
    goal = {"each": "sum(p.height for p in places if count(p.units) > 0)"}
    plan = api.plan(api.load(data | {"components": data["components"] | {"places": places}, "goals": [goal]}))
    assert "Fort" in plan.needs[0].question


def test_an_answer_says_that_a_number_left_out_is_taken_not_to_be_negative():
    def notes(places):
        data = harbour.data(harbour.ANYTHING) | {"position": {}}
        return " ".join(api.check(api.load(data | {"components": {"places": places}})).notes)

    assert "`height` is left out" in notes({"Quay": {}, "Mill": {"height": 2}})
    assert "height" not in notes({"Quay": {}, "Mill": {"height": -2}})


def test_a_word_is_read_as_it_was_declared_in_any_alphabet():
    data = harbour.data('{id: B, set: unit.Ärmel, to: "unit.größe + 1"}')
    data["game"]["unit"] = data["game"]["unit"] | {"Größe": "number"}
    assert api.check(api.load(data | {"goals": [{"each": "sum(u.ÄRMEL for u in units)"}]})).goals[0].achieved == 4


def test_a_limit_on_nothing_is_not_taken_for_the_funds():
    floor = """{id: L, limit: 0, to: "count(places['Quay'].units) - 2"}"""
    rules = floor, "{id: B, charge: jump, amount: 1}", "{id: C, income: 5}"
    assert harbour.cited(*rules, orders=JUMP) == []
    assert harbour.cited(*rules, orders=JUMP + ", {jump: Diver, to: Mill, turn: 3}") == ["L"]


def test_cases_that_override_the_same_one_do_not_override_each_other():
    rules = [
        f"{{id: 3.{at}, set: place.room, to: 2, when: {when}, overrides: 3}}"
        for at, when in enumerate(["place.port", "place.height < 0"], 1)
    ]
    assert harbour.value("places['Isle'].room", "{id: 3, set: place.room, to: 1}", *rules) == 2


GUARDS_MAY = "{id: P, permit: [jump, rest], when: \"unit.side == 'red'\", overrides: L}"
THREE_AT_THE_QUAY = "{id: L, limit: 3, to: count(place.units), when: \"place.name == 'Quay'\"}"
NEAR_THE_FORT = "count(u for p in places['Fort'].neighbours for u in p.units)"


@pytest.mark.parametrize(
    "limit",
    [
        THREE_AT_THE_QUAY,
        "{id: L, limit: 3 - count(place.units), to: 0, when: \"place.name == 'Quay'\"}",
        f'{{id: L, limit: "{NEAR_THE_FORT}", to: 0}}',
        '{id: L, limit: "count(u for u in units if u.tired)", to: 0}',
        '{id: L, limit: "count(u for u in place.units if u.tired)", to: 0}',
    ],
)
def test_a_permit_lifts_a_minimum_or_a_limit_on_other_places_or_marks_for_its_own_orders_alone(limit):
    diver = "{jump: Diver, to: Mill}"
    assert harbour.cited(limit, orders=JUMP) == ["L"]
    assert harbour.cited(limit, GUARDS_MAY, orders=JUMP) == []
    assert harbour.cited(limit, GUARDS_MAY, orders=f"{JUMP}, {diver}") == ["L"]


@pytest.mark.parametrize("limit", [THREE_AT_THE_QUAY, f'{{id: L, limit: "{NEAR_THE_FORT}", to: 0}}'])
def test_a_plan_uses_such_a_permit(limit):
    goal = "{each: \"count(u for u in places['Mill'].units if u.side == 'red')\"}"
    answer = api.plan(harbour.load(limit, GUARDS_MAY, goals=goal))
    assert (answer.status, answer.score) == ("optimal", 2)
    assert api.plan(harbour.load(limit, goals=goal)).score < 2
