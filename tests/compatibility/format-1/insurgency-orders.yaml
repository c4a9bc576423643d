# Every order of a turn in play, and every key of the position. Some orders are illegal.
format: 1
game: next-war-insurgency
components: insurgency-components.yaml
rulings: {backing-off: barred}
house_rules:
  - {id: H1, forbid: march, when: "unit.type == 'armor' and target.center == 'town'"}
position:
  phase: start
  turn: 3
  ip: 9
  pool: 6
  pacs: 2
  sof: 2
  battalions: 4
  replacements: {US: 3, ROK: 1}
  last_vp: {insurgent: 5, coin: 2}
  initiative: coin
  hexes:
    0101-0404: {zoc: false}
    "0202": {control: insurgent, dacs: 4, active: 2, pacs: 2, zoc: true, er: 4, installation: coin, clearing: false}
    "0203": {dacs: 3, active: 1, pacs: 1, zoc: true, backed_off: false}
    "0303": {coin: 1, battalions: 1, sof: 1, attacked: false, zoc: true}
    "0104": {hidden: 1}
  units: {"0303": [Rifles], "0201": [Tanks], "0101": [Guards], At sea: [Marines]}
  reduced: [Tanks]
  packets: [Fleet]
  withdrawn: [Partners]
  options: ["7.1"]
orders:
  - {first: insurgent, chosen_by: insurgent}
  - {sof: recon, at: "0104"}
  - {detect: "0202"}
  - {strike: "0202", by: helicopter}
  - {move: dac, from: "0203", path: ["0204", "0304"]}
  - {infiltrate: pac, from: "0203", path: ["0303"]}
  - {flip: "0202", when: reorganization}
  - {terror: "0202"}
  - {attack: active, from: "0202", at: "0303"}
  - {raid: active, from: "0203", at: "0303"}
  - {support: "0303", by: air, in: defence, full: true}
  - {march: Tanks, path: ["0202"]}
  - {move: battalion, from: "0303", path: ["0403"]}
  - {ambush: "0203"}
  - {assault: Rifles, at: "0202"}
  - {disperse: "0202", unit: pac}
  - {refuse: dac, from: "0202", to: "0103"}
  - {retreat: active, from: "0202", to: "0102"}
  - {back_off: "0202"}
  - {seize: "0202"}
  - {clear: Rifles}
  - {breakdown: Guards}
  - {reconstitute: "0202", count: 2}
  - {place_pac: "0203"}
  - {rally: "0202"}
  - {hide: "0203"}
  - {call: Airborne}
  - {withdraw: Fleet}
  - {arrive: Paras, to: "0303", turn: 4}
  - {replace: Tanks}
  - {raise: Rifles}
