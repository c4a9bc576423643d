"""The rulebook, a file to a chapter. Each function is one statement, under its rule number."""
