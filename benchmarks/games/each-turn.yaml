# Zones score every turn, so it pays to win early. Every figure is invented. The position is that of hard.yaml.
base: practice
staging: {Pakistan: {capacity: 3}, Central Asia: {capacity: 2}}
zones:
  Kabul: {np: 3}
  Kandahar: {np: 2}
  Shebergan: {np: 0}
  Chaghcharan: {np: 0}
  Fayzabad: {np: 0}
islamists:
  Taliban Militia: {combat: 2, count: 24}
  Heavy Weapons: {combat: 3, count: 8}
charts:
  zones_score: each-turn
  np: {fighters: 0, terrorists: 1, leader: 2, base: 1, reduction: 1, elimination: 2, ally: 0, region: 0, city: 1, stronghold: 1}
  jihad:
    1: {mood: dismal, number: 0}
    5: {number: 1}
    7: {number: 2}
    9: {number: 3}
    11: {mood: fanatic, number: 4}
  placement: [Kabul, Kandahar, Kunduz, Mazar-i-Sharif, Herat, Tora Bora, Shah-i-Kot, Helmand, Lashkargam, Gardez, Khyber, Baghlan]
