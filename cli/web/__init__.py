"""The table: a local page that asks everything through the API. Its routes are private to it."""
