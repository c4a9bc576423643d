"""Which procedures and house rules a copy has, once its own are laid over those of its base, and the names in them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ....model.enduring_freedom import facts
from ...language.written import Rule
from ...schema.names import Names, key
from ...schema.values import ValuesReader
from .written import Procedure, Result


class Entered(NamedTuple):
    """The procedures that a file comes to, and the house rules that go with them."""

    procedures: Sequence[Procedure]
    house_rules: Sequence[Rule]
    stand_ins: frozenset[str]
    """The ids of the procedures that are the base's."""


def entered(layers: Sequence[Mapping[str, Any]]) -> Entered:
    """The last layer is the owner's. A stand-in goes if they have its id, or any procedure at its point."""
    *bases, own = layers
    procedures, rules = own.get("procedures", ()), own.get("house_rules", ())
    points, ids = {one.at for one in procedures}, {key(one.id) for one in procedures}
    every = (one for base in bases for one in base.get("procedures", ()))
    kept = [one for one in every if one.at not in points and key(one.id) not in ids]
    used = {key(rule) for result in _results([*kept, *procedures]) for rule in result.turn_on}
    used -= {key(one.id) for one in rules}
    ours = [one for base in bases for one in base.get("house_rules", ()) if key(one.id) in used]
    return Entered([*kept, *procedures], [*ours, *rules], frozenset(one.id for one in kept))


def declare_names(file: ValuesReader, procedures: Sequence[Procedure], rules: Sequence[Rule]) -> None:
    """Enter the events, and the rules that a result turns on, so that a position can name them."""
    events, switched = file.names(facts.EVENTS), file.names(facts.SWITCHED_RULES)
    if any(keys[-1] == "house_rules" or "procedures" in keys for keys in file.unread) or file.base_unread:
        events.unread = switched.unread = ("",)
    ids = Names("house rule", file.mistakes, names=(str(one.id) for one in rules))
    ids.unread = switched.unread
    for one in (one for one in procedures if one.once):
        events.declare(one.id)
    for result in _results(procedures):
        if result.name:
            events.declare(result.name)
        for name in result.turn_on:
            switched.declare(ids.find(name, "Add it under `components: house_rules`.") or name)


def _results(procedures: Sequence[Procedure]) -> Iterator[Result]:
    return (result for one in procedures for result in (one.result, *one.table.values()) if result)
