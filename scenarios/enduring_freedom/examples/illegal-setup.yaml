# A setup with four mistakes in it.
# Try: staffwork check illegal-setup.yaml
format: 1
game: enduring-freedom
components: {base: practice}
position:
  turn: setup
  np: 42
  jihad: 9
  units:
    Pakistan: [Marines 1, Marines 2, Light Infantry 1, NATO Infantry 1, US Engineers 1]
    Panjshir: [US SOF 1]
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
    Kabul: {hidden: 3}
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
