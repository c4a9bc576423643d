"""What the page and the map ask of an open scenario or game. None of it is public."""
