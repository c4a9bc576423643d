# Every kind of order.
format: 1
game: enduring-freedom
components: ef-components.yaml
rulings: {airlift-cap: all-flights}
house_rules:
  - {id: H1, forbid: assault, when: "unit.heavy and target.terrain == 'desert'"}
  - id: H2
    permit: assault
    when: unit.elite and unit.combat >= 3 and not origin.airbase and target.name in ['Khyber', 'Tora Bora']
    overrides: ["19.7"]
position:
  turn: 2
  np: 41
  jihad: 8
  units:
    Persian Gulf: [Rangers 3, Hornets 2, Hornets 3]
    Pakistan: [Rangers 1, Rangers 2, Tanks]
    Bagram: [FOB 1, Sappers, Militia 1, Rangers 4]
  reduced: [Rangers 1]
  eliminated: [Guards]
  face_down: {Khyber: 1}
  assets: {drone: 1, isr: 2, iw: 1}
  islamists:
    Kabul: {hidden: 1, revealed: [2, Veterans]}
    Tora Bora: {revealed: [{type: air defence, combat: 1, elite: false}]}
  islamists_eliminated: [Regulars]
orders:
  - {demobilize: FOB 1}
  - {mobilize: Hornets 1, to: Persian Gulf}
  - {recruit: 1, to: Bagram}
  - {buy: drone, count: 4}
  - {refit: Rangers 1}
  - {iw: 1}
  - {isr: Kabul, count: 1}
  - {isr: Underground}
  - {stage: Rangers 3, to: Pakistan}
  - {cas: Hornets 2}
  - {cas: drone, count: 2}
  - {march: Tanks, path: [Khyber]}
  - {march: Militia 1, path: [Kabul]}
  - {transfer: Rangers 2, to: Bagram}
  - {assault: Rangers 1, to: Khyber}
  - {strike: Hornets 1, at: Kabul}
  - {strike: drone, at: Kabul, count: 2}
  - {edge: Kabul}
  - {march: Tanks, path: [Kabul], turn: 3}
