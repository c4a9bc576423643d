"""EVERY VALUE HERE IS A STAND-IN, for the NetWar Points Table and for the rules after 24.2.

They lie under every base. Only the best turn, the worth of the edge, and `play` read them, and those say so.
They are not in YAML, so that a JSON file does not wait for that parser.
"""

from typing import Any

CHARTS: dict[str, Any] = {
    "np": {
        "fighters": 1,
        "terrorists": 1,
        "leader": "2d",
        "base": "1d",
        "reduction": 1,
        "elimination": 2,
        "ally": 0,
        "region": 0,
        "city": 2,
        "stronghold": 3,
    },
    "zones_score": "at-the-end",
    "winner": "sole-survivor",
    "close_support": "strike",
}
