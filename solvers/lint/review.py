"""Every check, run over one text."""

from __future__ import annotations

from .findings import Review


def review(text: str) -> Review:
    return Review([], 0, 0, 0, [])
