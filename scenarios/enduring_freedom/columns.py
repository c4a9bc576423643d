"""The tables of counters and of the map that can be read from a spreadsheet."""

from __future__ import annotations

from ..spreadsheets.layout import Layout

_QUANTITY = ("qty", "quantity", "copies")
_PRICE = ("price", "NP", "NP cost", "cost (NP)")
_COMBAT = ("combat factor", "CF", "strength")


def _pairs(section: str, *titles: str) -> Layout:
    return Layout(
        section,
        names=("from", "from zone", "zone", "zone 1", "zone A", "place", "place 1", "place A", "between"),
        fields={"to": ("to zone", "zone 2", "zone B", "place 2", "place B", "and", "neighbour", "neighbor")},
        lists=("to",),
        pairs="to",
        titles=titles,
    )


LAYOUTS: tuple[Layout, ...] = (
    Layout(
        "units",
        names=("unit", "name", "unit name", "counter", "counters", "counter name"),
        fields={
            "contingent": ("nationality", "nation"),
            "type": ("unit type",),
            "combat": _COMBAT,
            "reduced": ("reduced combat", "reduced factor", "reduced strength"),
            "cost": _PRICE,
            "heavy": (),
            "airmobile": (),
            "elite": (),
            "reduced_elite": ("elite reduced",),
            "count": _QUANTITY,
        },
        ticks=("heavy", "airmobile", "elite"),
        answers=("reduced_elite",),
        count="count",
        titles=("unit", "counter", "counters"),
        usual=True,
    ),
    Layout(
        "zones",
        names=("zone", "name", "zone name"),
        fields={
            "kind": ("type", "zone type"),
            "terrain": (),
            "airbase": ("airfield",),
            "stacking": ("stacking limit",),
            "np": ("VP", "points", "NP value"),
            "neighbours": ("neighbors", "adjacent", "adjacent to", "borders"),
        },
        lists=("neighbours",),
        ticks=("airbase",),
        titles=("zone",),
        usual=True,
    ),
    Layout(
        "staging",
        names=("staging area", "staging areas", "area", "name"),
        fields={"capacity": ("basing", "basing number"), "roads": ("road", "road to", "roads to")},
        lists=("roads",),
        titles=("staging area", "staging areas"),
    ),
    _pairs("borders", "border", "adjacency", "adjacencies"),
    _pairs("roads", "road"),
    _pairs("no_borders", "no border", "not borders", "non-borders"),
    _pairs("no_roads", "no road", "not roads", "non-roads"),
    Layout("assets", names=("asset", "name"), fields={"cost": _PRICE, "count": _QUANTITY, "combat": _COMBAT}),
    Layout(
        "islamists",
        names=("islamist", "name", "counter", "counter name"),
        fields={"type": (), "combat": _COMBAT, "elite": (), "count": _QUANTITY},
        ticks=("elite",),
        count="count",
        titles=("islamist", "islamist mix", "islamist counters"),
    ),
)
