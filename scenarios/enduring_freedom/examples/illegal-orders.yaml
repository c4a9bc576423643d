# Orders that break four rules.
# Try: staffwork check illegal-orders.yaml, then staffwork fix illegal-orders.yaml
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
orders:
  - {refit: Marines 1}
  - {march: Marines 1, path: [Khyber, Tora Bora]}
  - {transfer: Armor 1, to: Bagram}
  - {transfer: Light Infantry 1, to: Bagram}
  - {assault: Airborne 1, to: Gardez}
  - {strike: Bombers 1, at: Kandahar}
  - {strike: drone, at: Tora Bora}
