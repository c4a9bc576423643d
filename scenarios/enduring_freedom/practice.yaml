# The practice set. EVERY VALUE HERE IS A STAND-IN: none comes from the game's map, counters or charts.
# It is laid over printed.yaml, and repeats nothing from there. The zones lie and join as the real places do.
staging:
  Pakistan: {capacity: 4, roads: [Khyber, Spin Boldak]}
  Central Asia: {capacity: 4, roads: [Balkh, Kunduz]}
zones:
  Kabul: {airbase: true, np: 5}
  Bagram: {kind: city}
  Kandahar: {kind: city, airbase: true, np: 4}
  Kunduz: {kind: city, airbase: true}
  Mazar-i-Sharif: {kind: city, airbase: true}
  Herat: {airbase: true}
  Jalalabad: {airbase: true}
  Zaranj: {kind: city}
  Ghazni: {kind: city}
  Shebergan: {kind: city}
  Chaghcharan: {kind: city}
  Fayzabad: {kind: city, airbase: true}
  Tora Bora: {stacking: 4}
  Shah-i-Kot: {kind: stronghold, stacking: 4}
  Helmand: {terrain: desert}
  Lashkargam: {kind: region}
  Spin Boldak: {kind: region}
  Gardez: {kind: region, terrain: mountain}
  Turkestan: {kind: region}
  Balkh: {kind: region}
  Baghlan: {kind: region}
  Hazarajat: {kind: region, terrain: mountain}
  Panjshir: {kind: region, terrain: mountain}
  Hindu Kush West: {kind: region, terrain: mountain}
  Hindu Kush Central: {kind: region, terrain: mountain}
  Hindu Kush East: {kind: region, terrain: mountain}
roads:  # each is a border too
  - [Kabul, Ghazni]
  - [Ghazni, Spin Boldak]
  - [Spin Boldak, Kandahar]
  - [Kandahar, Lashkargam]
  - [Lashkargam, Farah]
  - [Farah, Herat]
  - [Farah, Turkestan]
  - [Turkestan, Shebergan]
  - [Shebergan, Balkh]
  - [Balkh, Mazar-i-Sharif]
  - [Mazar-i-Sharif, Baghlan]
  - [Baghlan, Kunduz]
  - [Kunduz, Fayzabad]
  - [Baghlan, Hindu Kush Central]
  - [Hindu Kush Central, Bagram]
  - [Bagram, Kabul]
  - [Kabul, Khyber]
  - [Khyber, Jalalabad]
  - [Kabul, Gardez]
  - [Farah, Zaranj]
borders:
  - [Helmand, Zaranj]
  - [Helmand, Farah]
  - [Helmand, Lashkargam]
  - [Helmand, Spin Boldak]
  - [Hazarajat, Lashkargam]
  - [Hazarajat, Ghazni]
  - [Hazarajat, Kabul]
  - [Hazarajat, Chaghcharan]
  - [Hazarajat, Hindu Kush West]
  - [Hazarajat, Hindu Kush Central]
  - [Chaghcharan, Farah]
  - [Chaghcharan, Hindu Kush West]
  - [Hindu Kush West, Turkestan]
  - [Hindu Kush West, Balkh]
  - [Hindu Kush West, Hindu Kush Central]
  - [Hindu Kush Central, Panjshir]
  - [Hindu Kush East, Panjshir]
  - [Hindu Kush East, Fayzabad]
  - [Hindu Kush East, Baghlan]
  - [Hindu Kush East, Khyber]
  - [Balkh, Baghlan]
  - [Gardez, Ghazni]
  - [Gardez, Khyber]
  - [Gardez, Shah-i-Kot]
units:
  US SOF: {contingent: US, type: sof, combat: 2, reduced: 1, cost: 2, airmobile: true, elite: true, count: 5}
  Rangers: {contingent: US, type: sof, combat: 3, reduced: 2, cost: 3, airmobile: true, elite: true, reduced_elite: false, count: 2}
  Airborne: {contingent: US, type: airborne, combat: 3, reduced: 2, cost: 2, airmobile: true, count: 3}
  Air Assault: {contingent: US, type: air-assault, combat: 4, reduced: 2, cost: 3, airmobile: true, count: 3}
  Marines: {contingent: US, type: marine, combat: 4, reduced: 2, cost: 3, airmobile: true, count: 3}
  Light Infantry: {contingent: US, type: infantry, combat: 3, reduced: 2, cost: 2, count: 4}
  Armor: {contingent: US, type: armor, combat: 5, reduced: 3, cost: 3, heavy: true, count: 2}
  Mechanized: {contingent: US, type: mechanized, combat: 4, reduced: 2, cost: 2, heavy: true, count: 2}
  Artillery: {contingent: US, type: artillery, combat: 4, reduced: 2, cost: 2, heavy: true}
  US Engineers: {contingent: US, type: engineer, combat: 1, cost: 1, count: 2}
  US HQ: {contingent: US, type: hq, combat: 1, cost: 1}
  FOB: {contingent: US, type: fob, combat: 2, reduced: 1, cost: 2, count: 4}
  NATO SOF: {contingent: NATO, type: sof, combat: 2, reduced: 1, cost: 2, airmobile: true, elite: true, count: 3}
  NATO Commandos: {contingent: NATO, type: marine, combat: 3, reduced: 2, cost: 2, airmobile: true, count: 2}
  NATO Infantry: {contingent: NATO, type: infantry, combat: 2, reduced: 1, cost: 1, count: 4}
  NATO Engineers: {contingent: NATO, type: engineer, combat: 1, cost: 1}
  NATO HQ: {contingent: NATO, type: hq, combat: 1, cost: 1}
  Iranian Guards: {contingent: Iranian, type: infantry, combat: 2, cost: 1}
  Bombers: {contingent: US, type: air, combat: 5, reduced: 3, cost: 4, count: 2}
  Strike Fighters: {contingent: US, type: air, combat: 4, reduced: 2, cost: 3, count: 4}
  Carrier Air: {contingent: US, type: air, combat: 3, reduced: 2, cost: 2, count: 4}
  Gunships: {contingent: US, type: air, combat: 3, reduced: 1, cost: 2, count: 2}
  NATO Air: {contingent: NATO, type: air, combat: 2, reduced: 1, cost: 1, count: 2}
  Militia: {contingent: Northern Alliance, type: infantry, combat: 1, count: 12}
  Mujahideen: {contingent: Northern Alliance, type: infantry, combat: 2, count: 12}
  Veterans: {contingent: Northern Alliance, type: infantry, combat: 3, count: 6}
recruits: {cost: 1}
assets:
  drone: {cost: 1/3, count: 6, combat: 2}
  isr: {cost: 1/2, count: 6}
  iw: {cost: 1, count: 4}
islamists:
  Taliban Militia: {combat: 1, count: 18}
  Taliban Regulars: {combat: 2, count: 16}
  Pakistani Volunteers: {combat: 1, count: 6}
  Al Qaeda Fighters: {combat: 3, elite: true, count: 6}
  Heavy Weapons: {combat: 3, count: 3}
  Air Defense: {type: air defense, combat: 1, count: 4}
  Terrorists: {type: terrorists, combat: 2, elite: true, count: 3}
  Leaders: {type: high value target, combat: 1, elite: true, count: 3}
  Bases: {type: base, combat: 2, count: 3}
  Ambush: {type: ambush, count: 2}
  Deception: {type: deception, count: 3}
  Intelligence: {type: intelligence, count: 1}
  Rescue Mission: {type: rescue, count: 1}
  Terror Spectacular: {type: terror spectacular, count: 1}
charts:
  terrain:
    clear: {ties: coalition}
    desert: {ties: coalition}
    city: {ties: islamists}
    stronghold: {ties: islamists}
  jihad:  # a level that is not listed is like the one below it
    1: {mood: dismal, number: 0}
    4: {number: 1}
    8: {number: 2}
    11: {mood: fanatic, number: 3}
    12: {mood: fanatic, number: 4}
  placement: [Kabul, Kandahar, Kunduz, Jalalabad, Tora Bora, Shah-i-Kot, Helmand, Spin Boldak, Lashkargam, Gardez, Khyber,
              Ghazni]
