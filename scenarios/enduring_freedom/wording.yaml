# How the errata sheet words the faults that the searches find. A model held each against the rulebook and wrote these,
# so they are model-labelled. An entry is used only when a search finds what it covers. docs/errata.md describes the keys.

- kind: contradiction
  covers: [["3.4", "9.2"]]
  title: A reduced unit can lose more than strength
  summary: By 9.2, the two sides of a counter differ only in combat strength. By the notes to 3.4, some units also stop being elite when reduced.
  example: Flip an elite unit whose back has no elite mark, and fight a battle. By 3.4 it adds nothing to the roll for the tactical edge, and by 9.2 it adds 1.
  fix: In 9.2, add that elite status is also as shown on the side that is up.
  severity: cosmetic
  why: The counter itself shows which is meant.
  table:
    components: {base: practice}
    position: {units: {Kabul: [Rangers 1]}, reduced: [Rangers 1], islamists: {Kabul: {revealed: [{combat: 2}]}}}
    place: Kabul
    look_at: Rangers 1 in Kabul is reduced, and only its front is marked elite. Does it add 1 for the edge?

- kind: contradiction
  covers: [["3.4", "21.4"]]
  title: Islamist air defence is both light and heavy
  summary: A note to 3.4 makes every Islamist unit light. 21.4 makes their air defence units heavy.
  example: Attack a revealed air defence unit in terrain that affects heavy units. By 21.4 the effect applies to it, and by 3.4 it does not.
  fix: In the note to 3.4, name air defence units as the exception.
  severity: unclear
  why: Weight matters to an Islamist only through the Terrain Effects Chart, which we lack.
  table:
    components: {base: practice}
    position: {units: {Khyber: [Marines 1]}, islamists: {Khyber: {revealed: [{type: air defence, combat: 2}]}}}
    place: Khyber
    look_at: The air defence unit in the mountains of Khyber. Does it fight as a heavy unit?

- kind: contradiction
  covers: [["7.2", "20.3"]]
  title: Is an Islamist in the Underground concealed again?
  summary: The Admin Phase in 7.2 turns down every revealed Islamist that is not with Coalition ground units. 20.3 turns down only those in Afghanistan, and leaves the rest face up.
  example: Reveal a counter in the Underground Display with ISR (13.1), and go on to the Admin Phase. By 7.2 it is turned down, and by 20.3 it stays up for good.
  fix: In 20.3, say that units in the Underground Display are concealed again too.
  table:
    components: {base: practice}
    position: {underground: [{combat: 2}], units: {Kabul: [Marines 1]}, islamists: {Kandahar: {revealed: [{combat: 2}]}}}
    place: Kandahar
    look_at: Both rules conceal the Islamist in Kandahar. Another lies face up in the Underground. Is it concealed too?

- kind: contradiction
  covers: [["8.9", "8.5"]]
  title: A Staging Area is both limited and unlimited
  summary: 8.9 lets a holding box take any number of units, and 8.0 counts the Staging Areas among the holding displays. 8.5 limits each to its printed number.
  example: Fill a Staging Area with aircraft up to its number, and mobilize one more there. 8.9 allows that, and 8.5 does not.
  fix: In 8.9, except the Staging Areas from the boxes that have no limit.
  severity: cosmetic
  why: 6.0, 11.2 and 17.1 all repeat the limit, so the intent is plain.

- kind: contradiction
  covers: [["9.3", "11.2"], ["23.3", "11.2"]]
  title: Can face-down Northern Alliance units move and fight?
  summary: 11.2(4) keeps a face-down Northern Alliance unit from moving or taking part in operations. But 9.3 has it used like any Coalition unit and revealed by combat, and 23.3 requires a battle wherever both sides meet.
  example: Set up as in 6.0, which puts a face-down Northern Alliance unit in Khyber with two Islamists. On turn 1, 9.3 lets it march away and 23.3 makes it fight if it stays. 11.2(4) forbids both.
  fix: In 11.2(4), say that a face-down unit cannot move, but fights any Islamists in its zone and is revealed as it does. Change the note to 9.3 to match.
  table:
    components: {base: practice}
    position: {face_down: {Khyber: 1}, islamists: {Khyber: {hidden: 2}}}
    place: Khyber
    look_at: The face-down Northern Alliance counter in Khyber. Can it leave, and must it fight the two Islamists?

- kind: contradiction
  covers: [["16.0", "19.9"]]
  title: A unit that lands may never move again
  summary: 19.9 holds a unit to its landing point, and sets no end to that. 16.0 lets every mobile ground unit move in each Ground Movement Phase.
  example: Fly a unit into Kabul on turn 1, and march it to Bagram on turn 2. 16.0 allows the march, and 19.9 as printed forbids it.
  fix: In 19.9, hold the unit to its landing point only for the rest of that turn.
  severity: unclear
  why: Most players will supply the missing time limit themselves.
  table:
    components: {base: practice}
    position: {np: 20, units: {Persian Gulf: [Airborne 1]}}
    orders: [{assault: Airborne 1, to: Kabul}, {march: Airborne 1, path: [Bagram], turn: 2}]
    refused_by: "19.9"

- kind: contradiction
  covers: [["17.2", "17.1"]]
  title: Can ground units spot for a strike?
  summary: 17.1 needs a strike's target to be revealed before the strike is launched. The note to 17.2 lets ground units reveal the target, but they do that in the Reveal Phase, after the aircraft have flown.
  example: Put a Coalition ground unit in a zone with one concealed Islamist, and send an aircraft to strike it. 17.2 allows the strike, and 17.1 does not.
  fix: In 17.1, require only that the target is revealed by the Joint Strike Phase.

- kind: contradiction
  covers: [["19.3"]]
  title: A second FOB halves an airbase's capacity
  summary: 19.3 gives an airbase with a FOB a capacity of four. It then says that more FOBs cannot raise the capacity above two.
  example: Put two FOBs at an airbase, and transfer three light units in. With a capacity of four they land, and with two they do not.
  fix: In 19.3(2), change the two in the sentence on several FOBs to four.
  table:
    components: {base: practice}
    position: {units: {Kandahar: [FOB 1, FOB 2], Persian Gulf: [Light Infantry 1, Light Infantry 2, Light Infantry 3]}}
    place: Kandahar
    look_at: Kandahar has two FOBs. Can all three units in the Persian Gulf be flown in, or only two?

- kind: contradiction
  covers: [["19.5"]]
  title: Do Islamists at an airbase stop an air assault?
  summary: The note to 19.5 says that enemy units at an airbase make no difference to air assaults into or out of it. But 19.5(3), and the start of that same note, require a controlled airbase, which is one with no enemy in it (3.7).
  example: Put a Coalition unit and an Islamist at an airbase, and an airmobile unit in a zone with no base. Assault from that zone to the airbase. The end of the note allows it, and 19.5(3) does not. An assault the other way is as doubtful.
  fix: In 19.5(3) and the note, allow an airbase that is controlled or disputed, as 19.1 does for transfers.

- kind: contradiction
  covers: [["19.8", "19.3"]]
  title: Flights into a zone are both capped and unlimited
  summary: 19.3 caps the units that take off from or land at an airbase. 19.8 puts no limit but stacking on airmobile moves into or out of a zone, and by the note to 19.5 those include transfers.
  example: Transfer a heavy unit and a light one into an airbase that has no FOB. That takes 3 points of its capacity of 2. 19.8 allows it, and 19.3 does not.
  fix: In 19.8, say that the freedom is for air assaults, and that transfers are always bound by 19.3.

- kind: contradiction
  covers: [["21.0", "21.2"]]
  title: Close air support arrives at two different times
  summary: 21.0 has air defence fire at close air support in the Defensive CAS Phase. 21.2 has it fire during the combat sequence of 23.4, when the support is called in.
  example: Hold one aircraft for close air support while two zones face a counterattack. By 21.0 and 7.2 you commit it before either battle. By 21.2 you can see the first battle out, and then decide.
  fix: In 21.2, replace the reference to 23.4 with the Defensive CAS Phase. 23.4 has no step for close air support.
  table:
    components: {base: practice}
    position:
      units: {Kabul: [Marines 1], Kandahar: [Marines 2], Persian Gulf: [Gunships 1]}
      islamists: {Kabul: {revealed: [{type: air defence, combat: 2}]}, Kandahar: {revealed: [{combat: 2}]}}
    orders: [{cas: Gunships 1}]
    place: Kabul
    look_at: Kabul and Kandahar both face a counterattack. When must Gunships 1 choose between them?

- kind: contradiction
  covers: [["22.1", "8.9"]]
  title: Aircraft in a zone are both limited and unlimited
  summary: 22.1 and 8.9(2) let any number of aircraft attack one zone. The paragraph on over-stacking in 8.9 holds aircraft to the zone's stacking limit.
  example: Take a zone that has a stacking limit and a revealed Islamist, and strike it with one aircraft more than that limit. 22.1 allows it, and the end of 8.9 does not.
  fix: Delete the sentence on air units from the over-stacking paragraph of 8.9.

- kind: contradiction
  covers: [["22.2", "18.0"]]
  title: Does a drone's 6 cost an NP?
  summary: 22.2 charges 1 NP for any strike that rolls a 6, and drones roll as aircraft do. 18.0(3) says that drones cause no loss of NP, which may mean only that using one up is free.
  example: Strike a revealed Islamist with one drone, and roll a 6. By 22.2 you lose 1 NP, and by 18.0(3) perhaps none.
  fix: In 18.0(3), say that expending a drone costs no NP, but that collateral damage (22.2) still does.
  table:
    components: {base: practice}
    position: {np: 20, assets: {drone: 1}, islamists: {Kabul: {revealed: [{combat: 2}]}}}
    orders: [{strike: drone, at: Kabul}]
    look_at: The drone that strikes Kabul. If it rolls a 6, is an NP lost?

- kind: contradiction
  covers: [["23.3", "23.2"]]
  title: Attacks are both optional and mandatory
  summary: 23.2 leaves attacks in the Ground Combat Phase to the player. 23.3 requires a battle in every zone that holds both sides.
  example: Put one weak Coalition unit in a zone with three Islamists, and begin the Ground Combat Phase. By 23.2 it may sit still, and by 23.3 it must attack.
  fix: Delete the last sentence of 23.2(1), so that attacks are mandatory as in the sequence of play (7.2).
  table:
    components: {base: practice}
    position: {units: {Kabul: [NATO Infantry 1]}, islamists: {Kabul: {revealed: [{combat: 2}, {combat: 2}, {combat: 3}]}}}
    place: Kabul
    look_at: NATO Infantry 1 shares Kabul with three Islamists. Must it attack them?

- kind: gap
  covers: [["9.1", "11.2"]]
  title: Iranian units have nowhere to deploy
  summary: By 9.1, Iranian units generally enter by mobilization. 11.2 says where every other sort of unit deploys, and leaves them out.
  example: Pay for an Iranian unit in the Mobilization Phase. No part of 11.2 says where to put it.
  fix: If they enter only by event, say so in 9.1. If they can be bought, give them a place in 11.2.
  table:
    components: {base: practice}
    position: {np: 20}
    orders: [{mobilize: Iranian Guards, to: Pakistan}]
    refused_by: "11.2"

- kind: gap
  covers: [["10.2", "23.2", "20.2"]]
  title: A terror spectacular can hardly ever take effect
  summary: A terror spectacular works only if combat reveals it (10.2). But a battle needs Coalition ground units in the zone, and those reveal every Islamist before the battle starts (20.2).
  example: March a unit into a zone that holds a concealed terror spectacular and one other Islamist. The Reveal Phase turns it up outside any battle, so it is removed with no effect.
  fix: In 10.2, say that a spectacular which ground units reveal stays for their battle in that zone.
  table:
    components: {base: practice}
    position: {units: {Bagram: [Marines 1]}, islamists: {Kabul: {hidden: 2}}}
    orders: [{march: Marines 1, path: [Kabul]}]
    look_at: Suppose that one hidden counter in Kabul is a spectacular. Marines 1 reveal it before the battle.

- kind: gap
  covers: [["12.1", "17.5"]]
  title: A damaged aircraft is in the wrong place to refit
  summary: An aircraft refits only in the Air Tasking Boxes (12.1). But it goes back to a Staging Area after each mission (17.5), and is not tasked again until after the next Refit Phase (7.2).
  example: Have air defence reduce an aircraft on turn 1, and return it to the Persian Gulf. In the Refit Phase of turn 2 it is still there, so it cannot refit.
  fix: In 12.1, have air units refit in a Staging Area.
  severity: changes play
  why: On any reading, an aircraft cannot refit in the turn after it is hit.
  table:
    components: {base: practice}
    position: {turn: 2, np: 20, units: {Persian Gulf: [Gunships 1]}, reduced: [Gunships 1]}
    orders: [{refit: Gunships 1}]
    place: Persian Gulf
    refused_by: "12.1"

- kind: example
  covers: [["16.1", "16.4"]]
  title: The example of movement is illegal
  summary: The example in 16.1 moves a unit from Kabul through Khyber to Tora Bora. Khyber is a mountain zone (8.3), and 16.4 ends a move there.
  example: Put a US unit in Kabul, and move it to Khyber. By 16.4 it must stop, one zone short of where the example takes it.
  fix: Give the example a route through a clear zone. If a road is meant to lift the stop, say so in 16.4.

- kind: exploit
  covers: [["8.5", "17.1", "11.2"]]
  title: Aircraft parked in a tasking box escape the basing limit
  summary: Only aircraft in a Staging Area count against its number (8.5), and only a completed mission sends one back (17.5). So idle aircraft can wait in a tasking box while new ones take their places. No rule says where they go if they later fly and find every area full.
  example: Fill every Staging Area with aircraft. On turn 1, assign one to close air support and do not fly it. On turn 2, mobilize another into the place that it left.
  fix: In 17.1, say that an aircraft in a tasking box keeps its place in its Staging Area, and returns there at the end of the turn.

- kind: exploit
  covers: [["16.1", "19.1"]]
  title: Can a FOB be flown?
  summary: 16.1 says that a FOB cannot move once it is placed, but only among the allowances for ground movement. 19.1 lets any US or NATO ground unit transfer by air, and 19.4 does not except FOBs.
  example: Build a FOB at one airbase, and transfer it by air to another that you hold.
  fix: In 19.4, add FOBs to the units that cannot be moved by air.
  severity: cosmetic
  why: Few players would read 16.1 so narrowly.

- kind: exploit
  covers: [["19.4", "15.0"]]
  title: Staging carries units that cannot fly
  summary: Northern Alliance and Iranian units cannot be moved by air (19.4). But any Coalition unit can change Staging Area (15.0), which takes them across the map all the same.
  example: March a Northern Alliance unit into one Staging Area. In the next Staging Phase move it to another, from where it can march back in on the far side of the country.
  fix: In 15.0, limit moves between Staging Areas to US and NATO units.

- kind: exploit
  covers: [["19.5"]]
  title: Two air assaults reach anywhere
  summary: 19.5 forbids a flight from one zone with no base to another. But no rule limits a unit to one flight, and 19.9 pins it only if it lands in Afghanistan.
  example: Put an airmobile unit in a zone with no airbase. Assault to a Staging Area, and in the same phase assault again to any other zone.
  fix: In 19.8, allow each unit one air move in a turn.

- kind: exploit
  covers: [["19.3", "15.0"]]
  title: Staging gets round the air capacity of a Staging Area
  summary: 19.3 caps the ground units that fly out of or into a Staging Area in a phase. Staging (15.0) carries them between the same areas, and counts against no capacity.
  example: Move a unit from one Staging Area to another in the Staging Phase. It uses none of either area's capacity, where the same move as an air transfer would use both.
  fix: In 15.0, say that staging does not count against air capacity, if that is intended.
  severity: cosmetic
  why: Staging is a phase of its own, so this is probably intended.
