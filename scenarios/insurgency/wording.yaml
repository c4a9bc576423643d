# How the errata sheet words the faults that the searches find. A model held each against the rulebook and wrote these,
# so they are model-labelled. An entry is used only when a search finds what it covers. docs/errata.md describes the keys.

- kind: contradiction
  covers: [["2.4.1.1", "2.5"]]
  title: An ambush in a town is fought on two terrain rows
  summary: 2.5 has an ambush in any Population Center fought on the Urban row. 2.4.1.1 uses the hex's own terrain unless the insurgents control the Town or City.
  example: Move a COIN unit into a COIN-controlled Town in flat terrain, and flip a DAC that is hidden there. By 2.5 the combat is on the Urban row, and by 2.4.1.1 on the Flat row.
  fix: In 2.4.1.1, say that an ambush in a Population Center uses the Urban row, as in 2.5.
  table:
    components: {base: practice}
    position: {phase: coin-movement, units: {"0304": [Rifle Brigade]}, hexes: {"0303": {dacs: 1, zoc: true}}}
    orders: [{march: Rifle Brigade, path: ["0303"]}, {ambush: "0303"}]
    look_at: The ambush in the flat town of 0303, which COIN controls. Is it fought on the Urban row, or the Flat?

- kind: contradiction
  covers: [["5.1"]]
  title: A US infantry brigade is on two rows of the breakdown chart
  summary: The chart in 5.1 gives two battalions for any US Army BCT, and one for any infantry brigade. A US infantry BCT is both.
  example: Break down a US infantry BCT. The first row gives two battalions, and the fifth gives one.
  fix: Make the fifth row apply only to other infantry brigades and regiments.
  severity: cosmetic
  why: Players will take the more specific row.
  table:
    components: {base: practice}
    position: {phase: reorganization, battalions: 4, units: {"0404": [Rifle Brigade]}}
    place: "0404"
    look_at: The US Rifle Brigade in 0404. Does it break down into two battalions, or one?

- kind: contradiction
  covers: [["6.2.1.2", "2.1"]]
  title: A DAC can hide sooner than 2.1 allows
  summary: 2.1 keeps an Active unit face up until the Reinforcement and Replacement Phase. 6.2.1.2 lets DACs under a Clearing marker hide in the Reorganization Phase.
  example: Put an Active DAC under a Clearing marker at an Installation, and flip it back in the Reorganization Phase. 6.2.1.2 allows that, and 2.1 does not.
  fix: In 2.1, name 6.2.1.2 as an exception.
  severity: cosmetic
  why: 6.2.1.2 is plainly meant as an exception.
  table:
    components: {base: practice}
    position: {phase: reorganization, hexes: {"0706": {dacs: 1, active: 1, clearing: true}}}
    orders: [{back_off: "0706"}]
    refused_by: "2.1"

- kind: contradiction
  covers: [["6.11", "2.4.1.1"]]
  title: Can an HQ or artillery support in an ambush?
  summary: 2.4.1.1 limits support in an ambush to one helicopter and two Air Points. 6.11 halves an HQ's support in an ambush, and sells its full support, or artillery, for a VP.
  example: Ambush a COIN unit that has artillery in range, and have the COIN player offer the VP to use it. 6.11 allows that, and 2.4.1.1 does not.
  fix: In 6.11, say that HQs and artillery never support in an ambush, and that its price is for air and helicopter support there.
  table:
    components: {base: practice}
    position: {phase: coin-movement, units: {"0304": [Rifle Brigade, Guns]}, hexes: {"0303": {dacs: 1, zoc: true}}}
    orders: [{march: Rifle Brigade, path: ["0303"]}, {ambush: "0303"}, {support: "0303", by: artillery, in: ambush, full: true}]
    refused_by: 2.4.1.1

- kind: gap
  covers: [["2.4.1", "3.0"]]
  title: An Active insurgent cannot leave a shared hex
  summary: 2.4.1 makes infiltration the only way out of a hex that is shared with COIN units. 3.0 offers that only to units on their FOW side.
  example: Put an Active DAC in a hex with a COIN unit, and begin the Insurgent Movement Segment. The DAC can neither move nor infiltrate.
  fix: If that is intended, say in 2.4.1 that Active units cannot leave. If not, let them try under 3.0.
  severity: unclear
  why: It may be intended, but the book does not say so.
  table:
    components: {base: practice}
    position: {phase: insurgent-movement, units: {"0505": [Rifle Brigade]}, hexes: {"0505": {dacs: 1, active: 1}, "0506": {zoc: true}}}
    orders: [{infiltrate: active, from: "0505", path: ["0506"]}]
    refused_by: "3.0"

- kind: gap
  covers: [["5.2"]]
  title: Some reinforcements have nowhere to arrive
  summary: 5.2 gives a place of arrival to light, heavy and naval units and to helicopters. It gives none to any other sort, such as artillery or HQs.
  example: Call a packet that has an artillery unit in it. No sentence of 5.2 says where to put that unit.
  fix: In 5.2, have all other units arrive at a Port, as heavy units do.
  table:
    components: {base: practice, packets: {Artillery: {vp: 2, units: [Guns]}}}
    position: {phase: reinforcement}
    orders: [{call: Artillery}]
    place: "0104"
    look_at: The packet with the Guns is called. Do they come to the port at 0104, or the airbase at 0405?

- kind: example
  covers: [["2.5.1"]]
  title: Does an equal Efficiency Rating help a clearing?
  summary: 2.5.1 lets the lead unit's ER help if it at least equals the insurgents' best. Its example denies the modifier to a unit whose ER is equal.
  example: Clear a City with a lead unit of ER 5, against insurgents of ER 5. The rule gives +1, and the example gives nothing.
  fix: In 2.5.1, require an ER that is greater, as the example does.
  table:
    components: {base: practice}
    position: {phase: reorganization, units: {"0906": [Capital Division]}, hexes: {"0906": {control: insurgent, dacs: 2, active: 2, er: 5}}}
    orders: [{clear: Capital Division}]
    place: "0906"
    look_at: Capital Division (ER 5) clears the city of 0906, against DACs of ER 5. Does its ER help?

- kind: example
  covers: [["6.5"]]
  title: One VP for striking a town, or one for each strike?
  summary: 6.5 gives the Insurgent player one VP if a unit in a Population Center is struck. Its example gives one for each strike that is declared.
  example: Declare a helicopter, an HQ and an artillery strike on one Active DAC in a Town that the insurgents control. The rule reads as 1 VP, and the example gives 3.
  fix: In 6.5, award one VP for each strike that is declared.
  table:
    components: {base: practice}
    position: {phase: strikes, units: {"0304": [Guns]}, hexes: {"0303": {control: insurgent, dacs: 1, active: 1}}}
    orders: [{strike: "0303", by: helicopter}, {strike: "0303", by: hq}, {strike: "0303", by: artillery}]
    look_at: The three strikes on the town of 0303. Do they cost 1 VP in all, or 3?

- kind: example
  covers: [["6.11"]]
  title: One VP for full support and artillery, or one for each?
  summary: 6.11 sells full support, artillery or both for one VP. Its example charges two for both.
  example: Defend a Town with an HQ's full support and an artillery unit. The rule gives the Insurgent player 1 VP, and the example gives 2.
  fix: In 6.11, charge one VP for each of the two.
  table:
    components: {base: practice}
    position: {phase: insurgent-combat, units: {"0303": [Rifle Brigade], "0304": [Guns]}, hexes: {"0303": {attacked: true}, "0403": {dacs: 2, active: 2}}}
    orders: [{support: "0303", by: hq, in: defence, full: true}, {support: "0303", by: artillery, in: defence, full: true}]
    look_at: The town of 0303 is defended with full HQ support and artillery. Does that cost 1 VP, or 2?

- kind: exploit
  covers: [["2.7.3", "4.2"]]
  title: A new PAC can become a free DAC at once
  summary: PACs are placed (2.7.4) and rally (4.2) in the same phase, and nothing in the book makes a new one wait. So those two orders put a DAC in a Population Center for nothing, where 2.7.3 charges IP for it.
  example: In the Reinforcement and Replacement Phase, place a PAC in a Town outside any COIN ZOC. Rally it straight away, and draw a DAC.
  fix: In 4.2, allow a rally only by a PAC that was on the map when the phase began.
  severity: unclear
  why: The sequence of play, which we lack, may put rallies before new PACs.

- kind: exploit
  covers: [["5.2.1"]]
  title: One packet can be refunded again and again
  summary: 5.2.1 refunds half the cost of any packet that was chosen before. It does not require the packet to be still in play.
  example: Call a packet that costs 5 VP. Withdraw it on the next turn for 3 VP, and again on the turn after for 3 more. COIN is now 1 VP ahead.
  fix: In 5.2.1, allow only a packet that is in play to be withdrawn.
  severity: unclear
  why: The letter allows it, but few opponents would.
