"""The evidence that a reference is meant for another section."""

import pytest

BOOK = """1.0 The Harbour
1.1 Boats
Each boat has a skipper and a hold.
1.2 Return after Storms
Whoever is still at sea when it clears comes home free.
1.3 Nets
Roll two dice for the haul, and keep the lower.
1.4 Wages
Everybody aboard takes one coin a day.
2.0 The Town
2.1 Auctions
The highest bid takes the whole lot.
2.2 Repairs
Mending a hull costs three coins.
2.3 Taverns
An idle crew drinks one coin a night.
"""


@pytest.fixture
def sent(answer):
    return lambda words: [(one.kind, one.target, *one.related) for one in answer(BOOK + words).findings]


def test_a_title_may_have_small_words_in_it(sent):
    assert sent('Anybody may "return after storms" (1.2).') == []
    assert sent('Anybody may "return after storms" (1.3).') == [("misdirected", "1.3", "1.2")]


def test_a_title_may_stand_between_see_and_the_number(sent):
    assert sent("Sell it quickly (or see Auctions 2.1).") == []
    assert sent("Sell it quickly (or see Auctions 2.2).") == [("misdirected", "2.2", "2.1")]


def test_the_books_other_references_say_what_a_word_means(sent):
    usage = "Count the haul (1.3). Salt the haul (1.3). Weigh the haul (1.3). "
    assert sent(usage + "Sell the haul (1.3).") == []
    assert sent(usage + "Sell the haul (1.4).") == [("misdirected", "1.4", "1.3")]
    assert sent("Sell the haul (1.4).") == []


def test_words_that_the_book_always_sends_to_one_section_belong_there(sent):
    assert sent("Pay for the nets (2.2).") == [("misdirected", "2.2", "1.3")]
    assert sent("Pay for the nets (2.2). Dry the nets (2.2). Tar the nets (2.2).") == []


def test_a_paragraph_may_have_a_title_of_its_own(sent):
    assert sent("Pay for the nets (2.2b), or for the boats (2.1, Step 2).") == []
