# EVERY PROCEDURE AND RULE HERE IS A STAND-IN. We lack sections 27 to 33, so the dice, conditions and results are
# invented; only the points of the sequence of play are the rulebook's (7.2). The base `practice-full` has them.
# Stored games on that base replay by these, so a different set needs a base of its own.
procedures:
  - id: "27"
    name: Sustainment
    at: sustainment
    each: unit
    when: unit.contingent in ['US', 'NATO'] and unit.type not in ['sof', 'fob'] and distance > 1
    trace_to: >-
      place.kind == 'staging' or any(u.type == 'fob' for u in place.units) or (place.airbase and place.controlled)
    trace_through: place.islamists == 0
    modifier: (2 if traced else 0) - (1 if unit.heavy else 0)
    table:
      0 or less: eliminate
      1-3: reduce
      4 or more: nothing
  - id: "33"
    name: Loya Jirga
    at: civil-military
    when: places['Kabul'].controlled and np > 3 and not happened['Assembly']
    asks: Do you pay 3 NP to call a Loya Jirga?
    result: {np: -3}
    modifier: count(p for p in places if p.kind == 'city' and p.controlled) // 2
    table:
      4 or less: nothing
      5 or more: {name: Assembly, np: 8, jihad: -2}
  - id: "29"
    name: Jihad events
    at: jihad-events
    times: jihad_number
    dice: 2
    table:
      2: {name: Escape, once: true, np: -1d}
      3: {name: Sandstorm, turn_on: Sandstorm, lasts: next-turn}
      4: {name: Rocket attack, reduce: 1, zone: random, among: any(u.type != 'sof' for u in place.units)}
      5: {name: Volunteers, islamists: 1, zone: random}
      6-8: nothing
      9: {name: Call to arms, jihad: 1}
      10: {name: Defection, islamists: -1, allies: 1, zone: choice, among: place.islamists > 0}
      11: {name: Informer, reveal: islamists, zone: choice, among: place.hidden > 0}
      12: {name: Donors' conference, once: true, np: 1d, assets: {isr: 1}}
  - id: "28.2"
    name: Jihad adjustment
    at: jihad-adjustment
    dice: 0
    modifier: count(p for p in places if p.kind == 'city' and p.controlled) + leaders_eliminated
    table:
      2 or less: {jihad: 1}
      3-5: nothing
      6 or more: {jihad: -1}
house_rules:
  - {id: Sandstorm, forbid: assault, says: "{unit} cannot make an air assault in the sandstorm, a stand-in event"}
