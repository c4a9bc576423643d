"""A moment more, once a clock has run out, in which to check and price a plan that is already found."""

from __future__ import annotations

import time

from ..backends.clock import Clock, cancelled_when

_SECONDS = 0.4


def with_overtime(clock: Clock) -> Clock:
    """A clock that runs out a moment after it finds that this one has, whether by its limit or by Ctrl-C."""
    noticed: float | None = None

    def over() -> bool:
        nonlocal noticed
        if clock.seconds:
            return False
        noticed = noticed or time.monotonic()
        return time.monotonic() > noticed + _SECONDS

    with cancelled_when(over):
        return Clock(clock.seconds + _SECONDS)
