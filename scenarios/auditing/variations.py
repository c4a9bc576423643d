"""The small positions that an audit searches from: a game's proving ground, and seeded variations on it.

`variations` in the game's `audit.yaml` is laid over `proving_ground`. Anywhere in it, `{one_of: [a, b]}` stands for one
of those, and `{deal: [[units, places], ...]}` for a mapping of places to units, each unit in one of its places.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

_MOST = 100


def variations(data: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """The sections of one file after another, the same on every run. Not every one is a legal position."""
    for seed in range(_MOST):
        yield _laid_over(data["proving_ground"], data["variations"], Random(seed))


def _laid_over(base: Any, template: Any, dice: Random) -> Any:
    match template:
        case {"one_of": choices}:
            return _laid_over(base, dice.choice(choices), dice)
        case {"deal": hands}:
            stacks: dict[str, list[str]] = {}
            for units, places in hands:
                for unit in units:
                    stacks.setdefault(dice.choice(places), []).append(unit)
            return stacks
        case dict():
            under = base if isinstance(base, dict) else {}
            return under | {key: _laid_over(under.get(key), one, dice) for key, one in template.items()}
    return template
