# Next War: Iran. Stacking limits from a file of house rules, and a goal in the rule language.
# Try: staffwork plan iran-stacking.yaml
format: 1
game: next-war-iran
scenario: persian-incursion
components: {base: practice}
house_rules: rules/series-stacking.yaml
position:
  turn: 2
  weather: clear
  allied: ["3918", "6018"]
  units:
    "3918": [173 Abn]
    Diego Garcia: [82 Abn 1, 82 Abn 2, 82 Abn 3, 82 Abn 4]
goals:
  - want: sum(u.stacking for u in places['6018'].units) >= 4
    side: allied
    worth: 3
  - each: count(u for u in places['3918'].units if u.airborne)
    says: airborne units in 3918
