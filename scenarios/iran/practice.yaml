# The practice set. EVERY VALUE HERE IS A STAND-IN: none comes from the game's map or counters.
# The map is a caricature: a coast in two steps, with a belt of highland behind it, and the printed ports on it.
hexes:
  0101-6319: {terrain: rough}
  0101-3004: {terrain: highland, road: true}
  0108-3019: {terrain: sea}
  0107-3007: {terrain: flat, coast: true}
  3108-3118: {terrain: flat, coast: true}
  3614-6315: {terrain: highland, road: true}
  3610-6311: {terrain: mountain}
  3118-6318: {terrain: flat, coast: true}
  3119-6319: {terrain: sea}
  2009-2509: {terrain: flat, coast: true, qeshm: true}
  "2309": {airfield: true}
  "2606": {terrain: flat, airbase: true}
  "1507": {airfield: true}
  "3918": {airfield: true}
  "6018": {airbase: true}
units:
  82 Abn 4: {airborne: true}
  3-LAR: {movement: mechanized}
  1/88 Arm: {movement: mechanized}
  2/88 Arm: {movement: mechanized}
  3/88 Arm: {movement: mechanized}
  1/92 Arm: {movement: mechanized}
  2/92 Arm: {movement: mechanized}
  1/25: {movement: motorized}
  2/25: {movement: motorized}
other_units: {stacking: 2, movement: leg, airborne: false, air_transportable: false, range: medium}
