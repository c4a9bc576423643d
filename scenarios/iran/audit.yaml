# What the audit sets up.

# Exploits are sought from this position: an Advanced scenario, before anything is chosen.
proving_ground:
  scenario: strategic-surprise

# The book's worked examples are sums, and stand beside their rules.
examples: []
