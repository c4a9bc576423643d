"""The rest of a game, in the figures that the best turn plans with."""
