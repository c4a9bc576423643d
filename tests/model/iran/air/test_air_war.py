# ruff: noqa: E501 - a case keeps to one line
"""Runways, AWACS, Air Points, strikes on the enemy's tracks, and what the options on aircraft do."""

from helpers.gulf import chances, check, following, verdict
from helpers.verdicts import table

OMAN = "gulf: {Oman: bases}, Oman Basing Box: [F-16 1, F-16 2, F-22 1]"
TWO = "{superiority: F-16 1}, {strike: F-16 2, at: 3918}, {escort: F-16 1, at: 3918}"
RUSSIA = "intervention: {Russia: 3}, Iran: [Russia Su-34, Russia Su-35]"
BOTH = "orders: [{superiority: Russia Su-34}, {superiority: Russia Su-35}]"
ZONES = "OMZ1, OMZ2, OMZ3, OMZ4, OMZ5, 2309, 2606, 1507, 3918"
FRANCE = "intervention: {France: 2}, other_units: {range: long}, counters: {F/A-18E 1: {carrier: France CVN BG}, F/A-18E 2: {carrier: France CVN BG}, EA-18G 1: {carrier: France CVN BG}}"
TAKEN = "options: [16.1.1, 16.1.3]"


@table(
    f"""
    legal   | {OMAN}, out_of_use: [Oman], orders: [{TWO}]
    13.7    | {OMAN}, out_of_use: [Oman], orders: [{TWO}, {{superiority: F-22 1}}]
    legal   | {OMAN}, orders: [{TWO}, {{superiority: F-22 1}}]
    13.7    | {RUSSIA}, out_of_use: [{ZONES}], allied: [6018], {BOTH}
    legal   | {RUSSIA}, out_of_use: [{ZONES}], {BOTH}
    13.7    | {OMAN}, grounded: [F-16 1], orders: [{{superiority: F-16 1}}]
    legal   | {OMAN}, grounded: [F-16 1], orders: [{{superiority: F-16 1, turn: 3}}]
    13.9    | intervention: {{Russia: 1}}, points: {{Iran: {{awacs: 3}}}}
    legal   | intervention: {{Russia: 2}}, points: {{Iran: {{awacs: 3}}}}
    legal   | points: {{Iran: {{awacs: 2}}}}
    legal   | {OMAN}, orders: [{{suppress: F-16 1}}, {{bust_sites: F-16 2, phase: 2}}]
    13.3    | {OMAN}, orders: [{{suppress: F-16 1}}, {{bust_sites: F-16 1, phase: 2}}]
    14.2.1  | {RUSSIA}, orders: [{{bust_sites: Russia Su-34}}]
    13.8    | {RUSSIA}, 4010: [173 Abn], orders: [{{suppress: Russia Su-34}}]
    legal   | {RUSSIA}, 4010: [82 Abn HQ], orders: [{{suppress: Russia Su-34}}]
    legal   | {RUSSIA}, {OMAN}, orders: [{{suppress: Russia Su-34}}, {{sof: raid, at: Air Defense Track, marker: non_allied}}]
    13.8    | orders: [{{sof: raid, at: Air Defense Track, marker: non_allied}}]
    16.5    | 3918: [AH-1Z 1], orders: [{{suppress: AH-1Z 1}}]
    legal   | options: [16.5], 3918: [AH-1Z 1], orders: [{{suppress: AH-1Z 1}}]
    16.5    | options: [16.5], Gulf of Oman: [AMPH 1, AH-1Z 1], orders: [{{suppress: AH-1Z 1}}]
    6.2.3.8 | Diego Garcia: [AH-1Z 1], orders: [{{bust_sites: AH-1Z 1}}]
    legal   | options: [16.15], {OMAN}, thaad: Oman
    16.15   | options: [16.15], {OMAN}, thaad: Qatar
    16.15   | {OMAN}, thaad: Oman
    legal   | {FRANCE}, {TAKEN}, Carrier Basing Box: [F/A-18E 1]
    16.1.3  | {FRANCE}, Carrier Basing Box: [F/A-18E 1]
    16.1.3  | {FRANCE}, {TAKEN}, Carrier Basing Box: [EA-18G 1]
    16.1.3  | {FRANCE}, {TAKEN}, Carrier Basing Box: [F/A-18E 1, F/A-18E 2]
    """,
    "turn: 2",
)
def test_who_flies(expected, position):
    assert verdict(position) == expected


STANDARD = "scenario: persian-incursion"
THAAD = "options: [16.15], gulf: {Oman: bases, UAE: bases}, points: {Iran: {ballistic: 1}}, orders: [{ballistic: non_allied, at: Qatar}]"


@table(
    f"""
    16.13 10, 17.1.3 8 | {STANDARD}, options: [16.13.1, 16.13.2, 16.13.4]
    16.13 12           | {STANDARD}, options: [16.13.3], rulings: {{patron-air-points: option}}
    13.1               | {STANDARD}, weather: overcast
    nothing            | weather: overcast
    14.2.1             | {OMAN}, orders: [{{bust_sites: F-16 1}}]
    16.4               | {OMAN}, options: [16.4], orders: [{{suppress: F-22 1}}]
    nothing            | {OMAN}, options: [16.4], orders: [{{suppress: F-16 1}}]
    16.5               | options: [16.5], 3918: [AH-1Z 1], orders: [{{suppress: AH-1Z 1}}]
    13.3.1             | Indian Ocean: [CVN BG 1], Carrier Basing Box: [EA-18G 1], counters: {{EA-18G 1: {{range: long}}}}, orders: [{{suppress: EA-18G 1}}]
    16.20              | {OMAN}, intervention: {{PRC: 2}}, options: [16.20], orders: [{{suppress: F-22 1}}]
    13.6.2, 6.2.6      | {OMAN}, orders: [{{strike: F-16 1, at: OMZ1}}]
    13.6.2, 6.2.6      | {RUSSIA}, gulf: {{UAE: full}}, orders: [{{strike: Russia Su-34, at: UAE}}]
    6.2.6              | {RUSSIA}, gulf: {{UAE: bases}}, orders: [{{strike: Russia Su-34, at: UAE}}]
    16.15              | {THAAD}, thaad: UAE
    nothing            | {THAAD}, thaad: Oman
    """,
    "turn: 2",
)
def test_what_follows(expected, position):
    rules = "6.2.6 13.1 13.3.1 13.6.2 14.2.1 16.4 16.5 16.13 16.15 16.20 17.1.3"
    assert following(position, *rules.split()) == expected


def test_taiwan_takes_a_ship_or_a_ready_bomber_on_an_even_roll():
    taiwan = "intervention: {PRC: 2}, variant: 17.9"
    assert chances(f"{taiwan}, orders: [{{place: SAG, to: Indian Ocean}}]", "17.9") == "5 5"
    [roll] = check(f"{taiwan}, turn: 2, USA/Guam: [B-1B 1, B-2A 1, B-2A 2], grounded: [B-2A 2]").dice
    assert (roll.times, [one.chance for one in roll.outcomes]) == (2, [0.5, 0.5])
