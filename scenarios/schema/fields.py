"""The kinds of value in a file, as people write them, for use in pydantic models."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal, TypeVar, get_args

from annotated_types import GroupedMetadata
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    GetCoreSchemaHandler,
    Tag,
    model_validator,
)

from ...model.dataclass import dataclass
from ...model.logic.terms import Texts
from ...model.rulebook.attributes import Enumerated
from ...model.rulebook.symbols import LARGEST
from ..text.errors import Mistake, note, quoted, suggestion
from ..text.source import Text, at, mistake
from .names import key
from .quick_models import LazyModel, ReadBy

T = TypeVar("T")

MAX_NAME = 100
NO_KNOWN_KIND = "is of no known kind"
_YES = ("true", "yes", "y", "x", "on", "1", "✓", "✔", "☑", "✅")
_NO = ("false", "no", "n", "off", "0", "-", "☐")


class Section(LazyModel):
    """A mapping with fixed keys. A key that is left blank is not stated."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: object) -> object:
        if not isinstance(data, Mapping):
            return {} if data is None else data
        filled = {name: cls._blank(name) if value is None else value for name, value in data.items()}
        return {name: value for name, value in filled.items() if value is not None or name not in cls.model_fields}

    @classmethod
    def _blank(cls, name: str) -> object:
        """What stands for a key that is left blank."""
        return None


def stated(section: BaseModel | Mapping[str, Any]) -> dict[str, Any]:
    """The keys that a file gives, without the defaults."""
    if isinstance(section, BaseModel):
        return {name: value for name, value in vars(section).items() if name in section.model_fields_set}
    return dict(section)


def _text(value: object, wanted: str) -> str:
    if not isinstance(value, str):
        found = "nothing" if value is None else "a mapping" if isinstance(value, Mapping) else "a list"
        raise ValueError(f"needs {wanted}, and has {found}.")
    return value.strip()


def read_name(value: object) -> str:
    name = " ".join(_text(value, "a name").split())
    if len(name) > MAX_NAME or not key(name) or any(unicodedata.category(one) in ("Cc", "Cs") for one in name):
        raise ValueError(f"needs a name of 1 to {MAX_NAME} printable characters, and has {quoted(value)}.")
    return at(Text(name), value.spot) if isinstance(value, Text) else name


def read_number(value: object, wanted: str = "a number, such as 2, 0.5 or 1/3") -> Fraction:
    """Reads 2, 2.5, 2,5, 2e1, -1/3, ⅓, 1 1/2 and 1½."""
    written = _text(value, "a number")
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞¹²³⁰-₉])", " ", written)
    plain = re.sub("[⁄\u2215]", "/", unicodedata.normalize("NFKC", spaced)).replace("−", "-")
    if re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", plain):
        raise ValueError(f"has {quoted(written)}, which could be thousands or a decimal. Write it without the comma.")
    if parts := re.fullmatch(r"(-?)(?:(\d{1,9}) +)?(\d{1,9}) */ *([1-9]\d{0,2})", plain):
        return (-1 if parts[1] else 1) * (int(parts[2] or 0) + Fraction(int(parts[3]), int(parts[4])))
    if re.fullmatch(r"[+-]?(\d{1,9}([.,]\d{0,20})?|[.,]\d{1,20})([eE][+-]?\d\d?)?", plain):
        return Fraction(plain.replace(",", "."))
    raise ValueError(f"needs {wanted}, and has {quoted(written)}.")


def _within(number: Fraction, low: int, high: int, value: object) -> Fraction:
    if not low <= number <= high:
        raise ValueError(f"needs a number from {low} to {high}, and has {quoted(value)}.")
    return number


def read_whole(value: object, low: int = 0) -> int:
    number = _within(read_number(value, f"a whole number from {low} to {LARGEST}"), low, LARGEST, value)
    if number.denominator != 1:
        raise ValueError(f"needs a whole number, and has {quoted(value)}.")
    return int(number)


def read_price(value: object) -> Fraction:
    """A decimal that is a simple fraction cut off or rounded at two places or more is that fraction: 0.333 is 1/3."""
    number = _within(read_number(value), 0, LARGEST, value)
    if decimals := re.search(r"[.,](\d{2,})$", str(value).strip()):
        scale = 10 ** len(decimals[1])
        simple = number.limit_denominator(6 if scale == 100 else 12)
        if number * scale in (math.floor(simple * scale), round(simple * scale)):
            return simple
    return _not_too_fine(number, value)


def read_amount(value: object) -> Fraction:
    return _not_too_fine(_within(read_number(value), 0, 1_000_000, value), value)


def read_signed_amount(value: object) -> Fraction:
    return _not_too_fine(_within(read_number(value), -1_000_000, 1_000_000, value), value)


def read_chance(value: object) -> Fraction:
    """Reads 0.8, 4/5 and 80%."""
    wanted = "a chance from 0 to 1, such as 0.8, 4/5 or 80%"
    written = _text(value, wanted)
    number = read_number(written.removesuffix("%"), wanted) / (100 if written.endswith("%") else 1)
    if not 0 <= number <= 1:
        raise ValueError(f"needs {wanted}, and has {quoted(value)}.")
    return number


def _not_too_fine(number: Fraction, value: object) -> Fraction:
    """A program may write 0.3 as 0.30000000000000004, and that is still 0.3."""
    for near in (round(number, 3), number.limit_denominator(12)):
        if abs(near - number) < Fraction(1, 10**9):
            return near
    raise ValueError(f"has {quoted(value)}. Use up to three decimal places, or a fraction down to twelfths.")


def read_tick(value: object) -> bool:
    word = _text(value, "true or false").casefold()
    if word not in (*_YES, *_NO):
        raise ValueError(f"needs true or false, and has {quoted(value)}.")
    return word in _YES


def by_number(written: Mapping[str, T], what: str, mistakes: list[Mistake], low: int = 0) -> dict[int, T]:
    """A mapping whose keys are whole numbers, under those numbers. 2 and 02 are the same key."""
    found: dict[int, T] = {}
    for name, value in written.items():
        try:
            number = read_whole(name, low)
        except ValueError as error:
            note(mistakes, mistake(name, f"{what} {error}"))
            continue
        if number in found:
            note(mistakes, mistake(name, f"{what}, {number}, is listed twice. Remove one."))
        found[number] = value
    return found


class OneOf(GroupedMetadata):
    """Reads one of some words, in any case or spacing, or one of their other spellings. It can annotate a text."""

    def __init__(self, choices: Sequence[str], spellings: Mapping[str, str] | None = None) -> None:
        self.choices = choices
        self.by_key = {
            key(word): choice for word, choice in ({one: one for one in choices} | dict(spellings or {})).items()
        }

    @classmethod
    def of(cls, texts: Texts) -> OneOf:
        return cls(texts.choices, texts.spellings if isinstance(texts, Enumerated) else None)

    def __call__(self, value: object) -> str:
        word = _text(value, "a word")
        if key(word) not in self.by_key:
            raise ValueError(f"cannot be {quoted(word)}. {suggestion(word, self.choices)}")
        return self.by_key[key(word)]

    def __iter__(self) -> Iterator[object]:
        yield ReadBy(self.__call__, {"enum": list(self.choices)})


class ByVerb:
    """Annotates a union of the kinds of order, or of goal, which are told apart by the key that names the kind."""

    def __init__(self, example: str) -> None:
        self.example = example

    @staticmethod
    def tag(kind: type[BaseModel]) -> str:
        """What pydantic calls a kind in the location of an error."""
        return f"<{_verb(kind)}>"

    def __get_pydantic_core_schema__(self, union: Any, handler: GetCoreSchemaHandler) -> Any:
        tags = {_verb(kind): self.tag(kind) for kind in get_args(union) or [union]}
        members: list[Any] = [Annotated[kind, Tag(self.tag(kind))] for kind in get_args(union) or [union]]
        pick = Discriminator(lambda data: next(tag for verb, tag in tags.items() if verb in data))
        check = BeforeValidator(lambda data: self._with_one_verb(data, list(tags)))
        return handler.generate_schema(Annotated[reduce(or_, members), pick, check])

    def _with_one_verb(self, data: object, verbs: list[str]) -> object:
        if not isinstance(data, Mapping) or not data:
            raise ValueError(f"needs the form {self.example}.")
        named = [verb for verb in verbs if verb in data]
        if len(named) > 1:
            raise ValueError(f"has both `{named[0]}` and `{named[1]}`. Give each its own dash.")
        if not named:
            word = str(next(iter(data)))
            hint = "Put a space after the colon." if ":" in word else suggestion(word, verbs)
            raise ValueError(f"{NO_KNOWN_KIND}. {hint}")
        return data


def _verb(kind: type[BaseModel]) -> str:
    """The first key that is the kind's own."""
    return next(name for name in kind.model_fields if name not in getattr(kind.__base__, "model_fields", ()))


def _read_turn(value: object) -> int | str:
    if isinstance(value, str) and key(value) == "setup":
        return "setup"
    try:
        return read_whole(value)
    except ValueError:
        raise ValueError("needs `setup` or the number of a turn.") from None


@dataclass(frozen=True)
class Within(GroupedMetadata):
    """Annotates a whole number in a narrow range."""

    low: int
    high: int

    def __iter__(self) -> Iterator[object]:
        yield ReadBy(self._read, {"type": "integer", "minimum": self.low, "maximum": self.high})

    def _read(self, value: object) -> int:
        wanted = f"a whole number from {self.low} to {self.high}"
        number = read_number(value, wanted)
        if number.denominator != 1 or not self.low <= number <= self.high:
            raise ValueError(f"needs {wanted}, and has {quoted(value)}.")
        return int(number)


def _read_prose(value: object) -> object:
    """It is kept as it is written, which knows its line."""
    _text(value, "text")
    return value


def _as_list(value: object) -> object:
    return [] if value is None else [value] if isinstance(value, str) else value


def _whole_from(low: int) -> ReadBy:
    return ReadBy(lambda value: read_whole(value, low), {"type": "integer", "minimum": low, "maximum": LARGEST})


_NUMBER_OR_FRACTION: dict[str, Any] = {"anyOf": [{"type": "number", "minimum": 0}, {"type": "string"}]}

Name = Annotated[str, ReadBy(read_name, {"type": ["string", "number"]})]
NameList = Annotated[list[Name], BeforeValidator(_as_list)]
Prose = Annotated[str, ReadBy(_read_prose, {"type": "string"})]
Count = Annotated[int, _whole_from(0)]
Positive = Annotated[int, _whole_from(1)]
Signed = Annotated[int, _whole_from(-LARGEST)]
Price = Annotated[Fraction, ReadBy(read_price, _NUMBER_OR_FRACTION)]
Amount = Annotated[Fraction, ReadBy(read_amount, _NUMBER_OR_FRACTION)]
Chance = Annotated[Fraction, ReadBy(read_chance, _NUMBER_OR_FRACTION)]
Tick = Annotated[bool, ReadBy(read_tick, {"type": "boolean"})]
GameTurn = Annotated[str, ReadBy(lambda value: read_whole(value, 1) and value, {"type": "integer", "minimum": 1})]
"""Kept as it is written, which knows its line."""
TurnOrSetup = Annotated[
    int | Literal["setup"],
    ReadBy(_read_turn, {"anyOf": [{"const": "setup"}, {"type": "integer"}]}),
]
