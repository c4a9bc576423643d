# Next War: Iran. A timetable that fills three captured ports as fast as the lift allows.
# Try: staffwork plan iran-deployment.yaml --soonest
format: 1
game: next-war-iran
scenario: persian-incursion
components: {base: practice}
position:
  turn: 2
  units:
    Diego Garcia: [82 Abn 1, 82 Abn 2, 82 Abn 3, 82 Abn 4]
    "3918": [173 Abn]
  allied: ["3918", "6018", "6218"]
goals:
  - {ground: ["3918", "6018", "6218"], points: 24}
