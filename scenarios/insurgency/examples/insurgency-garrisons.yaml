# Next War: Insurgency. Which units to break down, and where to send them, to hold the most centers.
# Try: staffwork plan insurgency-garrisons.yaml --turns 2
format: 1
game: next-war-insurgency
components: {base: practice}
position:
  phase: start
  turn: 2
  battalions: 4
  replacements: {US: 0, ROK: 0, Commonwealth: 0}
  units:
    "0404": [Rifle Brigade]
    "0604": [Capital Division]
  hexes:
    "0502": {control: insurgent, dacs: 1, active: 1, hidden: 1}
    "0703": {dacs: 1, active: 1}
goals:
  - {garrison: centers, worth: 2}
