"""A scenario and its copy: what goes to the copy, and what stays in the scenario as a what-if of its own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ...model.rulebook.messages import counted
from ..definition import GameDefinition
from ..named_files import COPY
from ..schema.layers import EntryChange, agree
from ..text.errors import first_few
from ..text.rewrite import rewritten
from ..text.source import Entries, Text, from_data, to_data
from ..text.syntax import parse
from .store import CopyUpdate


def own_components(written: object) -> Entries:
    """What stands under `components:` in a scenario, but for the name of its copy."""
    tree = from_data(written, "", [])
    return Entries({key: one for key, one in tree.items() if key != COPY} if isinstance(tree, Entries) else {})


def on_a_copy(name: str, own: Mapping[str, Any]) -> str | dict[str, Any]:
    """What to write under `components:`, in the shortest form."""
    return {COPY: name, **own} if own else name


def what_must_stay(
    definition: GameDefinition, own: Entries, copy: Entries, among: Sequence[EntryChange] = ()
) -> Entries:
    """A scenario's own components, less what its copy says too: all of that, or only what is `among` these changes."""
    layers, wanted = definition.layers, {one.identity[:length] for one in among for length in range(1, 9)}
    held = layers.entries(Entries({"base": Text("printed"), **copy}))
    repeated = [
        EntryChange(identity, entry, None)
        for identity, entry in layers.entries(own).items()
        if identity in held and (entry.sort == "row" or agree(held[identity], entry))
        if not among or identity in wanted or identity == ("base",)
    ]
    rest, meant = layers.changed(own, repeated), layers.laid_over(copy, own)
    # Without a block of the scenario's own, the copy's exceptions to it would show.
    unsettled = {one.identity[0] for one in layers.changes(meant, layers.laid_over(copy, rest))}
    return Entries(rest | {key: own[key] for key in own if key in unsettled and layers.is_hexes(key)})


def facts_to_move(definition: GameDefinition, own: Entries) -> Entries:
    """All that a scenario states of the components, but for any placeholders that its starter file came with."""
    starter = parse(definition.starter(), "", []) if definition.shipped("starter.yaml") else None
    placeholders = own_components(isinstance(starter, Entries) and starter.get("components"))
    return what_must_stay(definition, own, placeholders)


def starter_on(name: str, starter: str) -> str:
    """A starter file with the name of a copy in place of its own components, and of its advice on writing them."""
    tree = parse(starter, "", [])
    assert isinstance(tree, Entries)
    line = rewritten("components: x\n", {"components": name}).rstrip() + "  # your map, counters and charts\n"
    if "components" not in tree:
        before, marker, after = starter.partition("\nposition:")
        return f"{before}\n{line}{marker}{after}"
    start = next(key for key in tree if key == "components").spot.start  # type: ignore[attr-defined]
    return starter[:start] + line + starter[starter.index("\n\n", start) + 1 :]


def told(outcome: CopyUpdate, name: str, keeper: str, replacements: bool = True) -> list[str]:
    """What a user should know of the changes that were offered to the copy of this name."""
    notes = []
    replaced = [
        f"{one.new} (it was {_value(one)})" for one in outcome.made if one.old and one.new and one.new.sort == "value"
    ]
    if replaced and replacements:
        notes.append(f"Changed in your copy, {name}: {first_few(replaced)}.")
    if outcome.differing:
        other = first_few([f"{one.entry}{f' (it has {_value(one)})' if one.old else ''}" for one in outcome.differing])
        notes.append(f"Your copy, {name}, says otherwise and is not changed by {other}. That stays in {keeper} alone.")
    if unfit := [str(one.entry) for one in outcome.unfit if one.entry.sort != "row"]:
        why = f"the copy lacks what {'they rest' if len(unfit) > 1 else 'it rests'} on, or contradicts it"
        notes.append(f"{counted(len(unfit), 'fact')} stayed in {keeper} alone, since {why}: {first_few(unfit)}.")
    return notes


def _value(change: EntryChange) -> object:
    return change.old and to_data(change.old.value)
