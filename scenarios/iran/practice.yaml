# The practice set. EVERY VALUE HERE IS A STAND-IN: none comes from the game's map or counters.
# The map is a caricature: a coast in two steps, with a belt of highland behind it, and the printed ports on it.
hexes:
  0101-6319: {terrain: rough, stacking: 8}
  0101-3219: {sea: Persian Gulf}
  3301-6319: {sea: Gulf of Oman}
  0101-3004: {terrain: highland, road: true}
  0108-3019: {terrain: sea}
  0107-3007: {terrain: flat, coast: true, beach: true, road: true}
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
arrows: [[UAE, Siri], [Qatar, Lavan], [Siri, Lavan]]
omz_borders: [[OMZ1, OMZ2], [OMZ2, OMZ3], [OMZ3, OMZ4], [OMZ4, OMZ5]]
patrol_track: [0, 1A, 1B, 2A, 2B]
range_from_russia: long
units:
  82 Abn 4: {airborne: true}
  1/101: {airmobile: true}
  2/101: {airmobile: true}
  3/101: {airmobile: true}
  B-1B 1: {range: unlimited}
  B-1B 2: {range: unlimited}
  B-2A 1: {range: unlimited}
  B-2A 2: {range: unlimited}
  B-52H 1: {range: unlimited}
  B-52H 2: {range: unlimited}
  B-52H 3: {range: unlimited}
  3-LAR: {movement: mechanized}
  1/88 Arm: {movement: mechanized}
  2/88 Arm: {movement: mechanized}
  3/88 Arm: {movement: mechanized}
  1/92 Arm: {movement: mechanized}
  2/92 Arm: {movement: mechanized}
  1/25: {movement: motorized}
  2/25: {movement: motorized}
other_units:
  stacking: 2
  movement: leg
  airborne: false
  air_transportable: false
  airmobile: false
  airmobile_points: 2
  airmobile_range: 24
  range: medium
