"""The words for what is on the map, the counters and the displays."""

from .book import places

OFF_BOARD = "Not yet in play"
ELIMINATED = "Eliminated"
BOXES = {
    **dict.fromkeys(places.HOLDING_BOXES, "holding"),
    **dict.fromkeys(places.OFF_MAP_ZONES, "omz"),
    **dict.fromkeys(places.ISLANDS, "island"),
    **dict.fromkeys(places.SEA_BOXES, "sea"),
    **dict.fromkeys(places.BASING_BOXES, "basing"),
}
"""Each place that is no hex, and its sort."""

RANGES = ("short", "medium", "long", "unlimited")
WEATHERS = ("clear", "overcast", "storm")
SEASONS = ("dry", "wet")
SEA_CONTROL = ("allied", "contested", "non-allied")
GULF_STANDINGS = ("neutral", "refused", "bases", "bases-only", "full")
"""Not yet asked; no airbases; airbases, with the roll for intervention still to make, or failed; full intervention."""
SSM_STATES = ("unrevealed", "revealed", "detected")
POINTS = (
    *("airmobile", "cruise", "ballistic", "nuclear", "chemical", "ssm", "strike", "air"),
    *("reserves", "submarines", "supply", "awacs"),
)
"""What a nation can have on the Game Information Display. `reserves` are patrol boats."""
HOLDERS = ("US", "Iran", "Russia", "PRC")
"""The nations with such points. The US holds them for the whole Allied side."""
