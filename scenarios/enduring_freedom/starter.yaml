# A game of Enduring Freedom, set up as in 6.0. Try: staffwork check THIS-FILE
format: 1
game: enduring-freedom

components:
  # printed: only what the rulebook states. Staffwork asks for anything else when it matters, so add as you go.
  # practice: a whole stand-in map and counter mix, which are not the game's own.
  # practice-full: that, with stand-ins for sustainment, the Loya Jirga and the Jihad events and adjustment.
  base: printed
  # staging:
  #   Pakistan: {capacity: NUMBER, roads: [ZONE]}
  # zones:
  #   Kandahar: {kind: city, airbase: true}
  # borders: [[ZONE, ZONE]]
  # roads: [[ZONE, ZONE]]
  # units:  # or the path of a spreadsheet, as in units: counters.csv
  #   NAME: {contingent: US, type: sof, combat: NUMBER, reduced: NUMBER, cost: NUMBER, airmobile: true}

position:
  turn: setup  # then 1 to 7
  np: 50  # less the price of any unit listed under `units`
  jihad: 9
  # units:
  #   Persian Gulf: [NAME, NAME]
  # For a zone that the opening intelligence reveals, write {revealed: [{combat: NUMBER}, {combat: NUMBER}]}.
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

# Orders are judged by `staffwork check`, and kept by `staffwork plan`.
# orders:
#   - {mobilize: NAME, to: Persian Gulf}
#   - {assault: NAME, to: Bagram}

# `staffwork plan` meets the goals that are worth their price. A goal with no worth must be met.
# With no goals, it plays for the most NP at the end, around any `wishes: [hold Kabul]`.
# goals:
#   - {ground: Bagram, strength: 3, worth: 8}
#   - {strike: Bagram, strength: 4}
#   - {clear: Bagram, chance: 80%}
# budget: 20
