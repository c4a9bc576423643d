"""A plain second reading of the Enduring Freedom rules, for differential tests. It imports nothing from Staffwork."""
