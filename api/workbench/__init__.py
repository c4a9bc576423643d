"""What the commands, the page and the map need beyond the public functions. None of it is public."""
