"""The shipped components: what the rulebook prints, and the stand-in practice set."""

from __future__ import annotations

from functools import cache
from importlib.resources import files

from ..errors import InputError, Mistake
from ..fields import Name, NameList, Section
from ..syntax import parse
from ..validate import Model, validate
from .charts import Charts
from .schema import Components

STAND_INS = (
    "Stand-ins: this rests on the practice set, whose map, counters and prices are invented and are not the game's own."
)


class PrintedFact(Section):
    rule: Name
    says: Name
    components: Components


class Printed(Section):
    spellings: dict[Name, NameList]
    facts: list[PrintedFact]


@cache
def printed() -> Printed:
    return _shipped("printed.yaml", Printed)


def spellings() -> dict[str, str]:
    """Each other spelling of a zone, and the name that Staffwork uses for it."""
    return {other: str(name) for name, others in printed().spellings.items() for other in others}


@cache
def layers(base: str) -> list[Components]:
    """What a file's own components are laid over."""
    if base == "none":
        return []
    book = [fact.components for fact in printed().facts]
    return [*book, _shipped("practice.yaml", Components)] if base == "practice" else book


@cache
def stand_in_charts() -> Charts:
    return _shipped("stand-ins.yaml", Charts)


def _shipped(name: str, model: type[Model]) -> Model:
    mistakes: list[Mistake] = []
    text = files(__package__).joinpath(name).read_text(encoding="utf-8")
    read = validate(model, parse(text, name, mistakes), mistakes)
    if mistakes:
        raise InputError(*mistakes)
    return read
