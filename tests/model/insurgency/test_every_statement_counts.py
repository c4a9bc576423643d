"""Without any one statement, or with another ruling, some answer changes. `make witnesses` finds the positions.

To strike out every statement is slow, so only that command does. Here a seeded share is struck out, with every
statement that has no witness under its own name.
"""

import random
from pathlib import Path

import pytest
from helpers.striking_out import guarded, name_of
from helpers.witnesses import Witnesses

from staffwork.model.insurgency.game import GAME

SHARE = 1 / 5


@pytest.fixture(scope="module")
def witnesses():
    return Witnesses(Path(__file__).parent)


def test_striking_out_any_statement_but_a_note_for_the_audit_changes_an_answer(witnesses):
    share = [one for one in guarded(GAME) if one not in witnesses or random.Random(name_of(one)).random() < SHARE]
    assert witnesses.unnoticed(share) == []


def test_each_choice_of_each_ruling_changes_an_answer(witnesses):
    assert witnesses.idle_choices(GAME) == []
