# Next War: Iran. Choices and a setup with five slips in them.
# Try: staffwork check iran-illegal-setup.yaml
format: 1
game: next-war-iran
scenario: tactical-surprise
choices:
  intervention: {Commonwealth: 2, Russia: 1}
  options: ["16.3", "16.12"]
  weather: storm
position:
  turn: setup
  units:
    "2607": [1/1 IH]
    Diego Garcia: [173 Abn, 2 Gurkha]
    Qatar Basing Box: [F-15E 1]
    Gulf of Oman: [AMPH 1, 1/7]
  mines: [1]
components:
  units: {F-15E 1: {range: long}}
