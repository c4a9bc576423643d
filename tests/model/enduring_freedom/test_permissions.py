"""Which rule allows an order. A ban hides this from `check`, but the audit and a house rule's `overrides` see it."""

from helpers.claims import allowed_by, said_of
from helpers.verdicts import table

from staffwork.model.enduring_freedom import orders

GAME = "enduring-freedom"


@table(
    """
    11.2(1) | contingent: NATO, area of target: staging
    nothing | contingent: NATO, area of target: zone
    nothing | contingent: US, type: fob, area of target: staging
    nothing | contingent: US, type: fob, area of target: staging, engineers: 1
    11.2(2) | contingent: US, type: fob, area of target: zone, engineers: 1
    nothing | contingent: US, type: fob, area of target: zone
    nothing | contingent: US, area of target: zone, engineers: 1
    9.1     | contingent: Iranian, area of target: staging
    nothing | contingent: Iranian, area of target: zone
    nothing | contingent: Northern Alliance, area of target: staging
    """,
    "rulings: {iranian-mobilization: staging-area}",
)
def test_deploying(expected, position):
    assert allowed_by(GAME, orders.MOBILIZE, position) == expected


@table(
    """
    12.1    | area: staging
    nothing | area: staging, type: air
    nothing | area: staging, type: air, HQs: 1
    12.1    | area: staging, type: air, in a tasking box: true
    12.1(2) | area: zone, airbase: true, ground units: 1
    nothing | area: zone, airbase: true, ground units: 1, type: air
    nothing | area: zone, airbase: true, ground units: 1, hidden Islamists: 1
    12.1(3) | area: zone, HQs: 1
    12.1(3) | area: zone, FOBs: 1
    nothing | area: zone, ground units: 1
    """,
    "rulings: {aircraft-refit: tasking-box}",
)
def test_refitting(expected, position):
    assert allowed_by(GAME, orders.REFIT, position) == expected


@table(
    """
    17.1 17.2 | hidden Islamists: 1, ground units: 1
    17.1      | ground units: 1
    17.1      | hidden Islamists: 1
    17.1      | hidden Islamists: 1, ground units: 1, tasked: true
    """,
    "type: air, area: zone",
)
def test_troops_find_a_target_only_where_there_is_one(expected, position):
    assert allowed_by(GAME, orders.STRIKE, position) == expected


@table(
    """
    19.1    | contingent: US, airbase: true, ground units: 1
    nothing | contingent: Iranian, airbase: true, ground units: 1
    nothing | contingent: US, airbase of origin: true, ground units: 1
    nothing | contingent: US, airbase of target: true, ground units: 1
    nothing | contingent: US, airbase: true, ground units of origin: 1
    nothing | contingent: US, airbase: true, ground units of target: 1
    """,
    "area: zone",
)
def test_transferring(expected, position):
    assert allowed_by(GAME, orders.TRANSFER, position) == expected


@table(
    """
    19.5 19.5(3) | airbase of target: true, ground units: 1
    19.5         | airbase of target: true, ground units: 1, hidden Islamists: 1
    nothing      | airbase of target: true, ground units of origin: 1
    19.5         | airbase of origin: true, ground units: 1
    nothing      | ground units: 1
    """,
    "area: zone",
)
def test_assaulting(expected, position):
    assert allowed_by(GAME, orders.ASSAULT, position) == expected


@table("""
    on  | area: zone
    off | area: zone, area of via1: underground
    off | area: zone, area of target: underground
""")
def test_each_step_of_a_march_is_on_the_map_16_0(expected, position):
    assert ("premise 16.0" in said_of(GAME, orders.MARCH, position, steps=2)) == (expected == "off")
