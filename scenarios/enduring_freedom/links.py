"""The borders and roads of a map, from all the ways in which a file can state them."""

from __future__ import annotations

from collections.abc import Iterable

from ..schema.fields import stated
from ..schema.reader import ScenarioReader
from ..text.errors import quoted

Pair = frozenset[str]


def read_links(reader: ScenarioReader, zones: set[str]) -> tuple[dict[Pair, bool], dict[Pair, bool]]:
    """Whether each pair that is known has a border, and a road. A road is a border too, and a later layer corrects."""
    borders: dict[Pair, bool] = {}
    roads: dict[Pair, bool] = {}
    for layer in reader.layers:
        own_roads = [[area, zone] for area, row in layer.get("staging", {}).items() for zone in row.roads]
        lists = {name: zone.neighbours for name, zone in layer.get("zones", {}).items() if "neighbours" in stated(zone)}
        listed = {name: _pairs(reader, ([name, other] for other in others)) for name, others in lists.items()}
        paved = _pairs(reader, [*layer.get("roads", ()), *own_roads])
        joined, apart, unpaved = (_pairs(reader, layer.get(key, ())) for key in ("borders", "no_borders", "no_roads"))
        joined |= paved | {pair: end for one in listed.values() for pair, end in one.items()}
        # A list with a mistake in it leaves out a zone that was meant to be there.
        whole = {
            reader.places.declare(name): name
            for name, others in lists.items()
            if all(map(reader.places.get, others))
            and not reader.unread.covers("components", "zones", name, "neighbours")
        }
        for pair in (*borders, *joined):
            for end in sorted(pair) if pair <= zones else ():
                if end in whole and pair not in listed[whole[end]]:
                    apart[pair] = whole[end]
        for pair in joined.keys() & apart.keys():
            advice = "A zone's `neighbours` must list every border and road that it has."
            reader.complain(apart[pair], f"{_both(pair)} are both joined and not joined. {advice}")
        for pair in paved.keys() & unpaved.keys():
            reader.complain(unpaved[pair], f"{_both(pair)} are in both `roads` and `no_roads`.")
        borders |= dict.fromkeys(joined, True) | dict.fromkeys(apart, False)
        roads |= dict.fromkeys(paved, True) | dict.fromkeys(unpaved | apart, False)
    return borders, roads


def _pairs(reader: ScenarioReader, written: Iterable[list[str]]) -> dict[Pair, str]:
    """Each pair of places, with one of its names as it was written."""
    pairs: dict[Pair, str] = {}
    for one, other in written:
        ends = [reader.places.find(end, "Add it under `zones`.") for end in (one, other)]
        if ends[0] and ends[0] == ends[1]:
            reader.complain(other, f"{quoted(other)} is joined to itself. Name two places.")
        elif ends[0] and ends[1]:
            pairs[frozenset((ends[0], ends[1]))] = other
    return pairs


def _both(pair: Pair) -> str:
    return " and ".join(map(quoted, sorted(pair)))
