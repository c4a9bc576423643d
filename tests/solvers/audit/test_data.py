"""The searches of lists and figures, on statements that belong to no game."""

from types import SimpleNamespace

from staffwork.model.rulebook.claims import Datum, Roster
from staffwork.solvers.audit.data import rosters


def probes(*statements):
    return list(rosters(SimpleNamespace(each=lambda sort: [one for one in statements if isinstance(one, sort)])))


def found(*statements):
    return [finding.summary for probe in probes(*statements) if (finding := probe.ask())]


def price(rule, value, subject="the price", ceiling=False):
    return Datum(rule=rule, text="A price.", subject=subject, value=value, ceiling=ceiling)


def ships(rule, members, whole=False):
    return Roster(rule=rule, text="Ships.", subject="ships", members=tuple(members), whole=whole)


def test_a_member_listed_twice_is_found():
    assert found(ships("1.1", "abcab")) == ["The list of ships in 1.1 has a and b more than once."]


def test_two_lists_may_share_a_member():
    assert found(ships("1.1", "ab"), ships("1.2", "ab", whole=True)) == []


def test_an_omission_is_named_once_with_every_rule_that_shows_it():
    lists = ships("1.1", "a", whole=True), ships("2.1", "ab"), ships("2.2", "b"), ships("2.3", "c")
    assert found(*lists) == ["The list of ships in 1.1 leaves out b (2.1, 2.2) and c (2.3)."]


def test_figures_that_differ_make_one_finding():
    assert found(price("1.1", 12), price("2.1", 8), price("2.2", 8)) == ["The price is 12 in 1.1 but 8 in 2.1 and 2.2."]


def test_figures_that_agree_or_have_other_subjects_make_none():
    assert found(price("1.1", 8), price("2.1", 8), price("3.1", 5, "the fare")) == []


def test_a_ceiling_may_be_reached_and_not_passed():
    ceiling = price("1.1", 10, ceiling=True)
    assert found(ceiling, price("2.1", 10)) == found(ceiling, price("2.1", 9)) == found(ceiling) == []
    assert found(ceiling, price("2.1", 11)) == ["1.1 holds the price to 10, but it is 11 in 2.1."]


def test_a_probe_keeps_its_key_when_a_ruling_drops_a_figure():
    first, second = price("1.1", 12), price("2.1", 8)
    [before], [after] = probes(first, second), probes(second)
    assert before.key == after.key and before.ask() and not after.ask()
