# A turn that has begun, with tables in spreadsheets, and an order that comes too late.
format: 1
game: enduring-freedom
components: {base: practice, units: ef-units.csv, zones: ef-zones.csv}
position:
  turn: 3
  phase: Air missions
  np: 20
  jihad: 6
  units: {Pakistan: [Harriers 1, Harriers 2, Scouts], Oasis: [Airborne 1]}
  flown: [Airborne 1]
  cas: [Harriers 2]
  islamists: {Oasis: {revealed: [2]}}
orders:
  - {strike: Harriers 1, at: Oasis}
  - {stage: Scouts, to: Persian Gulf}
objective: {weights: {losses: 2, units: 0.5}, risk: 5%}
