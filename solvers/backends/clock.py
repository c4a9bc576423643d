"""What bounds a search: the user's time limit, and for each part of a question an allowance of solver work.

Only the time limit is read off the wall. Work is counted by the solvers themselves, the same on any machine under any
load, so a question that ends within its limit always has the same answer. A unit of work takes about a second.
"""

from __future__ import annotations

import math
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from typing import TypeVar

from ...model.dataclass import dataclass

T = TypeVar("T")

_OVERTIME = 0.3
_CANCELLED: ContextVar[Callable[[], bool]] = ContextVar("cancelled", default=lambda: False)


class OutOfTime(Exception):
    """The time or the work ran out, or the user asked to stop, while a model was being built."""


@contextmanager
def cancelled_when(cancelled: Callable[[], bool]) -> Iterator[None]:
    """Each clock that is started meanwhile runs out once this says so, and its searches give what they have."""
    before = _CANCELLED.set(cancelled)
    try:
        yield
    finally:
        _CANCELLED.reset(before)


@dataclass
class _Allowance:
    """The work that is left for one part of a question. The clocks of its own parts share it."""

    work: float


class Clock:
    """The time and the work that are left for a question, or for a part of one."""

    def __init__(self, seconds: float) -> None:
        self.limit = seconds
        self._deadline = time.monotonic() + seconds
        self._cancelled = _CANCELLED.get()
        self._stopped = threading.Event()
        self._allowances: tuple[_Allowance, ...] = ()

    @property
    def seconds(self) -> float:
        """Seconds until the time limit; 0 once the user has asked to stop."""
        return 0.0 if self._stopped.is_set() or self._cancelled() else max(0.0, self._deadline - time.monotonic())

    @property
    def work(self) -> float:
        """Units of work that are left."""
        return max(0.0, min((one.work for one in self._allowances), default=math.inf))

    @property
    def running(self) -> bool:
        return self.work > 0 and self.seconds > 0

    def at_most(self, work: float) -> Clock:
        """A clock for a part of the question, whose searches share so much work."""
        part = copy(self)
        part._allowances = (*self._allowances, _Allowance(work))
        return part

    def share(self, fraction: float) -> Clock:
        """As `at_most`, with a fraction of this clock's work, or of the time limit. So more time buys more work."""
        return self.at_most(min(self.work, self.limit) * fraction)

    def leaving(self, fraction: float) -> Clock:
        """A clock that runs out before this one, by a fraction of the time limit."""
        part = copy(self)
        part._deadline -= fraction * self.limit if math.isfinite(self.limit) else 0
        return part

    def overtime(self) -> Clock:
        """A clock for finishing a plan that is already found. It runs out a moment after it sees that this one has."""
        noticed: float | None = None

        def over() -> bool:
            nonlocal noticed
            if self.seconds:
                return False
            noticed = noticed or time.monotonic()
            return time.monotonic() > noticed + _OVERTIME

        with cancelled_when(over):
            return Clock(self.seconds + _OVERTIME)

    def spend(self, work: float) -> None:
        """Take work from this part of the question, and from every part that it lies within."""
        for allowance in self._allowances:
            allowance.work -= work

    def check(self) -> None:
        """Raise `OutOfTime` if the time is up. Whatever builds a model calls this often."""
        if not self.seconds:
            raise OutOfTime

    def charge(self, work: float) -> None:
        """As `check`, for a step of building that takes so much work. Running out of work stops it too."""
        self.spend(work)
        if not self.running:
            raise OutOfTime

    def stop(self) -> None:
        self._stopped.set()

    @contextmanager
    def stopped_by_ctrl_c(self) -> Iterator[None]:
        """Meanwhile a first Ctrl-C only stops the clock, so each search gives what it has. A second interrupts."""
        usual = signal.default_int_handler
        if threading.current_thread() is not threading.main_thread() or signal.getsignal(signal.SIGINT) is not usual:
            yield
            return

        def on_ctrl_c(*_: object) -> None:
            self.stop()
            signal.signal(signal.SIGINT, usual)

        signal.signal(signal.SIGINT, on_ctrl_c)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, usual)

    def run(self, search: Callable[[], T], interrupt: Callable[[], object]) -> T:
        """Run a search in a thread of its own, since Python hears no signal while it is inside a solver."""
        from concurrent.futures import ThreadPoolExecutor, wait  # `check` has a clock, and seldom a search.

        with ThreadPoolExecutor(1) as pool:
            try:
                running = pool.submit(search)
                while wait([running], 0.05).not_done:
                    if not self.seconds:
                        interrupt()
            except KeyboardInterrupt:
                interrupt()
                raise
            return running.result()
