# Next War: Iran. Bring the Marines from the Indian Ocean, and land them beside Jask.
# Try: staffwork plan iran-landing.yaml --soonest
# Or:  staffwork reach iran-landing.yaml "AMPH 1"
format: 1
game: next-war-iran
scenario: persian-incursion
components:
  base: practice  # How far a ship sails, and the tables for its rolls, are invented. Enter `sailing` and `sea_tables`.
position:
  turn: 3
  weather: clear
  units:
    Indian Ocean: [AMPH 1, 1/7, 2/7, 3/7, 1/4, 3-LAR, AH-1Z 1, CVN BG 1]
    "3918": [1/2, 2/2]
  patrol_boats: {Persian Gulf: 1B, Gulf of Oman: 0}  # No assault lands while its sea has patrol boats.
  seas: {Gulf of Oman At Sea: allied, Gulf of Oman Inshore: contested}
  mines: [1, 1]
goals:
  - {ground: "4018", points: 6}
