# House rules, to test against the book: one clashes with it, and one bans nothing new.
# Try: staffwork audit house-rules.yaml, then add --compare default
format: 1
game: enduring-freedom
house_rules:
  - id: H1
    permit: assault
    when: unit.elite and unit.airmobile and unit.contingent == 'US' and unit.type == 'airborne' and origin.kind == 'staging'
  - {id: H2, forbid: transfer, when: unit.contingent == 'Iranian'}
  - {id: H3, forbid: march, when: unit.heavy and target.terrain == 'mountain'}
