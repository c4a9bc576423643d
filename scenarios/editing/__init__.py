"""Edits a scenario from the page: drafts with undo, forms, and who stated each value."""
