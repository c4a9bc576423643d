"""Is this position legal, and are these orders? Z3 is loaded only if a missing fact leaves a doubt."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from ...model.dataclass import dataclass
from ...model.engine.game import Scenario, rules_of
from ...model.engine.judge import Breach, CheckTrace, judge
from ...model.logic.terms import TRUE, Atom, Term
from ...model.rulebook.clauses import rule_order
from ...model.rulebook.symbols import Fact

Legality = Literal["legal", "illegal", "undetermined"]


@dataclass(frozen=True)
class Violation:
    """A broken rule, in words, with the indices of the orders to blame."""

    rule: str
    message: str
    orders: tuple[int, ...]
    certain: bool = True
    """False for one of several of which at least one holds, however the unknown facts fall."""


@dataclass(frozen=True)
class Need:
    """A missing fact: the question, the line that answers it, and the section of the file where that goes."""

    question: str
    line: str
    section: str

    @staticmethod
    def of(atom: Atom) -> Need:
        fact = atom.symbol
        assert isinstance(fact, Fact)
        return Need(fact.question.format(*atom.things), fact.line.format(*map(_for_yaml, atom.things)), fact.section)


@dataclass(frozen=True)
class Verdict:
    """Whether a scenario is legal, with the reasons and the trace that they came from."""

    verdict: Legality
    violations: tuple[Violation, ...]
    unknowns: tuple[Atom, ...]
    """The missing facts that would settle it."""
    trace: CheckTrace
    sure: tuple[Breach, ...] = ()
    """The breaches behind the violations."""
    gave_up: bool = False
    """Z3 reached its limit, so the verdict may not hang on all of the unknowns, or on any."""

    @property
    def needs(self) -> tuple[Need, ...]:
        return tuple(map(Need.of, self.unknowns))

    @property
    def spent(self) -> Term:
        return self.trace.turn.read(self.trace.turn.rules.spent)


def check(scenario: Scenario) -> Verdict:
    """Judge the scenario's position and orders."""
    trace = judge(rules_of(scenario), scenario.board, scenario.orders, scenario.turns)
    sure = [breach for breach in trace.breaches if breach.when is TRUE]
    if len(sure) < len(trace.breaches):
        from .unknowns import Doubts

        doubts = Doubts(trace)
        sure = doubts.certain()
        if not sure and doubts.may_be_illegal():
            if doubts.may_be_legal():
                return Verdict("undetermined", (), tuple(doubts.deciding_facts()), trace, (), doubts.gave_up)
            needed = doubts.alternatives()
            lead = "One of these holds, whatever the missing facts"
            alternatives = (Violation(one.rule, f"{lead}: {one.message()}", one.orders, False) for one in needed)
            return Verdict("illegal", tuple(alternatives), (), trace, tuple(needed))
    violations = dict.fromkeys(Violation(one.rule, one.message(), one.orders) for one in _once_each(sure))
    in_order = sorted(violations, key=lambda one: (one.orders, rule_order(one.rule)))
    return Verdict("illegal" if sure else "legal", tuple(in_order), (), trace, tuple(sure))


def check_position(scenario: Scenario) -> Verdict:
    """Judge the position alone. A limit that a turn with no orders would break is no fault of the position's."""
    return check(replace(scenario, orders=(), turns=0))


def _once_each(breaches: Iterable[Breach]) -> list[Breach]:
    """A limit that stays broken over several phases is reported once, when the most orders are to blame."""
    kept: list[Breach] = []
    for breach in breaches:
        earlier = [one for one in kept if one.subject == breach.subject and not isinstance(one.subject, int)]
        if not any(set(breach.orders) <= set(one.orders) for one in earlier):
            kept = [one for one in kept if not (one in earlier and one.orders and set(one.orders) < set(breach.orders))]
            kept.append(breach)
    return kept


def _for_yaml(name: object) -> str:
    text = str(name)
    simple = text[0].isalnum() and all(letter.isalnum() or letter in " -_/." for letter in text)
    return text if simple else "'" + text.replace("'", "''") + "'"
