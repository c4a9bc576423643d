"""Reading a file again with other orders. The rest is not read anew, and what is known of its board is kept."""

from __future__ import annotations

from copy import copy
from dataclasses import replace

from ..model.engine.board import DeclaredBoard
from ..model.engine.turn import share_readings
from .load import Document, reread
from .schema.validate import validate
from .text.errors import InputError
from .text.source import Entries, Node, at


def with_orders(document: Document, orders: Node) -> Document:
    """What `reread` gives with these orders in place of the file's, while the files that it names are unchanged."""
    basis, tree = document.basis, _with(document.tree, orders)
    if basis.reader.tree.get("orders") is not basis.whole.get("orders"):  # The reader has added some of its own.
        return reread(document, tree, [])
    reader, mistakes = copy(basis.reader), basis.reader.mistakes
    reader.tree, reader.notes = _with(reader.tree, orders), list(reader.notes)
    mistakes.clear()  # The reader's tables of names hold this very list.
    try:
        short = at(Entries({key: one for key, one in reader.tree.items() if key != "components"}), tree.spot)
        written = validate(reader.format.file_like(reader.tree), short, mistakes)
        reader.file = reader.file.model_copy(update={"orders": dict(written)["orders"]})
        scenario = reader.scenario()
    except InputError:
        return reread(document, tree, [])
    if mistakes:
        return reread(document, tree, [])
    old, new = document.scenario.board, scenario.board
    if isinstance(old, DeclaredBoard) and isinstance(new, DeclaredBoard) and new.has_the_facts_of(old):
        share_readings(old, new)
    scenario = replace(scenario, notes=(*document.notes, *scenario.notes))
    return replace(document, scenario=scenario, tree=tree, vocabulary=reader.vocabulary, text=None)


def _with(tree: Entries, orders: Node) -> Entries:
    rest = {key: one for key, one in tree.items() if key != "orders"}
    return at(Entries(rest if orders is None else tree | {"orders": orders}), tree.spot)
