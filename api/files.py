"""Opening, saving and starting files."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, TypeAlias

from ..model.rulebook.orders import Order
from ..scenarios.editing.new_orders import with_orders
from ..scenarios.games import DEFAULT_GAME, GAMES, find_game
from ..scenarios.load import Document, load_data, load_file, with_entries
from ..scenarios.text.errors import InputError, Mistake, quoted, refusal, suggestion
from ..scenarios.text.save import file_text, wants_json, write_files, write_text
from ..scenarios.text.source import Items, from_data, spot_of, to_data
from ..scenarios.text.syntax import parse

PathLike: TypeAlias = str | os.PathLike[str]


class Scenario:
    """A scenario that has been read and found well formed. `load` makes one."""

    def __init__(self, document: Document) -> None:
        self._document = document

    def line_of(self, order: int) -> int | None:
        """The line on which one of the file's orders is written, if it came from a file."""
        orders = self._document.tree.get("orders")
        return spot_of(orders[order]).line if isinstance(orders, Items) else None


def load(source: PathLike | Mapping[str, object]) -> Scenario:
    """Read a YAML or JSON file, or a mapping of the same shape. Raises `InputError`, with every mistake."""
    return Scenario(load_data(source) if isinstance(source, Mapping) else load_file(Path(source)))


def save(
    scenario: Scenario, orders: Sequence[Mapping[str, object]], path: PathLike, *, overwrite: bool = False
) -> None:
    """Write the scenario with these orders in place of its own. Comments, and the orders that stay, are untouched."""
    document = scenario._document
    mistakes: list[Mistake] = []
    wanted = with_entries(document, {"orders": from_data(orders, "orders", mistakes)}).orders
    if mistakes:
        raise InputError(*mistakes)
    unused = dict(enumerate(document.scenario.orders))
    listed: list[int | Mapping[str, object]] = []
    for order, written in zip(wanted, orders, strict=True):
        index = next((index for index, own in unused.items() if own == order), None)
        listed.append(written if index is None else index)
        unused.pop(-1 if index is None else index, None)
    own_in_sequence = iter(sorted(one for one in listed if isinstance(one, int)))
    gentler = [next(own_in_sequence) if isinstance(one, int) else one for one in listed]
    own = document.scenario.orders
    saved = [own[one] if isinstance(one, int) else order for one, order in zip(gentler, wanted, strict=True)]
    if _sequences(saved) == _sequences(wanted):
        listed = gentler
    write_text(Path(path), with_orders(document, listed, Path(path)), overwrite)


def _sequences(orders: Iterable[Order]) -> dict[object, list[Order]]:
    """Sequence matters only among one unit's orders in one step of a turn."""
    found: dict[object, list[Order]] = {}
    for order in orders:
        if order.unit:
            found.setdefault((order.unit, order.turn, order.kind.step), []).append(order)
    return found


def new(game: str, path: PathLike | None = None, *, overwrite: bool = False) -> str:
    """A commented starter file with the rulebook's setup in it, written to `path` if one is given."""
    return written_to(find_game(game).starter(), path, overwrite)


def schema(game: str = DEFAULT_GAME) -> dict[str, Any]:
    """The JSON Schema of a game's files, for editors."""
    return find_game(game).json_schema()


def examples() -> dict[str, str]:
    """The name of each shipped example, and what it shows."""
    return {file.name: about_example(file) for file in _example_files()}


def about_example(file: Traversable) -> str:
    return file.read_text(encoding="utf-8").splitlines()[0].lstrip("# ")


def example_text(name: str) -> str:
    found = {file.name: file for file in _example_files()}
    if name not in found:
        raise refusal(f"There is no example named {quoted(name)}. {suggestion(name, found)}")
    return found[name].read_text(encoding="utf-8")


def copy_examples(folder: PathLike, *, overwrite: bool = False) -> list[Path]:
    """Copy the examples into a folder, which is made if need be."""
    return write_files(Path(folder), {one.name: one.read_text(encoding="utf-8") for one in _example_files()}, overwrite)


def _example_files() -> list[Traversable]:
    files = (file for definition in GAMES.values() for file in definition().examples())
    return sorted(files, key=lambda file: file.name)


def written_to(text: str, path: PathLike | None, overwrite: bool) -> str:
    if path is not None:
        if wants_json(Path(path)):
            text = file_text(to_data(parse(text, "", [])), json_wanted=True)
        write_text(Path(path), text, overwrite)
    return text
