# A goal with a chance: the cheapest attack that clears Tora Bora nine times in ten.
# Try: staffwork plan take-tora-bora.yaml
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
goals:
  - {clear: Tora Bora, chance: 90%}
