"""The solvers' readings of terms. Each is imported only when it is needed, since loading one takes a while."""

from .search import Maximize

ENGINES = {"cpsat": "CP-SAT", "z3": "Z3"}


def engine(name: str) -> Maximize:
    if name == "z3":
        from .z3_counts import maximize as on_z3

        return on_z3
    from .cpsat import maximize

    return maximize
