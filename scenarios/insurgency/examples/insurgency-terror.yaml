# Next War: Insurgency. The insurgents' moves, Terror and purchases for the most VP on average.
# Try: staffwork plan insurgency-terror.yaml --turns 2
format: 1
game: next-war-insurgency
components: {base: practice}
position:
  phase: start
  turn: 2
  ip: 5
  pool: 4
  pacs: 1
  hexes:
    "0502": {control: insurgent, dacs: 2, active: 1, pacs: 1}
    "0703": {dacs: 2, pacs: 1}
    "0807": {dacs: 1, pacs: 1}
    "0104": {coin: 1}
    0103-0205: {zoc: true}
goals:
  - {vp: most}
