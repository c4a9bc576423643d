# The goals of the insurgents.
format: 1
game: next-war-insurgency
components: insurgency-components.yaml
position:
  phase: reorganization
  ip: 5
  pool: 6
  pacs: 2
  hexes: {"0202": {dacs: 2, active: 1, pacs: 1}}
goals:
  - {dacs: "0202", count: 3, worth: 10}
  - {pacs: "0202", count: 2, worth: 4}
  - {control: "0202", worth: 2}
  - {vp: most}
budget: 6
orders:
  - {rally: "0202"}
