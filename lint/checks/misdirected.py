"""References whose words name one section and whose number is another's."""

from __future__ import annotations

from collections.abc import Iterator

from ..findings import Fault
from ..text.numbers import Key, within
from ..text.phrases import Phrase, clause_around, stems_of
from ..text.references import Reference
from ..text.sections import Fit, Sections

_CLEARLY = 3
"""The lead in relevance that one rare word gives."""
_OPENING = 60
"""How many characters of a section may pass for its title."""
_COMMON = 0.35
"""A word in a greater share of the sections names none of them."""


def misdirected(text: str, references: list[Reference], sections: Sections) -> Iterator[Fault]:
    """References whose words are another section's title, and that the cited section does not account for."""
    for reference in references:
        phrase = sections.phrase_of(reference)
        if not phrase or not reference.span or reference.key not in sections.marks:
            continue
        fit = _section_named(phrase, reference.key, sections)
        if not fit or not _is_a_name(reference, phrase, fit, sections):
            continue
        if not _has_claim(reference, phrase, clause_around(text, *reference.span), fit, sections):
            meant = fit.mark
            message = (
                f'"{phrase.text}" cites {reference.number}, which is "{sections.marks[reference.key].name}". '
                f'The words fit {meant.number} "{meant.name}".'
            )
            fix = f"Cite {meant.number} instead."
            yield Fault(reference.at, "misdirected", reference.number, message, fix, (meant.number,))


def _section_named(phrase: Phrase, cited: Key, sections: Sections) -> Fit | None:
    """The section that a phrase names, if it is another than the one cited."""
    stems = phrase.stems
    fit = sections.best_fit(stems)
    if not fit and len(stems) > 1 and not sections.mentions(cited, stems[-1:]):
        # "Forced March attempts" names Forced March.
        fit = sections.best_fit(stems[:-1])
        fit = fit if fit and fit.share == 1 and (len(fit.name) > 1 or phrase.text.istitle()) else None
    if not fit or within(cited, fit.mark.key) or within(fit.mark.key, cited):
        return None
    shared = [one for one in stems if any(one[:5] == other[:5] for other in sections.titles[cited])]
    # The Barrage Results Table is the "Barrage Table", and not "Barrage Results".
    same_end = (
        stems[-1] in shared or phrase.text.lower().split()[-1:] == sections.marks[cited].title.text.lower().split()[-1:]
    )
    if sections.weigh(shared) >= sections.weigh(fit.name) or (same_end and shared and fit.share < 1):
        return None
    # Renumbering leaves a reference one out. For that, part of a title will do.
    one_out = _are_neighbours(cited, fit.mark.key)
    if cited not in sections.word_counts:
        return fit if one_out and fit.share == 1 and len(fit.name) > 1 else None
    if len(fit.name) > 1:
        return fit if fit.share == 1 or fit.name == stems or one_out else None
    # One verb names nothing, and "Night Movement" is not Sea Movement.
    qualifier = {*stems[-2:-1]}
    if phrase.text.endswith("ed") or (fit.share < 1 and (qualifier & {*shared} or not one_out)):
        return None
    is_common = sections.spread(fit.name[0]) > _COMMON and len(sections.marks) > 30
    return None if is_common and qualifier else fit


def _is_a_name(reference: Reference, phrase: Phrase, fit: Fit, sections: Sections) -> bool:
    """Whether these words name the section that they fit. The book's other references must bear out a slight fit."""
    cited, named = reference.key, fit.mark.key
    name = {*fit.name}
    if any(within(key, cited) and name <= title for key, title in sections.titles.items()):
        return False
    # 4.2b is a paragraph, whose own title lint does not know.
    is_paragraph = reference.span is not None and reference.span[1] > reference.at + len(reference.number)
    if is_paragraph and sections.mentions(cited, fit.name):
        return False
    if cited[:-1] == named[:-1] and (len(cited) > 1 or _are_neighbours(cited, named)):
        return True
    if len(name) < 3 and not phrase.is_label and (name & sections.titles[cited] or sections.mentions(cited, fit.name)):
        return False
    whole_title = fit.share == 1 and sections.marks[cited].is_titled
    if whole_title and (len(fit.name) > 1 or phrase.is_label):
        return True
    others = sections.cited_as[fit.name[-1]] - {cited}
    agree = {key for key in others if within(key, named)}
    if whole_title and fit.name == phrase.stems:
        return len(others - agree) <= len(agree)
    # A rule often cites its neighbours for a detail, in words of its own.
    here = sections.outline.heading_at(reference.at)
    nearby = here is not None and len(cited) > 2 and within(here.key, cited[:-1])
    return bool(agree) and agree == others and not nearby


def _has_claim(reference: Reference, phrase: Phrase, clause: list[str], fit: Fit, sections: Sections) -> bool:
    """Whether the cited section may be meant after all, since a reference can be to the whole of its sentence."""
    heading = sections.outline.heading_at(reference.at)
    cited, named, here = reference.key, fit.mark.key, heading.key if heading else ()
    inherited = {one for depth in range(len(cited)) for one in sections.titles.get(cited[: depth + 1], ())}
    distinctive = [one for one in fit.name if one not in inherited]
    if not distinctive:
        return True
    if phrase.is_label and fit.share == 1 and fit.name == phrase.stems:
        return {*fit.name} <= {*stems_of(sections.marks[cited].after[:_OPENING])}
    others = {*clause} - {*fit.name} - sections.titles[named]
    title = sections.titles[cited]
    if within(here, named) or (title and sections.weigh(title & others) >= 0.4 * sections.weigh(title)):
        return True
    lead = sections.relevance(cited, others) - sections.relevance(named, others)
    if len(fit.name) > 1 and fit.share == 1:
        uses = sections.word_counts[cited][tuple(fit.name[-2:])] if cited in sections.word_counts else 0
        unexplained = uses <= (lead <= 0) or (_are_neighbours(cited, named) and lead <= _CLEARLY)
        return lead > 2 * _CLEARLY or not unexplained
    allowed = lead < 0 and _are_neighbours(cited, named) and sections.mentions(named, distinctive) >= 4
    return lead > _CLEARLY or (cited, here) in sections.links or sections.mentions(cited, distinctive) > allowed


def _are_neighbours(one: Key, other: Key) -> bool:
    return one[:-1] == other[:-1] and abs(one[-1] - other[-1]) == 1
