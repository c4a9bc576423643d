"""Working facts out from a file and its scenario, for the board to answer with."""
