"""A finding's witness as a file for the map: replayed through `check`, with what to look at."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...model.engine.game import Scenario, rules_of
from ...model.logic.terms import TRUE
from ...model.rulebook.clauses import Statement, Strength, bare
from ...model.rulebook.messages import listed
from ...solvers.check.legality import Verdict, check
from .answers import Witness
from .subject import Subject


class Replay:
    """A whole scenario file, and what `check` says of it."""

    def __init__(self, data: dict[str, Any], scenario: Scenario) -> None:
        self.data, self.scenario = data, scenario
        self.verdict: Verdict = check(scenario)

    @staticmethod
    def of(own: Subject, sections: dict[str, Any] | None) -> Replay | None:
        """Those sections under the subject's rules, if they can be read."""
        scenario = own.scenario_of(sections) if sections else None
        return Replay(own.file(sections), scenario) if sections and scenario else None

    @property
    def is_legal(self) -> bool:
        return self.verdict.verdict == "legal"

    def refuses_an_order(self, rule: str) -> bool:
        return any(rule in (one.rule, bare(one.rule)) and one.orders for one in self.verdict.violations)

    def orders(self) -> list[str]:
        origins = self.verdict.trace.origins
        return [self.scenario.describe(order, origins.get(at)) for at, order in enumerate(self.scenario.orders)]

    def refusals(self, rules: Sequence[str]) -> list[str]:
        """The first that cites one of these rules."""
        cited = (one for one in self.verdict.violations if one.rule in rules or bare(one.rule) in rules)
        return [f"The checker refuses this: {one.message}" for one in cited][:1]

    def is_permitted_by(self, permit: Statement) -> bool:
        """The condition of that house rule holds of the last order."""
        (_, binding), order = max(self.verdict.trace.bindings.items()), self.scenario.orders[-1]
        rules, turn = rules_of(self.scenario), self.verdict.trace.turn
        same = (one for one in rules.clauses(order.kind, Strength.GUARANTEE) if one.rule == permit.rule)
        return any(turn.read(rules.stands(one, order.kind, len(order.path)), binding) is TRUE for one in same)

    def set_up(self) -> list[str]:
        """What the file says of each unit and place that its orders name, and then the rest of its position."""
        orders, origins = self.scenario.orders, self.verdict.trace.origins.values()
        names = [*(one.unit for one in orders), *origins, *(at for one in orders for at in (one.origin, *one.path))]
        sections = [*self.data.get("components", {}).values(), *self.data.get("position", {}).values()]
        lines = []
        for name in filter(None, dict.fromkeys(names)):
            rows = (one.get(name) or one.get(name.rstrip("0123456789 ")) for one in sections if isinstance(one, dict))
            if said := [fact for row in rows for fact in _facts(row)]:
                lines.append(f"{name}: {', '.join(said)}")
        rest = [*_facts({"scenario": self.data.get("scenario")}), *_facts(self.data.get("position", {}), lists=False)]
        return lines + ([f"At the start: {', '.join(rest)}"] if rest else [])

    def witness(self, facts: Sequence[str], rules: Sequence[str], look_at: str = "", place: str = "") -> Witness:
        """Unless it is told what to look at, it points to the order that those rules refuse, or else to all."""
        cited = (one for one in self.verdict.violations if one.rule in rules or bare(one.rule) in rules)
        refusal, orders = next((one for one in cited if one.orders), None), self.orders()
        about = [self.scenario.orders[at] for at in (refusal.orders if refusal else range(len(orders)))]
        if not look_at and refusal:
            others = [one for one in rules if one not in (refusal.rule, bare(refusal.rule))]
            against = f"Compare {listed(others)}" if others else "Compare the rest of that rule"
            look_at = f"{orders[refusal.orders[-1]]} is marked illegal under {refusal.rule}. {against}."
        elif not look_at:
            accepted = (
                f"The checker accepts {'this order' if len(orders) == 1 else 'these orders'}: {'; '.join(orders)}."
            )
            look_at = accepted if orders and self.is_legal else "The position as it stands."
        place = place or next((one.path[-1] for one in reversed(about) if one.path), "")
        return Witness(list(facts), self.data, look_at, place or None)


def written_witness(own: Subject, entry: Mapping[str, Any], rules: Sequence[str], facts: Sequence[str] = ()) -> Witness:
    """The `table` of an entry in a game's data. It has a file only if `check` says of it what the entry does."""
    table = dict(entry.get("table", {}))
    look_at, place, refused_by = (table.pop(key, "") for key in ("look_at", "place", "refused_by"))
    replay = Replay.of(own, table)
    if replay and (replay.refuses_an_order(refused_by) if refused_by else replay.is_legal):
        return replace(replay.witness(facts, rules, look_at, place), set_up_by_a_model=True)
    return Witness(list(facts), None)


def _facts(row: object, lists: bool = True) -> Iterator[str]:
    """An entry of a file in words: a list of counters, or some keys with their values."""
    if isinstance(row, list):
        yield f"holds {listed(map(str, row))}"
    for key, value in row.items() if isinstance(row, dict) else ():
        if value and key != "count" and isinstance(value, (str, int, list) if lists else (str, int)):
            word = key.replace("_", " ")
            if isinstance(value, list):
                value = listed(value) if all(isinstance(one, str) for one in value) else len(value)
            yield word if value is True else f"{word} {value}"
