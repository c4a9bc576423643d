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
