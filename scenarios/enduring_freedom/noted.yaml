# Faults that a model noted by reading the rulebook. They are model-labelled: no search finds or tests them.
# docs/errata.md describes the keys.

- kind: contradiction
  rules: ["8.6", "17.0"]
  severity: cosmetic
  title: Drones are both assets and air units
  summary: Drones are assets (3.5), which take no room in a Staging Area (8.6). But 17.0 calls them air units, which do (17.1).
  example: Fill every Staging Area with aircraft, and buy a drone. By 11.2 it goes to the Assets Ready Box, and by 17.1 there is no room for it.
  fix: In 17.0, say that drones are assets, and strike as air units do.
  settled_by: ["drones: assets"]

- kind: gap
  rules: ["3.9"]
  severity: cosmetic
  title: One die cannot choose evenly among four or five
  summary: 3.9 gives each alternative an equal share of one die's faces. That cannot be done for four, five, or more than six.
  example: Choose at random among four zones. Two faces are left over.
  fix: In 3.9, roll again on a face that is left over, and draw lots among more than six.

- kind: gap
  rules: ["9.3", "11.2", "13.1"]
  severity: unclear
  title: ISR has no way to reveal the Northern Alliance
  summary: 9.3 and 11.2(4) have ISR reveal Northern Alliance units. The procedure in 13.1 reveals only Islamists.
  example: Place an ISR marker in a zone that holds only face-down Northern Alliance units, and roll a 1. By 13.1 nothing turns over.
  fix: In 13.1(1), have a success reveal the zone's Northern Alliance units too.
  table:
    components: {base: practice}
    position: {face_down: {Panjshir: 3}, assets: {isr: 1}}
    place: Panjshir
    look_at: The face-down counters in Panjshir. Would an ISR mission there turn them over?

- kind: gap
  rules: ["11.1", "4.1"]
  severity: unclear
  title: Fractional prices are never rounded
  summary: Some assets cost a fraction of an NP (11.1), and the track counts whole points (4.1). No rule says how to round.
  example: Buy one asset at a third of an NP, and one of another sort at a half. Do you pay 1 NP, or 2?
  fix: In 11.1, total each sort of asset, and round each total up.
  settled_by: ["fractions: by-kind", "fractions: together"]
  table:
    components: {base: practice}
    position: {np: 20}
    orders: [{buy: drone}, {buy: isr}]
    look_at: The two purchases, at invented prices of a third and a half. What do they come to on the NP track?

- kind: gap
  rules: ["11.2"]
  severity: unclear
  title: Nothing activates a Staging Area
  summary: 11.2(1) deploys units only in an activated Staging Area. No rule says what activates one.
  example: On turn 1, mobilize a unit in Central Asia. Nothing tells you whether that area is activated.
  fix: In 11.2(1), delete the condition, or cite the rule that activates an area.
  settled_by: ["activation: all"]
  missing: the map and the events of 29.0
  table:
    components: {base: practice}
    position: {np: 20}
    orders: [{mobilize: Marines 1, to: Central Asia}]
    look_at: Marines 1 deploy in Central Asia. Is that area activated?

- kind: data
  rules: ["7.2", "19.1", "19.5"]
  severity: unclear
  title: The sequence of play leaves out most air moves
  summary: The Air Movement Phase in 7.2 lists only transfers between a Staging Area and Afghanistan. It has no air assault (19.5), and no transfer from one airbase in Afghanistan to another (19.1).
  example: With units at two airbases in Afghanistan, transfer one to the other. 19.1 allows it, and 7.2 has no step for it.
  fix: In 7.2, have the Air Movement Phase allow every air transfer and air assault of 19.0.
  table:
    components: {base: practice}
    position: {units: {Kabul: [Marines 1], Kandahar: [Marines 2]}}
    orders: [{transfer: Marines 1, to: Kandahar}]
    look_at: The transfer from Kabul to Kandahar, which touches no Staging Area.

- kind: data
  rules: ["8.7", "6.0"]
  severity: cosmetic
  title: Aircraft start in a box where they cannot be
  summary: The places that 8.7 lists for air units leave out the Mobilization Box, where 6.0(7) starts them all.
  example: Set up the game, and leave one aircraft unbought. It is in none of the places of 8.7.
  fix: Add the Mobilization Box to that list in 8.7.

- kind: data
  rules: ["9.3", "20.2", "6.0", "10.2"]
  severity: cosmetic
  title: The lists of ways to reveal a unit are short
  summary: Neither 9.3 nor 20.2 lists the intelligence at setup (6.0(6)). 20.2 also lacks the Intelligence counter (10.2).
  example: Reveal a zone of each side in step 6 of the setup. Neither list covers that.
  fix: Add step 6 of the setup to both lists, and the Intelligence counter to 20.2.

- kind: data
  rules: ["17.4", "7.2"]
  severity: cosmetic
  title: Aircraft take off from two different places
  summary: The Air Movement Phase in 7.2 flies aircraft from the Staging Areas. 17.4 flies them from the Air Tasking Boxes.
  example: Leave an aircraft untasked in the Persian Gulf. By the letter of 7.2 it can still fly a mission.
  fix: In 7.2, fly air units from the Air Tasking Boxes.

- kind: data
  rules: ["23.4", "10.2"]
  severity: cosmetic
  title: One modifier for the tactical edge is not listed
  summary: The Islamists' modifiers in 23.4 leave out the +1 for a terror spectacular (10.2).
  example: Fight a battle with a spectacular in it, going by the list in 23.4 alone. The Islamists roll 1 too low.
  fix: Add the spectacular to the list in 23.4(1b).
