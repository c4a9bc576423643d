"""What is wrong with a game's mapping is told all at once, each on its line."""

import time
import warnings

import pytest
from helpers import orchard

from staffwork import api

GAME_FILE = """\
titel: Broken
unit: {size: integer, class: text, top speed: number, hurt: flag}
place: {units: count, port: flg}
links: [road]
marks: {hurt: lasting, slow: turn}
phases:
  - name: Move
    orders: {walk: mvoe, run: {shape: path, along: [raod], gains: [slwo]}, to: move}
  - name: Rest
    orders: {walk: act, nap: {shape: act, longest: 2}}
rules:
  - {id: 2.10, allow: wlak}
  - {id: 2.1, forbid: run, when: "unit.sise > 1 and target.port and unit.slow"}
  - {id: 3, alow: nap}
rulings: {pace: {choices: {slow: {}, fast: {drops: [2.11]}}}}
"""
TOLD = [
    (1, "Did you mean 'title'?"),
    (2, "Did you mean 'number'?"),
    (2, "such as `unit_class`"),
    (2, "as in `top_speed`"),
    (3, "every place has `units` already"),
    (3, "Did you mean 'flag'?"),
    (5, "`unit.hurt` is an attribute already"),
    (5, "Did you mean 'one-turn'?"),
    (8, "Did you mean 'move'?"),
    (8, "Did you mean 'slow'?"),
    (8, "Did you mean 'road'?"),
    (8, "No order can be called 'to'"),
    (10, "the phase 'Move' has it already"),
    (10, "only a path takes"),
    (12, "Did you mean 'walk'?"),
    (13, "Did you mean 'unit.size'?"),
    (14, "Did you mean 'allow'?"),
    (15, "Did you mean '2.1' or '2.10'?"),
]


def test_every_mistake_is_told_once_with_its_own_file_and_line(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME_FILE)
    (tmp_path / "s.yaml").write_text(
        "format: 1\ngame: game.yaml\ncomponents: {units: {Al: {class: a, top speed: 2, size: big}}}\n"
    )
    for _ in range(2):  # The second time, the game is not built again.
        with pytest.raises(api.InputError) as raised:
            api.load(tmp_path / "s.yaml")
        *of_the_game, last = raised.value.mistakes
        assert {one.file for one in of_the_game} == {str(tmp_path / "game.yaml")}
        assert [(one.line, told in one.message) for one, (_, told) in zip(of_the_game, TOLD, strict=True)] == [
            (line, True) for line, _ in TOLD
        ]
        assert (last.file, last.line) == (str(tmp_path / "s.yaml"), 3)


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"phases": None}, "'phases' is blank"),
        ({"phases": {"Day": {"go": "move"}}}, "needs the form [{name: Movement"),
        ({"phases": [{"name": "Day"}]}, "No phase has any `orders:`"),
        ({"phases": [{"name": "{Day}", "orders": {"go": "move"}}]}, "cannot have a brace"),
        ({"phases": [{"name": "Day", "orders": {"go": "path"}}], "links": []}, "the game has no `links:`"),
        ({"phases": [{"name": "Day", "orders": {"go": {"shape": "act", "gains": "laden", "loses": "laden"}}}]}, "both"),
        ({"phases": [{"name": "Day", "orders": {"go": "move", "{x}": "act"}}]}, "a verb starts with a letter"),
        ({"unit": {"count": "number"}}, "how many like units"),
        ({"unit": {"model_config": "flag", "_x": "flag"}}, "reserved"),
        ({"unit": {"trade": ["picker", "Picker"]}}, "are the same choice"),
        ({"unit": {"trade": [["picker"]]}}, "needs a name, and has a list"),
        ({"links": ["track", "stile", "barn", "{a}"]}, "`place.barn` is an attribute already"),
        ({"marks": ["laden"]}, "needs the form {hurt: lasting"),
        ({"rulings": {one: {"choices": {"a": {}, "b": {"drops": "1"}}} for one in "xy"}}, "by the ruling 'x' too"),
    ],
)
def test_a_mistake_in_the_mapping(change, told):
    with pytest.raises(api.InputError) as raised:
        orchard.scenario(game=change)
    assert told in str(raised.value)


@pytest.mark.parametrize(
    ("change", "limit"),
    [
        ({"unit": {f"a{at}": "flag" for at in range(5000)}}, "100"),
        ({"unit": {"trade": [f"a{at}" for at in range(5000)]}}, "200"),
        ({"links": [f"a{at}" for at in range(5000)]}, "20"),
        ({"phases": [{"name": f"p{at}", "orders": {f"v{at}": "act"}} for at in range(2000)]}, "30"),
        ({"phases": [{"name": one, "orders": {f"{one}{at}": "act" for at in range(90)}} for one in "ab"]}, "100"),
        ({"rules": [{"id": at, "allow": "hop"} for at in range(2000)]}, "500"),
    ],
)
def test_a_game_past_a_limit_is_refused_quickly(change, limit):
    start = time.process_time()
    with pytest.raises(api.InputError, match=f" {limit} "):
        orchard.scenario(game=change)
    assert time.process_time() - start < 2


def test_the_position_cannot_be_after_the_last_turn():
    with pytest.raises(api.InputError, match="the game ends after turn 3"):
        orchard.scenario(position={"turn": 4})


def test_words_that_mean_something_to_python_are_just_words():
    game = {
        "unit": {"json": "flag", "self": "count", "copy": "text"},
        "phases": [{"name": "Day", "orders": {"construct": "act", "pass": "act", "components": "act"}}],
        "rules": [{"id": "1", "allow": ["construct", "pass"], "when": "unit.json and unit.self == 1"}],
    }
    components = {"places": {"Barn": {}}, "units": {"Al": {"json": True, "self": 1}}}
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        more = {"game": game, "components": components, "position": {"units": {"Barn": ["Al"]}}}
        assert orchard.cited({"construct": "Al"}, **more) == []
        assert "Unit" in api.schema(orchard.scenario(**more))["$defs"]
