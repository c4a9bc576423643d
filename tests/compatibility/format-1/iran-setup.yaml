# The orders that come before the game, and a goal that is met by choices.
format: 1
game: next-war-iran
scenario: strategic-surprise
choices: {intervention: {PRC: 2}, variant: "17.9"}
rulings: {russian-handicap: always}
components: {base: practice}
position: {turn: setup}
orders:
  - {intervene: Commonwealth, level: 1}
  - {option: "16.11"}
  - {place: 1/1 IH, to: "2507"}
goals:
  - {available: 2 Gurkha, worth: 30}
budget: 90
