# Faults that a model noted by reading the rulebook. They are model-labelled: no search finds or tests them.
# docs/audit.md describes the keys.

- kind: data
  rules: ["6.2", "6.2.7"]
  summary: "The book gives the sort of the Indian Ocean's box as Holding (6.2) and as At Sea (6.2.7)."

- kind: data
  rules: ["8.3"]
  summary: "The book gives the number of the rule on where Allied ships arrive as 8.3 (8.3) and as 8.3.1 (8.3)."

- kind: data
  rules: ["8.4.1", "13.3", "17.9"]
  summary: "The book gives the name of the US bombers' Basing Box as USA/Diego Garcia (8.4.1), USA/Diego Garcia/Guam (13.3) and as USA/Guam (17.9)."

- kind: data
  rules: ["8.7", "17.1.3", "17.6", "17.7", "17.8"]
  summary: "The list of nations with Replacement Points in 8.7 leaves out France (17.1.3, 17.6, 17.7, 17.8)."

- kind: data
  rules: ["10.0"]
  summary: "The list of rule numbers on isolation in 10.0 has 10.1 more than once."

- kind: data
  rules: ["11.0", "17.1.3"]
  summary: "The list of games with supply in 11.0 leaves out Standard (17.1.3)."

- kind: data
  rules: ["12.1", "17.3.2.2"]
  summary: "The book gives what an intervening Western nation adds to Electronic Detection as nothing (12.1) and as its own attempts (17.3.2.2)."

- kind: data
  rules: ["13.6", "8.4.4"]
  summary: "The list of bases for Commonwealth and French aircraft in 13.6 leaves out Carrier Basing Box (8.4.4)."

- kind: data
  rules: ["13.7", "17.6", "17.7", "17.8"]
  summary: "The book gives the number of the rule on lack of runways as 13.7 (13.7, 17.6) and as 13.8 (17.7, 17.8)."

- kind: data
  rules: ["14.0", "14.1.1"]
  summary: "The book gives the number of the rule on who launches cruise missiles as 14.0 (14.0) and as 14.1 (14.1.1)."

- kind: data
  rules: ["14.3.3.1", "16.11"]
  summary: "The book gives the time in which Iran may place one nuclear marker as a turn (14.3.3.1) and as a Strike Phase (16.11)."
  reading: "16.11 allows an attempt in each of a turn's Strike Phases."
  settled_by: ["nuclear-rate: turn", "nuclear-rate: phase"]

- kind: data
  rules: ["16.8", "14.3.1"]
  summary: "The book gives the time at which Iran uses chemical weapons as a combat (16.8) and as a Strike Phase (14.3.1)."
  missing: the series rules

- kind: data
  rules: ["16.12", "14.3.3.1"]
  summary: "The list of nuclear targets that aerial delivery adds in 16.12 leaves out At Sea Boxes (14.3.3.1)."
  settled_by: ["nuclear-at-sea: no", "nuclear-at-sea: yes"]

- kind: data
  rules: ["16.13", "17.1.3"]
  summary: "The list of conditions on a Standard game's interventions in 16.13 leaves out an intervention level (17.1.3)."

- kind: data
  rules: ["16.13.3", "17.1.3"]
  summary: "The book gives the number of Air Points that Russia adds as 12 (16.13.3) and as 8 (17.1.3)."

- kind: data
  rules: ["16.13.4", "17.1.3"]
  summary: "The book gives the number of Air Points that PRC adds as 12 (16.13.4) and as 8 (17.1.3)."

- kind: data
  rules: ["16.13.4.1", "17.3.2.3"]
  summary: "The book gives the least level at which the PRC's optional aircraft come as 1 (16.13.4.1) and as 2 (17.3.2.3)."
  settled_by: ["prc-aircraft: level-2", "prc-aircraft: any-level"]
