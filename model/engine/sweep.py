"""Finding the few places, or units, of which a term can hold, without reading it in full for each.

Most places are quiet: they have no piece, and no order has added to a tally there. All of those read a term alike,
with its local counts at nothing. What then remains is mostly plain false, or hangs on facts alone and is kept.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import lru_cache

from ..logic.evaluate import atoms, substitute
from ..logic.terms import FALSE, ZERO, Atom, Term
from ..rulebook.symbols import PLACE, UNIT, Binding, Census, Step, Tally
from .turn import Turn, reads_a_count


def where_it_may_hold(turn: Turn, subject: Term, bindings: Sequence[Binding]) -> Sequence[Binding]:
    """These bindings of a place, or of a unit and its place, less some or all at which it is false or nothing."""
    if not bindings or PLACE not in bindings[0]:
        return bindings
    local, quiet = _when_quiet(turn.here(subject))
    busy, quiet = turn.places_counted(local), turn.read(quiet)
    if quiet is FALSE or quiet is ZERO:
        return [one for one in bindings if one[PLACE] in busy] if busy else []
    if reads_a_count(quiet):
        return bindings
    known: dict[Hashable, bool] = turn.memo("where a term that reads no count may hold").setdefault(quiet, {})

    def may_hold(binding: Binding) -> bool:
        if (found := known.get(key := (binding.get(UNIT), binding[PLACE]))) is None:
            value = turn.read(quiet, binding)
            found = known[key] = value is not FALSE and value is not ZERO
        return found

    return [one for one in bindings if one[PLACE] in busy or may_hold(one)]


@lru_cache(maxsize=5000)
def _when_quiet(subject: Term) -> tuple[list[Atom], Term]:
    """The censuses and tallies of `PLACE` that it reads, and the term with each of them at nothing."""
    counts = (one for one in atoms(subject) if isinstance(one.symbol, Census | Tally))
    local = [one for one in counts if one.things[:-1] == (PLACE,) and isinstance(one.things[-1], Step)]
    return local, substitute(subject, dict.fromkeys(local, ZERO)) if local else subject
