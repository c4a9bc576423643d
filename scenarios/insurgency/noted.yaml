# Faults that a model noted by reading the rulebook. They are model-labelled: no search finds or tests them.
# docs/audit.md describes the keys.

- kind: gap
  rules: ["2.3.1", "2.5", "6.5", "2.7.1.1", "2.7.1.2"]
  summary: "No rule gives the IP for a PAC that disperses, a DAC that clearing disperses, or a DAC that a strike kills."
  settled_by: ["ip-for-losses: none"]

- kind: gap
  rules: ["4.2"]
  summary: "4.2 does not say in which hex the DAC from a rally goes."
  settled_by: ["rally-hex: same"]

- kind: data
  rules: ["2.1", "4.1", "4.2"]
  summary: "The list of times when an insurgent must be shown in 2.1 leaves out Terror (4.1) and a rally (4.2)."

- kind: data
  rules: ["2.5", "6.3.3", "6.9"]
  summary: "The list of ways to remove an insurgent from a center in 2.5 leaves out recon (6.3.3) and detection (6.9)."

- kind: data
  rules: ["2.7.1", "2.7.1.1"]
  summary: "The book gives the number of the rule on elimination as 2.7.2 (2.7.1) and as 2.7.1.1 (2.7.1.1)."

- kind: data
  rules: ["2.7.1", "2.7.1.3"]
  summary: "The book gives the abbreviation for Insurgency Points as IP (2.7.1) and as IRP (2.7.1.3)."

- kind: data
  rules: ["6.2.1.1"]
  summary: "The book gives the unit that keeps a center Insurgent as an Active DAC (6.2.1.1) and as any DAC (6.2.1.1)."
