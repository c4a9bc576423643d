"""The pieces that can take no order at all, such as those that arrive long after the plan ends."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from ....model.engine.turn import Turn
from ....model.logic.terms import FALSE, TRUE, Term
from ....model.rulebook.symbols import ORIGIN
from ..passes import Pass
from .relevance import Relevance
from .residues import Residues
from .routes import conditions_of


def dormant(turn: Turn, passes: Sequence[Pass], relevance: Relevance, barred: Term) -> set[str]:
    """Of the pieces without marks, the `barred`, and those for which no first order is legal from where they stand."""
    kinds = dict.fromkeys((one.turn, kind) for one in passes for kind in one.kinds if kind.names_unit)
    conditions = dict.fromkeys(
        relevance.in_turn(turn.here(one), number) for number, kind in kinds for one in conditions_of(turn, kind)
    )

    @cache
    def leaving(condition: Term, place: str) -> Term:
        return turn.at_any_moment(condition, {ORIGIN: place})

    residues, found = Residues(turn), set()
    for piece, place in turn.board.pieces.items():
        ways = (way for one in conditions if (way := leaving(one, place)) is not FALSE)
        if piece.marks:
            continue
        if residues.of(barred, piece) is TRUE or not any(residues.may_hold(way, piece) for way in ways):
            found.add(piece.name)
    return found
