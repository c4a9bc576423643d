from itertools import product

import pytest
from helpers.generated_terms import formulas, numbers
from hypothesis import given

from staffwork.model.logic.evaluate import at_worst, extreme, possibly, substitute, surely
from staffwork.model.logic.terms import (
    FALSE,
    ONE,
    TRUE,
    ZERO,
    Range,
    Symbol,
    Texts,
    Var,
    all_of,
    conjuncts,
    if_,
    larger,
    same_text,
    term,
)

ATOMS = [Symbol("a", Range(0, 2))(), Symbol("b", Range(1, 3))()]
COUNT = Var("count", 2)
LEAVES = [*ATOMS, COUNT]
WORLDS = [dict(zip(LEAVES, values, strict=True)) for values in product(range(3), range(1, 4), range(3))]


def value_in(subject, world):
    return substitute(subject, {leaf: term(value) for leaf, value in world.items()}).value


@given(numbers(LEAVES))
def test_a_number_folds_to_what_python_computes_and_stays_within_its_bounds(made):
    number, compute = made
    for world in WORLDS:
        assert number.low <= value_in(number, world) == compute(world) <= number.high


@given(formulas(LEAVES))
def test_a_formula_and_its_conjuncts_fold_to_what_python_computes(made):
    formula, compute = made
    for world in WORLDS:
        assert value_in(formula, world) == value_in(all_of(conjuncts(formula)), world) == compute(world)


@given(formulas(LEAVES))
def test_surely_and_possibly_bracket_a_formula_without_its_atoms(made):
    formula, compute = made
    for world in WORLDS:
        counts = {COUNT: world[COUNT]}
        assert value_in(surely(formula), counts) <= compute(world) <= value_in(possibly(formula), counts)


@given(numbers(LEAVES))
def test_extremes_bracket_a_number(made):
    number, compute = made
    for bound in (extreme, at_worst):
        low, high = bound(number, upper=False), bound(number, upper=True)
        for world in WORLDS:
            assert value_in(low, {COUNT: world[COUNT]}) <= compute(world) <= value_in(high, {COUNT: world[COUNT]})


def test_texts_fold_against_their_choices():
    terrain = Symbol("terrain", Texts(("clear", "desert")))("here")
    assert same_text(terrain, term("swamp")) is FALSE
    assert if_(COUNT >= 1, "desert", "clear").is_("desert") == (COUNT >= 1)
    assert substitute(terrain.is_("desert", "clear"), {terrain: term("clear")}) is TRUE


def test_python_operators_that_would_be_silently_wrong_raise():
    with pytest.raises(TypeError, match="is_"):
        _ = COUNT == 3
    with pytest.raises(TypeError, match="no truth value"):
        bool(COUNT >= 1)


def test_variables_of_one_name_are_not_one_variable():
    assert (Var("x") + Var("x")).high == len((Var("x") + Var("x")).parts) == 2


def test_a_plain_number_can_come_first_in_a_difference():
    assert value_in(5 - COUNT, {COUNT: 2}) == 3


def test_two_negations_cancel():
    assert ~~(COUNT >= 1) == (COUNT >= 1)


def test_a_product_whose_factors_may_be_negative_is_still_bracketed():
    for left, right in ((COUNT - 1, ATOMS[0]), (ATOMS[0] - 1, COUNT), (ATOMS[0] - 1, COUNT - 1)):
        low, high = (extreme(left * right, upper=upper) for upper in (False, True))
        for world in WORLDS:
            true = value_in(left, world) * value_in(right, world)
            assert value_in(low, world) <= value_in(left * right, world) == true <= value_in(high, world)


def test_an_atom_that_is_read_both_ways_is_tried_case_by_case():
    a, terrain = ATOMS[0], Symbol("terrain", Texts(("clear", "desert")))("here")
    assert surely((a >= 1) | (a <= 1)) is surely(terrain.is_("clear", "desert")) is TRUE
    assert surely((a >= 2) | (a <= 0)) is FALSE
    assert at_worst(larger(a, 1)) is ONE


def test_a_sum_that_cancels_is_the_one_zero_that_readers_look_for():
    assert COUNT - COUNT is ZERO
    assert COUNT + 1 - COUNT is ONE


def test_a_product_is_bounded_by_the_products_of_its_bounds():
    found = (COUNT + 1) * ATOMS[1]
    assert (found.low, found.high) == (1, 9)


def test_neither_of_two_things_is_a_conjunct_against_each():
    one, other = COUNT >= 1, ATOMS[0] >= 1
    assert conjuncts(~(one | other)) == [~one, ~other]


def test_a_fraction_or_a_free_text_that_is_read_both_ways_is_tried_case_by_case_too():
    share, name = Symbol("share", Range(0, 9, whole=False))(), Symbol("name", Texts())()
    assert surely((share >= 2) | (share <= 2)) is surely(~name.is_("a") | ~name.is_("b")) is TRUE
    assert surely((share >= 2) | (share <= 1)) is surely(name.is_("a", "b")) is FALSE
