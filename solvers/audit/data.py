"""Lists, counts and worked examples that disagree with the rules, or with each other."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from ...model.core.claims import Figure, Roster
from ...model.core.clauses import Statement
from ...model.core.game import Scenario
from ...model.core.in_force import Rules
from ...model.core.wording import listed
from ...model.logic.evaluate import substitute
from ...model.logic.terms import term
from ..check import check
from .findings import Finding, Probe, quote


@dataclass(frozen=True, eq=False, kw_only=True)
class Example(Statement):
    """A worked example that is a position, with orders that the book presents as legal."""

    scenario: Scenario


def rosters(rules: Rules) -> Iterator[Probe]:
    for roster in rules.each(Roster):
        yield Probe(roster, partial(_miscounted, roster))
        if roster.whole:
            others = [other for other in rules.each(Roster) if other.subject == roster.subject]
            yield Probe((roster, "whole"), partial(_left_out, roster, others))


def examples(rules: Rules, under: Scenario, worked: Sequence[Example]) -> Iterator[Probe]:
    for figure in rules.each(Figure):
        yield Probe(figure, partial(_miscalculated, rules, figure))
    for example in worked:
        scenario = replace(example.scenario, game=under.game, rulings=under.rulings, readings=under.readings)
        yield Probe(example, partial(_refused, rules, example, scenario))


def _miscounted(roster: Roster) -> Finding | None:
    if roster.count in (None, len(roster.members)):
        return None
    summary = f"{roster.rule} counts {roster.count} {roster.subject}, and lists {len(roster.members)}."
    return Finding("data", (roster,), summary, (listed(roster.members),))


def _left_out(whole: Roster, others: list[Roster]) -> Finding | None:
    extra = {other: [member for member in other.members if member not in whole.members] for other in others}
    if not (longer := [other for other in others if extra[other]]):
        return None
    omitted = listed(f"{', '.join(extra[other])} ({other.rule})" for other in longer)
    summary = f"The list of {whole.subject} in {whole.rule} leaves out {omitted}."
    return Finding("data", (whole, *longer), summary, (f"{whole.rule} has only {listed(whole.members)}",))


def _miscalculated(rules: Rules, figure: Figure) -> Finding | None:
    result = substitute(rules.expand(figure.subject), {atom: term(value) for atom, value in figure.given.items()})
    if result == term(figure.result):
        return None
    summary = f"The example in {quote(figure)} comes to {result!r} by the rules, not {figure.result}."
    return Finding("example", (figure,), summary, tuple(f"{atom!r}: {value}" for atom, value in figure.given.items()))


def _refused(rules: Rules, example: Example, scenario: Scenario) -> Finding | None:
    violations = check(scenario).violations
    if not violations:
        return None
    broken = [Statement(rule=one.rule, text=one.message) for one in violations]
    summary = f"The example in {quote(example)} is illegal: {violations[0].message}"
    orders = tuple(rules.game.describe(order, None) for order in scenario.orders)
    return Finding("example", (example, *broken), summary, orders, scenario=scenario)
