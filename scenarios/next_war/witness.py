"""What both Next War games need to set a solver's situation up on hexes. The caller confirms it with `check`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...model.engine.game import Game
from ...model.engine.situation import UNNAMED, Situation
from ...model.logic.terms import Plain, Symbol
from ...model.rulebook.attributes import Group


class NeededFacts:
    """The facts that a situation needs, by the thing that they are about."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        ways = ((situation.origins.get(one.unit or ""), one.origin, *one.path) for one in situation.orders)
        self.places = list(dict.fromkeys(place for way in ways for place in way if place))
        """In the order in which they are passed."""

    def fact(self, symbol: Symbol, *things: str) -> Plain | None:
        """Its value, if that matters. A text that the rules never mention is no value."""
        found = (one for one in self.situation.needed if one.symbol is symbol and one.things[: len(things)] == things)
        value = next((self.situation.facts[one] for one in found), None)
        return None if str(value).startswith(UNNAMED) else value

    def row(self, group: Group, thing: str) -> dict[str, Any]:
        """The thing's entry in a table of a file."""
        stated = {key: self.fact(one, thing) for key, one in group.attributes.items()}
        return {key: one if isinstance(one, str | bool) else int(one) for key, one in stated.items() if one is not None}

    def hexes(self, column: int, adjacent: Symbol) -> dict[str, str]:
        """A hex for each place, down one column. Each touches the last, unless the situation needs it not to."""
        found, row = {}, 2
        for last, place in zip(["", *self.places], self.places, strict=False):
            row += 2 if False in (self.fact(adjacent, last, place), self.fact(adjacent, place, last)) else 1
            found[place] = f"{column:02}{row:02}"
        return found

    def links(self, symbol: Symbol, names: Mapping[str, str]) -> list[list[str]]:
        pairs = zip(self.places, self.places[1:], strict=False)
        return [[names[a], names[b]] for a, b in pairs if self.fact(symbol, a, b) or self.fact(symbol, b, a)]

    def orders(self, game: Game, names: Mapping[str, str]) -> list[dict[str, object]]:
        return [
            game.spell(replace(one, path=tuple(names[at] for at in one.path), origin=names.get(one.origin or "")))
            for one in self.situation.orders
        ]


def filled(section: Mapping[str, Any]) -> dict[str, Any]:
    """Without its empty entries."""
    return {key: value for key, value in section.items() if value}
