"""The table of contents against the headings."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..findings import Fault
from ..text.headings import Outline
from ..text.marks import Mark
from ..text.titles import LONGEST_TITLE
from ..text.words import FUNCTION_WORDS, JOINERS

_LOOSE = "the contents shorten or reword several titles, or lint has cut them short"


def contents(outline: Outline) -> Iterator[Fault]:
    """Entries with no heading or another title, headings with no entry, and a text that stops short."""
    cut_off = {entry.at for entry in outline.cut_off}
    present = outline.parents | outline.apart
    for entry in outline.contents:
        headings = outline.sections.get(entry.key, [])
        listed = f'The contents list {entry.number} as "{_title(entry)}"'
        # Where subsections follow, the heading may be a picture, or is reported as skipped.
        if not headings and entry.at not in cut_off and entry.key not in present:
            message = f"{listed}, but no heading has that number."
            yield Fault(entry.at, "contents", entry.number, message, "Correct the entry's number, or remove it.")
        elif headings and not any(_agree(entry, heading, entry is outline.contents[-1]) for heading in headings):
            message = f'{listed}, but its heading is "{headings[0].title.text}".'
            fix, misreading = "Give the entry and the heading one title.", _LOOSE if _alike(entry, headings[0]) else ""
            yield Fault(entry.at, "contents", entry.number, message, fix, misreading=misreading)
    yield from _unlisted(outline)
    if outline.cut_off:
        first, last, end = outline.cut_off[0], outline.cut_off[-1], outline.in_order[-1]
        span = first.number if first is last else f"{first.number} to {last.number}"
        message = (
            f"The text stops in {end.number}, but the contents go on with {span}. "
            "It seems cut off, so references to the missing part are not called dangling."
        )
        yield Fault(end.at, "contents", first.number, message, "Lint the whole text.")


def _unlisted(outline: Outline) -> Iterator[Fault]:
    """Headings left out of contents that list most others of their depth."""
    keys = {entry.key for entry in outline.contents}
    for depth in {len(key) for key in keys}:
        peers = [headings[0] for key, headings in outline.sections.items() if len(key) == depth]
        absent = [heading for heading in peers if heading.key not in keys]
        if 4 * len(absent) <= len(peers):
            for heading in absent:
                message = f'The contents leave out {heading.number} "{heading.title.text}".'
                yield Fault(heading.at, "contents", heading.number, message, f"Add {heading.number} to the contents.")


def _title(entry: Mark) -> str:
    """An entry's title, without its page number."""
    return re.sub(r"(?:[\s|.]+(?:(?:p\.|page) ?)?|(?<=[a-z]))\d{1,3}$", "", entry.title.text)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"['’]|\([^()]*\)?|\[[^\[\]]*\]?", "", text.lower().replace("&", " and ")))


def _alike(entry: Mark, heading: Mark) -> bool:
    """Whether one of two titles has all the words of the other, or their first letters."""
    listed, title, opening = (
        {word[:4] for word in _words(text) if word not in FUNCTION_WORDS}
        for text in (_title(entry), heading.title.text, heading.after[:LONGEST_TITLE].partition("\n\n")[0])
    )
    return listed <= opening or title <= listed


def _agree(entry: Mark, heading: Mark, is_last: bool) -> bool:
    """Whether an entry and a heading have one title, but for case, spaces, punctuation and brackets.

    A title may wrap, and where its end is a guess only its start counts.
    """
    listed, title = _words(_title(entry)), _words(heading.title.text)
    if "".join(listed) == "".join(title):
        return True
    runs_on = not entry.title.exact or (is_last and "\n" not in entry.after and not entry.title.text.isupper())
    if _words(entry.after)[: len(title)] == title and (len(title) >= len(listed) or runs_on):
        return True
    unfinished = not heading.title.exact or bool({*listed[-1:]} & JOINERS)
    return _words(heading.after)[: len(listed)] == listed and (len(title) <= len(listed) or unfinished)
