"""Rule numbers, and the wording of what cites them."""

import pytest
from helpers.playing import scenario
from helpers.seeded import read
from helpers.table import march

from staffwork.model.engine.game import rules_of
from staffwork.model.engine.judge import judge
from staffwork.model.logic.terms import Range, Symbol, if_, term
from staffwork.model.rulebook.clauses import falls_under, rule_order
from staffwork.model.rulebook.messages import listed, say
from staffwork.model.rulebook.symbols import PLACE

FEW, MANY, ANY = (Symbol("count", Range(low, high))() for low, high in ((1, 3), (2, 99), (0, 99)))


@pytest.mark.parametrize(
    ("number", "within", "outside"),
    [
        ("19.3", "19.3 19.3(2) 19.3.1", "19.30 19.4 19"),
        ("19.0", "19.0 19.3 19.3(2)", "190.1 1.9"),
        ("1", "1.4", "19.3"),
    ],
)
def test_a_number_holds_its_own_parts(number, within, outside):
    assert [rule for rule in f"{within} {outside}".split() if falls_under(rule, number)] == within.split()


def test_rules_sort_by_number_with_house_rules_last():
    assert sorted(["H1", "11.1", "8.10", "8.9(2)", "8.9"], key=rule_order) == ["8.9", "8.9(2)", "8.10", "11.1", "H1"]


@pytest.mark.parametrize(
    ("blank", "figure", "words"),
    [
        ("{n}", term(1), "1"),
        ("{n:point}", term(1), "1 point"),
        ("{n:point}", term(2), "2 points"),
        ("{n}", FEW, "1 to 3"),
        ("{n:point}", if_(FEW >= 2, 4, 2), "2 to 4 points"),
        ("{n:point}", MANY, "at least 2 points"),
        ("{n:point}", ANY, "an unknown number of points"),
        ("{n:name}", if_(FEW >= 2, "Town", "some zone"), "some zone"),
    ],
)
def test_a_figure_says_what_is_known_of_it(blank, figure, words):
    assert say("{place}: " + blank, {PLACE: "Gate"}, {"n": figure}) == f"Gate: {words}"


def test_a_list_in_words():
    assert [listed("abc"[:count]) for count in range(4)] == ["", "a", "a and b", "a, b and c"]


def test_orders_of_two_turns_are_dated_and_each_turns_end_is_kept():
    two = read(scenario(march("Foot", "Town"), march("Foot", "Field") | {"turn": 3}, Gate="Foot"))
    assert [two.describe(order)[-9:] for order in two.orders] == ["in turn 2", "in turn 3"]
    last = judge(rules_of(two), two.board, two.orders, two.turns).turn
    ends = [
        [place for place, pieces in last.as_of(turn).stock.items() if "Foot" in map(str, pieces)] for turn in (0, 1)
    ]
    assert ends == [["Town"], ["Field"]]
