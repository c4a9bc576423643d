"""What a file can state beyond `facts.py`, a module to each part of the rules that reads it."""

# Each declares its keys as it is imported, so this is their order in the schema and on the page's forms.
from . import ground, fighting, events, scoring, logistics, sea  # isort: skip

__all__ = ["events", "fighting", "ground", "logistics", "scoring", "sea"]
