# Every kind of goal.
format: 1
game: enduring-freedom
components: ef-components.yaml
position:
  turn: 2
  np: 30
  jihad: 8
  units: {Pakistan: [Rangers 1]}
  islamists: {Kabul: {revealed: [2]}, Helmand: {revealed: [2]}}
goals:
  - {ground: Bagram, strength: 3}
  - {strike: Kabul, strength: 6, worth: 8.5, by: 2}
  - {clear: Helmand, chance: 40%, worth: 9}
budget: 12
orders:
  - {buy: drone, count: 5}
  - {assault: Rangers 1, to: Bagram}
  - {strike: drone, at: Helmand, count: 2}
  - {strike: drone, at: Kabul, count: 3}
