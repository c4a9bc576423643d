"""Every mistake comes at once, on its line, and brings no false ones with it."""

import json

import pytest
from typer.testing import CliRunner

from staffwork import api
from staffwork.cli.commands.main import app

PRACTICE = "components: {base: practice}\n"
REFIT = "\norders: [{refit: A 1}]"


def test_all_at_once(mistakes):
    body = "budgte: 3\nposition:\n  np: lots\n  np: 2\norders:\n- {edge: Kabull}\n-\n- {buy: drone, count: 0}\n"
    assert mistakes(body) == [
        "t.yaml:3: The key 'budgte' means nothing. Did you mean 'budget'?",
        "t.yaml:5: 'np' needs a whole number from -9999 to 9999, and has 'lots'.",
        "t.yaml:6: The key 'np' is repeated, first on line 5. Join the two, or remove one.",
        "t.yaml:8: There is no zone or Staging Area named 'Kabull'. Did you mean 'Kabul'?",
        "t.yaml:9: An entry of 'orders' needs the form {march: UNIT, path: [ZONE]}.",
        "t.yaml:10: 'count' needs a number from 1 to 9999, and has '0'.",
    ]


def test_json_has_lines_too(load):
    with pytest.raises(api.InputError) as raised:
        load('{"format": 1, "game": "enduring-freedom",\n"budget": 1,\n"budget": 2,\n"goal"\n:\n[]}', "t.json")
    assert str(raised.value).splitlines() == [
        "t.json:3: The key 'budget' is repeated, first on line 2. Join the two, or remove one.",
        "t.json:4: The key 'goal' means nothing. Did you mean 'goals'?",
    ]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("components: {base: practise}" + REFIT, "Did you mean 'practice'?"),
        ("componets: {base: practice}" + REFIT, "Did you mean 'components'?"),
        ("components: {counters: {A 1: {}}}" + REFIT, "'counters' means nothing"),
        ("components: practice" + REFIT, "components: {base: practice}"),
        ("components: {units: gone.csv}" + REFIT, "There is no file 'gone.csv'"),
        ("components: {units: [A 1]}" + REFIT, "'units' needs `key: value` pairs"),
        ("components: {units: {A 1: 3}}" + REFIT, "'A 1' needs `key: value` pairs"),
        ("components: {units: {A 1: {contingnet: US, type: sof}}}" + REFIT, "Did you mean 'contingent'?"),
        ("components: {units: {A: {contingent: UK, type: sof, count: 2}}}" + REFIT, "cannot be 'UK'"),
        ("components: {units: {A: {type: sof, count: 2}}}" + REFIT, "The unit 'A' needs `contingent:`"),
        ("components: {units: {A: {contingent: US, type: sof, count: x}}}" + REFIT, "'count' needs a whole number"),
        ("components: {units: {}, units: {A 1: {contingent: US, type: sof}}}" + REFIT, "'units' is repeated"),
        ("components: {zones: {X: city}, borders: [[X, Kabul]]}", "'X' needs `key: value` pairs"),
        ("components: {zones: {Herat: {neighbours: [Fara]}}, roads: [[Herat, Farah]]}", "Did you mean 'Farah'?"),
        ("components: {assets: {drone: {cost: 0,5}}}", "write a decimal with a point"),
        (PRACTICE + "orders: [{march: FOB 1, pth: [Kabul]}]", "Did you mean 'path'?"),
        (PRACTICE + "position: {units: {Pakistan: FOB 1, FOB 2}}", "need brackets"),
        (PRACTICE + "position:\n  units:\n    Pakistan: FOB 1, FOB 2", "in brackets"),
        ("house_rules: [{id: H1, forbd: assault}]", "Did you mean 'forbid'?"),
        ("house_rules: [{id: H1}]", "needs one of `allow:`, `forbid:`"),
        ("house_rules: [{id: H1, forbid: assault, when: }]", "this is blank"),
        (
            "house_rules:\n- id: H1\n  forbid: assault\n  when: ! unit.heavy",
            "t.yaml:6: A value cannot start with a `!`",
        ),
        ("budget: !!python/object/apply:int 3", "cannot start with a `!`"),
        ("position:\n\tturn: 2", "t.yaml:4: This is not valid YAML: found character '\\t'"),
        ("orders: [{edge: Kabul}\nbudget: 2", "opened on line 3"),
        ('components: "C:\\Users\\me.csv"', "Write a path with /"),
    ],
)
def test_one_slip_is_one_mistake(mistakes, body, message):
    (only,) = mistakes(body)
    assert message in only


def test_a_mistake_in_one_unit_hides_no_other(mistakes):
    found = mistakes(
        "components:\n  units:\n    A: {contingent: UK, type: sof}\n    B: {type: sof}\n    C: 3\norders: [{refit: D}]"
    )
    assert [one.split(":")[1] for one in found] == ["5", "6", "7", "8"]


def test_endless_mistakes_are_cut_short(mistakes):
    found = mistakes("".join(f"k{number}: 1\n" for number in range(500)))
    assert len(found) == 201
    assert found[-1] == "t.yaml:202: Reading stopped after 200 mistakes. Mend these first."


@pytest.mark.parametrize(
    ("name", "message"),
    [("gone.yaml", "no such file"), ("", "a folder"), ("x" * 300, "cannot be read")],
    ids=["gone", "folder", "long"],
)
def test_the_command_exits_2(tmp_path, name, message):
    result = CliRunner().invoke(app, ["check", str(tmp_path / name), "--json"])
    assert result.exit_code == 2
    assert message in json.loads(result.stdout)["errors"][0]["message"]
