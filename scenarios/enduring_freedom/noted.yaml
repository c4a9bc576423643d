# Faults that a model noted by reading the rulebook. They are model-labelled: no search finds or tests them.
# docs/audit.md describes the keys.

- kind: contradiction
  rules: ["8.6", "17.0"]
  summary: "8.6 has assets, which by 3.5 drones are, take no room in a Staging Area. 17.0 makes drones air units, which by 17.1 do."
  settled_by: ["drones: assets"]

- kind: gap
  rules: ["3.9"]
  summary: "3.9 shares the faces of one die equally among the alternatives, which cannot be done for four, five, or more than six."

- kind: gap
  rules: ["9.3", "11.2", "13.1"]
  summary: "9.3 and 11.2(4) have ISR reveal a Northern Alliance unit, but the procedure in 13.1 reveals only Islamists."

- kind: gap
  rules: ["11.1", "4.1"]
  summary: "Assets can have fractional prices (11.1), the NP track counts whole points (4.1), and no rule says how to round."
  settled_by: ["fractions: by-kind", "fractions: together"]

- kind: gap
  rules: ["11.2"]
  summary: "11.2(1) deploys units in an activated Staging Area, and no rule says what activates one."
  settled_by: ["activation: all"]
  missing: the map and the events of 29.0

- kind: gap
  rules: ["17.5"]
  summary: "An aircraft must go back to a Staging Area that has room (17.5), and no rule says what happens if none has."
  reading: "Idle aircraft stay in their boxes, so that others can fill their slots."
  settled_by: ["aircraft-slots: kept"]

- kind: data
  rules: ["3.4", "10.2"]
  summary: "The list of special counters in 3.4 leaves out option (10.2)."

- kind: data
  rules: ["7.2", "19.1", "19.5"]
  summary: "The list of air moves of ground units in 7.2 leaves out transfer between zones (19.1) and air assault (19.5)."

- kind: data
  rules: ["8.7", "6.0"]
  summary: "The list of places for an aircraft in 8.7 leaves out Mobilization Box (6.0(7))."

- kind: data
  rules: ["9.3", "6.0"]
  summary: "The list of ways to reveal a Northern Alliance unit in 9.3 leaves out the opening intelligence (6.0(6))."

- kind: data
  rules: ["17.4", "7.2"]
  summary: "The list of places from which an aircraft launches in 17.4 leaves out Staging Area (7.2)."

- kind: data
  rules: ["20.2", "6.0", "10.2"]
  summary: "The list of ways to reveal an Islamist in 20.2 leaves out the opening intelligence (6.0(6)) and the intelligence counter (10.2)."

- kind: data
  rules: ["23.4", "10.2"]
  summary: "The list of Islamist modifiers for the edge in 23.4 leaves out a terror spectacular (10.2)."

- kind: data
  rules: ["23.4", "21.2"]
  summary: "The list of stages of a battle in 23.4 leaves out calling in close air support (21.2)."
