"""What the judge must not pass over, and how it words a figure that is not known."""

from dataclasses import replace

import pytest
from helpers.playing import scenario
from helpers.seeded import read
from helpers.table import COMPONENTS, assault, check, cited, march, mobilize

from staffwork.model.enduring_freedom.vocabulary import EDGES, place
from staffwork.model.engine.game import rules_of
from staffwork.model.engine.judge import judge
from staffwork.model.logic.terms import TRUE, Symbol, if_, term
from staffwork.model.rulebook.clauses import Limit
from staffwork.model.rulebook.messages import say


def breaches(made):
    return judge(rules_of(made), made.board, made.orders).breaches


@pytest.mark.parametrize(("bound", "expected"), [(1, ["Cave is over (H)."]), (2, [])])
def test_a_limit_can_be_broken_before_any_order_adds_to_it(bound, expected):
    load = place.count(EDGES) + 2
    limit = Limit(rule="H", text="New.", load=load, bound=term(bound), where=place.stronghold, says="{place} is over")
    assert [one.message() for one in breaches(replace(read(scenario()), house_rules=(limit,)))] == expected


def test_a_refused_order_leaves_the_doubt_about_another():
    made = {
        "format": 1,
        "game": "enduring-freedom",
        "components": {"base": "printed", "units": COMPONENTS["units"]},
        "position": {"turn": 2, "np": 40, "units": {"Bagram": ["Paras 1"], "Pakistan": ["Jets 1"]}},
        "orders": [march("Jets 1", "Khyber"), assault("Paras 1", "Gardez")],
    }
    found = {(one.rule, one.when is TRUE) for one in breaches(read(made)) if one.clause}
    assert found == {("16.0", True), ("19.7", False)}


def test_an_unsure_number_is_a_range_and_an_unsure_name_is_the_general_one():
    unsure = Symbol("unsure", bool)()
    figures = {"load": if_(unsure, 2, 1), "zone": if_(unsure, "Peak", "a zone")}
    assert say("{load:point} in {zone:name}", {}, figures) == "1 to 2 points in a zone"


THREE = [assault(unit, "Cave") for unit in ("Paras 1", "Paras 2", "Foot")]


def test_a_refused_order_weighs_on_no_limit():
    assert cited(check(*THREE, Gulf="Paras 1, Paras 2, Foot")) == ["19.5 2"]


def test_assaults_are_excused_from_an_airbases_capacity_19_8():
    paras = [f"Paras {number}" for number in (1, 2, 3)]
    assert cited(check(*(assault(unit, "Field") for unit in paras), Gulf=", ".join(paras))) == []


def test_each_order_is_told_its_own_price():
    answer = check(mobilize("Foot", "Gulf"), mobilize("Tanks", "Gulf"))
    assert [step.np for step in answer.phases[0].steps] == [2, 3]
