# Next War: Iran. Ship a Marine unit to Jask, and march it inland past an Iranian brigade.
# Try: staffwork plan iran-march.yaml 
# Or:  staffwork reach iran-march.yaml "1/88 Arm"
format: 1
game: next-war-iran
scenario: persian-incursion
components:
  base: practice  # Its movement costs and allowances are invented. Enter your own under `costs` and `units`.
  sequence:  # Invented too: each side moves and attacks, and then the Allies move again.
    - {movement: allied, combat: allied}
    - {movement: non_allied, combat: non_allied}
    - {movement: allied}
position:
  turn: 11
  weather: clear
  units:
    Diego Garcia: [3-LAR]
    "4217": [1/88 Arm]
  allied: ["3918"]
goals:
  - {ground: "4616", points: 2, by: 12}
