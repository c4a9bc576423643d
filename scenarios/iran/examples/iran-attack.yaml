# Next War: Iran. Drive two brigades off the coast road, with no more troops and aircraft than it takes.
# Try: staffwork odds iran-attack.yaml
# Or:  staffwork plan iran-attack.yaml
format: 1
game: next-war-iran
scenario: extended-buildup
choices:
  gulf: {Oman: bases}
components:
  base: practice  # Its strengths and its Combat Results Table are invented. Enter your own under `units` and `crt`.
position:
  turn: 2
  weather: clear
  units:
    "3918": [1/101, 2/101, 3/101]
    "4017": [173 Abn, 1/7]
    "4018": [1/88 Arm, 25 Cdo]
    Oman Basing Box: [A-10 1, F-15E 1]
  allied: ["3918"]
orders:
  - {attack: 1/101, at: "4018"}
  - {attack: 2/101, at: "4018"}
goals:
  - {attack: "4018", result: retreat, chance: 70%}
