# Every key of a Next War: Insurgency components file. The figures are invented.
base: printed
even_columns_lower: true
hexes:
  0101-0404: {terrain: flat}
  "0101": {center: city, port: true}
  "0202": {center: town, installation: true}
  "0303": {center: urban, airbase: true, airfield: false}
  "0401": {terrain: mountain, foreign: true}
roads: [["0101", "0201", "0202", "0303"]]
water: [["0103", "0104"]]
units:
  Rifles: {nation: US, type: infantry, size: brigade, attack: 5, defense: 6, movement: 4, er: 7, replacement: 1}
  Tanks: {nation: US, type: armor, size: brigade, attack: 9, defense: 7, movement: 6, er: 7, replacement: 2}
  Guards: {nation: ROK, type: infantry, size: division, attack: 7, defense: 8, movement: 4, er: 5, replacement: 1}
  Paras: {nation: US, type: airborne, size: brigade, attack: 4, defense: 5, movement: 4, er: 7}
  Allies: {nation: Commonwealth, type: motorized, size: brigade, attack: 5, defense: 6, movement: 6, er: 6}
  Marines: {nation: US, type: marine, size: brigade, attack: 5, defense: 5, movement: 4, er: 7}
packets:
  Airborne: {vp: 3, units: [Paras], troops: 2}
  Partners: {vp: 4, units: [Allies]}
  Fleet: {vp: 2, units: [Marines]}
costs:
  insurgent: {flat: 1, mountain: 3, road: 1, zoc: 1}
  leg: {flat: 1, mountain: 4, road: 1}
  motorized: {flat: 1, mountain: 99, road: 1/2}
  mechanized: {flat: 1, mountain: 99, road: 0.5}
cadres: {movement: 3, fow_er: 4}
battalion: {movement: 4}
safe_stacking: {town: 1, city: 2, urban: 3}
center_vp: {town: 1, city: 3, urban: 5}
replacement_vp: {US: 2, ROK: 1, Commonwealth: 2}
first_player: insurgent
turns: 6
