"""Exact odds for the procedures that a game declares."""
