# House rules in a file of their own: a warning of who must roll for sustainment.
# Try: staffwork check sustainment.yaml
format: 1
game: enduring-freedom
components: {base: practice}
house_rules: rules/sustainment.yaml
position:
  turn: 3
  np: 24
  jihad: 7
  units:
    Bagram: [US Engineers 1, Light Infantry 1]
    Panjshir: [US SOF 1]
orders:
  - {march: Light Infantry 1, path: [Panjshir]}
