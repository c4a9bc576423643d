"""The best policy for a run of choices and chances, by backward induction in exact fractions."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import cache

from ...model.chance.decisions import Decision, Move, Payoff, Stop
from ...model.dataclass import dataclass
from ...model.rulebook.messages import counted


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


@dataclass(frozen=True)
class Followed:
    """Where some results have led the best policy."""

    steps: list[str]
    """Each move, with its result."""
    state: Hashable
    payoff: Payoff
    rest: Policy


def follow(decision: Decision, said: Sequence[str]) -> Followed:
    """Follow the best policy through the results that a player has typed. Raises `ValueError` if they do not fit."""
    if (policy := decide(decision)) is None:
        raise ValueError(f"There is no plan to follow: some run of the dice falls short ({decision.rule}).")
    steps, state, payoff = list[str](), decision.start, tuple(0 * one for one in policy.payoff)
    for word in said:
        if not policy.then:
            raise ValueError(f"The plan ends after {counted(len(steps), 'roll')}, and there are {len(said)}.")
        # Like policies are one object, so the states in its own move may be those of another.
        move = next(one for one in decision.moves(state) if one.text == policy.act.text)
        meant = word.strip().casefold()
        at = next((at for at, one in enumerate(move.results) if meant in (one.text, *one.words)), None)
        if at is None:
            ways = "; ".join(f"if {one.text}, one of {', '.join(one.words)}" for one in move.results)
            raise ValueError(f"Roll {len(steps) + 1} cannot be {word[:20]!r}. {move.text}. Give, {ways}.")
        steps.append(f"{move.text}: {move.results[at].text}")
        state, policy = move.results[at].state, policy.then[at]
        payoff = tuple(old + more for old, more in zip(payoff, move.payoff, strict=True))
    return Followed(steps, state, payoff, policy)
