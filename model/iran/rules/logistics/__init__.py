"""8, 10 and 11: reinforcements, replacements and supply."""
