"""Checks that a game's rules are well formed, and that the solvers can take them."""
