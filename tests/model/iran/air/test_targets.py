# ruff: noqa: E501 - a case keeps to one line
"""An order needs something to act on, and a unit that can get there."""

from helpers.gulf import effects, verdict
from helpers.verdicts import table

GAS = "options: [16.8], points: {Iran: {chemical: 2}}"


@table(
    f"""
    legal   | 4010: [1/7], 4011: [1/2], orders: [{{attack: 1/7, at: 4011}}]
    7.0     | 4010: [1/7], 4011: [1/2], orders: [{{attack: 1/7, at: 4009}}]
    7.0     | 4010: [1/7], 4011: [2/7], orders: [{{attack: 1/7, at: 4011}}]
    7.0     | 4010: [1/7], 4011: [AH-1 1], orders: [{{attack: 1/7, at: 4011}}]
    7.0     | 3917: [1/7], 3918: [1/2], orders: [{{airlift: 1/2, to: 6018}}, {{attack: 1/7, at: 3918}}]
    legal   | Diego Garcia: [173 Abn], 4011: [1/2], orders: [{{paradrop: 173 Abn, to: 4010}}, {{attack: 1/2, at: 4010}}]
    2.3     | 4019: [AMPH 1, 1/7], 4018: [1/2], orders: [{{attack: 1/7, at: 4018}}]
    2.6.1   | 2208: [1/7], 2309: [1/2], orders: [{{attack: 1/7, at: 2309}}]
    legal   | 2209: [1/7], 2309: [1/2], orders: [{{attack: 1/7, at: 2309}}]
    legal   | 4010: [1/7], 4011: [1/2], orders: [{{support: F-16 1, at: 4011}}, {{support: F-16 2, at: 4010}}]
    13.5    | 4010: [1/7], 4012: [1/2], orders: [{{support: F-16 1, at: 4012}}]
    13.5    | 4010: [1/7], 4012: [1/2], orders: [{{support: F-16 1, at: 4011}}]
    13.5    | 4012: [1/2], orders: [{{support: F-16 1, at: 4012}}]
    13.5    | orders: [{{support: F-16 1, at: 4012}}]
    legal   | {GAS}, 4010: [1/7], 4011: [MoM HQ], orders: [{{chemical: MoM HQ, at: 4010}}]
    16.8    | {GAS}, 4010: [1/7], 4012: [MoM HQ], orders: [{{chemical: MoM HQ, at: 4010}}]
    16.8    | {GAS}, 4010: [1/7], 4011: [1/2], OMZ1: [MoM HQ], orders: [{{chemical: MoM HQ, at: 4010}}]
    legal   | Siri: [1/7, 1/2], Persian Gulf Inshore: [SAG], orders: [{{support: SAG, at: Siri}}]
    6.1.1.2 | Siri: [1/7, 1/2], Persian Gulf: [SAG], orders: [{{support: SAG, at: Siri}}]
    legal   | 4018: [1/2], 4118: [1/7], 4019: [SAG], orders: [{{support: SAG, at: 4018}}]
    6.1.1.2 | 4018: [1/2], 4118: [1/7], Persian Gulf Inshore: [SAG], orders: [{{support: SAG, at: 4018}}]
    13.5    | 4018: [1/2], 4118: [1/7], 4019: [SAG], orders: [{{support: SAG, at: 4018}}, {{support: SAG, at: 4118}}]
    13.3    | 4018: [1/2], 4118: [1/7], orders: [{{support: 1/7, at: 4018}}]
    """,
    "turn: 2, gulf: {Oman: full}, Oman Basing Box: [F-16 1, F-16 2]",
)
def test_combat(expected, position):
    assert verdict(position) == expected


SITES = "ssm: [{hex: 4115, real: true}, {hex: 4215, real: true, state: detected}]"
BOATS = "patrol_boats: {Gulf of Oman: 1A, Persian Gulf: 0}"


@table(
    f"""
    legal     | {SITES}, orders: [{{strike: F-16 1, at: 4215}}, {{cruise: SAG, at: 4215}}, {{ballistic: allied, at: 4215}}]
    5.5.3.3.3 | {SITES}, orders: [{{strike: F-16 1, at: 4115}}]
    5.5.3.3.3 | {SITES}, orders: [{{cruise: SAG, at: 4115, phase: 2}}]
    5.5.3.3.3 | {SITES}, orders: [{{ballistic: allied, at: 4115}}]
    legal     | {SITES}, 4115: [1/2], orders: [{{strike: F-16 1, at: 4115}}]
    legal     | {SITES}, 4115: [1/7], orders: [{{strike: F-16 1, at: 4115}}]
    13.3      | 4010: [1/7], orders: [{{strike: F-16 1, at: 4010}}]
    13.3      | orders: [{{strike: F-16 1, at: Qatar}}]
    14.0      | allied: [3918], orders: [{{cruise: SAG, at: 3918}}]
    legal     | allied: [3918], 3918: [1/2], orders: [{{cruise: SAG, at: 3918}}]
    14.2      | 4010: [1/2], orders: [{{ballistic: non_allied, at: 4010}}]
    legal     | 3918: [1/2], orders: [{{ballistic: non_allied, at: 3918}}]
    14.2      | orders: [{{ballistic: non_allied, at: 4019}}]
    13.3      | Iran: [J-16 1], orders: [{{strike: J-16 1, at: OMZ1}}]
    6.2.7.1   | Iran: [J-16 1], orders: [{{strike: J-16 1, at: Diego Garcia}}]
    legal     | Iran: [J-16 1], orders: [{{strike: J-16 1, at: Gulf of Oman}}]
    13.3      | Iran: [J-16 1], orders: [{{strike: J-16 1, at: Persian Gulf}}]
    14.0      | {BOATS}, orders: [{{cruise: SAG, at: Gulf of Oman Inshore}}]
    13.3      | {BOATS}, orders: [{{strike: F-16 1, at: Persian Gulf}}]
    legal     | {BOATS}, orders: [{{strike: F-16 1, at: Gulf of Oman}}, {{strike: F-16 2, at: Gulf of Oman}}]
    5.5.2.3.1 | {BOATS}, orders: [{{strike: F-16 1, at: Gulf of Oman}}, {{strike: F-16 2, at: Gulf of Oman Inshore, alone: true}}]
    legal     | {BOATS}, orders: [{{strike: F-16 1, at: Gulf of Oman}}, {{strike: F-16 2, at: Gulf of Oman, alone: true, phase: 2}}]
    13.3      | options: [16.7], orders: [{{escort: F-16 1, at: 2507}}]
    13.3      | options: [16.7], orders: [{{escort: F-16 1, at: 2507}}, {{strike: F-16 2, at: 2507, phase: 2}}]
    legal     | options: [16.7], orders: [{{escort: F-16 1, at: 2507}}, {{strike: F-16 2, at: 2507, alone: true}}]
    13.3      | options: [16.7], orders: [{{escort: F-16 1, at: 2507}}, {{strike: F-16 2, at: 2507}}, {{escort: F-16 1, at: 2507}}]
    13.3      | options: [16.7], orders: [{{escort: F-16 1, at: 2507}}, {{strike: F-16 2, at: 2507}}, {{strike: F-16 1, at: 2507, phase: 2}}]
    """,
    "turn: 1, intervention: {PRC: 2}, gulf: {Oman: full}, Oman Basing Box: [F-16 1, F-16 2], Gulf of Oman: [SAG]",
)
def test_strikes(expected, position):
    assert verdict(position) == expected


def test_a_strike_on_a_host_brings_it_into_the_war_17_4_2():
    fired = "turn: 1, orders: [{ballistic: non_allied, at: Qatar}], gulf: {Qatar: "
    rules = [[one.rule for one in effects(f"{fired}{standing}}}")] for standing in ("bases", "full")]
    assert rules == [["17.4.2"], ["13.6.2"]]


FLIGHT = "orders: [{strike: EA-18G 1, at: 2507}]"


@table(
    f"""
    legal  | {FLIGHT}
    13.6   | eliminated: [CVN BG 1], {FLIGHT}
    legal  | eliminated: [CVN BG 1], Gulf of Oman: [CVN BG 2], {FLIGHT}
    13.6   | eliminated: [CVN BG 1], Gulf of Oman: [CVN BG 2], counters: {{EA-18G 1: {{carrier: CVN BG 1}}}}, {FLIGHT}
    13.6   | eliminated: [CVN BG 1], counters: {{EA-18G 2: {{arrives: 3}}}}, orders: [{{arrive: EA-18G 2, to: Carrier Basing Box}}]
    13.6   | options: [16.9], eliminated: [AMPH 1], counters: {{F-35B: {{arrives: 2}}}}, AMPH Basing Box: [F-35B], orders: [{{superiority: F-35B}}]
    13.3.1 | Indian Ocean: [CVN BG 1], counters: {{EA-18G 1: {{range: short}}}}, {FLIGHT}
    legal  | Gulf of Oman: [CVN BG 1], counters: {{EA-18G 1: {{range: short}}}}, {FLIGHT}
    """,
    "turn: 3, Carrier Basing Box: [EA-18G 1]",
)
def test_carriers(expected, position):
    assert verdict(position) == expected


def raid(at, unit="AH-1Z 1"):
    return f"orders: [{{strike: {unit}, at: {at}}}]"


@table(
    f"""
    legal   | Oman: [AH-1Z 1], {raid(3814)}
    6.2.3   | Oman: [AH-1Z 1], {raid(3813)}
    6.2.3   | Oman: [AH-1Z 1], 3813: [1/2], 3812: [1/7], orders: [{{support: AH-1Z 1, at: 3813}}]
    6.2.3.8 | Diego Garcia: [AH-1Z 1], {raid(3918)}
    6.2.3   | Indian Ocean: [AMPH 1, AH-1Z 1], {raid(3918)}
    legal   | Persian Gulf Inshore: [AMPH 1, AH-1Z 1], {raid("Siri")}
    legal   | UAE: [AH-1Z 1], {raid("Siri")}
    6.2.3   | UAE: [AH-1Z 1], {raid("Lavan")}
    ? units | base: printed, 3918: [AH-1Z 1], 4118: [1/2], {raid(4118)}
    legal   | base: printed, 3918: [AH-1Z 1], 3917: [1/2], {raid(3917)}
    13.3    | 3918: [AH-1Z 1], orders: [{{strike: AH-1Z 1, at: 4018}}, {{strike: AH-1Z 1, at: 4118}}]
    legal   | 3918: [AH-1Z 1], orders: [{{strike: AH-1Z 1, at: 4018}}, {{strike: AH-1Z 1, at: 4118, phase: 2}}]
    13.2    | scenario: persian-incursion, 3918: [AH-1Z 1], {raid(4018)}
    legal   | OMZ1: [AH-1 1], {raid(1502, "AH-1 1")}, hexes: {{1502: {{hexes_from: {{OMZ1: 1}}}}}}
    6.2.2.1 | OMZ1: [AH-1 1], {raid(1502, "AH-1 1")}, hexes: {{1502: {{hexes_from: {{OMZ1: 1}}}}}}, out_of_use: [OMZ1]
    6.2.2.1 | OMZ1: [AH-1 1], destroyed: [OMZ1], orders: [{{rebase: AH-1 1, to: 2606}}]
    6.2.2.1 | 1502: [25 Cdo], destroyed: [OMZ1], counters: {{25 Cdo: {{airmobile: true}}}}, orders: [{{airmobile: 25 Cdo, to: OMZ1}}]
    6.2.3.9 | OMZ1: [AH-1 1], destroyed: [3918], orders: [{{rebase: AH-1 1, to: 3918}}]
    legal   | 4019: [AMPH 1, AH-1Z 1], orders: [{{rebase: AH-1Z 1, to: Oman}}]
    2.3     | patrol_boats: {{Gulf of Oman: 0}}, 4019: [AMPH 1, AH-1Z 1], orders: [{{land: AH-1Z 1, to: 4018}}]
    """,
    "turn: 2, gulf: {Oman: full, UAE: full}",
)
def test_helicopters(expected, position):
    assert verdict(position) == expected


@table(
    """
    6.2.4   | 3918: [1/2], 6018: [173 Abn], orders: [{airlift: 1/2, to: 6018}]
    6.2.5   | 3918: [1/2], 6018: [173 Abn], orders: [{sealift: 1/2, to: 6018}]
    6.2.3.9 | 3918: [AH-1 1], 6018: [173 Abn], orders: [{rebase: AH-1 1, to: 6018}]
    6.2.2   | OMZ1: [1/2], 1501: [173 Abn], orders: [{overland: 1/2, to: 1501}]
    8.2     | 6018: [173 Abn], counters: {45 Cdo: {arrives: 2}}, orders: [{arrive: 45 Cdo, to: 6018}]
    legal   | 6018: [1/2], counters: {45 Cdo: {arrives: 2}}, orders: [{arrive: 45 Cdo, to: 6018}]
    """,
    "turn: 2",
)
def test_no_transport_into_the_enemys_hex(expected, position):
    assert verdict(position) == expected


@table(
    """
    legal | orders: [{strike: B-2A 1, at: OMZ1}, {cruise: SAG, at: OMZ2}]
    6.2.6 | orders: [{strike: B-2A 1, at: Russia/PRC}]
    6.2.6 | orders: [{cruise: B-2A 1, at: Iran Basing Box}]
    6.2.6 | orders: [{cruise: SAG, at: Russia/PRC, phase: 2}]
    6.2.6 | orders: [{cruise: PRC SAG, at: USA/Diego Garcia}]
    6.2.6 | orders: [{cruise: PRC SAG, at: Carrier Basing Box}]
    """,
    "turn: 1, intervention: {PRC: 2}, USA/Diego Garcia: [B-2A 1], Gulf of Oman: [SAG, PRC SAG]",
)
def test_a_basing_box_is_no_target(expected, position):
    assert verdict(position) == expected


@table(
    """
    legal     | turn: 1, ssm: [{hex: 2004, real: true, damaged: true}], orders: [{strike_points: 2, at: 2004}]
    legal     | turn: 1, ssm: [{hex: 2004, real: true}], orders: [{detect: 2004}, {strike_points: 2, at: 2004}]
    13.2.3    | turn: 1, ssm: [{hex: 2004, real: false}], orders: [{detect: 2004}, {strike_points: 2, at: 2004}]
    13.2.3    | turn: 1, ssm: [{hex: 2004, real: true}, {hex: 2104, real: true}], orders: [{detect: 2104}, {strike_points: 2, at: 2004}]
    legal     | turn: 1, ssm: [{hex: 2004, real: true, state: revealed}], orders: [{detect: 2004}]
    5.5.3.3.3 | turn: 1, ssm: [{hex: 2004, real: true, state: detected}], orders: [{detect: 2004}]
    5.5.3.3   | turn: 1, orders: [{detect: 2015}]
    legal     | ssm: [], orders: [{place_ssm: 2004, real: false}, {detect: 2004}]
    5.5.3.3   | ssm: [], orders: [{place_ssm: 2004, real: false}, {detect: 2003}]
    legal     | scenario: tactical-surprise, ssm: [], orders: [{place_ssm: 2004, real: true}, {ssm: 2004, sea: Persian Gulf, use: control}]
    5.5.3.5   | scenario: tactical-surprise, ssm: [], orders: [{place_ssm: 2004, real: false}, {ssm: 2004, sea: Persian Gulf, use: control}]
    """
)
def test_ssm_markers_as_earlier_orders_leave_them(expected, position):
    assert verdict(position if "scenario" in position else f"scenario: persian-incursion, {position}") == expected
