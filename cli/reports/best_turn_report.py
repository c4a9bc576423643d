"""The report of the best turn: the plans side by side, then the chosen one in full."""

from __future__ import annotations

import math
from collections.abc import Iterator

from ...api import answers
from ...api.answers import counted, listed
from . import parts
from .parts import percent
from .screen import Line, Rows, heading

_ORDER = ("nothing", "cautious", "balanced", "bold")


def best_turn(answer: answers.PlanAnswer, found: answers.BestTurn) -> Iterator[Line]:
    plans = sorted(found.plans, key=lambda plan: _ORDER.index(plan.stance))
    chosen = next(plan for plan in plans if plan.stance == found.stance)
    better = f", against {plans[0].score:.1f} for doing nothing" if plans[0].stance == "nothing" else ""
    cost = f"{counted(len(chosen.orders), 'order')}, for {parts.figure(chosen.np_spent)} {answer.currency}"
    proved = answer.status == "optimal"
    yield heading(
        f"The {found.stance} plan is worth {chosen.score:.1f}{better} ({cost}).", "green" if proved else "yellow"
    )
    if proved:
        yield f"Proved best for {answer.objective}."
    else:
        bound = "" if answer.bound is None else f" No plan at any risk is worth over {_rounded_up(answer.bound)}."
        yield f"It is legal, but not proved best for {answer.objective}. {found.unproved}{bound}"
    yield ""
    yield _side_by_side(found, plans)
    yield ""
    yield from parts.phases(chosen)
    if chosen.fights:
        yield heading("Battles")
        rows = [
            [one.place, percent(one.cleared), percent(one.held), f"{one.prize} {answer.currency}" if one.prize else ""]
            for one in sorted(chosen.fights, key=lambda one: (-one.prize, one.place))
        ]
        yield Rows([["", "cleared", "held after the counterattack", ""], *rows], right=(1, 2))
    yield from parts.at_risk(chosen)
    for other in (plan for plan in plans if plan is not chosen and plan.stance != "nothing"):
        yield f"The {other.stance} plan {_difference(other, chosen)}"


def cost_of_a_wish(why: answers.WhyNot) -> str:
    """The first line of the answer to --why-not, where it has a plan."""
    assert why.plan
    if why.cost is None:
        return "It can be done, by these orders. What they are worth is not worked out."
    if why.status == "optimal":
        price = f", at a cost of {why.cost:.2f}" if why.cost else " at no cost"
        return f"It can be done{price}: the best plan with it is worth {why.plan.score:.2f}."
    compared = f"{abs(why.cost):.2f} {'less' if why.cost > 0 else 'more'}" if why.cost else "the same"
    worth = f"The plan found with it is worth {why.plan.score:.2f}, which is {compared}."
    return f"It can be done. {worth} That cost is not proved."


def _rounded_up(bound: float) -> str:
    return f"{math.ceil(bound * 100) / 100:.2f}"


def _side_by_side(found: answers.BestTurn, plans: list[answers.Proposal]) -> Rows:
    def weighed(part: str) -> str:
        return "" if found.weights[part] == 1 else f" (times {parts.figure(found.weights[part])})"

    cap = percent(found.risk_cap)
    rows = [
        ["", *(plan.stance for plan in plans), ""],
        *(
            [part + weighed(part), *(f"{round(plan.parts[part], 1) + 0.0:.1f}" for plan in plans), meaning]
            for part, meaning in found.parts.items()
        ),
        ["worth", *(f"{plan.score:.1f}" for plan in plans), "their sum, on average"],
        ["risk", *(percent(plan.risk) for plan in plans), f"of catastrophe, at most; capped at {cap}"],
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
