"""Mutants of a game's statements. Each is made in memory, by changing some fields of one statement."""

import random
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import cache

from staffwork.model.logic import terms as t
from staffwork.model.rulebook.claims import Datum, Figure, Roster
from staffwork.model.rulebook.clauses import (
    Case,
    Charge,
    Clause,
    Effect,
    Fault,
    Limit,
    Ruling,
    RulingChoice,
    Statement,
    bare,
)

NEVER = RulingChoice(Ruling("struck out", (), "", {"no": ""}), ())
_TERMS = {Case: ("when", "amount"), Limit: ("load", "bound", "where"), Fault: ("holds",), Effect: ("holds",)}
_BUILD = {
    t.Not: t.negation,
    t.NotPositive: t.not_positive,
    t.SameText: t.same_text,
    t.If: t.if_,
    t.Product: t.product,
    t.Ceiling: t.ceiling,
    t.And: lambda *parts: t.all_of(parts),
    t.Or: lambda *parts: t.any_of(parts),
}


@dataclass(eq=False)
class Mutant:
    game: str
    sort: str
    name: str
    statement: Statement
    changes: dict

    @property
    def struck(self):
        return self.changes.get("added_by") is NEVER

    def apply(self):
        for field, value in self.changes.items():
            object.__setattr__(self.statement, field, value)


def mutants(game, seed, inner):
    """One that undoes each statement, and up to `inner` that change a part of it."""
    shared, seen = _shared_words(game), Counter()
    for one in game.statements:
        sort = one.strength.value if isinstance(one, Clause) else type(one).__name__.lower()
        kinds = f" [{one.kinds[0]}]" if isinstance(one, Clause | Charge) else ""
        name = f"{game.name} {one.rule} {sort}{kinds}: {getattr(one, 'subject', '') if _listed(one) else one.text[:70]}"
        seen[name] += 1
        name += f" #{seen[name]}" if seen[name] > 1 else ""
        if false := _falsified(one, game):
            yield Mutant(game.name, "falsified", f"{name} => falsified", one, false)
            continue
        yield Mutant(game.name, "struck out", f"{name} => struck out", one, {"added_by": NEVER})
        changes = dict(_inner(one, shared))
        for words in random.Random(f"{seed} {name}").sample(list(changes), min(inner, len(changes))):
            yield Mutant(game.name, "changed within", f"{name} => {words}", one, changes[words]())


def terms_of(statement):
    """Its terms, by field. A march is taken to have two steps."""
    if isinstance(statement, Clause):
        kind = statement.kinds[0]
        return {"holds": statement.holds(2 if kind.walks else 1)}
    if isinstance(statement, Charge):
        return dict(enumerate(weight.amount for weight in statement.weights))
    return {field: getattr(statement, field) for field in _TERMS.get(type(statement), ())}


def _listed(statement):
    return isinstance(statement, Roster | Datum)


def _falsified(one, game):
    """A list or figure that agrees with the rest can be struck out unseen, so it is made wrong instead."""
    if isinstance(one, Roster):
        alike = (other for other in game.statements if isinstance(other, Roster) and other.subject == one.subject)
        if one.whole and any(set(other.members) - set(one.members) for other in alike):
            return None
        return {"members": tuple(f"stranger {number}" for number in range(len(one.members) + 1))}
    if isinstance(one, Datum):
        return {"value": f"not {one.value}" if isinstance(one.value, str) else 0 if one.ceiling else one.value + 10}
    return {"result": one.result + 1} if isinstance(one, Figure) else None


def _shared_words(game):
    """What three rules or more have in common is vocabulary, such as "Allied", and is kept whole."""
    rules = defaultdict(set)
    for one in game.statements:
        for whole in terms_of(one).values():
            for node in _nodes(whole, ()):
                rules[node].add(bare(one.rule))
    return {node for node, numbers in rules.items() if len(numbers) > 2}


def _nodes(node, kept_whole):
    yield node
    for part in node.parts:
        if part not in kept_whole:
            yield from _nodes(part, kept_whole)


def _inner(statement, shared):
    """Each change in words, with a function that gives the changed fields."""
    for field, whole in terms_of(statement).items():
        found = [(node, *variant) for node in dict.fromkeys(_nodes(whole, shared)) for variant in _variants(node)]
        if field == "bound":
            found += [(whole, "one more", whole + 1), (whole, "one less", whole - 1)]
        elif (field == "amount" or isinstance(field, int)) and _is_figure(whole):
            found.append((whole, "one more", whole + 1))
        for number, (old, words, new) in enumerate(found):
            yield f"{field}.{number} {words}", lambda field=field, old=old, new=new: _with(statement, field, old, new)


def _is_figure(node):
    return isinstance(node, t.Const) and not isinstance(node.value, str | bool)


def _variants(node):
    parts = node.parts
    if isinstance(node, t.And | t.Or):
        other = t.any_of if isinstance(node, t.And) else t.all_of
        yield f"and/or swapped in {_short(node)}", other(parts)
        for part in parts:
            yield f"without {_short(part)}", _BUILD[type(node)](*(one for one in parts if one is not part))
    elif isinstance(node, t.Not):
        yield f"not dropped from {_short(parts[0])}", parts[0]
    elif isinstance(node, t.NotPositive):
        yield f"stricter by one: {_short(parts[0])} <= 0", t.not_positive(parts[0] + 1)
        yield f"looser by one: {_short(parts[0])} <= 0", t.not_positive(parts[0] - 1)
    elif isinstance(node, t.If) and _is_figure(parts[1]):
        yield f"one more than {parts[1]} if {_short(parts[0])}", t.if_(parts[0], parts[1] + 1, parts[2])


def _short(node):
    return repr(node).replace("SameText", "is").replace("NotPositive", "le0")[:70]


def _with(statement, field, old, new):
    def swapped(node):
        if node == old:
            return new
        parts = [*map(swapped, node.parts)]
        if all(one is other for one, other in zip(parts, node.parts, strict=True)):
            return node
        if isinstance(node, t.Sum):
            return t.linear(zip(parts, node.weights, strict=True), node.offset)
        return _BUILD[type(node)](*parts)

    if isinstance(statement, Clause):
        holds = statement.holds
        return {"holds": cache(lambda length: swapped(holds(length)))}
    if isinstance(statement, Charge):
        weights = list(statement.weights)
        weights[field] = replace(weights[field], amount=swapped(weights[field].amount))
        return {"weights": tuple(weights)}
    return {field: swapped(getattr(statement, field))}
