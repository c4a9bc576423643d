"""Plant seeded faults in any rulebooks, and count those that lint finds: `python trials/planted_faults.py BOOK...`.

Each round puts one fault of each kind into the book's text, as read from its file. The places are chosen by the plain
patterns below and not by lint's own outline, so a heading that lint cannot see counts against it. A fault is found if
there is a new finding of its kind about its number or word.
"""

import argparse
import random
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from staffwork.api.linting import read_book
from staffwork.lint.formats.lines import Book, Unreadable, text_lines
from staffwork.lint.review import review

NUMBER = r"\d{1,2}(?:\.\d{1,2})+"
HEADING = re.compile(rf"(?m)^[(\[]?({NUMBER})[)\].]? +([A-Za-z][^\n:.]*)")
ENTRY_END = re.compile(r"[^\n]*?(?:(?:\. ?){4}|[ \t]\d{1,3}\n+[(\[]?\d{1,2}\.\d)")
REFERENCE = re.compile(rf"(?<=[\w,] )[(\[](?:[Ss]ee )?({NUMBER})[)\]]")
NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{5,}\b")


class Plant(NamedTuple):
    start: int
    end: int
    new: str
    kind: str
    target: str


class Planter:
    """Has a method for each kind of fault, which lists every place where it could go."""

    def __init__(self, text, rng):
        self.text, self.rng = text, rng
        # A PDF gives small capitals as lower case. Such a line is a heading if the contents have its number and word.
        numbered = [*HEADING.finditer(text)]
        titled = {(found[1], *words(found[2])[:1]) for found in numbered if found[2][0].isupper()}
        lines = [found for found in numbered if (found[1], *words(found[2])[:1]) in titled]
        # A number that leads two lines is first in the contents, and then a heading.
        first = {found[1]: found for found in reversed(lines)}
        self.headings = {found[1]: found for found in lines if not is_entry(found)}
        self.entries = [
            entry
            for number, entry in first.items()
            if number in self.headings and entry is not self.headings[number] and entry.start() < len(text) / 5
            if words(entry[2])[:1] == words(self.headings[number][2])[:1]
        ]
        self.references = [found for found in REFERENCE.finditer(text) if found[1] in self.headings]
        in_order = sorted(self.headings.values(), key=lambda found: found.start())
        self.siblings = [(one, two) for one, two in pairwise(in_order) if two[1] == after(one[1]) and one[1][-1] != "0"]

    def dangling(self):
        """A reference to a number that is nowhere in the book."""
        for found in self.references:
            number = found[1]
            while number in self.text:
                number = after(number)
            yield Plant(*found.span(1), number, "dangling", number)

    def misdirected(self):
        """A reference that follows its section's title is sent elsewhere."""
        for found in self.references:
            title = words(self.headings[found[1]][2])
            if words(self.text[max(0, found.start() - 80) : found.start()])[-len(title) :] == title:
                yield from self._sent_elsewhere(found)

    def unnamed(self):
        """Any reference is sent elsewhere, whatever words stand beside it. This is counted apart."""
        for found in self.references:
            yield from self._sent_elsewhere(found)

    def duplicate(self):
        for one, two in self.siblings:
            yield Plant(*two.span(1), one[1], "duplicate", one[1])

    def skipped(self):
        """A heading loses its number."""
        for (_, one), (same, _) in pairwise(self.siblings):
            if one is same:
                yield Plant(one.start(), one.start(2), "", "skipped", one[1])

    def contents(self):
        """An entry gets another's title."""
        for entry in self.entries:
            title = self.rng.choice(self.entries)[2]
            if words(title) != words(entry[2]):
                yield Plant(*entry.span(2), title, "contents", entry[1])

    def spelling(self):
        """A name that is used three times or more has a letter dropped, doubled, changed or swapped, once."""
        names = [*NAME.finditer(self.text)]
        uses, lower = Counter(found[0] for found in names), {*re.findall(r"\b[a-z]+", self.text)}
        for name, found in {found[0]: found for found in names}.items():
            if uses[name] >= 3 and name.lower() not in lower:
                at = self.rng.randrange(1, len(name) - 2)
                one, two = name[at : at + 2]
                slip = self.rng.choice((two, one + one + two, self.rng.choice("aeiou") + two, two + one))
                if (wrong := name[:at] + slip + name[at + 2 :]) != name:
                    yield Plant(*found.span(), wrong, "spelling", wrong)

    def _sent_elsewhere(self, found):
        """Half go to the next number, if there is one, and the rest to any section that is not above or below it."""
        right = found[1].removesuffix(".0")
        apart = (one for one in self.headings if not right.startswith(one.removesuffix(".0")))
        others = [one for one in apart if not one.startswith(right)]
        if others:
            near = after(found[1]) in others and self.rng.random() < 0.5
            number = after(found[1]) if near else self.rng.choice(others)
            yield Plant(*found.span(1), number, "misdirected", number)


KINDS = ("dangling", "misdirected", "duplicate", "skipped", "contents", "spelling")


def is_entry(found):
    """Whether a line has leaders, or is followed by a page number and another numbered line."""
    return bool(ENTRY_END.match(found.string, found.start(2)))


def words(text):
    return [word.removesuffix("s") for word in re.findall(r"[a-z]+", text.lower())]


def after(number):
    head, _, last = number.rpartition(".")
    return f"{head}.{int(last) + 1}"


def findings(text):
    return Counter((one.kind, one.target) for one in review(Book(text_lines(text))).findings)


def trial(text, rounds, rng):
    """Each fault planted in one book: its kind, whether it was found, and the words around it."""
    before, planter = findings(text), Planter(text, rng)
    places = {kind: [*getattr(planter, kind)()] for kind in (*KINDS, "unnamed")}
    for plants in places.values():
        rng.shuffle(plants)
    for _ in range(rounds):
        chosen, touched = {}, set()
        for kind, plants in places.items():
            # Two faults of a round must not be about one number, or one would hide the other.
            for plant in plants:
                if not touched & (about := {plant.target, text[plant.start : plant.end].strip("()[]. ")}):
                    chosen[kind], touched = plant, touched | about
                    plants.remove(plant)
                    break
        faulty = text
        for plant in sorted(chosen.values(), reverse=True):
            faulty = faulty[: plant.start] + plant.new + faulty[plant.end :]
        new = findings(faulty) - before
        for kind, (start, end, changed, reported_as, target) in chosen.items():
            around = f"{text[max(0, start - 50) : start]}<{text[start:end]} -> {changed}>{text[end : end + 30]}"
            yield kind, (reported_as, target) in new, " ".join(around.split())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("books", nargs="+", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--misses", action="store_true", help="Print each fault that was not found.")
    options = parser.parse_args()
    planted, found = Counter(), Counter()
    for book in options.books:
        try:
            results = [*trial(read_book(book, []).text, options.rounds, random.Random(options.seed))]
        except Unreadable as error:
            print(f"refused {book.name}: {error}")
            continue
        for kind, hit, around in results:
            rows = [kind] if kind == "unnamed" else [kind, book.name, "all"]
            planted.update(rows)
            found.update(rows if hit else [])
            if options.misses and not hit:
                print(f"missed {kind} in {book.name}: {around}")
    for row in (*(book.name for book in options.books), *KINDS, "all", "unnamed"):
        print(f"{row:30} {found[row]:4} of {planted[row]:4}  {found[row] / (planted[row] or 1):4.0%}")


if __name__ == "__main__":
    main()
