"""The evidence that a reference is meant for another section than the one it cites.

Each sign is a number, and their weighted sum is the log of the odds, as in any logistic regression.
`trials/fit_misdirected.py` fits the weights to published rulebooks.
"""

from __future__ import annotations

import re
from collections import Counter
from math import log1p
from typing import NamedTuple

from ..text.numbers import Key, are_neighbours, related, within
from ..text.phrases import Phrase, clause_around, stems_of
from ..text.references import Reference
from ..text.sections import Fit, Sections

WEIGHTS: dict[str, float] = {
    "base": 0.2,
    "the words are a whole title": 1.0,
    "how many words fit the title": 0.5,
    "they are set as a title": 0.3,
    "they have capitals": 0.5,
    "they are that and no more": 0.5,
    "the number is one out": 1.8,
    "it is one out, and the title fits well": 1.0,
    "the section cites itself": 2.0,
    "others cite the named section after that word": 0.8,
    "others cite the named section after those words": 0.5,
    "others cite the same section after those words": -2.3,
    "others cite a third section after that word": -0.6,
    "the cited title has some of the words": -2.5,
    "the cited title is nearby": -1.6,
    "the cited section opens with the words": -0.7,
    "the cited section has the words": -1.4,
    "how often it has them together": -0.7,
    "how long it is": 0.8,
    "it has the words before them": -0.7,
    "it cites this section back": -1.5,
    "the sentence fits the cited section": -1.7,
    "the sentence fits the named section": 0.9,
}

_OPENING = 60
"""How many characters of a section may pass for its title."""
_NEARBY = 250
_PREFIX = 5
"""Words that share so many letters pass for one: "mobilize" and "mobilization"."""
_PARAGRAPH = re.compile(r"\.?[A-Za-z]\b|\(| ?#|,? [Ss]tep")
"""What follows the number in 4.2b or "4.2, Step 3", whose own title lint does not know."""


class Suspect(NamedTuple):
    """A reference whose words fit a section that it does not cite."""

    reference: Reference
    phrase: Phrase
    fit: Fit
    signs: dict[str, float]

    @property
    def log_odds(self) -> float:
        return sum(WEIGHTS[sign] * value for sign, value in self.signs.items())


def suspect(text: str, reference: Reference, sections: Sections) -> Suspect | None:
    """The case against a reference. There is none if its words fit the section cited, or its sentence does."""
    phrase, cited = sections.phrase_of(reference), reference.key
    if not phrase or not reference.span or cited not in sections.marks:
        return None
    fit = _best_fit(reference, phrase, sections)
    if not fit or related(fit.mark.key, cited):
        return None
    named, name, title = fit.mark.key, fit.name, sections.titles[cited]
    heading = sections.outline.heading_at(reference.at)
    here, start = (heading.key, heading.at) if heading else ((), 0)
    clause = {*clause_around(text, *reference.span)} - {*name} - sections.titles[named]
    nearby = clause | {*stems_of(text[max(start, reference.at - _NEARBY) : reference.at])}
    in_title = [one for one in phrase.stems if any(one[:_PREFIX] == word[:_PREFIX] for word in title)]
    inherited = {one for depth in range(len(cited)) for one in sections.titles.get(cited[: depth + 1], ())}
    mentions = sections.mentions(cited, [one for one in name if one not in inherited] or name)
    rest = [one for one in phrase.stems if one not in name and one not in sections.titles[named]]
    whole, one_out = fit.share == 1, are_neighbours(cited, named)

    after_word, after_pair = (sections.cited_as(phrase.stems[-size:], reference) for size in (1, 2))
    # One verb names nothing, nor does one word of a longer title, unless the book often uses it so.
    slight = fit.share < (0.5 if one_out else 1) and after_pair[named] < 2
    if len(name) == 1 and (slight or phrase.text.endswith(("ed", "ly"))):
        return None
    if within(here, named) or _PARAGRAPH.match(text, reference.at + len(reference.number)):
        return None
    # Only a whole title of several words outweighs words that fit the cited title too.
    if not (whole and len(name) > 1) and (
        phrase.stems[-1] in in_title or (sections.share_of_title(cited, clause) >= 0.4 and not phrase.is_label)
    ):
        return None

    counts = sections.word_counts.get(cited, Counter())
    elsewhere = sum(count for key, count in after_word.items() if not related(key, cited) and not related(key, named))
    signs = {
        "base": 1,
        "the words are a whole title": whole,
        "how many words fit the title": min(len(name), 3),
        "they are set as a title": phrase.is_label and whole and not rest,
        "they have capitals": phrase.text.split()[-1][0].isupper(),
        "they are that and no more": whole and not rest,
        "the number is one out": one_out,
        "it is one out, and the title fits well": one_out * fit.share,
        "the section cites itself": within(here, cited),
        "others cite the named section after that word": _citing(after_word, named),
        "others cite the named section after those words": _citing(after_pair, named),
        "others cite the same section after those words": _citing(after_pair, cited),
        "others cite a third section after that word": log1p(elsewhere),
        "the cited title has some of the words": sections.weigh(in_title) / sections.weigh(phrase.stems),
        "the cited title is nearby": sections.share_of_title(cited, nearby - {*name} - sections.titles[named]),
        "the cited section opens with the words": {*name} <= {*stems_of(sections.marks[cited].after[:_OPENING])},
        "the cited section has the words": mentions > 0,
        "how often it has them together": log1p(max(0, counts[tuple(name[-2:])])),
        "how long it is": log1p(len(counts)) - log1p(sections.usual_length),
        "it has the words before them": bool(rest) and sections.mentions(cited, rest) > 0,
        "it cites this section back": (cited, here) in sections.links,
        "the sentence fits the cited section": log1p(sections.relevance(cited, clause)),
        "the sentence fits the named section": log1p(sections.relevance(named, clause)),
    }
    return Suspect(reference, phrase, fit, {sign: float(value) for sign, value in signs.items()})


def _best_fit(reference: Reference, phrase: Phrase, sections: Sections) -> Fit | None:
    """The section that a phrase names, by its title or by how the book's other references use the phrase."""
    stems, cited = [*phrase.lead, *phrase.stems], reference.key
    usage = sections.cited_as(phrase.stems[-2:], reference) or sections.cited_as(phrase.stems[-1:], reference)
    fits = [*sections.fits(stems), *(Fit(sections.marks[key], stems[-1:], 0) for key in usage)]
    if len(phrase.stems) > 1 and all(fit.share < 0.5 for fit in fits) and not sections.mentions(cited, stems[-1:]):
        # "Forced March attempts" names Forced March.
        fits += (fit for fit in sections.fits(stems[:-1]) if fit.share == 1 and (fit.name[1:] or phrase.text.istitle()))

    def merit(fit: Fit) -> tuple[float, bool, bool, int]:
        key = fit.mark.key
        support = (fit.share + 0.3) * len(fit.name) + log1p(usage[key]) / 2
        return support, related(key, cited), are_neighbours(key, cited), -len(key)

    return max(fits, key=merit, default=None)


def _citing(usage: Counter[Key], section: Key) -> float:
    return log1p(sum(count for key, count in usage.items() if related(key, section)))
