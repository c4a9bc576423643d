"""An attack on the Combat Results Table. The same terms give `check` its figures and `plan` its constraint."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from ..dataclass import dataclass
from ..engine.dice.attacks import Assessment, Attack, Modified, TableColumn, TableResult
from ..engine.dice.rolls import Contribution, parts_of
from ..engine.in_force import Rules
from ..engine.turn import Turn
from ..logic.evaluate import atoms
from ..logic.terms import FALSE, TRUE, ZERO, Atom, Const, Symbol, Term, any_of, if_, larger, total
from ..rulebook.rolls import D10, Quantity
from ..rulebook.symbols import PLACE
from .combat_chart import SERIES, CombatChart
from .results_table import Ratio, ratios_in, results_in

RATINGS = range(2, 10)
"""The Efficiency Ratings above the least."""
_UNSETTLED = Symbol("a remainder", bool)()
"""Whether there is one, while the column is not known."""


class Force(NamedTuple):
    """What one side has in a battle, each said of `PLACE`."""

    strength: Quantity
    rating: Quantity
    """The Efficiency Rating of its best unit."""
    support: Quantity


class Quantities:
    """The quantities of one sort of attack, for the rules' modifiers to add to."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.attackers, self.defenders = (
            Force(*(Quantity(f"the {who}' {what}") for what in Force._fields)) for who in ("attackers", "defenders")
        )
        self.shift, self.drm = Quantity("columns to the right"), Quantity("the DRM")
        self.stands_fast = Quantity("retreats ignored")
        """If it is above 0, no result makes the defenders retreat."""


def best_rating(having: Mapping[int, Term]) -> Term:
    """Given how many units reach each of the `RATINGS`."""
    return total(if_(count >= 1, 1, 0) for count in having.values()) + 1


@dataclass(frozen=True, eq=False, kw_only=True)
class TableAttack(Attack):
    """An attack whose ratio of strengths picks a column, in the row for its terrain."""

    chart: CombatChart
    quantities: Quantities
    bases: Mapping[Quantity, Term]
    """What each of them is before any modifier, if it is not 0."""
    row: Term
    features: Mapping[str, Term]
    """How many times each of the chart's entries counts, but for those that follow from the forces."""
    spoilt: Mapping[str, Term] = field(default_factory=dict)
    """Why no odds can be given, and when."""
    chosen: bool = True
    """The attackers choose to make it, and so it can be a goal."""

    def assess(self, turn: Turn, place: str, one_more: Quantity | None = None) -> Assessment:
        def look_up(subject: Term) -> Term:
            return turn.value(subject, {PLACE: place})

        return _assessed(AttackTerms(self, turn.rules, look_up, one_more), place)


class AttackTerms:
    """The terms of one attack, with whatever `look_up` puts into them."""

    def __init__(
        self, attack: TableAttack, rules: Rules, look_up: Callable[[Term], Term], one_more: Quantity | None = None
    ) -> None:
        self.attack, self.chart, self.table = attack, attack.chart, attack.chart.table
        self._rules, self._look_up, self._one_more = rules, look_up, one_more
        ours, theirs = attack.quantities.attackers, attack.quantities.defenders
        self.unrounded = self._sum(ours.strength), self._sum(theirs.strength)
        self.strengths = self._rounded(self.unrounded[0]), self._rounded(self.unrounded[1])
        self.ratings = self._sum(ours.rating, least=1), self._sum(theirs.rating, least=1)
        self.supports = self._sum(ours.support), self._sum(theirs.support)
        self.row = self.read(attack.row)
        self.stands_fast = self._sum(attack.quantities.stands_fast)

    def read(self, subject: Term) -> Term:
        return self._look_up(self.attack.read_as(subject))

    def text(self, fact: Term) -> str | None:
        found = self._look_up(fact)
        return str(found.value) if isinstance(found, Const) else None

    def reaches(self, ratio: Ratio) -> Term:
        attack, defense = (one.total for one in self.strengths)
        return attack * ratio.value.denominator >= defense * ratio.value.numerator

    def first_column(self, ratios: Sequence[Ratio]) -> Term:
        steps = (if_(self.reaches(one), one.column - before.column, 0) for before, one in pairwise(ratios))
        return total(steps) + ratios[0].column

    def allowed(self, ratios: Sequence[Ratio]) -> Term:
        return self.reaches(ratios[0]) | self._look_up(self.chart.weak_attacks())

    def has_a_remainder(self, ratios: Sequence[Ratio]) -> Term:
        attack, defense = (one.total for one in self.strengths)
        exact = any_of((attack * one.value.denominator).equals(defense * one.value.numerator) for one in ratios)
        return self.reaches(ratios[0]) & ~exact

    def modified(self, remainder: Term) -> tuple[Modified, Modified]:
        """The shift and the DRM, with the chart's entries first."""
        times = {**self._counted, "remainder": if_(remainder, 1, 0)}
        found = []
        for at, quantity in enumerate((self.attack.quantities.shift, self.attack.quantities.drm)):
            each = ((key, self._look_up(self.chart.entries[key][at]()) * count) for key, count in times.items())
            charted = tuple(Contribution(SERIES, key, amount) for key, amount in each if amount is not ZERO)
            printed = self._sum(quantity)
            found.append(Modified(total(one.amount for one in charted) + printed.total, (*charted, *printed.parts)))
        return found[0], found[1]

    @cached_property
    def _counted(self) -> dict[str, Term]:
        net, most = self.supports[0].total - self.supports[1].total, self._look_up(self.chart.most_support())
        return {
            "efficiency": self.ratings[0].total - self.ratings[1].total,
            "support": if_(net > most, most, if_(net + most < 0, most * -1, net)),
            **{key: self.read(count) for key, count in self.attack.features.items()},
        }

    def _sum(self, quantity: Quantity, least: int | None = None) -> Modified:
        each = (one._replace(amount=self._look_up(one.amount)) for one in parts_of(self._rules, self.attack, quantity))
        parts = tuple(one for one in each if one.amount is not ZERO)
        base = self.read(self.attack.bases.get(quantity, ZERO))
        found = base + total(one.amount for one in parts) + int(quantity is self._one_more)
        return Modified(found if least is None else larger(found, least), parts)

    def _rounded(self, strength: Modified) -> Modified:
        return strength._replace(total=self._look_up(self.chart.rounded(strength.total)))


def chances_in(
    column: Sequence[TableResult], first_roll: int, drm: int, stands_fast: bool
) -> dict[TableResult, Fraction]:
    """A roll beyond either end of the column is read at that end."""
    cells = (column[min(max(face + drm - first_roll, 0), len(column) - 1)] for face in D10)
    faces = Counter(one._replace(retreat=False) if stands_fast else one for one in cells)
    return {result: Fraction(count, len(D10)) for result, count in faces.items()}


def _assessed(battle: AttackTerms, place: str) -> Assessment:
    table, row = battle.table, battle.text(battle.row)
    heading = battle.text(table.ratios(row)) if row in table.rows else None
    ratios, cells = ratios_in(heading or ""), (heading or "").split()
    attack, defense = (one.total for one in battle.strengths)
    placed = bool(ratios) and not atoms(attack, defense)
    shift, drm = battle.modified(battle.has_a_remainder(ratios) if placed else _UNSETTLED)
    notes = [why for why, when in battle.attack.spoilt.items() if battle.read(when) is not FALSE]
    notes += [f"The table has no row for {row}."] if row and row not in table.rows else []
    allowed = battle.allowed(ratios) if placed else TRUE
    notes += ["The attack is below the lowest ratio, which the series rules do not allow."] if allowed is FALSE else []
    first = final = None
    chances: dict[TableResult, Fraction] = {}
    wanted: list[Term] = [table.ratios(row)] if row in table.rows and not heading else []
    if placed and not notes:
        first = _column(battle.first_column(ratios), cells)
        final = _column(shift.total + first.number, cells) if isinstance(shift.total, Const) else None
    if final:
        results, top = wanted = [battle.read(table.column(str(final.number))), battle.read(table.first_roll())]
        if not atoms(*wanted, drm.total, allowed):
            column, fast = results_in(battle.text(results) or ""), (battle.stands_fast.total >= 1) is TRUE
            chances = chances_in(column, int(top.low), int(drm.total.low), fast)
    notes += (f"Retreats are ignored {one.name} ({one.rule})." for one in battle.stands_fast.parts)
    higher = next((one for one in ratios if placed and battle.reaches(one) is FALSE), None)
    basics = [*(one.total for one in (*battle.unrounded, *battle.ratings, *battle.supports)), battle.row]
    charts = [attack, defense, allowed, shift.total, drm.total, *wanted]
    return Assessment(
        title=battle.attack.says.format(place=place),
        place=place,
        strengths=battle.strengths,
        ratings=battle.ratings,
        supports=battle.supports,
        row=row,
        first=first,
        shift=shift,
        final=final,
        drm=drm,
        short_by=higher and defense.low * higher.value - attack.low,
        chances=chances,
        notes=tuple(notes),
        unknowns=() if chances else _first_unknowns(basics, charts),
    )


def _column(number: Term, cells: Sequence[str]) -> TableColumn:
    """A shift stops at either edge of the table."""
    at = min(max(int(number.low), 1), len(cells))
    return TableColumn(at, cells[at - 1].strip("-"))


def _first_unknowns(*stages: Iterable[Term]) -> tuple[Atom, ...]:
    """The counters and the map come before the charts, since they tell which entries are needed."""
    each = ([one for one in atoms(*stage) if one != _UNSETTLED] for stage in stages)
    return tuple(next(filter(None, each), ()))
