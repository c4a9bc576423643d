"""The audit as a designer uses it."""

import json
import random
import runpy
from pathlib import Path

import pytest
from helpers.naive import positions, referee
from typer.testing import CliRunner

from staffwork import api
from staffwork.api.auditing import searching
from staffwork.api.auditing.subject import Subject
from staffwork.cli.commands.main import app
from staffwork.cli.reports.errata import markdown as errata
from staffwork.scenarios.games import find_game

HEAD = {"format": 1, "game": "enduring-freedom"}
INTO_CITIES = "unit.type == 'sof' and unit.airmobile and unit.contingent == 'US' and origin.kind == 'staging'"


def with_rules(*house_rules, **sections):
    numbered = [{"id": f"H{number}", **rule} for number, rule in enumerate(house_rules, 1)]
    return api.load(HEAD | {"house_rules": numbered} | sections)


def test_the_book_as_printed(tmp_path):
    answer = api.audit("enduring-freedom", witnesses=tmp_path)
    by_rules = {(one.kind, *one.rules): one for one in answer.findings}
    settled = {
        ("contradiction", "23.3", "23.2"): "combat: mandatory",
        ("contradiction", "19.8", "19.3"): "airlift-cap: transfers",
        ("contradiction", "9.3", "11.2", "23.3"): "face-down-marches: never",
        ("gap", "12.1", "17.5"): "aircraft-refit: staging-area",
        ("example", "16.1", "16.4"): "mountain-roads: pass",
        ("exploit", "8.5", "17.1", "11.2"): "aircraft-slots: kept",
        ("exploit", "19.5"): "flights: one",
    }
    assert {key: by_rules[key].settled_by for key in settled} == settled
    assert all(one.by_default for one in answer.findings if one.kind == "contradiction")
    assert answer.left_by_defaults == []
    assert "stays in its tasking box" in by_rules["exploit", "8.5", "17.1", "11.2"].reading
    assert by_rules["gap", "9.1", "11.2"].missing
    assert not any({"19.4", "19.5"} <= set(one.rules) or "5.0" in one.rules for one in answer.findings)

    saved = {int(path.name[:2]): api.check(api.load(path)) for path in tmp_path.iterdir()}
    assert len(saved) == sum(one.witness.scenario is not None for one in answer.findings) > 20
    for number, checked in saved.items():
        finding = answer.findings[number - 1]
        cited = any(one.rule.partition("(")[0] in finding.rules for one in checked.violations)
        assert checked.verdict == "legal" or (cited and finding.kind != "exploit")
        assert cited == ("is marked illegal" in finding.witness.look_at)
    assert all(one.witness.scenario for one in answer.findings if one.kind == "exploit")
    assert_is_fit_to_send(answer, "enduring-freedom")

    ways = [by_rules[key].found_by for key in [("contradiction", "23.3", "23.2"), ("exploit", "19.5"), ("gap", "3.9")]]
    assert ways == ["search", "query", "noted"]
    assert sum(answer.found_by.values()) == len(answer.findings)
    assert "Nothing to ask, so nothing is claimed: lists and figures in the tables" in errata(answer)
    assert is_in_the_docs(answer)


@pytest.mark.parametrize(
    ("game", "found"),
    [
        ("next-war-iran", [("contradiction", "17.2.1.2", "16.13.3"), ("example", "17.4.1"), ("data", "17.5.5")]),
        ("next-war-insurgency", [("contradiction", "2.4.1.1", "2.5"), ("example", "2.5.1"), ("exploit", "5.2.1")]),
    ],
)
def test_the_next_war_books_as_printed(game, found):
    answer = api.audit(game)
    for kind, *rules in found:
        assert any(one.kind == kind and set(rules) <= set(one.rules) for one in answer.findings)
    assert [text[:8] for text in answer.left_by_defaults] == ["8.7 says"] * (game == "next-war-iran")
    assert_is_fit_to_send(answer, game)
    assert is_in_the_docs(answer)


@pytest.mark.parametrize("game", ["enduring-freedom", "next-war-iran", "next-war-insurgency"])
def test_a_noted_fault_names_only_rulings_that_the_game_has(game):
    definition = find_game(game)
    choices = {f"{one.name}: {choice}" for one in definition.game.rulings for choice in one.choices}
    assert definition.noted()
    assert {choice for one in definition.noted() for choice in one.get("settled_by", ())} <= choices


def assert_is_fit_to_send(answer, game):
    """Each fault is there once, the gravest first, with an example and a fix. No wording is kept for nothing."""
    findings, subject = answer.findings, Subject(game)
    ranks = [["changes play", "unclear", "cosmetic"].index(one.severity) for one in findings]
    assert ranks == sorted(ranks)
    assert len({(one.kind, one.summary) for one in findings}) == len(findings)
    assert all(one.example and one.fix for one in findings)
    assert all(one.witness.scenario and one.witness.look_at for one in findings if one.severity == "changes play")
    assert '"' not in errata(answer)
    assert answer.undecided == []
    reworded = [one for one in findings if one.worded_by_a_model and one.found_by != "noted"]
    assert errata(answer).count("A language model wrote the statement") == len(reworded)
    assert errata(answer).count("and set up the position") == sum(one.witness.set_up_by_a_model for one in reworded)
    by_title = {one.title: one for one in findings}
    for entry in (*subject.listed_in("wording.yaml"), *subject.listed_in("noted.yaml")):
        assert "table" not in entry or by_title[entry["title"]].witness.scenario, entry["title"]
        assert len(by_title[entry["title"]].found_as) >= len(entry.get("covers", ())), entry["title"]


def is_in_the_docs(answer):
    docs = Path(__file__).parents[3] / "docs"
    return runpy.run_path(docs / "generate.py")["findings"](answer) in (docs / "findings.md").read_text("utf-8")


@pytest.fixture
def one_position(monkeypatch):
    """The variations on the proving ground take much of an audit, and the books as printed test those."""
    monkeypatch.setattr(searching, "_SMALL_POSITIONS", 1)


def test_house_rules_are_tested_against_the_book_and_each_other_and_come_first(one_position):
    answer = api.audit(
        with_rules(
            {"permit": "assault", "when": f"{INTO_CITIES} and target.kind == 'city' and unit.combat >= 4"},
            {"forbid": "assault", "when": "unit.combat <= 4 and unit.type != '<b>*x*'"},
            {"forbid": "transfer", "when": "unit.contingent == 'Iranian'"},
            {"forbid": "transfer", "when": "unit.heavy"},
            {"permit": "stage", "when": "unit.contingent == 'Iranian'"},
            {"permit": "stage", "when": "unit.contingent == 'Northern Alliance'", "overrides": ["15.0"]},
            {"forbid": "march", "when": "target.name == 'Kabul' and target.terrain == 'mountain'"},
            {"permit": "march", "when": "unit.type == 'air'"},
            {
                "permit": "mobilize",
                "when": "unit.type == 'hq' and unit.contingent == 'US' and target.name == 'Pakistan'",
            },
        )
    )
    own = [(one.kind, *one.rules) for one in answer.findings[: answer.counted]]
    assert own == [
        ("contradiction", "H1", "H2"),
        ("contradiction", "H5", "15.0"),
        ("contradiction", "H8", "16.0"),
        ("exploit", "19.4", "H6"),
        ("redundant", "H3"),
        ("redundant", "H7"),
    ]
    assert [one.found_by for one in answer.findings[: answer.counted]] == [*["search"] * 3, "query", *["search"] * 2]
    noted = [one.rules for one in answer.findings if one.found_by == "noted"]
    assert ["3.9"] in noted and ["11.1", "4.1"] not in noted  # The default `fractions` settles the second.
    assert not any(one.own for one in answer.findings[answer.counted :])
    assert answer.findings[0].witness.scenario["components"]["units"]["Unit 1"]["combat"] == 4
    assert r"\<b\>\*x\*" in errata(answer)


def test_a_file_whose_rules_only_narrow_the_book_exits_0(tmp_path, one_position):
    file = tmp_path / "narrow.json"
    rules = [
        {"forbid": "transfer"},
        {"allow": "assault", "when": "unit.elite"},
        {"set": "unit.movement_allowance", "to": 1},
        {"set": "place.airbase", "to": "false", "when": "place.kind == 'city'"},
        {"limit": "count(u for u in place.units if u.heavy)", "to": 9},
        {"charge": ["march", "assault"], "amount": 1},
        {"warn": "place.airbase"},
        {"forbid": "march", "when": "any(u.combat > unit.combat for u in target.units)"},
        {"permit": "stage", "when": "count(u for u in target.units) == 0 and unit.contingent == 'US'"},
        {"forbid": "stage", "when": "any(u.heavy for u in target.units)"},
    ]
    file.write_text(json.dumps(HEAD | {"house_rules": [{"id": f"H{at}", **one} for at, one in enumerate(rules)]}))
    result = CliRunner().invoke(app, ["audit", str(file)], catch_exceptions=False)
    assert (result.exit_code, "0 findings" in result.stdout, "No contradiction remains" in result.stdout) == (
        0,
        True,
        True,
    )


@pytest.mark.parametrize(
    ("rulings", "legal_under", "rule", "orders"),
    [
        ({"flights": "onward"}, "first", None, 1),
        ({"mountain-roads": "pass"}, "first", "16.4", 1),
        ({"assault-bases": "controlled"}, "second", "19.5", 1),
        ({"airlift-cap": "all-flights"}, "second", "19.3", 2),
        ({"second-fob": "two"}, "second", "19.3", 2),
    ],
)
def test_compare_gives_orders_that_only_one_side_allows(rulings, legal_under, rule, orders):
    answer = api.compare(with_rules(rulings=rulings), "default")
    assert (answer.same, answer.legal_under, len(answer.orders)) == (False, legal_under, orders)
    assert rule is None or f"({rule})" in answer.refusal


def test_compare_proves_that_rules_worded_differently_are_the_same():
    one = with_rules({"forbid": "assault", "when": "unit.contingent != 'US'"})
    other = with_rules({"forbid": "assault", "when": "unit.contingent == 'NATO'"}, rulings={"combat": "optional"})
    assert api.compare(one, other).same is True


def test_compare_claims_no_proof_where_only_prices_differ():
    assert api.compare(with_rules(rulings={"fractions": "together"}), "default").same is None


@pytest.mark.parametrize(
    ("rule", "same"),
    [
        ({"limit": "count(u for u in place.units)", "to": 2}, False),
        ({"forbid": "march", "when": "any(u.heavy for u in target.units)"}, False),
        ({"forbid": "march", "when": "any(u.combat > unit.combat for u in target.units)"}, None),
        ({"charge": "march", "amount": 1}, None),
        ({"warn": "place.airbase"}, True),
    ],
)
def test_compare_says_same_of_a_house_rule_only_where_that_is_proved(rule, same):
    answer = api.compare(with_rules(rule), "default")
    assert answer.same is same
    assert same is not False or "(H1)" in answer.refusal


@pytest.mark.parametrize("seed", range(12))
def test_the_referee_agrees_with_a_difference(seed):
    house_rules = positions.house_rules(random.Random(seed))
    answer = api.compare(api.load(HEAD | {"house_rules": house_rules}), "default")
    assert answer.same is not None
    if not answer.same:
        data = answer.witness.scenario
        data["components"] = {"staging": {}, "zones": {}, "borders": [], "roads": [], "assets": {}} | data["components"]
        for zone in data["components"]["zones"].values():
            zone.setdefault("kind", "region")
        verdicts = [referee.judge(data | {"house_rules": rules}).legal for rules in (house_rules, [])]
        assert verdicts == [answer.legal_under == "first", answer.legal_under == "second"]
