# Every order of a turn in play, and every key of the components and the position. Some orders are illegal.
format: 1
game: next-war-iran
scenario: tactical-surprise
choices:
  intervention: {Commonwealth: 2, Russia: 1}
  options: ["16.3", "16.11"]
  gulf: {UAE: full, Qatar: bases-only, Oman: refused}
  gulf_vp: 6
  season: dry
  weather: clear
components:
  base: practice
  even_columns_lower: true
  hexes:
    4017-4118: {terrain: flat, road: true, stacking: 8}
    "4218":
      {terrain: flat, name: Harbour, coast: true, beach: true, city: true, port: true, airbase: false, airfield: true,
       installation: true, qeshm: false, foreign: false, sea: Gulf of Oman, port_capacity: 6, ssm_path: true,
       near: {Gulf of Oman: true}, hexes_from: {UAE: 9}}
    "1601": {edge: true, omz: OMZ2}
  units:
    173 Abn: {stacking: 2, movement: leg, airborne: true, air_transportable: true, airmobile: true, airmobile_points: 1.5, airmobile_range: 20}
    Volunteers: {nation: US, service: Army, arm: ground, arrives: 4}
    Tomcats: {nation: US, service: USN, arm: air, range: long, carrier: CVN BG 1}
  other_units: {range: medium}
  card: {air transport: {2: 1}, sea transport: {3: 2}}
  arrows: [[UAE, Siri], [Qatar, Lavan]]
  omz_borders: [[OMZ1, OMZ2]]
  patrol_track: [0, 1A, 1B, 2A, 2B]
  range_from_russia: long
  air_defence: [0, 0, 0, 0, 0, 1, 1, 1, 2, 2]
house_rules:
  - {id: H1, forbid: paradrop, when: "unit.nation == 'US' and unit.stacking > 1 and target.terrain == 'highland'"}
position:
  turn: 4
  units:
    "3918": [173 Abn, UAE 1]
    "4018": [1/2, 1/88 Arm]
    Diego Garcia: [82 Abn 1, 82 Abn 2, 82 Abn 3]
    Qatar Basing Box: [F-15E 1, F-16 1, F-16 2]
    Gulf of Oman: [AMPH 1, 1/7, 1/101]
    Indian Ocean: [SAG]
    OMZ1: [2/88 Arm]
  eliminated: [25 Cdo]
  ssm:
    - {hex: "4218", real: true, state: detected, damaged: true}
    - {hex: "2204", real: false}
  mines: [2]
  weather: clear
  last_weather: overcast
  patrol_boats: {Persian Gulf: 2A, Gulf of Oman: 1B}
  points:
    US: {cruise: 6, airmobile: 4, strike: 5}
    Iran: {ballistic: 12, chemical: 1, ssm: 4, reserves: 2, submarines: 1, nuclear: 0}
  seas: {Gulf of Oman: allied, Gulf of Oman Inshore: contested}
  allied: ["3918", "6018"]
  in_enemy_zoc: ["3918"]
  out_of_use: ["2309"]
  destroyed: ["1507"]
  detected: ["4018"]
  air_supremacy: false
  ships_near_strait: true
  nuclear_release: false
  vp: {allied: 20, non_allied: 31}
  petroleum: 6
orders:
  - {airlift: 82 Abn 1, to: "6018"}
  - {sealift: 82 Abn 2, to: "6018"}
  - {paradrop: 82 Abn 3, to: "4015"}
  - {airmobile: 1/101, to: "3918"}
  - {land: 1/7, to: "4518"}
  - {overland: 2/88 Arm, to: OMZ2}
  - {rebase: F-16 2, to: UAE Basing Box}
  - {arrive: Volunteers, to: Diego Garcia}
  - {superiority: F-16 1}
  - {strike: F-15E 1, at: "4018", phase: 2, alone: true}
  - {escort: F-16 2, at: "4018"}
  - {support: F-16 1, at: "4018"}
  - {attack: 173 Abn, at: "4018"}
  - {chemical: 1/2, at: "3918"}
  - {cruise: SAG, at: "4018"}
  - {ballistic: non_allied, at: UAE, count: 3}
  - {nuclear: non_allied, at: "3918"}
  - {ssm: "4218", sea: Gulf of Oman, use: strike, phase: 2}
  - {detect: "2204"}
  - {strike_points: 2, at: "4218"}
  - {sortie: Gulf of Oman}
  - {submarine: Gulf of Oman}
  - {mine: Strait of Hormuz, boats: Persian Gulf}
  - {shift_boats: 1, to: Gulf of Oman}
  - {reserve_boats: 1, to: Persian Gulf}
  - {trace: 1/88 Arm, path: ["4118", "4218"]}
  - {msu: "3918"}
  - {automatic_victory: allied}
