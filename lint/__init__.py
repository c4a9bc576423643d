"""Finding faults in the numbers and cross-references of any numbered rulebook, from its text alone."""
