# Next War: Iran. An Iranian setup, completed around what is placed, with the SSM sites far apart.
# Try: staffwork plan iran-setup.yaml
format: 1
game: next-war-iran
scenario: persian-incursion
components: {base: practice}
position:
  turn: setup
  units:
    "2507": [1/1 IH, 2/1 IH]
    "2309": [25 Cdo]
  ssm:
    - {hex: "2204", real: true}
goals:
  - {setup: non_allied}  # for solitaire play, add a seed: {setup: non_allied, seed: 7}
