# ruff: noqa: E501 - a case keeps to one line
from helpers.gulf import verdict
from helpers.verdicts import table

OMAN = "seas: {Gulf of Oman: allied, Gulf of Oman Inshore: allied}"


@table(
    f"""
    legal    | turn: 2, orders: [{{arrive: 1/101, to: Diego Garcia}}]
    8.1      | turn: 3, orders: [{{arrive: 1/101, to: Diego Garcia}}]
    8.1      | turn: 2, Diego Garcia: [1/101]
    legal    | turn: 3, Diego Garcia: [1/101]
    legal    | turn: 2, orders: [{{arrive: 1/3, to: Diego Garcia}}]
    8.1      | turn: 2, orders: [{{arrive: 1/1, to: Diego Garcia}}]
    legal    | turn: 3, orders: [{{arrive: 1/1, to: Diego Garcia}}]
    legal    | turn: 2, orders: [{{arrive: 1/1, to: Diego Garcia}}], rulings: {{third-marines: absent}}
    legal    | turn: 1, orders: [{{arrive: 71 Ind, to: OMZ3}}]
    17.1.3   | turn: 1, orders: [{{arrive: 71 Ind, to: OMZ2}}]
    legal    | turn: 2, allied: [6018], orders: [{{arrive: 1/101, to: 6018}}]
    8.2.1.2  | turn: 2, orders: [{{arrive: 1/101, to: 6018}}]
    8.2.1.2  | turn: 2, allied: [3918], orders: [{{arrive: 1/101, to: 3918}}]
    8.2.1.2  | turn: 2, allied: [6018], out_of_use: [6018], orders: [{{arrive: 1/101, to: 6018}}]
    8.2.1.2  | turn: 2, allied: [6018], in_enemy_zoc: [6018], orders: [{{arrive: 1/101, to: 6018}}]
    legal    | turn: 6, allied: [3918], {OMAN}, orders: [{{arrive: 1/25, to: 3918}}]
    8.2.1.1  | turn: 6, allied: [3918], orders: [{{arrive: 1/25, to: 3918}}]
    8.2.1.1  | turn: 6, allied: [2507], {OMAN}, orders: [{{arrive: 1/25, to: 2507}}]
    8.2.1.1  | turn: 6, allied: [3918], {OMAN}, hexes: {{3918: {{port_capacity: 1}}}}, orders: [{{arrive: 1/25, to: 3918}}]
    legal    | turn: 6, gulf: {{Oman: full}}, {OMAN}, orders: [{{arrive: 1/25, to: Oman}}]
    8.2.1.1  | turn: 6, gulf: {{UAE: full}}, {OMAN}, orders: [{{arrive: 1/25, to: UAE}}]
    legal    | turn: 3, weather: clear, allied: [3918], orders: [{{arrive: AH-64/101, to: 3918}}]
    8.2.1.3  | turn: 3, weather: storm, allied: [3918], orders: [{{arrive: AH-64/101, to: 3918}}]
    ? weather| turn: 3, allied: [3918], orders: [{{arrive: AH-64/101, to: 3918}}]
    legal    | Gulf of Oman: [AMPH 1, 1/7]
    8.3      | Gulf of Oman: [1/7]
    8.3      | Persian Gulf: [SAG]
    8.3      | turn: 2, orders: [{{arrive: AMPH 2, to: Gulf of Oman}}]
    legal    | turn: 2, orders: [{{arrive: AMPH 2, to: Indian Ocean}}, {{arrive: 2/4, to: Indian Ocean}}]
    legal    | turn: 2, allied: [3918], {OMAN}, orders: [{{arrive: 2/4, to: 3918}}]
    8.3      | turn: 2, allied: [3918], orders: [{{arrive: 2/4, to: 3918}}]
    8.2.1.1  | turn: 2, allied: [3918], {OMAN}, counters: {{2/4: {{stacking: 2, movement: leg}}}}, hexes: {{3918: {{port_capacity: 1}}}}, orders: [{{arrive: 2/4, to: 3918}}]
    6.2.7.1  | turn: 2, destroyed: [Diego Garcia], orders: [{{arrive: 1/101, to: Diego Garcia}}]
    ? seas   | turn: 6, base: printed, allied: [6218], counters: {{1/25: {{movement: motorized, airborne: false}}}}, orders: [{{arrive: 1/25, to: 6218}}]
    17.4.1.2 | turn: 2, gulf: {{Oman: bases}}, orders: [{{arrive: 1/101, to: Oman}}]
    """,
    "scenario: persian-incursion",
)
def test_reinforcements(expected, position):
    assert verdict(position) == expected


@table("""
    ? units  | turn: 2, orders: [{arrive: 1/101, to: Diego Garcia}]
    legal    | turn: 2, counters: {1/101: {arrives: 2}}, orders: [{arrive: 1/101, to: Diego Garcia}]
    legal    | intervention: {PRC: 2}, Persian Gulf: [PRC SAG]
    3.3      | intervention: {PRC: 2}, Indian Ocean: [PRC SAG]
    legal    | intervention: {PRC: 2}, orders: [{place: PRC SAG, to: Persian Gulf}]
    8.2.1.3  | turn: 2, weather: clear, allied: [3918], out_of_use: [3918], counters: {AH-64/101: {arrives: 2}}, orders: [{arrive: AH-64/101, to: 3918}]
    6.2.1    | turn: 2, OMZ1: [173 Abn]
    6.2.1    | turn: 2, Diego Garcia: [25 Cdo]
    legal    | gulf: {UAE: full, Oman: full}, UAE: [UAE 1]
    6.3      | gulf: {UAE: full, Oman: full}, Oman: [UAE 1]
    legal    | gulf: {Oman: bases}, Oman Basing Box: [F-16 1]
    17.4.1.1 | gulf: {Oman: refused}, Oman Basing Box: [F-16 1]
    8.4.1    | turn: 2, gulf: {Oman: bases}, Oman Basing Box: [B-1B 1]
    13.6     | Carrier Basing Box: [F-16 1]
    13.6     | Oman: [F-16 1]
    legal    | scenario: extended-buildup, orders: [{place: AH-64/101, to: Diego Garcia}]
    17.7     | counters: {X: {nation: Iran, arm: naval, arrives: 2}}, orders: [{place: X, to: Indian Ocean}]
    8.2.1.2  | scenario: extended-buildup, intervention: {PRC: 4}, counters: {127/Abn: {movement: mechanized, airborne: false}}, 4010: [127/Abn]
    13.6     | USA/Diego Garcia: [EA-18G 1]
    13.6     | gulf: {Oman: full, UAE: full}, Oman Basing Box: [UAE F-16]
    13.6     | turn: 9, counters: {F-35B: {arrives: 2}}, AMPH Basing Box: [F-35B]
    legal    | turn: 9, counters: {F-35B: {arrives: 2}}, options: [16.9], AMPH Basing Box: [F-35B]
    13.6     | Carrier Basing Box: [USMC F-35C 1]
    legal    | options: [16.1.2], Carrier Basing Box: [USMC F-35C 3]
    16.1.1   | options: [16.1.1], Carrier Basing Box: [USN F-35C 1, USN F-35C 3]
    legal    | turn: 3, counters: {F/A-18E 3: {arrives: 3}}, orders: [{arrive: F/A-18E 3, to: Carrier Basing Box}]
    legal    | turn: 3, counters: {F-15EX: {nation: US, arm: air, arrives: 3}}, orders: [{arrive: F-15EX, to: USA/Guam}]
    8.1      | turn: 3, gulf: {Qatar: full}, orders: [{arrive: Qatar 1, to: Qatar}]
    legal    | turn: 3, gulf: {Qatar: full}, counters: {Qatar 1: {arrives: 3}}, orders: [{arrive: Qatar 1, to: Qatar}]
    17.3.2   | turn: 3, OMZ1: [56 Gds]
    5.5.1    | seas: {Indian Ocean: contested}
    legal    | intervention: {Russia: 2}, Iran: [Su-34]
    8.4.5    | intervention: {Russia: 2}, Iran: [Tu-160], counters: {Tu-160: {range: unlimited}}
    legal    | intervention: {PRC: 2}, counters: {J-16 1: {range: unlimited}}, orders: [{place: J-16 1, to: Iran}]
""")
def test_boxes_and_bases(expected, position):
    assert verdict(position) == expected


BOXED = "orders: [{arrive: 1/101, to: Diego Garcia}]"
SHIPPED = "orders: [{arrive: 1/25, to: Diego Garcia}]"
FRENCH = "options: [16.13.2], allied: [6018]"


@table(
    f"""
    8.2.1.2 | turn: 2, allied: [6018], {BOXED}
    legal   | turn: 2, allied: [3918], {BOXED}
    legal   | turn: 2, allied: [6018], out_of_use: [6018], {BOXED}
    legal   | turn: 2, allied: [6018], in_enemy_zoc: [6018], {BOXED}
    legal   | turn: 2, allied: [6018], 6018: [1/2], {BOXED}
    legal   | turn: 2, allied: [6018], 6018: [173 Abn], hexes: {{6018: {{stacking: 3}}}}, {BOXED}
    legal   | turn: 2, allied: [6018], air_superiority: contested, {BOXED}
    8.2     | turn: 2, allied: [6018], air_superiority: contested, orders: [{{arrive: 1/101, to: 6018}}]
    8.2     | turn: 2, options: [16.13.3], air_supremacy: true, orders: [{{arrive: 83 Gds, to: 6018}}]
    legal   | turn: 2, options: [16.13.3], air_superiority: non-allied, orders: [{{arrive: 83 Gds, to: 6018}}]
    legal   | turn: 3, allied: [6018], hexes: {{6018: {{stacking: 3}}}}, orders: [{{arrive: 2/101, to: Diego Garcia}}, {{arrive: 3/101, to: 6018}}]
    legal   | turn: 2, allied: [6018], {OMAN}, orders: [{{arrive: 2/4, to: Diego Garcia}}]
    8.2.1.1 | turn: 6, allied: [3918], {OMAN}, {SHIPPED}
    legal   | turn: 6, allied: [3918], {SHIPPED}
    legal   | turn: 6, allied: [3918], {OMAN}, hexes: {{3918: {{port_capacity: 1}}}}, {SHIPPED}
    legal   | turn: 6, allied: [3918], {OMAN}, destroyed: [3918], {SHIPPED}
    8.2.1.1 | turn: 6, allied: [3918], {OMAN}, destroyed: [3918], orders: [{{arrive: 1/25, to: 3918}}]
    8.3     | turn: 2, Indian Ocean: [AMPH 1], orders: [{{arrive: 2/4, to: Indian Ocean}}]
    legal   | turn: 2, Indian Ocean: [AMPH 1], orders: [{{arrive: 2/4, to: Indian Ocean}}, {{arrive: AMPH 2, to: Indian Ocean}}]
    legal   | turn: 2, {FRENCH}, orders: [{{arrive: 3 RPIMa, to: 6018}}]
    legal   | turn: 3, {FRENCH}, Diego Garcia: [3 RPIMa], orders: [{{airlift: 3 RPIMa, to: 6018}}]
    8.3     | turn: 3, {FRENCH}, Diego Garcia: [2e RPIMa], orders: [{{airlift: 2e RPIMa, to: 6018}}]
    """,
    "scenario: persian-incursion",
)
def test_the_map_comes_before_a_box(expected, position):
    assert verdict(position) == expected


@table(
    """
    legal  | counters: {9 (AU): {arrives: 2, movement: leg, airmobile: true}}
    17.3.2 | counters: {9 (AU): {arrives: 2, movement: leg}}
    """,
    "turn: 3, intervention: {Commonwealth: 3}, Diego Garcia: [9 (AU)]",
)
def test_airmobile_units_come_at_level_3(expected, position):
    assert verdict(position) == expected
