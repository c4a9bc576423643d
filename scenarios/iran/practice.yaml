# The practice set. EVERY VALUE HERE IS A STAND-IN: none comes from the game's map or counters.
# The map is a caricature: a coast in two steps, with a belt of highland behind it, and the printed ports on it.
hexes:
  0101-6319: {terrain: rough, stacking: 8}
  0101-3219: {sea: Persian Gulf}
  3301-6319: {sea: Gulf of Oman}
  0101-3004: {terrain: highland, road: true}
  0108-3019: {terrain: sea}
  0107-3007: {terrain: flat, coast: true, beach: true, road: true}
  0101-2219: {to_strait: 15}
  2301-4219: {to_strait: 5}
  4301-6319: {to_strait: 15}
  3017-3019: {to_strait: 1}
  "3119": {to_strait: 1}
  "2208": {terrain: flat, coast: true}
  3108-3118: {terrain: flat, coast: true}
  3614-6315: {terrain: highland, road: true}
  3610-6311: {terrain: mountain}
  3118-6318: {terrain: flat, coast: true, beach: true, road: true}
  3119-6319: {terrain: sea}
  2009-2509: {terrain: flat, coast: true, qeshm: true}
  "2309": {airfield: true}
  "2606": {terrain: flat, airbase: true}
  "1507": {airfield: true, port: true, name: Bandar Kong}
  "1501": {edge: true, omz: OMZ1}
  "3918": {airfield: true}
  "6018": {airbase: true}
roads:  # along each stretch of coast
  - ["0107", "0207", "0307", "0407", "0507", "0607", "0707", "0807", "0907", "1007", "1107", "1207", "1307", "1407",
     "1507", "1607", "1707", "1807", "1907", "2007", "2107", "2207", "2307", "2407", "2507", "2607", "2707", "2807",
     "2907", "3007"]
  - ["3118", "3218", "3318", "3418", "3518", "3618", "3718", "3818", "3918", "4018", "4118", "4218", "4318", "4418",
     "4518", "4618", "4718", "4818", "4918", "5018", "5118", "5218", "5318", "5418", "5518", "5618", "5718", "5818",
     "5918", "6018", "6118", "6218", "6318"]
rivers: []
costs:
  leg: {flat: 1, rough: 1, highland: 2, mountain: 3, marsh: 2, urban: 1, highway: 1, road: 1, secondary road: 1,
        crossing: 3, river: 1, zoc: 1, overcast: 0, storm: 1}
  motorized: {flat: 2, rough: 3, highland: 4, mountain: 99, marsh: 99, urban: 2, highway: 1/2, road: 1,
              secondary road: 3/2, crossing: 5, river: 2, zoc: 2, overcast: 0, storm: 1}
  mechanized: {flat: 1, rough: 2, highland: 4, mountain: 99, marsh: 5, urban: 2, highway: 1/2, road: 1,
               secondary road: 1, crossing: 5, river: 2, zoc: 2, overcast: 0, storm: 1}
marching: {zoc_stops: true, zoc_to_zoc: false, minimum_move: true}
crt:  # Invented, like all the rest: the game's own table has other ratios, columns and results.
  first_roll: -2
  ratios:
    flat: "- - 1:2 1:1 3:2 2:1 3:1 4:1 6:1"
    rough: "- 1:2 1:1 3:2 2:1 3:1 4:1 6:1 8:1"
    highland: "1:2 1:1 3:2 2:1 3:1 4:1 6:1 8:1 -"
    mountain: "1:1 3:2 2:1 3:1 4:1 6:1 8:1 - -"
    marsh: "1:2 1:1 3:2 2:1 3:1 4:1 6:1 8:1 -"
    urban: "1:1 3:2 2:1 3:1 4:1 6:1 8:1 - -"
  columns:
    1: "1/1 -/- 1/1 1/- 1/- 2/- 2/- 2/- 2/- 2/- 2/- 2/-"
    2: "1/1R -/1 1/1 -/- 1/1 1/- 1/- 2/- 2/- 2/- 2/- 2/-"
    3: "-/-R 1/1R -/1 1/1 -/- 1/1 1/- 1/- 2/- 2/- 2/- 2/-"
    4: "1/2R -/1R -/-R 1/1R -/1 1/1 -/- 1/1 1/- 1/- 2/- 2/-"
    5: "-/1R 1/2R -/1R -/-R 1/1R -/1 1/1 -/- 1/1 1/- 1/- 2/-"
    6: "-/2R -/2R -/1R 1/2R -/1R -/-R 1/1R -/1 1/1 -/- 1/1 1/-"
    7: "-/3R -/2R -/2R -/1R 1/2R -/1R -/-R 1/1R -/1 1/1 -/- 1/1"
    8: "-/3R -/3R -/3R -/2R -/2R -/1R 1/2R -/1R -/-R 1/1R -/1 1/1"
    9: "-/3R -/3R -/3R -/3R -/2R -/2R -/1R 1/2R -/1R -/-R 1/1R -/1"
combat: {efficiency: 1R, support: -1, most_support: 4, remainder: none, town: +1, city: 1L +1, installation: +1,
         rounding: up, weak_attacks: false, formations: +1, chemical: -2}
sailing: {boxes: 3, amph_capacity: 12, any_troops: false, unfriendly_boxes: true}
sea_tables: {passes_up_to: 6, allied_from: 6, non_allied_up_to: 2, clears_up_to: 3, ssm_at_sea: -1, ssm_inshore: -2,
             clearing_ship: -1}
arrows: [[UAE, Siri], [Qatar, Lavan], [Siri, Lavan]]
omz_borders: [[OMZ1, OMZ2], [OMZ2, OMZ3], [OMZ3, OMZ4], [OMZ4, OMZ5]]
patrol_track: [0, 1A, 1B, 2A, 2B]
range_from_russia: long
supply: {column: motorized, depot: 8, msu: 4}
facilities: [{at: "1007", vp: 1}, {at: "1507", vp: 2}, {at: "2409", vp: 2}, {at: "2507", vp: 3}, {at: "3918", vp: 1},
             {at: "5018", vp: 1}, {at: Lavan, vp: 2}, {at: Siri, vp: 2}]
units:
  82 Abn 4: {airborne: true}
  1/101: {airmobile: true, attack: 4, er: 6}
  2/101: {airmobile: true, attack: 4, er: 6}
  3/101: {airmobile: true, attack: 4, er: 6}
  B-1B 1: {range: unlimited}
  B-1B 2: {range: unlimited}
  B-2A 1: {range: unlimited}
  B-2A 2: {range: unlimited}
  B-52H 1: {range: unlimited}
  B-52H 2: {range: unlimited}
  B-52H 3: {range: unlimited}
  3-LAR: {movement: mechanized, allowance: 6, attack: 5, defense: 5}
  1/88 Arm: {movement: mechanized, allowance: 6, attack: 5, defense: 5}
  2/88 Arm: {movement: mechanized, allowance: 6, attack: 5, defense: 5}
  3/88 Arm: {movement: mechanized, allowance: 6, attack: 5, defense: 5}
  1/92 Arm: {movement: mechanized, allowance: 6, attack: 5, defense: 5}
  2/92 Arm: {movement: mechanized, allowance: 6, attack: 5, defense: 5}
  1/25: {movement: motorized, allowance: 6, attack: 6, defense: 6, er: 6}
  2/25: {movement: motorized, allowance: 6, attack: 6, defense: 6, er: 6}
other_units:
  replacement: 1
  reconstitution: 2
  attack: 3
  defense: 4
  er: 5
  support: 2
  reduced_attack: 2
  reduced_defense: 2
  reduced_er: 4
  reduced_support: 1
  stacking: 2
  movement: leg
  allowance: 4
  zoc: true
  airborne: false
  air_transportable: false
  airmobile: false
  airmobile_points: 2
  airmobile_range: 24
  range: medium
