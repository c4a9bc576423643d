# What a turn puts at risk under procedures for sustainment and the Jihad. Those of `practice-full` are invented.
# Try: staffwork check supply.yaml
format: 1
game: enduring-freedom
components: {base: practice-full}
position:
  turn: 3
  np: 24
  jihad: 7
  units:
    Kandahar: [Light Infantry 1]
    Helmand: [Armor 1]
  islamists:
    Farah: {hidden: 1}
    Zaranj: {hidden: 1}
    Spin Boldak: {hidden: 2}
orders:
  - {march: Light Infantry 1, path: [Lashkargam, Hazarajat]}
