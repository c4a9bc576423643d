"""Searches for orders: the best plan, the smallest fix, and where a unit can get to."""
