"""Finds groups in which a check fails too often for the failures to be separate slips.

An author's slips are rare and independent. A misreading fails everything that shares a form or a place. So each thing
that a check looked at is put in groups, and each group's failures get a one-sided binomial test.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import exp, lgamma, log
from typing import NamedTuple

REFERENCE_SLIPS, NUMBERING_SLIPS, CONTENTS_SLIPS = 0.2, 0.1, 0.15
"""The shares that a rough draft may get wrong."""
_FEWEST_FAILURES = 3
_SIGNIFICANCE = 0.01
_ALMOST_ALL = 0.75


class Sample(NamedTuple):
    """One reference, heading or contents entry that a check looked at."""

    at: int
    number: str
    """Samples with one number count once, so a missing heading is one failure however often it is cited."""
    failed: bool
    groups: tuple[str, ...]
    """What it shares with others, in words for the user: "into chapter 9", say."""
    forms: tuple[str, ...] = ()
    """Groups that a misreading would fail almost whole. If a fair share of one passes, lint reads that form rightly."""


class Cluster(NamedTuple):
    """A group in which a check fails too often."""

    group: str
    samples: list[Sample]
    failures: int
    size: int
    """Like `failures`, in different numbers."""

    @property
    def places(self) -> set[int]:
        return {sample.at for sample in self.samples}

    def said(self, things: str, fail: str) -> str:
        """As in: 5 of the 6 headings in chapter 9 follow a gap."""
        return f"{self.failures} of the {self.size} {things} {self.group} {fail}"


def clusters(samples: Sequence[Sample], slip_rate: float) -> Iterator[Cluster]:
    """The groups that fail more often than a rough draft with this rate of slips would.

    The worst comes first and is set aside, so that it does not count against the groups that overlap it.
    """
    groups: defaultdict[str, list[Sample]] = defaultdict(list)
    for sample in samples:
        for group in (*sample.forms, *sample.groups):
            groups[group].append(sample)
    forms = {form for sample in samples for form in sample.forms}
    while suspects := [cluster for item in groups.items() if (cluster := _counted(*item)).failures >= _FEWEST_FAILURES]:
        unproven = (one for one in suspects if one.group not in forms or one.failures >= _ALMOST_ALL * one.size)
        worst = min(unproven, key=lambda cluster: _chance(cluster.failures, cluster.size, slip_rate), default=None)
        if not worst or not too_many(worst.failures, worst.size, slip_rate):
            return
        yield worst
        gone = {*worst.samples}
        groups = defaultdict(list, {one.group: [it for it in one.samples if it not in gone] for one in suspects})


def too_many(failures: int, size: int, slip_rate: float) -> bool:
    """Whether separate slips would hardly ever give so many failures."""
    return _chance(failures, size, slip_rate) < _SIGNIFICANCE


def _counted(group: str, samples: list[Sample]) -> Cluster:
    failures = {sample.number for sample in samples if sample.failed}
    return Cluster(group, samples, len(failures), len({sample.number for sample in samples}))


def _chance(failures: int, size: int, rate: float) -> float:
    """The chance of so many failures or more, if each is independent and has this rate."""
    ways = lgamma(size + 1)
    return sum(
        exp(ways - lgamma(count + 1) - lgamma(size - count + 1) + count * log(rate) + (size - count) * log(1 - rate))
        for count in range(failures, size + 1)
    )
