"""16 and 17.2.1: the price of each option and level, and how often and where each can be taken."""

from itertools import combinations

import pytest
from helpers.gulf import check
from helpers.verdicts import blamed

ADVANCED = {
    "16.1.1": 5,
    "16.1.2": 5,
    "16.1.3": 5,
    "16.2": 10,
    "16.3": -12,
    "16.4": 5,
    "16.5": 3,
    "16.6": 10,
    "16.7": 0,
    "16.9": 0,
    "16.11": -40,
    "16.12": -20,
    "16.13.4.1": -6,
    "16.15": 0,
    "16.16": 0,
    "16.19": -5,
    "16.20": -10,
}
ANY_GAME = {"16.8": 0, "16.13.3.1": 10, "16.14": 5, "16.17": -10, "16.18": 5}
NATIONS = {"16.13.1": 20, "16.13.2": 10, "16.13.3": -25, "16.13.4": -20}
"""VP for the non-Allied side, or below zero for the Allies."""
CONCEDING_NOTHING = ("16.3", "16.13.3.1")
"""Their VP go to the side that takes the handicap."""
LEVELS = {"Commonwealth": (7, 35, 48, 57), "France": (5, 19, 29, 31), "Russia": (9, 34, 40, 68), "PRC": (9, 47, 56, 60)}


def taking(options, count=1):
    return f"orders: [{', '.join(f'{{option: {rule}, count: {count}}}' for rule in options)}]"


def without(options, *left_out):
    return {rule: vp for rule, vp in options.items() if rule not in left_out}


@pytest.mark.parametrize(
    ("position", "options"),
    [
        ("intervention: {France: 2, PRC: 2}", without(ADVANCED | ANY_GAME, "16.13.3.1")),
        ("scenario: persian-incursion", without(ANY_GAME | NATIONS, "16.13.4")),
        ("scenario: persian-incursion", {"16.13.4": -20}),
        ("scenario: extended-buildup", dict.fromkeys(without(NATIONS, "16.13.4"), 0)),
        ("scenario: strategic-surprise", dict.fromkeys(without(NATIONS, "16.13.3"), 0)),
    ],
    ids=["Advanced", "Standard", "the PRC", "paid by level", "paid by level, with the PRC"],
)
def test_the_price_of_each_option(position, options):
    answer = check(f"{position}, {taking(options)}")
    prices = [*options.values(), *((19, -47) if "intervention" in position else ())]
    assert (answer.verdict, answer.starting_vp["non_allied"], answer.starting_vp["allied"]) == (
        "legal",
        sum(vp for vp in prices if vp > 0),
        sum(-vp for vp in prices if vp < 0),
    )
    assert [step.np for step in answer.phases[0].steps] == [
        0 if rule in CONCEDING_NOTHING else abs(vp) for rule, vp in options.items()
    ]


def test_no_option_but_the_first_is_taken_twice():
    options = [*ADVANCED, *ANY_GAME, *NATIONS]
    found = check(f"intervention: {{France: 2, Russia: 3}}, {taking(options, 2)}").violations
    assert {one.rule for one in found if "can be taken once" in one.message} == set(options) - {"16.1.1"}


def test_the_advanced_options_are_barred_from_a_standard_game():
    found = check(f"scenario: persian-incursion, {taking(ADVANCED | ANY_GAME)}").violations
    assert {one.rule for one in found if "needs an Advanced scenario" in one.message} == set(ADVANCED)


def test_no_nation_intervenes_in_a_scenario_that_does_not_list_it():
    found = check(f"scenario: qeshm-if-you-can, {taking(NATIONS)}").violations
    assert {one.rule for one in found if "lists its forces" in one.message} == set(NATIONS)


def test_the_prcs_aircraft_need_it_on_any_ruling():
    assert blamed(check("options: [16.13.4.1], rulings: {prc-aircraft: any-level}")) == "16.13.4.1"


def raising(*levels):
    return f"orders: [{', '.join(f'{{intervene: {nation}, level: {level}}}' for nation, level in levels)}]"


@pytest.mark.parametrize("patron", ["Russia", "PRC"])
@pytest.mark.parametrize(("old", "new"), list(combinations(range(5), 2)))
def test_a_higher_level_costs_the_difference(patron, old, new):
    nations = {"Russia": ("Commonwealth", "Russia"), "PRC": ("France", "PRC")}[patron]
    answer = check(f"intervention: {dict.fromkeys(nations, old)}, {raising(*((one, new) for one in nations))}")
    due = [LEVELS[one][new - 1] - (0, *LEVELS[one])[old] for one in nations]
    assert (answer.verdict, [step.np for step in answer.phases[0].steps]) == ("legal", due)


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_a_level_that_is_reached_is_not_ordered(level):
    found = check(f"intervention: {dict.fromkeys(LEVELS, level)}, {raising(*((one, level) for one in LEVELS))}")
    assert blamed(found) == "16.13 17.2.1.1:0 17.2.1.1:1 17.2.1.1:2 17.2.1.1:3"


def test_one_level_is_chosen_for_each_nation():
    found = check(raising(*((nation, level) for nation in LEVELS for level in (1, 2)))).violations
    assert [one.orders for one in found if one.rule == "17.2.1.1"] == [[0, 1], [2, 3], [4, 5], [6, 7]]


def test_choices_are_made_before_the_first_turn_only():
    assert blamed(check("orders: [{option: 16.3}, {option: 16.2, turn: 2}]")) == "17.2:1"
