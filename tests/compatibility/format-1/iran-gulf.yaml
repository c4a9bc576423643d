format: 1
game: next-war-iran
scenario: tactical-surprise
choices:
  gulf: {Saudi Arabia: refused}
goals:
  - {gulf: {bases: 1, full: 1}}
