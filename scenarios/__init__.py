"""Reading and writing users' files; the shipped components and examples, as data."""
