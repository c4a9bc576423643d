"""Without any one statement, or with another ruling, some answer changes. `make witnesses` finds the positions."""

from pathlib import Path

import pytest
from helpers.striking_out import guarded
from helpers.witnesses import Witnesses

from staffwork.model.insurgency.game import GAME


@pytest.fixture(scope="module")
def witnesses():
    return Witnesses(Path(__file__).parent)


def test_striking_out_any_statement_but_a_note_for_the_audit_changes_an_answer(witnesses):
    assert witnesses.unnoticed(guarded(GAME)) == []


def test_each_choice_of_each_ruling_changes_an_answer(witnesses):
    assert witnesses.idle_choices(GAME) == []
