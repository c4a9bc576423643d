"""What the back ends share: the clock that bounds a search, and the form of its outcome."""

from __future__ import annotations

import math
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Literal, Protocol, TypeAlias, TypeVar

from ...model.logic.evaluate import assign
from ...model.logic.terms import Number, Term, Var, term

T = TypeVar("T")
Status: TypeAlias = Literal["optimal", "feasible", "impossible", "unknown"]
Watcher: TypeAlias = Callable[[Number, Number], None]
"""Told the best value so far, and the bound."""

_CANCELLED: ContextVar[Callable[[], bool]] = ContextVar("cancelled", default=lambda: False)


@contextmanager
def cancelled_when(cancelled: Callable[[], bool]) -> Iterator[None]:
    """Each clock that is started meanwhile runs out once this says so, and its searches give what they have."""
    before = _CANCELLED.set(cancelled)
    try:
        yield
    finally:
        _CANCELLED.reset(before)


class Clock:
    """The time left for a question."""

    def __init__(self, seconds: float, parent: Clock | None = None) -> None:
        self._deadline = time.monotonic() + seconds
        self._parent = parent
        self._cancelled = _CANCELLED.get()

    @property
    def left(self) -> float:
        own = 0.0 if self._cancelled() else max(0.0, self._deadline - time.monotonic())
        return min(own, self._parent.left) if self._parent else own

    def at_most(self, seconds: float) -> Clock:
        return Clock(seconds, self)

    def stop(self) -> None:
        self._deadline = -math.inf

    @contextmanager
    def stopped_by_ctrl_c(self) -> Iterator[None]:
        """Meanwhile a first Ctrl-C only stops the clock, so each search gives what it has. A second interrupts."""
        usual = signal.default_int_handler
        if threading.current_thread() is not threading.main_thread() or signal.getsignal(signal.SIGINT) is not usual:
            yield
            return

        def hear(*_: object) -> None:
            self.stop()
            signal.signal(signal.SIGINT, usual)

        signal.signal(signal.SIGINT, hear)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, usual)

    def run(self, search: Callable[[], T], interrupt: Callable[[], object]) -> T:
        """Run a search in a thread of its own, since Python hears no signal while it is inside a solver."""
        with ThreadPoolExecutor(1) as pool:
            try:
                running = pool.submit(search)
                while wait([running], 0.05).not_done:
                    if not self.left:
                        interrupt()
            except KeyboardInterrupt:
                interrupt()
                raise
            return running.result()


@dataclass(frozen=True)
class Outcome:
    status: Status
    values: Mapping[Var, int] = field(default_factory=dict)
    bound: Number | None = None
    ties_broken: bool = False
    """The later objectives are proved too."""

    @property
    def found(self) -> bool:
        return self.status in ("optimal", "feasible")

    def read(self, subject: Term) -> Term:
        """The term with the chosen values put in. A variable that the problem never mentions is 0."""
        return assign(subject, lambda var: term(self.values.get(var, 0)))


class Maximize(Protocol):
    def __call__(
        self,
        constraints: Sequence[Term],
        objective: Term,
        clock: Clock,
        hint: Mapping[Var, int] | None = None,
        watcher: Watcher | None = None,
        tolerance: Number = 0,
    ) -> Outcome:
        """The greatest objective that the constraints allow. The terms have no atoms.

        The search may stop, with no proof, once it is within `tolerance` of its bound.
        """


def scale_of(numbers: Iterable[Number]) -> int:
    """The least factor that makes all these numbers whole."""
    return math.lcm(*(number.denominator for number in numbers))
