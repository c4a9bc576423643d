"""Positions and setups that cannot be, beside ones that can."""

from helpers.valley import check, verdict
from helpers.verdicts import table

COUNTERS = (
    "counters: {Ship: {nation: US, type: naval}, USMC: {nation: US, type: marine}, ROKMC: {nation: ROK, type: marine}}"
)


@table(
    """
    5.0     | 0107: [Rifle Brigade]
    5.0     | 0107: {coin: 1}
    5.0     | 0107: {battalions: 1}
    5.0     | 0107: {sof: 1}
    legal   | At sea: [Rifle Brigade, Ship]
    legal   | 1004: [Rifle Brigade]
    6.4.1   | 0505: [Ship]
    legal   | 0104: [Ship]
    legal   | 0107: [Ship]
    2.2     | map: {1004: {center: town}}, 1004: {control: insurgent}
    2.2     | map: {1004: {installation: true}}, 1004: {installation: insurgent}
    6.2.1.2 | 0505: {installation: insurgent}
    legal   | 0405: {installation: insurgent}
    legal   | 2020: {installation: insurgent}
    6.2.1.2 | 0706: {dacs: 1, active: 1, clearing: true, backed_off: true}
    legal   | 0706: {dacs: 1, active: 1, clearing: true}
    6.2.1.2 | 0706: {pacs: 1, clearing: true}
    6.2.1.2 | 0505: {dacs: 1, active: 1, clearing: true}
    legal   | 0706: {backed_off: true}
    6.2.1.2 | 0505: {backed_off: true}
    legal   | phase: setup, orders: [{place: USMC, to: At sea}, {place: Ship, to: At sea}]
    5.0     | phase: setup, orders: [{place: ROKMC, to: At sea}]
    5.0     | phase: setup, orders: [{place: Ship, to: 0505}]
    5.0     | phase: setup, orders: [{place: USMC, to: 0107}]
    """,
    COUNTERS,
)
def test_where_counters_can_stand(expected, position):
    assert verdict(position) == expected


def test_infantry_with_no_attack_strength_does_not_keep_a_center_6_2_1_1():
    def income(strength):
        unit = f"counters: {{X: {{nation: US, type: infantry{strength}}}}}"
        return check(f"{unit}, 0303: {{dacs: 1, active: 1}}, 0303+: [X]").ip_income

    assert [income(one) for one in (", attack: 0", ", attack: 1", "")] == [1, 0, 0]
