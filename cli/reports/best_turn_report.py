"""The report of the best turn: how the game is expected to end, the plan and its orders, then the other stances."""

from __future__ import annotations

from collections.abc import Iterator

from ...api import answers
from ...api.answers import listed, percent
from . import briefing, parts
from .screen import Line, Rows, section

_ORDER = ("nothing", "cautious", "balanced", "bold")


def best_turn(answer: answers.PlanAnswer, found: answers.BestTurn) -> Iterator[Line]:
    plans = sorted(found.plans, key=lambda plan: _ORDER.index(plan.stance))
    chosen = next(plan for plan in plans if plan.stance == found.stance)
    others = [plan for plan in plans if plan.stance != "nothing" and plan.orders != chosen.orders]
    yield from briefing.outlook(answer, chosen)
    for part in (briefing.wishes(answer), briefing.intent(answer, chosen), parts.phases(chosen), parts.at_risk(chosen)):
        if lines := list(part):
            yield from ("", *lines)
    if found.nothing_to_plan_with:
        return
    yield from section(f"Where the {answer.currency} come from, on average")
    shown = [plan for plan in plans if plan is chosen or plan in others or plan.stance == "nothing"]
    yield _side_by_side(found, shown, answer.currency)
    yield from (f"The {other.stance} plan {_difference(other, chosen)}" for other in others)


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


def _side_by_side(found: answers.BestTurn, plans: list[answers.Proposal], currency: str) -> Rows:
    def weighed(part: str) -> str:
        return "" if found.weights[part] == 1 else f" (times {parts.figure(found.weights[part])})"

    cap = percent(found.risk_cap)
    rows = [
        ["", *(plan.stance for plan in plans), ""],
        *(
            [part + weighed(part), *(f"{round(plan.parts[part], 1) + 0.0:.1f}" for plan in plans), meaning]
            for part, meaning in found.parts.items()
            if any(round(plan.parts[part], 1) for plan in plans)
        ),
        [f"final {currency}", *(f"{plan.outlook.final:.1f}" for plan in plans), "those, and what is in hand"],
        ["risk", *(percent(plan.risk) for plan in plans), f"of catastrophe this turn, estimated; capped at {cap}"],
    ]
    return Rows(rows, right=tuple(range(1, len(plans) + 1)))


def _difference(plan: answers.Proposal, chosen: answers.Proposal) -> str:
    places, before = ([fight.place for fight in one.fights] for one in (plan, chosen))
    more, fewer = [one for one in places if one not in before], [one for one in before if one not in places]
    changes = [
        *([f"also fights in {listed(more)}"] if more else []),
        *([f"leaves {listed(fewer)} alone this turn"] if fewer else []),
    ]
    said = ", and ".join(changes) or "fights in the same zones, with other forces"
    return f"{said}. See it with --stance {plan.stance}."
