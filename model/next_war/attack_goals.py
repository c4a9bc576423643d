"""A goal with a chance of a result, as a formula over the counts of the orders. So every proof of a plan covers it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from ..dataclass import dataclass
from ..engine.dice.attacks import TableResult, could_join
from ..engine.game import Goal, Scenario, rules_of
from ..engine.judge import judge
from ..engine.turn import Turn
from ..logic.terms import FALSE, TRUE, Atom, Number, Term, any_of, if_
from ..rulebook.messages import counted, listed
from ..rulebook.rolls import D10
from ..rulebook.symbols import PLACE, rebind
from .battle import AttackTerms, TableAttack, chances_in
from .results_table import ratios_in, results_in

PRICE_OF_A_POINT = Fraction(1, 100)
"""What a point of strength or support takes off the score: so little that it only ranks plans that spend alike."""


@dataclass(frozen=True)
class Wanted:
    """The results that count as a success: those that meet all of these."""

    retreat: bool = False
    inflict: int = 0
    lose: int | None = None
    among: tuple[TableResult, ...] = ()

    def __contains__(self, result: TableResult) -> bool:
        losses = result.defender >= self.inflict and (self.lose is None or result.attacker <= self.lose)
        return losses and result.retreat >= self.retreat and (not self.among or result in self.among)

    def __str__(self) -> str:
        parts = [
            listed(map(str, self.among), "or"),
            "a retreat" if self.retreat else "",
            f"{counted(self.inflict, 'step')} or more inflicted" if self.inflict else "",
            "" if self.lose is None else f"at most {counted(self.lose, 'step')} lost" if self.lose else "no step lost",
        ]
        return listed(filter(None, parts))


def chance_of_a_result(scenario: Scenario, side: str, place: str, wanted: Wanted, chance: Number) -> Term:
    """1 if, in some segment, the side's attack on the place has at least this chance of a wanted result."""
    rules = rules_of(scenario)
    table = Turn(rules, scenario.board)

    def look_up(subject: Term) -> Term:
        return table.at_any_moment(rebind(rules.expand(subject), {PLACE: place}), {})

    own = (AttackTerms(one, rules, look_up) for one in rules.each(TableAttack) if one.side == side and one.chosen)
    return if_(any_of(_succeeds(one, wanted, chance) for one in own), 1, 0)


def lacking(scenario: Scenario, side: str, place: str) -> tuple[Atom, ...]:
    """The next facts to look up for an attack by all of the side's units that stand ready, and their support."""
    rules = rules_of(scenario)
    attack = next(one for one in rules.each(TableAttack) if one.side == side and one.chosen)
    ready = [one for one in could_join(scenario, attack, place) if one.unit]
    orders = [*(one for one in scenario.orders if not one.turn), *ready]
    turn = judge(rules, scenario.board, orders, position=False).turn
    return attack.assess(turn, place).unknowns if ready else ()


def thrift(committed: Term) -> Goal:
    """The goal that makes a plan the cheapest."""
    return Goal("points of strength and support committed", "", committed, 0, TRUE, -PRICE_OF_A_POINT, each=True)


def _succeeds(battle: AttackTerms, wanted: Wanted, chance: Number) -> Term:
    fast = (battle.stands_fast.total >= 1) is TRUE

    def is_enough(column: str, top: int, drm: int) -> bool:
        chances = chances_in(results_in(column), top, drm, fast)
        return sum(one for result, one in chances.items() if result in wanted) >= chance

    made = battle.read(battle.attack.holds) & ~any_of(map(battle.read, battle.attack.spoilt.values()))
    rows = ((row, battle.row.is_(row)) for row in battle.table.rows)
    return made & any_of(here & _in_the_row(battle, row, is_enough) for row, here in rows if here is not FALSE)


def _in_the_row(battle: AttackTerms, row: str, is_enough: Callable[[str, int, int], bool]) -> Term:
    table = battle.table
    if not (heading := battle.text(table.ratios(row))):
        return _hoped(table.ratios(row))
    if (stated := battle.text(table.first_roll())) is None:
        return table.first_roll() >= 0
    ratios, top, width = ratios_in(heading), int(stated), len(heading.split())
    shift, drm = (one.total for one in battle.modified(battle.has_a_remainder(ratios)))
    final, columns = battle.first_column(ratios) + shift, range(1, width + 1)
    results = {at: battle.text(table.column(str(at))) for at in columns}
    # Past these, every roll is read at one end of its column.
    drms = range(top - max(D10), top + max(len((one or "").split()) for one in results.values()) + 1)
    good = {at: {one for one in drms if text and is_enough(text, top, one)} for at, text in results.items()}
    entered = (_within(final, across, columns) & _within(drm, down, drms) for across, down in _blocks(good))
    lacking = (_within(final, [at], columns) & _hoped(table.column(str(at))) for at in columns if not results[at])
    return battle.allowed(ratios) & any_of([*entered, *lacking])


def _hoped(entry: Term) -> Term:
    """A formula that a missing entry of the table leaves open, so that a plan asks for it and never rests on it."""
    return entry.is_("what would do")


def _within(number: Term, span: Sequence[int], ends: range) -> Term:
    """A span that touches an end goes on for ever."""
    above = TRUE if span[0] == ends[0] else number >= span[0]
    return above & (TRUE if span[-1] == ends[-1] else number <= span[-1])


def _blocks(good: dict[int, set[int]]) -> Iterator[tuple[Sequence[int], Sequence[int]]]:
    """Runs of columns by runs of DRMs, which between them cover just the good pairs. Each is as wide as it can be."""
    for down in dict.fromkeys(run for drms in good.values() for run in _runs(drms)):
        yield from ((across, down) for across in _runs({at for at, drms in good.items() if drms.issuperset(down)}))


def _runs(numbers: set[int]) -> Iterator[tuple[int, ...]]:
    for _, run in groupby(enumerate(sorted(numbers)), lambda one: one[1] - one[0]):
        yield tuple(number for _, number in run)
