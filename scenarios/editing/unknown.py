"""How much of the box a set of components leaves unknown. It all follows from the game's declared attributes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import Any

from ...model.dataclass import dataclass
from ...model.engine.game import Game
from ...model.logic.evaluate import atoms
from ...model.logic.terms import Symbol, Term
from ...model.rulebook.attributes import Attribute, ByName, Derived, Group, Links, Members, NameSet, Special
from ...model.rulebook.clauses import Charge, Statement, bare, rule_order
from ...model.rulebook.messages import capitalized
from ...model.rulebook.orders import Weight
from ...model.rulebook.symbols import Thing
from ..load import Document
from .provenance import Provenance, label, who_states


@dataclass
class ComponentPart:
    """One sort of thing to read off the components, such as the price of each counter."""

    title: str
    keys: list[str]
    """Those that lead to it under `components`, without the names of rows."""
    known: int
    total: int
    unknown: list[str]
    """The counters, places or rows that it is unknown for, if it has any."""
    stand_in: bool
    """An invented value is used meanwhile."""
    rules: list[str]
    """Those that read it."""


def parts_of(document: Document) -> list[ComponentPart]:
    """The most useful first: the lists of counters and places, and then whatever the most rules read."""
    survey = _Survey(document)
    found = list(survey.parts(document.definition.format.declared.components, ""))
    return [part for _, part in sorted(found, key=lambda one: (not one[0], -len(one[1].rules)))]


class _Survey:
    """Asks a scenario's board for every fact that its components could state."""

    def __init__(self, document: Document) -> None:
        self.board: Any = document.scenario.board
        self.who, file_format = who_states(document), document.definition.format
        bases = getattr(file_format.declared.components.attributes.get("base"), "domain", None)
        self.practice = [Provenance.of_base(file_format, one) for one in getattr(bases, "choices", ())]
        self.readers = _readers(file_format.game)

    def parts(self, group: Group, title: str) -> Iterator[tuple[bool, ComponentPart]]:
        """Each with whether it is a list on which other facts hang."""
        for one in group.attributes.values():
            shape, name = one.shape, one.title or ": ".join(filter(None, (title, label(one.key))))
            if isinstance(shape, Group):
                if one.applies is None or one.applies(self.board):
                    yield from _figures_together(list(self.parts(shape, name)), one, name)
            elif isinstance(shape, ByName) and isinstance(shape.values, Group):
                yield from self._table(one, shape.keys, shape.values, name)
            elif (one.asked or one.title or self._is_missed(one)) and (things := self._things(one)):
                yield False, self._values(one, name, things)

    def _is_missed(self, one: Attribute) -> bool:
        """Whether a box has it, although no question asks for it."""
        if isinstance(one.shape, ByName | Links | Members):
            return one.shape.optional
        return one.default is None or (not one.default and any(base.is_stand_in(_keys(one)) for base in self.practice))

    def _table(self, table: Attribute, names: NameSet, row: Group, title: str) -> Iterator[tuple[bool, ComponentPart]]:
        if not names.names:
            given = bool(self.who.names(_keys(table))) and not self.who.is_stand_in(_keys(table))
            yield row.usual or "count" in row.attributes, self._part(table, title, {"": given})
        asked = [one for one in row.attributes.values() if one.asked]
        for one in asked[:1] if names.hexes else asked:  # A hex with a terrain lacks any mark that it is not given.
            if things := self._things(one):
                yield False, self._values(one, f"{title}: {label(one.key)}", things)

    def _things(self, one: Attribute) -> list[tuple[str, ...]]:
        """Each choice of names that it can be said of."""
        choices: list[Sequence[str]] = []
        for among in (step for step in one.trail if isinstance(step, NameSet)):
            rows = () if choices else one.value(self.board) or ()
            choices.append(among.names if among.thing is Thing.NAME and among.names else list(rows))
        every = list(product(*choices))
        if not every and not any(step.names for step in one.trail if isinstance(step, NameSet)):
            return [] if isinstance(one.trail[-1], str) else [()]
        return [names for names in every if one.applies is None or one.applies(self.board, *names)]

    def _values(self, one: Attribute, title: str, things: Sequence[tuple[str, ...]]) -> ComponentPart:
        if isinstance(one.shape, Special) and isinstance(one.shape.like, Links):
            # A place is done once every one of its links is known, one way or the other.
            places = [place for place in self.board.places if self._is_on_the_map(place)]
            links = {at: (self.board.fact(one, (at, other)) for other in places) for at in places}
            return self._part(one, title, {at: None not in values for at, values in links.items()})
        known = {", ".join(map(str, names)): self._is_known(one, names) for names in things}
        return self._part(one, title, known)

    def _is_on_the_map(self, place: str) -> bool:
        tables = self.who.format.declared.components.tables()
        return any(place in one.value(self.board) for one, table, _ in tables if table.keys.thing is Thing.PLACE)

    def _is_known(self, one: Attribute, names: tuple[str, ...]) -> bool:
        rest = iter(names)
        trail = [step if isinstance(step, str) else str(next(rest, "")) for step in one.trail]
        source = self.who.find(list(filter(None, trail)))[1]
        if source or not one.asked or len(names) != len(one.of):
            return source in ("own", "printed")
        return self.board.fact(one, names) is not None

    def _part(self, one: Attribute, title: str, known: dict[str, bool]) -> ComponentPart:
        return ComponentPart(
            title=capitalized(title),
            keys=list(_keys(one)[1:]),
            known=sum(known.values()),
            total=len(known),
            unknown=[name for name, is_known in known.items() if name and not is_known],
            stand_in=isinstance(one.trail[-1], str) and not any(one.of) and self.who.is_stand_in(_keys(one)),
            rules=sorted(self.readers.get(one, ()), key=rule_order),
        )


def _figures_together(
    parts: list[tuple[bool, ComponentPart]], group: Attribute, title: str
) -> Iterator[tuple[bool, ComponentPart]]:
    """The lone figures of one chart make one part."""
    lone = [part for _, part in parts if part.title.startswith(f"{title}: ") and not part.unknown and part.total == 1]
    yield from (one for one in parts if one[1] not in lone)
    if lone:
        unknown = [label(part.keys[-1]) for part in lone if not part.known]
        rules = sorted({rule for part in lone for rule in part.rules}, key=rule_order)
        stand_in = any(part.stand_in for part in lone)
        yield (
            False,
            ComponentPart(title, list(_keys(group)[1:]), len(lone) - len(unknown), len(lone), unknown, stand_in, rules),
        )


def _keys(attribute: Attribute) -> tuple[str, ...]:
    return tuple(step for step in attribute.trail if isinstance(step, str))


@cache
def _readers(game: Game) -> dict[Symbol, set[str]]:
    """The numbers of the rules that read each fact. One that is derived counts for the key that answers it."""
    found: dict[Symbol, set[str]] = {}
    for statement in game.statements:
        for symbol in _symbols(list(_terms(statement))):
            found.setdefault(symbol.source if isinstance(symbol, Derived) else symbol, set()).add(bare(statement.rule))
    return found


def _terms(statement: Statement) -> Iterator[Term]:
    yield from (one for one in vars(statement).values() if isinstance(one, Term))
    if callable(holds := getattr(statement, "holds", None)) and not isinstance(holds, Term):
        yield holds(1)
    weights: Sequence[Weight] = statement.weights if isinstance(statement, Charge) else ()
    yield from (weight.amount for weight in weights)


def _symbols(terms: list[Term]) -> set[Symbol]:
    """With those that are read in counting units or places."""
    found: set[Symbol] = set()
    while fresh := {atom.symbol for atom in atoms(*terms)} - found:
        found |= fresh
        terms = [weight for one in fresh if isinstance(weight := getattr(one, "weight", None), Term)]
    return found
