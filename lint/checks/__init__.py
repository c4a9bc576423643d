"""The linter's checks, one to a module."""
