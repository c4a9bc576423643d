"""The `when` of a house rule."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from staffwork import api

TURN = json.loads((Path(__file__).parents[1] / "samples" / "turn.json").read_text("utf-8"))


def check(when):
    """The sample's one assault takes NATO infantry of 3 factors from the Persian Gulf to Bagram."""
    return api.check(api.load({**TURN, "house_rules": [{"id": "H1", "forbid": "assault", "when": when}]}))


@pytest.mark.parametrize(
    ("when", "holds"),
    [
        ("unit.airmobile and not unit.heavy", True),
        ("Unit.Airmobile AND\n\tunit.elite", False),
        ("unit.contingent in ['us', 'nato']", True),
        ("unit.type not in ('Infantry', 'sof')", False),
        ("-1 < unit.combat <= 3", True),
        ("unit.combat > 3.5 or target.airbase == False", False),
        ("origin.kind == ‘staging’ and target.name == “BAGRAM”", True),
        ("origin.name == target.name", False),
        ("unit.type != 'a#b'", True),
    ],
)
def test_meaning(when, holds):
    assert [one.rule for one in check(when).violations] == ["H1"] * holds


@pytest.mark.parametrize(
    ("when", "column", "message"),
    [
        ("unit.heavy and unit.hevy", 16, "Did you mean 'unit.heavy'"),
        ("unit.combat = 3", 13, "Compare with =="),
        ("unit.contingent == US", 20, "Put a text in quotes"),
        ("'é' == 'é' and unit.combat", 16, "a number, not a condition"),
        ("unit.combat == '3'", 16, "compares a number with a text"),
        ("target.terrain == 'dessert'", 19, "Did you mean 'desert'"),
        ("target.name == 'Kabull'", 16, "Did you mean 'Kabul'"),
        ("unit.type in ['hq' 'sof']", 20, "Put a comma"),
        ("unit.heavy # and unit.elite", 12, "cannot have a comment"),
        ("not " * 40 + "true", 125, "nested over 30"),
        ("x" * 2001, 2000, "2000 characters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_gives_its_column(when, column, message):
    with pytest.raises(api.InputError, match=f"House rule H1, `when`, column {column}: .*{message}"):
        check(when)


def test_it_is_never_executed(tmp_path):
    with pytest.raises(api.InputError, match="column 1: only names"):
        check(f"open({str(tmp_path / 'ran')!r}, 'w')")
    assert not list(tmp_path.iterdir())


def test_a_misspelt_type_is_noted():
    assert any("'infantery'. Did you mean 'infantry'?" in note for note in check("unit.type == 'infantery'").notes)


PIECES = [
    "unit.heavy",
    "unit.combat",
    "unit.type",
    "target.name",
    "and",
    "or",
    "not",
    "in",
    "is",
    "==",
    "<",
    "3",
    "1e999",
    "'US'",
    "''",
    *"()[],-'\\\0é",
]


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=6))
def test_anything_is_judged_or_refused(pieces):
    with suppress(api.InputError):
        assert check(" ".join(pieces)).verdict in ("legal", "illegal")
