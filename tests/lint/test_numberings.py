"""Other ways to number a book and to cite it."""

import re

from helpers.shepherds import BOOK, edited, found

THREE_LEVELS = re.sub(r"(\d)\.([1-9])", r"\1.1.\2", BOOK)
JOINED = re.sub(r"\((\d\.1)\.", r"(\1", THREE_LEVELS)


def test_a_book_may_leave_out_the_second_point_when_it_cites(answer):
    result = answer(JOINED)
    assert (found(result), result.references, result.withheld) == ([], 30, 0)
    assert found(answer(edited(JOINED, ("(4.13)", "(4.19)")))) == [("dangling", "4.19")]
    assert found(answer(edited(JOINED, ("(4.13)", "(4.14)")))) == [("misdirected", "4.14")]


def test_one_point_left_out_is_a_slip(answer):
    assert found(answer(edited(THREE_LEVELS, ("(4.1.3)", "(4.13)")))) == [("dangling", "4.13")]


def test_a_heading_that_was_passed_over_is_looked_for_with_its_points(answer):
    result = answer(edited(JOINED, ("5.1.6 Fires", "[5.1.6] 6 = Fire")))
    assert found(result) == []
    assert "stands in the text like a heading (5.16" in result.notes[0]


def test_one_chapter_may_count_past_ten_in_a_book_of_cases(answer):
    cases = edited(BOOK, *((f"\n{n}.3 ", f"\n{n}.21 Notes\nTake care.\n{n}.3 ") for n in (1, 2, 5)))
    more = ["Floods", "Snow", "Adders", "Crows", "Eagles", "Foxes", "Storms"]
    book = cases + "".join(f"5.{number} {title}\nTake care.\n" for number, title in enumerate(more, 7))
    result = answer(book)
    assert (found(result), result.headings, result.withheld) == ([], 45, 0)
    assert found(answer(edited(book, ("5.12 Foxes", "Foxes")))) == [("skipped", "5.12")]
