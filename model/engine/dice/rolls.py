"""The rolls that a turn's orders leave to be made, with the chance of each outcome as far as the facts allow."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from ...dataclass import dataclass
from ...logic.evaluate import at_worst, atoms, substitute
from ...logic.terms import FALSE, TRUE, ZERO, Atom, Term, if_, term, total
from ...rulebook.messages import say
from ...rulebook.orders import Order
from ...rulebook.rolls import NATURAL, ROLLED, Diced, Modifier, Quantity, Roll
from ...rulebook.symbols import ORIGIN, PLACE, Binding
from ..effects import bindings_of
from ..in_force import Rules
from ..judge import CheckTrace
from ..turn import Turn


class Contribution(NamedTuple):
    """What one rule adds to a quantity."""

    rule: str
    name: str
    amount: Term


class ChanceRange(NamedTuple):
    """The chance of an outcome lies between these, which are equal unless a fact is missing."""

    outcome: str
    least: Fraction
    most: Fraction


@dataclass(frozen=True)
class PendingRoll:
    """One of the rules' rolls, as it falls on an order, a place, a unit or the whole position."""

    rule: str
    title: str
    place: str | None
    times: Term
    modifiers: tuple[Contribution, ...]
    drm: Term
    chances: tuple[ChanceRange, ...]
    certain: bool
    """It is sure to be rolled."""
    unknowns: tuple[Atom, ...]


def parts_of(rules: Rules, diced: Diced, quantity: Quantity) -> list[Contribution]:
    """What each modifier in force adds to a quantity of this roll or battle. Nothing is yet looked up."""
    own = (one for one in rules.each(Modifier) if quantity in one.to and (not one.only or one.only == diced.kinds))
    return [Contribution(one.rule, one.name, diced.read_as(if_(one.holds, one.amount, 0))) for one in own]


def read_parts(turn: Turn, parts: Sequence[Contribution], binding: Binding) -> tuple[Contribution, ...]:
    """Those that may add something."""
    each = (one._replace(amount=turn.value(one.amount, binding)) for one in parts)
    return tuple(one for one in each if one.amount is not ZERO)


def pending_rolls(trace: CheckTrace, orders: Sequence[Order], number: int) -> list[PendingRoll]:
    """Those of one turn, counted from 0. Like rolls are given once, with their number."""
    turn, found = trace.turn.as_of(number), dict[PendingRoll, Term]()
    for roll in turn.rules.each(Roll):
        for binding, count in _occasions(roll, trace, orders, number):
            if pending := _pending_roll(turn, roll, binding):
                like = replace(pending, times=ZERO)
                found[like] = found.get(like, ZERO) + pending.times * count
    return [replace(pending, times=times) for pending, times in found.items()]


def _occasions(roll: Roll, trace: CheckTrace, orders: Sequence[Order], number: int) -> Iterator[tuple[Binding, int]]:
    if not roll.kinds:
        turn, holds = trace.turn.as_of(number), roll.read_as(roll.holds)
        yield from ((one, 1) for one in bindings_of(turn, holds)) if turn.value(holds) is not FALSE else ()
    for index, order in enumerate(orders):
        if order.turn == number and order.kind in roll.kinds:
            binding = trace.bindings[index]
            place = order.path[0] if order.path else binding.get(ORIGIN)
            yield ({PLACE: place, **binding} if place else binding), order.count


def _pending_roll(turn: Turn, roll: Roll, binding: Binding) -> PendingRoll | None:
    def read(subject: Term) -> Term:
        return turn.value(roll.read_as(subject), binding)

    if (holds := read(roll.holds)) is FALSE or (times := read(roll.times)) is ZERO:
        return None
    parts = read_parts(turn, parts_of(turn.rules, roll, roll.drm), binding)
    drm = read(roll.drm.base) + total(one.amount for one in parts)
    chances, unknowns = [], atoms(holds, times)
    for outcome, when in roll.outcomes.items():
        faces = [read(substitute(when, {NATURAL: term(face), ROLLED: drm + face})) for face in roll.faces]
        least, most = (sum(at_worst(one, upper) is TRUE for one in faces) for upper in (False, True))
        chances.append(ChanceRange(outcome, Fraction(least, len(faces)), Fraction(most, len(faces))))
        unknowns += atoms(*faces) if least < most else ()
    place = str(binding[PLACE]) if PLACE in binding else None
    title = say(roll.says, binding, {})
    lacking = tuple(dict.fromkeys(unknowns))
    return PendingRoll(roll.rule, title, place, times, parts, drm, tuple(chances), holds is TRUE, lacking)
