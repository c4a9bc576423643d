"""A turn with its orders left open, as counts for a solver to choose."""
