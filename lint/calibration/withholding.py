"""Which faults to report, and the note on those that lint cannot judge."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from ..findings import Fault, Kind
from ..text.headings import Outline
from ..text.numbers import follows
from ..text.references import Reference
from .floods import CONTENTS_SLIPS, NUMBERING_SLIPS, REFERENCE_SLIPS, Sample, floods
from .misreadings import MissingNumbers, odd_headings, unnamed_references, unproven_references
from .samples import of_marks, of_references

_MOST_NAMED = 5
_MOST_REASONS = 8


class Withholding:
    """Sorts the faults in a book's numbers into those to report and those that may be lint's own."""

    def __init__(
        self, text: str, outline: Outline, own: list[Reference], others: list[Reference], faults: list[Fault]
    ) -> None:
        self._faults = faults
        self._withheld: set[Fault] = set()
        self._reasons: list[str] = []
        self._judge_references(text, outline, own)
        self._withhold_references(unnamed_references(own, others, outline), "a bare number may be another book's")
        self._judge_numbering(outline)
        self._judge_contents(outline)
        self._judge_missing_numbers(text, outline)
        for misreading, count in Counter(fault.misreading for fault in faults).items():
            if misreading and count > 1:
                self._withhold((fault for fault in faults if fault.misreading == misreading), misreading)

    @property
    def reported(self) -> list[Fault]:
        return [fault for fault in self._faults if fault not in self._withheld]

    @property
    def count(self) -> int:
        """How many numbers have a fault that is withheld."""
        return len({fault.target for fault in self._withheld})

    @property
    def note(self) -> str:
        """What was not judged and why."""
        reasons = "; ".join(_some(self._reasons, _MOST_REASONS))
        return f"Not judged, since lint may have misread the book: {reasons}."

    def _judge_references(self, text: str, outline: Outline, references: Sequence[Reference]) -> None:
        broken = self._places("dangling")
        tested = [one for one in references if one.at in broken or one.key in outline.sections]
        samples = of_references(text, tested, outline, broken)
        # Where so many match nothing, those that do match may be another book's too.
        self._floods(samples, REFERENCE_SLIPS, "numbers cited {} match no heading", "dangling", "misdirected")
        # Renumbering leaves many references one out, and nothing else does.
        keys = {
            fault.at: [*map(outline.numbering.key, (fault.target, *fault.related))] for fault in self._of("misdirected")
        }
        astray = {at for at, (cited, named) in keys.items() if not (follows(cited, named) or follows(named, cited))}
        samples = of_references(text, tested, outline, astray)
        self._floods(samples, REFERENCE_SLIPS, "numbers cited {} seem to be for other sections", "misdirected")
        unproven = unproven_references(text, tested, outline)
        self._withhold_references(
            unproven, "the book does not cite its rules by bare numbers, so some may be quantities"
        )

    def _judge_numbering(self, outline: Outline) -> None:
        gaps = of_marks(outline.in_order, self._places("skipped"))
        self._floods(gaps, NUMBERING_SLIPS, "headings {} follow a gap", "skipped")
        repeats = of_marks(outline.headings, self._places("duplicate"))
        self._floods(repeats, NUMBERING_SLIPS, "headings {} repeat a number", "duplicate")
        odd = odd_headings(outline)
        places, keys = {one.at for one in odd}, {one.key for one in odd}
        doubtful = (
            fault
            for fault in self._of("skipped", "duplicate", "contents", "misdirected")
            if fault.at in places or outline.numbering.key(fault.target) in keys
        )
        self._withhold(doubtful, "a number that was taken for a heading is not set like the others")

    def _judge_contents(self, outline: Outline) -> None:
        failed = self._places("contents")
        entries = [entry for entry in outline.contents if entry not in outline.cut_off]
        self._floods(of_marks(entries, failed), CONTENTS_SLIPS, "contents entries {} match no heading", "contents")
        depths = {len(entry.key) for entry in entries}
        headings = of_marks([one for one in outline.headings if len(one.key) in depths], failed)
        self._floods(headings, CONTENTS_SLIPS, "headings {} are not in the contents", "contents")

    def _judge_missing_numbers(self, text: str, outline: Outline) -> None:
        absent = [
            fault
            for fault in self._of("dangling", "skipped", "contents")
            if outline.numbering.key(fault.target) not in outline.sections
        ]
        missing = MissingNumbers(text, outline)
        unread = {number for number in {fault.target for fault in absent} if missing.may_be_a_heading(number)}
        doubtful = (fault for fault in absent if fault.target in unread)
        self._withhold(doubtful, "a number that seems missing stands in the text like a heading")

    def _floods(self, samples: list[Sample], slip_rate: float, what: str, *kinds: Kind) -> None:
        for flood in floods(samples, slip_rate):
            places = {sample.at for sample in flood.samples}
            reason = f"{flood.failures} of the {flood.size} {what.format(flood.group)}"
            self._withhold((fault for fault in self._of(*kinds) if fault.at in places), reason)

    def _withhold_references(self, places: set[int], reason: str) -> None:
        self._withhold((fault for fault in self._of("dangling", "misdirected") if fault.at in places), reason)

    def _withhold(self, faults: Iterable[Fault], reason: str) -> None:
        if new := sorted({*faults} - self._withheld):
            self._withheld.update(new)
            numbers = _some([*dict.fromkeys(fault.target for fault in new)], _MOST_NAMED)
            self._reasons.append(f"{reason} ({', '.join(numbers)})")

    def _of(self, *kinds: Kind) -> list[Fault]:
        return [fault for fault in self._faults if fault.kind in kinds]

    def _places(self, kind: Kind) -> set[int]:
        return {fault.at for fault in self._of(kind)}


def _some(items: list[str], most: int) -> list[str]:
    return items if len(items) <= most + 1 else [*items[:most], f"and {len(items) - most} more"]
