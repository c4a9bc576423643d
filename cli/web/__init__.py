"""The server of the local page, which asks everything through the API. Its routes are private to it."""
