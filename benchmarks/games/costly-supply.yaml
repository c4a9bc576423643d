# Troops away from a base wear out fast. Every figure is invented. The position is that of hard.yaml.
base: practice
staging: {Pakistan: {capacity: 2}, Central Asia: {capacity: 2}}
zones:
  Kabul: {np: 8}
  Kandahar: {np: 8}
  Shebergan: {np: 2}
  Chaghcharan: {np: 2}
  Fayzabad: {np: 2}
islamists:
  Taliban Militia: {combat: 2, count: 24}
charts:
  np: {fighters: 0, terrorists: 1, leader: 1d, base: 2, reduction: 1, elimination: 3, ally: 0, region: 0, city: 5, stronghold: 6}
procedures:
  - id: "27"
    name: Sustainment
    at: sustainment
    each: unit
    when: >-
      unit.contingent in ['US', 'NATO'] and unit.type not in ['sof', 'fob']
      and not (place.airbase and place.controlled) and not any(u.type == 'fob' for u in place.units)
    modifier: (0 if place.terrain == 'clear' else -1) - (1 if unit.heavy else 0)
    table:
      0 or less: eliminate
      1-3: reduce
      4 or more: nothing
