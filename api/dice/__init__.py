"""`odds`: of a typed battle, of the battles that the orders bring, or of attacks on a table of results."""
