# Every key of an Enduring Freedom components file. The figures are invented.
base: none
staging:
  Persian Gulf: {capacity: 10, at: [0, 0]}
  Pakistan: {capacity: 8, roads: [Khyber]}
zones:
  Kabul: {kind: city, np: 4, at: [69.2, 34.5]}
  Bagram: {kind: city, airbase: true, neighbours: [Kabul]}
  Khyber: {kind: region, terrain: mountain, stacking: 4}
  Helmand: {kind: region, terrain: desert}
  Tora Bora: {kind: stronghold}
borders: [[Kabul, Bagram], [Khyber, Tora Bora], [Kabul, Helmand]]
roads: [[Kabul, Khyber]]
no_borders: [[Helmand, Khyber]]
no_roads: [[Kabul, Helmand]]
units:
  Rangers: {contingent: US, type: sof, combat: 3, reduced: 2, cost: 2, airmobile: true, elite: true, reduced_elite: false, count: 4}
  Tanks: {contingent: NATO, type: armor, combat: 5, cost: 3, heavy: true}
  Sappers: {contingent: US, type: engineer, combat: 1, cost: 1}
  Staff: {contingent: US, type: hq, combat: 1, cost: 1}
  FOB: {contingent: US, type: fob, combat: 2, cost: 2, count: 2}
  Hornets: {contingent: US, type: air, combat: 4, reduced: 3, cost: 3, count: 3}
  Militia: {contingent: Northern Alliance, type: infantry, combat: 1, count: 4}
  Guards: {contingent: Iranian, type: infantry, combat: 2, cost: 1}
assets:
  drone: {cost: 1/3, count: 6, combat: 2}
  isr: {cost: 0.5, count: 4}
  iw: {cost: 1, count: 2}
recruits: {cost: 1, count: 4}
islamists:
  Regulars: {combat: 2, count: 6}
  Veterans: {combat: 3, elite: true, count: 2}
  Guns: {type: air defence, combat: 1}
  Decoy: {type: deception}
charts:
  np: {fighters: 1, terrorists: 2, leader: 2d, base: 1d, reduction: 1, elimination: 2, ally: 0, region: 1, city: 2, stronghold: 3}
  zones_score: each-turn
  winner: nobody
  close_support: strike
  terrain:
    city: {ties: islamists, edge: -1, heavy: -1}
    desert: {ties: coalition}
    clear: {ties: coalition}
    stronghold: {ties: islamists}
  jihad:
    1: {mood: dismal, number: 0}
    4: {number: 1}
    12: {mood: fanatic, number: 2}
  placement: [Kabul, Tora Bora]
