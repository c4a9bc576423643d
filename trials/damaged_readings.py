"""Damage the reading of rulebooks, and count the findings that it adds: `python trials/damaged_readings.py BOOK...`.

Each kind of damage is something that a converter does to a book. It adds no fault to the book itself, so every finding
that the clean text lacks is false. Lint may lose findings, or say that it cannot make out the headings.
"""

import argparse
import random
import re
import textwrap
from collections import Counter
from itertools import zip_longest
from pathlib import Path

from staffwork.api.linting import read_book
from staffwork.lint.formats.lines import Book, Unreadable, text_lines
from staffwork.lint.review import review

HEADING = re.compile(r"[(\[]?\d{1,2}(?:\.\d{1,3})+[)\].]? +[A-Z]")
PAGE, WIDTH = 100, 70
"""In lines, and in characters."""


def run_together(lines, rng):
    """A third of the pages lose their line ends."""
    return by_page(lines, rng, 0.3, lambda page: [" ".join(filter(None, page))])


def glued(lines, rng):
    """One line end in ten is lost, and leaves no space."""
    return re.sub(r"\n+", lambda found: "" if rng.random() < 0.1 else found[0], "\n".join(lines)).split("\n")


def headings_run_in(lines, rng):
    """One heading in five runs on from the line above."""
    text = re.sub(rf"\n+(?={HEADING.pattern})", lambda found: " " if rng.random() < 0.2 else found[0], "\n".join(lines))
    return text.split("\n")


def headings_lost(lines, rng):
    """One heading in ten is a picture."""
    return [line for line in lines if not (HEADING.match(line) and rng.random() < 0.1)]


def pages_lost(lines, rng):
    return by_page(lines, rng, 0.1, lambda page: [])


def columns_interleaved(lines, rng):
    """A fifth of the pages are read straight across."""
    return by_page(lines, rng, 0.2, lambda page: [*map(" ".join, zip_longest(*halves(page), fillvalue=""))])


def columns_swapped(lines, rng):
    return by_page(lines, rng, 0.2, lambda page: [line for half in halves(page)[::-1] for line in half])


def page_furniture(lines, rng):
    """Each page has a version, a page number and the start of its last heading, in the text."""
    damaged, heading = [], ""
    for index, line in enumerate(lines):
        if index % PAGE == PAGE - 1:
            damaged += rng.sample(["Living Rules (1.7)", str(index // PAGE), " ".join(heading.upper().split()[:3])], 3)
        heading = line if HEADING.match(line) else heading
        damaged.append(line)
    return damaged


def stray_spaces(lines, rng):
    """One line in ten has a space in a word or a number."""
    cuts = (rng.randrange(len(line)) if line and rng.random() < 0.1 else None for line in lines)
    return [line if cut is None else f"{line[:cut]} {line[cut:]}" for line, cut in zip(lines, cuts, strict=True)]


def ligatures_lost(lines, rng):
    ligatures = re.compile("|".join(["fi", "fl", "ff", *rng.sample(["ti", "tt", "ft", "Th"], 2)]))
    return by_page(lines, rng, 0.3, lambda page: [ligatures.sub("", line) for line in page])


DAMAGE = (
    *(run_together, glued, headings_run_in, headings_lost, pages_lost),
    *(columns_interleaved, columns_swapped, page_furniture, stray_spaces, ligatures_lost),
)


def by_page(lines, rng, share, damage):
    pages = (lines[start : start + PAGE] for start in range(0, len(lines), PAGE))
    return [line for page in pages for line in (damage(page) if rng.random() < share else page)]


def halves(page):
    return page[: len(page) // 2], page[len(page) // 2 :]


def in_a_column(text):
    """The lines, with any that are longer than a column wrapped."""
    wrap = textwrap.TextWrapper(WIDTH, break_on_hyphens=False, break_long_words=False).wrap
    return [part for line in text.split("\n") for part in (wrap(line) if len(line) > 2 * WIDTH else [line])]


def findings(lines):
    try:
        return {(one.kind, one.target): one for one in review(Book(text_lines("\n".join(lines)))).findings}
    except Unreadable:
        return {}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("books", nargs="+", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--added", action="store_true", help="Print each finding that the damage added.")
    options = parser.parse_args()
    added, kept, worst = Counter(), Counter(), Counter()
    for book in options.books:
        lines = in_a_column(read_book(book, []).text)
        clean = findings(lines)
        for damage in DAMAGE:
            name = damage.__name__
            found = findings(damage(lines, random.Random(f"{options.seed} {book.name} {name}")))
            new = [one for key, one in found.items() if key not in clean]
            added.update({name: len(new), "all": len(new)})
            kept.update({name: len(found) - len(new), "all": len(found) - len(new)})
            worst |= Counter({name: len(new), "all": len(new)})
            for one in new if options.added else ():
                print(f"{name} {book.name} {one.kind}: {one.message} | {one.quote}")
    print(f"{'':20} added  most in a book  kept")
    for row in (*(damage.__name__ for damage in DAMAGE), "all"):
        print(f"{row:20} {added[row]:5} {worst[row]:15} {kept[row]:5}")


if __name__ == "__main__":
    main()
