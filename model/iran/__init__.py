"""Next War: Iran, by its game-specific rules."""
