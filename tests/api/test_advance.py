"""Carrying out a setup or a turn: what the next file keeps, what is refused, and how it is undone."""

import json

import pytest
from helpers import gulf
from ruamel.yaml import YAML
from typer.testing import CliRunner

from staffwork import api
from staffwork.cli.commands.main import app

RAID = """# My plan.
format: 1
game: enduring-freedom
components:
  base: none
  staging: {Gulf: {capacity: 4}}
  zones: {Bagram: {airbase: true}, Kabul: {}}
  borders: [[Bagram, Kabul]]
  units:
    Rangers: {contingent: US, type: sof, combat: 3, reduced: 2, cost: 2, airmobile: true}
    Marines: {contingent: US, type: infantry, combat: 4, reduced: 2, cost: 3}
  assets: {isr: {cost: 1, count: 4}}
position:
  turn: 2
  np: 20  # after the raid
  units: {Gulf: [Rangers]}
  islamists: {Kabul: {hidden: 2}}
orders:
  - {assault: Rangers, to: Bagram}  # first in
  - {buy: isr, count: 2}
  - {isr: Kabul}
  - {mobilize: Marines, to: Gulf, turn: 3}  # when it is safe
  - {recruit: 1, to: Bagram, turn: 4}
goals:
  - {ground: Bagram, strength: 3, by: 2}
  - {ground: Gulf, strength: 4}  # the reserve
budget: 9
"""


def read(text):
    return YAML(typ="safe").load(text)


def advanced(data, **options):
    answer = api.advance(api.load(data), **options)
    assert answer.verdict == "legal", (answer.violations, answer.needs)
    return answer


def iran(scenario="tactical-surprise", **sections):
    return {"format": 1, "game": "next-war-iran", "scenario": scenario, "components": {"base": "practice"}} | sections


def insurgency(position, orders):
    game = {"format": 1, "game": "next-war-insurgency", "components": {"base": "practice"}}
    return game | {"position": position, "orders": orders}


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_bytes(RAID.replace("\n", "\r\n").encode())
    return path


def run(*words):
    result = CliRunner().invoke(app, ["advance", *map(str, words), "--json"])
    return result.exit_code, json.loads(result.stdout)


def test_a_turn_becomes_the_position_and_the_rest_stays(file):
    status, answer = run(file, "-o", file.with_name("next.yaml"))
    later = read(text := file.with_name("next.yaml").read_text())
    assert (status, answer["turn"], answer["np_spent"], later["budget"]) == (0, 3, 2, 7)
    assert later["position"] == {
        "turn": 3,
        "np": 18,
        "units": {"Bagram": ["Rangers"]},
        "islamists": {"Kabul": {"hidden": 2}},
        "assets": {"isr": 1},
    }
    assert (later["orders"], later["goals"]) == (read(RAID)["orders"][3:], read(RAID)["goals"][1:])
    assert all(one in text for one in ("# My plan.", "18  # after the raid", "# first in", "3}  # when it is safe"))
    assert [one["places"] for one in answer["to_correct"] if one["rule"] == "13.1"] == [["Kabul"]]
    assert [one["met"] for one in answer["goals"]] == [True]
    assert answer["next"]["violations"][0]["orders"] == [1]  # There is nobody to recruit, which stops no earlier turn.
    assert run(file, "-o", file.with_name("next.yaml"))[0] == 2


def test_advancing_in_place_is_undone_a_turn_at_a_time_and_loses_no_later_edit(file):
    first = file.read_bytes()
    assert run(file, "--dry-run")[0] == 0
    assert file.read_bytes() == first
    run(file)
    second = file.read_bytes()
    run(file)
    assert "# was: # was:" not in file.read_text()
    file.write_text(file.read_text() + "# typed since\n")
    _, undone = run(file, "--undo")
    assert file.read_bytes() == second
    assert "# typed since" in (file.parent / undone["kept"]).read_text()
    run(file, "--undo")
    assert (file.read_bytes(), run(file, "--undo")[0]) == (first, 2)


def test_a_file_that_is_written_elsewhere_still_finds_its_components(file):
    data = read(RAID)
    file.with_name("box.json").write_text(json.dumps(data["components"]))
    file.write_text(json.dumps(data | {"components": "box.json", "orders": data["orders"][:3]}))
    (file.parent / "later").mkdir()
    api.advance(api.load(file), file.parent / "later" / "3.yaml")
    assert api.check(api.load(file.parent / "later" / "3.yaml")).verdict == "legal"


@pytest.mark.parametrize(
    ("old", "new", "status", "said"),
    [
        (", airmobile: true", "", 1, "19.5"),
        ("cost: 1, ", "", 3, "What does one isr asset cost"),
    ],
)
def test_orders_that_are_not_known_to_be_legal_change_nothing(file, old, new, status, said):
    file.write_text(text := RAID.replace(old, new))
    ended, answer = run(file)
    assert (ended, answer["scenario"], file.read_text()) == (status, None, text)
    assert said in str(answer["violations"] + answer["needs"])


def test_a_counter_that_has_been_renamed_is_still_one_counter():
    data = read(RAID)
    units = data["components"]["units"]
    units["Raiders"], data["components"]["renamed"] = units.pop("Rangers"), {"Rangers": "Raiders"}
    assert advanced(data).scenario["position"]["units"] == {"Bagram": ["Raiders"]}


def test_no_position_follows_the_last_turn():
    data = read(RAID) | {"orders": [], "goals": []}
    data["position"]["turn"] = 7
    assert [one.rule for one in api.advance(api.load(data)).violations] == ["6.1"]


def test_corrections_are_laid_over_the_new_position():
    dice = "{np: -3, reduced: [rangers], islamists: {kabul: {hidden: -1}}}"
    enemy = {"eliminated": ["Marines"], "jihad": 10, "islamists": {"Bagram": {"hidden": "+2"}}}
    position = advanced(read(RAID), corrections=[dice, enemy]).scenario["position"]
    assert (position["np"], position["reduced"], position["eliminated"]) == (15, ["Rangers"], ["Marines"])
    assert position["islamists"] == {"Kabul": {"hidden": 1}, "Bagram": {"hidden": 2}}
    back = advanced(read(RAID), corrections=[dice, "{not: {reduced: [Rangers], units: [Rangers]}}"])
    assert back.scenario["position"].keys().isdisjoint({"reduced", "units"})


@pytest.mark.parametrize(
    ("correction", "said"),
    [
        ("{reduced: [Ranger]}", "Did you mean 'Rangers'"),
        ("{units: {Kabool: [Rangers]}}", "Did you mean 'Kabul'"),
        ("{nps: 3}", "Did you mean 'np'"),
        ("{turn: 5}", "cannot set 'turn'"),
        ("{jihad: +1}", "is not stated"),
        ("{not: {reduced: [Rangers]}}", "is not under `reduced`"),
        ("{islamists: {Kabul: {hidden: -3}}}", "from 0"),
        ("{reduced: {a: b}}", "needs a list"),
    ],
)
def test_a_bad_correction_is_named_and_nothing_is_written(file, correction, said):
    status, answer = run(file, "--correct", correction)
    assert (status, [one.name for one in file.parent.iterdir()]) == (2, ["game.yaml"])
    assert said in answer["errors"][0]["message"]


def test_a_setup_with_no_orders_keeps_the_starting_tracks():
    starter = read(api.new("enduring-freedom"))
    del starter["position"]["np"], starter["position"]["jihad"]
    position = advanced(starter).scenario["position"]
    assert (position["turn"], position["np"], position["jihad"]) == (1, 50, 9)


@pytest.mark.parametrize(
    ("when", "left"),
    [
        ({"turn": "setup"}, {"6.0": []}),
        ({"turn": 2}, {"23.0": ["Kabul"], "7.2": [], "20.3": ["Herat"]}),
        ({"turn": 2, "phase": "Islamist reaction"}, {"7.2": [], "20.3": ["Herat"]}),
        ({"turn": 2, "phase": "Admin"}, {"20.3": ["Herat"]}),
    ],
)
def test_only_what_is_still_to_come_is_left_to_the_dice(when, left):
    data = read(api.new("enduring-freedom")) | {"components": {"base": "practice"}}
    if when["turn"] != "setup":
        shown = {"Kabul": {"revealed": [2]}, "Herat": {"revealed": [1]}}
        data["position"] = when | {"np": 30, "jihad": 9, "units": {"Kabul": ["Marines 1"]}, "islamists": shown}
    assert {one.rule: one.places for one in advanced(data).to_correct} == left


def test_irans_setup_keeps_its_choices_and_sites_and_the_first_turns_orders():
    later = {"shift_boats": 1, "to": "Persian Gulf"}
    orders = [
        {"intervene": "Russia", "level": 2},
        {"option": "16.11"},
        {"place": "25 Cdo", "to": "2309"},
        {"place_ssm": "2204", "real": True},
        later,
    ]
    data = iran(choices={"weather": "clear"}, orders=orders, goals=[{"setup": "non_allied"}])
    first = advanced(data).scenario
    assert first["choices"] == {"weather": "clear", "options": ["16.11"], "intervention": {"Russia": 2}}
    assert first["position"] == {"turn": 1, "units": {"2309": ["25 Cdo"]}, "ssm": [{"hex": "2204", "real": True}]}
    assert (first["orders"], "goals" in first) == ([later], False)
    assert api.check(api.load(first)).starting_vp == api.check(api.load(data)).starting_vp
    track = api.load(first)._document.scenario.board.components.patrol_track
    still, moved = (advanced(first | {"orders": some}).scenario["position"]["patrol_boats"] for some in ([], [later]))
    assert [track.index(moved[sea]) - track.index(still[sea]) for sea in ("Persian Gulf", "Gulf of Oman")] == [1, -1]


def test_irans_points_and_vp_are_kept_and_no_storm_follows_a_storm():
    position = {
        "turn": 2,
        "weather": "storm",
        "units": {"4018": ["88 Arm/SE HQ"]},
        "vp": {"allied": 4, "non_allied": 9},
    }
    position["units"] = {"4018": ["88 Arm/SE HQ"], "3918": ["173 Abn"]}
    position["points"] = {"IRI": {"chemical": 2, "ballistic": 6}}
    orders = [{"chemical": "88 Arm/SE HQ", "at": "3918"}, {"ballistic": "non_allied", "at": "3918", "count": 4}]
    answer = advanced(iran(choices={"options": ["16.8"]}, position=position, orders=orders))
    later = answer.scenario["position"]
    assert later["points"] == {"IRI": {"chemical": 1, "ballistic": 2}}
    assert later["vp"] == {"allied": 4 + 5, "non_allied": 9 + 8 * 2}  # For the gas, and for eight petroleum facilities.
    assert (later["nuclear_release"], later["weather"], later["last_weather"]) == (True, "overcast", "storm")
    assert answer.next.verdict == "legal"


SPENT_STRIKE_POINTS = "turn: 1, points: {US: {strike: 0}}, orders: [{strike_points: 2, at: Persian Gulf, turn: 2}]"


@pytest.mark.parametrize(
    "position",
    [
        f"scenario: qeshm-if-you-can, {SPENT_STRIKE_POINTS}",
        f"scenario: persian-incursion, {SPENT_STRIKE_POINTS}",
        "turn: 2, gulf: {Oman: bases}, Oman Basing Box: [F-16 1], ssm: [{hex: 4115, real: true}], 4115: [1/7], "
        "orders: [{march: 1/7, path: [4015], turn: 3}, {strike: F-16 1, at: 4115, turn: 4}]",
    ],
    ids=["a short scenario's Strike Points", "the campaign's", "a marker that troops have Detected and left"],
)
def test_a_later_turn_of_iran_is_legal_in_one_file_as_it_is_after_advancing(position):
    assert gulf.verdict(position) == gulf.advanced(position).next.verdict == "legal"


def test_vp_are_counted_while_the_position_has_no_totals():
    position = {"turn": 2, "units": {"4018": ["88 Arm/SE HQ"], "3918": ["173 Abn"]}, "points": {"IRI": {"chemical": 2}}}
    gas = {"chemical": "88 Arm/SE HQ", "at": "3918"}
    data = iran(choices={"options": ["16.8"]}, position=position | {"vp_this_turn": {"allied": 2}}, orders=[gas])
    first = advanced(data)
    assert first.scenario["position"]["vp_counted"]["allied"] == 2 + first.np_spent > 2
    second = advanced(first.scenario | {"orders": [gas]})
    assert second.scenario["position"]["vp_counted"]["allied"] == 2 + first.np_spent + second.np_spent
    with_totals = advanced(first.scenario, corrections={"vp": {"allied": 20, "non_allied": 0}}).scenario
    later = advanced(with_totals).scenario["position"]
    assert later["vp"]["allied"] == 20 and "vp_counted" not in later


@pytest.mark.parametrize(
    ("position", "orders", "corrections", "assumed"),
    [
        ({}, [{"shift_boats": 1, "to": "Persian Gulf", "turn": 2}], (), "clear"),
        ({"weather": "overcast"}, [], (), "overcast"),
        ({"weather": "storm"}, [], (), "overcast"),
        ({"weather": "storm"}, [], {"weather": "clear"}, None),
        ({}, [], (), None),
    ],
)
def test_weather_that_was_not_rolled_is_said_to_be_assumed(position, orders, corrections, assumed):
    answer = advanced(iran(position={"turn": 1, **position}, orders=orders), corrections=corrections)
    warned = [note.split(",")[0].split()[-1] for note in answer.notes if "is assumed" in note]
    assert warned == ([assumed] if assumed else [])
    assert answer.scenario["position"].get("weather") == (assumed or dict(corrections).get("weather"))


def test_the_gulf_plan_followed_roll_by_roll_ends_up_in_the_choices():
    orders = [{"intervene": "Russia", "level": 1}]
    data = iran(orders=orders, goals=[{"gulf": {"bases": 1, "full": 1}}], budget=6)
    plan = api.plan(api.load(data))
    assert plan.orders == orders
    step, rolls, awarded, standings, later = plan.policy.steps[0], [], 0, {}, data
    while step:
        branch = step.branches[-1 if len(rolls) == 1 else 0]
        _, vp, _, _, _, ally = step.text.split(" for ")[0].split(maxsplit=5)
        standings[ally] = (standings.get(ally, ""), branch.text)
        rolls, awarded = [*rolls, branch.text], awarded + int(vp)
        answer = advanced(later, rolls=[branch.text])
        later, step = answer.scenario, branch.step and plan.policy.steps[branch.step]
        assert answer.next_step == (step.text if step else branch.end)
    assert later == advanced(data, rolls=rolls).scenario
    assert (later["choices"]["gulf"].keys(), later["choices"]["gulf_vp"]) == (standings.keys(), awarded)
    assert (later["budget"], later["orders"], "goals" in later) == (6 - awarded, orders, False)
    before, after = (api.check(api.load(one)).starting_vp["non_allied"] for one in (data, later))
    assert after - before == awarded > 0


def test_a_roll_is_read_against_the_number_that_the_plan_needs():
    data = iran(goals=[{"gulf": {"bases": 1}}])
    assert "Oman for airbases, needing 2 or less" in api.plan(api.load(data)).policy.steps[0].text
    standings = [advanced(data, rolls=[die]).scenario["choices"]["gulf"] for die in (2, 3)]
    assert standings == [{"Oman": "bases"}, {"Oman": "refused"}]
    for rolls, said in (([10], "cannot be '10'"), ([0, 0], "ends after 1 roll")):
        with pytest.raises(api.InputError, match=said):
            api.advance(api.load(data), rolls=rolls)


def test_insurgents_keep_control_income_and_counters_even_under_a_block():
    hexes = {"0303": {"dacs": 1, "active": 1}, "0301-0305": {"pacs": 1, "zoc": False}}
    position = {"turn": 2, "phase": "start", "ip": 3, "pool": 2, "hexes": hexes}
    orders = [{"reconstitute": "0303"}, {"move": "pac", "from": "0303", "path": ["0304"]}]
    later = advanced(insurgency(position, orders)).scenario
    board = api.load(later)._document.scenario.board.position
    assert (board.ip, board.pool, board.vp) == (3 + 1 - 2, 1, {"insurgent": 1})
    assert (board.hexes["0303"].control, board.hexes["0303"].dacs) == ("insurgent", 2)
    assert [board.hexes[one].pacs for one in ("0302", "0303", "0304")] == [1, 0, 2]


def test_a_packet_comes_and_goes_with_its_units_and_its_vp():
    orders = [{"place": "Guns", "to": "0604"}, {"call": "Airborne"}, {"arrive": "Paratroops", "to": "0405"}]
    orders += [{"withdraw": "Airborne", "turn": 2}]
    data, seen = insurgency({"phase": "setup", "ip": 0}, orders), []
    for _ in range(3):
        position = (data := advanced(data).scenario)["position"]
        seen.append([position.get(key) for key in ("turn", "packets", "withdrawn", "vp")] + [len(position["units"])])
    assert seen == [
        [1, None, None, None, 1],
        [2, ["Airborne"], None, {"insurgent": 3}, 2],
        [3, None, ["Airborne"], {"insurgent": 1}, 1],
    ]
