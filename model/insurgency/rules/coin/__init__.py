"""5 and 6: the COIN side's forces, supply and special assets."""
