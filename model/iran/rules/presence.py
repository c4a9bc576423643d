"""A rule about where a unit may be is written once, and judges both a position and each order that puts one there."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from ...logic.terms import FALSE, TRUE, Term
from ...rulebook.chapter import Chapter
from ...rulebook.messages import text_of
from ...rulebook.orders import Kind
from ...rulebook.symbols import TARGET
from ..orders import ARRIVE, MOVES, PLACE
from ..vocabulary import Order, Place, place, setup

Figures: TypeAlias = dict[str, Term]


class Presence:
    """Decorators that enter such a rule in a chapter, as a fault and as bans."""

    def __init__(self, chapter: Chapter[Order]) -> None:
        self._chapter = chapter

    def always(self, rule: str, says: str) -> Callable[[Callable[[Place], Term]], None]:
        """The function tells when the unit cannot be in the place."""

        def declare(wrong: Callable[[Place], Term]) -> None:
            self._state(rule, says, wrong, {}, wrong(place), {MOVES: wrong(Place(TARGET))})

        return declare

    def on_entry(
        self, rule: str, says: str, figures: Figures | None = None, lasting: bool = False
    ) -> Callable[[Callable[[Place, Term], Term]], None]:
        """The function tells when the unit cannot enter play there. It is told whether this is the setup.

        A `lasting` rule judges a position in any turn.
        """

        def declare(wrong: Callable[[Place, Term], Term]) -> None:
            bans: dict[tuple[Kind, ...], Term] = {
                (PLACE,): wrong(Place(TARGET), TRUE),
                (ARRIVE,): wrong(Place(TARGET), FALSE),
            }
            self._state(rule, says, wrong, figures or {}, (TRUE if lasting else setup) & wrong(place, TRUE), bans)

        return declare

    def _state(
        self,
        rule: str,
        says: str,
        source: Callable[..., object],
        figures: Figures,
        fault: Term,
        bans: dict[tuple[Kind, ...], Term],
    ) -> None:
        text = text_of(source)
        if fault is not FALSE:
            self._chapter.fault(rule, says, figures).when(place.in_play & fault, text)
        refusal = says.replace("{place}", "{target}")
        for kinds, holds in bans.items():
            if holds is not FALSE:
                self._chapter.ban(rule, kinds, refusal, lambda order: figures, restates=True).when(holds, text)
