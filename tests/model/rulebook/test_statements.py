"""Rulings, what bears on a verdict, and a situation in words."""

from dataclasses import replace

import pytest

from staffwork.model.enduring_freedom import facts
from staffwork.model.enduring_freedom.game import GAME
from staffwork.model.enduring_freedom.rules.netwar_points import NP_IN_HAND
from staffwork.model.engine.relevance import bearing_on_orders
from staffwork.model.engine.situation import Situation
from staffwork.model.rulebook.clauses import Ruling


def test_a_ruling_has_only_its_own_choices():
    ruling = Ruling("colour", (), "Which?", {"red": "", "blue": ""})
    assert ruling.chosen("blue").choices == ("blue",)
    with pytest.raises(ValueError, match="no choice"):
        ruling.chosen("green")


def test_what_settles_the_funds_bears_on_orders():
    cases = tuple(one for one in GAME.statements if getattr(one, "value", None) is NP_IN_HAND)
    assert {one.rule for one in bearing_on_orders(replace(GAME, statements=cases))} == {"4.1", "6.0(1)"}


def test_a_situation_has_a_line_for_each_thing_and_leaves_out_what_it_lacks():
    given = {facts.HEAVY("Tanks"): True, facts.AIRMOBILE("Tanks"): False, facts.TURN(): 3}
    assert Situation((), {}, given, tuple(given)).in_words() == ["Tanks: heavy", "turn 3"]
