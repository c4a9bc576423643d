"""The errata sheet: severity, repeats, lint's findings, witnesses on the map, and the saved file."""

import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from staffwork import api
from staffwork.api.auditing import Finding, Witness
from staffwork.api.auditing.advice import fix_for, severity_of
from staffwork.api.auditing.findings import books_finding
from staffwork.api.auditing.linted import with_lint
from staffwork.api.auditing.sheet import edited, in_order
from staffwork.api.auditing.subject import Subject
from staffwork.api.auditing.witnesses import written_witness
from staffwork.cli.commands.main import app
from staffwork.model.engine.game import rules_of
from staffwork.model.rulebook.clauses import Statement
from staffwork.solvers.audit.contradictions import contradictions
from staffwork.solvers.audit.findings import Finding as Found
from staffwork.solvers.audit.review import Entry
from staffwork.solvers.audit.symbolic import SymbolicWorld

RULEBOOK = """1.0 Introduction
Carts carry grain between the towns, as 2.1 explains.
2.0 Movement
2.1 Hauling
A cart may haul to any town. A lame cart rests instead (see 2.2).
2.3 Tolls
A cart pays at each bridge. A resting cart pays nothing (see 2.2).
3.0 Victory
The richest carter wins.
"""
CARTS = {
    "title": "Carts <b>",
    "unit": {"lame": "flag"},
    "phases": [{"name": "Haul", "orders": {"haul": "move"}}],
    "rules": [
        {"id": "2.1", "permit": "haul"},
        {"id": "2.4", "forbid": "haul", "when": "unit.lame"},
        {"id": "2.5", "allow": "haul", "when": "not unit.lame"},
    ],
}


@pytest.fixture
def files(tmp_path):
    (tmp_path / "rules.txt").write_text(RULEBOOK)
    (tmp_path / "carts.json").write_text(json.dumps({"format": 1, "game": CARTS}))
    return tmp_path


def finding(kind, *rules, **fields):
    usual = Finding(
        kind, list(rules), "", Witness([], None), "", None, False, None, False, "search", "unclear", "", [], ""
    )
    return replace(usual, **{"summary": f"About {', '.join(rules)}.", **fields})


def test_a_designer_saves_a_sheet_of_the_game_and_its_text(files):
    command = ["audit", str(files / "carts.json"), "--rulebook", str(files / "rules.txt"), "--json", "--sheet"]
    answer = json.loads(CliRunner().invoke(app, [*command, str(files / "errata.html")]).stdout)
    assert [(one["severity"], one["kind"], one["rules"]) for one in answer["findings"]] == [
        ("changes play", "contradiction", ["2.1", "2.4"]),
        ("unclear", "text", ["2.1", "2.3"]),
        ("cosmetic", "redundant", ["2.5"]),
    ]
    assert answer["found_by"] == {"search": 2, "query": 0, "noted": 0, "lint": 1}
    assert "marked illegal under 2.4" in answer["findings"][0]["witness"]["look_at"]
    page = (files / "errata.html").read_text("utf-8")
    assert "A lame cart rests instead" in page and "<code>overrides: [" in page and "<b>" not in page
    refused = CliRunner().invoke(app, [*command, str(files / "errata.html")])
    assert refused.exit_code == 2 and (files / "errata.html").read_text("utf-8") == page


def test_the_proposed_override_mends_the_contradiction():
    [found, *_] = api.audit(api.load({"format": 1, "game": CARTS})).findings
    proposed = json.loads(found.fix.split("`")[1].removeprefix("overrides: "))
    mended = CARTS | {"rules": [CARTS["rules"][0] | {"overrides": proposed}, *CARTS["rules"][1:]]}
    assert "contradiction" not in [one.kind for one in api.audit(api.load({"format": 1, "game": mended})).findings]


def test_the_sheet_never_replaces_the_rulebook(files):
    (book := files / "rules.md").write_text(RULEBOOK)
    result = CliRunner().invoke(
        app, ["audit", "next-war-iran", "--rulebook", str(book), "--sheet", str(book), "--force"]
    )
    assert (result.exit_code, book.read_text()) == (2, RULEBOOK)


def test_a_slip_that_the_sheet_has_already_gains_the_books_words(files):
    ours, elsewhere = finding("data", "2.1", target="2.2"), finding("data", "9.9", target="2.2")
    linted = api.lint(files / "rules.txt")
    [merged] = with_lint([ours], linted, own=False)
    assert (merged.found_by, {one.rule for one in merged.passages}) == ("search", {"2.1", "2.3"})
    assert [one.found_by for one in with_lint([elsewhere], linted, own=False)] == ["search", "lint"]


def test_a_misspelling_that_the_book_itself_points_out_is_left_off(files):
    names = "Carts go from Harlowby to Tarnwick, from Tarnwick to Harlowby, and so to Harlowby and Tarnwick."
    text = RULEBOOK.replace("(see 2.2)", "").replace("2.3 Tolls", "2.2 Tolls")
    text = text.replace("as 2.1 explains.", f"as 2.1 explains. {names} The map misspells one as Harlouby.")
    (files / "rules.txt").write_text(f"{text}The game ends at Tarnwyck.\n")
    linted = api.lint(files / "rules.txt")
    assert [one.target for one in linted.findings] == ["Harlouby", "Tarnwyck"]
    assert [one.target for one in with_lint([], linted, own=False)] == ["Tarnwyck"]


def test_repeats_are_merged_and_other_faults_are_not():
    findings = [
        finding("exploit", "1.1", settled_by="a: b", found_by="query"),
        finding("exploit", "1.2", settled_by="a: b"),
        finding("gap", "1.1", settled_by="a: b"),
        finding("data", "7.1", summary="The list in 7.1 has x twice."),
        finding("data", "7.2", summary="The list in 7.2 has x twice."),
        finding("data", "7.3", summary="The list in 7.3 has y twice."),
        finding("redundant", "H1", own=True, severity="cosmetic"),
    ]
    sheet = in_order(edited(findings, Subject("next-war-insurgency")))
    assert [one.rules for one in sheet] == [["H1"], ["1.1"], ["7.1", "7.2"], ["7.3"], ["1.2", "1.1"]]
    assert sheet[-1].found_by == "search"


def test_the_wording_of_a_fault_is_not_a_finding_and_is_not_lent_to_a_users():
    subject = Subject("next-war-insurgency")
    assert edited([], subject) == []
    books, users = edited([finding("example", "2.5.1"), finding("example", "2.5.1", own=True)], subject)
    assert (books.worded_by_a_model, users.worded_by_a_model) == (True, False)


@pytest.mark.parametrize(
    ("kind", "fields", "severity"),
    [
        ("contradiction", {}, "changes play"),
        ("contradiction", {"reading": "One of two."}, "unclear"),
        ("exploit", {"missing": "the map"}, "unclear"),
        ("redundant", {"missing": "the map"}, "cosmetic"),
        ("a new kind", {}, "unclear"),
    ],
)
def test_any_finding_has_a_severity_and_a_fix(kind, fields, severity):
    found = Found(kind, (Statement(rule="4.1", text="A rule.", **fields),), "A fault.")
    assert severity_of(found)[0] == severity
    assert "4.1" in fix_for(found, own=False) and "4.1" in fix_for(found, own=True)


def test_a_written_witness_is_dropped_unless_the_checker_agrees():
    subject = Subject("next-war-insurgency")
    table = {"components": {"base": "practice"}, "position": {"hexes": {"0303": {"pacs": 1}}}}
    table["orders"] = [{"terror": "0303"}]
    assert written_witness(subject, {"table": table | {"refused_by": "4.1"}}, ["4.1"]).place == "0303"
    assert written_witness(subject, {"table": table}, ["4.1"]).scenario is None
    assert written_witness(subject, {"table": table | {"refused_by": "2.2"}}, ["2.2"]).scenario is None


@pytest.mark.parametrize(
    ("head", "verb", "when", "against"),
    [
        ({"game": "next-war-insurgency"}, "reconstitute", "target.terrain == 'rough'", "2.2"),
        ({"game": "next-war-iran", "scenario": "tactical-surprise"}, "paradrop", "unit.nation == 'France'", "5.3"),
    ],
)
def test_a_house_rules_clash_is_set_up_on_the_hex_map(head, verb, when, against):
    subject = Subject(api.load({"format": 1, **head, "house_rules": [{"id": "H1", "permit": verb, "when": when}]}))
    probes = contradictions(SymbolicWorld(rules_of(subject.scenario)))
    pairs = (one for one in probes if isinstance(one.key, tuple) and one.key[0].rule == "H1")
    found = next(filter(None, (one.ask() for one in pairs if getattr(one.key[1], "rule", "") == against)))
    witness = books_finding(Entry(found, "search", {}, None, True), subject, {}).witness
    assert against in [one.rule for one in api.check(api.load(witness.scenario)).violations]
    assert when.split("'")[1] in json.dumps(witness.scenario["components"])
