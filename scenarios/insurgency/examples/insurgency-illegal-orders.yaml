# Next War: Insurgency. An insurgent turn with three slips in it.
# Try: staffwork check insurgency-illegal-orders.yaml
format: 1
game: next-war-insurgency
components: {base: practice}
position:
  phase: insurgent-movement
  turn: 3
  ip: 3
  pool: 4
  pacs: 1
  hexes:
    "0502": {control: insurgent, dacs: 2, active: 1, pacs: 1}
    "0604": {coin: 1, pacs: 1, dacs: 1}
    0503-0705: {zoc: true}
orders:
  - {move: dac, from: "0502", path: ["0503", "0504", "0505"]}
  - {flip: "0604"}
  - {terror: "0604"}
  - {terror: "0502"}
  - {reconstitute: "0502"}
  - {place_pac: "0603"}
