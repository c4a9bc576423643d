# A reminder of sustainment (27.0), which Staffwork lacks.
# Stand-in: who counts as supplied is invented here. Put in what your rulebook says.
house_rules:
  - id: 27a
    set: place.supplied
    to: place.kind == 'staging' or place.airbase or any(u.type == 'fob' for u in place.units)
  - id: 27b
    warn: >-
      not place.supplied
      and any(u.contingent in ['US', 'NATO'] and u.type != 'sof' for u in place.units)
    says: The US and NATO units in {place} must roll for sustainment
