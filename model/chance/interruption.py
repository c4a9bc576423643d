"""Lets a caller break off a long calculation of odds, which knows nothing of clocks."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_CHECK: ContextVar[Callable[[], None]] = ContextVar("check", default=lambda: None)


@contextmanager
def interruptible(check: Callable[[], None]) -> Iterator[None]:
    """Meanwhile `check` is called several times a second, and may raise. No cache is left half filled."""
    before = _CHECK.set(check)
    try:
        yield
    finally:
        _CHECK.reset(before)


def checkpoint() -> None:
    _CHECK.get()()
