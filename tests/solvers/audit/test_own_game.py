"""Faults planted in a user's game: each is found, with a witness that the checker opens, and goes when it is mended."""

import json
from copy import deepcopy

import pytest
from typer.testing import CliRunner

from staffwork import api
from staffwork.cli.commands.main import app
from staffwork.model.logic.terms import all_of
from staffwork.scenarios.auditing.sample_boards import samples_of
from staffwork.scenarios.auditing.source import Source
from staffwork.solvers.audit.sample_turns import PositionFinder, SampleTurns, Unknowns

CARAVAN = {
    "format": 1,
    "game": {
        "title": "Caravan",
        "turns": 5,
        "unit": {"sort": ["camel", "cart"], "load": "number"},
        "place": {"well": "flag", "dunes": "flag", "stalls": "number"},
        "links": ["track"],
        "marks": {"watered": "one-turn", "lame": "lasting"},
        "phases": [
            {"name": "Dawn", "orders": {"drink": {"shape": "act", "gains": ["watered"]}}},
            {"name": "Day", "orders": {"trek": {"shape": "path", "longest": 2}}},
        ],
        "rules": [
            {"id": "1", "allow": "drink", "when": "origin.well and unit.sort == 'camel'"},
            {"id": "2", "allow": "trek", "when": "not unit.lame"},
            {"id": "3", "forbid": "trek", "when": "any(p.dunes for p in path) and not unit.watered"},
            {"id": "4", "limit": "sum(u.load for u in place.units)", "to": "place.stalls"},
            {"id": "5", "charge": "trek", "amount": 1},
        ],
    },
    "components": {
        "places": {
            "Oasis": {"well": True, "stalls": 4},
            "Erg": {"dunes": True, "stalls": 2},
            "Wadi": {"stalls": 2},
            "Souk": {"stalls": 4},
        },
        "links": {"track": [["Oasis", "Erg"], ["Erg", "Wadi"], ["Wadi", "Souk"]]},
        "units": {"Camel": {"sort": "camel", "load": 1, "count": 2}, "Cart": {"sort": "cart", "load": 2}},
    },
    "position": {"turn": 1, "units": {"Oasis": ["Camel 1", "Camel 2", "Cart"]}},
}
AT_THE_SOUK = "any(u.sort == '{}' for u in places['Souk'].units)"


def caravan(*rules, without=(), **sections):
    data = deepcopy(CARAVAN) | sections
    data["game"]["rules"] = [one for one in data["game"]["rules"] if one["id"] not in without]
    data["game"]["rules"] += [{"id": id, **rule} for id, rule in zip("ABC", rules, strict=False)]
    return data


def audit(data, **options):
    return api.audit(api.load(data), **options)


def found(answer):
    return [(one.kind, *one.rules) for one in answer.findings]


def test_a_sound_game_has_no_finding_and_the_bound_is_stated():
    answer = audit(caravan())
    assert (answer.findings, answer.undecided) == ([], [])
    assert answer.searched == {"units": 4, "like_units": 32, "places": 4, "path_length": 2, "turns": 1}
    assert "4 places, paths of up to 2 steps" in answer.bound


TOLL = {"set": "place.toll", "to": 1}
DEAR = {"set": "place.toll", "to": 2, "when": "place.well"}
CONVOY = {"permit": "trek", "when": "count(u for u in origin.units) >= 12"}
HEAVIEST = {"permit": "trek", "when": "count(u for u in origin.units if u.load < unit.load) >= 2"}


@pytest.mark.parametrize(
    ("faulty", "finding", "mended"),
    [
        ([CONVOY], ("contradiction", "A", "3"), [CONVOY | {"overrides": ["3"]}]),
        ([HEAVIEST], ("contradiction", "A", "3"), [HEAVIEST | {"overrides": ["3"]}]),
        ([TOLL, DEAR], ("contradiction", "A", "B"), [TOLL, DEAR | {"overrides": ["A"]}]),
        (
            [DEAR, {"charge": "trek", "amount": "sum(p.toll for p in path)"}],
            ("gap", "A", "B"),
            [DEAR, TOLL | {"when": "not place.well"}],
        ),
        (
            [{"allow": "drink", "when": "unit.watered"}],
            ("gap", "A"),
            [{"allow": "drink", "when": "unit.lame"}],
        ),
        (
            [{"forbid": ["drink", "trek"], "when": "unit.sort == 'cart' and unit.lame"}],
            ("redundant", "A"),
            [{"forbid": ["drink", "trek"], "when": "unit.sort == 'cart'"}],
        ),
        (
            [{"allow": "trek", "when": "unit.watered and not unit.lame"}],
            ("redundant", "A"),
            [{"allow": "trek", "when": "unit.watered"}],
        ),
        (
            [{"limit": "sum(u.load for u in place.units if u.lame)", "to": "place.stalls"}],
            ("redundant", "A"),
            [{"limit": "count(u for u in place.units if u.lame)", "to": 9}],
        ),
        (
            [
                {"permit": "drink", "when": "unit.sort == 'cart'"},
                {"limit": "count(o for o in orders if o.kind == 'drink' and o.unit.sort == 'cart')", "to": 0},
            ],
            ("contradiction", "A", "B"),
            [
                {"permit": "drink", "when": "unit.sort == 'cart'"},
                {"limit": "count(o for o in orders if o.kind == 'drink')", "to": 1},
            ],
        ),
    ],
)
def test_a_planted_fault_is_found_once_and_goes_when_mended(faulty, finding, mended):
    answer = audit(caravan(*faulty))
    assert (found(answer), answer.undecided) == ([finding], [])
    [one] = answer.findings
    if one.witness.scenario:
        cited = {violation.rule for violation in api.check(api.load(one.witness.scenario)).violations}
        assert cited == ({finding[2]} if "permit" in faulty[0] else set())
    else:
        assert one.bound in one.witness.facts[0]
    assert found(audit(caravan(*mended))) == []


def test_a_verb_that_nothing_allows_is_a_gap():
    assert ("gap", "drink") in found(audit(caravan(without=["1"])))


def test_counts_that_no_units_can_make_are_no_contradiction():
    alone = {"permit": "drink", "when": "count(u for u in origin.units) == 1"}
    assert (
        found(audit(caravan(alone, {"forbid": "drink", "when": "count(u for u in origin.units if u.lame) > 1"}))) == []
    )


def test_a_rule_that_needs_a_larger_board_is_not_called_redundant():
    answer = audit(
        caravan({"forbid": "trek", "when": "count(p for p in origin.track if p.stalls > origin.stalls) > 8"})
    )
    assert (answer.findings, answer.notes) == ([], ["So small a board shows no use for A. A larger one may."])


def of_many(template, many):
    return " and ".join(template.format(number) for number in range(many))


BEYOND_THE_SAMPLE = [
    "count(target.units) > 300",
    "sum(u.load for u in target.units if u.load == 1) > 300",
    "count(target.track) > target.stalls and target.stalls > 20",
    of_many("any(u.load == {} for u in target.units)", 7),
    of_many("any(p.stalls == {} for p in target.track)", 8),
]


def drinking(*rules):
    data = caravan({"allow": "drink"}, *rules, without="12345")
    data["game"]["phases"] = [{"name": "Dawn", "orders": {"drink": "act"}}]
    return data


@pytest.mark.parametrize("large", BEYOND_THE_SAMPLE)
def test_nothing_is_claimed_of_a_rule_that_is_beyond_the_sample(large):
    ban = {"forbid": "drink", "when": "target.well"}
    wider = ban | {"when": f"{large} or target.well"}
    assert ("redundant", "B") not in found(audit(drinking(wider, ban)))
    assert api.compare(api.load(drinking(ban)), api.load(drinking(wider))).same is not True


def test_the_sample_grows_to_fit_a_count_of_neighbours():
    permit = {"permit": "drink", "when": "target.well"}
    answer = audit(drinking({"forbid": "drink", "when": "count(target.neighbours) >= 5"}, permit))
    assert (("contradiction", "C", "B") in found(answer), answer.searched["places"]) == (True, 7)
    assert ("gap", "B") in found(audit(drinking(TOLL | {"when": "count(place.neighbours) < 4"})))


def test_the_sample_grows_to_prove_a_count_of_neighbours_redundant_or_the_same():
    ban, same = ({"forbid": "drink", "when": f"count(target.track) {test}"} for test in (">= 4", "> 3"))
    assert found(audit(drinking(ban, ban | {"when": "count(target.track) > 4"}))) == [("redundant", "C")]
    assert api.compare(api.load(drinking(ban)), api.load(drinking(same))).same is True


def test_a_ban_on_a_value_with_two_cases_at_once_is_not_called_redundant():
    data = drinking(TOLL, DEAR)
    data["game"]["rules"].append({"id": "D", "forbid": "drink", "when": "target.toll == 2"})
    assert found(audit(data)) == [("contradiction", "B", "C")]


def test_a_findings_reading_names_the_rulings():
    data = drinking({"never": "turn == 1"})
    data["game"]["rulings"] = {
        "thirst": {"question": "May carts drink?", "choices": {"all": {}, "none": {"drops": ["A"]}}}
    }
    assert [one.reading for one in audit(data).findings] == ["With `thirst: all`."]


def test_a_contradiction_or_a_gap_beyond_the_sample_is_undecided():
    permit = {"permit": "drink", "when": "target.well"}
    answer = audit(drinking({"forbid": "drink", "when": "count(target.neighbours) > 20"}, permit))
    assert [one.partition(":")[0] for one in answer.undecided] == ["Whether C contradicts B"]
    few = TOLL | {"when": "count(place.neighbours) < 20"}
    assert "always has a case" in audit(drinking(few)).undecided[0]
    assert audit(drinking(DEAR | {"when": "true"}, few | {"overrides": ["B"]})).undecided == []


def test_z3_and_the_checker_agree_on_which_rule_a_turn_breaks():
    data = caravan({"limit": "count(o for o in place.arrivals)", "to": "count(p for p in place.track if p.well)"})
    [sample] = samples_of([Source(api.load(data)._document)])
    turn = SampleTurns(sample, unknowns := Unknowns(sample))
    finder = PositionFinder(unknowns, turn.slots)
    for rule in ("1", "2", "3", "4", "A", "trek", "funds"):
        own = [one for one in turn.demands if one.moment and one.statement and one.statement.rule == rule]
        others = (one.holds for one in turn.demands if one not in own)
        position = finder.find(~all_of(one.holds for one in own), *others)
        assert {one.rule for one in api.check(api.load(sample.write(position).data)).violations} == {rule}


def test_a_game_with_no_position_is_audited(tmp_path):
    game = caravan({"forbid": "trek", "when": "target.name == 'Erg' and unit.lame"}, {"possible": "count(units) > 0"})[
        "game"
    ]
    (file := tmp_path / "game.json").write_text(json.dumps(game))
    assert found(api.audit(str(file))) == [("redundant", "A")]


def test_a_house_rule_beats_the_games_value():
    assert found(audit(caravan(TOLL, house_rules=[DEAR | {"id": "H1"}]))) == []


def test_a_never_is_broken_by_the_fewest_orders_and_holds_over_too_few_turns():
    data = caravan({"never": AT_THE_SOUK.format("camel")}, {"never": "turn == 2"})
    answer = audit(data, turns=2)
    witnesses = {one.rules[0]: one.witness.scenario for one in answer.findings if one.kind == "exploit"}
    assert {rule: len(one["orders"]) for rule, one in witnesses.items()} == {"A": 3, "B": 0}
    assert api.check(api.load(witnesses["A"])).verdict == "legal"
    short = audit(data, turns=1)
    assert (short.findings, len(short.intact), short.searched["turns_from_the_position"]) == ([], 2, 1)


def test_a_possible_that_is_out_of_reach_is_a_gap():
    answer = audit(caravan({"possible": AT_THE_SOUK.format("cart")}, {"possible": AT_THE_SOUK.format("camel")}))
    assert (found(answer), len(answer.intact)) == ([("gap", "A")], 1)


def test_nothing_is_claimed_where_a_value_is_unknown(tmp_path):
    data = caravan({"never": AT_THE_SOUK.format("camel")}, {"possible": AT_THE_SOUK.format("camel")})
    del data["components"]["places"]["Souk"]["stalls"]
    (file := tmp_path / "caravan.json").write_text(json.dumps(data))
    result = CliRunner().invoke(app, ["audit", str(file), "--turns", "2", "--json"], catch_exceptions=False)
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["findings"], answer["intact"], len(answer["undecided"])) == (3, [], [], 2)


def test_the_witnesses_are_saved_and_the_errata_printed(tmp_path):
    (file := tmp_path / "caravan.json").write_text(json.dumps(caravan(CONVOY)))
    result = CliRunner().invoke(app, ["audit", str(file), "--markdown", "--witnesses", str(tmp_path / "seen")])
    assert (result.exit_code, "### 1. Contradiction (A, 3)" in result.stdout) == (1, True)
    assert api.check(api.load(tmp_path / "seen" / "01-contradiction.yaml")).violations[0].rule == "3"


@pytest.mark.parametrize(
    ("other", "same"),
    [
        (caravan({"allow": "trek"}, {"forbid": "trek", "when": "unit.lame"}, without=["2"]), True),
        (caravan({"charge": "drink", "amount": 1}), False),
        (caravan({"income": 1}), False),
        (caravan({"forbid": "trek", "when": "count(p for p in places if p.well) > 20"}), None),
    ],
)
def test_two_versions_of_a_game_are_compared(other, same):
    answer = api.compare(api.load(caravan()), api.load(other))
    assert answer.same is same
    if same is False:
        assert api.check(api.load(answer.witness.scenario)).verdict == "legal"
        assert "(funds)" in answer.refusal
    else:
        assert "2 turns" in answer.bound
