"""The report of the best turn: the plans side by side, then the chosen one in full."""

from __future__ import annotations

from collections.abc import Iterator

from ..api import answers
from ..model.core.wording import counted, listed
from . import parts
from .parts import percent
from .screen import Line, Rows, heading

_ORDER = ("nothing", "cautious", "balanced", "bold")


def best_turn(answer: answers.PlanAnswer, found: answers.BestTurn) -> Iterator[Line]:
    plans = sorted(found.plans, key=lambda plan: _ORDER.index(plan.stance))
    chosen = next(plan for plan in plans if plan.stance == found.stance)
    better = f", against {plans[0].score:.1f} for doing nothing" if plans[0].stance == "nothing" else ""
    cost = f"{counted(len(chosen.orders), 'order')}, for {parts.figure(chosen.np_spent)} NP"
    proved = answer.status == "optimal"
    yield heading(
        f"The {found.stance} plan is worth {chosen.score:.1f}{better} ({cost}).", "green" if proved else "yellow"
    )
    gap = "" if chosen.gap is None else f" (the gap is {chosen.gap:.2f})"
    yield (
        f"Proved best for {answer.objective}." if proved else f"Legal, but not proved best{gap} for {answer.objective}."
    )
    yield ""
    yield _side_by_side(found, plans)
    yield ""
    yield from parts.phases(chosen)
    if chosen.fights:
        yield heading("Battles")
        rows = [
            [one.place, percent(one.cleared), percent(one.held), f"{one.prize} NP" * bool(one.prize)]
            for one in sorted(chosen.fights, key=lambda one: (-one.prize, one.place))
        ]
        yield Rows([["", "cleared", "held after the counterattack", ""], *rows], right=(1, 2))
    for other in (plan for plan in plans if plan is not chosen and plan.stance != "nothing"):
        yield f"The {other.stance} plan {_difference(other, chosen)}"


def _side_by_side(found: answers.BestTurn, plans: list[answers.Proposal]) -> Rows:
    def weighed(part: str) -> str:
        return "" if found.weights[part] == 1 else f" (times {parts.figure(found.weights[part])})"

    rows = [
        ["", *(plan.stance for plan in plans), ""],
        *(
            [part + weighed(part), *(f"{round(plan.parts[part], 1) + 0.0:.1f}" for plan in plans), meaning]
            for part, meaning in found.parts.items()
        ),
        ["worth", *(f"{plan.score:.1f}" for plan in plans), "their sum, on average"],
        [
            "risk",
            *(percent(plan.risk) for plan in plans),
            f"of catastrophe, at most; capped at {percent(found.risk_cap)}",
        ],
    ]
    return Rows(rows, right=tuple(range(1, len(plans) + 1)))


def _difference(plan: answers.Proposal, chosen: answers.Proposal) -> str:
    if plan.orders == chosen.orders:
        return "is the same."
    places, before = ([fight.place for fight in one.fights] for one in (plan, chosen))
    more, fewer = [one for one in places if one not in before], [one for one in before if one not in places]
    changes = [
        *([f"also fights in {listed(more)}"] if more else []),
        *([f"leaves {listed(fewer)} alone"] if fewer else []),
    ]
    said = ", and ".join(changes) or "fights in the same zones, with other forces"
    return f"{said}. See it with --stance {plan.stance}."
