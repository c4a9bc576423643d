"""Files to start from: a small game, and a first scenario of a user's game."""

from __future__ import annotations

import re
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from ...model.rulebook.messages import listed
from ..load import Document, mapping_in, whole_tree
from ..schema.names import key
from ..text.save import block, flow
from ..text.source import Entries, Items, Node, Text, at, from_data, to_data
from ..text.version import FORMAT
from .rulebook import pattern_of

_QUOTED = r"""'[^']*'|"[^"]*\""""
_LOOKED_UP = re.compile(rf"\b(place|unit)s\s*\[\s*({_QUOTED})\s*\]")
_COMPARED = re.compile(rf"\b(\w+)\.name\s*(?:[=!]=|(?:not\s+)?in)\s*({_QUOTED}|[\[(][^\])]*[\])])")
_COMPARED_BACKWARDS = re.compile(rf"({_QUOTED})\s*[=!]=\s*(?:\w+\.)?(\w+)\.name\b")
_LONGEST_SEARCHED = 5000


def small_game() -> str:
    """A commented game with a position and goals, in one file."""
    return files(__package__).joinpath("starter.yaml").read_text(encoding="utf-8")


def example_games() -> list[Traversable]:
    """The examples that declare a game of their own."""
    return list(files(__package__).joinpath("examples").iterdir())


def bare_scenario(game_file: Entries) -> Entries:
    """A scenario with nothing in it but the places and units that the game's rules name, so that they can be read."""
    game = mapping_in(game_file)
    assert game is not None
    named: dict[str, dict[str, str]] = {"place": {}, "unit": {}}
    for expression in _texts(game.get("rules")):
        for thing, written in _names_in(expression[:_LONGEST_SEARCHED]):
            named[thing] |= {key(one[1:-1]): one[1:-1] for one in re.findall(_QUOTED, written) if key(one[1:-1])}
    components: dict[str, Any] = {f"{thing}s": {name: {} for name in names.values()} for thing, names in named.items()}
    sections = {"format": Text(FORMAT), "game": game, "components": from_data(components, game_file.spot.file, [])}
    return at(Entries(sections), game_file.spot)


def _texts(node: Node) -> Iterator[str]:
    if isinstance(node, Text):
        yield node
    elif isinstance(node, Entries | Items):
        for one in node.values() if isinstance(node, Entries) else node:
            yield from _texts(one)


def _names_in(expression: str) -> Iterator[tuple[str, str]]:
    """Whether a place or a unit is named, and the part of the expression that has its name in quotes."""
    yield from _LOOKED_UP.findall(expression)
    backwards = [(owner, name) for name, owner in _COMPARED_BACKWARDS.findall(expression)]
    for owner, names in (*_COMPARED.findall(expression), *backwards):
        of_units = owner == "unit" or re.search(rf"\bfor {owner} in (\S*\.)?units\b", expression)
        yield "unit" if of_units else "place", names


def scenario_text(document: Document, game_file: str | None) -> str:
    """A commented scenario of the document's game, which it names by this path or else holds.

    It has the document's components and position. Where there is no position, an example is made up.
    """
    definition, whole = document.definition, whole_tree(document)
    game, data = definition.game, to_data(whole)
    mapping = definition.mapping or {}
    if made_up := not data.get("position"):
        data |= _made_up(mapping, data.get("components") or {})
    components = data.get("components") or {}
    place = next(reversed(components.get("places") or ["PLACE"]))
    attributes = (
        f"#   A {thing} has {listed(f'{name} ({_sort(sort)})' for name, sort in mapping[thing].items())}.\n"
        for thing in ("place", "unit")
        if mapping.get(thing)
    )
    lines = [
        f"# A scenario for {game.title}. Edit it, then try `staffwork check` and `staffwork plan` on it.\n",
        block({"format": FORMAT, "game": game_file or mapping}, 3),
        "\n# The map and the units. A flag that is left out is false. Any other value is asked for when it matters.\n",
        *attributes,
        "#   The values below are only samples. Put in your own.\n" if made_up else "",
        "#   `count: 2` on a unit makes two like ones, NAME 1 and NAME 2. A link is a pair of places.\n",
        block({"components": components}, 3),
        f"\n# How things stand. With no `funds`, any number of {game.currency} can be spent.\n",
        "# A unit that is in no place is not in the game.\n",
        block({"position": data["position"]}, 3),
        "\n# The orders to check. Add `turn: N` to one that is for a later turn.\norders:\n",
        *(f"#  - {pattern_of(form)}\n" for form in game.forms.values()),
        "\n# What `plan` is to achieve. A goal with no worth must be met.\ngoals:\n",
        f"#  - {flow({'want': f'count(u for u in places[{place!r}].units) >= 1', 'worth': 5})}\n",
    ]
    return "".join(lines)


def _sort(written: object) -> str:
    return listed(map(str, written), "or") if isinstance(written, list) else str(written)


def _made_up(game: dict[str, Any], components: dict[str, Any]) -> dict[str, Any]:
    """At least two places and a unit, with a value for each attribute, and a position."""

    def rows(thing: str, *others: str) -> dict[str, Any]:
        given = components.get(f"{thing}s") or {}
        # Places that are roomy and units that are small keep within most limits.
        samples = {
            "flag": False,
            "text": "something",
            **dict.fromkeys(("number", "count"), 5 if thing == "place" else 0),
        }
        sorts = (game.get(thing) or {}).items()
        sample = {name: sort[0] if isinstance(sort, list) else samples[key(sort)] for name, sort in sorts}
        return {name: given.get(name) or sample for name in dict.fromkeys([*given, *others[len(given) :]])}

    places, units = rows("place", "Here", "There"), rows("unit", "Scout")
    kinds = game.get("links") or []
    links = components.get("links") or {
        one: [list(places)[-2:]] for one in ([kinds] if isinstance(kinds, str) else kinds)
    }
    position = {"turn": 1, "funds": 10, "units": {next(iter(places)): list(units)}}
    marks: dict[str, Any] = {"marks": {name: [] for name in game["marks"]}} if game.get("marks") else {}
    return {
        "components": {"places": places, **({"links": links} if links else {}), "units": units},
        "position": position | marks,
    }
