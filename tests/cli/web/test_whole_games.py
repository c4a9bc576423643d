"""Games that go on from turn to turn and from one sitting to the next, as a player clicks through them."""

import re

from playwright.sync_api import expect
from ruamel.yaml import YAML

from staffwork import api
from staffwork.api.files import example_text

MARKUP = "<img src=x onerror=alert(1)>"


def read(path):
    return YAML(typ="safe").load(path)


def carry_out(player, part):
    player.tab("Orders")
    player.press(f"Carry out {part}")
    expect(player.text(f"After {part}")).to_be_visible()


def save(player, name):
    player.press("Save", exact=True)
    expect(player.text(f"{name}, saved")).to_be_visible()


def look_up(player, question, answer):
    asked = player.page.get_by_role("form", name=question)
    asked.get_by_role("textbox").fill(answer)
    asked.get_by_role("button").click()
    expect(asked).to_have_count(0)


def test_enduring_freedom_is_set_up_planned_and_carried_on_in_a_second_sitting(sit_down, server, folder):
    player = sit_down()
    player.press("The practice set", within="Enduring Freedom")
    player.tab("Set up")
    player.counter("Marines 1").drag_to(player.spot("Pakistan"), force=True)
    expect(player.verdict).to_contain_text("47 NP left")
    expect(player.place("Pakistan")).to_contain_text("1 of 4* ground slots")
    carry_out(player, "the setup")

    player.tab("Plan")
    player.spot("Kandahar").dblclick(force=True)
    player.fill("strength", "three")
    player.fill("worth", "12")
    expect(player.text("Not entered")).to_contain_text("needs a whole number")
    expect(player.page.get_by_label("strength")).to_have_value("three")
    player.fill("strength", "3")
    expect(player.place("Kandahar")).to_contain_text("goal 1: 0 of 3")
    player.press("Plan", exact=True)
    expect(player.text("Optimal plan")).to_be_visible()
    player.press("Alternative 1")
    expect(player.page.locator(".difference").first).to_contain_text("Drops")
    expect(player.text("not yet accepted: Alternative 1")).to_be_visible()
    player.page.reload()
    expect(player.text("not yet accepted: Alternative 1")).to_be_visible()
    player.press("Best", exact=True)
    expect(player.text("not yet accepted: Best")).to_be_visible()
    player.press("Save", exact=True)
    player.press("Accept it and save")
    expect(player.page.get_by_label("File name")).to_be_visible()
    player.press("Cancel")
    expect(player.text("Why these orders: Best")).to_be_visible()
    player.tab("Odds")
    expect(player.page.locator(".stats").first).to_contain_text("cleared")
    carry_out(player, "turn 1")
    expect(player.text("Ground combat, in Kandahar")).to_be_visible()
    expect(player.text("Your procedures, which were not rolled")).to_be_visible()
    player.save_as("mine.yaml")
    first = read(folder / "mine.yaml")
    assert first["position"]["units"]["Kandahar"] and "goals" not in first

    player.page.goto(server.start())
    player.press("mine.yaml")
    player.counter("Airborne 1").drag_to(player.spot("Persian Gulf"), force=True)
    expect(player.verdict).to_contain_text("1 order")
    carry_out(player, "turn 2")
    save(player, "mine.yaml")
    position = read(folder / "mine.yaml")["position"]
    assert (position["turn"], position["units"]["Kandahar"]) == (3, first["position"]["units"]["Kandahar"])
    assert "Airborne 1" in position["units"]["Persian Gulf"] and position["np"] < first["position"]["np"]
    assert "# 6.0, step 3" in (folder / "mine.yaml").read_text()

    (folder / "mine.yaml").write_text(example_text("illegal-orders.yaml"))
    expect(player.text("was changed outside this page")).to_be_visible()
    player.press("Reload")
    expect(player.verdict).to_contain_text("Illegal")


def test_iran_keeps_its_allies_and_its_setup_through_two_turns(sit_down, server, folder):
    player = sit_down()
    player.press("The practice set", within="Next War: Iran")
    player.tab("Set up")
    player.press("highland", exact=True)
    player.spot("3010").drag_to(player.spot("3012"), force=True, steps=6)
    expect(player.place("3011")).to_have_attribute("aria-label", re.compile("3011: highland"))
    player.page.keyboard.press("Escape")

    player.tab("Plan")
    player.press("Gulf Allies")
    player.press("Add this goal")
    player.press("Plan", exact=True)
    player.press("it refuses")
    expect(player.page.locator(".policy li")).to_have_count(2)
    player.press("it agrees")
    expect(player.text("After the rolls")).to_be_visible()
    player.tab("Plan")
    player.press("Complete the setup")
    player.press("Add this goal")
    player.text("Also work out").click()
    player.fill("Alternatives", "0")
    player.press("Plan", exact=True)
    player.press("Accept")
    expect(player.text("Why these orders")).to_be_visible()
    carry_out(player, "the setup")
    expect(player.verdict).to_contain_text("Legal")
    player.text("Orders that need no counter or place").click()
    player.press("Patrol boats transferred to the Persian Gulf track: 1")
    player.page.get_by_role("form", name="this turn's weather").get_by_role("button", name="overcast").click()
    expect(player.verdict).to_contain_text("1 order")
    player.save_as("iran.yaml")
    first = read(folder / "iran.yaml")
    assert len(first["position"]["ssm"]) == 20 and "1/88 Arm" in str(first["position"]["units"])
    assert sorted(first["choices"]["gulf"].values()) == ["bases", "refused"]

    player.page.goto(server.start())
    player.press("iran.yaml")
    carry_out(player, "turn 1")
    expect(player.text("weather was written as overcast, which is assumed")).to_be_visible()
    carry_out(player, "turn 2")
    save(player, "iran.yaml")
    last = read(folder / "iran.yaml")
    assert (last["position"]["turn"], last["choices"]) == (3, first["choices"])
    assert all(last["position"][key] == first["position"][key] for key in ("units", "ssm"))
    assert len(set(last["position"]["patrol_boats"].values())) == 2


def test_insurgency_is_taken_up_again_after_a_forced_kill(sit_down, server, folder):
    player = sit_down(to_be_killed=True)
    player.press("The practice set", within="Next War: Insurgency")
    player.tab("Set up")
    player.press("road", exact=True)
    player.spot("0306").drag_to(player.spot("0308"), force=True, steps=6)
    expect(player.place("0307").locator(".road:not(.invented)")).to_have_count(2)
    carry_out(player, "the setup")
    player.save_as("war.yaml")
    player.counter("PAC in 0802").drag_to(player.spot("0803"), force=True)
    expect(player.page.locator(".ledger")).to_contain_text("Move a PAC: 0802 > 0803")
    carry_out(player, "turn 1")

    server.stop()
    expect(player.text("Your unsaved changes were written to war.unsaved.yaml")).to_be_visible()
    assert read(folder / "war.yaml")["position"]["turn"] == 1
    player.page.goto(server.start())
    player.press("Restore it")
    expect(player.text("war.yaml, not saved")).to_be_visible()
    player.counter("PAC in 0803").drag_to(player.spot("0804"), force=True)
    expect(player.verdict).to_contain_text("1 order")
    carry_out(player, "turn 2")
    save(player, "war.yaml")
    position = read(folder / "war.yaml")["position"]
    assert (position["turn"], position["ip"], position["hexes"]["0804"]["pacs"]) == (3, 4 + 1 + 1, 1)
    assert [one.name for one in folder.iterdir()] == ["war.yaml"]


def test_a_reopened_game_takes_a_look_up_and_the_next_game_has_all_that_was_entered(sit_down, server, folder):
    player = sit_down()
    page = player.page

    player.press("My own copy", within="Enduring Freedom")
    player.tab("Set up")
    player.press("My copy")
    player.press("Counters", exact=True)
    page.get_by_label("New name").fill(MARKUP)
    page.get_by_label("New contingent").select_option("US")
    page.get_by_label("New type").fill("infantry")
    player.press("Add a row")
    player.fill(f"{MARKUP}: combat", "3")
    expect(page.get_by_label(f"{MARKUP}: combat")).to_have_class("own")
    player.press("Done")
    player.press("road", exact=True)
    player.point_at("Pakistan")
    player.point_at("Khyber")
    expect(page.get_by_label("Road: Khyber and Pakistan")).to_be_attached()
    carry_out(player, "the setup")
    player.tab("Play")
    player.press("roll for me")
    player.press("Play: Mobilization")
    player.press("Undo")
    expect(player.text("enduring-freedom.game.yaml, recorded")).to_be_visible()

    page.goto(server.start())
    player.press("enduring-freedom.game.yaml")
    player.counter(MARKUP).click()
    player.point_at("Pakistan")
    page.get_by_role("dialog").get_by_role("button", name="Mobilize").click()
    look_up(player, "cost", "2")
    look_up(player, "capacity", "2")
    player.counter(MARKUP).drag_to(player.spot("Pakistan"), force=True)
    expect(player.verdict).to_contain_text("48 NP left")
    player.press("Play: Mobilization")
    expect(page.locator(".story")).to_contain_text(f"Mobilize {MARKUP} in Pakistan")
    assert api.play(folder / "enduring-freedom.game.yaml").state().np == 48

    player.press("Open")
    player.press("My own copy", within="Enduring Freedom")
    expect(page.get_by_label("Road: Khyber and Pakistan")).to_be_attached()
    expect(player.verdict).to_contain_text("50 NP left")
    player.counter(MARKUP).drag_to(player.spot("Pakistan"), force=True)
    expect(player.verdict).to_contain_text(re.compile("Legal.*48 NP left"))
    expect(page.locator("img")).to_have_count(0)
    assert read(folder / "enduring-freedom.copy.yaml")["components"] == {
        "base": "printed",
        "units": {MARKUP: {"contingent": "US", "type": "infantry", "combat": 3, "cost": 2}},
        "roads": [["Pakistan", "Khyber"]],
        "staging": {"Pakistan": {"capacity": 2}},
    }
