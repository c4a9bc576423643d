# Faults that a model noted by reading the rulebook. They are model-labelled: no search finds or tests them.
# docs/errata.md describes the keys.

- kind: gap
  rules: ["2.5", "2.7.1.2", "2.3.1"]
  severity: unclear
  title: Does a DAC that a clearing disperses earn Insurgency Points?
  summary: A successful clearing can disperse DACs, and 2.5 cites 2.7.1.2 for that. But 2.7.1.2 pays only for a dispersal before combat (2.3.1).
  example: Clear a Town that holds two DACs, both at Strike 2. One is eliminated for 1 IP, and the other disperses. Does it bring 2 IP and a COIN VP, or nothing?
  fix: In 2.7.1.2, say that dispersal by a clearing earns nothing.
  settled_by: ["ip-for-losses: none"]
  table:
    components: {base: practice}
    position: {phase: reorganization, units: {"0303": [Rifle Brigade]}, hexes: {"0303": {control: insurgent, dacs: 2, active: 2, er: 4}}}
    orders: [{clear: Rifle Brigade}]
    place: "0303"
    look_at: The clearing of 0303. Suppose that it succeeds with both DACs at Strike 2. What does the one that disperses earn?

- kind: gap
  rules: ["4.2"]
  severity: unclear
  title: Where does a rallied DAC go?
  summary: 4.2 trades a PAC in a Population Center for a DAC, and does not say where the DAC is placed.
  example: Rally a PAC in a Town. The DAC might go in that hex, or anywhere that 2.7.3 allows.
  fix: In 4.2, place the DAC in the hex that the PAC was in.
  settled_by: ["rally-hex: same"]
  table:
    components: {base: practice}
    position: {phase: reinforcement, ip: 0, pool: 3, pacs: 0, hexes: {"0407": {pacs: 1}}}
    orders: [{rally: "0407"}]
    look_at: The PAC in the town of 0407 rallies. Must the DAC appear there?

- kind: data
  rules: ["2.5", "6.3.3", "6.9"]
  severity: unclear
  title: Can detection remove a PAC from a town?
  summary: By 2.5, only a clearing, a strike or a raid removes an insurgent from a Population Center. But a PAC is removed whenever it is detected, by SOF recon (6.3.1, 6.3.3) or electronically (6.9).
  example: Hide a PAC in a City, and detect it electronically. 6.9 removes it, and 2.5 does not allow that.
  fix: In 2.5, add the detection of a PAC to the list.
  table:
    components: {base: practice}
    position: {phase: sof, hexes: {"0906": {pacs: 1}}}
    orders: [{detect: "0906"}]
    look_at: The PAC in the city of 0906. If the detection succeeds, is it removed?

- kind: data
  rules: ["6.2.1.1"]
  severity: unclear
  title: Does a hidden DAC keep control of a town?
  summary: One sentence of 6.2.1.1 keeps a Population Center Insurgent only while an Active DAC is in it. It then restates that as losing control when there is no DAC at all.
  example: Leave one DAC on its FOW side in a Town that the insurgents control, and reach the Hex Control step. The first half of the sentence gives the Town to COIN, and the second does not.
  fix: Make the second half speak of an Active DAC too.
  table:
    components: {base: practice}
    position: {phase: reorganization, hexes: {"0407": {control: insurgent, dacs: 1}}}
    place: "0407"
    look_at: The only DAC in the Insurgent town of 0407 is hidden. Who has the town after the Hex Control step?

- kind: data
  rules: ["2.1", "4.1", "4.2"]
  severity: cosmetic
  title: The list of times to show a unit is short
  summary: The list in 2.1 of when an insurgent is turned face up leaves out Terror (4.1) and a rally (4.2).
  example: Make a Terror attempt. 4.1 flips the PAC, for a reason that 2.1 does not have.
  fix: Add both to the list in 2.1.

- kind: data
  rules: ["2.7.1", "2.7.1.1"]
  target: 2.7.2
  severity: cosmetic
  title: A reference to 2.7.2, which is not there
  summary: 2.7.1 cites 2.7.2 for elimination. The book has no 2.7.2, and that rule is 2.7.1.1.
  example: Follow the reference in 2.7.1.
  fix: Cite 2.7.1.1, and renumber 2.7.3 and 2.7.4 to close the gap.

- kind: data
  rules: ["2.7.1", "2.7.1.3"]
  severity: cosmetic
  title: IRP for IP
  summary: 2.7.1.3 pays for a Town in IRP, which is defined nowhere. Insurgency Points are IP (2.7.1).
  example: Collect the income for a Town under 2.7.1.3.
  fix: In 2.7.1.3, change IRP to IP.
