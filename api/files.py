"""Opening, saving and starting files."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, TypeAlias

from ..model.rulebook.orders import Order
from ..scenarios.definition import GameDefinition
from ..scenarios.editing.new_orders import with_orders
from ..scenarios.games import DEFAULT_GAME, GAMES, find_game, shipped_name
from ..scenarios.load import Document, game_of, is_a_game, load_data, load_file, read_document, with_entries
from ..scenarios.named_files import game_file_in, is_a_path, path_from
from ..scenarios.text.errors import InputError, Mistake, quoted, refusal, suggestion
from ..scenarios.text.rewrite import rewritten
from ..scenarios.text.save import file_text, wants_json, write_files, write_text
from ..scenarios.text.source import Entries, Items, from_data, read_text, spot_of, to_data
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


def definition_of(game: PathLike | Scenario) -> GameDefinition:
    """The game that a user names: by its name, by its own file, or by a scenario of it."""
    if isinstance(game, Scenario):
        return game._document.definition
    if isinstance(game, str) and not is_a_path(game, Path()):
        return find_game(game)
    mistakes: list[Mistake] = []
    try:
        definition = game_of(_tree_at(Path(game), mistakes), Path(game).parent, mistakes, [])
    except InputError as error:
        raise InputError(*mistakes, *error.mistakes) from None
    if mistakes:
        raise InputError(*mistakes)
    return definition


def document_at(path: Path) -> Document:
    """A scenario. For a game's own file, it is an empty board with the places and units that the rules name."""
    mistakes: list[Mistake] = []
    if not is_a_game(tree := _tree_at(path, mistakes)):
        return load_file(path)
    from ..scenarios.own_game.starter import bare_scenario

    return read_document(bare_scenario(tree), str(path), path.parent, None, mistakes)


def _tree_at(path: Path, mistakes: list[Mistake]) -> Entries:
    if not isinstance(tree := parse(read_text(path), str(path), mistakes), Entries):
        raise refusal("This file is neither a scenario nor a game. Name one of those, or a shipped game.", path)
    return tree


def new(
    game: PathLike | Scenario, path: PathLike | None = None, *, overwrite: bool = False, copy: PathLike | bool = True
) -> str:
    """A commented scenario of the game to start from, written to `path` if one is given.

    It starts from your `copy`: the file named; or with True, any that is in the folder of `path`.
    """
    return written_to(
        starter_text(game, Path(path or "scenario"), bool(path) if copy is True else copy), path, overwrite
    )


def new_game(path: PathLike | None = None, *, overwrite: bool = False) -> str:
    """A small, commented game to change into your own, with a position and goals. It too is written to any `path`."""
    from ..scenarios.own_game.starter import small_game

    return written_to(small_game(), path, overwrite)


def starter_text(game: PathLike | Scenario, path: Path, copy: PathLike | bool = True) -> str:
    """What `new` would write at this path, from which any game file is named."""
    if (definition := definition_of(game)).mapping is None:
        return _starter_on_a_copy(definition, path, copy)
    from ..scenarios.own_game.starter import scenario_text

    document = game._document if isinstance(game, Scenario) else document_at(Path(game))
    holder = game_file_in(document.tree, document.folder) or Path(document.tree.spot.file).name
    if holder and os.path.realpath(path) == os.path.realpath(document.folder / holder):
        raise refusal("This file holds the game. Give the scenario another name.", path)
    named = path_from(path.parent, document.folder, holder) if holder else None
    return scenario_text(document, f"./{named}" if named and shipped_name(named) else named)


def _starter_on_a_copy(definition: GameDefinition, path: Path, named: PathLike | bool) -> str:
    from ..scenarios.copies.scenario import starter_on
    from ..scenarios.copies.store import Copy

    copy = Copy.usual(definition, path.parent) if isinstance(named, bool) else Copy(definition, Path(named))
    if named is False or (named is True and not copy.exists):
        return definition.starter()
    if not copy.exists:
        raise refusal("There is no such file. Check the name and the folder.", copy.path)
    if os.path.realpath(path) == os.path.realpath(copy.path):
        raise refusal("This file holds your copy. Give the scenario another name.", path)
    return starter_on(path_from(path.parent, copy.path.parent, copy.path.name), definition.starter())


def schema(game: PathLike | Scenario = DEFAULT_GAME) -> dict[str, Any]:
    """The JSON Schema of a game's files, for editors. A scenario, or a game's own file, can stand for the game."""
    return definition_of(game).json_schema()


def examples() -> dict[str, str]:
    """The name of each shipped example, and what it shows."""
    return {file.name: about_example(file) for file in _example_files()}


def about_example(file: Traversable) -> str:
    return file.read_text(encoding="utf-8").splitlines()[0].lstrip("# ")


def example_text(name: str) -> str:
    """It names no other file."""
    found = {file.name: file for file in _example_files()}
    if name not in found:
        raise refusal(f"There is no example named {quoted(name)}. {suggestion(name, found)}")
    text = found[name].read_text(encoding="utf-8")
    data = to_data(parse(text, name, []))
    if not isinstance(rules := data.get("house_rules"), str):
        return text
    return rewritten(text, data | to_data(parse(_example_rules()[rules], rules, [])))


def copy_examples(folder: PathLike, *, overwrite: bool = False) -> list[Path]:
    """Copy the examples into a folder, which is made if need be. The house rules that they name go in `rules` there."""
    texts = {one.name: one.read_text(encoding="utf-8") for one in _example_files()}
    return write_files(Path(folder), texts | _example_rules(), overwrite)[: len(texts)]


def _example_rules() -> dict[str, str]:
    folders = filter(None, (definition().shipped("examples/rules") for definition in GAMES.values()))
    return {f"rules/{one.name}": one.read_text(encoding="utf-8") for folder in folders for one in folder.iterdir()}


def _example_files() -> list[Traversable]:
    from ..scenarios.own_game.starter import example_games

    files = (file for definition in GAMES.values() for file in definition().examples())
    return sorted([*files, *example_games()], key=lambda file: file.name)


def written_to(text: str, path: PathLike | None, overwrite: bool) -> str:
    if path is not None:
        if wants_json(Path(path)):
            text = file_text(to_data(parse(text, "", [])), json_wanted=True)
        write_text(Path(path), text, overwrite)
    return text
