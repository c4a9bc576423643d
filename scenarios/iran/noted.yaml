# Faults that a model noted by reading the rulebook. They are model-labelled: no search finds or tests them.
# docs/errata.md describes the keys.

- kind: contradiction
  rules: ["8.7", "17.1.3", "17.6", "17.7", "17.8"]
  severity: changes play
  title: France both gets and does not get Replacement Points
  summary: 8.7 says that France receives no Replacement Points. The campaign and all three Advanced scenarios give it one a turn at Level 3 or 4.
  example: Play Tactical Surprise with France at Level 3, and reduce a French battalion. From turn 5 the scenario gives a point to rebuild it, and 8.7 gives none.
  fix: In 8.7, move France to the nations that receive their own points, or else delete its entries from the four scenarios.
  table:
    scenario: tactical-surprise
    components: {base: practice}
    choices: {intervention: {France: 3}}
    position: {turn: 5, weather: clear, allied: ["3918"], units: {"3918": [2e REP]}}
    place: "3918"
    look_at: The French 2e REP in Jask, on turn 5. If it has lost a step, is there a point to replace it?

- kind: data
  rules: ["16.13.3", "16.13.4", "17.1.3"]
  severity: changes play
  title: Russia and the PRC add 12 Air Points, or 8
  summary: In the Standard game, 16.13.3 and 16.13.4 add 12 Air Points a turn for Russia or the PRC. The setups in Persian Incursion add 8.
  example: Play Persian Incursion with Russia in, and work out the non-Allied Air Points for turn 1. The two rules differ by 4.
  fix: Give the same figure in 16.13.3, 16.13.4 and both setups of 17.1.3.
  table:
    scenario: persian-incursion
    components: {base: practice}
    choices: {options: ["16.13.3"]}
    position: {turn: 1, weather: clear, units: {"2606": [11 Gds, 56 Gds]}}
    place: "2606"
    look_at: Russia is in, with two brigades in Bandar Abbas. Does it add 12 Air Points this turn, or 8?

- kind: data
  rules: ["11.0", "17.1.3"]
  severity: unclear
  title: Supply Depots in a game without supply
  summary: Persian Incursion, a Standard scenario, gives Iran two Supply Depots. Supply is an Advanced rule (11.0).
  example: Set up Persian Incursion, and place the two depots. No Standard rule in this book gives them a use.
  fix: Delete the depots from the allocations in 17.1.3.
  missing: the series rules

- kind: data
  rules: ["12.1", "17.3.2.2"]
  severity: cosmetic
  title: Western allies have no Electronic Detection attempts to add
  summary: 17.3.2.2 lets a side use the Electronic Detection attempts of any nation that intervenes, and refers to 12.1. That gives none for the Commonwealth or France.
  example: Bring in the Commonwealth at Level 1. 17.3.2.2 promises its attempts, and 12.1 adds none.
  fix: In 17.3.2.2, say that only Russia or the PRC adds an attempt.

- kind: data
  rules: ["13.6", "8.4.4"]
  severity: unclear
  title: British and French carrier aircraft cannot base on their carriers
  summary: 8.4.4 puts the other Allies' carrier air wings in a Carrier Basing Box. The bases that 13.6 allows to Commonwealth and French aircraft include no carrier.
  example: Bring in the French carrier with its Rafale M. 8.4.4 places the aircraft on the carrier, where 13.6 does not let it base.
  fix: In 13.6, add their own carriers' boxes for Commonwealth and French carrier aircraft.
  table:
    scenario: tactical-surprise
    components: {base: practice, units: {France Rafale M: {arrives: 5}, France CVN BG: {arrives: 5}}}
    choices: {intervention: {France: 2}}
    position: {turn: 8, weather: clear, units: {Indian Ocean: [France CVN BG], Carrier Basing Box: [Rafale M]}}
    place: Carrier Basing Box
    look_at: The Rafale M in the Carrier Basing Box. May a French aircraft base there?

- kind: data
  rules: ["14.3.3.1", "16.11"]
  severity: unclear
  title: One Iranian nuclear attack a turn, or one a phase?
  summary: 14.3.3.1 allows the non-Allied player one nuclear marker in a turn. 16.11 allows one attempt in each Strike Phase, and a turn has two.
  example: With option 16.11, place an Iranian nuclear marker in the first Strike Phase, and another in the second. 16.11 seems to allow the second, and 14.3.3.1 does not.
  fix: In 16.11, make the limit one in a turn.
  settled_by: ["nuclear-rate: turn", "nuclear-rate: phase"]
  table:
    scenario: tactical-surprise
    components: {base: practice}
    choices: {options: ["16.11"]}
    position:
      turn: 4
      weather: clear
      allied: ["3918"]
      detected: ["3918"]
      units: {"3918": [173 Abn]}
      points: {Iran: {nuclear: 3}}
    orders: [{nuclear: non_allied, at: "3918"}, {nuclear: non_allied, at: "3918", phase: 2}]
    refused_by: 14.3.3.1

- kind: data
  rules: ["16.8", "14.3.1"]
  severity: unclear
  title: When do chemical weapons release the Allies' nuclear ones?
  summary: 14.3.1 grants nuclear release in the Strike Phase in which Iran first uses chemical weapons. But 16.8 has those used in support of a combat.
  example: Have Iran use its first chemical marker in a Combat Segment. There is no such Strike Phase for the release to begin in.
  fix: In 14.3.1, grant the release from the first Strike Phase after that use.
  missing: the series rules

- kind: data
  rules: ["16.13", "17.1.3"]
  severity: unclear
  title: Intervention levels in a game that has none
  summary: Persian Incursion gives an intervening nation Replacement Points only at Level 3 or 4. In the Standard game a nation is simply in or out (16.13), and no level is chosen.
  example: Bring the Commonwealth into Persian Incursion, and reach turn 5. Nothing says whether it gets its point.
  fix: In 17.1.3, give the points to any nation that has intervened.
  table:
    scenario: persian-incursion
    components: {base: practice}
    choices: {options: ["16.13.1"]}
    position: {turn: 5, weather: clear, units: {Diego Garcia: [2 RAR]}}
    place: Diego Garcia
    look_at: 2 RAR is in play on turn 5, and no level was ever chosen. Does the Commonwealth get a Replacement Point?

- kind: gap
  rules: ["16.13.4.1", "17.3.2.3"]
  severity: unclear
  title: At which level do the J-20 and J-31 come?
  summary: 16.13.4.1 asks only that the PRC intervenes, and names no level. Its other aircraft need Level 2 (17.3.2.3).
  example: Bring in the PRC at Level 1, and pay for the option. Do the two aircraft set up?
  fix: In 16.13.4.1, require Level 2 or higher.
  settled_by: ["prc-aircraft: level-2", "prc-aircraft: any-level"]
  table:
    scenario: tactical-surprise
    components: {base: practice}
    choices: {intervention: {PRC: 1}, options: ["16.13.4.1"]}
    position: {turn: setup}
    place: Iran Basing Box
    look_at: The PRC is in at Level 1, and the option is paid for. Do the J-20 and J-31 set up in the Iran Basing Box?

- kind: data
  rules: ["6.2", "6.2.7"]
  severity: cosmetic
  title: The Indian Ocean is listed as a Holding Box
  summary: 6.2 lists the Indian Ocean among the Holding Boxes. Elsewhere it is an At Sea Box (6.2.7), with Diego Garcia as the Holding Box inside it.
  example: Bring on a ground unit that may arrive in any friendly Holding Box. By 6.2 it could be put in the ocean.
  fix: Delete the Indian Ocean from the list in 6.2.

- kind: data
  rules: ["8.3"]
  target: 8.3.1
  severity: cosmetic
  title: A reference to 8.3.1, which is not there
  summary: For the Indian Ocean Box, 8.3 cites GSR 8.3.1. The book has no such section.
  example: Follow the first reference in 8.3.
  fix: Cite 6.2.7, which describes that box.

- kind: data
  rules: ["8.4.1", "13.3", "17.9"]
  severity: cosmetic
  title: The bombers' Basing Box has three names
  summary: The box is USA/Diego Garcia in 8.4.1 and the setups. 13.3 adds Guam to that name, and 17.9 calls it USA/Guam.
  example: Roll for the bombers in 17.9. No setup has put any in a box of that name.
  fix: Call it USA/Diego Garcia in 13.3 and 17.9.

- kind: data
  rules: ["10.0"]
  target: "10.1"
  severity: cosmetic
  title: Two sections numbered 10.1
  summary: The sections on isolation on the Operational Map and on Qeshm are both numbered 10.1.
  example: Look up 10.1.
  fix: Number the one on Qeshm 10.1.1.

- kind: data
  rules: ["13.7", "17.7", "17.8"]
  target: "13.8"
  severity: cosmetic
  title: Lack of Runways is cited as 13.8
  summary: The special rules of 17.7 and 17.8 cite 13.8 for the lack of runways, which is 13.7.
  example: Follow that reference from either scenario. It leads to the Allied air defence values.
  fix: Cite 13.7 in both, as 17.6 does.

- kind: data
  rules: ["14.0", "14.1.1"]
  target: "14.1"
  severity: cosmetic
  title: The heading 14.1 is missing
  summary: 14.1.1 cites 14.1 for the ships that can launch cruise missiles. There is no 14.1, and that text stands under 14.0.
  example: Follow the reference in 14.1.1.
  fix: Put a heading 14.1 above the paragraphs of 14.0 on cruise missiles.
