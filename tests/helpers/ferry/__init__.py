"""Ferry, an invented game with a rulebook of five rules. docs/adding-a-game.md walks through it."""
