format: 1
game: next-war-iran
scenario: persian-incursion
components: {base: practice}
position:
  turn: 2
  units: {Diego Garcia: [82 Abn 1, 82 Abn 2]}
  allied: ["3918", "6018"]
goals:
  - {ground: ["3918", "6018"], points: 2, side: allied, by: 2}
  - {aircraft: 1, at: [Qatar Basing Box], side: allied, by: 2, worth: 3}
orders:
  - {arrive: 1/101, to: "6018"}
