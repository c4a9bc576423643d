# ruff: noqa: E501 - a case keeps to one line
"""An answer names a rule that is not encoded only where it could bear on the orders."""

import re

from helpers.gulf import check
from helpers.verdicts import table

JETS = "gulf: {Oman: full}, Oman Basing Box: [F-16 1]"
FRONT = "4010: [1/7], 4011: [1/2]"
SSM = "ssm: [{hex: 1004, real: true}]"
DROP = "Diego Garcia: [173 Abn], counters: {173 Abn: {stacking: 1}}"
TAIWAN = "intervention: {PRC: 2}, variant: 17.9"


@table(f"""
    nothing       | turn: 2, {DROP}, orders: [{{paradrop: 173 Abn, to: 4010}}]
    4.0           | turn: 2, weather: storm, {DROP}, orders: [{{paradrop: 173 Abn, to: 4010}}]
    nothing       | turn: 2, weather: storm, {DROP}, orders: [{{paradrop: 173 Abn, to: 4010, turn: 3}}]
    6.1.1.4       | turn: 2, {DROP}, orders: [{{paradrop: 173 Abn, to: Siri}}]
    6.2.3         | turn: 2, {DROP}, {FRONT}, orders: [{{paradrop: 173 Abn, to: 4011}}]
    5.5.2.6       | turn: 1, orders: [{{mine: 1007, boats: Persian Gulf}}]
    nothing       | turn: 1, {SSM}, orders: [{{ssm: 1004, sea: Persian Gulf, use: control}}]
    5.5.3.5.2 5.5.3.6 | turn: 1, {SSM}, orders: [{{ssm: 1004, sea: Persian Gulf, use: movement, turn: 2}}]
    nothing       | turn: 2, {JETS}, {FRONT}, detected: [4011], orders: [{{strike: F-16 1, at: 4011}}]
    12.0          | turn: 2, {JETS}, {FRONT}, orders: [{{strike: F-16 1, at: 4011}}]
    2.1           | turn: 2, {JETS}, ssm: [], orders: [{{strike: F-16 1, at: 4012}}]
    nothing       | turn: 2, {JETS}, orders: [{{strike: F-16 1, at: 3918}}]
    2.1           | turn: 1, orders: [{{ballistic: non_allied, at: 3918}}]
    13.7          | turn: 2, intervention: {{PRC: 2}}, Iran: [J-16 1], out_of_use: [OMZ1, OMZ2, OMZ3, OMZ4, OMZ5], orders: [{{superiority: J-16 1}}]
    nothing       | turn: 2, {JETS}, {FRONT}, orders: [{{support: F-16 1, at: 4011}}, {{attack: 1/7, at: 4011}}]
    13.5          | turn: 2, {JETS}, {FRONT}, orders: [{{support: F-16 1, at: 4011}}]
    6.1.1.2       | turn: 2, {FRONT}, 4019: [SAG], orders: [{{support: SAG, at: 4011}}, {{attack: 1/7, at: 4011}}]
    6.2.3.9       | turn: 2, 3918: [AH-1Z 1], orders: [{{strike: AH-1Z 1, at: 6018}}, {{strike: AH-1Z 1, at: 6018, phase: 2}}]
    nothing       | turn: 2, options: [16.3], {FRONT}, orders: [{{attack: 1/2, at: 4010}}]
    16.13.3.1     | turn: 2, intervention: {{Russia: 3}}, options: [16.13.3.1], 4010: [1/7], 4011: [11 Gds], orders: [{{attack: 11 Gds, at: 4010}}]
    9.2           | turn: 2, options: [16.8], 4010: [1/7], 4011: [MoM HQ], orders: [{{chemical: MoM HQ, at: 4010}}, {{attack: 1/7, at: 4011}}, {{attack: MoM HQ, at: 4010}}]
    13.7          | turn: 2, USA/Guam: [B-1B 1], out_of_use: [Diego Garcia], orders: [{{strike: B-1B 1, at: 3918}}]
    11.5 11.5.1   | turn: 2, allied: [6018], seas: {{Gulf of Oman Inshore: allied}}, orders: [{{msu: 6018}}]
    5.5.3.3.2     | turn: 1, {SSM}, orders: [{{sof: recon, at: 1004}}, {{sof: raid, at: 1004}}]
    8.8           | turn: 2, eliminated: [1/2], orders: [{{reconstitute: 1/2, to: OMZ1}}]
    11.5.3        | turn: 2, msus: {{6018: US}}, 5918: [1/7], orders: [{{supply: 1/7, path: [6018], ends: msu}}]
    5.5 16.16     | turn: 1, options: [16.16], allied: [2507], Diego Garcia: [1/7], orders: [{{sealift: 1/7, to: 2507}}]
    5.5           | turn: 1, options: [16.16], allied: [3918], Diego Garcia: [1/7], orders: [{{sealift: 1/7, to: 3918}}]
    8.2           | scenario: persian-incursion, turn: 2, allied: [6018], orders: [{{arrive: 1/101, to: 6018}}]
    nothing       | scenario: persian-incursion, turn: 2, allied: [6018], air_superiority: allied, orders: [{{arrive: 1/101, to: 6018}}]
    8.2.1         | scenario: persian-incursion, turn: 2, options: [16.13.3], orders: [{{arrive: 83 Gds, to: OMZ1}}]
    17.2          | 3918: [1/2], orders: [{{airlift: 1/2, to: 6018}}]
    17.2          | orders: [{{ballistic: non_allied, at: UAE}}]
    17.9          | {TAIWAN}, orders: [{{place: SAG, to: Indian Ocean}}]
    17.9          | {TAIWAN}, turn: 2, USA/Guam: [B-1B 1], orders: [{{strike: B-1B 1, at: 3918}}]
""")
def test_the_notes(expected, position):
    notes = (re.fullmatch(r"Not checked: .* \(([\d.]+)\)\.", note) for note in check(position).notes)
    assert (" ".join(note[1] for note in notes if note) or "nothing") == expected
