# Only what the rulebook prints, with no rulings: the verdict hangs on a border that it does not give.
format: 1
game: enduring-freedom
components:
  units: {Rifles: {contingent: US, type: infantry, combat: 2, cost: 1}}
rulings: as-written
position: {turn: 2, np: 10, units: {Herat: [Rifles]}}
orders:
  - {march: Rifles, path: [Balch]}
