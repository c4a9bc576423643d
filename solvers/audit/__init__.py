"""Searching a game's statements for contradictions, gaps, bad examples, bad data, idle clauses and exploits."""
