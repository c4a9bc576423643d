# Required goals that cannot all be met: which ones clash, and on what rules?
# Try: staffwork plan impossible.yaml
format: 1
game: enduring-freedom
components: {base: practice}
position:
  turn: 3
  np: 4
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
    Tora Bora: {revealed: [{combat: 3}, {combat: 2}]}
goals:
  - {strike: Tora Bora, strength: 4}
  - {ground: Bagram, strength: 14}
  - {ground: Kandahar, strength: 11}
