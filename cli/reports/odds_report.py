"""The report of `odds`: chances as figures, and distributions as bars."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from ...model.rulebook.messages import counted
from . import parts
from .parts import percent
from .screen import Line, Rows, heading

if TYPE_CHECKING:
    from ...api.battles import Battle, BuyingTheEdge
    from ...api.dice import OddsAnswer

_BAR = 30


def odds(answer: OddsAnswer) -> Iterator[Line]:
    for number, battle in enumerate(answer.battles):
        yield from [""] if number else ()
        yield from _battle(battle)
    for one in answer.isr:
        markers = counted(one.markers, "ISR marker")
        yield f"With {markers} in {one.place or 'a zone'}, the chance of a reveal is {percent(one.chance)} (13.1)."
    if answer.jihad:
        yield heading("Change in the Jihad level (14.2)")
        yield Rows([[shift, percent(chance), _bar(chance)] for shift, chance in answer.jihad.items()], right=(0, 1))
    if not (answer.battles or answer.isr or answer.jihad):
        yield "These orders bring no battle, strike, ISR or IW."
    yield from parts.needs(answer.needs, "Look-ups that would narrow the range")
    yield from parts.caveats(answer)


def _battle(battle: Battle) -> Iterator[Line]:
    best = battle.at_best or battle
    where = f"{battle.place}: " if battle.place else ""
    yield heading(f"{where}{battle.coalition} against {battle.islamists}", "cyan")
    rows = [
        *([] if battle.edge is None else [["The Coalition has the edge (23.4)", _span(battle.edge, best.edge)]]),
        ["No Islamist is left after the attack", _span(battle.clear, best.clear)],
    ]
    if battle.edge is not None:
        rows.append(["Held after the counterattack", _span(battle.counterattack.held, best.counterattack.held)])
    if battle.collateral:
        rows.append(["Collateral damage (22.2)", f"{battle.collateral:.2f} NP on average"])
    yield Rows(rows)
    ranged = battle.at_best is not None
    yield from _bars("Islamists lost in the attack", battle.islamists_lost, best.islamists_lost if ranged else ())
    yield from _bars("Coalition steps lost in the attack", battle.steps_lost, best.steps_lost if ranged else ())
    if battle.buying_the_edge:
        yield _edge(battle.buying_the_edge, ranged)


def _bars(title: str, worst: Sequence[float], best: Sequence[float]) -> Iterator[Line]:
    averages = [f"{sum(count * chance for count, chance in enumerate(one)):.1f}" for one in (worst, best) if one]
    yield heading(f"{title}: {' at worst, '.join(averages)}{' at best' if best else ' on average'}")
    pairs = list(zip_longest(worst, best, fillvalue=0.0))
    while len(pairs) > 1 and not any(pairs[-1]):
        pairs.pop()
    rows = [
        [str(count), percent(one), *([_bar(one).ljust(_BAR), percent(other), _bar(other)] if best else [_bar(one)])]
        for count, (one, other) in enumerate(pairs)
    ]
    yield Rows(rows, right=(0, 1, 3))


def _edge(bought: BuyingTheEdge, ranged: bool) -> str:
    verdict = "worth its 1 NP" if bought.worth_it else "not worth its 1 NP"
    if bought.break_even is not None and bought.break_even < 99:
        verdict += f", unless the zone is worth {bought.break_even:.0f} NP more to you"
    return (
        f"Buying the edge is {verdict}. {'At worst, it' if ranged else 'It'} takes the chance to clear from "
        f"{percent(bought.clear_without)} to {percent(bought.clear_with)}, and gains {bought.gain:.2f} NP on average."
    )


def _span(worst: float, best: float | None) -> str:
    return " to ".join(dict.fromkeys(map(percent, sorted([worst, worst if best is None else best]))))


def _bar(chance: float) -> str:
    return "#" * round(_BAR * chance)
