"""Which rule allows an order, where a ban would hide that from `check`."""

import pytest
from helpers.claims import allowed_by
from helpers.verdicts import table

from staffwork.model.iran import orders

GAME = "next-war-iran"


@table(
    """
    6.2.2   | nation: US
    6.2.2   | nation: Commonwealth
    6.2.2   | nation: France
    nothing | nation: Qatar
    nothing | nation: Iran
    """,
    "arm: ground, area: holding, Gulf Ally: Oman",
)
def test_between_gulf_allies(expected, position):
    assert allowed_by(GAME, orders.OVERLAND, position) == expected


@pytest.mark.parametrize(("box", "hex_"), [("origin", "target"), ("target", "origin")])
@pytest.mark.parametrize("zone", ["OMZ1", "OMZ2", "OMZ3", "OMZ4", "OMZ5"])
def test_helicopters_join_each_off_map_zone_to_the_map(zone, box, hex_):
    assert allowed_by(GAME, orders.AIRMOBILE, f"name of {box}: {zone}, area of {hex_}: hex") == "6.2.3"


@table(
    """
    6.1     | area: holding
    nothing | area of origin: hex, area of target: holding
    nothing | area of origin: holding, area of target: hex
    """,
    "arrow: true",
)
def test_arrows_join_only_the_boxes_of_the_strategic_display(expected, position):
    assert allowed_by(GAME, orders.AIRMOBILE, position) == expected
