"""House rules in files of their own."""

import json

import pytest
from helpers import playing, table

from staffwork import api
from staffwork.api.files import example_text
from staffwork.scenarios.editing.draft import Draft
from staffwork.scenarios.editing.folder import Folder

RULE = "- {id: H1, forbid: march, when: unit.heavy}  # ours\n"
INLINE = {"id": "H2", "forbid": "stage"}


@pytest.fixture
def write(tmp_path):
    def write(named="club.yaml", text=f"house_rules:\n{RULE}"):
        (tmp_path / "club.yaml").write_text(text)
        data = playing.scenario(table.march("Tanks", "Plain"), Town="Tanks") | {"house_rules": named}
        (tmp_path / "turn.json").write_text(json.dumps(data))
        return tmp_path / "turn.json"

    return write


@pytest.mark.parametrize(("named", "text"), [("club.yaml", f"house_rules:\n{RULE}"), ([INLINE, "club.yaml"], RULE)])
def test_they_are_obeyed_and_follow_a_file_that_is_saved_elsewhere(write, tmp_path, named, text):
    scenario = api.load(write(named, text))
    (tmp_path / "later").mkdir()
    api.save(scenario, [table.march("Tanks", "Gate")], tmp_path / "later" / "next.yaml")
    assert table.cited(api.check(api.load(tmp_path / "later" / "next.yaml"))) == ["H1 0"]
    assert "H1" in [one.rule for one in api.rules(scenario).rules]


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (f"house_rules:\n{RULE}- {{id: H2, forbid: march, when: unit.hevy}}\n", 3, "unit.heavy"),
        (f"{RULE}- {{id: H2, forbid: march, wen: unit.heavy}}\n", 2, "when"),
        (f"{RULE}- other.yaml\n", 2, "Only a scenario"),
        ("units: {}\n", 1, "no file of house rules"),
    ],
)
def test_a_mistake_is_on_its_own_files_line(write, text, line, said):
    with pytest.raises(api.InputError, match=said) as raised:
        api.load(write(text=text))
    assert [(one.file[-9:], one.line) for one in raised.value.mistakes] == [("club.yaml", line)]


def test_such_a_file_is_no_scenario(write, tmp_path):
    write()
    with pytest.raises(api.InputError, match=r"house_rules: club\.yaml"):
        api.load(tmp_path / "club.yaml")


def test_a_record_holds_them_whole(write, tmp_path):
    api.play(write(), seed=1)
    (tmp_path / "club.yaml").unlink()
    with pytest.raises(api.InputError, match="H1"):
        api.play(tmp_path / "turn.game.yaml").order(table.march("Tanks", "Gate"))


def test_the_page_reads_none_from_outside_its_folder(write, tmp_path):
    (tmp_path / "inner").mkdir()
    path = write("../club.yaml").rename(tmp_path / "inner" / "turn.json")
    with pytest.raises(api.InputError, match="outside the folder"):
        Draft(Folder(path.parent), path)


@pytest.mark.parametrize("text", [RULE, f"house_rules:\n{RULE}"])
def test_the_page_saves_each_rule_where_it_came_from(write, tmp_path, text):
    draft = Draft(Folder(tmp_path), path := write(["club.yaml"], text))
    changed = draft.data | {"house_rules": [draft.data["house_rules"][0] | {"when": "unit.elite"}, INLINE]}
    draft.save(changed, "copy.json")
    assert "unit.elite" in (tmp_path / "copy.json").read_text()
    assert (tmp_path / "club.yaml").read_text() == text
    assert draft.save(changed).data["house_rules"] == changed["house_rules"]
    assert json.loads(path.read_text())["house_rules"] == ["club.yaml", INLINE]
    assert "# ours" in (tmp_path / "club.yaml").read_text()


def test_an_example_opens_on_the_page_with_its_rules_in_it(tmp_path):
    draft = Draft(Folder(tmp_path), tmp_path / "new.yaml", example_text("sustainment.yaml"))
    assert [one.rule for one in api.check(api.load(draft.data)).effects] == ["27b"]
