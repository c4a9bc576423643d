# A game of Next War: Iran. Try: staffwork check THIS-FILE
format: 1
game: next-war-iran
# Or qeshm-if-you-can, any-old-port, persian-incursion, strategic-surprise, extended-buildup.
scenario: tactical-surprise

choices:
  intervention: {Commonwealth: 0, France: 0, Russia: 0, PRC: 0}  # Advanced scenarios only
  options: []  # by rule number, as in ["16.3", "16.11"]
  # gulf: {Oman: full, Qatar: bases}
  # gulf_vp: NUMBER
  # weather: clear

# The map and the counters' values are not in the rulebook. Staffwork asks for them when they matter.
# components:
#   hexes: {"2204": {terrain: highland, road: true}}
#   units: {173 Abn: {stacking: NUMBER}}

position:
  turn: setup
  units:  # `check` lists those still to place
    "2507": [1/1 IH, 2/1 IH]
  # ssm: [{hex: "2204", real: true}]  # all twenty

# goals:
#   - {gulf: {bases: 2, full: 1}}
