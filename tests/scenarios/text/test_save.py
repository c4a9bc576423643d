"""Saving orders into the user's own file."""

import json
import os
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from staffwork import api
from staffwork.scenarios.text.save import flow
from staffwork.scenarios.text.syntax import parse

HEAD = "# top\nformat: 1\ngame: enduring-freedom  # game\n"
KABUL, HERAT, FARAH = ({"edge": zone} for zone in ("Kabul", "Herat", "Farah"))
DATA = {"format": 1, "game": "enduring-freedom", "orders": [KABUL, HERAT], "budget": 3}
BLOCK = HEAD + "orders:  # key\n  - {edge: Kabul}  # one\n  # between\n  - {edge: Herat}  # two\nbudget: 3  # end\n"
LAYOUTS = {
    "absent": HEAD + "budget: 3  # end\n",
    "absent, no last newline": HEAD + "budget: 3",
    "absent, end marker": f"---\n{HEAD}budget: 3\n...\n",
    "absent, after a block text": HEAD + "budget: |\n  3",
    "blank": HEAD + "orders:  # key\nbudget: 3\n",
    "null": HEAD + "orders: null\nbudget: 3\n",
    "empty": HEAD + "budget: 3\norders: []",
    "flow": HEAD + "orders: [{edge: Kabul}, {edge: Herat}]  # key\nbudget: 3\n",
    "long flow": HEAD + "orders: [\n  {edge: Kabul},  # one\n  {edge: Herat},\n]\nbudget: 3\n",
    "block": BLOCK,
    "crlf": BLOCK.replace("\n", "\r\n"),
    "cr": BLOCK.replace("\n", "\r"),
    "indented": re.sub("(?m)^(?=.)", "  ", BLOCK),
    "block mappings": HEAD + "budget: 3\norders:\n- edge:\n    Kabul  # one\n-  # dash\n  edge: Herat",
    "block text": HEAD + "orders:\n- edge: >\n    Kabul\n\n- edge: |\n    Herat\nbudget: 3\n",
    "aliases": HEAD
    + "orders: &all\n- &one {edge: Kabul}  # one\n- *one  # again\n- {<<: *one, edge: Herat}\nbudget: 3\n",
    "alias for all": HEAD + "goals: &none []\norders: *none\nbudget: 3\n",
    "braces": "# top\n{format: 1, game: enduring-freedom, orders: [{edge: Kabul},  # one\n ], budget: 3}\n",
    "json": json.dumps(DATA, indent=4),
    "json line": json.dumps(DATA),
    "json null": json.dumps({**DATA, "orders": None}),
    "json absent": json.dumps({key: one for key, one in DATA.items() if key != "orders"}, indent="\t"),
}


def zones(path):
    return [order.path[0] for order in api.load(path)._document.scenario.orders]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "orders", [[], [KABUL, HERAT], [FARAH, HERAT], [KABUL, FARAH]], ids=["none", "same", "first", "last"]
)
def test_every_layout(load, layout, orders):
    text = LAYOUTS[layout]
    own, other = ("o.json", "o.yaml") if layout.startswith("json") else ("o.yaml", "o.json")
    for name in (own, other):
        api.save(load(text), orders, name)
        assert zones(name) == [order["edge"] for order in orders]
        assert api.load(name)._document.scenario.budget == 3
    assert json.loads(Path("o.json").read_text())["format"] == 1
    saved = Path(own).read_bytes().decode()
    assert saved.startswith(re.split('orders|"orders|budget', text)[0])
    assert all(comment in saved for comment in re.findall(r"# \w+", text))
    assert not re.search("was:.*format", saved)
    assert set(re.findall("[\r\n]", saved)) == set(re.findall("[\r\n]", text))


def test_only_the_changed_lines_change(load):
    api.save(load(BLOCK), [KABUL, FARAH], "o.yaml")
    changed = "  # was: - {edge: Herat}  # two\n  - {edge: Farah}\n"
    assert Path("o.yaml").read_text() == BLOCK.replace("  - {edge: Herat}  # two\n", changed)


def test_an_anchor_that_outlives_its_order(load):
    api.save(load(HEAD + "orders:\n- {edge: &z Kabul}\nposition: {face_down: {*z : 2}}  # end\n"), [HERAT], "o.yaml")
    assert zones("o.yaml") == ["Herat"]
    assert api.load("o.yaml")._document.scenario.board.position.face_down == {"Kabul": 2}
    assert "# end" in Path("o.yaml").read_text()


@pytest.mark.parametrize("components", ["my units.csv", {"units": "my units.csv"}])
@pytest.mark.parametrize("source", ["json", "yaml"])
@pytest.mark.parametrize("name", ["o.yaml", "o.json"])
def test_paths_work_from_another_folder(load, monkeypatch, components, source, name):
    Path("my units.csv").write_text("Unit,Contingent,Type\nA,US,sof\n")
    text = (
        json.dumps({**DATA, "components": components}) if source == "json" else f"{HEAD}components: {flow(components)}"
    )
    scenario = load(text)
    Path("out").mkdir()
    monkeypatch.chdir("out")
    api.save(scenario, [{"refit": "A"}], name)
    assert "../my units.csv" in Path(name).read_text()
    assert api.load(name)._document.scenario.orders[0].unit == "A"


def test_nothing_is_overwritten_unasked(load):
    scenario = load(BLOCK)
    Path("t.yaml").chmod(0o640)
    with pytest.raises(api.InputError, match="This file exists"):
        api.save(scenario, [], "t.yaml")
    assert Path("t.yaml").read_text() == BLOCK
    api.save(scenario, [FARAH], "t.yaml", overwrite=True)
    assert (zones("t.yaml"), Path("t.yaml").stat().st_mode & 0o777) == (["Farah"], 0o640)


def test_a_failed_write_leaves_the_old_file_and_nothing_else(load, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(api.InputError, match="No space left"):
        api.save(load(BLOCK), [], "t.yaml", overwrite=True)
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"t.yaml": BLOCK}


@pytest.mark.parametrize("name", ["gone/o.yaml", ".", "x" * 300, "o\0", "o.xlsx"], ids=range(5))
def test_a_place_that_cannot_be_written(load, name):
    with pytest.raises(api.InputError):
        api.save(load(BLOCK), [], name, overwrite=True)


def test_orders_that_would_not_load_are_not_written(load):
    with pytest.raises(api.InputError, match="Did you mean 'Kabul'"):
        api.save(load(BLOCK), [{"edge": "Kabull"}], "o.yaml")
    assert not Path("o.yaml").exists()


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.text(st.characters(exclude_categories=["Cs"]), max_size=8)
    | st.sampled_from(["null", "~", "<<", "a: b", "007", "- a"])
)
def test_any_text_is_written_so_that_it_reads_back(text):
    assert parse(f"a: {flow({text: [text]})}", "", []) == {"a": {text: [text]}}
