# How the errata sheet words the faults that the searches find. A model held each against the rulebook and wrote these,
# so they are model-labelled. An entry is used only when a search finds what it covers. docs/errata.md describes the keys.

- kind: contradiction
  covers: [["17.2.1.2", "16.13.3"], ["17.2.1.2", "16.13.4"]]
  title: Iran's side is paid for its own allies
  summary: The tables in 17.2.1.2 give the VP for a Russian or PRC intervention to the non-Allied side, which chose it. In the Standard game those VP go to the Allies (16.13.3, 16.13.4).
  example: In any Advanced scenario, have the non-Allied player choose Russia at Level 4. By the table that player gets all of Russia's forces, and 68 VP as well.
  fix: In the Russian and PRC tables of 17.2.1.2, award the VP to the Allied side. The design note to 17.3.2.5 treats them as a price too.
  table:
    scenario: tactical-surprise
    components: {base: practice}
    choices: {intervention: {Russia: 4}}
    position: {turn: setup, units: {"2606": [11 Gds, 56 Gds]}}
    place: "2606"
    look_at: Russia is in at Level 4, with two brigades in Bandar Abbas. Which side starts with the 68 VP?

- kind: contradiction
  covers: [["14.3.3.1", "16.12"]]
  severity: unclear
  why: It is a small difference between two lists.
  title: Can Iran make a nuclear attack on a ship at sea?
  summary: By 14.3.3.1, option 16.12 lets Iran attack a ship in an At Sea or Inshore Box. The targets that 16.12 itself lists include Inshore Boxes, and no At Sea Box.
  example: With options 16.11 and 16.12, attack a Point Detected carrier in the Gulf of Oman At Sea Box. 14.3.3.1 allows it, and 16.12 does not.
  fix: Give the same list of targets in both rules.
  table:
    scenario: tactical-surprise
    components: {base: practice}
    choices: {options: ["16.11", "16.12"]}
    position:
      turn: 4
      weather: clear
      detected: [Gulf of Oman At Sea]
      units: {Gulf of Oman At Sea: [CVN BG 1]}
      points: {Iran: {nuclear: 3}}
    place: Gulf of Oman At Sea
    look_at: The Detected carrier in the Gulf of Oman At Sea Box. Can Iran place a nuclear marker on it?

- kind: gap
  covers: [["13.3.1"]]
  title: Short-range aircraft on a carrier in the Indian Ocean
  summary: By 13.3.1, only long-range carrier aircraft fly from the Indian Ocean without penalty. It gives the penalty for medium-range ones, and does not say what short-range ones can do.
  example: Put a carrier in the Indian Ocean with a short-range aircraft on it, and fly a strike. No rule says whether it can, or at what ratings.
  fix: In 13.3.1, add that short-range units fly no missions from there.
  table:
    scenario: tactical-surprise
    components: {base: practice, units: {F/A-18E 1: {range: short}}}
    position: {turn: 2, weather: clear, units: {Indian Ocean: [CVN BG 1], Carrier Basing Box: [F/A-18E 1], "3918": [1/2]}}
    place: Indian Ocean
    look_at: The carrier in the Indian Ocean. Its F/A-18E is given an invented short range here. Can it strike 3918?

- kind: example
  covers: [["17.4.1"]]
  title: The Gulf Allies example reads the wrong column
  summary: The example in 17.4.1 has Russia in the game, but takes both Saudi modifiers from the column for no intervention. It uses -3 and +1, where the tables give -1 and +3.
  example: With Russia in, award 6 VP for Saudi airbases and roll a 9. The example makes that 0, a success, and the table makes it 2, a failure. Its second roll should come to 3, not 1.
  fix: Remove the Russian intervention from the example. All its figures are then right.
  table:
    scenario: tactical-surprise
    components: {base: practice}
    choices: {intervention: {Russia: 1}, gulf_vp: 6}
    position: {turn: setup}
    place: Saudi Arabia
    look_at: Saudi Arabia is still neutral. Russia is in, and 6 VP have been awarded. Does a roll of 9 open its airbases?

- kind: data
  covers: [["17.1.1"], ["17.1.2"], ["17.1.3"], ["17.1", "16.14"]]
  title: The same Marines arrive twice
  summary: All three Standard scenarios bring the battalions 1/1, 2/1 and 3/1 on turn 2, and again on turn 3.
  example: Play any Standard scenario to turn 3, and load the new AMPH. Three of its battalions are on the map already.
  fix: In the turn 2 rows of 17.1.1, 17.1.2 and 17.1.3, change them to 1/3, 2/3 and 3/3, which sail with 2/4 in 17.8. The optional tanks of 16.14 are to arrive with those, and no Standard scenario has them.
  table:
    scenario: persian-incursion
    components: {base: practice}
    position: {turn: 3, weather: clear, units: {Diego Garcia: [1/1, 2/1, 3/1, 2/4]}}
    place: Diego Garcia
    look_at: 1/1, 2/1 and 3/1 came to Diego Garcia on turn 2. It is turn 3, and the schedule brings them again.

- kind: data
  covers: [["17.1.3", "5.5.3.5"]]
  title: Persian Incursion gives SSM sites and no missiles
  summary: Each use of a Naval SSM costs a missile point (5.5.3.5). Persian Incursion gives Iran the 20 markers and no points, where each Advanced scenario gives 20.
  example: Set up Persian Incursion, and use an SSM against Allied ships on turn 1. There is no point to spend until 5.5.3.6 brings one.
  fix: Add the Naval SSM Missile Points to the allocations in 17.1.3, or say that Iran starts with none.
  table:
    scenario: persian-incursion
    components: {base: practice}
    position: {turn: 1, weather: clear, ssm: [{hex: "2204", real: true}]}
    orders: [{ssm: "2204", sea: Persian Gulf, use: control}]
    place: "2204"
    refused_by: 5.5.3.5

- kind: data
  covers: [["17.1.3", "16.8"]]
  title: The Standard campaign has chemical weapons and no HQ to use them
  summary: 16.8 offers chemical weapons in the Standard campaign, and has an HQ place the marker. Persian Incursion gives Iran no HQ.
  example: Take option 16.8 in Persian Incursion, and try to support an Iranian attack with it. No counter in the scenario can.
  fix: In 16.8, say that the Standard game needs no HQ for this.
  table:
    scenario: persian-incursion
    components: {base: practice}
    choices: {options: ["16.8"]}
    position: {turn: 4, weather: clear, allied: ["3918"], units: {"3918": [173 Abn], "4018": [1/88 Arm]}}
    orders: [{attack: 1/88 Arm, at: "3918"}]
    look_at: 1/88 Arm attacks Jask with option 16.8 in force. No Iranian counter could add a chemical marker.

- kind: data
  covers: [["17.3.2.4", "17.7"], ["17.3.2.4", "17.8"]]
  title: The PRC's HQ comes at Level 3, or at Level 4
  summary: 17.3.2.4 makes the PRC's HQ available at Level 3. The setups of Tactical Surprise and Extended Buildup list it under Level 4.
  example: Set up Tactical Surprise with the PRC at Level 3. By 17.3.2.4 you place its HQ, and by the scenario's table you do not.
  fix: Move the HQ to the Level 3 rows of 17.7 and 17.8, or take it out of 17.3.2.4.
  table:
    scenario: tactical-surprise
    components: {base: practice}
    choices: {intervention: {PRC: 3}}
    position: {turn: setup, units: {"2606": [127/Abn, 128/Abn]}}
    place: "2606"
    look_at: The PRC is in at Level 3, with its two brigades in Bandar Abbas. Does its HQ set up with them?

- kind: data
  covers: [["17.5.5"]]
  title: Russia has 11 brigades, not 12
  summary: 17.5.5 gives Russia 12 airborne brigades, and names 11.
  example: Lay out the brigades that 17.5.5 names. There are eight in the four divisions, and three independent ones.
  fix: In 17.5.5, change 12 to 11.

- kind: data
  covers: [["17.5.6"]]
  title: The PRC has 6 brigades, not 5
  summary: 17.5.6 gives the PRC 5 airborne brigades, and names 6.
  example: Lay out the brigades that 17.5.6 names. The schedule in 17.1.3 uses all six.
  fix: In 17.5.6, change 5 to 6.

- kind: data
  covers: [["17.5.5", "8.6"]]
  title: Russia can replace aircraft that it does not have
  summary: 8.6 lets Russia replace the MiG-29 and the Mi-24. Its order of battle (17.5.5) has neither, but has a MiG-31 and a Mi-28, which 8.6 does not list.
  example: Eliminate the Mi-28, Russia's only helicopter, and try to replace it. By 8.6 you cannot.
  fix: In 8.6, name the Mi-28 and the MiG-31 if they are meant. Otherwise delete the two types.
  table:
    scenario: tactical-surprise
    components: {base: practice}
    choices: {intervention: {Russia: 3}}
    position: {turn: 2, weather: clear, units: {"2606": [Mi-28]}}
    place: "2606"
    look_at: The Mi-28 in Bandar Abbas. If it is lost, can it be replaced?

- kind: data
  covers: [["18.2", "17.6", "17.7", "17.8"]]
  title: Iran's aircraft are listed nowhere
  summary: 18.2 offers the air orders of battle of each side, and has none for Iran. The Advanced scenarios set up all of Iran's air units without naming them.
  example: Set up any Advanced scenario. The book gives no way to tell whether an Iranian air counter is missing.
  fix: Add Iran's air units to 18.2, where the number 18.2.2 is free.
  severity: cosmetic
  why: Every Iranian air counter is used, so the list is not needed to play.

- kind: data
  covers: [["18.2.1", "17.8"]]
  title: Extended Buildup needs a third F-35A
  summary: Extended Buildup sets up three USAF F-35As. The order of battle in 18.2.1 has two.
  example: Take the USAF aircraft for 17.8 from the counters that 18.2.1 lists. You are one F-35A short.
  fix: Change the 3 in 17.8 to 2, or the 2 in 18.2.1 to 3 if the counter exists.
  table:
    scenario: extended-buildup
    components: {base: practice}
    choices: {gulf: {Qatar: full}}
    position: {turn: setup, units: {Qatar Basing Box: [F-35A 1, F-35A 2]}}
    place: Qatar Basing Box
    look_at: Both F-35As of the order of battle are in Qatar. The setup calls for one more.

- kind: data
  covers: [["Iran OOB", "18.1", "17.1.2", "17.1.3", "17.8"]]
  title: Five Iranian units are missing from the order of battle
  summary: The scenarios use 57AF/Kar, 3/30 and the three units of 58 Cdo. Iran's order of battle at the back of the book has none of them.
  example: Take the reinforcements for turns 1 and 2 of 17.1.2, and look for 58 Cdo and 3/30 in the order of battle.
  fix: Add the five units to the order of battle.
  severity: cosmetic
  why: The scenarios name the units, and no rule reads that table.

- kind: exploit
  covers: [["16.13.3.1"]]
  title: Ten VP for weakening Russians who are not there
  summary: Option 16.13.3.1 pays the non-Allied side 10 VP for lower Russian Efficiency Ratings. It does not require any Russian ground unit to be in the game.
  example: In an Advanced scenario, keep Russia below Level 3, so that it sends no troops, and take the option. The non-Allied side gains 10 VP and loses nothing.
  fix: In 16.13.3.1, allow the option only if Russian ground units are in the game.
