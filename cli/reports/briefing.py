"""What a best turn is expected to win, and how: the words that the report, the map and the page share."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...api import answers
from ...api.answers import Intent, Target, capitalized, counted, listed
from .parts import figure
from .screen import Line, Rows, aside, heading

_MOST_NAMED = 3
_NOTHING = "There is nothing to plan with: no counter of yours is in play, and none can be bought."


class _Step(NamedTuple):
    """One line of the plan."""

    turn: int
    verb: str
    targets: Sequence[Target]
    cleared: float | None = None
    held: float | None = None
    exact: bool = False
    force: str = ""


def outlook(answer: answers.PlanAnswer, plan: answers.Proposal) -> Iterator[Line]:
    """How the game is expected to end, and how much of that is proved."""
    found, end, currency = answer.best_turn, plan.outlook, answer.currency
    assert found
    if found.nothing_to_plan_with:
        yield heading(_NOTHING, "yellow")
        yield "Enter your counters, or start from an example."
        return
    idle = next((one.outlook.final for one in found.plans if one.stance == "nothing" != plan.stance), None)
    against = "" if idle is None else f", against {_points(idle)} with no more orders"
    proved = plan.status == "optimal"
    yield heading(f"{_expected(end, currency)}{against}.", "green" if proved else "yellow")
    yield _results(end.results)
    orders = f"{counted(len(plan.orders), 'order')} for {figure(plan.np_spent)} {currency}"
    if proved:
        yield f"Proved best for {answer.objective}. This turn has {orders}."
    else:
        bound = "" if plan.gap is None else f" No play ends with more than {figure(end.final + plan.gap)}."
        yield f"Checked: this turn is legal ({orders}). Estimated: the rest. It is not proved best.{bound}"
    if found.cut_short:
        yield f"The search was cut short, so the plan may be poor{', and the costs are rough' if found.wishes else ''}."
    if found.least is not None:
        yield f"The aim is {answer.objective}."


def in_a_line(answer: answers.PlanAnswer, plan: answers.Proposal) -> str:
    """To head a map."""
    assert answer.best_turn
    if answer.best_turn.nothing_to_plan_with:
        return _NOTHING
    missed = " It leaves out a wish." if any(one.status != "met" for one in answer.best_turn.wishes) else ""
    proof = "Proved best." if plan.status == "optimal" else "An estimate; not proved best."
    return f"{_expected(plan.outlook, answer.currency)}. {proof}{missed}"


def wishes(answer: answers.PlanAnswer) -> Iterator[Line]:
    """What each costs, or why it is not met."""
    found = answer.best_turn
    if not found or not found.wishes:
        return
    all_met = all(one.status == "met" for one in found.wishes)
    yield heading(
        "Wishes" if all_met else "Wishes: the plan leaves out those that are not met", "" if all_met else "red"
    )
    for number, wish in enumerate(found.wishes, 1):
        yield Rows([[f"{number}.", f"{capitalized(wish.text)}: {_fate(wish, answer.currency)}"]])
        if conflict := wish.conflict:
            together = [f"These cannot all be had: {'; '.join(conflict.demands)}."] if len(conflict.demands) > 1 else []
            yield Rows([["*", reason] for reason in (*together, *conflict.reasons)], indent=5)
    if any(one.changed for one in found.wishes) and found.without_wishes is not None:
        yield aside(
            f"With no wishes: {found.without_wishes:.1f} {answer.currency}. Each cost is on top of those above it."
        )


def intent(answer: answers.PlanAnswer, plan: answers.Proposal, narrow: bool = False) -> Iterator[Line]:
    """The rest of the game, turn by turn. A `narrow` table has its words in one column."""
    steps, proved = _steps(answer, plan), plan.status == "optimal"
    if steps:
        rows = [["Turn", "", "Cleared", "Held", "At end", answer.currency, "With"]]
        rows += (_row(step, proved) for step in steps)
        short = [[row[0], f"{row[1]}: {row[6]}" if at and row[6] else row[1], *row[2:6]] for at, row in enumerate(rows)]
        yield heading("The plan")
        yield Rows(short if narrow else rows, right=(0, 2, 3, 4))
    if said := [*_airheads(plan.intent), *_left_alone(plan.intent, answer.currency), *_influence(plan.intent)]:
        yield Rows([[one] for one in said])
    if steps and not proved:
        yield aside(
            "~ marks an estimate; other chances leave out arrivals and close air support. "
            "Held is after that turn's counterattack. Plan again each turn."
        )


def _row(step: _Step, proved: bool) -> list[str]:
    """Of several places, the least chance is given."""
    places, prize = [one.place for one in step.targets], step.targets[0].prize
    end = min((one.chance for one in step.targets if one.turn is not None), default=None)
    several = len(places) > 1
    return [
        str(step.turn),
        f"{step.verb} {counted(len(places), 'zone') if several else places[0]}",
        _odds(step.cleared, step.exact),
        _odds(step.held, step.exact),
        _odds(end, proved),
        f"{figure(prize)}{' each' if several else ''}" if prize else "",
        listed(places) if several else step.force,
    ]


def aims(answer: answers.PlanAnswer, plan: answers.Proposal) -> dict[str, list[str]]:
    """The same for a map: a few short lines for each place."""
    found: dict[str, list[str]] = defaultdict(list)
    for step in _steps(answer, plan):
        for target in step.targets:
            chance = None if step.verb == "Strike" else target.chance if step.held is None else step.held
            odds = _odds(chance, step.exact or plan.status == "optimal")
            found[target.place].append(f"{step.verb.split()[0].lower()} T{step.turn}{odds and ': '}{odds}")
    for target in (one for one in plan.intent.targets if one.prize):
        lines, worth = found[target.place], f"{figure(target.prize)} {answer.currency}"
        lines.append(f"{lines.pop()}, {worth}" if lines else f"leave: {worth}")
    for base, turns in _bases(plan.intent).items():
        turn, targets = min(turns.items())
        found[base].append(f"airhead T{turn}: {', '.join(targets)}")
    return dict(found)


def _steps(answer: answers.PlanAnswer, plan: answers.Proposal) -> list[_Step]:
    """Each attack until a place is ours. Places that are held without one are taken together."""
    steps, holds = list[_Step](), defaultdict[tuple[int, float], list[Target]](list)
    fights, now = {one.place: one for one in plan.fights}, answer.best_turn and answer.best_turn.turn
    for target in plan.intent.targets:
        if target.aim == "hold" and target.turn is not None:
            holds[target.turn, target.prize].append(target)
            continue
        due = (one for one in target.attacks if target.turn is None or one.turn <= target.turn)
        attacks = [one for one in due if one.units or one.face_down or one.strikes]
        for attack in attacks:
            fight = fights.get(target.place) if attack.turn == now else None
            troops = bool(attack.units or attack.face_down)
            verb = "Take" if attack.turn == target.turn else "Fight in" if troops else "Strike"
            cleared, held = (fight.cleared, fight.held) if fight else (attack.cleared, attack.held)
            odds = (cleared, held) if troops else (cleared or None, None)
            exact = bool(fight and fight.exact)
            force = _force(attack.units, attack.face_down, len(attack.strikes), len(attack.support))
            force = force if troops else _force(attack.strikes, 0)
            steps.append(_Step(attack.turn, verb, [target], odds[0], odds[1], exact, force))
        if target.turn is not None and target.turn not in (one.turn for one in attacks):
            steps.append(_Step(target.turn, "Take", [target], force=_force(target.units, target.face_down)))
    for (turn, _), targets in holds.items():
        steps.append(_Step(turn, "Hold", targets, force=_force(targets[0].units, targets[0].face_down)))
    return sorted(steps, key=lambda one: (one.turn, one.verb == "Hold", -one.targets[0].prize))


def _force(units: Sequence[str], face_down: int, strikes: int = 0, support: int = 0) -> str:
    named = list(units) if len(units) <= _MOST_NAMED else [counted(len(units), "unit")]
    more = ((face_down, f"{face_down} face down"), (strikes, counted(strikes, "strike")), (support, "air support"))
    return ", ".join([*named, *(words for count, words in more if count)])


def _bases(plan: Intent) -> dict[str, dict[int, list[str]]]:
    """For each airhead, by turn: the places that are to be taken by way of it."""
    due = {one.place: one.turn for one in plan.targets if one.aim == "take" and one.turn is not None}
    found: dict[str, dict[int, list[str]]] = {}
    for one in (one for one in plan.airheads if one.turn <= due.get(one.target, 0)):
        found.setdefault(one.place, {}).setdefault(one.turn, []).append(one.target)
    return found


def _airheads(plan: Intent) -> Iterator[str]:
    for base, turns in _bases(plan).items():
        uses = (f"for {listed(targets)} on turn {turn}" for turn, targets in turns.items())
        yield f"{base} is the airhead {', and '.join(uses)}."


def _left_alone(plan: Intent, currency: str) -> Iterator[str]:
    left = sorted((one for one in plan.targets if one.turn is None and one.prize), key=lambda one: -one.prize)
    if left:
        yield f"Not taken: {listed(f'{one.place} ({figure(one.prize)} {currency})' for one in left)}."


def _influence(plan: Intent) -> Iterator[str]:
    if (later := round(sum(plan.influence[1:]))) or any(plan.influence[:1]):
        more = f", with about {counted(later, 'more IW attack')} in later turns" if later else ""
        now, last = plan.morale[0], plan.morale[-1]
        yield f"The Jihad level is to be about {now:.0f} this turn and {last:.0f} at the end{more}."


def _expected(end: answers.Outlook, currency: str) -> str:
    sure = end.low == end.high and abs(end.final - end.low) < 0.05
    spread = "" if sure else f" ({end.low} to {end.high} in nine games of ten)"
    return f"Expected final {currency}: {_points(end.final)}{spread}"


def _results(chances: dict[str, float]) -> str:
    """The levels are listed from the worst up."""
    levels = list(chances.items())
    if doubtful := [(name, one) for name, one in levels if 0.005 <= one < 0.995]:
        each = (f"{name}{'' if name == levels[-1][0] else ' or better'}: {one:.0%}" for name, one in doubtful)
        return f"Chance of {'; of '.join(each)}."
    return f"That is {[name for name, one in levels if one >= 0.995 or name == levels[0][0]][-1]}."


def _fate(wish: answers.Wish, currency: str) -> str:
    chance = _odds(wish.chance, wish.exact)
    if wish.status == "impossible":
        if wish.conflict and wish.conflict.reasons:
            return "proved impossible this turn. In the way:"
        if wish.conflict and wish.conflict.complete:
            return "proved impossible this turn, and waiving a rule would not help."
        return "proved impossible this turn. A longer --time-limit may find the rules in the way."
    if wish.status == "unknown":
        why = "time ran out. Try a longer --time-limit." if wish.out_of_time else "no way was found, or ruled out."
        return f"{why} The best found has {chance}." if chance else why
    cost = f"{wish.cost or 0:.1f}{f' ± {wish.margin:g}' if wish.margin else ''} {currency}"
    if wish.status == "declined":
        return f"not met. It would cost {cost}, and is worth {figure(wish.worth)}."
    if wish.exact and wish.with_arrivals is not None and abs(wish.with_arrivals - (wish.chance or 0)) >= 0.01:
        chance += f", or {_odds(wish.with_arrivals, False)} with arrivals and air support"
    met = "met" if wish.changed else "met already"
    price = f" It costs {cost}{'' if wish.margin else ', which is proved'}." if wish.changed else ""
    return f"{met}{f' ({chance})' if chance else ''}.{price}"


def _odds(chance: float | None, exact: bool) -> str:
    """Only what is certain shows as 100%."""
    if chance is None:
        return ""
    whole = f"{chance:.0%}" if chance < 0.995 or chance > 1 - 1e-9 else "99%"
    return whole if exact else f"~{whole}"


def _points(mean: float) -> str:
    return f"{mean:.0f}"
