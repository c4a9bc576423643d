"""One invented rulebook as a PDF, a web page and Markdown, and the files that lint refuses."""

import re
import textwrap

import pytest
from typer.testing import CliRunner

from staffwork import api
from staffwork.api import linting
from staffwork.cli.commands.main import app
from staffwork.lint import review
from staffwork.lint.formats import lines, pdf

SECTIONS = {
    "1.0 Orchards": "Each player tends an orchard near Quillon through one long summer.",
    "1.1 Trees": "A tree bears one apple a week, unless there is frost (2.2) in Quillon.",
    "1.2 Ladders": "A ladder reaches the top of one tree, and takes a day to carry.",
    "2.0 Weather": "Roll a die each morning, before anybody in Quillon is awake.",
    "2.1 Rain": "Nobody climbs in the wet. Leave your ladders (2.2) where they stand.",
    "2.2 Frost": "Every blossom falls from the trees that have no fire beside them.",
    "3.0 Market": "Sell what you have picked at the price on the board (see 3.4).",
    "3.1 Cider": "Press five apples to fill one barrel, which keeps until the end.",
}
FAULTS = [("misdirected", "2.1", "2.2"), ("dangling", "3.0", "3.4")]


def found(answer):
    assert answer.headings == len(SECTIONS)
    return [(one.kind, one.rule, one.target) for one in answer.findings]


def placed_pages():
    """Two pages of two columns under a title that spans both, as lists of (left, top, text)."""
    sections = [[title, *textwrap.wrap(text, 34)] for title, text in SECTIONS.items()]
    pages = []
    for page in range(2):
        placed = [(150, 30, "The Orchard Game, with all of its rules for a summer")]
        for column in range(2):
            first, second = sections[4 * page + 2 * column :][:2]
            rows = enumerate([*first, "", *second])
            placed += [(60 + 190 * column, 70 + 12 * row, text) for row, text in rows if text]
        pages.append(placed)
    return pages


def a_pdf(pages, trailer=""):
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    for placed in pages:
        stream = "\n".join(f"BT /F 10 Tf {left} {792 - top} Td ({text}) Tj ET" for left, top, text in placed)
        resources = "/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>"
        objects.append(f"<</Type/Page/Parent 2 0 R{resources}/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream")
    text, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    size = len(objects) + 1
    end = f"trailer\n<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{len(text)}\n%%EOF\n"
    return f"{text}xref\n0 {size}\n{table}{end}".encode()


def a_page_made_from_a_pdf(pages):
    return "<!DOCTYPE html>\n" + "\n".join(
        f'<div id="page{number}">'
        + "\n".join(f'<p style="top:{top}pt;left:{left}pt;font-size:10pt">{text}</p>' for left, top, text in placed)
        + "</div>"
        for number, placed in enumerate(pages, 1)
    )


def a_page_measured_in_ems(pages):
    return re.sub(r"(\d+)pt", lambda length: f"{int(length[1]) / 12:.4f}em", a_page_made_from_a_pdf(pages)).replace(
        ";font-size:0.8333em", ""
    )


@pytest.mark.parametrize("write", [a_pdf, a_page_made_from_a_pdf, a_page_measured_in_ems])
@pytest.mark.parametrize(
    "order",
    [lambda line: 0, lambda line: line[1], lambda line: -line[0]],
    ids=["down each column", "across both columns", "right column first"],
)
def test_two_columns_are_read_in_order_however_the_file_stores_them(answer, write, order):
    result = answer(write([sorted(page, key=order) for page in placed_pages()]), "rules")
    assert found(result) == FAULTS
    assert [one.page for one in result.findings] == [2, 2]
    assert "Leave your ladders (2.2) where they stand" in result.findings[0].quote


def test_a_word_that_a_pdf_splits_over_two_lines_is_one_word(answer):
    pages = placed_pages()
    pages[1] += [(60, 300, "The best of them come from Quil-"), (60, 312, "llon, or so they say.")]
    assert [(one.target, one.page) for one in answer(a_pdf(pages), "r.pdf").findings if one.kind == "spelling"] == [
        ("Quilllon", 2)
    ]


def test_the_report_gives_the_page_the_words_and_the_fix(tmp_path):
    path = tmp_path / "rules.pdf"
    path.write_bytes(a_pdf(placed_pages()))
    result = CliRunner().invoke(app, ["lint", str(path)])
    assert result.exit_code == 1
    assert all(words in result.output for words in ("page 2, line 4", "your ladders (2.2)", "Cite 1.2 instead."))


def test_a_page_with_no_text_is_named(answer):
    first, second = placed_pages()
    assert "Page 2 has no text" in answer(a_pdf([first, [], second]), "r.pdf").notes[0]


def test_a_web_page(answer):
    head = "<title>9.1 Orchards</title><style>p { margin: 1.2.3 }</style><script>see(7.7.7)</script><!-- see 8.8 -->\n"
    body = "".join(f"<h2><a>{title[:3]}</a>&nbsp;{title[4:]}</h2>\n<p>{text}\n" for title, text in SECTIONS.items())
    body = body.replace("see 3.4", 'see\n<a href="#x">3.<b>4</b></a>').replace("the end", "the end <del>(6.1)</del>")
    result = answer(head + body, "rules.html")
    assert found(result) == FAULTS
    assert [(one.line, one.page) for one in result.findings] == [(11, None), (16, None)]


def test_rules_laid_out_in_a_table(answer):
    rows = "".join(f"<tr><td>{title[:3]}<td><b>{title[4:]}:</b> {text}" for title, text in SECTIONS.items())
    assert found(answer(f"<table>{rows}</table>", "rules.htm")) == FAULTS


@pytest.mark.parametrize(
    "form", ["## {} {} {{#7.7.7}}\n{}\n", "**{}** *{}*  \n{}\n", "- **[{}] {}:**\n  {}\n", "{} {}\n---\n{}\n"]
)
def test_markdown(answer, form):
    text = "\n".join(form.format(title[:3], title[4:], text) for title, text in SECTIONS.items())
    text = text.replace("see 3.4", "see [3\\.4](#7.7.7)").replace("the end", "the end ~~(6.1)~~ <!-- see 8.8 -->")
    result = answer(text, "rules.md")
    assert found(result) == FAULTS
    assert "3\\.4" in text.splitlines()[result.findings[1].line - 1]


def test_form_feeds_part_the_pages_of_plain_text(answer):
    result = answer("\f".join(f"{title}\n{text}\n" for title, text in SECTIONS.items()))
    assert [(one.page, one.line) for one in result.findings] == [(5, 10), (7, 14)]


LOCK = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>/ID[<01><01>]"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("scan.pdf", a_pdf([[], [(300, 760, "2")]]), "no text"),
        ("locked.pdf", a_pdf(placed_pages(), LOCK), "encrypted"),
        ("short.pdf", a_pdf(placed_pages())[:900], "damaged"),
        ("long.pdf", a_pdf([[]] * (pdf.MAX_PAGES + 1)), "501 pages"),
        ("error.pdf", b"<html>Not found</html>", "not a PDF"),
        ("rules.docx", b"PK\x03\x04\x14\x00", "word processor"),
        ("frame.html", b"<html><iframe src='rules.pdf'></iframe></html>", "No numbered headings"),
        ("empty.md", b"", "No numbered headings"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(answer, name, content, cause):
    with pytest.raises(api.InputError, match=f"{name}: .*{cause}"):
        answer(content, name)


@pytest.mark.parametrize("write", [a_pdf, a_page_made_from_a_pdf])
@pytest.mark.parametrize(
    "limits", [[(lines, "MAX_CHARACTERS")], [(linting, "MAX_PDF_BYTES"), (linting, "MAX_TEXT_BYTES")]]
)
def test_a_book_past_a_limit_is_refused(answer, monkeypatch, write, limits):
    for module, name in limits:
        monkeypatch.setattr(module, name, 500)
    with pytest.raises(api.InputError, match="over the limit of 500"):
        answer(write(placed_pages()), "rules")


def test_a_book_of_too_many_numbers_is_refused(answer):
    with pytest.raises(api.InputError, match="limit of 20,000 rule numbers"):
        answer("1.1 Trees\n" * (review.MAX_NUMBERS + 1))
