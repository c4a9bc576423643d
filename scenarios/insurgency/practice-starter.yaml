# Next War: Insurgency, on the practice scenario. The map, the counters and this opening position are all invented.
format: 1
game: next-war-insurgency
components: {base: practice}

position:
  phase: setup  # `staffwork advance` goes on to the start of turn 1
  ip: 4  # before this turn's income
  pool: 6  # DACs available
  pacs: 2  # PACs that may be placed
  sof: 2
  battalions: 6
  replacements: {US: 1, ROK: 1, Commonwealth: 0}
  units:
    "0104": [Tank Brigade]
    "0405": [Rifle Brigade]
    "0604": [Capital Division, Guns]
  hexes:
    0101-1008: {zoc: false}
    0103-0105: {zoc: true}
    0203-0204: {zoc: true}
    0305-0306: {zoc: true}
    0404-0406: {zoc: true}
    0504-0506: {zoc: true}
    0603-0605: {zoc: true}
    0704-0705: {zoc: true}
    "0502": {control: insurgent, dacs: 2, active: 1, pacs: 1}
    "0802": {dacs: 2, pacs: 1}
    "0907": {dacs: 1, pacs: 1}
