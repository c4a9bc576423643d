"""What a game's axioms say of some unknown facts."""

from __future__ import annotations

from itertools import permutations

from ...model.engine.turn import Turn
from ...model.logic.terms import TRUE, Atom, Term
from ...model.rulebook.symbols import OTHER, PLACE, UNIT, Binding, Fact, roles_in


def axioms_on(turn: Turn, unknowns: list[Atom]) -> list[Term]:
    """The game's axioms, for the places and pairs of places that the unknowns are about."""
    places = set(turn.board.places)
    about = [atom.things for atom in unknowns if isinstance(atom.symbol, Fact) and set(atom.things) <= places]
    singles: list[Binding] = [{PLACE: things[0]} for things in about if len(things) == 1]
    pairs: list[Binding] = [{PLACE: a, OTHER: b} for things in about for a, b in permutations(things, 2)]
    axioms = [axiom for axiom in turn.rules.game.axioms if UNIT not in roles_in(axiom)]
    found = (turn.read(axiom, one) for axiom in axioms for one in (pairs if OTHER in roles_in(axiom) else singles))
    return [axiom for axiom in dict.fromkeys(found) if axiom is not TRUE]
