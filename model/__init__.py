"""What the games are. No solver, no files, no printing."""
