"""The highest count that the limits allow, so that an empty counter mix or hex costs the model no choices."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ....model.engine.turn import Turn
from ....model.logic.evaluate import atoms
from ....model.logic.terms import TRUE, Atom, Number, Term, addends
from ....model.rulebook.clauses import Limit
from ....model.rulebook.orders import Kind
from ....model.rulebook.symbols import LARGEST, NOW, OPENING, PLACE, Census, Gauge, Role, Survey, Tally, roles_in
from ....model.rulebook.user_rules import PathWeight, StandingLimit


class CountBounds:
    """How many orders of one kind the limits allow in a step."""

    def __init__(self, turn: Turn, kind: Kind, headroom: Callable[[Term], Term]) -> None:
        self._turn, self._kind, self._headroom = turn, kind, headroom
        rules = turn.rules
        phase = [other for other in rules.game.kinds if other.step.phase == kind.step.phase]
        self._changing = {weight.tally for other in phase for weight in rules.weights(other)}
        self._limits = [one for limit in rules.limits for one in self._loaded(limit)]

    def at(self, role: Role | None = None, place: str | None = None) -> int:
        """By the overall limits, or by those on the place in that role."""
        most = LARGEST
        for limit, own, each in self._limits:
            if own is role:
                load, bound = self._turn.sides(limit, {PLACE: place})
                most = min(most, self._headroom(bound - load).high // each)
        return most

    def _loaded(self, limit: Limit) -> Iterator[tuple[Limit, Role | None, Number]]:
        """The limit, if nothing in this phase can ease it, with what one order adds to its load at a place."""
        factors, local = dict(addends(limit.load)), PLACE in roles_in(limit.load)
        shares: dict[Role | None, Number] = {}
        for one in self._turn.rules.weights(self._kind):
            if (one.role is not None) == local and not isinstance(one, PathWeight):
                factor = factors.get(one.tally(*[PLACE] * local, NOW), 0)
                shares[one.role] = shares.get(one.role, 0) + factor * one.amount.low
        if any(each > 0 for each in shares.values()) and limit.where is TRUE:
            eased = [limit.bound, *(part for part, factor in factors.items() if factor < 0 or part.parts)]
            if isinstance(limit, StandingLimit):
                if limit.at_turn_end:
                    return
                eased += (atom for atom in atoms(limit.load) if not isinstance(atom.symbol, Tally))
            if not any(map(self._may_change, atoms(*eased))):
                yield from ((limit, role, each) for role, each in shares.items() if each > 0)

    def _may_change(self, atom: Atom) -> bool:
        steps = self._turn.rules.game.steps
        counts = atom.symbol in self._changing or isinstance(atom.symbol, Survey | Gauge | Census)
        return counts and atom.things[-1] not in (OPENING, *steps[: steps.index(self._kind.step) + 1])
