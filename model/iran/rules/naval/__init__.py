"""5.5 and 6.2.7: ships, patrol boats, submarines, mines and the Naval SSMs."""
