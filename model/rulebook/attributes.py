"""Attributes: what a file can state about units, places, links, charts and tracks, each declared once.

    HEXES = FILE.components.table("hexes", HEX, Group("Hex"))
    PORT = HEXES.add("port", bool, "Does {0} have a port?")

`PORT` is the fact that the rules read. Its key in the schema, its reading over a base set, the board's look-up, the
line that answers its question, its form cell, its spreadsheet column and its word in house rules all follow.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import field
from types import SimpleNamespace
from typing import Any, TypeAlias, TypedDict, TypeVar, Unpack

from ..dataclass import dataclass
from ..logic.terms import Domain, Plain, Range, Texts
from .symbols import LARGEST, Fact, Thing

COUNT, POSITIVE, PRICE = Range(0, LARGEST), Range(1, LARGEST), Range(0, LARGEST, whole=False)
MAX_UNITS = 5000


class Values(SimpleNamespace):
    """What a `Group` holds in one scenario, by key: as stated, or else its default. Treat it as frozen."""


SomeValues = TypeVar("SomeValues", bound=Values)


def changed(values: SomeValues, /, **changes: object) -> SomeValues:
    """A copy, with these values in place of its own or beside them."""
    return type(values)(**vars(values) | changes)


def never(*_: object) -> bool:
    """The `applies` of a key that a whole box can do without."""
    return False


@dataclass(frozen=True)
class Enumerated(Texts):
    """One of some words. `spellings` maps other ways to write them to the standard ones."""

    spellings: Mapping[str, str] = field(default_factory=dict, compare=False)
    blank: str = ""
    """What stands for them in the line that answers a question, if they are too many to list."""


@dataclass(frozen=True, eq=False)
class NameSet:
    """The names of one sort of thing: those given here, and those that a file declares in a table."""

    noun: str
    names: Sequence[str] = ()
    spellings: Mapping[str, str] = field(default_factory=dict)
    thing: Thing = Thing.NAME
    advice: str = ""
    """What to tell someone who writes a name that is not among them."""
    hexes: bool = False
    """Any hex number is one too."""
    numbers_from: int | None = None
    """If given, they are whole numbers and not names."""


@dataclass(frozen=True, eq=False)
class ByName:
    """A mapping with a value for each name. A file's entries are laid over those of its base, one by one."""

    keys: NameSet
    values: Shape
    declares: bool = False
    """Its keys are new names, which the rest of the file can then use."""
    most: int | None = None
    optional: bool = False
    """Left out, it is unknown rather than empty."""
    across: bool = False
    """Of a chart with two keys: this one heads the columns, not the rows."""


@dataclass(frozen=True, eq=False)
class Listed:
    """A list in which order or repeats matter."""

    item: Shape


@dataclass(frozen=True, eq=False)
class Members:
    """A list of names. The fact is whether a name is in it."""

    among: NameSet
    optional: bool = False
    """Left out, it is unknown rather than empty."""


@dataclass(frozen=True, eq=False)
class Links:
    """A list of pairs of places. The fact is whether two are joined, either way round."""

    among: NameSet
    optional: bool = False
    """Left out, it is unknown rather than empty."""
    chains: bool = False
    """An entry is a run of hexes that touch, and not just a pair."""
    replaces: bool = False
    """A file's list stands in place of its base's, and does not add to it."""


@dataclass(frozen=True, eq=False)
class Special:
    """A value with a syntax of its own, which the game's `FileFormat` supplies. Rules read it as a `like`."""

    name: str
    like: Shape = field(default_factory=Texts)


TURN_OR_SETUP = Special("the number of a turn, or `setup`", COUNT)


@dataclass(frozen=True, eq=False, kw_only=True)
class Attribute(Fact):
    """A key of a file, and the fact that it states. Make one with `Group.add`."""

    key: str
    shape: Shape
    trail: tuple[str | NameSet, ...]
    """The keys that lead to its value, with a `NameSet` where the file has a name."""
    help: str = ""
    """Its description in the schema, and the help for its form cell."""
    title: str = ""
    """What the page calls it. A mapping with no title has no form."""
    default: Any = None
    """Its value if the file is silent. None is unknown."""
    absent: Plain | None = None
    """Its value if the file is silent about a thing that it describes in full, which is for the board to say."""
    required: bool = False
    """No entry can be written without it."""
    needed: bool = False
    """Every row of its table must have it, from the file or from the base."""
    word: bool = True
    """House rules can name it, if it is a plain value of a unit or a place in the components."""
    cell: bool = True
    """The page has a cell for it."""
    headings: tuple[str, ...] = ()
    """Other headings for its column in a spreadsheet, or other titles for its table."""
    asked: bool = False
    """It was declared with a question, so a box has an answer for it."""
    applies: Callable[..., bool] | None = None
    """Given the board and the names of its things, whether a box has it for those. Left out, it has it for all."""

    def value(self, sections: object, *names: str) -> Any:
        """What a board's sections say of these things. Given too few names, it is the whole list or mapping."""
        found: Any = sections
        rest = iter(names)
        for step in self.trail:
            if isinstance(step, str):
                found = getattr(found, step)
            elif found is None or (name := next(rest, None)) is None:
                return found
            elif (found := found.get(name)) is None:
                return self.default
        if found is None or not (last := tuple(rest)):
            return found
        return (frozenset(last) if isinstance(self.shape, Links) else last[0]) in found

    def derived(
        self,
        name: str,
        domain: Domain,
        read: Callable[[Any], Plain | None] | None = None,
        question: str = "",
        of: tuple[Thing, ...] | None = None,
    ) -> Derived:
        """Another fact that this key answers. `read` gives it from the value; with none, the board has a look-up."""
        asked, things = question or self.question, self.of if of is None else of
        return Derived(name, domain, asked, self.line, section=self.section, of=things, source=self, read=read)

    def stated(self, name: str, of: tuple[Thing, ...] | None = None) -> Derived:
        """The fact that the file gives this value."""
        return self.derived(name, bool, lambda value: value is not None, of=of)


@dataclass(frozen=True, eq=False, kw_only=True)
class Derived(Fact):
    """A fact that follows from the value of one attribute."""

    source: Attribute
    read: Callable[[Any], Plain | None] | None


class AttributeOptions(TypedDict, total=False):
    """The fields of an `Attribute` that its declaration may set."""

    help: str
    title: str
    default: Any
    absent: Plain
    required: bool
    needed: bool
    word: bool
    cell: bool
    headings: tuple[str, ...]
    applies: Callable[..., bool]
    long_shot: bool
    of_a_chart: bool


@dataclass(eq=False)
class Group:
    """A mapping with fixed keys: a section of a file, a chart, or a row of a table."""

    name: str
    """Its name in the JSON Schema."""
    trail: tuple[str | NameSet, ...] = ()
    help: str = ""
    form: str = ""
    """Of a table's row: the title of the form that shows one."""
    headings: tuple[str, ...] = ()
    """Of a table's row: the headings for a spreadsheet's column of names. With none, no spreadsheet can hold it."""
    usual: bool = False
    """Headings that fit several tables are taken for a usual one."""
    attributes: dict[str, Attribute] = field(default_factory=dict)

    def add(
        self,
        key: str,
        shape: Shape,
        question: str = "",
        *,
        name: str = "",
        line: str = "",
        **options: Unpack[AttributeOptions],
    ) -> Attribute:
        """Declare a key. Its fact is called by the key, unless it has a `name`, and `line` is derived unless given."""
        trail, leaf = (*self.trail, key), shape
        while isinstance(leaf := leaf.like if isinstance(leaf, Special) else leaf, ByName):
            trail, leaf = (*trail, leaf.keys), leaf.values
        of = tuple(step.thing for step in trail if isinstance(step, NameSet))
        of, domain, answer = _fact_of(leaf, of)
        things = " and ".join(f"{{{at}}}" for at in range(len(of)))
        self.attributes[key] = attribute = Attribute(
            name or key,
            domain,
            question or f"What is `{key}`{' for ' if of else ''}{things}?",
            line or _line(trail[1:] or trail, answer),
            symmetric=isinstance(leaf, Links),
            section=str(trail[0]),
            of=of,
            key=key,
            shape=shape,
            trail=trail,
            asked=bool(question),
            **options,
        )
        return attribute

    def add_all(self, other: Group) -> None:
        """Take the same keys as another group has so far."""
        for one in other.attributes.values():
            self.add(one.key, one.shape, help=one.help, default=one.default, headings=one.headings)

    def group(self, key: str, name: str, **options: Unpack[AttributeOptions]) -> Group:
        """Declare a key that has keys of its own."""
        self.add(key, group := Group(name, (*self.trail, key)), **options)
        return group

    def table(
        self, key: str, keys: NameSet, row: Group, most: int | None = None, **options: Unpack[AttributeOptions]
    ) -> Group:
        """Declare a key that has a `row` for each name. In the components it declares any that are not fixed.

        A table of units whose row has a key `count` numbers its like counters.
        """
        fixed = keys.hexes or keys.numbers_from is not None or (keys.names and keys.thing is Thing.NAME)
        row.trail = (*self.trail, key, keys)
        self.add(key, ByName(keys, row, self.trail == ("components",) and not fixed, most), **options)
        return row

    def blank(self) -> Values:
        """Its values where the file states none."""
        return Values(**{key: _unstated(attribute) for key, attribute in self.attributes.items()})

    def row(self, sections: object, name: str) -> Values:
        """What a board's sections say of this thing, if this is a row of one of their tables."""
        section, key, _ = map(str, self.trail)
        return getattr(getattr(sections, section), key).get(name) or self.blank()

    def tables(self) -> Iterator[tuple[Attribute, ByName, Group]]:
        for attribute in self.attributes.values():
            if isinstance(attribute.shape, ByName) and isinstance(attribute.shape.values, Group):
                yield attribute, attribute.shape, attribute.shape.values

    def all_attributes(self) -> Iterator[Attribute]:
        """Its own, and those at any depth below."""
        for attribute in self.attributes.values():
            yield attribute
            inner = attribute.shape.values if isinstance(attribute.shape, ByName) else attribute.shape
            if isinstance(inner, Group):
                yield from inner.all_attributes()


Shape: TypeAlias = Domain | NameSet | ByName | Listed | Members | Links | Special | Group
"""What a key takes. A `NameSet` takes one of its names."""


class Declarations:
    """All the attributes of one game. `eliminated` is the place of the units that a position lists under that key."""

    def __init__(self, units: NameSet, places: NameSet, eliminated: str = "", first: Group | None = None) -> None:
        """`first` has any keys that a file gives before its components."""
        self.units, self.places, self.eliminated = units, places, eliminated
        self.file = first or Group("File")
        self.components = self.file.group("components", "Components")
        self.position = self.file.group("position", "Position")
        former = ByName(NameSet("former name"), Texts(), declares=True)
        self.components.add("renamed", former, help="The present name of each counter that once had another.")

    def add_stacks(self, about: str = "") -> None:
        """Declare `position: units`. Once it is read, `position.places` has the place of each unit."""
        self.position.add("units", ByName(self.places, Listed(self.units)), help=about)

    def blanks(self) -> dict[str, tuple[str, ...]]:
        """The choices for each word, such as TERRAIN, that stands for them in the line that answers a question."""
        domains = (one.domain for one in self.file.all_attributes())
        return {one.blank: one.choices for one in domains if isinstance(one, Enumerated) and one.blank}


def _fact_of(leaf: Shape, of: tuple[Thing, ...]) -> tuple[tuple[Thing, ...], Domain, str]:
    """What the fact of a value is said of, its domain, and the blank that a line leaves for it."""
    one, other = f"{{{len(of)}}}", f"{{{len(of) + 1}}}"
    match leaf:
        case Members():
            return (*of, leaf.among.thing), bool, f"[{one}]"
        case Links():
            return (*of, Thing.PLACE, Thing.PLACE), bool, f"[[{one}, {other}], ...]"
        case Range():
            return of, leaf, "NUMBER"
        case Texts():
            return of, leaf, getattr(leaf, "blank", "") or "|".join(leaf.choices) or "NAME"
    return (of, bool, "true|false") if leaf is bool else (of, Texts(), "NAME")


def _line(trail: tuple[str | NameSet, ...], answer: str) -> str:
    """A template for `str.format`, which gives a line such as `hexes: {0212: {port: true|false}}`."""
    numbers = iter(range(len(trail)))
    keys = [step if isinstance(step, str) else f"{{{next(numbers)}}}" for step in trail]
    return ": {{".join(keys) + f": {answer}" + "}}" * (len(keys) - 1)


def _unstated(attribute: Attribute) -> object:
    match attribute.shape:
        case Group() as group:
            return group.blank()
        case ByName(optional=optional):
            return None if optional else {}
        case Members(optional=optional) | Links(optional=optional):
            return None if optional else frozenset()
    return attribute.default
