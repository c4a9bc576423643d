"""5.5.3.1: the path from a Naval SSM site to the coast, on a map that may be only partly known."""

from __future__ import annotations

from collections.abc import Callable

from ..hexes import Grid

LONGEST = 5


def reaches_the_coast(
    grid: Grid,
    site: str,
    mountain: Callable[[str], bool | None],
    coast: Callable[[str], bool | None],
    may_end_in_mountains: bool,
) -> bool | None:
    """True or False only if that holds whatever the unknown hexes are."""

    def found(unknown: bool) -> bool:
        def passable(name: str) -> bool:
            return unknown if mountain(name) is None else not mountain(name)

        ends = (
            name
            for name in grid.within(site, LONGEST, passable)
            if name == site or may_end_in_mountains or passable(name)
        )
        return any(unknown if coast(name) is None else coast(name) for name in ends)

    return True if found(unknown=False) else None if found(unknown=True) else False
