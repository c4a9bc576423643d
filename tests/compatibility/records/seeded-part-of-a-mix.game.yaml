# A game in progress. `staffwork play` takes it up again, and rewrites this file after every answer.
format: 1
game: enduring-freedom
seed: 2
dice: seeded
start:
  components:
    base: printed
    islamists:
      Regulars: {combat: 2, count: 3}
      Decoy: {type: deception, count: 3}
    charts:
      jihad: {"1": {number: 0}, "8": {number: 2}, "12": {number: 2}}
      placement: [Kabul]
  position:
    turn: setup
    np: 50
    jihad: 9
    face_down:
      Panjshir: 3
      Shebergan: 3
      Chaghcharan: 2
      Fayzabad: 2
      Hindu Kush West: 2
      Hindu Kush Central: 2
      Hindu Kush East: 2
      Hazarajat: 2
      Turkestan: 2
      Balkh: 1
      Khyber: 1
    islamists:
      Kabul: {hidden: 4}
      Kandahar: {hidden: 4}
      Kunduz: {hidden: 4}
      Mazar-i-Sharif: {hidden: 4}
      Tora Bora: {hidden: 3}
      Shah-i-Kot: {hidden: 3}
      Herat: {hidden: 2}
      Zaranj: {hidden: 2}
      Ghazni: {hidden: 2}
      Jalalabad: {hidden: 2}
      Bagram: {hidden: 2}
      Helmand: {hidden: 2}
      Spin Boldak: {hidden: 2}
      Lashkargam: {hidden: 2}
      Gardez: {hidden: 2}
      Khyber: {hidden: 2}
      Farah: {hidden: 1}
      Turkestan: {hidden: 1}
      Balkh: {hidden: 1}
      Baghlan: {hidden: 1}
      Hazarajat: {hidden: 1}
log:
  - {choose: ["yes"]}
  - {roll: [5], auto: true}  # opening, Islamist
  - {choose: [Kabul]}
  - {islamists: [deception, fighters 2, deception, fighters 2], auto: true}  # Islamists in Kabul
  - {roll: [4], auto: true}  # opening, Northern Alliance
  - {choose: []}
  - {set: {islamists: {Hazarajat: {hidden: 0}, Turkestan: {hidden: 0}, Balkh: {hidden: 0}, Khyber: {hidden: 0}}}}
  - {go: Mobilization}  # turn 1
  - {go: Refit, auto: true}
  - {go: InfoWar and intelligence, auto: true}
  - {go: Staging, auto: true}
  - {go: Ground movement, auto: true}
  - {go: Air movement, auto: true}
  - {go: Air missions, auto: true}
  - {go: Ground combat, auto: true}
  - {go: Islamist reaction, auto: true}
  - {go: Admin, auto: true}
