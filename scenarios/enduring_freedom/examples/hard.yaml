# A whole game that is hard to win: kills earn little, and most NP are for the zones held at the end.
# Every figure is invented. Try: staffwork plan hard.yaml, or: staffwork play hard.yaml --auto --seed 1
format: 1
game: enduring-freedom
components:
  base: practice
  staging: {Pakistan: {capacity: 2}, Central Asia: {capacity: 2}}
  zones: {Kabul: {np: 8}, Kandahar: {np: 7}}
  islamists:
    Taliban Militia: {combat: 2, count: 30}
    Taliban Regulars: {combat: 2, count: 24}
  charts:
    np: {fighters: 0, terrorists: 1, leader: 1d, base: 2, reduction: 1, elimination: 2, ally: 0, region: 0, city: 5, stronghold: 6}
    jihad:
      1: {mood: dismal, number: 0}
      4: {number: 1}
      6: {number: 2}
      8: {number: 4}
      11: {mood: fanatic, number: 4}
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
