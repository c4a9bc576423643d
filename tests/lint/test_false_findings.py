"""What published books do that looks like a fault and is none, each beside the fault that must still be found."""

import pytest
from typer.testing import CliRunner

from staffwork.cli.commands.main import app

BOOK = """1.0 The Valley
1.1 Map
The map shows the farms of Ardley, and the lanes between them.
1.2 Fences
A fence stops any sheep that tries to pass.
1.3 Gates
A gate is open or shut.
2.0 Herding
2.1 Dogs
A dog drives one flock a day along the lanes to Ardley.
2.2 Lost Sheep
A stray that wanders off comes home after three nights.
2.3 Shearing
Each flock gives one fleece, which is sold in Ardley.
"""


@pytest.fixture
def lint(answer):
    return lambda text: [(one.kind, one.target) for one in answer(text).findings]


@pytest.mark.parametrize(
    "heading",
    [
        *("♦1.2 Fences", "♦ 1.2 Fences", "1.2 ♦ Fences", "1.2* Fences", "(1.2) Fences:", "[1.2] FENCES", "1.2 fences"),
        *(
            "1.2 d’Arcy Fences",
            "1.2 “Fences”",
            "\n1.2\nFences",
            "§1.2 Fences",
            "t1.2 Fences",
            "1.2 t Fences",
            "[1.2] ] Fences",
            "\n1.2 HQ and Fences",
        ),
    ],
)
def test_a_heading_may_be_bracketed_or_have_a_symbol(lint, heading):
    book = BOOK.replace("1.2 Fences", heading) + "It cannot jump (see 1.2)."
    assert lint(book) == []
    assert lint(book.replace("1.3 Gates", "1.4 Gates")) == [("skipped", "1.3")]


def test_headings_may_be_run_in(lint):
    book = BOOK.replace("Gates\n", "Gates (1.3.1) Latch: Lift it. (1.3.2) Chain: Undo it.\n") + "Chain it (1.3.2)."
    assert lint(book) == []
    assert lint(book + " Lock it (1.3.3).") == [("dangling", "1.3.3")]


@pytest.mark.parametrize(
    "matter",
    [
        "INDEX\nDogs\n2.1\nFences\n1.2\nGates\n1.3\nShearing\n2.3\nStrays\n2.2\nWool\n2.3\n",
        "Index\n2.1 Collies\n1.2 Hedges\n1.3 Latches\n2.3 Wool\n2.2 Wanderers\n",
        "Changes in this edition\n1.2 Hedges are now fences.\n2.1 Two dogs were too many.\n2.3 Wool is dearer.\n",
        "Cards\n7.2 WOLF: Lose a sheep.\n15.4 FAIR: Sell two.\n22.5 STORM: Stay in.\n",
        "Reminders\n\n2.3 Shearing\nDo not forget the fleece.\n",
    ],
    ids=["index", "index with numbers first", "change log", "cards", "repeated heading"],
)
def test_back_matter_has_no_headings(lint, matter):
    assert lint(BOOK + matter) == []
    assert lint(BOOK.replace("1.2 Fences", "Fences") + matter) == [("skipped", "1.2")]


def test_a_change_log_at_the_front_has_no_headings(lint):
    log = "What is new\n1.2 Hedges are now fences.\n2.1 Two dogs were too many.\n2.2 Strays come home.\n\n"
    assert lint(log + BOOK) == []
    assert lint(log + BOOK.replace("2.2 Lost", "Lost")) == [("skipped", "2.2")]


def test_a_paste_may_have_its_columns_in_the_wrong_order(lint):
    start, middle, end = (BOOK.index(title) for title in ("1.2 Fences", "2.0 Herding", "2.2 Lost"))
    assert lint(BOOK[:start] + BOOK[middle:end] + BOOK[start:middle] + BOOK[end:]) == []


def test_a_reference_may_be_to_its_whole_sentence(lint):
    assert lint(BOOK + "A stray that wanders three nights is taken off the map (2.2).") == []
    assert lint(BOOK + "A lost sheep ignores fences (2.2).") == []
    assert lint(BOOK + "Wool is stacked by the fences (2.1).") == [("misdirected", "2.1")]


def test_a_title_may_go_with_the_number_after_it(lint):
    assert lint(BOOK + "Build (see Fences 1.2, Gates 1.3, Dogs 2.1).") == []
    assert lint(BOOK + "Build (see 1.2, Gates).") == [("misdirected", "1.2")]


def test_a_reference_may_be_to_an_item_of_a_list(lint):
    book = BOOK + "1. Catch it.\n2. Clip it.\nMind its ears (2.3.2)."
    assert lint(book) == []
    assert lint(book.replace("2.3.2", "2.3.3")) == [("dangling", "2.3.3")]


def test_real_words_are_no_misspellings(lint):
    prose = "In Winter, and each Winter after, until Winter ends, the Winner takes the Marsh in March. "
    assert lint(BOOK + prose) == []
    assert lint(BOOK + prose + "Go to Ardly.") == [("spelling", "Ardly")]


def test_contents_may_list_chapters_by_whole_numbers(lint):
    contents = "Contents\n1. The Valley ........ 2\n2. Herding ........ 3\n\n"
    assert lint(contents + BOOK) == []
    assert lint(contents.replace("Herding", "Markets") + BOOK) == [("contents", "2")]


def test_chapters_may_be_set_as_in_a_report(lint):
    contents = "Contents\n1 The Valley 2\n1.1 Map 2\n1.2 Fences 2\n1.3 Gates 2\n2 Herding 3\n"
    book = contents + "2.1 Dogs 3\n2.2 Lost Sheep 3\n2.3 Shearing 3\n"
    book += BOOK.replace("1.0 ", "\nPart 1\n\n").replace("2.0 ", "\nPart 2\n\n")
    assert lint(book) == []
    assert lint(book.replace("Herding 3", "Markets 3")) == [("contents", "2")]


def test_a_title_may_wrap_inside_its_brackets(lint):
    contents = "Contents\n1.0 The Valley2\n2.0 Herding (Spring and Summer) . 3\n\n"
    assert lint(contents + BOOK.replace("Herding", "Herding (Spring and\nSummer)")) == []


def test_the_source_of_a_quotation_is_no_reference(lint):
    book = BOOK.replace("1.0 ", "1. ").replace("2.0 ", "2. ")
    assert lint(book + "So says the poet (Book IV, Chapter 24).") == []
    assert lint(book + "Count the wool (Chapter 24).") == [("dangling", "24")]


def test_chapters_may_have_no_headings_of_their_own(lint):
    book = BOOK.replace("1.0 The Valley\n", "") + "Drive them on (2.0)."
    assert lint(book.replace("2.0 Herding\n", "")) == []
    assert lint(book.replace("2.0 Herding\n", "").replace("(2.0)", "(7.0)")) == [("dangling", "7.0")]


def test_parts_may_be_numbered_apart_from_their_rules(lint):
    parts = ["1. Sheep\n", "100. Flocks\n", "2. Dogs\n", "200. Collies\n", "201. Whistles\n"]
    rules = "".join(f"{part}{part[:4]}1. Be kind to them.\n" if part[3] == "." else part for part in parts)
    assert lint(f"Contents\n{''.join(parts)}\n{rules}See section 2.") == []


def test_two_people_may_have_names_that_look_alike(lint):
    assert lint(BOOK + "Thanks to Anna Halvorsen and Piet Halvorson.") == []
    assert lint(BOOK + "Thanks to Anna Halvorsen, yes, Anna Halvorson.") == [("spelling", "Halvorson")]


def test_each_finding_proposes_a_fix(answer):
    book = BOOK.replace("2.2 Lost", "2.1 Lost") + "Mind the fences (1.7) and the gates (1.2). Go to Ardly."
    assert [(one.fix, one.related) for one in answer(book).findings] == [
        ("Renumber the second as 2.2.", []),
        ("Put 2.2 back, or renumber what follows.", []),
        ('Cite 1.2 "Fences", if that is meant.', ["1.2"]),
        ("Cite 1.3 instead.", ["1.3"]),
        ('Write "Ardley".', []),
    ]


@pytest.mark.parametrize(
    "text",
    [
        BOOK.replace("is open", "".join(f"has a hinge (1.2.{n}), " for n in range(1, 9))),
        "".join(f"1.{n} Part\nSome text.\n" for n in range(1, 30, 3)),
        "Set up.\n1. Shuffle\n2. Deal\n3. Begin\n" + "Then play on until somebody has won.\n" * 300,
    ],
    ids=["unseen headings", "gaps", "a list"],
)
def test_it_says_when_the_headings_cannot_be_made_out(answer, tmp_path, text):
    result = answer(text)
    assert (result.headings_clear, result.findings) == (False, [])
    report = CliRunner().invoke(app, ["lint", str(tmp_path / "rules.txt")])
    assert (report.exit_code, "could not be made out" in report.output) == (3, True)


def test_an_example_of_the_numbering_is_no_reference(lint):
    assert lint(BOOK + "These rules are numbered by chapter (e.g., 1.0, 2.1.1).") == []
    assert lint(BOOK + "Some rules are about dogs (e.g., 1.0, 2.1.1).") == [("dangling", "2.1.1")]


def test_a_real_name_may_be_a_letter_from_a_short_word(lint):
    prose = "Sell to the Baker, then to the next Baker, and last to any Baker. "
    assert lint(BOOK + prose + "Thanks to Bakker and to Baiker.") == [("spelling", "Bakker")]


def test_contents_in_two_parts_leave_nothing_out(lint):
    chapters = ["Valley", "Herding", "Weather", "Markets", "Dangers"]
    entries = [f"{number}.{title} ........ {number}\n" for number, title in enumerate(chapters, 1)]
    body = "".join(f"\n{number}.0 {title}\nRead this with care.\n" for number, title in enumerate(chapters, 1))
    cover = (
        "\nThese are the living rules. They include all errata. The publisher would be glad to hear of any others.\n\n"
    )
    assert lint(f"Contents\n{''.join(entries[:4])}{cover}{entries[4]}{cover}{body}") == []
    assert lint(f"Contents\n{''.join(entries[:4])}{cover}{body}") == [("contents", "5.0")]


def test_headings_in_small_capitals_are_known_by_the_contents(lint):
    book = BOOK.replace("1.0 The Valley", "1. the valley").replace("2.0 Herding", "\n2. herding")
    contents = "Contents\n1. The Valley ........ 2\n2. Herding ........ 3\n\n"
    assert lint(contents + book + "See section 2.") == []
    assert lint(contents.replace("The Valley", "The Hills") + book) == [("contents", "1")]
