"""What the server keeps to, whatever the page does."""

import json
import signal
import subprocess
import sys

import httpx
import pytest
from typer.testing import CliRunner

from staffwork import api
from staffwork.api.files import example_text
from staffwork.cli.commands.main import app

START = "format: 1\ngame: enduring-freedom\n"
REFIT = {"refit": "Marines 1"}


@pytest.fixture
def airlift(folder, client):
    (folder / "a.yaml").write_text(example_text("airlift.yaml"))
    client.change("open", name="a.yaml")
    return folder / "a.yaml"


def test_only_its_own_page_is_answered(client, address):
    assert client.get("/api/state", headers={"origin": address}).status_code == 200
    assert "default-src 'self'" in client.get("/").headers["content-security-policy"]
    for foreign in (
        {"host": "games.example"},
        {"origin": "http://games.example"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
    ):
        assert client.get("/api/state", headers=foreign).status_code == 403
        assert client.post("/api/change?revision=0", json={"do": "undo"}, headers=foreign).status_code == 403


def test_a_request_must_be_small_json(client):
    assert client.post("/api/change?revision=0", json={"do": "save", "name": "x" * 1_000_000}).status_code == 413
    assert client.post("/api/change?revision=0", content=iter([b"{}"])).status_code == 411
    assert client.post("/api/change?revision=0", content='{"do": "undo"}').status_code == 415
    assert client.post("/api/change?revision=0", json={"do": "dance"}).status_code == 422


def test_no_file_outside_the_folder_is_read_or_written(folder, client):
    outside = folder.parent
    (outside / "other.yaml").write_text(START)
    (outside / "parts.yaml").write_text("base: practice\n")
    (outside / "units.csv").write_text("Unit,Contingent,Type\nA,US,sof\n")
    (folder / "link.yaml").symlink_to(outside / "other.yaml")
    (folder / "names.yaml").write_text(START + "components: ../parts.yaml\n")
    (folder / "parts.yaml").write_text("units: ../units.csv\n")
    (folder / "deeper.yaml").write_text(START + "components: parts.yaml\n")
    (folder / "a.game.yaml").write_text(START + "seed: 1\nstart: {components: ../parts.yaml}\nlog: []\n")
    for name in ("../other.yaml", str(outside / "other.yaml"), "link.yaml", "names.yaml", "deeper.yaml", "a.game.yaml"):
        assert "outside the folder" in client.refusal("open", name=name)
    assert "link.yaml" not in client.ask("start")["files"]

    client.change("new", name="enduring-freedom")
    assert "files that it names" in client.refusal("enter", trail=["components"], text="../parts.yaml")
    assert "no folder in it" in client.refusal("save", name="../out.yaml")
    assert "outside the folder" in client.refusal("save", name="link.yaml")
    assert sorted(one.name for one in outside.iterdir()) == ["games", "other.yaml", "parts.yaml", "units.csv"]
    assert client.get("/..%2Fapp.py").status_code == 404


def test_a_bad_file_is_named_with_its_line(folder, client):
    (folder / "bad.yaml").write_text(START + "position: {units: {Kabool: []}}\n")
    assert client.refusal("open", name="bad.yaml").startswith(
        "bad.yaml:3: There is no zone or Staging Area named 'Kabool'"
    )


def test_a_change_made_outside_is_not_written_over(airlift, client):
    client.change("orders", add=[REFIT])
    airlift.write_text(theirs := airlift.read_text() + "# theirs\n")
    assert client.ask("pulse")["outside"] == ["a.yaml"]
    assert "changed outside" in client.refusal("save")
    assert "not saved" in client.refusal("example", name="opening.yaml")
    client.change("save", name="b.yaml")
    assert airlift.read_text() == theirs
    assert api.check(api.load(airlift.with_name("b.yaml"))).orders == [REFIT]
    assert "exists" in client.refusal("save", name="a.yaml")


def test_a_change_from_a_window_that_is_behind_is_refused(airlift, client):
    behind = client.ask("pulse")["revision"]
    client.change("orders", add=[REFIT])
    assert client.post("/api/change", params={"revision": behind}, json={"do": "undo"}).status_code == 409
    assert client.ask("state")["check"]["orders"] == [REFIT]


def test_a_refused_edit_changes_nothing(airlift, client):
    assert "needs a whole number" in client.refusal("enter", trail=["position", "np"], text="lots")
    assert not client.ask("state")["unsaved"]


def test_components_go_back_to_their_own_file_and_never_to_a_spreadsheet(folder, client):
    (folder / "units.csv").write_text("Unit,Contingent,Type\nRangers,US,sof\n")
    (folder / "copy.yaml").write_text("units: units.csv  # typed up\nzones:\n  konduz: {kind: city}  # checked\n")
    (folder / "a.yaml").write_text(scenario := START + "components: copy.yaml\n")
    client.change("open", name="a.yaml")
    assert "spreadsheet" in client.refusal("enter", trail=["components", "units", "Rangers", "combat"], text="3")
    client.change("enter", trail=["components", "zones", "Kunduz", "airbase"], text="true")
    client.change("save")
    assert (folder / "a.yaml").read_text() == scenario
    assert (folder / "copy.yaml").read_text() == (
        "units: units.csv  # typed up\nzones:\n  konduz: {kind: city, airbase: true}  # checked\n"
    )


def test_what_is_offered_is_what_check_allows(airlift, client):
    given = [{"transfer": "Light Infantry 1", "to": "Bagram"}]
    client.change("orders", add=given)
    places = ("Pakistan", "Central Asia", "Bagram", "Kabul", "Khyber", "Herat")
    for unit, verb in (("Armor 1", "transfer"), ("US SOF 1", "assault")):
        offers = client.ask("offers", unit=unit)
        while not all(one["verdict"] for one in offers):
            offers = client.ask("offers", unit=unit)
        offered = {one["place"] for one in offers if verb in one["order"] and one["verdict"] == "legal"}
        verdicts = {at: client.post("/api/preview", json=[*given, {verb: unit, "to": at}]).json() for at in places}
        assert (
            offered & set(places) == {at for at, one in verdicts.items() if one["check"]["verdict"] == "legal"} != set()
        )
    [refused] = [one for one in client.ask("offers", unit="Armor 1", place="Bagram") if "transfer" in one["order"]]
    assert "(19.3)" in refused["reasons"][0]


def test_an_order_that_would_strand_another_is_not_offered_as_legal(client):
    client.change("example", name="missing-facts.yaml")
    [march] = [one for one in client.ask("offers", unit="Infantry", place="Lashkargam") if "march" in one["order"]]
    assert march["verdict"] == "illegal" and "Tanks cannot transfer" in march["reasons"][0]


def test_a_second_order_for_a_phase_replaces_the_first_and_counts_add_up(airlift, client):
    state = client.change("orders", add=[{"assault": "Airborne 1", "to": "Kabul"}, {"buy": "drone"}])
    assert {tuple(one["replaces"]) for one in client.ask("offers", unit="Airborne 1") if "assault" in one["order"]} == {
        (0,)
    }
    assert (state["at_large"][0]["order"], state["at_large"][0]["replaces"]) == ({"buy": "drone", "count": 2}, [1])


def test_one_order_in_two_phases_is_offered_in_different_words(client):
    client.change("example", name="iran-turn.yaml")
    missiles = [one["text"] for one in client.ask("offers", place="UAE") if "Non-Allied ballistic" in one["text"]]
    assert len(set(missiles)) == len(missiles) > 1


def test_only_enduring_freedom_is_played_through(folder, client):
    (folder / "a.yaml").write_text(example_text("insurgency-terror.yaml"))
    client.change("open", name="a.yaml")
    assert "cannot be played through" in client.refusal("play")
    for flags in ([], ["--replay"]):
        ran = CliRunner().invoke(app, ["play", str(folder / "a.yaml"), *flags], catch_exceptions=False)
        assert ran.exit_code == 2 and "cannot be played through" in ran.output
    assert [one.name for one in folder.iterdir()] == ["a.yaml"]


def test_a_search_can_be_cancelled_and_the_table_answers_meanwhile(client):
    client.change("example", name="opening.yaml")
    job = client.post("/api/jobs", json={"task": "plan", "turns": 7, "time_limit": 3600}).json()["id"]
    assert client.ask("offers", unit="Rangers 1")
    assert not client.ask(f"jobs/{job}")["done"]
    client.post(f"/api/jobs/{job}/cancel", json={})
    while not (told := client.ask(f"jobs/{job}"))["done"]:
        pass
    assert told["cancelled"] and told.get("answer", {}).get("status") != "optimal"


def test_a_game_is_corrected_and_asks_for_what_it_lacks(folder, client):
    unit = "{Rangers: {contingent: US, type: sof, combat: 3, reduced: 2}}"
    (folder / "a.yaml").write_text(START + f"components: {{units: {unit}}}\nposition: {{turn: 2, np: 30, jihad: 9}}\n")
    client.change("open", name="a.yaml")
    client.change("play")
    order = {"mobilize": "Rangers", "to": "Persian Gulf"}
    [need] = client.attempt("orders", add=[order]).json()["needs"]
    client.change("look up", section=need["section"], line=need["line"], answers=["4"])
    assert "(11.2)" in client.refusal("orders", add=[order | {"to": "Kabul"}])
    assert client.change("orders", add=[order])["check"]["np_spent"] == 4
    client.change("orders", drop=[0])
    client.change("stand", unit="Rangers", place="Kabul")
    client.change("enter", trail=["position", "reduced", "Rangers"], sort="member", text="true")
    client.change("enter", trail=["position", "islamists", "Herat", "hidden"], text="2")
    position = api.play(folder / "a.game.yaml").state().position
    assert (position["units"], position["reduced"]) == ({"Kabul": ["Rangers"]}, ["Rangers"])
    assert position["islamists"] == {"Herat": {"hidden": 2}}


@pytest.mark.skipif(sys.platform == "win32", reason="It sends a signal.")
def test_the_command_serves_a_file_and_keeps_unsaved_changes_when_it_is_stopped(folder, client):
    (folder / "a.yaml").write_text(example_text("airlift.yaml"))
    command = [sys.executable, "-m", "staffwork.cli", "serve", "a.yaml", "--port", "0", "--json"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            with type(client).at(url) as page:
                page.change("orders", add=[REFIT])
            taken = CliRunner().invoke(app, ["serve", str(folder), "--port", str(httpx.URL(url).port)])
        finally:
            server.send_signal(signal.SIGTERM)
        assert "a.unsaved.yaml" in server.stderr.read()
    assert url.startswith("http://127.0.0.1:") and server.returncode == 0
    assert taken.exit_code == 2 and "in use" in taken.output
    assert api.check(api.load(folder / "a.unsaved.yaml")).orders == [REFIT]
    assert (folder / "a.yaml").read_text() == example_text("airlift.yaml")


@pytest.mark.parametrize(("error", "words"), [(MemoryError, "out of memory"), (AssertionError, "a fault of its own")])
def test_a_change_that_meets_a_failure_is_taken_back(airlift, client, monkeypatch, error, words):
    def fail(*_, **__):
        raise error

    before = client.ask("state")
    with monkeypatch.context() as patch:
        patch.setattr("staffwork.cli.web.views.scene_of", fail)
        change = {"do": "orders", "add": [REFIT]}
        reply = client.post(f"/api/change?revision={before['revision']}", json=change, headers={"connection": "close"})
    assert reply.status_code == 500 and words in reply.json()["errors"][0]["message"]
    assert client.ask("state")["check"] == before["check"]


def test_the_page_tells_of_a_guessed_encoding(folder, client):
    (folder / "a.yaml").write_bytes(f"{START}# Légion\n".encode("cp1252"))
    client.change("open", name="a.yaml")
    assert sum("a.yaml is not in UTF-8" in note for note in client.ask("state")["check"]["notes"]) == 1


def test_a_reply_leaves_out_just_the_lines_of_the_picture_that_the_page_has(client):
    def withdrawn(shown, has):
        asked = {"do": "orders", "drop": [0], "add": []}
        return client.post("/api/change", params={"revision": shown["revision"], "has": has}, json=asked).json()

    first = client.change("example", name="insurgency-illegal-orders.yaml")
    second = withdrawn(first, first["svg_id"])
    lines, had = second["svg"].split("\n"), first["svg"].split("\n")
    assert lines.count("") > len(lines) / 2
    assert [line or had[at] for at, line in enumerate(lines)] == client.ask("state")["svg"].split("\n")
    # That was another window, so this one's picture is no longer the last.
    assert withdrawn(second, second["svg_id"])["svg"] == client.ask("state")["svg"]
