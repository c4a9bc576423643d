"""The record of a user's game."""

from __future__ import annotations

import warnings
from collections.abc import Hashable
from dataclasses import field
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field, PlainValidator, SkipValidation, WithJsonSchema

from ...model.dataclass import dataclass
from ...model.rulebook.symbols import LARGEST
from ..definition import GameDefinition
from ..schema.fields import Amount, read_number, read_price
from ..schema.file_format import FileFormat
from ..schema.orders import OrderReader
from ..text.errors import Mistake, quoted
from ..text.source import Entries, Items, Node, to_data
from .attributes import MONEY, NUMBER, POINT, OwnDeclarations
from .outline import Outline, read_outline
from .reader import OwnReader
from .rulebook import game_of, pattern_of
from .schema import OwnGame

if TYPE_CHECKING:
    from ...model.engine.carryover import Carryover
    from ..editing.editor_spec import EditorSpec


def _read_signed(value: object) -> Fraction:
    number = read_number(value)
    if abs(number) > LARGEST:
        raise ValueError(f"needs a number from -{LARGEST} to {LARGEST}, and has {quoted(value)}.")
    return read_price(value) if number >= 0 else -read_price(str(value).strip()[1:])


_ANY_NUMBER = WithJsonSchema({"type": ["number", "string"]})
_SPECIAL = {
    NUMBER: Annotated[Fraction, PlainValidator(_read_signed), _ANY_NUMBER],
    MONEY: Amount,
    POINT: Annotated[
        list[Annotated[float, PlainValidator(lambda value: float(read_number(value))), _ANY_NUMBER]],
        Field(min_length=2, max_length=2),
    ],
}


@dataclass(frozen=True)
class _Written:
    """A game's mapping. Two are equal if they say the same on the same lines, which messages will name."""

    fingerprint: Hashable
    tree: Entries = field(compare=False)


def define(tree: Entries, mistakes: list[Mistake]) -> GameDefinition:
    """The game that this mapping declares. If any mistake is noted, it serves only to find those in a scenario."""
    definition, found = _built(_Written(_fingerprint(tree), tree))
    mistakes += found
    return definition


def _fingerprint(node: Node) -> Hashable:
    if isinstance(node, Entries):
        return node.spot, tuple((_fingerprint(key), _fingerprint(value)) for key, value in node.items())  # type: ignore[arg-type]
    if isinstance(node, Items):
        return node.spot, "list", tuple(map(_fingerprint, node))
    return node and (node.spot, node.in_quotes, node)


@lru_cache(maxsize=8)
def _built(written: _Written) -> tuple[GameDefinition, list[Mistake]]:
    tree = written.tree
    mistakes: list[Mistake] = []
    outline = read_outline(tree, mistakes)
    declared = OwnDeclarations(outline)

    @cache
    def editor() -> EditorSpec:
        from .editor_spec import editor_spec

        return editor_spec(outline, declared)

    def carryover() -> Carryover:
        from ...model.engine.carryover import Carryover, Track, purse

        funds = Track(declared.funds, purse(declared.funds(), definition.game.spent))
        return Carryover(tracks=[funds], ended_by=lambda board: definition.game.sequence if outline.turns else None)

    definition: GameDefinition = GameDefinition(
        _format(outline, declared, tree.spot.file or "FILE"),
        type("Reader", (OwnReader,), {"outline": outline}),
        mapping=to_data(tree),
        load_editor=editor,
        load_carryover=carryover,
    )
    return definition, mistakes


def _format(outline: Outline, declared: OwnDeclarations, name: str) -> FileFormat:
    game = game_of(outline, declared, name)
    own_game: Any = Annotated[OwnGame | str, SkipValidation]
    with warnings.catch_warnings():
        # A verb or an attribute may well be called `construct` or `copy`, as a method of every model is.
        warnings.filterwarnings("ignore", 'Field name ".*" .*shadows an attribute')
        made = FileFormat(
            game,
            declared,
            OrderReader(game.forms, pattern_of(next(iter(game.forms.values())))),
            budget=f"The most {outline.currency} that a plan may spend.",
            special=_SPECIAL,
            more={"game": (own_game, Field(description="The game, or the path of a file that holds it."))},
        )
        made.model(declared.components)
        made.model(declared.position)
        made.orders.entry(made.orders.verbs)
    return made
