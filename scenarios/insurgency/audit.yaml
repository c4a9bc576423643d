# What the audit sets up. Every value here is a stand-in.

# Exploits are sought from this position: a town that the insurgents hold, one that they could take, a hill where a
# COIN unit can fall on a DAC, and a packet that has not been called.
proving_ground:
  components:
    hexes:
      "0101": {terrain: flat, center: town}
      "0102": {terrain: rough}
      "0103": {terrain: flat}
      "0201": {terrain: flat, center: town}
    roads: []
    costs: {insurgent: {flat: 1, rough: 1, zoc: 0}, leg: {flat: 1, rough: 1}}
    cadres: {movement: 1, fow_er: 4}
    battalion: {movement: 1}
    safe_stacking: {town: 1}
    center_vp: {town: 1}
    first_player: insurgent
    units:
      Garrison: {nation: other, type: infantry, size: battalion, attack: 2, defense: 2, movement: 1, er: 5}
    packets:
      Brigade: {vp: 5}
  position:
    phase: start
    ip: 4
    pool: 3
    pacs: 1
    sof: 0
    units: {"0103": [Garrison]}
    hexes:
      "0101": {control: insurgent, dacs: 1, active: 1}
      "0102": {dacs: 1, zoc: true}
      "0103": {zoc: true}

# And from seeded variations on it. `proving_grounds.py` says how these are read.
variations:
  components:
    hexes:
      "0102": {terrain: {one_of: [flat, rough]}}
      "0201": {center: {one_of: [town, city]}}
    safe_stacking: {city: 2}
    center_vp: {city: 1}
    packets: {Brigade: {vp: {one_of: [1, 4, 9]}}}
  position:
    ip: {one_of: [0, 2, 6]}
    pacs: {one_of: [0, 1, 2]}
    hexes:
      "0201": {dacs: {one_of: [0, 1]}}

# This one is searched only for an order that is under suspicion. In it nearly every kind of order can
# be given, and it has little of each stock.
busy_positions:
  - components:
      hexes:
        "0101": {terrain: flat, center: city, airbase: true}
        "0102": {terrain: rough}
        "0103": {terrain: rough, installation: true}
        "0201": {terrain: flat, center: urban}
        "0202": {terrain: rough}
        "0203": {terrain: flat}
      roads: []
      costs: {insurgent: {flat: 1, rough: 1, zoc: 0}, leg: {flat: 1, rough: 1}}
      cadres: {movement: 2, fow_er: 4}
      battalion: {movement: 1}
      safe_stacking: {city: 2, urban: 3}
      center_vp: {city: 1, urban: 2}
      replacement_vp: {US: 1, ROK: 1, ROI: 1, IROP: 1, Commonwealth: 1, other: 1}
      supply: {column: leg, source: 4, depot: 4}
      first_player: insurgent
      units:
        Rifles: &brigade {nation: US, type: infantry, size: brigade, attack: 4, defense: 4, movement: 1, er: 5,
                          replacement: 1}
        Guards: {<<: *brigade, nation: ROK}
        Gurkhas: {<<: *brigade, nation: Commonwealth}
        Jawans: {<<: *brigade, nation: ROI}
        Scouts: {<<: *brigade, nation: IROP}
        Militia: {<<: *brigade, nation: other}
        Reserves: *brigade
      packets:
        Brigade: {vp: 5, units: [Reserves]}
    position:
      phase: start
      turn: 2
      ip: 2
      pool: 1
      pacs: 1
      sof: 1
      ships: 1
      battalions: 1
      air_points: 2
      detections: 1
      options: ["7.3"]
      support: {air: 1, helicopter: 1, hq: 1, artillery: 1}
      replacements: {US: 0, ROK: 0, ROI: 0, IROP: 0, Commonwealth: 0, other: 0}
      last_vp: {insurgent: 1, coin: 0}
      depots: ["0202"]
      units: {"0201": [Rifles], "0202": [Guards], "0203": [Gurkhas, Jawans, Scouts, Militia]}
      reduced: [Guards]
      hexes:
        "0101": {pacs: 1, zoc: false}
        "0102": {dacs: 2, active: 1, pacs: 1, zoc: true}
        "0103": {dacs: 1, zoc: false}
        "0201": {zoc: true}
        "0202": {battalions: 1, zoc: true}
        "0203": {zoc: true}

# A revision is tried on these counters, to see which can no longer get to each of these sorts of place.
counters: {components: {base: practice}}
areas: {hex: any hex, sea: any sea box}

# The book's worked examples of stacking. The others are sums, and stand beside their rules.
examples:
  - rule: 2.2.1
    says: A fourth insurgent joins three in a rough hex that COIN units fill.
    scenario:
      components: {hexes: {"0101": {terrain: rough}}}
      position: {phase: reinforcement, hexes: {"0101": {dacs: 4, coin: 2}}}
