"""The files that an audit makes from a user's, to search and to show its findings."""
