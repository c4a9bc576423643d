"""Putting reports on the terminal. Nothing is read as markup, so names from files stay text."""

from __future__ import annotations

import math
import sys
import textwrap
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeAlias

_WIDEST = 110
_NARROWEST = 30
_QUIET_SECONDS = 2


@dataclass(frozen=True)
class Styled:
    """Some text of a report, and the style in which a terminal shows it."""

    text: str
    style: str


@dataclass(frozen=True)
class Rows:
    """Cells in aligned columns. `right` lists the columns that align to the right."""

    rows: Sequence[Sequence[str]]
    indent: int = 2
    right: tuple[int, ...] = ()


Line: TypeAlias = str | Styled | Rows


def heading(text: str, colour: str = "") -> Styled:
    return Styled(text, f"bold {colour}".strip())


def section(title: str, colour: str = "") -> list[Line]:
    """A heading, set off by a blank line."""
    return ["", heading(title, colour)]


def aside(text: str) -> Styled:
    return Styled(text, "dim")


def show(lines: Iterable[Line]) -> None:
    """Into a file or a pipe nothing is styled or wrapped, so that each message stays whole on its line."""
    if sys.stdout and sys.stdout.isatty():
        from rich.console import Console

        console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
        for one in _laid_out(lines, min(console.width, _WIDEST)):
            console.print(one.text, style=one.style)
    else:
        for one in _laid_out(lines, sys.maxsize):
            print(one.text, flush=True)


def _laid_out(lines: Iterable[Line], width: int) -> Iterator[Styled]:
    for line in lines:
        if isinstance(line, Rows):
            yield from (Styled(_wrapped(start, last, width), "") for start, last in _aligned(line))
        elif isinstance(line, Styled):
            yield Styled(_wrapped("", line.text, width), line.style)
        else:
            yield Styled(_wrapped("", line, width), "")


def cell_len(text: str) -> int:
    from rich import cells

    return cells.cell_len(text)


def _aligned(table: Rows) -> Iterator[tuple[str, str]]:
    """Each row as its padded first cells, and its last cell."""
    widths = [max(map(cell_len, column)) for column in zip(*table.rows, strict=True)]
    for row in table.rows:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = [gaps[n] + cell if n in table.right else cell + gaps[n] for n, cell in enumerate(row[:-1])]
        yield " " * table.indent + "".join(f"{cell}  " for cell in cells), row[-1]


def _wrapped(start: str, text: str, width: int) -> str:
    room = max(width - cell_len(start), _NARROWEST)
    lines = [text] if len(text) <= room else textwrap.wrap(text, room, break_on_hyphens=False)
    return (start + ("\n" + " " * cell_len(start)).join(lines)).rstrip()


@contextmanager
def progress_line(stoppable: bool = True) -> Iterator[Callable[[float, float], None]]:
    """Once a search has run for a while, keep telling standard error how it stands."""
    start, standing, done = time.monotonic(), [""], threading.Event()
    live = sys.stderr.isatty()

    def note(best: float, bound: float) -> None:
        known = "" if math.isinf(bound) else f", bound {bound:g}"
        standing[0] = f": best score {best:g}{known}" + (", proved" if best >= bound else "")

    def tell() -> None:
        width = 0
        while not done.wait(0.5 if live and width else _QUIET_SECONDS if not width else 5):
            text = f"Searching for {time.monotonic() - start:.0f} s{standing[0]}."
            text += " Ctrl-C stops with the best so far." if stoppable else ""
            print(text.ljust(width if live else 0), end="\r" if live else "\n", file=sys.stderr, flush=True)
            width = max(width, len(text))
        if live and width:
            print(" " * width, end="\r", file=sys.stderr, flush=True)

    teller = threading.Thread(target=tell, daemon=True)
    teller.start()
    try:
        yield note
    finally:
        done.set()
        teller.join()
