"""Typing a procedure on the page: the words that are offered, the preview, and what reaches the file."""

import pytest
from playwright.sync_api import expect

from staffwork import api
from staffwork.api.workbench.completion import Completer
from staffwork.api.workbench.rule_preview import preview_of
from staffwork.api.workbench.workspace import Workspace
from staffwork.scenarios.editing.forms.rule_forms import FilledForm

COPY = """\
units: {Armor 1: {contingent: US, type: armor, combat: 5, reduced: 3, heavy: true}}
house_rules: [{id: Storm, forbid: assault}]
procedures:
  # From page R14.
  - id: 29.10
    at: jihad-events
    table:
      1: {name: Escape, assets: {isr: 1}}  # Seldom.
      2-6: nothing
"""
FILE = """\
format: 1
game: enduring-freedom
components: copy.yaml
position: {turn: 2, phase: Islamist reaction, np: 30, jihad: 1, units: {Helmand: [Armor 1]}}
"""
EVENTS = {
    "id": "29.10",
    "at": "jihad-events",
    "row1": "1",
    "row1.name": "Escape",
    "row1.assets.isr": "1",
    "row2": "2-6",
}
SUPPLY = {"id": "27", "at": "sustainment", "each": "unit", "row1": "1-2", "row1.reduce": "unit", "row2": "3-6"}


@pytest.fixture
def path(folder):
    (folder / "copy.yaml").write_text(COPY)
    (folder / "turn.yaml").write_text(FILE)
    return folder / "turn.yaml"


def form(texts, old=None):
    return FilledForm("procedures", "procedure", texts, old or {})


def test_the_words_of_a_procedure_are_offered_where_they_fit(path):
    completer = Completer(Workspace.at(path).session.scenario)
    for key, text, others, wanted in [
        ("when", "jihad_", {}, ["jihad_number", "jihad_mood"]),
        ("when", "jihad_mood == 'f", {}, ["fanatic"]),
        ("when", "unit.hea", {}, ["heavy"]),
        ("when", "happened['", {}, ["Escape"]),
        ("modifier", "dist", {}, []),
        ("modifier", "dist", {"trace_to": "true"}, ["distance"]),
        ("trace_to", "dist", {}, []),
        ("row1.zone", "Kab", {}, ["Kabul"]),
        ("row1.turn_on", "", {}, ["Storm"]),
        ("row1.then", "", {}, ["29.10"]),
        ("row1.says", "{", {}, ["unit", "place"]),
    ]:
        found = completer.complete(form(SUPPLY | others | {key: text}), key, len(text))
        assert [one.word for one in found.offers] == wanted, text


def test_the_preview_puts_a_mistake_in_its_field_and_else_gives_the_risk(path):
    session = Workspace.at(path).session

    def slip(**texts):
        [found] = preview_of(session, form(SUPPLY | texts)).slips
        return found

    assert slip(row2="4-6").key == "row2"
    assert slip(row2="1-2").message.startswith("Two rows are headed")
    wrong = slip(**{"row2.np": "1 + jihaad"})
    assert (wrong.key, wrong.parts, wrong.mends) == ("row2.np", ("1 + ", "jihaad", ""), ["jihad"])
    [change] = preview_of(session, form(SUPPLY | {"row2.then": "29.10"})).changes
    assert change.text.startswith("Armor 1 in Helmand. On 1d: reduced 1/3 (33.3%)")


def test_an_edit_changes_only_what_was_changed_in_the_copy(path, client):
    assert client.change("open", name="turn.yaml")["entries"]["procedures"] == [EVENTS]
    edited = EVENTS | {"row2": "2-5", "row3": "6", "row3.turn_on": "Storm"}
    state = client.change("rule", form=vars(form(edited, EVENTS)))
    assert state["entries"]["procedures"] == [edited]
    saved = (path.parent / "copy.yaml").read_text()
    assert all(
        part in saved
        for part in ("# From page R14.", "29.10", "turn_on: Storm", "{name: Escape, assets: {isr: 1}}  # Seldom.")
    )
    assert [one.exactly for one in api.check(api.load(path)).at_risk[0].possibilities] == ["1/6", "1/6"]


def test_a_procedure_is_entered_and_played_in_the_browser(path, sit_down):
    player = sit_down()
    page = player.page
    player.press("turn.yaml")
    player.tab("Rules")
    player.press("Add a procedure")
    player.fill("id", "27")
    page.get_by_label("at", exact=True).select_option("sustainment")
    page.get_by_label("each", exact=True).select_option("unit")
    for number, (totals, effect) in enumerate([("1-2", "reduce"), ("3+", "says")], 1):
        player.press("Add a row")
        page.get_by_label("totals").last.fill(totals)
        page.get_by_label(f"Add to row {number}").select_option(label=effect)
    page.get_by_label("says", exact=True).fill("Mark {unit}")
    expect(player.text("reduced 1/3")).to_be_visible()
    player.press("Add the procedure")
    expect(page.get_by_role("button", name="Edit procedure 27")).to_be_visible()
    player.tab("Orders")
    expect(player.text("Sustainment (27)")).to_be_visible()
    player.tab("Play")
    player.press("Play with my own dice")
    player.press("Play: Islamist reaction")
    player.press("Die: 4")
    expect(player.text("Sustainment (27): Mark Armor 1. Carry that out")).to_be_visible()
    player.press("Done: go on")
    expect(player.text("Jihad events: roll a die (29.10).")).to_be_visible()
