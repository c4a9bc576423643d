"""An owner's copy, as the API and the commands use it."""

import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from typer.testing import CliRunner

from staffwork import api
from staffwork.api.playing import replayed
from staffwork.cli.commands.main import app
from staffwork.scenarios.games import find_game
from staffwork.scenarios.load import load_data
from staffwork.scenarios.text.source import from_data, to_data
from staffwork.scenarios.text.syntax import parse

EF = "enduring-freedom"
START = f"format: 1\ngame: {EF}\n"
RANGERS = {"contingent": "US", "type": "sof", "combat": 3}
TURN = "position: {turn: 2, np: 30, jihad: 9}\n"
MOBILIZE = "{mobilize: Rangers, to: Persian Gulf}"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def data_in(path):
    return to_data(parse(path.read_text(), "", []))


def components(path):
    return api.load(path)._document.scenario.board.components


def stated(here, game=EF):
    return data_in(here / f"{game}.copy.yaml")["components"]


def scenario(here, text, name="a.yaml"):
    (here / name).write_text(START + text)
    return here / name


@pytest.fixture
def on_the_copy(here):
    api.add_to_copy(EF, {"units": {"Rangers": RANGERS}})
    return scenario(here, f"components: {EF}.copy.yaml\n{TURN}")


@pytest.mark.parametrize(
    ("game", "facts", "read"),
    [
        (EF, {"zones": {"Konduz": {"airbase": True}}}, lambda box: box.zones["Kunduz"].airbase),
        ("next-war-iran", {"units": {"173 Abn": {"stacking": 2}}}, lambda box: box.units["173 Abn"].stacking == 2),
        ("next-war-insurgency", {"hexes": {"0212": {"terrain": "rough"}}}, lambda box: list(box.hexes) == ["0212"]),
    ],
)
def test_a_new_scenario_starts_from_the_copy_once_there_is_one(here, game, facts, read):
    assert "copy.yaml" not in api.new(game, "before.yaml")
    before = api.my_copy(game)
    after = api.add_to_copy(game, facts)
    assert (before.exists, after.exists, after.entered) == (False, True, 1) and after.known > before.known
    api.new(game, "after.yaml")
    assert read(components("after.yaml"))
    assert "copy.yaml" not in api.new(game, "bare.yaml", copy=False)


def test_a_look_up_in_one_game_is_not_asked_in_the_next_nor_in_one_that_is_under_way(here, on_the_copy):
    first, waiting = api.play(on_the_copy), api.play(on_the_copy, record="waiting.game.yaml")
    with pytest.raises(api.InputError, match="What does Rangers cost"):
        first.order(MOBILIZE)
    assert "Kept in your copy" in first.add_components("{units: {rangers: {cost: 2}}}").copy_notes[0]
    for game in (waiting, api.play(on_the_copy, record="next.game.yaml")):
        assert len(game.order(MOBILIZE).pending) == 1
    story = waiting.answer().news
    (here / f"{EF}.copy.yaml").write_text("units: [")
    assert replayed("waiting.game.yaml").state().news[-len(story) :] == story
    assert "cannot be read" in api.play("waiting.game.yaml").state().copy_notes[0]


def test_a_scenario_that_names_no_copy_shares_its_games_facts_and_checks_as_before(here):
    file = scenario(here, TURN)
    api.play(file).add_components({"units": {"Rangers": RANGERS | {"cost": 2}}})
    assert api.play(file, record="next.game.yaml").order(MOBILIZE).pending
    assert not components(file).units
    with pytest.raises(api.InputError, match="no unit named"):
        api.play(file, record="alone.game.yaml", copy=False).order(MOBILIZE)


def test_undo_takes_a_wrong_answer_out_of_the_copy_and_leaves_what_others_gave(here, on_the_copy):
    game = api.play(on_the_copy)
    game.add_components("{units: {Rangers: {cost: 9}}}")
    api.add_to_copy(EF, {"zones": {"Kabul": {"airbase": True}}})
    game.answer()
    game.undo()
    game.undo()
    assert stated(here) == {"base": "printed", "units": {"Rangers": RANGERS}, "zones": {"Kabul": {"airbase": True}}}
    game.redo()
    assert stated(here)["units"]["Rangers"]["cost"] == 9


def test_a_game_keeps_its_past_when_the_copy_learns_what_would_change_it(here, on_the_copy):
    game = api.play(on_the_copy, seed=1)
    before = game.finish_turn(ask=False)
    track = {1: {"number": 4}, 12: {"number": 4}}
    api.add_to_copy(EF, {"charts": {"jihad": track}, "units": {"Rangers": {"cost": 2}}})
    after = api.play("a.game.yaml").state()
    assert after.position == before.position and "charts, jihad" in after.copy_notes[0]
    assert data_in(here / "a.game.yaml")["start"]["components"]["units"]["Rangers"]["cost"] == 2


def test_a_what_if_lies_over_the_copy_and_never_replaces_it(here, on_the_copy):
    api.add_to_copy(EF, {"borders": [["Kabul", "Ghazni"]]})
    what_if = "units: {rangers: {combat: 5}}, no_borders: [[Ghazni, Kabul]]"
    file = scenario(here, f"components: {{copy: {EF}.copy.yaml, {what_if}}}\n{TURN}", "b.yaml")
    box, before = components(file), stated(here)
    assert (box.units["Rangers"].combat, box.units["Rangers"].type) == (5, "sof")
    assert box.borders[frozenset(("Kabul", "Ghazni"))] is False
    assert "says otherwise" in api.play(file).add_components("{units: {Rangers: {combat: 6}}}").copy_notes[0]
    assert "says otherwise" in api.move_to_copy(file).notes[0]
    assert stated(here) == before and components(file).units["Rangers"].combat == 5


@pytest.mark.parametrize("base", ["practice", "practice-full"])
def test_nothing_from_a_practice_game_gets_into_the_copy(here, on_the_copy, base):
    before = stated(here)
    for name, written in (("b", f"base: {base}"), ("c", f"base: {base}, copy: {EF}.copy.yaml")):
        file = scenario(here, f"components: {{{written}, zones: {{Kabul: {{np: 9}}}}}}\n{TURN}", f"{name}.yaml")
        api.play(file).add_components("{zones: {Ghazni: {np: 3}}}")
        for one in (file, file.with_suffix(".game.yaml")):
            with pytest.raises(api.InputError, match="invented"):
                api.move_to_copy(one)
    assert stated(here) == before


def test_moving_keeps_the_meaning_and_every_comment(here):
    copy = here / f"{EF}.copy.yaml"
    copy.write_text("# Second printing\nzones:\n  Kabul: {airbase: true}  # faint\n")
    inline = "components:\n  base: printed\n  units:\n    Rangers: {contingent: US, type: sof}  # errata\n"
    file = scenario(here, f"{inline}  roads: [[Kabul, Ghazni]]\n{TURN}")
    before = components(file)
    assert api.move_to_copy(file).entered == 3
    assert data_in(file)["components"] == copy.name and "# errata" in file.read_text()
    assert (components(file).units, components(file).roads) == (before.units, before.roads)
    assert "# Second printing" in copy.read_text() and "# faint" in copy.read_text()


def test_a_starters_placeholders_are_not_moved(here):
    api.new("next-war-insurgency", "a.yaml")
    assert not api.move_to_copy("a.yaml").exists


def test_programs_that_write_at_once_lose_nothing(here):
    api.add_to_copy(EF, {"units": {"Rangers": RANGERS}})
    names = [f"Team {letter}" for letter in "ABCDEF"]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda name: api.add_to_copy(EF, {"units": {name: RANGERS}}), names))
    assert set(stated(here)["units"]) == {"Rangers", *names}


def test_a_spreadsheet_is_added_whole_or_not_at_all_and_replaces_only_when_told(here, on_the_copy):
    def run(*words):
        return CliRunner().invoke(app, [*words, "--json"])

    (here / "bad.csv").write_text("Unit,Type,Combat\nRangers,sof,4\nSeals,sof,2\n")
    (here / "good.csv").write_text("Unit,Nation,Type,Combat\nRangers,US,sof,4\nSeals,US,sof,2\n")
    [error] = json.loads(run("copy", "--add", "bad.csv").stdout)["errors"]
    assert (error["file"], error["line"]) == ("bad.csv", 3) and stated(here)["units"] == {"Rangers": RANGERS}
    assert "it has 3" in json.loads(run("import", "good.csv", "--to-copy").stdout)["notes"][0]
    assert [one["combat"] for one in stated(here)["units"].values()] == [3, 2]
    run("copy", "--add", "good.csv", "--force")
    assert stated(here)["units"]["Rangers"]["combat"] == 4


def test_what_is_unknown_starts_with_the_counters_and_ends_with_a_whole_box(here):
    def lacking(answer):
        return {one.title: one.unknown for one in answer.parts if one.known < one.total}

    empty = api.my_copy(EF)
    assert next(iter(lacking(empty))) == "Counters"
    assert next(one for one in empty.parts if one.keys == ["charts", "np"]).stand_in
    more = lacking(api.add_to_copy(EF, {"units": {"Rangers": RANGERS}, "whole_map": True}))
    assert more["Counters: cost"] == ["Rangers"] and more["Assets: combat"] == ["drone"]
    assert not {"Counters", "Borders", "Roads", "Zones: airbase"} & set(more)
    for game in (EF, "next-war-insurgency"):
        shipped = find_game(game).folder
        files = [shipped / "practice.yaml"]
        known = lacking(api.add_to_copy(game, *files, replace=True))
        assert not [title for title in known if title.startswith(("Counters", "Zones", "Hexes", "Islamist"))]


def test_a_whole_map_closes_the_map_and_leaves_the_prices_unknown():
    def verdict(order, **more):
        box = {"units": {"Rangers": RANGERS}, **more}
        position = {"turn": 2, "np": 30, "units": {"Kabul": ["Rangers"]}}
        return api.check(
            api.load({"format": 1, "game": EF, "components": box, "position": position, "orders": [order]})
        )

    march = {"march": "Rangers", "path": ["Ghazni"]}
    assert (verdict(march).verdict, verdict(march, whole_map=True).verdict) == ("undetermined", "illegal")
    assert verdict({"march": "Rangers", "path": ["Bagram"]}, whole_map=True).verdict == "legal"
    assert verdict({"buy": "isr"}, whole_map=True).verdict == verdict({"buy": "isr"}).verdict == "undetermined"


def test_hexes_laid_over_a_copy_read_as_if_they_were_written_after_it():
    definition, dice = find_game("next-war-insurgency"), random.Random(3)

    def layer():
        corners = [sorted(f"0{dice.randint(1, 3)}0{dice.randint(1, 3)}" for _ in range(2)) for _ in range(2)]
        names = [*("-".join(one) for one in corners[:1]), corners[1][0]]
        return {name: {"terrain": dice.choice(["flat", "rough", "marsh"])} for name in names}

    def terrains(hexes):
        document = load_data({"format": 1, "game": definition.game.name, "components": {"hexes": hexes}})
        return {name: one.terrain for name, one in document.scenario.board.components.hexes.items()}

    for under, over in ((layer(), layer()) for _ in range(30)):
        try:
            wanted = terrains(under) | terrains(over)
        except api.InputError:
            continue
        both = definition.layers.laid_over(*(from_data({"hexes": one}, "", []) for one in (under, over)))
        assert terrains(to_data(both)["hexes"]) == wanted


def test_a_plan_says_when_no_counters_are_entered(here):
    file = scenario(here, f"{TURN}goals: [{{ground: Bagram, strength: 3, worth: 5}}]\n")
    assert "no counters are entered" in api.plan(api.load(file)).notes[0]


def test_an_islamist_row_is_never_fighters_in_silence(here):
    rows = {"Ambushes": {"count": 2}, "Guns": {"type": "anti-aircraft", "combat": 1}, "Leaders": {"combat": 1}}
    rows |= {"Tanks": {"type": "armour", "combat": 3}, "Taliban": {"combat": 2}, "Camp": {"type": "base"}}
    file = scenario(
        here, f"components: {json.dumps({'islamists': rows})}\n{TURN[:-2]}, islamists: {{Kabul: {{hidden: 1}}}}}}\n"
    )
    types = [one.type for one in components(file).islamist_names.values()]
    assert types == ["ambush", "air defence", "fighters", "fighters", "fighters", "base"]
    warnings = [note for note in api.check(api.load(file)).notes if note.startswith("Warning")]
    assert ["'Leaders' has no type" in warnings[0], "'armour'" in warnings[1], len(warnings)] == [True, True, 2]
    game = api.play(file)
    game.correct("assets: {isr: 1}")
    game.order("{isr: Kabul}")
    with pytest.raises(api.InputError, match=r"What combat factor is on Camp\?.*islamists: \{Camp: \{combat"):
        game.finish_turn(ask=True)
        while game.state().question.kind != "go":
            game.answer("1" if game.state().question.kind == "roll" else None)


def test_a_plan_asks_about_the_unit_in_play_before_any_whose_arrival_is_unknown():
    position = {"turn": 1, "units": {"Diego Garcia": ["173 Abn"]}, "allied": ["6018"]}
    data = {"format": 1, "game": "next-war-iran", "scenario": "tactical-surprise", "position": position}
    needs = api.plan(api.load(data | {"goals": [{"ground": "6018", "points": 2, "worth": 10}]})).needs
    assert [one.question for one in needs] == ["How many stacking points does 173 Abn have?"]


def test_a_copy_or_a_record_in_place_of_a_scenario_is_told_for_what_it_is(here):
    api.add_to_copy(EF, {"units": {"Rangers": RANGERS}})
    (here / "a.yaml").write_text(START + TURN)
    api.play("a.yaml")
    for name, what in ((f"{EF}.copy.yaml", "holds your copy"), ("a.game.yaml", "record of a game")):
        with pytest.raises(api.InputError, match=what) as refused:
            api.load(name)
        assert len(refused.value.mistakes) == 1
    assert api.my_copy(f"{EF}.copy.yaml") == api.my_copy(EF)
