# Next War: Insurgency. The packets to call and withdraw, for the troops wanted in each turn at the fewest VP.
# Try: staffwork plan insurgency-packets.yaml --turns 8
format: 1
game: next-war-insurgency
components: {base: practice}
position: {phase: reinforcement, turn: 1}
goals:
  - {troops: 1, by: 2}
  - {troops: 3, by: 4}
  - {troops: 1, by: 8}
