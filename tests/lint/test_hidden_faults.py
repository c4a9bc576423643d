"""Faults are found beside things that look like a misreading and are not."""

import pytest
from helpers.shepherds import BOOK, edited, found, long

UNCITED = edited(BOOK, (" (2.3)", ""))


@pytest.mark.parametrize("words", ["Bring 2-3 Lambs.", "2-3: Nothing happens."])
def test_a_range_is_no_trace_of_a_heading(answer, words):
    book = edited(long(UNCITED), ("2.3 Strays", "Strays"), ("2.6 Fords\n", f"2.6 Fords\n{words}\n"))
    assert found(answer(book)) == [("skipped", "2.3")]


def test_a_running_head_does_not_stand_in_for_its_section(answer):
    heads = [("2.3 Strays", "2.3. STRAYS 5\nStrays"), ("3.3 ", "3.2. FROST 7\n3.3 "), ("4.5 ", "4.4. LOANS 9\n4.5 ")]
    assert found(answer(edited(long(UNCITED), *heads))) == [("skipped", "2.3")]


@pytest.mark.parametrize(
    "rules",
    [
        ("AP are spent on dogs.", "Each dog costs one."),
        ("OOS dogs may not run.", "OOS dogs may not bark."),
        ("Care of the Flock in Summer", "Care of the Flock in Winter"),
    ],
    ids=["like a quantity", "an abbreviation", "titles that start alike"],
)
def test_two_rules_with_one_number_may_start_in_any_way(answer, rules):
    book = edited(BOOK, ("2.1 Dogs\n", "2.1 Dogs\n" + "".join(f"2.1.1 {rule}\nSo it is.\n" for rule in rules)))
    assert found(answer(book)) == [("duplicate", "2.1.1")]


def test_the_words_before_a_reference_may_wrap(answer):
    book = edited(BOOK, ("3.4 Gales", "3.4 Winter Gales"))
    assert found(answer(book + "No flock may graze in Winter\nGales (1.2).")) == [("misdirected", "1.2")]


@pytest.mark.parametrize(
    ("prose", "slip"),
    [
        ("Sell to Kestrin, to Kestrin again, and to Anna Ketsrin.", "Ketsrin"),
        ("Go to Varnholm, since all stay in Varnholm. Since Varnhollm is near, walk.", "Varnhollm"),
        ("Graze in Summer, shear in Summer, and rest in Summmer.", "Summmer"),
        ("Sell to the German buyer. " * 7 + "Pay the Geaman buyer.", "Geaman"),
    ],
    ids=["swapped after a first name", "after a sentence's first word", "a letter three times", "a common name"],
)
def test_a_slip_is_not_taken_for_another_name(answer, prose, slip):
    assert found(answer(BOOK + prose)) == [("spelling", slip)]
