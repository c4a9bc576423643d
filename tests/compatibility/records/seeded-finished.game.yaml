# A game in progress. `staffwork play` takes it up again, and rewrites this file after every answer.
format: 1
game: enduring-freedom
seed: 5
dice: seeded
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
  - {islamists: [fighters 1, fighters 1, deception, terrorists 2e], auto: true}  # Islamists in Kabul
  - {islamists: [fighters 1, fighters 1], auto: true}  # Islamists in Khyber
  - {roll: [1], auto: true}  # air defence fire in Ghazni, Air missions
  - {roll: [3], auto: true}  # the strike in Ghazni, Air missions
  - {go: Ground combat, auto: true}
  - {roll: [3, 5], auto: true}  # the tactical edge in Kabul, Ground combat
  - {roll: [5, 4, 5], auto: true}  # Islamist fire in Kabul, Ground combat
  - {roll: [5, 2], auto: true}  # Coalition fire in Kabul, Ground combat
  - {roll: [4, 1], auto: true}  # the tactical edge in Ghazni, Ground combat
  - {roll: [6], auto: true}  # Coalition fire in Ghazni, Ground combat
  - {roll: [5, 6], auto: true}  # Islamist fire in Ghazni, Ground combat
  - {allies: [Militia 5, Mujahideen 12], auto: true}  # allies in Khyber
  - {roll: [2, 5], auto: true}  # the tactical edge in Khyber, Ground combat
  - {roll: [5, 6], auto: true}  # Islamist fire in Khyber, Ground combat
  - {roll: [1, 6], auto: true}  # Coalition fire in Khyber, Ground combat
  - {go: Islamist reaction, auto: true}
  - {place: [Kunduz, Kunduz], auto: true}
  - {choose: [Ghazni], auto: true}
  - {roll: [6], auto: true}  # air defence fire in Ghazni, Islamist reaction
  - {roll: [5], auto: true}  # the strike in Ghazni, Islamist reaction
  - {choose: [], auto: true}
  - {roll: [5, 3], auto: true}  # the tactical edge in the counterattack in Kabul, Islamist reaction
  - {roll: [3, 3], auto: true}  # Coalition fire in Kabul, Islamist reaction
  - {roll: [3, 5], auto: true}  # the tactical edge in the counterattack in Ghazni, Islamist reaction
  - {roll: [2, 6], auto: true}  # Islamist fire in Ghazni, Islamist reaction
  - {roll: [1], auto: true}  # Coalition fire in Ghazni, Islamist reaction
  - {roll: [2, 6], auto: true}  # NP in Ghazni
  - {roll: [6, 3], auto: true}  # the tactical edge in the counterattack in Khyber, Islamist reaction
  - {roll: [4, 5], auto: true}  # Coalition fire in Khyber, Islamist reaction
  - {roll: [6], auto: true}  # Islamist fire in Khyber, Islamist reaction
  - {go: Admin, auto: true}
  - {set: {np: 33, reduced: [Armor 1], islamists: {Herat: {revealed: [{type: base, combat: 2}, {combat: 2}]}}}}
  - {order: {strike: Gunships 1, at: Herat}}
  - {go: Mobilization}  # turn 7
  - {go: Refit, auto: true}
  - {go: InfoWar and intelligence, auto: true}
  - {go: Staging, auto: true}
  - {go: Ground movement, auto: true}
  - {go: Air movement, auto: true}
  - {go: Air missions, auto: true}
  - {roll: [3], auto: true}  # the strike in Herat, Air missions
  - {roll: [3], auto: true}  # NP in Herat
  - {go: Ground combat, auto: true}
  - {roll: [1, 5], auto: true}  # the tactical edge in Ghazni, Ground combat
  - {roll: [2], auto: true}  # Islamist fire in Ghazni, Ground combat
  - {roll: [1], auto: true}  # Coalition fire in Ghazni, Ground combat
  - {roll: [5, 6], auto: true}  # the tactical edge in Khyber, Ground combat
  - {roll: [6], auto: true}  # Islamist fire in Khyber, Ground combat
  - {roll: [5, 1], auto: true}  # Coalition fire in Khyber, Ground combat
  - {go: Islamist reaction, auto: true}
  - {place: [Gardez, Spin Boldak], auto: true}
  - {go: Admin, auto: true}
