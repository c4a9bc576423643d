"""The best policy for a run of choices and chances, by backward induction in exact fractions."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache

from ...model.chance.decisions import Decision, Move, Payoff, Stop


@dataclass(frozen=True, eq=False)
class Policy:
    """What to do now, and for each result of that what to do next. Like policies are one object."""

    act: Move | Stop
    then: tuple[Policy, ...]
    payoff: Payoff
    """On average, from here on."""

    def steps(self) -> list[Policy]:
        """Each policy with a move in it that this one can lead to, none before one that leads to it."""
        seen: dict[Policy, None] = {}

        def visit(policy: Policy) -> None:
            if policy not in seen and isinstance(policy.act, Move):
                for later in reversed(policy.then):
                    visit(later)
                seen[policy] = None

        visit(self)
        return list(reversed(seen))


def decide(decision: Decision) -> Policy | None:
    """None if every policy may end where it cannot stop. Of equals it takes stopping, and then the first move."""
    known: dict[Hashable, Policy] = {}

    @cache
    def best(state: Hashable) -> Policy | None:
        stop = decision.stop(state)
        ways = [*([Policy(stop, (), stop.payoff)] if stop else []), *filter(None, map(after, decision.moves(state)))]
        if not ways:
            return None
        found = max(ways, key=lambda policy: policy.payoff)
        said = tuple(result[:2] for result in found.act.results) if isinstance(found.act, Move) else ()
        return known.setdefault((found.act.text, said, found.then, found.payoff), found)

    def after(move: Move) -> Policy | None:
        payoff, then = move.payoff, []
        for result in move.results:
            if (later := best(result.state)) is None:
                return None
            payoff = tuple(now + result.chance * more for now, more in zip(payoff, later.payoff, strict=True))
            then.append(later)
        return Policy(move, tuple(then), payoff)

    return best(decision.start)
