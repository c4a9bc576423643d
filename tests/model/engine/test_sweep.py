"""Passing over the quiet places must lose none at which a term holds."""

import pytest

from staffwork import api
from staffwork.model.engine.effects import bindings_of
from staffwork.model.engine.game import rules_of
from staffwork.model.engine.judge import judge
from staffwork.model.engine.sweep import where_it_may_hold
from staffwork.model.logic.terms import FALSE, ZERO
from staffwork.model.rulebook.clauses import Effect
from staffwork.scenarios.games import find_game


@pytest.mark.parametrize(
    ("game", "example"),
    [
        ("enduring-freedom", "illegal-orders.yaml"),
        ("next-war-iran", "iran-turn.yaml"),
        ("next-war-insurgency", "insurgency-illegal-orders.yaml"),
    ],
)
def test_every_load_fault_and_effect_is_nothing_where_it_is_passed_over(game, example):
    [file] = (one for one in find_game(game).examples() if one.name == example)
    scenario = api.load(str(file))._document.scenario
    rules = rules_of(scenario)
    turn = judge(rules, scenario.board, scenario.orders).turn
    effects = (rules.expand(one.holds) for one in rules.each(Effect) if one.says)
    passed_over = 0
    for subject in (*(one.load for one in rules.limits), *(one.holds for one in rules.faults), *effects):
        bindings = bindings_of(turn, subject)
        kept = set(map(id, where_it_may_hold(turn, subject, bindings)))
        for binding in (one for one in bindings if id(one) not in kept):
            assert turn.read(subject, binding) in (FALSE, ZERO), (subject, binding)
            passed_over += 1
    assert passed_over > 100
