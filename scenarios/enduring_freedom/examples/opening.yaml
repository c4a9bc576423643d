# The opening mobilization: what to buy, and where to send it on turn 1.
# Try: staffwork plan opening.yaml
format: 1
game: enduring-freedom
components: {base: practice}
goals:
  - {ground: Mazar-i-Sharif, strength: 7, worth: 12}
  - {strike: Mazar-i-Sharif, strength: 8, worth: 10}
  - {ground: Panjshir, strength: 2, worth: 4}
  - {ground: Spin Boldak, strength: 8, worth: 8}
  - {ground: Kandahar, strength: 12, worth: 11}
budget: 20
position:
  turn: setup
  np: 50
  jihad: 9
  face_down:  # Northern Alliance counters (6.0, step 5)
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
  islamists:  # 6.0, step 3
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
