# What the audit sets up.

# Exploits are sought from this position: an Advanced scenario, before anything is chosen.
proving_ground:
  scenario: strategic-surprise

# And from seeded variations on it, in play. `proving_grounds.py` says how these are read.
variations:
  scenario: {one_of: [tactical-surprise, extended-buildup]}
  choices: {gulf: {UAE: full, Qatar: full, Oman: {one_of: [none, full]}}}
  components: {base: practice}
  position:
    turn: {one_of: [2, 4]}
    weather: {one_of: [clear, overcast]}
    allied: ["3918", "6018"]
    units:
      deal:
        - [[173 Abn], [UAE, Qatar]]
        - [[82 Abn 1, 1/101], [UAE, Qatar, Diego Garcia, "3918"]]
        - [[25 Cdo, 1/88 Arm], [OMZ1, OMZ4, "2606"]]

# A revision is tried on these counters, to see which can no longer get to each of these sorts of place.
counters: {scenario: extended-buildup, components: {base: practice}}
areas: {hex: any hex of the map, holding: a Holding Box, omz: an Off Map Zone, island: an island, sea: a sea box, basing: a Basing Box}

# The book's worked examples are sums, and stand beside their rules.
examples: []
