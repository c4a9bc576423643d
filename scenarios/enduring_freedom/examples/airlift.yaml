# A mid-game airlift: get heavy units into Bagram, and open the battle for Kabul.
# Try: staffwork plan airlift.yaml --why-not 4 --bottlenecks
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
    Tora Bora: {revealed: [{combat: 3}, {combat: 2}]}
goals:
  - {ground: Bagram, strength: 21, worth: 9}
  - {ground: Kabul, strength: 4, worth: 6}
  - {strike: Kabul, strength: 12, worth: 7}
  - {ground: Tora Bora, strength: 7, worth: 2}
budget: 8
