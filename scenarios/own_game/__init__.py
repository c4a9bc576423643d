"""A user's own game: from the mapping under `game:` to the same record that a shipped game fills."""
