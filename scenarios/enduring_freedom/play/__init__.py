"""A game of Enduring Freedom in progress: its log, and the record that keeps it."""
