"""Positions for the statements that the other tests never turn on."""

from helpers.valley import following, verdict
from helpers.verdicts import table

ENTRIES = {"airbase": "0405", "port": "0104", "sea": "At sea"}


@table("""
    airbase | airborne
    airbase | infantry
    airbase | airmobile
    airbase | helicopter
    port    | armor
    port    | mechanized
    port    | motorized
    port    | artillery
    sea     | naval
""")
def test_each_type_of_unit_has_one_way_to_arrive_5_2(expected, position):
    waiting = f"on_call: {{Late: {{vp: 1, units: [X]}}}}, counters: {{X: {{nation: US, type: {position}}}}}"
    orders = {way: f"orders: [{{call: Late}}, {{arrive: X, to: {place}}}]" for way, place in ENTRIES.items()}
    assert [way for way in ENTRIES if verdict(f"{waiting}, {orders[way]}") == "legal"] == [expected]


@table(
    """
    2.3 2   | orders: []
    nothing | orders: [{refuse: pac, from: 0507, to: 0508}]
    """,
    "0507: {pacs: 1, attacked: true}",
)
def test_a_pac_that_refuses_combat_springs_no_surprise_2_3_2(expected, position):
    assert following(position, "2.3") == expected
