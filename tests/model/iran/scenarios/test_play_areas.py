"""The short scenarios' play areas and their one Gulf box, for positions, orders and plans."""

from helpers.gulf import plan, verdict
from helpers.verdicts import table


@table(
    """
    legal  | 3310: [1/2]
    17.1.2 | 3210: [1/2]
    17.1.2 | 1010: [SAG]
    17.1.2 | Siri: [1/2]
    legal  | UAE: [173 Abn], orders: [{paradrop: 173 Abn, to: 3310}]
    17.1.2 | UAE: [173 Abn], orders: [{paradrop: 173 Abn, to: 3210}]
    17.1.2 | 3918: [1/2], orders: [{airlift: 1/2, to: 2606}]
    17.1.2 | 3918: [1/2], orders: [{sealift: 1/2, to: Lavan}]
    legal  | allied: [2606], UAE: [AH-1Z 1], orders: [{rebase: AH-1Z 1, to: 2606}]
    17.1.2 | allied: [2507], UAE: [AH-1Z 1], orders: [{rebase: AH-1Z 1, to: 2507}]
    legal  | OMZ4: [58 Cdo 1], orders: [{overland: 58 Cdo 1, to: OMZ5}]
    legal  | OMZ4: [58 Cdo 1], orders: [{airlift: 58 Cdo 1, to: 3918}]
    17.1.2 | 3918: [1/2], orders: [{airlift: 1/2, to: OMZ4}]
    17.1.2 | UAE: [173 Abn], orders: [{airlift: 173 Abn, to: Diego Garcia}]
    legal  | patrol_boats: {Gulf of Oman: 1B}, orders: [{mine: 3319, boats: Gulf of Oman}]
    17.1.2 | patrol_boats: {Persian Gulf: 1B}, orders: [{mine: 1007, boats: Persian Gulf}]
    legal  | allied: [2606], orders: [{arrive: 1/101, to: Diego Garcia}]
    """,
    "scenario: any-old-port, turn: 2",
)
def test_any_old_port(expected, position):
    assert verdict(position) == expected


@table(
    """
    legal  | Siri: [14IS/MoM]
    17.1.1 | Siri: [1/7]
    17.1.1 | 2507: [1/1 IH], orders: [{sealift: 1/1 IH, to: Siri}]
    17.1.1 | Persian Gulf Inshore: [AMPH 1, 1/7], orders: [{land: 1/7, to: Siri}]
    legal  | UAE: [173 Abn], orders: [{arrive: 1/101, to: UAE}]
    17.1   | UAE: [173 Abn], orders: [{arrive: 1/101, to: Oman}]
    17.1   | UAE: [173 Abn], orders: [{overland: 173 Abn, to: Oman}]
    17.1   | UAE: [AH-1Z 1], orders: [{rebase: AH-1Z 1, to: Qatar}]
    17.1   | UAE: [173 Abn], orders: [{paradrop: 173 Abn, to: 2309}, {arrive: 2/101, to: Oman, turn: 3}]
    17.1   | orders: [{arrive: 1/101, to: UAE}, {arrive: 2/4, to: Oman}]
    """,
    "scenario: qeshm-if-you-can, turn: 2",
)
def test_qeshm_if_you_can(expected, position):
    assert verdict(position) == expected


def test_a_plan_keeps_to_the_play_area():
    goals = "goals: [{ground: 3210, points: 2, worth: 5}, {ground: 3310, points: 2, worth: 1}]"
    assert plan(f"scenario: any-old-port, turn: 4, UAE: [173 Abn], {goals}").score == 1
