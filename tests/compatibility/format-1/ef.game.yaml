# A game in progress. `staffwork play` takes it up again, and rewrites this file after every answer.
format: 1
game: enduring-freedom
seed: 0
dice: seeded
start:
  components:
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
    borders:
      - [Kabul, Bagram]
      - [Khyber, Tora Bora]
      - [Kabul, Helmand]
    roads:
      - [Kabul, Khyber]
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
    recruits:
      cost: 1
      count: 4
    islamists:
      Regulars: {combat: 2, count: 6}
      Veterans: {combat: 3, elite: true, count: 2}
      Guns: {type: air defence, combat: 1}
      Decoy: {type: deception}
    charts:
      np: {fighters: 1, terrorists: 2, leader: "2d", base: "1d", reduction: 1, elimination: 2, ally: 0, region: 1, city: 2, stronghold: 3}
      zones_score: each-turn
      winner: nobody
      close_support: strike
      terrain: {city: {ties: islamists, edge: -1, heavy: -1}, desert: {ties: coalition}, clear: {ties: coalition}, stronghold: {ties: islamists}}
      jihad: {"1": {mood: dismal, number: 0}, "4": {number: 1}, "12": {mood: fanatic, number: 2}}
      placement: [Kabul, Tora Bora]
  position:
    turn: 2
    np: 41
    jihad: 8
    units:
      Pakistan: [Rangers 1, Tanks]
      Persian Gulf: [Hornets 1]
      Bagram: [Rangers 2, Rangers 3, Rangers 4]
    face_down:
      Khyber: 1
    assets:
      isr: 2
      iw: 1
    islamists:
      Kabul: {hidden: 3}
      Tora Bora: {hidden: 1}
  rulings:
    combat: optional
log:
  - {order: {iw: 1}}
  - {order: {mobilize: Staff, to: Pakistan}}
  - {drop: [2]}
  - {set: {np: 40, reduced: [Rangers 1]}}
  - {order: {isr: Khyber, count: 1}}
  - {order: {march: Tanks, path: [Khyber]}}
  - {order: {march: Rangers 2, path: [Kabul]}}
  - {order: {march: Rangers 3, path: [Kabul]}}
  - {order: {strike: Hornets 1, at: Kabul}}
  - {go: Mobilization}  # turn 2
  - {go: Refit, auto: true}
  - {go: InfoWar and intelligence, auto: true}
  - {roll: [5], auto: true}  # IW
  - {roll: [1], auto: true}  # ISR in Khyber
  - {allies: [Militia 3], auto: true}  # allies in Khyber
  - {go: Staging, auto: true}
  - {go: Ground movement, auto: true}
  - {go: Air movement, auto: true}
  - {go: Air missions, auto: true}
  - {islamists: [fighters 2, fighters 2, fighters 2], auto: true}  # Islamists in Kabul
  - {roll: [5], auto: true}  # the strike in Kabul, Air missions
  - {go: Ground combat, auto: true}
  - {choose: [Kabul], auto: true}
  - {roll: [5, 5], auto: true}  # the tactical edge in Kabul, Ground combat
  - {roll: [5, 4, 6], auto: true}  # Islamist fire in Kabul, Ground combat
  - {roll: [2, 6], auto: true}  # Coalition fire in Kabul, Ground combat
  - {go: Islamist reaction, auto: true}
  - {place: [Tora Bora], auto: true}
  - {choose: [], auto: true}
  - {roll: [4, 2], auto: true}  # the tactical edge in the counterattack in Kabul, Islamist reaction
  - {roll: [5, 3], auto: true}  # Coalition fire in Kabul, Islamist reaction
  - {roll: [1], auto: true}  # Islamist fire in Kabul, Islamist reaction
  - {go: Admin, auto: true}
