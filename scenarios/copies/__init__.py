"""An owner's copy of a game: the one file that holds what is in the box."""
