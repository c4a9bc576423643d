# Stacking in the style of the Next War series rules, which Staffwork lacks.
# Stand-in: every figure here is invented. Put in those of your Terrain Effects Chart.
house_rules:
  - {id: S1, set: place.stacking, to: "2 if place.terrain in ['mountain', 'marsh'] else 4"}
  - id: S2
    limit: count(u for u in place.units if u.hq)
    to: 1
    when: place.kind == 'hex'
    says: "{place} can hold one HQ, and has {load}"
