"""Numbers that could be headings or contents entries, judged by what stands beside them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from .numbers import DOTTED_NUMBER, Key, Numbering
from .titles import LONGEST_TITLE, Title, read_title
from .words import WORD

_SYMBOL = r"[^\w\s.,;:()\[\]\"“”‘’'/&%=<|–—-]"
"""A sign that flags a rule as new, optional or advanced."""
_WHOLE = re.compile(
    r"(?<![^\s*])\d{1,3}(?=\.?[ \t]{1,9}[A-Z]|\.[A-Z][A-Za-z]{2})|(?:(?<=\nChapter )|(?<=\nPart ))\d{1,2}(?=\n)"
)
_WHOLE_IN_CONTENTS = re.compile(r"(?<!\S)\d{1,2}(?=\.\s{0,9}[A-Z][^\n.]{2,70}(?:\. ?){4})")
_GAP = re.compile(
    rf"[\])]?{_SYMBOL}{{0,2}}(?:[.:]|[ \t]?[-–—|])?\*{{0,2}}(?:\s{{1,150}}|(?=[A-Z][A-Za-z]{{2}}))"
    rf"(?:{_SYMBOL}{{1,3}}[ \t]{{0,3}})?"
)
_TITLE_START = re.compile(r"[\"“‘'(\[]?(?:[a-z]{1,3}['’]?(?=[A-Z]))?(?:[^\W\d_]|\d{1,4}(?:st|nd|rd|th|s|-\w+)? [A-Z])")
_LINE_START = re.compile(
    rf"(?:^|\n)(?:[ \t_]|{_SYMBOL})*(?:(?:Rule|RULE|Section|SECTION|Chapter|CHAPTER|Part|PART) ?)?[\[(]?\Z"
)
_NUMBERED_LINE = re.compile(r"(?m)^(\d{1,3}(?:\.\d{1,3}){0,7})\.? ([A-Za-z]{3,30})")
_FEW_WORDS = re.compile(r"[^\n.,]{0,35}\n")
_FEWEST_LOWERED = 8
_BULLET = re.compile(r"\n[ \t]*[-·–|][ \t]*$")
_SENTENCE_END = re.compile(rf"[.!?][\"”’')\]]*\s+(?:{_SYMBOL} ?)?[\[(]?$")
_CUE = re.compile(
    r"(?:\b(?:see|also|per|rule|section|case|in|to|of|under|and|or|by|than|version|v\.|cf\.|e\.g\.|i\.e\.)|[,&/(])\s*$",
    re.IGNORECASE,
)
_CAPTION = re.compile(r"(?:(?:^|\n)(?:Figure|Fig\.|Table|Diagram) |\b(?:[Ss]ee|in) (?:Figure|Fig\.|Table|Diagram)\s)\Z")
_MID_SENTENCE = re.compile(r"(?: [a-z]+){3} ?$")
_SOME_WORDS = re.compile(r"[^\w\n,;&-]{0,4}[^\W\d_]")
_UNIT = re.compile(r"[A-Z]{2}s?(?:[.,;)]|[ \t]*(?:\n|$)| [a-z]| \(\d)")


class Begins(IntEnum):
    """What a number begins. The values weigh the evidence that it is a heading."""

    NOTHING = 1
    WRAPPED_LINE = 2
    """A line, but perhaps by chance: the one above stops in mid-sentence, say."""
    SENTENCE = 3
    LINE = 4
    PARAGRAPH = 5


@dataclass(frozen=True)
class Mark:
    """A rule number with a title after it: a heading, a contents entry, or a reference that looks like one."""

    number: str
    key: Key
    at: int
    begins: Begins
    title: Title
    after: str
    """The text from its title on, as far as a title could reach."""
    bracketed: bool
    title_only: bool
    """Nothing but a title lies between it and the next mark."""

    @cached_property
    def is_titled(self) -> bool:
        """False for a rule that starts straight in with a sentence."""
        title = self.title.text
        rest = self.after.lstrip(" \t*_#|").removeprefix(title)
        # An abbreviation may start a sentence: "OOS units may not move".
        in_capitals = title.isupper() and len(title) > 2 and not (title.isalpha() and re.match(r" [a-z]", rest))
        if self.title.exact or in_capitals or re.match(r" ?[:.(\[–—]", rest):
            return True
        # Where paragraphs are kept, a title is set off from its text. In a paste, a new sentence follows it.
        return self.begins < Begins.PARAGRAPH and title.count(" ") < 7 and not re.match(r",?\s+[a-z]", rest)

    @cached_property
    def name(self) -> str:
        """Its title, or the first words of a rule that has none."""
        return self.title.text if self.is_titled else " ".join(self.after.split()[:8]).rstrip(".,:;") + "..."

    @cached_property
    def wording(self) -> tuple[str, ...]:
        """Its title, or the start of a rule that has none."""
        words = WORD.findall((self.title.text if self.title.exact else self.after).lower())
        return tuple(words[:8])

    @cached_property
    def opening(self) -> tuple[str, ...]:
        """The first two words of its title, by which it is known when it comes again."""
        return tuple(WORD.findall(self.title.text.lower())[:2])


class _Candidate(NamedTuple):
    """A mark whose title is yet to be read."""

    number: str
    at: int
    title_at: int
    begins: Begins


def find_marks(text: str) -> tuple[list[Mark], Numbering]:
    """Every mark in the text, and the way in which the book numbers its sections."""
    text = _with_capitals(text)
    candidates = _without_bare_numbers(text, [*_candidates(text, DOTTED_NUMBER)])
    numbering = Numbering.of([one.number for one in candidates if one.begins > Begins.NOTHING], text)
    # A book that heads a chapter "4.0" may still list it as "4." in its contents.
    wholes = _candidates(text, _WHOLE_IN_CONTENTS if numbering.zeros else _WHOLE)
    candidates += (one for one in wholes if one.begins >= Begins.SENTENCE)
    candidates.sort(key=lambda one: one.at)
    marks = []
    for one, end in zip(candidates, [*(one.at for one in candidates[1:]), len(text)], strict=False):
        reach = min(end, one.title_at + 3 * LONGEST_TITLE)
        after = text[one.title_at : reach]
        before = text[max(0, one.at - 40) : one.at]
        starts_line = one.begins >= Begins.LINE or bool(_LINE_START.search(before) or _BULLET.search(before))
        title = read_title(after.rstrip("[("), reach == end, starts_line)
        if "." not in one.number and not (title.exact or text.startswith(f"{one.number}.1", end)):
            continue
        rest = re.sub(r"(?:[.…·_] ?){3,}|\s+", " ", after)
        title_only = (
            reach == end and len(rest) <= LONGEST_TITLE and not re.search(r"[a-z]{3}[.!](?:\s|$)|[)\]]\.", rest)
        )
        key, bracketed = numbering.key(one.number), before.endswith(("(", "["))
        marks.append(Mark(one.number, key, one.at, one.begins, title, after, bracketed, title_only))
    return marks, numbering


def _with_capitals(text: str) -> str:
    """Small capitals come out of a PDF as lower case. A title gets its capital back if the contents give it one.

    Where several do, so does any other numbered line that holds only a few words.
    """
    lines = {(found[1], found[2]) for found in _NUMBERED_LINE.finditer(text)}
    lowered = {(number, word) for number, word in lines if word.islower() and (number, word.title()) in lines}

    def restored(found: re.Match[str]) -> str:
        word = found[2][0].upper() + found[2][1:]
        by_habit = len(lowered) >= _FEWEST_LOWERED and "." in found[1] and _FEW_WORDS.match(text, found.end())
        return found[0].removesuffix(found[2]) + word if by_habit or (found[1], word) in lines else found[0]

    return _NUMBERED_LINE.sub(restored, text)


def _without_bare_numbers(text: str, candidates: list[_Candidate]) -> list[_Candidate]:
    """Less the numbers that end a line, as in an index or a glossary, unless that is how this book sets headings."""
    bare = {one for one in candidates if "\n" in text[one.at : one.title_at] and one.begins != Begins.SENTENCE}
    first = {one.number: one for one in reversed(candidates) if one.begins >= Begins.SENTENCE}
    if 3 * len(bare & {*first.values()}) > len(first):
        return candidates
    # One that stands by itself may still be a heading, if it is just the number that is due.
    return [
        one._replace(begins=Begins.WRAPPED_LINE) if one in bare else one
        for one in candidates
        if one not in bare or one.begins == Begins.PARAGRAPH
    ]


def _candidates(text: str, pattern: re.Pattern[str]) -> Iterator[_Candidate]:
    for found in pattern.finditer(text):
        gap = _GAP.match(text, found.end())
        if not gap:
            continue
        before = text[max(0, found.start() - 200) : found.start()]
        begins = _what_it_begins(re.sub(r"[ \t]+", " ", before)[-60:], gap[0])
        title = _TITLE_START.match(text, gap.end())
        if begins and (not title or title[0][-1].islower()):
            # A PDF gives small capitals as lower case, and a symbol as a letter or a stray mark.
            leads_words = gap[0].lstrip("])").isspace() and _SOME_WORDS.match(text, gap.end())
            begins = Begins.WRAPPED_LINE if "." in found[0] and begins >= Begins.LINE and leads_words else None
        is_quantity = found[0].count(".") < 2 and _UNIT.match(text, gap.end())
        if begins and is_quantity and (begins < Begins.PARAGRAPH or before.rstrip()[-1:].islower()):
            begins = Begins.NOTHING
        if begins:
            yield _Candidate(found[0], found.start(), gap.end(), begins)


def _what_it_begins(before: str, gap: str) -> Begins | None:
    """None if the number is plainly part of a sentence."""
    bracketed = before.endswith(("[", "("))
    if bracketed != gap.startswith(("]", ")")) or gap.startswith(("].", ").")):
        return None
    if _CAPTION.search(before):
        return None
    if line := _LINE_START.search(before):
        above = before[: line.start()]
        if not above.rpartition("\n")[2].strip():
            return Begins.PARAGRAPH
        ends_sentence = bracketed or gap.startswith(".")
        if _CUE.search(above) or (ends_sentence and re.search(r"\b[a-z]+ ?$", above)):
            return Begins.NOTHING
        return Begins.WRAPPED_LINE if _MID_SENTENCE.search(above) else Begins.LINE
    if _CUE.search(before[:-1] if bracketed else before) or ("\n" in gap and gap[0] in ".])"):
        return None
    if _SENTENCE_END.search(before):
        return Begins.SENTENCE
    if _BULLET.search(before):
        return Begins.NOTHING
    return Begins.NOTHING if re.search(rf"(?: [\[(]?|{_SYMBOL})$", before) and not gap.startswith(".") else None
