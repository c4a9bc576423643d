"""What the tests share: short ways to set up each game, seeded positions, and the naive referee."""
