"""Whether a number that seems to have no heading may only have been misread or lost."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from ..findings import Fault
from ..text.headings import Outline
from ..text.numbers import Key, follows
from .doubts import SHORT_TEXT
from .failure_clusters import too_many

COLUMN = 3000
"""About as many characters as a column holds."""
_PAGE = 2 * COLUMN
_MANY_UNREAD = 3
_MANY_GAPS, _GAP_RATE = 7, 0.02
_MOST_MISSING = 12
"""However long the book. A rough draft may lack so many headings, and a published book lacks far fewer."""
_IN_A_SENTENCE = re.compile(
    r"(?:\b(?:[Ss]ee|also|per|in|to|of|under|and|or|by|(?:rule|section|case)s?)|[a-z] (?:Rule|Section|Case)|[,;&/])"
    r"\s*[(\[]?\Z"
)
_CITED = re.compile(r"(?i)(?:\b(?:see|per|rules?|sections?|cases?) |\()\Z")
_LINE_START = re.compile(r"(?:^|\n)\W{0,9}(?:\w|(?i:chapter|part|section|rule|article) )?\Z")
_TITLE = re.compile(r"[^\w.,;)]{0,9}(?:[a-z] )?[A-Z]")
_WORDS = re.compile(r"[^\w.,;)\]]{1,9}[^\W\d]")
_CHAPTER_TITLE = re.compile(r"\.? {1,9}[A-Z]")


class MissingNumbers:
    """The numbers that some faults call missing, where each would stand, and any trace of it there."""

    def __init__(self, text: str, outline: Outline, faults: Sequence[Fault]) -> None:
        self._text, self._outline, self._key = text, outline, outline.numbering.key
        self._is_long = len(text) > SHORT_TEXT
        """A short text was typed, and has no pages or columns to misread."""
        self._keys = [heading.key for heading in outline.in_order]
        self._listed = {entry.at for entry in outline.contents}
        self._start = max((at for at in self._listed if at < outline.headings[0].at), default=-1) + 1
        self._labels: defaultdict[Key, list[int]] = defaultdict(list)
        for label in outline.labels:
            if label.at not in self._listed and "." in label.number:
                self._labels[label.key].append(label.at)
        self._skips = [fault for fault in faults if fault.kind == "skipped"]
        self._repeats = {fault.at for fault in faults if fault.kind == "duplicate"}
        numbers = {fault.target for fault in faults if fault.kind != "misdirected"}
        self._numbers = {number for number in numbers if self._key(number) not in outline.sections}
        self._unread = {number for number in self._numbers if self._may_be_a_heading(number)}
        self._due = {number: self._place(number) for number in self._numbers if self._is_due(number)}
        """Only these can be headings that were lost. Each has the passage where it would stand."""
        self._misread = [place for number, place in self._due.items() if number in self._unread]

    def doubts(self) -> Iterator[tuple[set[str], str]]:
        """The numbers that a misreading would explain, each set with its reason."""
        due = self._due
        yield self._unread, "a number that seems missing stands in the text like a heading"
        yield {one for one in due if self.is_near_a_misreading(*due[one])}, "a heading was passed over close by"
        if sum("." in number for number in self._unread) >= _MANY_UNREAD:
            yield self._numbers, "where so many headings were passed over, others may have been"
        if self._is_long:
            chapters = {key for key in self._outline.parents if len(key) == 1}
            yield {one for one in due if self._key(one) in chapters}, "a chapter's heading may be a picture"
        # A gap beside a number that is used twice is a misnumbering, which no loss of text would give.
        skips = [one for one in self._skips if one.target in due and due[one.target][0] - 1 not in self._repeats]
        gaps = Counter(due[one.target] for one in skips)
        many_gaps = len(gaps) >= _MANY_GAPS and too_many(len(gaps), len(self._keys), _GAP_RATE)
        if many_gaps or len(due) > _MOST_MISSING:
            yield {*due}, f"{len(due)} headings seem missing, so some text may have been lost"
        leaps = {due[one.target] for one in skips if one.misreading or gaps[due[one.target]] > 1}
        if len(leaps) > 1:
            yield {one for one in due if due[one] in leaps}, "the numbers leap ahead more than once, perhaps by design"
        for leap in leaps if self._is_long else ():
            _, *others = sorted((one for one in due if due[one] == leap), key=self._key)
            if len(others) > 1:
                yield {*others}, "these follow another missing number, so a page may have been lost"

    def is_near_a_misreading(self, start: int, end: int) -> bool:
        """Whether a heading was passed over within a column of this passage."""
        return self._is_long and any(above - COLUMN < end and start < below + COLUMN for above, below in self._misread)

    def _place(self, number: str) -> tuple[int, int]:
        """The passage between the headings that it would stand between."""
        headings, index = self._outline.in_order, bisect_left(self._keys, self._key(number))
        start = headings[index - 1].at + 1 if index else self._start
        return start, headings[index].at if index < len(headings) else len(self._text)

    def _is_due(self, number: str) -> bool:
        """Whether it is in a gap, or next after a heading."""
        key = self._key(number)
        index = bisect_left(self._keys, key)
        above = self._keys[index - 1] if index else (0,)
        return follows(key, above) or (index < len(self._keys) and not follows(self._keys[index], above))

    def _may_be_a_heading(self, number: str) -> bool:
        """Whether it leads a line among the rules, or stands like a heading near its place, however badly set."""
        headings, key = self._outline.headings, self._key(number)
        if any(headings[0].at < at < headings[-1].at for at in self._labels[key]):
            return True
        start, end = self._place(number)
        # Columns that are read in the wrong order move a heading by up to a page.
        reach = _PAGE if self._is_long else 0
        numbering = self._outline.numbering
        as_headed = loosely(numbering.write(key) if numbering.joined else number, len(key) == 1)
        nearby = as_headed.finditer(self._text, max(self._start, start - reach), end + reach)
        return any(
            self._stands_out(one, start <= one.start() < end) for one in nearby if one.start() not in self._listed
        )

    def _stands_out(self, found: re.Match[str], in_place: bool) -> bool:
        before = self._text[max(0, found.start() - 30) : found.start()]
        after = self._text[found.end() : found.end() + 30]
        # Just where the heading is due, any words after the number may be its title.
        if in_place and (_CHAPTER_TITLE if found[0].isdigit() else _WORDS).match(after) and not _CITED.search(before):
            return True
        # Out of place, 1-3 is a range and not a badly set 1.3.
        if _IN_A_SENTENCE.search(before) or (not in_place and re.search("[,:-]", found[0])):
            return False
        opened, closed = before.endswith(("(", "[")), after.startswith((")", "]"))
        titled = bool(_TITLE.match(after, closed)) and not after.startswith(".", closed)
        if opened:
            leads = bool(_LINE_START.search(before))
            followed = after.startswith("\n", 1) or (in_place and after[2:3].isdigit())
            return closed and ((titled and (in_place or leads)) or (leads and followed))
        if _LINE_START.search(before):
            return titled or not (closed or after.startswith((",", ";")))
        return titled and not closed and not found[0].isdigit()


def loosely(number: str, is_chapter: bool, after_digits: bool = False) -> re.Pattern[str]:
    """Matches the number with stray spaces, a wrong point or a letter for 0 or 1, and a chapter without its .0."""
    alike = {".": r"\s?[.,·:-]\s?", "0": "[0O]", "1": "[1lI]"}
    pattern = " ?".join(alike.get(character, character) for character in number)
    chapter = f"|{number.partition('.')[0]}" if is_chapter else ""
    start = "" if after_digits else r"(?<!\d)(?<!\d\.)"
    return re.compile(rf"{start}(?:{pattern}{chapter})(?!\.?\d)")
