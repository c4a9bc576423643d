"""The page, used as a player uses it."""

import json
import re

from playwright.sync_api import expect

from staffwork import api

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_forbidden_place_gives_its_rule_and_an_illegal_order_is_fixed(sit_down):
    player = sit_down()
    player.press("airlift")
    player.counter("Airborne 1").click()
    expect(player.place("Kabul")).to_have_class(re.compile(r"\bmay\b"))
    player.counter("US Engineers 1").click()
    expect(player.page.locator("#menu")).to_contain_text("Pick US Engineers 1 instead")
    expect(player.page.locator("#menu .offer").first).to_contain_text("Airborne 1")
    player.page.keyboard.press("Escape")
    expect(player.place("Gardez")).not_to_have_class(re.compile(r"\bmay\b"))
    player.spot("Gardez").hover(force=True)
    expect(player.page.get_by_role("tooltip")).to_contain_text("(19.7)")
    player.point_at("Gardez")
    player.press("Give it anyway")
    expect(player.place("Gardez")).to_contain_text("breaks 19.7")
    player.press("Fix the orders")
    expect(player.text("1 change, and no fewer would do")).to_be_visible()
    expect(player.verdict).to_contain_text("Legal")
    player.page.keyboard.press("Control+z")
    expect(player.verdict).to_contain_text("Illegal")


def test_a_battle_is_played_with_ones_own_dice_on_a_tablet(sit_down, folder):
    position = {
        "turn": 2,
        "np": 40,
        "jihad": 9,
        "units": {"Bagram": ["Armor 1"]},
        "islamists": {"Kabul": {"revealed": [1]}},
    }
    scenario = {"format": 1, "game": "enduring-freedom", "components": {"base": "practice"}, "position": position}
    (folder / "a.json").write_text(json.dumps(scenario))
    player = sit_down(768, 1024, has_touch=True)
    player.press("a.json")
    player.tab("Play")
    player.press("my own dice")
    expect(player.text("a.game.yaml, recorded")).to_be_visible()
    player.counter("Armor 1").tap()
    player.spot("Kabul").tap(force=True)
    expect(player.verdict).to_contain_text("1 order")
    player.press("On to the next turn")
    player.press("Die: 6")
    player.press("Die: 1")
    expect(player.text("roll for Coalition fire")).to_be_visible()
    assert "{roll: [6, 1]}" in (folder / "a.game.yaml").read_text()
    player.press("Undo")
    expect(player.text("roll for the tactical edge")).to_be_visible()
    assert "roll:" not in (folder / "a.game.yaml").read_text()
    assert player.page.evaluate("document.documentElement.scrollWidth") == 768


def test_an_order_is_given_by_keyboard(sit_down):
    player = sit_down()
    keyboard = player.page.keyboard
    player.press("airlift")
    player.place("Bagram").focus()
    keyboard.press("Enter")
    player.page.get_by_role("button", name="US Engineers 1", exact=True).press("Enter")
    player.place("Bagram").focus()
    keyboard.press("ArrowDown")
    expect(player.place("Kabul")).to_be_focused()
    keyboard.press("Enter")
    expect(player.page.locator(".ledger")).to_contain_text("March US Engineers 1: Bagram > Kabul")
    expect(player.place("Kabul")).to_be_focused()
    player.beside_the_map.get_by_role("combobox", name="Counter").select_option("US Engineers 1")
    player.place("Bagram").press("Enter")
    expect(player.text("Put it back")).to_be_focused()
    keyboard.press("Enter")
    expect(player.verdict).to_contain_text("0 orders")


def test_a_witness_is_opened_and_its_ruling_switched(sit_down):
    player = sit_down()
    player.press("insurgency-terror")
    player.tab("Rules")
    player.press("Audit the rulebook")
    finding = player.page.locator(".finding", has_text="Settled by fresh-pacs: wait").filter(has_text="has a map").first
    finding.locator("summary").first.click()
    finding.get_by_role("button", name="Open the witness").click()
    expect(player.text("This is a witness")).to_be_visible()
    expect(player.verdict).to_contain_text("Legal")
    expect(player.text("The witness's orders")).to_be_in_viewport()
    expect(player.page.locator(".witness")).to_contain_text("legal → illegal")
    player.page.locator(".witness").get_by_role("combobox").select_option("wait")
    expect(player.verdict).to_contain_text("Illegal")
    player.press("Back to insurgency-terror.yaml")
    expect(player.verdict).to_contain_text("0 orders")


def test_a_rule_and_a_goal_are_typed_with_the_games_words(sit_down, folder):
    player = sit_down(1280, 720)
    page, keys = player.page, player.page.keyboard
    player.press("A small game to change")
    player.tab("Rules")
    player.press("Add a house rule")
    page.get_by_label("Statement").select_option("warn")
    page.get_by_label("says").fill(MARKUP + " {place}")
    (condition := page.get_by_label("warn", exact=True)).fill("place.stepe and place.ro")
    page.get_by_role("option", name="room").click()
    keys.type(" > 1")
    expect(page.locator(".slip mark")).to_have_text(["place.stepe"])
    expect(page.get_by_role("button", name="Add the house rule")).to_be_disabled()

    player.save_as("mine.yaml")
    assert "house_rules" not in (folder / "mine.yaml").read_text()
    page.reload()
    player.tab("Rules")
    player.press("Use place.steep")
    expect(condition).to_have_value("place.steep and place.room > 1")
    expect(page.locator(".outcome")).to_contain_text(f"{MARKUP} Pass")
    player.press("Add the house rule")
    expect(player.text("1 warning now")).to_be_visible()

    player.tab("Plan")
    player.press("Score each")
    keys.insert_text("count(places['Ba")
    keys.press("Enter")
    expect(page.get_by_label("each", exact=True)).to_have_value("count(places['Base']")
    keys.insert_text(".units)")
    page.get_by_label("worth").fill("-2")
    expect(page.locator(".outcome")).to_contain_text("it comes to 4, and scores \N{MINUS SIGN}8")
    keys.press("Enter")
    expect(page.get_by_role("button", name="Edit goal 4")).to_be_visible()
    player.press("Save", exact=True)
    expect(player.text("mine.yaml, saved")).to_be_visible()
    answer = api.check(api.load(folder / "mine.yaml"))
    assert ([one.place for one in answer.effects], answer.goals[-1].worth) == (["Pass"], -8)


def test_the_example_game_is_audited_and_what_holds_is_shown(sit_down):
    player = sit_down()
    player.press("drovers")
    player.tab("Rules")
    player.fill("Turns to search", "1")
    player.press("Audit the game")
    expect(player.text("Tested, and as intended")).to_be_visible()
    expect(player.text("holds: no legal orders break it")).to_be_visible()
