"""Typed forces, the Islamist mix, and the charts, as people write them."""

import pytest
from helpers.table import COMPONENTS
from hypothesis import given, settings
from hypothesis import strategies as st

from staffwork import api
from staffwork.scenarios.enduring_freedom.odds import typed_forces


def load(position=None, **components):
    data = {"format": 1, "game": "enduring-freedom", "components": COMPONENTS | components, "position": position or {}}
    return api.load(data)._document.scenario


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("4E, 3;3/2", "4e 3 3/2"),
        ("3x2 + ??", "2 2 2 ? ?"),
        ("4e/2 4/2e", "4e/2 4e/2e"),
        ("2d 4/2a 1f", "1f 4/2a 2d"),
        ("'\uff13/\uff12'", "3/2"),
    ],
)
def test_coalition_forces(typed, read):
    assert typed_forces.write_coalition(typed_forces.read_coalition(typed)) == read


@pytest.mark.parametrize(
    ("coalition", "islamists", "words"),
    [
        ("", "2", "There is no counter"),
        ("12", "2", "'12' is no counter"),
        ("2/3", "2", "Write the front first"),
        ("3t", "2", "e elite, f flown in"),
        ("3ae", "2", "takes no other letter"),
        ("3", "3/2", "The Coalition comes first"),
        ("3", "2at", "one type"),
        ("31x1", "2", "up to 30"),
        ("3", None, "Give both forces"),
    ],
)
def test_a_slip_in_a_force_is_named(coalition, islamists, words):
    with pytest.raises(api.InputError, match=words):
        api.odds(coalition, islamists)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text("0123469/?efadtlbx ,*\n\u0663", max_size=10))
def test_any_text_is_read_or_refused(text):
    for read, write in (
        (typed_forces.read_coalition, typed_forces.write_coalition),
        (typed_forces.read_islamists, typed_forces.write_islamists),
    ):
        try:
            force = read(text)
        except api.InputError:
            continue
        assert write(read(write(force))) == write(force)


def test_a_revealed_counter_is_a_factor_a_name_or_a_description():
    mix = {"Leaders": {"type": "HVT", "combat": 1}, "Taliban": {"combat": 2, "count": 3}}
    revealed = [2, "leaders", {"type": "Air Defense", "combat": 1}, {"type": "deception"}]
    scenario = load({"islamists": {"Town": {"revealed": revealed}}}, islamists=mix)
    assert scenario.board.position.islamists["Town"].revealed == (
        ("fighters", 2, False),
        ("high value target", 1, True),
        ("air defence", 1, False),
    )
    assert [("ignored" in note, "does not have" in note) for note in scenario.notes] == [(True, False), (False, True)]


def test_a_users_figure_replaces_its_stand_in_and_no_other():
    charts = load(charts={"np": {"leader": "3Dr", "city": 4}}).board.components.charts
    assert (charts.np["leader"], charts.np["city"]) == ((0, 3), (4, 0))
    assert {"leader", "city", "base"} & charts.stand_ins == {"base"}


@pytest.mark.parametrize(
    ("charts", "words"),
    [
        ({"np": {"reduction": -1}}, "with no sign"),
        ({"np": {"leeder": 1}}, "Did you mean 'leader'"),
        ({"terrain": {"swamp": {"ties": "coalition"}}}, "no row of the terrain chart"),
        ({"terrain": {"mountain": {"ties": "coalition"}}}, "23.4"),
        ({"jihad": {"high": {"number": 1}}}, "level of the Jihad track"),
        ({"jihad": {"9": {"number": 5}}}, "from 0 to 4"),
        ({"placement": ["Gulf"]}, "is a Staging Area"),
    ],
)
def test_a_slip_in_the_charts_is_named(charts, words):
    with pytest.raises(api.InputError, match=words):
        load(charts=charts)
