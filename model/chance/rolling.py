"""Running a procedure's stages with real dice, where the odds weigh every roll."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Sequence
from typing import Any, Protocol, TypeAlias, TypeVar

from .dice import Contest, Decided, Die, Event, Face, Reckoning, Stage, SureChange, Volley, Who

T = TypeVar("T")
Asking: TypeAlias = Generator[Any, Any, T]
"""Work that may stop to put a question, and goes on when it is sent the answer."""

_OTHER: dict[Who, Who] = {"ours": "theirs", "theirs": "ours"}


class Umpire(Protocol):
    """Supplies the rolls and the targets, and carries the events out."""

    def volley(self, stage: Volley, dice: Sequence[Die]) -> Asking[Sequence[int]]: ...

    def target(self, stage: Volley, targets: Sequence[Any], hit: int, hits: int) -> Asking[Any]:
        """Which of these takes this one of so many hits, counted from 1."""

    def contest(self, stage: Contest, ours: int, theirs: int) -> Asking[Sequence[int]]:
        """Our roll and theirs, before these modifiers."""

    def happen(self, event: Event) -> Asking[None]: ...


def faces_of(dice: Sequence[Die], rolls: Sequence[int]) -> list[Face]:
    return [die.faces[roll - 1] for die, roll in zip(dice, rolls, strict=True)]


def run(stages: Iterable[Stage], sides: dict[Who, Any], umpire: Umpire) -> Asking[None]:
    """`sides` is kept up to date as the stages change them."""
    for stage in stages:
        match stage:
            case Volley():
                yield from _volley(stage, sides, umpire)
            case Contest():
                yield from _contest(stage, sides, umpire)
            case SureChange():
                sides[stage.to], events = stage.apply(sides[stage.to])
                yield from _all(events, umpire)
            case Reckoning():
                yield from _all(stage.events(stage.ours(sides["ours"]), stage.theirs(sides["theirs"])), umpire)


def _volley(stage: Volley, sides: dict[Who, Any], umpire: Umpire) -> Asking[None]:
    dice, other = stage.dice(sides[stage.by]), _OTHER[stage.by]
    if not dice or not stage.targets(sides[other]):
        return
    faces = faces_of(dice, (yield from umpire.volley(stage, dice)))
    hits = sum(face.hits for face in faces)
    for hit in range(1, hits + 1):
        if targets := stage.targets(sides[other]):
            sides[other], events = stage.hit_on(sides[other], (yield from umpire.target(stage, targets, hit, hits)))
            yield from _all(events, umpire)
    yield from _all((event for face in faces for event in face.events), umpire)


def _contest(stage: Contest, sides: dict[Who, Any], umpire: Umpire) -> Asking[None]:
    ours, theirs = stage.ours(sides["ours"]), stage.theirs(sides["theirs"])
    if ours is None or theirs is None:
        return
    our_roll, their_roll = yield from umpire.contest(stage, ours, theirs)
    won = stage.wins(our_roll + ours - their_roll - theirs)
    yield from umpire.happen(Decided(stage.name, won))
    yield from run(stage.won if won else stage.lost, sides, umpire)


def _all(events: Iterable[Event], umpire: Umpire) -> Asking[None]:
    for event in events:
        yield from umpire.happen(event)
