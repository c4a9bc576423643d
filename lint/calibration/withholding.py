"""Which faults to report, and the note on those that lint cannot judge."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from ..findings import Fault, Kind
from ..text.headings import Outline
from ..text.marks import Mark
from ..text.numbers import follows
from ..text.references import Reference
from .failure_clusters import CONTENTS_SLIPS, NUMBERING_SLIPS, REFERENCE_SLIPS, clusters
from .misreadings import may_agree, may_be_listed, odd_headings, unnamed_references, unproven_references
from .missing_numbers import MissingNumbers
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
        self._judge_headings(outline, odd_headings(text, outline, [*own, *others]))
        self._judge_contents(text, outline)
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
        # Where so many match nothing, those that do match may be another book's too.
        for cluster in clusters(of_references(text, tested, outline, broken), REFERENCE_SLIPS):
            self._withhold_references(cluster.places, cluster.said("numbers cited", "match no heading"))
        astray = {fault.at for fault in self._of("misdirected") if not _is_one_out(fault, outline)}
        for cluster in clusters(of_references(text, tested, outline, astray), REFERENCE_SLIPS):
            places = cluster.places
            doubtful = (fault for fault in self._of("misdirected") if fault.at in places)
            self._withhold(doubtful, cluster.said("numbers cited", "seem to be for other sections"))
        unproven = unproven_references(text, tested, outline)
        self._withhold_references(unproven, "the book seldom cites a rule that way, so a number may be no reference")

    def _judge_numbering(self, outline: Outline) -> None:
        # A book that leaves out or repeats numbers by design does so everywhere, so one cluster is enough.
        for cluster in clusters(of_marks(outline.in_order, self._places("skipped")), NUMBERING_SLIPS):
            self._withhold(self._of("skipped"), cluster.said("headings", "follow a gap"))
        for cluster in clusters(of_marks(outline.headings, self._places("duplicate")), NUMBERING_SLIPS):
            self._withhold(self._of("duplicate"), cluster.said("headings", "repeat a number"))

    def _judge_headings(self, outline: Outline, odd: list[Mark]) -> None:
        places, keys = {one.at for one in odd}, {one.key for one in odd}
        doubtful = (
            fault
            for fault in self._of("skipped", "duplicate", "contents", "misdirected")
            if fault.at in places or outline.numbering.key(fault.target) in keys
        )
        self._withhold(doubtful, "a number that was taken for a heading is not set like the others")

    def _judge_contents(self, text: str, outline: Outline) -> None:
        faults = {fault.at: fault for fault in self._of("contents")}
        lost = {entry.at for entry in outline.cut_off}
        entries = [entry for entry in outline.contents if entry.at not in lost]
        depths = {len(entry.key) for entry in entries}
        headings = [one for one in outline.headings if len(one.key) in depths]
        for marks, what in (
            (entries, ("contents entries", "match no heading")),
            (headings, ("headings", "are not listed")),
        ):
            for cluster in clusters(of_marks(marks, faults), CONTENTS_SLIPS):
                self._withhold((faults[at] for at in cluster.places & faults.keys()), cluster.said(*what))
        left = {(fault.at, fault.target) for fault in faults.values() if fault not in self._withheld}
        unlisted = [one for one in headings if (one.at, one.number) in left]
        doubtful = (faults[one.at] for one in unlisted if may_be_listed(text, one))
        self._withhold(doubtful, "a heading that was not found in the contents seems to have an entry")
        retitled = [one for one in entries if (one.at, one.number) in left and one.key in outline.sections]
        doubtful = (faults[one.at] for one in retitled if may_agree(text, one, outline))
        self._withhold(doubtful, "an entry and its heading may differ only as they were read")

    def _judge_missing_numbers(self, text: str, outline: Outline) -> None:
        missing = MissingNumbers(text, outline, self._faults)
        for numbers, reason in missing.doubts():
            self._withhold((fault for fault in self._faults if fault.target in numbers), reason)
        # The sections around a heading that was passed over have each other's text, and perhaps a stray number.
        doubtful = (
            fault
            for fault in self._of("duplicate", "misdirected")
            for at in (fault.at, outline.sections.get(outline.numbering.key(fault.target), [fault])[0].at)
            if missing.is_near_a_misreading(at, at)
        )
        self._withhold(doubtful, "the passage was not read well")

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


def _is_one_out(fault: Fault, outline: Outline) -> bool:
    """Renumbering leaves many references one out, and a misreading does not."""
    cited, named = map(outline.numbering.key, (fault.target, *fault.related))
    return follows(cited, named) or follows(named, cited)


def _some(items: list[str], most: int) -> list[str]:
    return items if len(items) <= most + 1 else [*items[:most], f"and {len(items) - most} more"]
