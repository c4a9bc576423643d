# A game in progress. `staffwork play` takes it up again, and rewrites this file after every answer.
format: 1
game: enduring-freedom
seed: 3
dice: seeded
start:
  components:
    base: none
    staging:
      Gulf: {capacity: 4}
    zones:
      Kabul: {airbase: true, kind: region, terrain: clear, np: 1}
      Ghazni: {kind: region, terrain: clear, np: 1}
    borders:
      - [Kabul, Ghazni]
    units:
      Rangers: {contingent: US, type: sof, combat: 3, reduced: 2, cost: 2, airmobile: true, count: 2}
    islamists:
      Guns: {type: anti-aircraft, combat: 2, count: 3}
      Ambush: {combat: 1, count: 2}
      Leaders: {combat: 1, count: 1}
      Deception: {count: 1}
  position:
    turn: 6
    np: 40
    jihad: 9
    units:
      Gulf: [Rangers 1, Rangers 2]
    islamists:
      Kabul: {revealed: [Guns, {type: flak, combat: 1}]}
      Ghazni: {hidden: 0}
  orders:
    - {assault: Rangers 1, to: Kabul}
    - {assault: Rangers 2, to: Ghazni}
log:
  - {set: {islamists: {Ghazni: {revealed: [{combat: 2}]}}}}
  - {go: Mobilization}  # turn 6
  - {go: Refit, auto: true}
  - {go: InfoWar and intelligence, auto: true}
  - {go: Staging, auto: true}
  - {go: Ground movement, auto: true}
  - {go: Air movement, auto: true}
  - {go: Air missions, auto: true}
  - {go: Ground combat, auto: true}
  - {roll: [5, 1], auto: true}  # the tactical edge in Kabul, Ground combat
  - {roll: [6], auto: true}  # Coalition fire in Kabul, Ground combat
  - {roll: [2, 6], auto: true}  # Islamist fire in Kabul, Ground combat
  - {roll: [1, 2], auto: true}  # the tactical edge in Ghazni, Ground combat
  - {roll: [5], auto: true}  # Islamist fire in Ghazni, Ground combat
  - {roll: [4], auto: true}  # Coalition fire in Ghazni, Ground combat
  - {go: Islamist reaction, auto: true}
  - {choose: [], auto: true}
  - {roll: [4, 1], auto: true}  # the tactical edge in the counterattack in Kabul, Islamist reaction
  - {roll: [3], auto: true}  # Coalition fire in Kabul, Islamist reaction
  - {roll: [5, 3], auto: true}  # Islamist fire in Kabul, Islamist reaction
  - {roll: [4, 4], auto: true}  # the tactical edge in the counterattack in Ghazni, Islamist reaction
  - {roll: [2], auto: true}  # Islamist fire in Ghazni, Islamist reaction
  - {roll: [4], auto: true}  # Coalition fire in Ghazni, Islamist reaction
  - {go: Admin, auto: true}
  - {go: Mobilization}  # turn 7
  - {go: Refit, auto: true}
  - {go: InfoWar and intelligence, auto: true}
  - {go: Staging, auto: true}
  - {go: Ground movement, auto: true}
  - {go: Air movement, auto: true}
  - {go: Air missions, auto: true}
  - {go: Ground combat, auto: true}
  - {roll: [2, 2], auto: true}  # the tactical edge in Kabul, Ground combat
  - {roll: [6, 3], auto: true}  # Islamist fire in Kabul, Ground combat
  - {roll: [4], auto: true}  # Coalition fire in Kabul, Ground combat
  - {roll: [3, 1], auto: true}  # the tactical edge in Ghazni, Ground combat
  - {roll: [2], auto: true}  # Coalition fire in Ghazni, Ground combat
  - {go: Islamist reaction, auto: true}
  - {choose: [], auto: true}
  - {roll: [6, 1], auto: true}  # the tactical edge in the counterattack in Kabul, Islamist reaction
  - {roll: [1], auto: true}  # Coalition fire in Kabul, Islamist reaction
  - {roll: [2], auto: true}  # Islamist fire in Kabul, Islamist reaction
  - {go: Admin, auto: true}
