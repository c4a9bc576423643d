"""Answers about a tiny game in the rule language, found by trying every legal set of orders."""

from collections import namedtuple
from itertools import product

from .own_referee import Order, View

Line = namedtuple("Line", "value orders view")
"""The best way found to some state."""


class TooLarge(Exception):
    """There are more sets of orders than it was allowed to try."""


def legal_orders(view, phase, unit):
    game = view.game
    verbs = (name for name, verb in game.verbs.items() if verb.phase == phase)
    orders = (Order(verb, unit, path, view.state.turn) for verb in verbs for path in game.paths(verb, view.where[unit]))
    return [order for order in orders if not view.refusals(order)]


def turn_ends(game, turns, gain, worth=lambda view: 0, most=30_000):
    """For each turn, the best line to each state in which it can end: by value, and then by fewest orders.

    A phase adds `gain(turn, phase, orders, price)` to the value and a turn's end `worth(view)`. None rules a line out.
    """
    opening = View(game, game.opening)
    lines = [] if opening.broken_limits() else [Line(0, (), opening)]
    for _ in range(turns):
        for phase in game.phases:
            longer = []
            for value, orders, view in lines:
                offers = ([(one, view.price(one)) for one in legal_orders(view, phase, unit)] for unit in game.in_play)
                for chosen in product(*([None, *offer] for offer in offers)):
                    if (most := most - 1) < 0:
                        raise TooLarge
                    now, price = tuple(one[0] for one in chosen if one), sum(one[1] for one in chosen if one)
                    if (more := gain(view.state.turn, phase, now, price)) is not None:
                        after = View(game, game.after(view.state, now, price))
                        if not after.broken_limits(turn_ends=phase == game.phases[-1]):
                            longer.append(Line(value + more, orders + now, after))
            lines = longer
        lines = [one._replace(value=one.value + more) for one in lines if (more := worth(one.view)) is not None]
        yield lines
        merged = {game.next_turn(one.view): one for one in sorted(lines, key=_rank)}
        lines = [one._replace(view=View(game, state)) for state, one in merged.items()]


def _rank(line):
    return line.value, -len(line.orders)


def best_plan(game, turns=1, kept=(), **limits):
    """The line with the best score and then the fewest orders, among those that have the `kept` orders; or None."""

    def gain(turn, phase, orders, price):
        return -price if set(_in_phase(game, kept, turn, phase)) <= set(orders) else None

    *_, lines = turn_ends(game, turns, gain, lambda view: view.worth(game.opening.turn + turns - 1), **limits)
    return max(lines, key=_rank, default=None)


def fewest_orders(game, condition, turns=1, **limits):
    """After which the condition holds as some turn ends; or None."""
    ends = turn_ends(game, turns, lambda *_: 0, **limits)
    return min((len(one.orders) for lines in ends for one in lines if one.view.read(condition)), default=None)


def fewest_changes(game, given, **limits):
    """How many orders must be dropped, added or altered to make these legal; or None."""

    def gain(turn, phase, orders, price):
        old, changes = _in_phase(game, given, turn, phase), 0
        for unit in game.in_play:
            before, after = ([one for one in some if one.unit == unit] for some in (old, orders))
            changes += max(len(before), len(after)) - any(one in before for one in after)
        return -changes

    turns = max((one.turn - game.opening.turn for one in given), default=0) + 1
    *_, lines = turn_ends(game, turns, gain, **limits)
    return min((-one.value for one in lines), default=None)


def reach(game, unit, **limits):
    """For each place where the unit can end the turn: whether it can by itself, and in how few orders."""
    [lines] = turn_ends(game, 1, lambda *_: 0, **limits)
    ways = [(one.view.where[unit], all(o.unit == unit for o in one.orders), len(one.orders)) for one in lines]
    return {place: (alone, count) for place, alone, count in sorted(ways, key=lambda way: (way[1], -way[2]))}


def _in_phase(game, orders, turn, phase):
    return [one for one in orders if (one.turn, game.verbs[one.verb].phase) == (turn, phase)]


def is_illegal(game):
    """The position itself breaks a limit."""
    return bool(View(game, game.opening).broken_limits())
