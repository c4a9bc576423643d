"""A plain second reading of the games' rules and of the rule language. It imports nothing from Staffwork."""
