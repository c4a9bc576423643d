"""Unsaved work outlives the server, however that is stopped, and comes back only where it belongs."""

import os
import sys
from pathlib import Path

import pytest

from staffwork import api
from staffwork.api.files import example_text
from staffwork.api.workbench.workspace import Workspace

REFIT, DRONE = {"refit": "Marines 1"}, {"buy": "drone"}


@pytest.fixture
def airlift(folder):
    (folder / "a.yaml").write_text(example_text("airlift.yaml"))
    return folder / "a.yaml"


def names(folder):
    return sorted(one.name for one in folder.iterdir())


def orders(path):
    return api.check(api.load(path), other_rulings=False).orders


def abandon(path, order=REFIT):
    """A run that gives an order and is never heard of again."""
    workspace = Workspace.at(path)
    workspace.open_session.reorder(add=[order])
    workspace.keep_unsaved()
    return workspace


def test_work_that_a_run_left_is_offered_on_return(airlift, folder, client):
    abandon(airlift)
    assert [(one["name"], one["of"]) for one in client.ask("left-over")] == [("a.unsaved.yaml", "a.yaml")]
    state = client.change("restore", name="a.unsaved.yaml")
    assert (state["name"], state["unsaved"], state["check"]["orders"]) == ("a.yaml", True, [REFIT])
    assert client.ask("left-over") == [] and orders(airlift) == []
    client.change("save")
    assert names(folder) == ["a.yaml"] and orders(airlift) == [REFIT]
    assert airlift.read_text().startswith(example_text("airlift.yaml")[:100])


def test_the_recovery_file_follows_the_changes_and_goes_when_there_are_none(airlift, folder, client):
    client.change("open", name="a.yaml")
    client.change("orders", add=[REFIT])
    client.change("orders", add=[DRONE])
    assert client.ask("start")["files"] == ["a.yaml"]
    client.change("undo")
    (folder / "a.unsaved.yaml").unlink()
    client.ask("pulse")
    assert orders(folder / "a.unsaved.yaml") == [REFIT]
    assert client.change("undo")["kept"] == [] and names(folder) == ["a.yaml"]
    client.change("redo")
    client.change("example", name="opening.yaml", discard=True)
    assert names(folder) == ["a.yaml"]


@pytest.mark.skipif(sys.platform == "win32", reason="It has no such modes.")
def test_the_changes_to_a_private_file_are_private(airlift, folder):
    airlift.chmod(0o600)
    abandon(airlift)
    assert (folder / "a.unsaved.yaml").stat().st_mode & 0o777 == 0o600


def test_work_that_was_put_off_is_not_written_over(airlift, folder, client):
    abandon(airlift)
    abandon(airlift, DRONE)
    assert [one["of"] for one in client.ask("left-over")] == ["a.yaml", "a.yaml"]
    assert "no unsaved work" in client.refusal("discard", name="a.yaml")
    client.change("discard", name="a.unsaved-2.yaml")
    assert names(folder) == ["a.unsaved.yaml", "a.yaml"] and orders(folder / "a.unsaved.yaml") == [REFIT]


@pytest.mark.parametrize("while_open", [False, True])
def test_work_does_not_come_back_over_a_file_that_has_changed_since(airlift, folder, client, while_open):
    workspace = abandon(airlift)
    airlift.write_text(theirs := airlift.read_text() + "budget: 9\n")
    os.utime(folder / "a.unsaved.yaml", (0, 0))
    if while_open:
        workspace.keep_unsaved()
    [left] = client.ask("left-over")
    assert client.change("restore", name=left["name"])["name"] == "a-2.yaml"
    assert names(folder) == ["a-2.yaml", "a.yaml"]
    assert airlift.read_text() == theirs and orders(folder / "a-2.yaml") == [REFIT]


def test_a_game_that_was_never_saved_comes_back_as_a_file(folder, client):
    workspace = Workspace.at(folder)
    workspace.open_example("airlift.yaml")
    workspace.open_session.reorder(add=[REFIT])
    workspace.keep_unsaved()
    client.change("restore", name="airlift.unsaved.yaml")
    assert names(folder) == ["airlift.yaml"] and orders(folder / "airlift.yaml") == [REFIT]


def test_a_change_to_a_named_file_is_kept_apart_and_saved_back_to_it(folder, client):
    (folder / "copy.yaml").write_text("zones:\n  Kunduz: {kind: city}\n")
    (folder / "club.yaml").write_text(club := "- {id: H1, forbid: march}  # agreed\n- {id: H2, forbid: refit}\n")
    scenario = "format: 1\ngame: enduring-freedom\ncomponents: copy.yaml\nhouse_rules: club.yaml\n"
    (folder / "a.yaml").write_text(scenario)
    workspace = Workspace.at(folder / "a.yaml")
    workspace.open_session.remove_rule("house_rules", {"id": "H2", "forbid": "refit"})
    workspace.keep_unsaved()
    assert (folder / "club.yaml").read_text() == club
    client.change("restore", name="a.unsaved.yaml")
    client.change("save")
    assert (folder / "a.yaml").read_text() == scenario
    assert "# agreed" in (folder / "club.yaml").read_text()
    assert [one["id"] for one in client.change("reload")["entries"]["house_rules"]] == ["H1"]


def test_the_page_is_told_when_changes_cannot_be_kept(airlift, client, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    client.change("open", name="a.yaml")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        state = client.change("orders", add=[REFIT])
    assert state["kept"] == [] and "No space left" in state["not_kept"] and state["check"]["orders"] == [REFIT]
    assert (client.ask("pulse")["kept"], client.ask("state")["not_kept"]) == (["a.unsaved.yaml"], None)


@pytest.mark.parametrize(("refusals", "saved"), [(2, True), (99, False)])
def test_a_file_that_another_program_holds_is_waited_for(airlift, monkeypatch, refusals, saved):
    held, replace = iter(range(refusals)), Path.replace

    def as_on_windows(draft, target):
        if next(held, None) is not None:
            raise PermissionError(13, "Access is denied")
        replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    if saved:
        api.save(api.load(airlift), [REFIT], airlift, overwrite=True)
    else:
        with pytest.raises(api.InputError, match="Close it in any other program"):
            api.save(api.load(airlift), [REFIT], airlift, overwrite=True)
    assert orders(airlift) == ([REFIT] if saved else []) and names(airlift.parent) == ["a.yaml"]
