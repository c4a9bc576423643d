# A position with no goals: what is the best turn?
# Try: staffwork plan mid-game.yaml
format: 1
game: enduring-freedom
components: {base: practice}
position:
  turn: 3
  np: 24
  jihad: 7
  units:
    Persian Gulf: [Armor 1, Light Infantry 1, Light Infantry 2, Bombers 1]
    Pakistan: [Marines 1, Carrier Air 1]
    Central Asia: [Airborne 1]
    Bagram: [US Engineers 1, Mujahideen 1]
    Panjshir: [US SOF 1]
  reduced: [Marines 1]
  assets: {drone: 1}
  islamists:
    Kabul: {hidden: 4}
    Kandahar: {hidden: 3}
    Khyber: {hidden: 1}
    Tora Bora: {revealed: [Al Qaeda Fighters, Taliban Regulars]}
