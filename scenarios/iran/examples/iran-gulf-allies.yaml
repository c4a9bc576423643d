# Next War: Iran. Whom to ask for bases, in what order, and for how many VP.
# Try: staffwork plan iran-gulf-allies.yaml
format: 1
game: next-war-iran
scenario: tactical-surprise
goals:
  - {gulf: {bases: 1}}
