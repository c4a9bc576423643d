"""Lint withholds what one misreading would explain, and still reports a rough draft's separate faults."""

import itertools
import re

import pytest
from helpers.shepherds import BOOK, CONTENTS, edited, found, long
from typer.testing import CliRunner

from staffwork.cli.commands.main import app
from staffwork.lint.calibration.failure_clusters import too_many


def test_a_rough_draft_has_all_its_faults_reported(answer):
    body = edited(
        BOOK,
        *[("(2.1)", "(2.9)"), ("(3.2)", "(7.2)"), ("(4.3)", "(4.3.1)"), ("(5.4)", "(5.8)"), ("(1.5)", "(1.7)")],
        *[("(3.5)", "(3.6)"), ("(4.1)", "(2.2)")],
        *[("1.6 Barns", "1.5 Barns"), ("4.6 Wagons", "4.5 Wagons"), ("(1.6)", "(1.0)"), ("(4.6)", "(4.0)")],
        *[("2.3 Strays", "Strays"), (" (2.3)", ""), ("5.2 Thieves", "Thieves"), (" (5.2)", "")],
    )
    chapters = "".join(re.findall(r"(?m)^\d\.0.*\n", BOOK)).replace("Weather", "Seasons")
    result = answer(f"Contents\n{chapters}\n{body}")
    assert found(result) == [
        ("contents", "3.0"),
        *(("dangling", number) for number in ("1.7", "2.9", "4.3.1", "5.8", "7.2")),
        *(("duplicate", "1.5"), ("duplicate", "4.5"), ("misdirected", "2.2"), ("misdirected", "3.6")),
        *(("skipped", "2.3"), ("skipped", "5.2")),
    ]
    assert (result.withheld, result.notes) == (0, [])


def test_broken_references_are_reported_where_many_of_their_form_hold(answer):
    broken = [f"{chapter}.{section}9" for chapter in range(1, 6) for section in (2, 5)]
    result = answer(edited(BOOK, *((f"({number[:-1]})", f"({number})") for number in broken)))
    assert found(result) == [("dangling", number) for number in broken]


def test_a_missing_heading_is_one_finding_however_often_it_is_cited(answer):
    result = answer(edited(BOOK, ("2.6 Fords\n", "")).replace("always", "(see 2.6)"))
    [finding] = result.findings
    assert (finding.kind, finding.target, finding.rule, result.withheld) == ("dangling", "2.6", "1.1", 0)
    assert "cited 30 more times, in 1.2, 1.3, " in finding.message


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["(2.1.1)", "(3.4.2)", "(5.2.7)"], "3 of the 3 numbers cited of the form N.N.N match no heading"),
        (["(see 9.1)", "(9.2)", "per rule 9.4"], "3 of the 3 numbers cited into chapter 9 match no heading"),
        (["(Plate 1.8)", "(Plate 3.9)", "(Plate 4.7)"], '3 of the 3 numbers cited after "plate" match no heading'),
    ],
    ids=["form", "chapter", "word"],
)
def test_references_that_fail_together_are_withheld_and_a_lone_one_is_not(answer, words, why):
    result = answer(edited(BOOK, *(("always", word) for word in words), ("(5.4)", "(5.8)")))
    assert (found(result), result.withheld) == ([("dangling", "5.8")], 3)
    [note] = result.notes
    assert why in note


def test_a_part_that_cites_another_book_is_withheld_whole(answer):
    notes = "Wolves (3.1) hunt (1.9) in packs (2.8) by night (3.7) near woods (4.9) and hills (5.7).\n"
    assert found(answer(BOOK + notes)) == []
    assert found(answer(BOOK + "Wolves (3.1) hunt.")) == [("misdirected", "3.1")]


def test_references_that_are_all_one_out_are_reported(answer):
    result = answer(edited(BOOK, *((f"(3.{number})", f"(3.{number + 1})") for number in range(5, 0, -1))))
    assert found(result) == [("misdirected", f"3.{number}") for number in range(2, 7)]


@pytest.mark.parametrize(
    "heading", ["2. 3 Strays", "2,3 Strays", "R2.3 Strays", "→→→→→ 2.3) Strays", "2.3 (!) 'strays'"]
)
def test_a_badly_set_heading_is_not_called_missing(answer, heading):
    assert found(answer(edited(BOOK, ("2.3 Strays", heading)))) == []


def test_a_numbering_of_unknown_design_is_withheld(answer):
    leaps = [(f"{chapter}.6 ", f"{chapter}.33 ") for chapter in (2, 3)]
    book = re.sub(r" \(\d\.6\)", "", BOOK)
    assert found(answer(edited(book, leaps[0]))) == [("skipped", "2.6")]
    assert (found(result := answer(edited(book, *leaps))), result.withheld) == ([], 2)


def test_contents_that_fail_together_are_withheld(answer):
    pictures = re.sub(r"(?m)^4\.\d \w+", lambda heading: heading[0][:4] + "Xq", re.sub(r" \(4\.\d\)", "", BOOK))
    assert found(answer(edited(CONTENTS, ("Fog", "Mist")) + pictures)) == [("contents", "3.5")]


def test_a_supplement_may_number_its_rules_after_another_books(answer):
    kept = re.sub(r"(?m)^(?:1\.[135]|4\.2) .*\n", "", re.sub(r" \(\d\.\d\)", "", BOOK))
    assert (found(result := answer(kept)), result.withheld) == ([], 4)


def test_an_entry_that_was_not_read_is_not_called_missing(answer):
    assert found(answer(edited(CONTENTS, ("3.3 Drought\n", "")) + BOOK)) == [("contents", "3.3")]
    assert found(answer(edited(CONTENTS, ("3.3 Drought", "3.3) Drought")) + BOOK)) == []


def test_one_shortened_title_is_a_slip_and_two_are_a_habit(answer):
    longer = [("2.1 Dogs", "2.1 Dogs at Work"), ("3.1 Rain", "3.1 Rain and\nSleet")]
    assert found(answer(CONTENTS + edited(BOOK, longer[1]))) == [("contents", "3.1")]
    assert found(answer(CONTENTS + edited(BOOK, *longer))) == []


def test_a_bracketed_number_needs_a_book_that_cites_in_brackets(answer):
    quantity = ("always", "pay (7.5) and")
    assert found(answer(long(edited(BOOK, quantity)))) == [("dangling", "7.5")]
    assert found(answer(long(edited(BOOK.replace("(", "(see "), quantity)))) == []


def test_a_bare_number_may_be_the_other_books(answer):
    book = BOOK.replace("mind the fo", "mind [CR 8.1, 8.2] the fo").replace("the wo", "[CR 9.3] the wo")
    assert found(answer(edited(book, ("always", "(8.4) and (2.9)")))) == [("dangling", "2.9")]


def test_captions_and_running_heads_are_no_headings(answer):
    book = edited(
        BOOK, ("3.0 Weather", "Table 2.6: Depths\n3.0 Weather"), ("4.3 Lambs", "4.2 Fleeces Sheep Rules\n4.3 Lambs")
    )
    assert found(answer(book)) == []


def test_the_report_does_not_call_a_book_clean_that_it_could_not_judge(tmp_path):
    path = tmp_path / "rules.txt"
    path.write_text(edited(BOOK, ("2.3 Strays", "2,3 Strays")), encoding="utf-8")
    output = " ".join(CliRunner().invoke(app, ["lint", str(path)]).output.split())
    assert "1 number could not be judged" in output
    assert "stands in the text like a heading (2.3)" in output


@pytest.mark.parametrize("failures", range(9))
def test_the_binomial_test_agrees_with_counting(failures):
    outcomes = [sum(one) for one in itertools.product((0, 1), repeat=8)]
    chance = sum(0.2**count * 0.8 ** (8 - count) for count in outcomes if count >= failures)
    assert too_many(failures, 8, 0.2) == (chance < 0.01)


def test_where_many_headings_were_passed_over_no_number_is_called_missing(answer):
    book = edited(long(BOOK), ("(5.4)", "(5.8)"))
    badly_set = [(f"\n{chapter}.6 ", f"\n{chapter},6 ") for chapter in range(1, 5)]
    assert found(answer(edited(book, *badly_set[:2]))) == [("dangling", "5.8")]
    assert (found(result := answer(edited(book, *badly_set))), result.withheld) == ([], 5)
