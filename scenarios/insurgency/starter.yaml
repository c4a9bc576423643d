# A game of Next War: Insurgency. Try: staffwork check THIS-FILE
# The supplement has no map, scenario or charts, so describe the hexes that matter. Staffwork asks for the rest.
format: 1
game: next-war-insurgency

components:
  # base: practice  # an invented scenario, in place of your own
  hexes:  # These two are placeholders. center: town, city or urban
    "1010": {terrain: flat, center: city}
    "1011": {terrain: mountain}

position:
  phase: setup  # `staffwork advance` goes on to start. Or insurgent-movement, coin-movement, reinforcement...
  ip: 0  # before this turn's income
  pool: 0  # DACs available
  pacs: 0  # PACs that may be placed
  # hexes:
  #   "1010": {control: coin, dacs: 0, active: 0, pacs: 0, coin: 0, zoc: false}

# orders:
#   - {reconstitute: "1010"}
# goals:
#   - {dacs: "1010", count: 3, worth: 10}
