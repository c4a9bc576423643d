# The practice scenario. EVERY VALUE HERE IS A STAND-IN: the supplement has no map, counters, charts or scenarios.
# A valley runs from the port at 0104 to the capital at 0604, with hills to the north and a border in the east.
hexes:
  0101-1008: {terrain: flat}
  0101-1002: {terrain: highland}
  0401-0701: {terrain: mountain}
  0307-0808: {terrain: rough}
  1001-1008: {foreign: true}
  0107-0108: {terrain: sea}
  "0104": {center: city, port: true}
  "0604": {center: urban}
  "0906": {center: city}
  "0303": {center: town}
  "0502": {center: town}
  "0407": {center: town}
  "0802": {center: town}
  "0405": {airbase: true}
  "0706": {installation: true}
roads:
  - ["0104", "0204", "0304", "0404", "0504", "0604", "0705", "0805", "0906"]
  - ["0304", "0303"]
  - ["0404", "0405", "0406", "0407"]
costs:
  insurgent: {flat: 1, rough: 1, highland: 2, mountain: 3, road: 1, zoc: 1}
  leg: {flat: 1, rough: 2, highland: 2, mountain: 4, road: 1}
  motorized: {flat: 1, rough: 3, highland: 4, mountain: 99, road: 1/2}
  mechanized: {flat: 1, rough: 2, highland: 4, mountain: 99, road: 1/2}
cadres: {movement: 3, fow_er: 4, attack: 2, defense: 2, er: 5}
battalion: {movement: 4, attack: 2, defense: 2, er: 6}
crt:  # Invented, like all the rest: the game's own table has other ratios, columns and results.
  first_roll: -2
  ratios:
    flat: "- - 1:2 1:1 3:2 2:1 3:1 4:1 6:1"
    rough: "- 1:2 1:1 3:2 2:1 3:1 4:1 6:1 8:1"
    highland: "1:2 1:1 3:2 2:1 3:1 4:1 6:1 8:1 -"
    mountain: "1:1 3:2 2:1 3:1 4:1 6:1 8:1 - -"
    marsh: "1:2 1:1 3:2 2:1 3:1 4:1 6:1 8:1 -"
    urban: "1:1 3:2 2:1 3:1 4:1 6:1 8:1 - -"
    flat woods: "- 1:2 1:1 3:2 2:1 3:1 4:1 6:1 8:1"
    rough woods: "1:2 1:1 3:2 2:1 3:1 4:1 6:1 8:1 -"
    highland woods: "1:1 3:2 2:1 3:1 4:1 6:1 8:1 - -"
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
         rounding: up, weak_attacks: false, artillery: 1R, hq_support: support}
support_values: {air: 1, helicopter: 2, hq: 2}
rolls: {efficiency: below, survival: 7, clearing: above, er_above: 1, er_below: 0, er_per_point: false, sof: 2}
infiltration: {flat: 2, mountain: -1, urban: -2}
safe_stacking: {town: 1, city: 2, urban: 3}
center_vp: {town: 1, city: 3, urban: 5}
replacement_vp: {US: 2, ROK: 1, Commonwealth: 2}
supply: {column: motorized, source: 4, depot: 6}
first_player: insurgent
turns: 8
units:
  Rifle Brigade: {nation: US, type: infantry, size: brigade, attack: 5, defense: 6, movement: 4, er: 7,
    reduced_attack: 3, reduced_defense: 3, reduced_er: 7, replacement: 1}
  Tank Brigade: {nation: US, type: armor, size: brigade, attack: 9, defense: 7, movement: 6, er: 7,
    reduced_attack: 5, reduced_defense: 4, reduced_er: 7, replacement: 2}
  Capital Division: {nation: ROK, type: infantry, size: division, attack: 7, defense: 8, movement: 4, er: 5,
    reduced_attack: 4, reduced_defense: 4, reduced_er: 5, replacement: 1}
  Guns: {nation: ROK, type: artillery, size: brigade, attack: 0, defense: 1, movement: 4, er: 5}
  Paratroops: {nation: US, type: airborne, size: brigade, attack: 4, defense: 5, movement: 4, er: 7,
    reduced_attack: 2, reduced_defense: 3, reduced_er: 7, replacement: 1}
  Heavy Brigade 1: {nation: US, type: mechanized, size: brigade, attack: 8, defense: 8, movement: 6, er: 7}
  Heavy Brigade 2: {nation: US, type: mechanized, size: brigade, attack: 8, defense: 8, movement: 6, er: 7}
  Allied Brigade: {nation: Commonwealth, type: motorized, size: brigade, attack: 5, defense: 6, movement: 6, er: 6}
packets:
  Airborne: {vp: 3, units: [Paratroops]}
  Heavy Division: {vp: 9, units: [Heavy Brigade 1, Heavy Brigade 2]}
  Allies: {vp: 4, units: [Allied Brigade]}
