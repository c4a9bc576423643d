"""What each side can ask for. The COIN side's goals read only what it can see."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from ..engine.game import Enemy, Goal, Scenario
from ..engine.turn import Turn
from ..logic.evaluate import number
from ..logic.terms import FALSE, TRUE, ZERO, Number, Term, if_, term, total
from ..rulebook.messages import counted
from ..rulebook.rolls import D10
from ..rulebook.symbols import NOW, Survey
from . import facts, orders
from .rules import control
from .rules.coin.packets import TROOPS
from .rules.insurgents import terror
from .vocabulary import ACTIVE_DACS, ARMED, PACS, Place, place

_ROOMY = 500
"""A model of up to so many places, counted once for each turn, needs no focus."""

ENEMY_OF = {
    side: Enemy(theirs | set(orders.FIRST).difference(orders.FIRST.where(chooser=side)))
    for side, theirs in {"insurgent": orders.COIN, "coin": orders.INSURGENT}.items()
}


def focus(scenario: Scenario) -> frozenset[str] | None:
    """Over several turns on a large map: the centers, ports, airbases and goals, and the hexes beside them."""
    board = scenario.board
    if scenario.turns == 1 or len(board.places) * scenario.turns <= _ROOMY:
        return None

    def matters(place: str) -> bool:
        marked = any(board.fact(fact, (place,)) for fact in (facts.AIRBASE, facts.PORT))
        return marked or board.fact(facts.CENTER, (place,)) != "none" or board.fact(facts.AREA, (place,)) != "hex"

    wanted = {*filter(matters, board.places), *(goal.place for goal in scenario.goals if goal.place)}
    return frozenset({*wanted, *(near for place in wanted for near in board.neighbours(place))})


def dacs_goal(where: str, count: int, worth: Number | None) -> Goal:
    return Goal(f"{counted(count, 'DAC')} in {where}", where, Place(where).dacs(), count, TRUE, worth)


def pacs_goal(where: str, count: int, worth: Number | None) -> Goal:
    return Goal(f"{counted(count, 'PAC')} in {where}", where, Place(where).count(PACS), count, TRUE, worth)


def control_goal(where: str, worth: Number | None) -> Goal:
    center, unless = Place(where), f"{where} is not a Population Center"
    measure = if_(control.controlled(center), 1, 0)
    return Goal(f"Insurgent control of {where}", where, measure, 1, center.is_center, worth, unless, "6.2.1.1")


def vp_goals() -> list[Goal]:
    return [
        Goal("VP from Terror, on average", "", terror.expected_vp, 0, TRUE, 1, each=True),
        Goal("VP for centers taken, less those lost", "", control.vp_for_centers, 0, TRUE, 1, each=True),
    ]


def garrison_goal(where: str, count: int, worth: Number | None) -> Goal:
    return Goal(
        f"{counted(count, 'armed COIN unit')} in {where}", where, Place(where).coin(NOW, ARMED), count, TRUE, worth
    )


def garrisons_goal(count: int, worth: Number) -> Goal:
    """An armed unit in a center keeps the insurgents from taking it (6.2.1.1)."""
    held = place.is_center & (place.coin(NOW, ARMED) >= count) & ~control.controlled(place)
    garrisoned = Survey("centers garrisoned", weight=if_(held, 1, 0))
    text = "centers held with a garrison" + (f" of {count}" if count != 1 else "")
    return Goal(text, "", garrisoned(NOW), 0, TRUE, worth, each=True)


def troops_goal(troops: int, worth: Number | None) -> Goal:
    return Goal(f"packets with a troop strength of {troops}", "", TROOPS(NOW), troops, TRUE, worth)


def terror_goal(table: Turn, pacs: Number | None, worth: Number) -> Goal:
    """By how much the Terror falls that the counters now in the cities could attempt in the last turn.

    Each hidden counter is a PAC with that chance; with none given, they are the worst mix. The DACs among them flip.
    """
    averted: list[Term] = []
    for city in map(Place, table.board.places):
        exposed = terror.may_be_terrorized(city)
        if table.read(exposed) is not FALSE and (hidden := table.read(city.hidden())) is not ZERO:
            threat = _threat(int(number(hidden)), int(number(table.read(city.count(ACTIVE_DACS)))), pacs)
            defenders = terror.defenders(city)
            steps = (if_(defenders > had, threat[had] - threat[had + 1], 0) for had in range(len(threat) - 1))
            unguarded = threat[0] - threat[min(int(table.read(defenders).low), len(threat) - 1)]
            averted.append(if_(exposed, total(steps) - unguarded, 0))
    mix = "the worst mix of hidden counters" if pacs is None else f"{float(pacs):.0%} PACs among the hidden counters"
    return Goal(f"Terror VP averted on average, with {mix}", "", total(averted), 0, TRUE, worth, each=True)


def _threat(hidden: int, active: int, pacs: Number | None) -> Sequence[Number]:
    """The average VP against 0, 1, 2... defenders, until it is nothing."""

    def vp(attempts: int, defenders: int) -> Number:
        rolls = terror.winning_rolls(terror.modifier(term(active + hidden - attempts), term(defenders)))
        return attempts * number(rolls) * Fraction(terror.VP, len(D10))

    found: list[Number] = []
    while not found or found[-1]:
        each = [vp(attempts, len(found)) for attempts in range(hidden + 1)]
        if pacs is None:
            found.append(max(each))
        else:
            found.append(
                sum(comb(hidden, n) * pacs**n * (1 - pacs) ** (hidden - n) * one for n, one in enumerate(each))
            )
    return found
