# A game in progress. `staffwork play` takes it up again, and rewrites this file after every answer.
format: 1
game: enduring-freedom
seed: 1
dice: own
start:
  components:
    base: printed
    units:
      Foot: {contingent: US, type: infantry, combat: 3, reduced: 2}
      Tanks: {contingent: US, type: armor, combat: 5, reduced: 3, cost: 3}
    charts:
      terrain: {city: {ties: islamists}}
    zones:
      Kabul: {np: 4}
  position:
    turn: 7
    np: 30
    units:
      Kabul: [Foot, Tanks]
    islamists:
      Kabul: {hidden: 3}
log:
  - {go: Mobilization}  # turn 7
  - {go: Refit, auto: true}
  - {go: InfoWar and intelligence, auto: true}
  - {go: Staging, auto: true}
  - {go: Ground movement, auto: true}
  - {go: Air movement, auto: true}
  - {go: Air missions, auto: true}
  - {islamists: [fighters 2, fighters 3e, fighters 1]}  # Islamists in Kabul
  - {go: Ground combat}
  - {roll: [1, 3]}  # the tactical edge in Kabul, Ground combat
  - {roll: [3, 1, 2]}  # Islamist fire in Kabul, Ground combat
  - {roll: [3, 2]}  # Coalition fire in Kabul, Ground combat
  - {go: Islamist reaction}
  - {choose: []}
  - {roll: [3, 3]}  # the tactical edge in the counterattack in Kabul, Islamist reaction
  - {roll: [1, 3]}  # Islamist fire in Kabul, Islamist reaction
  - {roll: [1]}  # Coalition fire in Kabul, Islamist reaction
  - {set: {np: 44, full: [Foot]}}
  - {go: Admin}
