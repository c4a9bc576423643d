"""The dice of a turn in one zone: who fights, what they roll, and what comes of it."""
