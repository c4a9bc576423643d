# Next War: Iran. A turn of missiles, air strikes and attacks: two slips, and the modifiers that follow.
# Try: staffwork check iran-turn.yaml
format: 1
game: next-war-iran
scenario: tactical-surprise
choices:
  gulf: {UAE: full, Qatar: full}
components: {base: practice}
position:
  turn: 4
  weather: clear
  air_supremacy: false
  seas: {Gulf of Oman: allied, Gulf of Oman Inshore: contested}
  allied: ["3918", "6018"]
  units:
    "3918": [173 Abn, UAE 1]
    "4018": [1/2, 1/88 Arm]
    Qatar Basing Box: [F-15E 1, Qatar Rafale]
    Indian Ocean: [SAG]
  points:
    US: {cruise: 6}
    Iran: {ballistic: 12}
orders:
  - {ballistic: non_allied, at: UAE, count: 3}
  - {cruise: SAG, at: "4018"}
  - {strike: F-15E 1, at: "4018"}
  - {strike: Qatar Rafale, at: "4018"}
  - {attack: 173 Abn, at: "4018"}
  - {attack: UAE 1, at: "4018"}
