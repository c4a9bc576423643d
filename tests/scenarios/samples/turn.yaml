# A short turn, with a bit of everything.
format: 1
game: enduring-freedom
components:
  base: none
  staging:
    Persian Gulf: {capacity: 10}
  zones:
    Kabul: {kind: city}
    Bagram: {kind: city, airbase: true}  # the way in
  borders: [[Kabul, Bagram]]
  units:
    Légion: {contingent: NATO, type: infantry, combat: 3, reduced: 2, cost: 2, airmobile: true}
    "007": {contingent: US, type: sof, combat: 2, cost: 1}
  assets:
    drone: {cost: 1/3, count: 6, combat: 2}
position:
  turn: 2
  np: 41
  jihad: 8
  units:
    Persian Gulf: [Légion]
    Kabul: ["007"]
orders:
  - {buy: drone, count: 4}
  - {assault: Légion, to: Bagram}
  - {march: "007", path: [Bagram]}
