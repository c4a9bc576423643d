"""The tables of counters and zones that can be read from a spreadsheet."""

from __future__ import annotations

from ..tables import Layout

LAYOUTS: tuple[Layout, ...] = (
    Layout(
        "units",
        names=("unit", "name", "unit name", "counter", "counters", "counter name"),
        fields={
            "contingent": ("nationality", "nation"),
            "type": ("unit type",),
            "combat": ("combat factor", "CF", "strength"),
            "reduced": ("reduced combat", "reduced factor", "reduced strength"),
            "cost": ("price", "NP", "NP cost", "cost (NP)"),
            "heavy": (),
            "airmobile": (),
            "elite": (),
            "reduced_elite": ("elite reduced",),
            "count": ("qty", "quantity", "copies"),
        },
        ticks=("heavy", "airmobile", "elite"),
        answers=("reduced_elite",),
        count="count",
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
    ),
)
