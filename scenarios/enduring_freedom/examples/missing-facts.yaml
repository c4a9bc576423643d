# A few typed lines and only what the rulebook prints: Staffwork asks for the rest.
# Try: staffwork check missing-facts.yaml
format: 1
game: enduring-freedom
components:
  base: printed
  units:  # stand-ins: put your own counters here
    Infantry: {contingent: US, type: infantry, combat: 3}
    Tanks: {contingent: US, type: armor, combat: 5, heavy: true}
position:
  turn: 2
  np: 30
  units:
    Persian Gulf: [Tanks]
    Spin Boldak: [Infantry]
orders:
  - {march: Infantry, path: [Kandahar]}
  - {transfer: Tanks, to: Kandahar}
