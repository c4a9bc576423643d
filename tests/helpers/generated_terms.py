"""Random terms, each with a plain Python function that gives its value."""

import math
import operator
from fractions import Fraction

from hypothesis import strategies as st

from staffwork.model.logic.terms import ceiling, if_, larger, term

_CONSTANTS = st.sampled_from([-2, -1, 0, 1, 2, 3, Fraction(1, 3), Fraction(-1, 2)])


def _lifted(build, compute, *parts):
    def join(chosen):
        return build(*(one for one, _ in chosen)), lambda values: compute(*(value(values) for _, value in chosen))

    return st.tuples(*parts).map(join)


def numbers(leaves, depth=2):
    """`leaves` are variables or atoms. A value function takes a mapping from each leaf to its value."""
    constants = _CONSTANTS.map(lambda value: (term(value), lambda _: value))
    plain = st.sampled_from(leaves).map(lambda leaf: (leaf, lambda values: values[leaf]))
    if depth == 0:
        return st.one_of(plain, plain, constants)
    inner = numbers(leaves, depth - 1)
    return st.one_of(
        inner,
        _lifted(operator.add, operator.add, inner, inner),
        _lifted(operator.sub, operator.sub, inner, inner),
        _lifted(operator.mul, operator.mul, inner, constants),
        _lifted(ceiling, math.ceil, inner),
        _lifted(larger, max, inner, inner),
        _lifted(if_, lambda test, yes, no: yes if test else no, formulas(leaves, depth - 1), inner, inner),
    )


def formulas(leaves, depth=2):
    side = numbers(leaves, depth)
    tests = st.one_of(_lifted(sign, sign, side, side) for sign in (operator.le, operator.lt, operator.ge, operator.gt))
    if depth == 0:
        return tests
    inner = formulas(leaves, depth - 1)
    return st.one_of(
        tests,
        _lifted(operator.and_, operator.and_, inner, inner),
        _lifted(operator.or_, operator.or_, inner, inner),
        _lifted(operator.invert, operator.not_, inner),
    )
