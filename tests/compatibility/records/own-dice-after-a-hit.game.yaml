# A game in progress. `staffwork play` takes it up again, and rewrites this file after every answer.
format: 1
game: enduring-freedom
seed: 1
dice: own
start:
  components:
    base: practice
  position:
    turn: 6
    np: 40
    jihad: 8
    units:
      Persian Gulf: [Strike Fighters 1, Gunships 1, Airborne 1]
      Kabul: [Armor 1, Marines 1]
    face_down:
      Khyber: 2
    islamists:
      Ghazni: {revealed: [Air Defense, Taliban Regulars, Leaders]}
      Kabul: {hidden: 4}
      Khyber: {hidden: 2}
  orders:
    - {assault: Airborne 1, to: Ghazni}
    - {strike: Strike Fighters 1, at: Ghazni}
    - {cas: Gunships 1}
log:
  - {go: Mobilization}  # turn 6
  - {go: Refit, auto: true}
  - {go: InfoWar and intelligence, auto: true}
  - {go: Staging, auto: true}
  - {go: Ground movement, auto: true}
  - {go: Air movement, auto: true}
  - {go: Air missions, auto: true}
  - {islamists: [fighters 1, fighters 2, fighters 3e, base 2]}  # Islamists in Kabul
  - {islamists: [fighters 1, fighters 1]}  # Islamists in Khyber
  - {roll: [1]}  # air defence fire in Ghazni, Air missions
  - {roll: [1]}  # the strike in Ghazni, Air missions
