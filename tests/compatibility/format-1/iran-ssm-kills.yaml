format: 1
game: next-war-iran
scenario: persian-incursion
goals:
  - {ssm_kills: {points: 5, damage: [0, 1]}}
