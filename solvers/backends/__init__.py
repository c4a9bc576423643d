"""Translates terms for CP-SAT and Z3, and runs them. Each is slow to load, so it is imported only when needed."""

from .search import Maximize

ENGINES = {"cpsat": "CP-SAT", "z3": "Z3"}


def engine(name: str) -> Maximize:
    """The search of the solver with this key in `ENGINES`."""
    if name == "z3":
        from .z3_counts import maximize as on_z3

        return on_z3
    from .cpsat import maximize

    return maximize
