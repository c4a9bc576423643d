"""The text to save for a scenario that is given other orders."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ..load import Document
from ..named_files import game_file_in, path_from, paths_in, rule_files_in
from ..text.rewrite import text_to_save
from ..text.source import from_data, to_data


def with_orders(document: Document, orders: Sequence[int | Mapping[str, object]], path: Path) -> str:
    """The text of the document with other orders, to be saved at `path`. A number stands for that order of its own."""
    data = data_for(document, path)
    if orders or "orders" in data:
        data["orders"] = [
            data["orders"][one] if isinstance(one, int) else to_data(from_data(one, "", [])) for one in orders
        ]
    return text_to_save(path, data, document.text, amend_items=False)


def data_for(document: Document, path: Path) -> dict[str, Any]:
    """The document as plain data, with the files that it names named from the folder of `path`."""
    data: dict[str, Any] = to_data(document.tree)
    if game := game_file_in(document.tree, document.folder):
        data["game"] = path_from(path.parent, document.folder, game)
    for section, name in paths_in(document.tree, document.definition).items():
        owner = data["components"] if section else data
        owner[section or "components"] = path_from(path.parent, document.folder, name)
    moved = {str(name): path_from(path.parent, document.folder, name) for name in rule_files_in(document.tree)}
    if moved and isinstance(rules := data["house_rules"], list):
        data["house_rules"] = [moved[one] if isinstance(one, str) else one for one in rules]
    elif moved:
        [data["house_rules"]] = moved.values()
    return data
