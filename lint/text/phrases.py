"""The words beside a reference that say what it is about."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from .titles import read_title
from .words import FUNCTION_WORDS, WORD, stem, word_set

_GENERIC = frozenset(map(stem, word_set("phase segment step rule case one section procedure table chart general")))
"""Words that say what sort of thing is cited, not which."""
_LEAD_IN = re.compile(
    r"(?i)(?:[\s,]{0,3}[(\[]?(?:\b(?:see also|see|per|in|rules?|section|case)\b|§)){0,3}\s?[(\[]?\s?$"
)
_WRAPPED = re.compile(r"( [a-z]+ [a-z]+(?: [A-Za-z]+){0,3}) ?\n(?=[A-Z])")
"""A line that ends in mid-sentence, unlike a title or an entry in a list."""
_MOST_WORDS = 5
_CLAUSE_END = re.compile(r"[.;!?](?:\s|$)|\d\.\d|•")
_LONGEST_CLAUSE = 160


class Phrase(NamedTuple):
    """Some words beside a reference, which may name the rule that it means."""

    text: str
    stems: list[str]
    is_label: bool = False
    """It is set beside the number as its title, and is no part of a sentence: "(see 4.1 Roads)"."""
    lead: tuple[str, ...] = ()
    """The stems before it in its clause. A title may reach back into them: "advance after combat"."""


def stems_of(text: str) -> list[str]:
    """The stems of the words that could tell one section from another."""
    words = WORD.findall(re.sub(r"(?i)(?<=\w)[ -](?=up\b)", "", text))
    stems = (stem(word) for word in words if len(word) > 1 and word.lower() not in FUNCTION_WORDS)
    return [one for one in stems if one not in _GENERIC]


def phrases(text: str, start: int, end: int) -> Iterator[Phrase]:
    """The words that name what is cited: a title after the number, then the end of the clause before it."""
    if gap := re.match(r"(?:,? | ?[(:–-] ?)[\"“]?(?=[A-Z])(?!See\b)", text[end : end + 9]):
        after = re.split(r"[.,;)\]\"”]", text[end + gap.end() : end + 100])[0]
        title = read_title(after, bounded=True).text
        # In "Roads 4.1, Rivers 4.2" a title goes with the number after it.
        if not re.match(r"[^.,;)\]]*(?:\s\d+\.\d|\.\.\.)", text[end + gap.end() : end + 100]):
            # Words in quotation marks may head a paragraph inside the section.
            yield Phrase(title, stems_of(title), title == " ".join(after.split()) and gap[0][-1] not in '"“')
    before = re.sub(r"[ \t]+", " ", text[max(0, start - 200) : start])[-110:]
    lead_in = _LEAD_IN.search(before, max(0, len(before) - 30))
    if lead_in and re.search(r"[(\[,]|\bsee\b", lead_in[0]):
        before = before[: lead_in.start()]
    elif not re.search(r"(?:[(\[]|\b[Ss]ee )[A-Z][^()\[\].]{2,50}$", before):
        return
    before = _WRAPPED.sub(r"\1 ", before)
    clause = re.split(r"[.,;:!?()\[\]|]|\n(?![a-z])", before.rstrip(", \n"))[-1].split()
    if lead_in and lead_in[0].startswith(",") and clause[:1] != ["For"]:
        return
    words: list[str] = []
    for word in reversed(clause[-_MOST_WORDS:]):
        if word.lower() in FUNCTION_WORDS and not (words and word in ("of", "&")):
            break
        words.insert(0, word)
    phrase = " ".join(words).removeprefix("of ").strip('•*- "“”')
    is_label = bool(re.search(rf"[(\[](?:[Ss]ee )?{re.escape(phrase)},?\s?$", before)) and phrase[:1].isupper()
    lead = stems_of(" ".join(clause[: len(clause) - len(words)]))
    yield Phrase(phrase, stems_of(phrase), is_label, tuple(lead))


def clause_around(text: str, start: int, end: int) -> list[str]:
    """The stems of the sentence around a reference, as far as any other reference."""
    before = _CLAUSE_END.split(text[max(0, start - _LONGEST_CLAUSE) : start])[-1]
    after = _CLAUSE_END.split(text[end : end + _LONGEST_CLAUSE])[0]
    return stems_of(before) + (stems_of(after) if re.match(r"[)\]]?,?\s[a-z]", after) else [])
