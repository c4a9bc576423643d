"""What a turn's orders leave to the dice: battles, attacks on a table, single rolls, and an owner's procedures."""
