"""Would the verdict change if a disputed point were settled another way? One ruling is changed at a time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...model.dataclass import dataclass
from ...model.engine.game import Scenario, in_force, rules_of
from ...model.engine.in_force import Rules
from ...model.engine.judge import CheckTrace, surely_breaks
from ...model.engine.relevance import bearing_on_orders
from ...model.logic.terms import FALSE
from ...model.rulebook.clauses import Clause, Fault, Limit, Ruling, Statement, Strength, overrides
from ...model.rulebook.orders import Kind
from .legality import Verdict, check


@dataclass(frozen=True)
class Departure:
    """The scenario under another choice of one ruling, with the statements that come or go."""

    ruling: Ruling
    choice: str
    scenario: Scenario
    changed: set[Statement]


def departures(scenario: Scenario, kinds: frozenset[Kind] | None = None) -> Iterator[Departure]:
    """Each other choice of a ruling that changes some statement on orders of these kinds, or of any."""
    disputed = [one for one in (*scenario.game.statements, *scenario.house_rules) if one.added_by or one.dropped_by]
    own = set(in_force(scenario, disputed))
    for ruling in scenario.game.rulings if scenario.rulings is not None else ():
        chosen = scenario.rulings or {}
        for choice in ruling.choices:
            other = replace(scenario, rulings={**chosen, ruling.name: choice})
            if changed := (own ^ set(in_force(other, disputed))) & bearing_on_orders(scenario.game, kinds):
                yield Departure(ruling, choice, other, changed)


def other_verdicts(scenario: Scenario, verdict: Verdict) -> Iterator[tuple[Departure, Verdict]]:
    """Each departure under which the orders get another verdict, or are legal at another price."""
    for departure in departures(scenario, frozenset(order.kind for order in scenario.orders)):
        if _may_matter(departure, scenario, verdict.trace) and not _keeps(verdict, departure):
            other = check(departure.scenario)
            repriced = verdict.verdict == "legal" and other.spent != verdict.spent
            if other.verdict != verdict.verdict or repriced:
                yield departure, other


def _keeps(verdict: Verdict, departure: Departure) -> bool:
    """Whether the verdict can be seen to stand without judging the orders in full."""
    other = departure.scenario
    if verdict.verdict == "illegal":
        return surely_breaks(rules_of(other), other.board, other.orders, other.turns)
    return verdict.verdict == "legal" and all(_only_loosens(one, verdict.trace.turn.rules) for one in departure.changed)


def _only_loosens(changed: Statement, rules: Rules) -> bool:
    """It is a restriction that goes, or an exception that comes. One to a limit changes the load, so it may tighten."""
    goes = changed in rules.statements
    if not isinstance(changed, Clause):
        return goes and isinstance(changed, Limit | Fault)
    if goes:
        return changed.strength in (Strength.BAN, Strength.PREMISE) and not changed.overrides
    lifts = changed.strength in (Strength.EXCEPTION, Strength.EXEMPTION)
    return lifts and not any(overrides(changed, limit) for limit in rules.each(Limit))


def _may_matter(departure: Departure, scenario: Scenario, trace: CheckTrace) -> bool:
    """A clause that holds of none of the orders changes nothing by coming or going."""
    turn = trace.turn
    return any(
        not isinstance(statement, Clause)
        or (
            order.kind in statement.kinds
            and turn.at_any_moment(turn.rules.expand(statement.holds(len(order.path))), trace.bindings[index])
            is not FALSE
        )
        for statement in departure.changed
        for index, order in enumerate(scenario.orders)
    )
