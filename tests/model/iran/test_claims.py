# ruff: noqa: E501 - a case keeps to one line
"""What the book says that no order reaches: its formulas, lists and sums."""

import pytest
from helpers.claims import answers, defeated, discrepancies, flaws, in_force, sums
from helpers.gulf import file
from helpers.verdicts import table

GAME = "next-war-iran"


@pytest.mark.parametrize(("points", "by_roll"), [(1, "2 1 0"), (4, "2 2 1 1 1 0"), (5, "2 2 2 1 1 1 0")])
def test_the_damage_of_a_strike_13_2_3(points, by_roll):
    rolls = (f"die: {die}, Strike Points on the strike: {points}" for die in range(points + 2))
    assert " ".join(answers(GAME, "damage results from a strike", one) for one in rolls) == by_roll


@table("""
    4 | level of its row: 4, arm: air
    1 | level of its row: 1, arm: ground
    2 | arm: air
    2 | arm: naval
    3 | arm: helicopter
    3 | arm: ground, nation: France, Marine: true
    3 | arm: ground, nation: France, airborne: true
    3 | arm: ground, nation: Commonwealth, Marine: true
    3 | arm: ground, nation: Commonwealth, name: 16 UK
    4 | arm: ground, nation: Commonwealth, movement: leg, HQ: true
    3 | arm: ground, nation: Russia, independent: true
    4 | arm: ground, nation: Russia, airborne: true, HQ: true
    3 | arm: ground, nation: PRC, HQ: true
    3 | arm: ground, nation: PRC, movement: leg
    4 | arm: ground, nation: PRC, movement: mechanized, independent: true
""")
def test_the_level_that_brings_a_unit_17_3_2(expected, position):
    assert answers(GAME, "the intervention level that a unit needs", position) == expected


@pytest.mark.parametrize(
    ("nation", "expected"),
    [
        ("Commonwealth", "non_allied and non_allied"),
        ("France", "non_allied and non_allied"),
        ("Russia", "non_allied and allied"),
        ("PRC", "non_allied and allied"),
    ],
)
def test_the_tables_of_17_2_1_2_and_the_options_of_16_13_agree_only_on_the_west(nation, expected):
    assert answers(GAME, f"who gains the VP for {nation}'s intervention", "rulings: as-written") == expected


def test_short_range_from_the_ocean_is_a_gap():
    assert flaws(in_force(GAME), "13.3.1") == {"gap 13.3.1"}


def test_a_handicap_with_no_troops_defeats_its_purpose():
    always = "options: [16.13.3.1], rulings: {russian-handicap: always}"
    assert [defeated(file(f"{always}, intervention: {{Russia: {n}}}"))["16.13.3.1"] for n in (2, 3)] == [True, False]


def test_the_gulf_examples_read_the_wrong_column():
    assert (sums(in_force(GAME)), sums(in_force(GAME, {}))) == (["17.4.1: 0", "17.4.1: 1"], [])


DISCREPANCIES = """
    17.1 lacks 16.14: 1/3, 2/3, 3/3
    17.1.1 repeats 1/1, 2/1, 3/1
    17.1.2 repeats 1/1, 2/1, 3/1
    17.1.3 repeats 1/1, 2/1, 3/1
    17.1.3 lacks 16.8: HQs
    17.1.3 lacks 5.5.3.5: ssm points
    17.3.2.4: 3 / 17.7: 4
    17.3.2.4: 3 / 17.8: 4
    17.5.5 lacks 8.6: MiG-29, Mi-24
    17.5.5 lists 11
    17.5.6 lists 6
    18.2 lacks 17.6: Iran / 17.7: Iran / 17.8: Iran
    18.2.1 lacks 17.8: F-35A 3
    Iran OOB lacks 18.1: 57AF/Kar / 17.1.2: 58 Cdo 1, 58 Cdo 2, 58 Cdo 3, 3/30 / 17.1.3: 58 Cdo 1, 58 Cdo 2, 58 Cdo 3, 57AF/Kar / 17.8: 3/30
"""


def test_the_lists_and_figures():
    assert discrepancies(in_force(GAME)) == sorted(map(str.strip, DISCREPANCIES.strip().splitlines()))
