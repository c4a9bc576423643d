"""A book that was read badly gains no findings, and one fault in a long book is still found."""

import re

import pytest
from helpers.shepherds import BOOK, CONTENTS, edited, found, long

LONG_BOOK = long(BOOK)
FAR = "Nothing happens here for a very long while.\n" * 80


def without_headings(text, *numbers):
    return edited(text, *((f"\n{number} ", "\n") for number in numbers))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n3.3 Drought\n", " a column that runs on in 3.3 drought and\n"),
        ("while.\nA shepherd must always mind the fleeces (4.2).\n3.3 Drought", "while.3.3 drought"),
        ("\n3.0 Weather\n", "\n"),
    ],
    ids=["columns side by side", "no space", "a chapter's title is a picture"],
)
def test_a_heading_that_was_misread_is_not_called_missing(answer, old, new):
    result = answer(edited(LONG_BOOK, (old, new)))
    assert (found(result), result.withheld) == ([], 1)


def test_a_number_is_missing_only_where_the_passage_was_read_well(answer):
    book = edited(without_headings(LONG_BOOK, "3.2"), ("\n3.5 ", "\n3,5 "))
    assert found(answer(book)) == []
    assert found(answer(edited(book, ("3.4 Gales", f"{FAR}3.4 Gales")))) == [("dangling", "3.2"), ("skipped", "3.2")]


def test_a_lost_page_is_reported_by_its_first_number(answer):
    result = answer(LONG_BOOK[: LONG_BOOK.index("3.2 Frost")] + LONG_BOOK[LONG_BOOK.index("3.5 Fog") :])
    assert (found(result), result.withheld) == ([("dangling", "3.2"), ("skipped", "3.2")], 2)


def test_many_gaps_are_withheld_however_long_the_book_but_a_number_far_out_is_not(answer):
    rules = [f"{chapter}.{section}" for chapter in range(1, 21) for section in range(1, 9)]
    book = "".join(f"\n{number} Rule\nDo as you are told (see 1.1).\n" for number in rules) + "See 20.15."
    gaps = [f"{chapter}.4" for chapter in range(2, 20, 2)]
    assert len(found(answer(without_headings(book, *gaps[:6])))) == 7
    assert found(answer(without_headings(book, *gaps))) == [("dangling", "20.15")]


def test_a_title_that_was_cut_short_or_lost_a_ligature_agrees_with_its_entry(answer):
    body = edited(
        LONG_BOOK, ("4.2 Fleeces", "4.2 eeces"), ("5.2 Thieves", "5.2 Thieves Come By"), ("5.3 Cliffs", "5.3 Crags")
    )
    assert found(answer(CONTENTS + re.sub(r" \(\d\.\d\)", "", body))) == [("contents", "5.3")]


def test_an_entry_may_be_stuck_to_the_page_number_before_it(answer):
    assert found(answer(edited(CONTENTS, ("Frost\n", "Frost 100")) + LONG_BOOK)) == []


def test_a_version_on_every_page_is_no_reference(answer):
    assert found(answer(LONG_BOOK.replace("A shepherd", "Living Rules (1.7)\nA shepherd"))) == []


def test_a_broken_word_is_no_misspelling(answer):
    book = BOOK + "Go to Norwich, stay in Norwich and leave Norwich. Then go to "
    assert found(answer(book + "Norwic h again.")) == []
    assert found(answer(book + "Norwic again.")) == [("spelling", "Norwic")]


def test_headings_in_small_capitals_are_read_where_they_differ_from_the_contents(answer):
    body = re.sub(r"(?m)^\d.*", lambda heading: heading[0].lower(), re.sub(r" \(\d\.\d\)", "", BOOK))
    assert found(answer(edited(CONTENTS, ("Fog", "Mist")) + body)) == [("contents", "3.5")]
