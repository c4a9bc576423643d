"""Applies a game's rules to a position: the rules in force, the turn as it unfolds, and the judge of orders."""
