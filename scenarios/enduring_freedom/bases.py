"""The shipped components: what the rulebook prints, and the stand-in practice set."""

from __future__ import annotations

from functools import cache

from ..schema.fields import Name, NameList, Section
from ..schema.layers import shipped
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
    return shipped(Printed, __package__, "printed.yaml")


def spellings() -> dict[str, str]:
    """Each other spelling of a zone, and the name that Staffwork uses for it."""
    return {other: str(name) for name, others in printed().spellings.items() for other in others}


@cache
def layers(base: str) -> list[Components]:
    """What a file's own components are laid over."""
    if base == "none":
        return []
    book = [fact.components for fact in printed().facts]
    return [*book, shipped(Components, __package__, "practice.yaml")] if base == "practice" else book


@cache
def stand_in_charts() -> Charts:
    return shipped(Charts, __package__, "stand-ins.yaml")
