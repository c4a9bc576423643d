"""The report of `odds`: chances as figures, and distributions as bars."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import TYPE_CHECKING

from ...api.answers import Attack, counted, percent
from . import dice_report, parts
from .screen import Line, Rows, aside, heading

if TYPE_CHECKING:
    from ...api.dice.battle_odds import Battle, BuyingTheEdge, OddsAnswer, OddsWording

_ROUNDING = 1e-9
_BAR = 30


def odds(answer: OddsAnswer, words: OddsWording) -> Iterator[Line]:
    for number, battle in enumerate(_battles(answer)):
        yield from [""] if number else ()
        yield from _battle(battle, words)
    for one in answer.isr:
        markers = counted(one.markers, words.labels["markers"])
        yield words.labels["isr"].format(markers=markers, place=one.place or "a zone", chance=percent(one.chance))
    if answer.jihad:
        yield heading(words.labels["jihad"])
        yield Rows([[shift, percent(chance), _bar(chance)] for shift, chance in answer.jihad.items()], right=(0, 1))
    if not (answer.battles or answer.isr or answer.jihad):
        yield words.nothing
    yield from parts.needs(answer.needs, "Look-ups that would narrow the range")
    yield from parts.caveats(answer)


def on_a_table(answer: OddsAnswer) -> Iterator[Line]:
    """For a game with a Combat Results Table."""
    yield from dice_report.dice([one for one in answer.battles if isinstance(one, Attack)], answer.dice, in_full=True)
    if not (answer.battles or answer.dice):
        yield "This turn's orders bring no attack, and no roll."
    yield from parts.caveats(answer)


def in_brief(answer: OddsAnswer, words: OddsWording) -> Iterator[Line]:
    """A line for each battle."""
    rows = [
        [
            one.place or "",
            _span(one.clear, (one.at_best or one).clear),
            _span(one.counterattack.held, (one.at_best or one).counterattack.held),
            _forces(one),
        ]
        for one in _battles(answer)
    ]
    yield Rows([["", "cleared", "held", ""], *rows], right=(1, 2))
    yield from odds(replace(answer, battles=[]), words) if answer.isr or answer.jihad else parts.caveats(answer)
    yield aside("`odds ZONE` shows one battle in full.")


def _battles(answer: OddsAnswer) -> list[Battle]:
    return [one for one in answer.battles if not isinstance(one, Attack)]


def _battle(battle: Battle, words: OddsWording) -> Iterator[Line]:
    best = battle.at_best or battle
    where = f"{battle.place}: " if battle.place else ""
    yield heading(where + _forces(battle), "cyan")
    if battle.edge is None and battle.counterattack.steps_lost[0] < battle.steps_lost[0] - _ROUNDING:
        yield from _counterattack(battle, words)
        return
    rows = [
        *([] if battle.edge is None else [[words.labels["edge"], _span(battle.edge, best.edge)]]),
        [words.labels["clear"], _span(battle.clear, best.clear)],
    ]
    if battle.edge is not None:
        rows.append(["Held after the counterattack", _span(battle.counterattack.held, best.counterattack.held)])
    rows += _no_ambush(battle, words)
    if battle.collateral:
        rows.append([words.labels["collateral"], f"{battle.collateral:.2f} {words.currency} on average"])
    yield Rows(rows)
    ranged = battle.at_best is not None
    yield from _bars(words.labels["islamists_lost"], battle.islamists_lost, best.islamists_lost if ranged else ())
    yield from _bars(words.labels["steps_lost"], battle.steps_lost, best.steps_lost if ranged else ())
    if battle.buying_the_edge:
        yield _edge(battle.buying_the_edge, _edge_case(battle, words), words.currency)


def _counterattack(battle: Battle, words: OddsWording) -> Iterator[Line]:
    """For a turn in which nothing else is left."""
    worst, best, ranged = battle.counterattack, (battle.at_best or battle).counterattack, battle.at_best is not None
    yield Rows([["Held after the counterattack", _span(worst.held, best.held)], *_no_ambush(battle, words)])
    yield from _bars(f"{words.sides[1]} lost", worst.islamists_lost, best.islamists_lost if ranged else ())
    yield from _bars(f"{words.sides[0]} steps lost", worst.steps_lost, best.steps_lost if ranged else ())


def _no_ambush(battle: Battle, words: OddsWording) -> list[list[str]]:
    if not (calm := battle.no_ambush):
        return []
    figures = f"at least {percent(calm.clear)} cleared, and {percent(calm.counterattack.held)} held"
    return [[words.labels["no_ambush"], figures]]


def _forces(battle: Battle) -> str:
    return f"{battle.coalition} against {battle.islamists}"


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


def _edge_case(battle: Battle, words: OddsWording) -> str:
    """The case in which the edge is priced, as the start of a sentence."""
    if battle.no_ambush:
        return f"{words.labels['no_ambush']}, at worst it"
    return "At worst, it" if battle.at_best else "It"


def _edge(bought: BuyingTheEdge, case: str, currency: str) -> str:
    verdict = f"worth its 1 {currency}" if bought.worth_it else f"not worth its 1 {currency}"
    if bought.break_even is not None and bought.break_even < 99:
        verdict += f", unless the zone is worth {bought.break_even:.0f} {currency} more to you"
    return (
        f"Buying the edge is {verdict}. {case} takes the chance to clear from "
        f"{percent(bought.clear_without)} to {percent(bought.clear_with)}, "
        f"and gains {bought.gain:.2f} {currency} on average."
    )


def _span(worst: float, best: float | None) -> str:
    return " to ".join(dict.fromkeys(map(percent, sorted([worst, worst if best is None else best]))))


def _bar(chance: float) -> str:
    return "#" * round(_BAR * chance)
