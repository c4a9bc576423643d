"""Typing a rule or a goal on the page: the words that are offered, the preview, and what reaches the file."""

import pytest

from staffwork import api
from staffwork.api.files import new_game
from staffwork.api.workbench.completion import Completer
from staffwork.api.workbench.rule_preview import preview_of
from staffwork.api.workbench.workspace import Workspace
from staffwork.scenarios.editing.forms.rule_forms import FilledForm, rule_forms

MORE = """\
house_rules:
  # Our table's habit.
  - {id: H1, set: place.mood, to: "'calm' if place.depot else 'tense'"}  # Agreed in May.
"""
GAME = new_game().replace("#  - {drive: Truck 1", "  - {drive: Truck 1") + MORE


@pytest.fixture
def session(folder):
    (folder / "mine.yaml").write_text(GAME)
    return Workspace.at(folder / "mine.yaml").session


def form(statement, among="house_rules", old=None, **texts):
    return {"among": among, "statement": statement, "texts": {"id": "H2"} | texts, "old": old or {}}


def completed(session, statement, key, text, **others):
    """The caret is at the bar, or else at the end."""
    typed = FilledForm(**form(statement, **{key: text.replace("|", "")}, **others))
    return Completer(session.scenario).complete(typed, key, len(text.partition("|")[0]))


def test_the_words_that_fit_are_offered(session):
    cases = [
        ("forbid", "forbid", "drive, ", ["mend", "walk"]),
        ("forbid", "when", "t", ["target", "turn", "true"]),
        ("limit", "limit", "t", ["turn", "true"]),
        ("income", "income", "pla", ["places", "places['…']"]),
        ("forbid", "when", "Unit.b", ["broken"]),
        ("forbid", "when", "target.m", ["mood"]),
        ("forbid", "when", "target.mood == ", ["calm", "tense"]),
        ("forbid", "when", "unit.type in ['mule', 'g", ["guard"]),
        ("forbid", "when", "origin.name != 'V", ["Village"]),
        ("limit", "limit", "sum(x.l| for x in place.units)", ["load"]),
        ("limit", "limit", "count(x for y in place.road for x in y.arrivals if x.unit.t", ["type"]),
        ("limit", "limit", "count(x for x in units) + count(x for x in places if x.r", ["room", "road"]),
        ("limit", "limit", "count(x for x in units) + x.", []),
        ("limit", "limit", "count(o for o in orders if o.kind == '", ["mend", "drive", "walk"]),
        ("warn", "warn", "any(u.lo", ["load"]),
        ("warn", "warn", "units['Tr", ["Truck 1", "Truck 2"]),
        ("warn", "warn", "places['Pass'].st", ["steep"]),
        ("warn", "warn", "place.steep a", ["and"]),
        ("warn", "says", "Mind {p", ["place"]),
        ("permit", "overrides", "2.", ["2.1", "2.2", "2.3"]),
        ("set", "set", "ro", ["place.room"]),
    ]
    for statement, key, text, wanted in cases:
        assert [one.word for one in completed(session, statement, key, text).offers][:3] == wanted, text


def test_an_offer_replaces_the_whole_word_and_closes_what_it_opens(session):
    for text, wanted in [
        ("places['Vi", "places['Village']"),
        ("places['Vi|xx'].steep and unit.type == 'mule'", "places['Village'].steep and unit.type == 'mule'"),
        ("unit.type == 'mu| or unit.type == 'guard'", "unit.type == 'mule' or unit.type == 'guard'"),
        ("unit.bro|xen and true", "unit.broken and true"),
    ]:
        found = completed(session, "forbid", "when", text)
        assert found.head + found.offers[0].insert + found.tail == wanted


def test_each_name_that_is_offered_is_one_that_the_statement_can_read(session):
    for one in rule_forms():
        if one.statement != "drop":
            others = {"set": "unit.keen"} if one.statement == "set" else {}
            offers = completed(session, one.statement, "when", "", **others).offers
            names = ", ".join(offer.word for offer in offers if offer.word == offer.insert)
            typed = FilledForm(**form(one.statement, when=f"count([{names}]) > 0", **others))
            assert not preview_of(session, typed).slips, one.statement


def test_mistakes_are_marked_in_their_fields_while_another_is_blank(session):
    when = "unit.brokn and unit.type == 'truk'"
    found = preview_of(session, FilledForm(**form("charge", charge="driv", when=when)))
    assert found.blank == ["amount"]
    assert [(one.key, one.column, one.parts[1], one.mends) for one in found.slips] == [
        ("charge", None, "driv", ["drive"]),
        ("when", 1, "unit.brokn", ["unit.broken"]),
        ("when", 29, "'truk'", ["'truck'"]),
    ]


def test_the_effect_is_the_difference_in_the_verdict(session):
    def effect(*statement, **texts):
        found = preview_of(session, FilledForm(**form(*statement, **texts)))
        return found.goal or [f"{one.label}: {one.text}" for one in found.changes]

    assert effect("forbid", forbid="walk") == []
    assert effect("forbid", forbid="drive", says="{unit} stays") == [
        "Verdict: legal → illegal",
        "Cost: 1 → 0 fuel",
        "New violation: Truck 1 stays (H2).",
    ]
    assert effect("charge", charge="drive", amount="count(path)") == ["Cost: 1 → 3 fuel"]
    assert "Pass is steep" in effect("warn", warn="place.steep", says="{place} is steep")[0]
    goal = effect("each", "goals", each="count(u for u in places['Base'].units)", worth="-1.5")
    assert (goal.achieved, goal.worth) == (3, -4.5)
    assert not session.unsaved


def test_a_commit_is_one_step_and_saving_keeps_the_comments(session, folder, client):
    rules = client.change("open", name="mine.yaml")["entries"]
    assert "column 1" in client.refusal("rule", form=form("forbid", forbid="walk", when="unit.brokn"))
    assert not client.ask("state")["can_undo"]
    client.change("rule", form=form("forbid", forbid="drive, walk"))
    assert client.change("undo")["entries"] == rules
    [mood] = rules["house_rules"]
    client.change("rule", form=form("set", old=mood, **mood, when="turn > 1"))
    client.change("rule", form=form("charge", "game", id="2.10", charge="walk, mend", amount="0.5", says="No: {unit}"))
    client.change("remove rule", among="game", texts={"id": "2.3"})
    client.change(
        "rule", form=form("want", "goals", old=rules["goals"][2], **rules["goals"][2] | {"worth": "-2"}, by="2")
    )
    client.change("save")
    text = (folder / "mine.yaml").read_text()
    assert all(line[line.index("#") :] in text for line in GAME.splitlines() if "#" in line)
    assert 'when: "turn > 1"}  # Agreed in May.' in text and "worth: -2, by: 2}" in text
    ids = [one["id"] for one in client.change("reload")["entries"]["game"]]
    assert ids[-1] == "2.10" and "2.3" not in ids


@pytest.mark.parametrize("example", ["airlift.yaml", "iran-stacking.yaml", "insurgency-garrisons.yaml"])
def test_a_shipped_game_takes_a_rule_and_a_goal_from_its_own_offers(example, folder):
    workspace = Workspace.at(folder)
    workspace.open_example(example)
    session = workspace.session
    place = completed(session, "warn", "warn", "places['").offers[0].word
    unit = completed(session, "warn", "warn", "units['").offers[0].word
    rule = FilledForm(**form("warn", id="Mine", warn=f"place == places[{place!r}]", says="Mind {place}"))
    assert f"Mind {place}" in preview_of(session, rule).changes[-1].text
    goal = FilledForm(**form("want", "goals", want=f"units[{unit!r}].name == {unit!r}", worth="2"))
    assert preview_of(session, goal).goal.met
    session.write_rule(rule)
    assert "Mine" in [one.rule for one in api.check(session.scenario).effects]
    with pytest.raises(api.InputError, match="Add a house rule"):
        session.write_rule(FilledForm(**form("forbid", "game")))
