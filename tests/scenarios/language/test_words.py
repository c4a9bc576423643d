"""The words of the three games: what they mean, and that `set` does what editing the component does."""

import pytest
from helpers import gulf, playing, table, valley

from staffwork import api

GAMES = ("enduring-freedom", "next-war-iran", "next-war-insurgency")


def settable(game):
    return {one.word for one in api.words(game).words if one.settable}


def setting(word, value, name):
    return [{"id": "H1", "set": word, "to": repr(value), "when": f"{word.split('.')[0]}.name == '{name}'"}]


def gist(answer):
    """All of an answer but the wording of refusals, which names the house rule."""
    found = answer.to_json()
    found["violations"] = [(one["rule"], one["orders"]) for one in found.get("violations", ())]
    return {key: value for key, value in found.items() if key != "other_rulings"}


@pytest.mark.parametrize("game", GAMES)
def test_every_word_is_explained_and_can_be_used(game):
    answer = api.words(game)
    uses = {"flag": "{0}", "number": "{0} > 0", "text": "{0} == {0}"}
    plain = [uses[one.sort].format(one.word) for one in answer.words if "." in one.word and one.sort in uses]
    sets = [f"count({one.word}) > 9" for one in answer.words if one.word.startswith("place.") and "set" in one.sort]
    rules = [{"id": f"W{at}", "warn": text} for at, text in enumerate([*plain, *sets])]
    rules += [{"id": sort, sort: answer.verbs, "when": "turn > 1"} for sort in ("allow", "forbid", "permit")]
    rules += [{"id": "price", "charge": answer.verbs, "amount": 1}]
    assert all(one.about for one in answer.words)
    assert api.load({"format": 1, "game": game, "house_rules": rules})


FREEDOM = {
    "unit.combat": ("units", "Tanks", 1),
    "unit.cost": ("units", "Staff", 5),
    "unit.heavy": ("units", "Paras 1", True),
    "unit.airmobile": ("units", "Paras 1", False),
    "unit.elite": ("units", "Tanks", True),
    "place.terrain": ("zones", "Plain", "mountain"),
    "place.airbase": ("zones", "Plain", True),
    "place.stacking": ("zones", "Plain", 1),
    "place.capacity": ("staging", "Gulf", 1),
}


def freedom(word=None, by_rule=False):
    units = table.COMPONENTS["units"] | {"Paras 1": table.COMPONENTS["units"]["Paras"] | {"count": None}}
    del units["Paras"]
    components = table.COMPONENTS | {"units": units}
    if word and not by_rule:
        section, name, value = FREEDOM[word]
        edited = components[section][name] | {word.split(".")[1]: value}
        components[section] = components[section] | {name: edited}
    orders = [table.mobilize("Staff", "North"), table.march("Guards", "Plain"), table.assault("Paras 1", "Field")]
    orders += [table.transfer("Foot", "Plain")]
    position = {"Plain": "Tanks", "Town": "Guards", "Gulf": "Paras 1", "Field": "Foot"}
    components["charts"] = {"terrain": {"mountain": {"edge": -3}}}
    data = playing.scenario(*orders, components=components, islamists={"Plain": table.REVEALED}, **position)
    data["orders"] += [table.mobilize("Sappers", "Gulf")]
    return data | ({"house_rules": setting(word, FREEDOM[word][2], FREEDOM[word][1])} if by_rule else {})


def answers_of(data):
    quiet = api.load(data | {"orders": []})
    goals = [{"ground": "Plain", "strength": 7, "worth": 9}, {"ground": "Vale", "strength": 3, "worth": 5}]
    planned = api.plan(api.load(data | {"orders": [], "goals": goals}))
    played = api.play(api.load(data), seed=3).finish_turn(ask=False)
    return [
        gist(api.check(api.load(data), other_rulings=False)),
        (planned.status, planned.score),
        gist(api.odds(quiet)),
        played.position,
    ]


@pytest.fixture(scope="module")
def unedited():
    return answers_of(freedom())


@pytest.mark.parametrize("word", FREEDOM)
def test_setting_a_word_of_enduring_freedom_is_as_good_as_editing_it(word, unedited):
    edited = answers_of(freedom(word))
    assert answers_of(freedom(word, by_rule=True)) == edited
    assert edited != unedited


def test_only_the_values_that_no_component_states_are_left_out_of_that():
    assert settable("enduring-freedom") - set(FREEDOM) == {"unit.movement_allowance", "place.air_capacity"}


def other_value(word):
    return {"flag": True, "number": 1}.get(word.sort) or word.choices[0]


def test_setting_a_word_of_iran_is_as_good_as_editing_it():
    """Each unit word is set on one unit, and each place word on one hex, all at once."""
    orders = "{airlift: 82 Abn 1, to: 4018}, {airmobile: 82 Abn 2, to: 4018}, {sealift: 82 Abn 3, to: 4018}"
    start = "scenario: persian-incursion, turn: 2, weather: clear, allied: [3918, 4018], 3918: [82 Abn 2]"
    data = gulf.file(f"{start}, Diego Garcia: [82 Abn 1, 82 Abn 3], orders: [{orders}]")
    edits, rules = {"unit": {}, "place": {}}, []
    for word in (one for one in api.words("next-war-iran").words if one.settable):
        thing, key = word.word.split(".")
        edits[thing][key] = value = other_value(word)
        when = "place.name == '4018'" if thing == "place" else "unit.name in ['82 Abn 1', '82 Abn 2']"
        rules.append({"id": f"H{len(rules)}", "set": word.word, "to": repr(value), "when": when})
    units = dict.fromkeys(("82 Abn 1", "82 Abn 2"), edits["unit"])
    edited = data | {"components": {"base": "practice", "units": units, "hexes": {"4018": edits["place"]}}}
    same_answers(data, edited, rules, [{"ground": ["4018"], "points": 1}])


def test_setting_a_word_of_insurgency_is_as_good_as_editing_it():
    orders = "{march: Rifle Brigade, path: [0504, 0604]}, {assault: Capital Division, at: 0703}"
    data = valley.file(f"0404: [Rifle Brigade], 0603: [Capital Division], 0703: {{dacs: 1}}, orders: [{orders}]")
    edits, rules = {"unit": {}, "place": {}}, []
    for word in (one for one in api.words("next-war-insurgency").words if one.settable):
        thing, key = word.word.split(".")
        edits[thing][key] = value = 0 if key == "attack" else other_value(word)
        when = "place.name == '0504'" if thing == "place" else "true"
        rules.append({"id": f"H{len(rules)}", "set": word.word, "to": repr(value), "when": when})
    units = dict.fromkeys(api.load(data)._document.scenario.board.components.units, edits["unit"])
    edited = data | {"components": {"base": "practice", "units": units, "hexes": {"0504": edits["place"]}}}
    same_answers(data, edited, rules, [{"garrison": "0404", "worth": 3}])


def same_answers(data, edited, rules, goals):
    def answers(one):
        planned = api.plan(api.load(one | {"orders": [], "goals": goals}))
        checked = gist(api.check(api.load(one), other_rulings=False))
        return checked["violations"], checked["needs"], planned.status, planned.score

    assert answers(data | {"house_rules": rules}) == answers(edited) != answers(data)


def under(rules, *orders, **position):
    return api.check(api.load(playing.scenario(*orders, **position) | {"house_rules": rules}), other_rulings=False)


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ({"set": "unit.type", "to": "'sof'"}, "no rule can change"),
        ({"set": "unit.combat", "to": "count(u for u in units)"}, "once in a turn"),
    ],
)
def test_a_setting_that_could_not_be_obeyed_is_refused(rule, said):
    with pytest.raises(api.InputError, match=said):
        under([{"id": "H1", **rule}])


def test_a_factor_is_set_on_the_side_that_shows():
    rules = [{"id": "H1", "set": "unit.combat", "to": "unit.combat + 1"}, {"id": "H2", "warn": "unit.combat == 3"}]
    [warning] = under(rules, Gulf="Foot, Tanks", reduced=["Foot"]).effects
    assert "Foot" in warning.text


def test_a_refusal_names_the_house_rule_that_set_its_figure():
    rules = [*setting("place.capacity", 1, "Port"), {"id": "H2", "set": "unit.movement_allowance", "to": 0}]
    orders = table.stage("Foot", "Port"), table.march("Tanks", "Plain", "Cave"), table.stage("Staff", "North")
    full, far, printed = sorted(
        (
            one.message
            for one in under(
                rules, *orders, Gulf="Foot, Staff", Port="Guards", Town="Tanks", North="Paras 1, Paras 2, Paras 3"
            ).violations
        ),
        key=lambda message: ("Port" not in message, "Tanks" not in message),
    )
    assert "with `place.capacity` as house rule H1 sets it (8.5)" in full
    assert "house rule H2" in far
    assert "house rule" not in printed


def test_a_printed_limit_that_falls_in_a_later_turn_binds_with_no_order():
    data = playing.scenario(Port="Foot, Guards") | {"goals": [{"want": "turn == 3", "by": 3}]}
    data["house_rules"] = [{"id": "H1", "set": "place.capacity", "to": 1, "when": "turn >= 3"}]
    assert table.cited(api.check(api.load(data), other_rulings=False)) == ["8.5(2)"]
    assert len(api.plan(api.load(data)).orders) == 1


def test_air_capacity_is_read_as_the_phase_begins():
    """The FOB that the first order builds does not count for the second."""
    rules = [{"id": "H1", "forbid": "recruit", "when": "places['Field'].air_capacity > 2"}]
    orders = table.mobilize("FOB 1", "Field"), table.recruit(1, "Field")
    assert table.cited(under(rules, *orders, Field="Sappers, Scouts")) == []
    assert table.cited(under(rules, orders[1], Field="FOB 1, Scouts")) == ["H1 0"]


def test_a_hex_that_only_an_expression_names_is_on_the_board():
    warning = "base: printed, house_rules: [{id: H1, warn: \"place.name == '7001'\"}]"
    for game in (gulf, valley):
        assert "7001" in "".join(one.text for one in game.check(warning).effects)


def test_control_changes_at_the_hex_control_step():
    rules = "house_rules: [{id: H1, forbid: [move, reconstitute], when: target.controlled}]"
    start = f"ip: 9, 0502: {{dacs: 2, active: 2}}, 0503: {{dacs: 1}}, {rules}"
    assert not valley.check(f"{start}, orders: [{{move: dac, from: 0503, path: [0502]}}]").violations
    assert [one.rule for one in valley.check(f"{start}, orders: [{{reconstitute: 0502}}]").violations] == ["H1"]


def test_each_side_pays_a_charge_in_its_own_points():
    rules = "house_rules: [{id: H1, charge: [move, march], amount: 2}, {id: H2, income: 1}]"
    start = f"ip: 5, 0503: {{dacs: 1}}, 0404: [Rifle Brigade], {rules}"
    orders = "orders: [{move: dac, from: 0503, path: [0502]}, {march: Rifle Brigade, path: [0504]}]"
    insurgents, coin = (valley.check(f"{start}, {orders}, {goals}") for goals in ("goals: []", "goals: [{troops: 0}]"))
    assert [(one.currency, one.np_spent) for one in (insurgents, coin)] == [("IP", 2), ("VP", 2)]
    assert ["H2 gives an income" in "".join(one.notes) for one in (insurgents, coin)] == [False, True]


IN_0504 = "want: \"units['Rifle Brigade'] in places['0504'].units\""


def test_a_goal_moves_only_the_side_whose_it_is():
    start = "0404: [Rifle Brigade], 0503: {dacs: 1}"
    found = valley.plan(f"{start}, goals: [{{{IN_0504}}}]")
    assert found.orders == [{"march": "Rifle Brigade", "path": ["0504"]}]
    assert found.goals[0].condition
    assert valley.plan(f"{start}, goals: [{{{IN_0504}, side: insurgent}}]").status == "impossible"
    assert valley.plan(f"{start}, goals: [{{want: \"places['0503'].dacs == 0\", side: coin}}]").status == "impossible"
    with pytest.raises(api.InputError, match="side: coin"):
        valley.check(f"{start}, goals: [{{{IN_0504}}}, {{each: \"places['0503'].dacs\"}}]")


def test_in_iran_the_units_named_tell_the_side():
    def enemy(goal):
        return api.load(gulf.file(f"turn: 2, goals: [{goal}]"))._document.scenario.enemy

    iranian = "want: \"units['25 Cdo'] in places['4018'].units\""
    assert enemy(f"{{{iranian}}}") == enemy("{ground: 4018, points: 1, side: non_allied}")
    assert enemy(f"{{{iranian}, side: allied}}") == enemy("{want: turn > 1}") == enemy("{ground: 4018, points: 1}")


def test_goals_keep_the_order_of_the_file():
    found = valley.check("goals: [{want: turn == 2, says: a}, {vp: most}, {want: turn == 3, says: b}, {dacs: 0502}]")
    assert [one.text[:2] for one in found.goals] == ["a", "VP", "VP", "b", "1 "]


def test_why_not_takes_a_condition_that_the_file_has_no_counts_for():
    data = playing.scenario(Town="Foot, Guards") | {"goals": [{"ground": "Town", "strength": 5, "worth": 4}]}
    data["house_rules"] = [{"id": "H1", "set": "place.far", "to": "place.name == 'Cave'"}]
    why = api.plan(api.load(data), why_not={"want": "any(o.target.far and o.kind == 'march' for o in orders)"}).why_not
    assert why.status == "optimal"
    assert any(one.get("path", [""])[-1] == "Cave" for one in why.plan.orders)
