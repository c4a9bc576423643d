"""What the rules make of a position and its orders, besides a verdict: modifiers, supply, points scored."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ..dataclass import dataclass
from ..logic.evaluate import atoms
from ..logic.terms import FALSE, TRUE, Atom, Term
from ..rulebook.clauses import Effect, bare
from ..rulebook.messages import say
from ..rulebook.symbols import PLACE, UNIT, Binding, roles_in
from .sweep import where_it_may_hold
from .turn import Turn


@dataclass(frozen=True)
class Consequence:
    """One of the rules' effects, as it falls on a place, a unit or the whole position."""

    rule: str
    text: str
    place: str | None
    figures: Mapping[str, Term]
    certain: bool
    unknowns: tuple[Atom, ...]
    """The missing facts on which it, or one of its figures, hangs."""


def effects(last: Turn, turns: int) -> list[Consequence]:
    """Each effect that may hold at the end of some turn, once."""
    found: dict[str, Consequence] = {}
    for turn in map(last.as_of, range(turns)):
        for effect in (one for one in turn.rules.each(Effect) if one.says):
            for one in _consequences(turn, effect):
                found.setdefault(one.text, one)
    return list(found.values())


def _consequences(turn: Turn, effect: Effect) -> Iterator[Consequence]:
    anywhere = turn.read(turn.here(written := turn.rules.expand(effect.holds)))
    for binding in where_it_may_hold(turn, written, bindings_of(turn, effect.holds)) if anywhere is not FALSE else ():
        holds = turn.read(anywhere, binding)
        if holds is TRUE or not (holds is FALSE or effect.only_if_sure):
            figures = {name: turn.value(one, binding) for name, one in effect.figures.items()}
            text = f"{say(effect.says, binding, figures)} ({bare(effect.rule)})."
            place = str(binding[PLACE]) if PLACE in binding else None
            yield Consequence(effect.rule, text, place, figures, holds is TRUE, tuple(atoms(holds, *figures.values())))


def bindings_of(turn: Turn, holds: Term) -> list[Binding]:
    """Each unit or each place, if the term speaks of one."""
    roles = roles_in(holds)
    if UNIT in roles:
        return [{UNIT: piece, PLACE: place} for place, pieces in turn.stock.items() for piece in pieces]
    return [{PLACE: place} for place in turn.board.places] if PLACE in roles else [{}]
