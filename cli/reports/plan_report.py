"""The report of a plan: it reads like a turn."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...api import answers
from ...api.answers import counted, listed
from . import dice_report, parts
from .best_turn_report import best_turn, cost_of_a_wish
from .parts import figure
from .policy_report import policy
from .screen import Line, Rows, heading, section

_BAR = 40
_LIFT = {
    "any": "Lifting any one of these would let it through:",
    "all": "It would take lifting all of these:",
    "none": "The reason:",
}


def plan(answer: answers.PlanAnswer) -> Iterator[Line]:
    if answer.horizons:
        yield from _horizons(answer.horizons, answer.currency)
    if answer.policy:
        yield from policy(answer, answer.policy)
    elif answer.best_turn:
        yield from best_turn(answer, answer.best_turn)
    else:
        yield from headline(answer)
        yield from _turn(answer)
    if answer.gamble:
        yield from _gamble(answer.gamble, answer)
    if answer.nearest:
        title = "The nearest that can be done" if answer.nearest.proved else "The nearest that was found"
        yield from section(f"{title} ({parts.score(answer.nearest)})", "cyan")
        yield Rows([["It drops:", order] for order in answer.nearest.dropped])
        yield from _turn(answer.nearest)
    title = "Look-ups that could improve the plan" if answer.score is not None else "Look-ups that could allow a plan"
    yield from parts.needs(answer.needs, title)
    yield from parts.other_rulings(answer.other_rulings)
    if answer.why_not:
        yield from _why_not(answer.why_not, answer)
    if answer.alternatives is not None:
        yield from _alternatives(answer.alternatives, answer)
    if answer.bottlenecks:
        yield from _bottlenecks(answer.bottlenecks, answer.currency)
    yield from parts.caveats(answer)


def headline(answer: answers.PlanAnswer) -> Iterator[Line]:
    if answer.status == "optimal":
        yield heading(f"Optimal plan: score {figure(answer.score)} ({parts.score(answer)}).", "green")
        fewest = "No plan of this score has fewer orders." if answer.fewest_orders else "One with fewer orders may tie."
        yield f"Proved best for {answer.objective}. {fewest}"
    elif answer.gamble and answer.gamble.best_without:
        yield heading(f"Best plan without a die roll: score {figure(answer.score)} ({parts.score(answer)}).", "green")
        yield f"Proved best, among plans that need no roll, for {answer.objective}."
    elif answer.status == "feasible":
        yield heading(f"Best plan so far: score {figure(answer.score)} ({parts.score(answer)}).", "yellow")
        if answer.bound is None or answer.bound <= (answer.score or 0):
            yield "It is legal but not proved best."
        else:
            gap = figure(answer.bound - (answer.score or 0))
            yield f"It is legal but not proved best: the bound is {figure(answer.bound)}, a gap of {gap}."
        yield f"The score is {answer.objective}."
    elif answer.conflict:
        yield (
            heading("Impossible.", "red") if answer.status == "impossible" else heading("No plan was found.", "yellow")
        )
        yield from _conflict(answer.conflict, numbered=len(answer.nearest.goals) if answer.nearest else 0)
    elif answer.needs:
        yield heading("Undetermined: the known facts allow no plan, but missing ones might.", "yellow")
    else:
        yield heading("No plan was found, and none was ruled out. Try a longer --time-limit.", "yellow")


def _gamble(gamble: answers.Gamble, best: answers.Turn) -> list[Line]:
    rolls = Rows([["*", order] for order in gamble.rolls])
    if gamble.orders == best.orders:
        return [*section("No sure plan was found. This one needs a die roll to succeed for:", "yellow"), rolls]
    title = section(f"A plan could score {figure(gamble.score)} if a die roll succeeds for:", "cyan")
    return [*title, rolls, "To take that chance, put it in the file's orders and plan again."]


def _horizons(waits: Sequence[answers.Horizon], currency: str) -> Iterator[Line]:
    def cost(one: answers.Horizon) -> str:
        if one.np_spent is None:
            return "impossible" if one.status == "impossible" else "none found"
        return f"{figure(one.np_spent)} {currency}" + ("" if one.status == "optimal" else ", or perhaps less")

    yield heading("The least cost of meeting every goal", "cyan")
    yield Rows([[f"in turn {one.turn}", cost(one)] for one in waits])
    yield ""


def _turn(turn: answers.Turn) -> Iterator[Line]:
    if turn.phases or turn.goals:
        yield ""
    yield from parts.phases(turn)
    yield from parts.goals(turn)
    yield from dice_report.dice(turn.battles, turn.dice)
    yield from parts.at_risk(turn)


def _conflict(conflict: answers.Conflict, numbered: int) -> Iterator[Line]:
    """The first so many goals are the file's own, and have numbers."""
    if not conflict.demands:
        yield "The position itself is illegal:"
        yield Rows([["*", reason] for reason in conflict.reasons])
        return
    labels = [f"goal {index + 1}:" if index < numbered else "goal:" for index in conflict.goals]
    labels += ["order:"] * len(conflict.orders)
    several = "These cannot all be done" + (", though without any one the rest can:" if conflict.minimal else ":")
    yield several if len(labels) > 1 else "This cannot be done:"
    yield Rows(list(zip(labels, conflict.demands, strict=True)))
    yield _LIFT[conflict.lift] if conflict.reasons else "Time ran out before the rules in the way were found."
    yield Rows([["*", reason] for reason in conflict.reasons])
    if conflict.reasons and not conflict.complete:
        yield "Not every rule was tried, so there may be other ways. A longer --time-limit tries more."
    if conflict.confirmed is not None:
        yield (
            "CP-SAT and Z3 both prove it." if conflict.confirmed else "One solver proves it; the second did not finish."
        )


def _difference(turn: answers.Turn, best: answers.Turn) -> str:
    pairs = list(enumerate(zip(turn.goals, best.goals, strict=True), 1))
    gained = [str(number) for number, (goal, was) in pairs if goal.met and not was.met]
    lost = [str(number) for number, (goal, was) in pairs if was.met and not goal.met]
    more = (turn.np_spent or 0) - (best.np_spent or 0)
    changes = [
        *([f"gains goal{'s' if len(gained) > 1 else ''} {listed(gained)}"] if gained else []),
        *([f"gives up goal{'s' if len(lost) > 1 else ''} {listed(lost)}"] if lost else []),
        *([f"spends {figure(abs(more))} {turn.currency} {'more' if more > 0 else 'less'}"] if more else []),
    ]
    return f"It {'; it '.join(changes)}." if changes else f"It meets the same goals for the same {turn.currency}."


def _why_not(why: answers.WhyNot, best: answers.PlanAnswer) -> Iterator[Line]:
    yield from section(f"Why not: {why.wish}?", "cyan")
    yield from why_not(why, best)
    if why.plan:
        yield from parts.phases(why.plan)
    elif not why.conflict:
        yield from parts.needs(why.needs, "Look-ups that could allow it")


def why_not(why: answers.WhyNot, best: answers.PlanAnswer) -> Iterator[Line]:
    """What the wish would cost, or what forbids it."""
    if why.plan and best.best_turn:
        yield cost_of_a_wish(why)
    elif why.plan:
        proof = "" if why.status == "optimal" else " That is not proved."
        price = f"It can be done, at a cost of {figure(why.cost)}" if why.cost else "It can be done at no cost"
        yield f"{price}: the best plan with it scores {figure(why.plan.score)}.{proof}"
        if best.score is not None:
            yield _difference(why.plan, best)
    elif why.conflict:
        yield from _conflict(why.conflict, numbered=len((best.nearest or best).goals))
    else:
        yield "The known facts do not allow it." if why.needs else "Time ran out before that was settled."


def _alternatives(others: Sequence[answers.Alternative], best: answers.Turn) -> Iterator[Line]:
    for number, other in enumerate(others, 1):
        yield from section(f"Alternative {number}: score {figure(other.score)} ({parts.score(other)})", "cyan")
        yield _difference(other, best)
        yield from parts.phases(other)
    if not others:
        yield ""
        yield "No plan that really differs was found."


def _bottlenecks(found: answers.Bottlenecks, currency: str) -> Iterator[Line]:
    yield from section("What one more would gain", "cyan")
    rows = [
        [f"+{figure(one.gain)}", f"{counted(1, one.what)}{f' in {one.place}' if one.place else ''} ({one.rule})"]
        for one in found.gains
    ]
    yield Rows(rows, right=(0,))
    if found.complete:
        yield Rows([[f"One more of {'any other limit' if rows else 'any limit'} gains nothing."]])
    if found.budgets:
        yield heading("Score against budget", "cyan")
        low, high = min(0, found.budgets[0].score), max(found.budgets[-1].score, 1)
        rows = []
        for one in found.budgets:
            bar = "#" * round(_BAR * (one.score - low) / (high - low))
            rows.append([f"{figure(one.budget)} {currency}", figure(one.score), bar])
        yield Rows(rows, right=(0, 1))
