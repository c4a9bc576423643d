"""Finds the structure of a rulebook's plain text: its headings, titles, footers and references."""
