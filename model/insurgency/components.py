"""The words for what is on the map and the counters."""

from ..next_war import terrain

OFF_BOARD = "Not in play"
AT_SEA = "At sea"

TERRAINS = (*terrain.TERRAINS, "flat woods", "rough woods", "highland woods")
CENTERS = ("town", "city", "urban")
MOVERS = ("insurgent", *terrain.MOVEMENTS)
"""The columns of the movement chart. That for insurgents is Light Infantry's, and Mountain Infantry's in the hills."""
NATIONS = ("US", "ROK", "ROI", "IROP", "Commonwealth", "other")
TYPES = (
    *("infantry", "airborne", "airmobile", "marine", "motorized", "mechanized", "armor"),
    *("artillery", "hq", "helicopter", "naval"),
)
NOT_ON_THE_GROUND = ("helicopter", "naval")
SIZES = ("battalion", "brigade", "division", "task force")
MOST_PACKETS = 200
SIDES = ("insurgent", "coin")
