"""Figures that `set` rules have changed: what they now are, and which house rules stand behind a refusal."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TypeAlias

from ..logic.evaluate import atoms
from ..logic.terms import TRUE, Const, Term
from ..rulebook.attributes import Attribute, SomeValues, changed
from ..rulebook.clauses import Charge, Limit, Statement
from ..rulebook.messages import listed
from ..rulebook.orders import Kind
from ..rulebook.symbols import NOW, PLACE, UNIT, Binding, Census, Piece, Role
from ..rulebook.user_rules import Setting
from .in_force import Rules
from .turn import Turn
from .values import roles_of

Read: TypeAlias = tuple[Term, Binding]


def as_set(turn: Turn, refusing: Statement, read: Iterable[Read], kind: Kind | None = None) -> str:
    """What to add to the refusal, if house rules decide a value in these terms. A house rule's own gets nothing."""
    rules = turn.rules
    if not rules.overrides_anything or refusing not in rules.game.statements:
        return ""
    found = (
        f"`{case.word}` as house rule {case.rule} sets it"
        for subject, binding in read
        for case, when in rules.cases.house_settings(subject)
        if turn.read(rules.expand(when, kind or NOW), binding) is TRUE
    )
    said = listed(dict.fromkeys(found))
    return f", with {said}" if said else ""


def figures_of(turn: Turn, limit: Limit, binding: Binding, orders: Sequence[tuple[Kind, Binding]]) -> Iterator[Read]:
    """A limit's own terms, and what each of these orders adds to its load."""
    yield from ((part, binding) for part in (limit.load, limit.bound))
    counts = dict.fromkeys(atom.symbol for atom in atoms(limit.load))
    for kind, of_the_order in orders:
        charged = (weight for one in turn.rules.each(Charge) if kind in one.kinds for weight in one.weights)
        yield from ((weight.amount, of_the_order) for weight in (*kind.adds, *charged) if weight.tally in counts)
        yield from ((count.weight, of_the_order) for count in counts if isinstance(count, Census))


def row_as_set(turn: Turn, row: SomeValues, thing: Piece | str) -> SomeValues:
    """What the components say of a unit or a place, with the values that `set` rules give it at this moment."""
    role = UNIT if isinstance(thing, Piece) else PLACE
    if not (own := [one for one in _set_by_rules(turn.rules, role) if one.key in vars(row)]):
        return row
    values = {one.key: turn.value(one(role), {role: thing}) for one in own}
    return changed(row, **{key: one.value for key, one in values.items() if isinstance(one, Const)})


@lru_cache(maxsize=8)
def _set_by_rules(rules: Rules, role: Role) -> list[Attribute]:
    facts = {one.value for one in rules.each(Setting) if isinstance(one.value, Attribute)}
    return [one for one in facts if one.section == "components" and roles_of(one) == (role,)]
