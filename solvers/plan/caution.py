"""Was the planner more careful of unknown facts than the checker is? If it may have been, its model proves nothing.

The planner puts a safe bound in place of each term that reads an unknown. That loses no legal plan if the facts can
really fall as badly as the bound says. Such a way for them to fall is sought here, one fact at a time.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from ...model.engine.in_force import Rules
from ...model.engine.turn import Turn
from ...model.logic.evaluate import atoms, extreme, polarities, substitute, telling_values
from ...model.logic.terms import FALSE, TRUE, Atom, Sort, Symbol, Term, all_of, term
from ...model.rulebook.symbols import PLACE, Fact, Thing, roles_in
from ..check.axioms import axioms_on
from ..encoding.elsewhere import is_loose
from ..encoding.open_turn import OpenTurn

_MOST_TRIES = 100
"""For one term, or for the parts of paths together."""


class _Part(NamedTuple):
    """What a rule on a path says of one step or of the whole, and the bound that stood for it."""

    subject: Term
    good: bool
    bound: Term


def is_too_careful(model: OpenTurn) -> bool:
    """False only if the facts can reach each bound that the model used, and those along a path all at once."""
    settled = model.ledger.at_worst.items()
    each = (_is_reached(model.turn, subject, good, bound) for (subject, good), bound in settled)
    return not (all(each) and _are_reached_together(_parts_of_paths(model), _of_one_step(model.rules)))


def _is_reached(turn: Turn, subject: Term, good: bool, bound: Term) -> bool:
    if bound is (TRUE if good else FALSE):
        return True
    unknowns = {one for one in atoms(subject) if not roles_in(one)}
    axioms = all_of(axioms_on(turn, [one for one in atoms(subject) if one in unknowns]))
    waiting = [(subject, extreme(axioms, upper=True, spared=lambda part: not unknowns.isdisjoint(atoms(part))))]
    for _ in range(_MOST_TRIES):
        if not waiting:
            break
        rest, axioms = waiting.pop()
        found, untried = _at_worst(rest, good)
        if axioms is FALSE or found != bound:
            continue
        if not (in_doubt := untried or [one for one in atoms(axioms) if one in atoms(rest)]):
            return True
        for value in telling_values(rest, in_doubt[0]):
            given: dict[Term, Term] = {in_doubt[0]: term(value)}
            waiting.append((substitute(rest, given), substitute(axioms, given)))
    return False


def _at_worst(subject: Term, good: bool) -> tuple[Term, list[Atom]]:
    """The planner's bound, and the unknowns that fell both ways at once to make it."""
    untried: list[Atom] = []
    found = extreme(
        subject,
        upper=not good,
        contrary=is_loose,
        spared=roles_in,
        by_cases=lambda one: not is_loose(one),
        untried=untried.extend,
    )
    return found, untried


def _parts_of_paths(model: OpenTurn) -> list[_Part]:
    """Those that were settled one by one, and that the checker would read as one.

    A step that can be barred, or can cost more than any allowance, is in doubt by itself. That is so unless the same
    facts also set the allowance, or lift the rule.
    """
    ledger = model.ledger
    parts = [_Part(*key, ledger.at_worst.get(key, key[0])) for key in ledger.of_paths]
    favours = [one for one in parts if one.good]
    longest = max((one.bound.high for one in favours if one.subject.sort is Sort.NUMBER), default=0)
    shared = {_fact_of(atom) for one in favours for atom in _unknowns(one.subject)}

    def matters(step: _Part) -> bool:
        affordable = step.subject.sort is Sort.NUMBER and step.bound.low <= longest
        return affordable or not shared.isdisjoint(map(_fact_of, _unknowns(step.subject)))

    return [one for one in parts if one.subject is not one.bound and (one.good or matters(one))]


def _of_one_step(rules: Rules) -> set[Symbol]:
    """The facts that a step reads only of the place that it enters. No two steps of a path share one."""
    each = (rules.path_rules(kind) for kind in rules.game.kinds if kind.walks)
    read = atoms(*(one.cost for stepwise in each if stepwise for one, _ in stepwise[0]))
    return {one.symbol for one in read} - {one.symbol for one in read if PLACE not in one.things}


def _are_reached_together(parts: list[_Part], of_one_step: set[Symbol]) -> bool:
    """Only a fact that hurts in two opposite ways can keep the parts from all being at their worst."""
    ways: dict[Hashable, set[bool]] = {}
    for part in parts:
        for atom, rising in polarities(part.subject, part.good):
            ways.setdefault(_fact_of(atom), set()).add(rising)
    favoured = {_fact_of(atom) for one in parts if one.good for atom in _unknowns(one.subject)}
    facts = dict.fromkeys(_fact_of(atom) for one in parts for atom in _unknowns(one.subject))
    torn = [one for one in facts if len(ways.get(one, ())) > 1 and (one in favoured or one not in of_one_step)]
    return any(islice(_tries(parts, torn), _MOST_TRIES))


def _tries(parts: list[_Part], torn: list[Hashable]) -> Iterator[bool]:
    """For each way to give these facts values, whether it leaves every bound as it is."""
    if not torn:
        yield True
        return
    read = [(one.subject, atom) for one in parts for atom in _unknowns(one.subject) if _fact_of(atom) == torn[0]]
    if not read:
        yield from _tries(parts, torn[1:])
    for value in dict.fromkeys(value for one in read for value in telling_values(*one)):
        given: dict[Term, Term] = {atom: term(value) for _, atom in read}
        rest = [one._replace(subject=substitute(one.subject, given)) for one in parts]
        kept = all(one in parts or _at_worst(one.subject, one.good)[0] == one.bound for one in rest)
        yield from _tries(rest, torn[1:]) if kept else [False]


def _unknowns(subject: Term) -> Iterable[Atom]:
    return (one for one in atoms(subject) if not roles_in(one) and not is_loose(one))


def _fact_of(atom: Atom) -> Hashable:
    """A table of steps does not say which unit or place a fact is about, so it is given one value for them all."""
    of_things = isinstance(atom.symbol, Fact) and not {Thing.UNIT, Thing.PLACE}.isdisjoint(atom.symbol.of)
    return atom.symbol if of_things else atom
