format: 1
game: next-war-iran
scenario: persian-incursion
components: {base: practice}
orders:
  - {place_ssm: "2204", real: true}
goals:
  - {setup: non_allied, seed: 7, spread: false}
