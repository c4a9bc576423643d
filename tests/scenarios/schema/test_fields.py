"""Numbers, prices and ticks, as people write them."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from staffwork.scenarios.schema.fields import read_amount, read_name, read_price, read_tick, read_whole

PRICES = {
    "1/3": ["1/3", "⅓", "0.333", "0,333", ".33", "0.3333333333333333", "1 / 3", "1⁄3", "3.333333333333e-1"],
    "2/3": ["0.66", "0.67", "0.667"],
    "3/2": ["1.5", "1,5", "1½", "1 1/2", "1¹⁄₂", "1.50"],
    "3/10": ["0.3", "0.30000000000000004"],
    "17/50": ["0.34"],
    "10": ["010", "+10", "1e1", "10."],
}


@pytest.mark.parametrize(("price", "written"), [(price, one) for price, forms in PRICES.items() for one in forms])
def test_prices(price, written):
    assert read_price(written) == Fraction(price)


@pytest.mark.parametrize(
    ("reader", "written", "message"),
    [
        (read_price, "1/0", "needs a number"),
        (read_price, "-1", "from 0 to 9999"),
        (read_price, "NaN", "needs a number"),
        (read_price, "0.1234", "three decimal places"),
        (read_amount, "1,000", "thousands or a decimal"),
        (read_amount, "1e99", "from 0 to 1000000"),
        (read_whole, "2.5", "whole number"),
        (read_whole, "2²", "whole number"),
        (read_whole, "0x10", "whole number"),
        (read_whole, "true", "whole number"),
        (read_whole, "9" * 5000, "whole number"),
        (read_tick, "maybe", "true or false"),
        (read_name, "a\x1b[2J", "printable"),
        (read_name, "a" * 101, "1 to 100"),
        (read_name, ["a"], "has a list"),
    ],
    ids=lambda value: str(value)[:12] if isinstance(value, str) else "",
)
def test_refusals(reader, written, message):
    with pytest.raises(ValueError, match=message):
        reader(written)


def test_ticks():
    assert [read_tick(word) for word in ("TRUE", "Yes", "x", "1", "no", "Off", "0")] == [True] * 4 + [False] * 3


@settings(max_examples=100, derandomize=True)
@given(st.fractions(0, 20, max_denominator=12), st.integers(3, 15))
def test_a_rounded_fraction_is_that_fraction(price, places):
    assert read_price(f"{float(price):.{places}f}") == read_price(str(price)) == price
