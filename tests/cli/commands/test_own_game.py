"""A designer's evening with a game of their own, as they type it."""

import json
import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import orchard
from typer.testing import CliRunner

from staffwork import api
from staffwork.cli.commands.main import app
from staffwork.scenarios.text.save import block

OF_OTHER_GAMES = re.compile(r"\bNP\b|[Ss]tand-in|Coalition|Islamist|\bzones?\b|terrain|Enduring")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(command, status=0):
    result = CliRunner().invoke(app, shlex.split(command), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def answer(command, status=0):
    return json.loads(run(f"{command} --json", status))


def test_the_starter_game_answers_every_question_in_its_own_words():
    run("new --own-game")
    text = Path("my-game.yaml").read_text()
    Path("wrong.yaml").write_text(text.replace("#  - {mend: Truck 2}", "  - {drive: Truck 2, path: [Bridge]}"))
    assert [answer(f"plan my-game.yaml --engine {one}")["score"] for one in ("cpsat", "z3")] == [5, 5]
    said = [
        run("plan my-game.yaml --turns 2 -o saved.yaml --report plan.html --why-not '{walk: Guard, to: Pass}'"),
        run("check saved.yaml"),
        run("check wrong.yaml", 1),
        run("fix wrong.yaml"),
        run("reach my-game.yaml 'Truck 2'"),
        run("rules my-game.yaml"),
    ]
    expected = ("too steep for Guard (3.2)", "Legal", "mended first (2.2)", "1 change", "Bridge (3 fuel)", "climbing")
    assert [words for words, text in zip(expected, said, strict=True) if words not in text] == []
    assert OF_OTHER_GAMES.findall("".join(said)) == []
    assert "# A turn." in Path("saved.yaml").read_text()


def test_a_game_in_a_file_of_its_own():
    Path("games").mkdir()
    Path("turns/late").mkdir(parents=True)
    rule = {"id": "2.10", "forbid": "hop", "when": "target.name == 'Mill' and units['Miller'] in places['Ford'].units"}
    Path("games/orchard.yaml").write_text(block(orchard.data(rules=[rule])["game"], 2).replace('"2.10"', "2.10"))
    assert "`staffwork new games/orchard.yaml`" in run("check games/orchard.yaml", 2)
    assert [one["rule"] for one in answer("rules games/orchard.yaml 2")["rules"]] == ["2.10"]
    assert "basket" in json.loads(run("schema games/orchard.yaml"))["$defs"]["Unit"]["properties"]
    assert "holds the game" in run("new games/orchard.yaml -o games/orchard.yaml --force", 2)

    run("new games/orchard.yaml -o turns/first.yaml")
    first = Path("turns/first.yaml")
    assert "game: " in first.read_text() and "Morning" not in first.read_text()
    first.write_text(first.read_text().replace("#  - {want", "  - {want"))
    run("plan turns/first.yaml -o turns/late/second.yaml")
    assert answer("check turns/late/second.yaml")["score"] == 5
    assert api.load(first)._document.definition is api.load(first)._document.definition

    run("new turns/late/second.yaml")
    assert answer("check second-scenario.yaml")["orders"] == []


def test_new_needs_a_game_or_the_flag_and_not_both():
    for command in ("new", "new enduring-freedom --own-game"):
        assert "--own-game" in run(command, 2)


def test_the_map_shows_what_the_game_declares_and_keeps_names_as_text():
    data = orchard.data({"pick": "Picker 1"}, {"hop": "Carter", "to": "Hill"})
    data["components"] = orchard.COMPONENTS | {"places": orchard.COMPONENTS["places"] | {"<b>Hut</b>": {"at": [1, 2]}}}
    Path("s.json").write_text(json.dumps(data))
    run("check s.json --map s.svg")
    svg = ElementTree.parse("s.svg").getroot()
    words = [one.text for one in svg.iter() if one.tag.endswith(("text", "title"))]
    assert {"<b>Hut</b>", "Town", "trees 2", "track", "stile", "trade: picker", "L T", "Not in the game"} <= set(words)
    assert "Picker 1: trade picker, basket 1, kin ?, laden, tired" in words
    assert len({one.get("class") for one in svg.iter() if one.get("class", "").startswith("link ")}) == 2
    assert OF_OTHER_GAMES.findall(" ".join(words)) == []
