# The orders of a setup, and the goals of the COIN side.
format: 1
game: next-war-insurgency
components: insurgency-components.yaml
position:
  phase: setup
  battalions: 2
  replacements: {US: 0, ROK: 0, Commonwealth: 0}
  hexes: {"0303": {hidden: 2}}
orders:
  - {place: Rifles, to: "0101"}
  - {split: Rifles}
goals:
  - {garrison: "0101", count: 2}
  - {garrison: centers, worth: 2}
  - {troops: 2, worth: 5, by: 1}
  - {terror: least, share: 1/2}
