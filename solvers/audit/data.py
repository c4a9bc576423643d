"""Lists, counts, figures and worked examples that disagree with the rules, or with each other."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from ...model.dataclass import dataclass
from ...model.engine.game import Scenario
from ...model.engine.in_force import Rules
from ...model.engine.situation import Situation
from ...model.logic.evaluate import atoms, substitute
from ...model.logic.terms import term
from ...model.rulebook.claims import Datum, Figure, Roster
from ...model.rulebook.clauses import Statement
from ...model.rulebook.messages import listed
from ..check.legality import check
from .findings import Finding, Probe, Search


@dataclass(frozen=True, eq=False, kw_only=True)
class Example(Statement):
    """A worked example that is a position, with orders that the book presents as legal."""

    scenario: Scenario


def rosters(rules: Rules) -> Iterator[Probe]:
    """Each list against itself and the others of its subject, then each subject's figures against one another."""
    lists = rules.each(Roster)
    for roster in lists:
        yield Probe(Search.TABLES, roster, partial(_miscounted, roster))
        yield Probe(Search.TABLES, (roster, "repeated"), partial(_repeated, roster))
        if roster.whole:
            others = [other for other in lists if other.subject == roster.subject]
            yield Probe(Search.TABLES, (roster, "whole"), partial(_left_out, roster, others))
    data = rules.each(Datum)
    for subject in dict.fromkeys(datum.subject for datum in data):
        given = [datum for datum in data if datum.subject == subject and not datum.ceiling]
        yield Probe(Search.TABLES, (subject, "differs"), partial(_differing, given))
        for ceiling in (datum for datum in data if datum.subject == subject and datum.ceiling):
            yield Probe(Search.TABLES, ceiling, partial(_exceeded, ceiling, given))


def examples(rules: Rules, under: Scenario, worked: Sequence[Example]) -> Iterator[Probe]:
    """A probe for each worked figure, and each worked position."""
    for figure in rules.each(Figure):
        yield Probe(Search.EXAMPLES, figure, partial(_miscalculated, rules, figure))
    for example in worked:
        scenario = replace(example.scenario, game=under.game, rulings=under.rulings, readings=under.readings)
        yield Probe(Search.EXAMPLES, example, partial(_refused, rules, example, scenario))


def _miscounted(roster: Roster) -> Finding | None:
    if roster.count in (None, len(roster.members)):
        return None
    summary = f"{roster.rule} counts {roster.count} {roster.subject}, and lists {len(roster.members)}."
    facts = (f"Count them: {listed(roster.members)}.",)
    fix = f"In {roster.rule}, change {roster.count} to {len(roster.members)}, unless it is the list that is wrong."
    return Finding("data", (roster,), summary, facts, fix=fix, severity="cosmetic")


def _repeated(roster: Roster) -> Finding | None:
    repeated = {member: times for member, times in Counter(roster.members).items() if times > 1}
    if not repeated:
        return None
    summary = f"The list of {roster.subject} in {roster.rule} has {listed(repeated)} more than once."
    facts = (f"Take the {roster.subject} out of the box in the order given. {next(iter(repeated))} is needed again.",)
    fix = f"Keep one entry for {listed(repeated)}. Delete the others, or name what was meant in their place."
    return Finding("data", (roster,), summary, facts, fix=fix, severity="changes play")


def _left_out(whole: Roster, others: list[Roster]) -> Finding | None:
    extra = {other: [member for member in other.members if member not in whole.members] for other in others}
    if not (longer := [other for other in others if extra[other]]):
        return None
    omitted = [(member, other.rule) for other in longer for member in extra[other]]
    summary = f"The list of {whole.subject} in {whole.rule} leaves out {listed(_cited(omitted))}."
    facts = (f"{omitted[0][1]} calls for {omitted[0][0]}. Look for that in {whole.rule}: it is not there.",)
    members, rules = (listed(dict.fromkeys(part)) for part in zip(*omitted, strict=True))
    fix = f"Add {members} to {whole.rule}, or correct {rules}."
    return Finding("data", (whole, *longer), summary, facts, fix=fix, severity="unclear")


def _differing(given: list[Datum]) -> Finding | None:
    if len({datum.value for datum in given}) < 2:
        return None
    subject = given[0].subject
    summary = f"{subject[0].upper()}{subject[1:]} is {_by_value(given)}."
    return Finding("data", tuple(given), summary, _looked_up(given), fix=_one_figure(given), severity="changes play")


def _exceeded(ceiling: Datum, given: list[Datum]) -> Finding | None:
    if not (over := [datum for datum in given if datum.value > ceiling.value]):
        return None
    summary = f"{ceiling.rule} holds {ceiling.subject} to {ceiling.value}, but it is {_by_value(over)}."
    both = [ceiling, *over]
    return Finding("data", tuple(both), summary, _looked_up(both), fix=_one_figure(both), severity="changes play")


def _by_value(data: list[Datum]) -> str:
    rules = {one.value: dict.fromkeys(same.rule for same in data if same.value == one.value) for one in data}
    return listed((f"{value} in {listed(where)}" for value, where in rules.items()), "but")


def _looked_up(data: list[Datum]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(f"A player who goes by {datum.rule} uses {datum.value}." for datum in data))


def _one_figure(data: list[Datum]) -> str:
    return f"Give the same figure in {listed(dict.fromkeys(datum.rule for datum in data))}."


def _cited(said: list[tuple[str, str]]) -> list[str]:
    """Each thing said, once, with the rules that say it: "a, b (2.1, 2.2)"."""
    rules = {words: dict.fromkeys(rule for same, rule in said if same == words) for words, _ in said}
    alike = {where: [words for words in rules if tuple(rules[words]) == where] for where in map(tuple, rules.values())}
    return [f"{', '.join(words)} ({', '.join(where)})" for where, words in alike.items()]


def _miscalculated(rules: Rules, figure: Figure) -> Finding | None:
    result = substitute(rules.expand(figure.subject), {atom: term(value) for atom, value in figure.given.items()})
    if result == term(figure.result):
        return None
    summary = f"The example in {figure.rule} gives {figure.result}, but by the rules it comes to {result!r}."
    given = {atom: value for one, value in figure.given.items() for atom in atoms(one)}
    return Finding("example", (figure,), summary, tuple(Situation((), {}, given, tuple(given)).in_words()))


def _refused(rules: Rules, example: Example, scenario: Scenario) -> Finding | None:
    violations = check(scenario).violations
    if not violations:
        return None
    broken = [Statement(rule=one.rule, text=one.message) for one in violations]
    summary = f"The example in {example.rule} is illegal: {violations[0].message}"
    orders = tuple(rules.game.describe(order, None) for order in scenario.orders)
    return Finding("example", (example, *broken), summary, orders, scenario=scenario)
