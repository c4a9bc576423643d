"""Lint, on invented rulebooks with one heading to a line and with whole pages on one line."""

import json
import re
import textwrap

import pytest
from typer.testing import CliRunner

from staffwork.cli.commands.main import app

CONTENTS = """Barge Wars
Contents
1.0 Introduction
2.0 The River
3.0 Sailing
4.0 Cargo Trading
5.0 Winning
"""
BODY = """1.0 Introduction
Each player runs a fleet of barges between Velmora and Tarsk. A hex is 1.5 miles across. This is version 2.7.
2.0 The River
The river runs from Velmora to the sea, and every barge afloat must keep to it at all times.
2.1 Locks
A lock holds one barge. Passing it costs 2.5 MP (1.5 with a pilot), and the keeper takes a coin.
2.2 Sandbanks
A barge that enters a sandbank stops there until another barge comes to pull it off again.
3.0 Sailing
Barges sail one at a time, the heaviest first. Mind the sandbanks (2.2) on the way down to Velmora.
3.1 Wind
Roll a die for the wind at the start of each day. On a six it is calm and nobody sails.
3.2 Towing
A horse on the bank pulls one barge two hexes a day, whatever the wind (3.1) may be doing.
3.3 Collisions
Two barges in one hex both lose a crate, and the later of the two goes back where it came from.
4.0 Cargo Trading
Buy and sell crates in any town. Prices in Velmora rise by one coin after every sale made there.
4.1 Tolls
Pay one coin for each crate aboard when you pass under a bridge. See 2.1 for the keeper's share.
4.2 Smuggling
You may hide one crate. Roll a die at each bridge, and on a one the crate is found and lost.
5.0 Winning
After the last Cargo Trading Phase (4.0) the richest player wins, and a tie goes to the elder.
"""
BOOK = CONTENTS + BODY


def as_pages(text):
    text = re.sub(r"(?m)^\d\.0 .*", lambda chapter: chapter[0].upper(), text)
    pages = textwrap.wrap(" ".join(text.split()), 440)
    return "\n\n".join(f"{page} Barge Wars 1.2 Living Rules page {n}" for n, page in enumerate(pages, 1))


def as_wrapped(text):
    return "\n".join(textwrap.fill(line, 38) for line in text.splitlines())


@pytest.fixture(params=[str, as_pages, as_wrapped], ids=["lines", "pages", "wrapped"])
def lint(request, answer):
    def lint(*edits, text=BOOK):
        for old, new in edits:
            assert old in text
            text = text.replace(old, new, 1)
        return [(one.kind, one.rule, one.target) for one in answer(request.param(text)).findings]

    return lint


def adding(sentence):
    return "nobody sails.", f"nobody sails. {sentence}"


def test_a_sound_book_has_no_findings(lint):
    assert lint() == []
    assert lint(text=BODY) == []


@pytest.mark.parametrize(
    "words",
    ["(3.7)", "[3.7]", "(see 3.7)", "per rule 3.7", "as in 3.7", "(2.1, 3.7)", "(3.7a)", "(3.1/7)", "(Oars, 3.7)"],
)
def test_dangling(lint, words):
    assert lint(adding(f"Row instead {words}.")) == [("dangling", "3.1", "3.7")]


@pytest.mark.parametrize("words", ["(3.7 miles)", "for $3.70", "in 3.7 hours", "(x3.7)", "(0.5)", "on 12.10.1850"])
def test_a_quantity_is_no_reference(lint, words):
    assert lint(adding(f"Row instead {words}.")) == []


@pytest.mark.parametrize(
    "words",
    ["[CR 9.4]", "(CR 3.7, 9.4)", "per Core Rule 9.4", "(see 9.4 in the Canal Rules)", "per 9.4 of the base game"],
)
def test_another_book_never_dangles(lint, words):
    assert lint(adding(f"Row instead {words}.")) == []


def test_a_book_that_names_itself_leaves_bare_numbers_to_another(lint):
    named = re.sub(r"(\(|See )(\d\.\d)(?=\)| for)", r"\1BW \2", BOOK)
    assert lint(adding("Row [9.4] or punt [8.1, BW 3.7]."), text=named) == [("dangling", "3.1", "3.7")]


def test_a_subsection_does_not_imply_its_parent(lint):
    assert lint(("2.2 Sandbanks", "2.2.1 Sandbanks")) == [("skipped", "2.2.1", "2.2"), ("dangling", "3.0", "2.2")]


def test_misdirected(lint):
    assert lint(("Phase (4.0)", "Phase (3.0)")) == [("misdirected", "5.0", "3.0")]
    assert lint(("sandbanks (2.2)", "sandbanks (2.1)")) == [("misdirected", "3.0", "2.1")]
    assert lint(adding("See 4.1 (Smuggling).")) == [("misdirected", "3.1", "4.1")]


def test_words_that_the_cited_section_covers_are_not_misdirected(lint):
    assert lint(adding("Beware of smuggling (4.0), of the keeper (2.1) and of hidden crates (4.2).")) == []


def test_duplicate(lint):
    assert lint(("3.3 Collisions", "3.2 Collisions")) == [("duplicate", "3.2", "3.2")]
    assert lint(("4.2 Smuggling", "4.1 Smuggling")) == [("duplicate", "4.1", "4.1")]


def test_a_quoted_heading_is_no_duplicate(lint):
    assert lint(adding("For horses, see 3.2 Towing.")) == []


def test_skipped(lint):
    assert lint(("3.3 Collisions", "3.4 Collisions")) == [("skipped", "3.4", "3.3")]


def test_a_wide_gap_is_one_finding(lint):
    assert lint(("3.3 Collisions", "3.33 Collisions")) == [("skipped", "3.33", "3.3")]


def test_an_excerpt_skips_nothing_before_its_start(lint):
    assert lint(text=BODY[BODY.index("2.0 The") :]) == []


def test_contents(lint):
    assert lint(("3.0 Sailing", "3.0 Rowing")) == [("contents", "", "3.0")]
    assert lint(("4.0 Cargo Trading", "4.0 Cargo")) == [("contents", "", "4.0")]
    assert lint(("3.0 Sailing\n", "")) == [("contents", "3.0", "3.0")]


def test_contents_may_differ_in_case_and_give_pages(lint):
    assert lint(text=re.sub(r"(?m)^\d.*", r"\g<0> ........ 12", CONTENTS.upper()) + BODY) == []


def test_a_cut_off_text_is_reported_once(lint):
    cut = BOOK[: BOOK.index("3.3 Coll")]
    findings = lint(adding("See 3.3, 4.1, 5.0 and 9.0."), text=cut)
    assert findings == [("dangling", "3.1", "9.0"), ("contents", "3.2", "4.0")]


def test_a_cut_off_text_without_contents_is_reported_once(lint):
    assert lint(adding("See 4.1, 4.2 and 5.0."), text=BODY[: BODY.index("3.3 Coll")]) == [("dangling", "3.2", "4.1")]


@pytest.mark.parametrize("slip", ["Velmura", "Vellmora", "Velmroa", "Velmóra"])
def test_spelling(lint, slip):
    assert lint(("Prices in Velmora", f"Prices in {slip}")) == [("spelling", "4.0", slip)]


def test_forms_of_a_word_and_unlike_names_are_no_misspellings(lint):
    assert lint(adding("The Velmoran guild of Tarsk and Talsk hires Bargemen, Pilots and a Pilot.")) == []


def test_cases_numbered_by_decimal_place(answer):
    text = """[1.0] RACING
[1.1] STARTS
[1.11] All boats start level.
[1.12] The eldest goes first (see 1.21).
[1.2] TURNS
[1.21] Keep the buoy to port (see 1.15).
[1.23] A boat that touches it goes round again.
[2.0] PRIZES
The winner takes the cup.
"""
    assert [(one.kind, one.target) for one in answer(text).findings] == [("dangling", "1.15"), ("skipped", "1.22")]


def test_cases_may_begin_after_the_second_point(answer):
    numbers = ["1.01", "1.01.1", "1.01.11", "1.01.12", "1.01.2", "1.01.21", "1.02", "1.02.1", "1.02.11", "1.02.13"]
    text = "".join(f"{number} Oars\nPull hard.\n" for number in ["1.00", *numbers])
    assert [(one.kind, one.target) for one in answer(text).findings] == [("skipped", "1.02.12")]


def test_chapters_with_whole_numbers(lint):
    whole = re.sub(r"(?m)^(\d)\.0 ", r"\1. ", BODY)
    assert lint(text=whole) == []
    assert lint(adding("See section 9."), text=whole) == [("dangling", "3.1", "9")]


def test_markdown_and_windows_line_ends(answer):
    text = re.sub(r"(?m)^\d\.\d .*", r"## **\g<0>**", BODY.replace("(3.1)", "(3.7)")).replace("\n", "\r\n")
    assert [(one.target, one.line) for one in answer(text).findings] == [("3.7", 14)]


@pytest.mark.parametrize("filler", ["1.", "1.1 ", " ", "(", "A", ". ", "see 1.1, "])
def test_a_long_line_adds_no_heading(answer, filler):
    assert answer(BOOK + filler * (20_000 // len(filler))).headings == answer(BOOK).headings


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [(BOOK, 0, "No findings"), (BOOK.replace("(3.1)", "(3.7)"), 1, "line 21"), ("Prose.", 2, "No numbered headings")],
    ids=["sound", "faulty", "unnumbered"],
)
def test_the_command(tmp_path, text, status, words):
    path = tmp_path / "rules.txt"
    path.write_text(text, encoding="utf-8")
    result = CliRunner().invoke(app, ["lint", str(path)])
    assert (result.exit_code, words in result.output) == (status, True)
    result = CliRunner().invoke(app, ["lint", str(path), "--json"])
    assert ("errors" if status == 2 else "findings") in json.loads(result.stdout)
