"""The roads and the all-water hexsides of a hex map, as its display draws them."""

from collections.abc import Iterator
from itertools import pairwise

from ...model.engine.display import Link
from ...model.rulebook.attributes import Values
from .provenance import Provenance


def hexsides(components: Values, who: Provenance) -> Iterator[Link]:
    """One that the file does not list itself is a stand-in."""
    for key in ("roads", "highways", "secondary_roads", "water"):
        chains, source = who.find(("components", key))
        own = {frozenset(pair) for chain in (chains if source == "own" else ()) for pair in pairwise(chain)}
        for one, other in sorted(map(sorted, getattr(components, key) or ())):
            yield Link(one, other, road=key != "water", stand_in=frozenset((one, other)) not in own)
