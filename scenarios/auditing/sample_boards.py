"""Small boards on which a user's game is searched, and their positions as files and in words."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import count, islice
from string import ascii_uppercase
from typing import Any, cast

from ...model.dataclass import dataclass
from ...model.engine.board import Board
from ...model.engine.game import Goal
from ...model.engine.situation import (
    UNNAMED,
    Sample,
    SamplePosition,
    Size,
    Trait,
    WitnessFile,
)
from ...model.logic.terms import Domain, Number, Plain, Range, Texts
from ...model.rulebook.attributes import ByName
from ...model.rulebook.orders import Order
from ...model.rulebook.symbols import A_PLACE, A_UNIT, PLACE, TWO_PLACES, UNIT, Fact
from ..load import load_data
from ..own_game.reader import OwnBoard, OwnReader
from ..schema.names import key
from .source import Source, _read_with

SMALLEST, LARGEST = Size(sorts=4, places=4), Size(sorts=6, places=8, steps=7)
"""A sample board, besides what the rules name. It grows to fit the rules, unless they need more than the largest."""
_USUAL_STEPS = 5
"""How far paths are followed, unless a rule needs more."""


class _BlankBoard(OwnBoard):
    def fact(self, fact: Fact, names: tuple[str, ...]) -> None:
        return None


def samples_of(sources: Sequence[Source], wanted: Iterable[Size] = ()) -> list[Sample]:
    """For each version of a user's game, a sample board. They all have the same names, and try the same values.

    They are of each `wanted` size or more, unless that is past the largest.
    """
    named = [source.names_in_the_rules() for source in sources]
    units, places = (list({key(name): name for own in named for name in own[at]}.values()) for at in (0, 1))
    verbs = [verb for source in sources for verb in cast(OwnReader, source.reader).outline.verbs]
    longest = max((verb.longest or math.inf for verb in verbs if verb.shape == "path"), default=0)
    steps = int(min(longest, _USUAL_STEPS))
    size = Size.largest([SMALLEST, Size(0, steps + 1, steps), *(one for one in wanted if one.within(LARGEST))])
    taken = set(map(key, [*units, *places]))
    new_units = (
        f"Unit {one}" for one in _letters() if not any(other.startswith(key(f"Unit {one}")) for other in taken)
    )
    new_places = (f"Place {one}" for one in _letters() if key(f"Place {one}") not in taken)
    board = [*units, *islice(new_units, size.sorts)], [*places, *islice(new_places, size.places)]
    writers = [_Writer(source, *board, frozenset([*units, *places])) for source in sources]
    domains = _domains(writers)
    return [writer.sample(domains, size, longest) for writer in writers]


def _letters() -> Iterator[str]:
    """A, B and so on. After Z they go on in a way that no earlier name starts."""
    yield from ascii_uppercase
    yield from (f"#{number}" for number in count(1))


def _domains(writers: Sequence[_Writer]) -> dict[Trait, tuple[Domain, Number]]:
    """Numbers are like those in the files: not negative unless they can be there, and no more finely divided."""
    found: dict[Trait, tuple[Domain, Number]] = {}
    for trait in dict.fromkeys(trait for writer in writers for trait in writer.traits.values()):
        facts = [(writer, fact) for writer in writers for fact, own in writer.traits.items() if own == trait]
        domain = facts[0][1].domain
        if isinstance(domain, Range):
            stated = [value for writer, fact in facts for value in writer.stated(fact)]
            parts = math.lcm(*(value.denominator for value in stated))
            low = domain.low if any(fact in writer.signed for writer, fact in facts) else 0
            found[trait] = Range(low * parts, domain.high * parts), Fraction(1, parts)
        elif isinstance(domain, Texts):
            lists = [own.choices for _, fact in facts if isinstance(own := fact.domain, Texts) and own.choices]
            shared = tuple(one for some in lists[:1] for one in some if all(one in others for others in lists))
            found[trait] = Texts(shared or domain.choices), 1
        else:
            found[trait] = domain, 1
    return found


@dataclass
class _Writer:
    """Writes positions on one sample board as files of one game."""

    source: Source
    units: list[str]
    places: list[str]
    named: frozenset[str]

    def __post_init__(self) -> None:
        declared = cast(OwnReader, self.source.reader).declared
        words = {role.thing: self.source.reader.more_words(role) for role in (UNIT, PLACE)}
        facts = [
            one
            for one in declared.components.all_attributes()
            if one.word and one.of and not isinstance(one.shape, ByName)
        ]
        self.signed = [one for one in declared.unsigned if one.key not in words[one.of[0]]]
        """The numbers that can be negative, since the file has one that is, or a rule asks."""
        self.traits = {cast(Fact, fact): Trait.like(fact) for fact in facts}
        self.marks = list(declared.marks)

    def stated(self, fact: Fact) -> list[Fraction]:
        board = self.source.document.scenario.board
        names = self.source.reader.units if fact.of == A_UNIT else board.places
        return [Fraction(value) for name in names if (value := board.fact(fact, (name,))) is not None]

    def sample(self, domains: Mapping[Trait, tuple[Domain, Number]], size: Size, longest: float) -> Sample:
        def board(reader: OwnReader, orders: Sequence[Order], goals: Sequence[Goal]) -> Board:
            parts = reader.declared, reader.components, reader.position
            return _BlankBoard(*parts, tuple(reader.places), reader.last_turn()[0])

        source, outline = self.source, cast(OwnReader, self.source.reader).outline
        # The board hides these values. They only tell the reader which numbers can be negative.
        unit, place = ({one.key: -1 for one in self.signed if one.of == of} for of in (A_UNIT, A_PLACE))
        components = {"places": dict.fromkeys(self.places, place), "units": dict.fromkeys(self.units, unit)}
        data = source.file({"components": components, "position": {"units": {self.places[0]: self.units}}})
        blank = _read_with(source.definition, board=board)
        passing = {mark for verb in outline.verbs for mark in verb.gains if outline.marks[mark] == "one-turn"}
        borne = {mark for piece in source.document.scenario.board.pieces for mark in piece.marks}
        scenario, built_in = load_data(data, blank).scenario, source.definition.game.statements
        statements = (*scenario.game.statements, *scenario.house_rules)
        return Sample(
            scenario=scenario,
            written=frozenset((one.rule, one.text) for one in statements if one.text and one not in built_in),
            named=self.named,
            traits=self.traits,
            domains=domains,
            opening_marks=frozenset(self.marks) - (passing - borne),
            size=size,
            longest=longest,
            needs=source.needs,
            write=self.write,
        )

    def write(self, position: SamplePosition) -> WitnessFile | None:
        values, stacks = position.values, position.stacks

        def row(of: object, name: str) -> dict[str, Any]:
            own = ((trait.key, values[trait, (name,)]) for trait in self.traits.values() if trait.of == of)
            return {word: _written(value) for word, value in own if value is not False}

        def copies(unit: str) -> list[str]:
            return [unit] if stacks[unit][1] == 1 else [f"{unit} {number + 1}" for number in range(stacks[unit][1])]

        units = {one: row(A_UNIT, one) for one in self.units if one in stacks or one in self.named}
        for unit, (_, many) in stacks.items():
            units[unit] |= {"count": many} if many > 1 else {}
        pairs = [(one, other) for at, one in enumerate(position.places) for other in position.places[at + 1 :]]
        links = {
            trait.key: [list(pair) for pair in pairs if values[trait, pair]]
            for trait in self.traits.values()
            if trait.of == TWO_PLACES
        }
        where = {
            at: [one for unit in stacks if stacks[unit][0] == at for one in copies(unit)] for at in position.places
        }
        marks = {
            mark: [one for unit in stacks if values.get((Trait(A_UNIT, mark, ""), (unit,))) for one in copies(unit)]
            for mark in self.marks
        }
        game = self.source.definition.game
        kinds = {kind.name: kind for kind in game.kinds}
        if any(order.verb not in kinds for order in position.orders):
            return None
        later = any(order.turn for order in position.orders)
        orders = [
            game.spell(Order(kinds[order.verb], unit, order.path))
            | ({"turn": position.turn + order.turn} if later else {})
            for order in position.orders
            for unit in copies(order.unit)[: None if order.by_all else 1]
        ]
        places = {one: row(A_PLACE, one) for one in position.places}
        funds = {} if position.funds is None else {"funds": _written(position.funds)}
        stands = _stated({"units": _stated(where), "marks": _stated(marks)})
        components = _stated({"places": places, "links": _stated(links), "units": units})
        sections = {"components": components, "position": {"turn": position.turn, **funds, **stands}}
        return self.source.read(sections | {"orders": orders})


def _written(value: Plain) -> Plain:
    if isinstance(value, str):
        return value.replace(UNNAMED, "other") if value.startswith(UNNAMED) else value or "other"
    return value if isinstance(value, bool) else int(value) if value.denominator == 1 else str(value)


def _stated(section: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in section.items() if value}


def in_words(data: Mapping[str, Any], rules: str) -> list[str]:
    """A line for each unit and place of a witness, with those of its values that the text of some `rules` mentions."""
    components, position, text = data["components"], data["position"], rules.casefold()

    def values(row: Mapping[str, Any]) -> list[str]:
        said = ((word, value) for word, value in row.items() if f".{word.casefold()}" in text)
        return [word if value is True else f"{word} {value}" for word, value in said]

    lines = []
    for place, units in position.get("units", {}).items():
        for name, row in components["units"].items():
            if (first := f"{name} 1" if "count" in row else name) in units:
                marks = [mark for mark, bearers in position.get("marks", {}).items() if first in bearers]
                who = f"{name} ({row['count']} alike)" if "count" in row else name
                lines.append(f"{who}: {', '.join([f'in {place}', *values(row), *marks])}")
    lines += (f"{place}: {', '.join(own)}" for place, row in components["places"].items() if (own := values(row)))
    lines += (f"{link}: {', '.join(map(' - '.join, pairs))}" for link, pairs in components.get("links", {}).items())
    lines += [f"Turn {position['turn']}"] if position["turn"] > 1 else []
    return lines + ([f"Funds: {position['funds']}"] if "funds" in position else [])
