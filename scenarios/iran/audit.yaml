# What the audit sets up.

# Exploits are sought from this position: an Advanced scenario, before anything is chosen.
proving_ground:
  scenario: strategic-surprise

# And from seeded variations on it, in play. `proving_grounds.py` says how these are read.
variations:
  scenario: {one_of: [tactical-surprise, extended-buildup]}
  choices: {gulf: {UAE: full, Qatar: full, Oman: {one_of: [none, full]}}}
  components: {base: practice}
  position:
    turn: {one_of: [2, 4]}
    weather: {one_of: [clear, overcast]}
    allied: ["3918", "6018"]
    units:
      deal:
        - [[173 Abn], [UAE, Qatar]]
        - [[82 Abn 1, 1/101], [UAE, Qatar, Diego Garcia, "3918"]]
        - [[25 Cdo, 1/88 Arm], [OMZ1, OMZ4, "2606"]]

# These larger ones are searched only for an order that is under suspicion. Between them nearly every kind of order can
# be given, and they have little of each stock.
busy_positions:
  - scenario: tactical-surprise
    choices:
      gulf: {UAE: full, Oman: full}
      intervention: {Russia: 3}
      options: ["16.8", "16.11", "16.19"]
    components: {base: practice}
    position:
      turn: 4
      weather: clear
      air_superiority: allied
      air_supremacy: false
      nuclear_release: true
      seas: {Gulf of Oman At Sea: allied, Gulf of Oman Inshore: allied, Persian Gulf At Sea: non-allied,
             Persian Gulf Inshore: non-allied}
      patrol_boats: {Persian Gulf: 1B, Gulf of Oman: 1B}
      mines: [1]
      depots: {"3918": US}
      msus: {"2606": Iran}
      ships_near_strait: false
      ssm: [{hex: "2204", real: true}, {hex: "4014", real: true}]
      allied: ["3918"]
      detected: ["3918", "4018", Gulf of Oman Inshore, Persian Gulf Inshore]
      units:
        "3918": [173 Abn]
        "4018": [88 Arm/SE HQ, 1/88 Arm]
        "2606": [25 Cdo, 11 Gds]
        UAE: [82 Abn 1]
        UAE Basing Box: [F-15E 1, F-16 1]
        Russia/PRC Basing Box: [Tu-95 1]
        Gulf of Oman Inshore: [SAG]
        Persian Gulf Inshore: [CVN BG 1]
        Diego Garcia: [AMPH 1, 1/7]
      reduced: [173 Abn, 25 Cdo, 11 Gds, F-16 1]
      replacements: {US: 0, Iran: 0, Russia: 0}
      sof: {allied: 1, non_allied: 1}
      points:
        US: {cruise: 1, ballistic: 1, nuclear: 1, airmobile: 2, supply: 1}
        Iran: {ballistic: 1, nuclear: 1, chemical: 1, ssm: 1, reserves: 1, submarines: 1, airmobile: 2, supply: 1}
        Russia: {cruise: 0, airmobile: 0, supply: 1}
  - scenario: persian-incursion
    components: {base: practice}
    position: {turn: setup}

# A revision is tried on these counters, to see which can no longer get to each of these sorts of place.
counters: {scenario: extended-buildup, components: {base: practice}}
areas: {hex: any hex of the map, holding: a Holding Box, omz: an Off Map Zone, island: an island, sea: a sea box, basing: a Basing Box}

# The book's worked examples are sums, and stand beside their rules.
examples: []
