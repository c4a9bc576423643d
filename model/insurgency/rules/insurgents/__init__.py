"""2 to 4: the insurgents' counters, and what only they can do."""
