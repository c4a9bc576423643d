"""The best that one unit or one asset can do, with the rest of a timetable as it is."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...model.engine.campaign import AssetUse, Task
from .coarse.question import Mission, Unit
from .coarse.routes import Route
from .coarse.situation import AN_ORDER
from .coarse.timetable import SCOUTS_TO_WAKE, Sortie, Timetable, Trip

Bounties: TypeAlias = Mapping[str, float]
"""How much the progress in each place counts."""

_TRIES = 8
_WORK_A_PATH = 2.5e-4


def best_trip(
    timetable: Timetable,
    unit: Unit,
    bounties: Bounties,
    shut: Collection[str] = (),
    first: bool = True,
    alone: bool = False,
) -> Trip | None:
    """For a unit that is not placed: its trip, or None if the limits leave it none.

    It is a longest path through stays, each of which is priced exactly by its front. Two stays at one front would each
    claim the same prize, so only the `first` is kept, or else the last. No stay is in a place that is `shut`.
    A unit that goes `alone` takes no route that needs a friend.
    """
    graph, question = unit.graph, timetable.question
    stays = _stays(timetable, unit, bounties, shut)
    costs = _open(timetable, unit, alone)
    _charge_for_waking(timetable, unit, costs)
    for tries in range(_TRIES):
        question.situation.meter.work += _WORK_A_PATH
        nodes, gain = _longest(stays, costs)
        if gain == -np.inf:
            return None
        if tries < 2 and (again := _return(timetable, unit, nodes, first)):
            _forbid(stays, *again)
            continue
        routes: list[Route] = []
        for turn, node in enumerate(nodes):
            ways = graph.routes(nodes[turn - 1], turn) if turn else unit.first
            usable = (one for one in ways[node] if not (alone and one.helped))
            if not (route := next((one for one in usable if timetable.fits(one, turn, graph.places[node])), None)):
                stay = graph.routes(node, turn)[node][0]
                if (turn and nodes[turn - 1] == node) or not timetable.fits(stay, turn, ""):
                    _forbid(stays, node, turn, turn)
                else:
                    _close(timetable, unit, costs[turn], turn, nodes[turn - 1], ways)
                break
            routes.append(route)
        else:
            return Trip(tuple(nodes), tuple(routes))
    return None


def move_together(timetable: Timetable, units: Sequence[Unit], start: int, bounties: Bounties) -> list[Unit]:
    """From that turn on, send these units on the one best path, which no one of them may think worth taking alone.

    Give those for which the limits then leave no room. They are not placed.
    """
    question, turns = timetable.question, timetable.question.turns
    before = {unit: Trip(timetable.trips[unit].nodes[:start], timetable.trips[unit].routes[:start]) for unit in units}
    for unit, trip in before.items():
        timetable.lift(unit)
        timetable.place(unit, trip)
    places = list(dict.fromkeys(units[0].graph.places))
    # Each keeps the form that it has. The nodes of one form lie together, in the same order in every graph.
    blocks = {unit: (trip.nodes[-1] // len(places) if start else 0) * len(places) for unit, trip in before.items()}
    costs = [np.zeros(len(places)), *np.zeros((turns - start - 1, len(places), len(places)))]
    stays = np.zeros((len(places), turns, turns))
    for unit, first in blocks.items():
        own, block = _open(timetable, unit), slice(first, first + len(places))
        now = own[start][before[unit].nodes[-1]] if start else own[0]
        now[list(before[unit].nodes[-1:])] = 0  # It can stay where it is.
        for summed, one in zip(costs, [now[block], *(later[block, block] for later in own[start + 1 :])], strict=True):
            summed += one
        stays += _summed(-timetable.weighted_upkeep(unit.graph)[block])
    force = tuple(sorted(unit.graph.troops[first] for unit, first in blocks.items()))
    reached = np.isfinite(costs[0])
    for later in costs[1:]:
        reached |= np.isfinite(later[reached]).any(axis=0)
    for at in np.flatnonzero(reached):
        if (front := question.fronts.get(places[at])) and (front.prize or len(costs) > 1):
            stays[at] += timetable.course(front.place).runs(force, bounties.get(front.place, 0))
    question.situation.meter.work += _WORK_A_PATH * len(units)
    path, _ = _longest(stays[:, start:, start:], costs)
    for unit in units:
        timetable.lift(unit)
    return [
        unit
        for unit in units
        if not (path and _follow(timetable, unit, before[unit], [blocks[unit] + at for at in path]))
    ]


def _follow(timetable: Timetable, unit: Unit, before: Trip, path: Sequence[int]) -> bool:
    nodes, routes = (*before.nodes, *path), list(before.routes)
    for turn in range(len(routes), len(nodes)):
        ways = unit.graph.routes(nodes[turn - 1], turn) if turn else unit.first
        routes += [one for one in ways[nodes[turn]] if timetable.fits(one, turn, unit.graph.places[nodes[turn]])][:1]
        if len(routes) <= turn:
            return False
    timetable.place(unit, Trip(nodes, tuple(routes)))
    return True


def standing_still(unit: Unit, turns: int) -> Trip:
    """With no orders but those given."""
    node, route = min(
        ((node, one) for node, ways in unit.first.items() for one in ways), key=lambda one: len(one[1].legs)
    )
    later = (unit.graph.routes(node, turn)[node][0] if unit.name else Route() for turn in range(1, turns))
    return Trip((node,) * turns, (route, *later))


def best_sortie(
    timetable: Timetable, by: Unit | AssetUse, turn: int, bounties: Bounties
) -> tuple[Sortie, float] | None:
    """With what it adds, before the price of an asset; None if nothing adds anything."""
    question = timetable.question
    if isinstance(by, AssetUse):
        missions = question.openings(by, turn)
    else:
        missions = question.missions(by.graph, timetable.trips[by].nodes[turn], turn)
    gains = _gains(timetable, missions, turn, bounties, lasting=isinstance(by, AssetUse) and by.task is Task.TROOPS)
    for gain, mission in sorted((one for one in gains if one[0] > 0), key=lambda one: -one[0]):
        if timetable.can_send(sortie := Sortie(by, turn, mission)):
            return sortie, gain
    return None


def _gains(
    timetable: Timetable, missions: Sequence[Mission], turn: int, bounties: Bounties, lasting: bool = False
) -> Iterable[tuple[float, Mission]]:
    spending = timetable.question.spending
    for mission in missions:
        place, member, route = mission
        if lasting:
            gain = float(timetable.course(place).runs((member,), bounties.get(place, 0))[turn, -1])
        elif timetable.schedules[place][turn] or (not turn and timetable.question.fronts[place].site.occupied):
            gain = timetable.course(place).gain((member,), turn, bounties.get(place, 0))
        else:
            continue
        yield gain - route.cost * spending - AN_ORDER, mission


def _stays(timetable: Timetable, unit: Unit, bounties: Bounties, shut: Collection[str]) -> NDArray[np.float64]:
    """What the unit adds by being at each node from each turn to each other."""
    graph, question = unit.graph, timetable.question
    turns, fronts = question.turns, question.fronts
    found = np.zeros((len(graph.nodes), turns, turns))
    each = np.zeros((len(graph.nodes), turns))
    sorties: dict[object, list[float]] = {}
    each[[not graph.flies and place in shut for place in graph.places]] = -10
    for node in unit.reach(turns):
        place = graph.places[node]
        if graph.flies:
            if (fighter := graph.fighters[node]) not in sorties:
                gains = (
                    _gains(timetable, question.missions(graph, node, turn), turn, bounties) for turn in range(turns)
                )
                sorties[fighter] = [max([0, *(gain for gain, _ in one)]) for one in gains]
            each[node] = sorties[fighter]
        elif place in fronts and place not in shut:
            found[node] = timetable.course(place).runs((graph.troops[node],), bounties.get(place, 0))
    return found + _summed(each - timetable.weighted_upkeep(graph))


def _summed(each: NDArray[np.float64]) -> NDArray[np.float64]:
    """From what each node gives in each turn, to what it gives in each stay."""
    sums = each.cumsum(axis=1)
    found: NDArray[np.float64] = sums[:, None, :] - (sums - each)[:, :, None] + _backwards(each.shape[1])
    return found


@cache
def _backwards(turns: int) -> NDArray[np.float64]:
    """Rules out a stay that ends before it begins."""
    return np.where(np.tri(turns, k=-1), -np.inf, 0)


def _open(timetable: Timetable, unit: Unit, friendless: bool = False) -> list[NDArray[np.float64]]:
    """What each move costs in each turn, with friends where they are."""
    graph, found = unit.graph, []
    for turn, friends in enumerate(timetable.friends[:, graph.columns] * (not friendless)):
        alone, helped = graph.costs(turn) if turn else unit.costs
        costs = np.full_like(alone, np.inf) if turn and unit.fixed else np.where(friends, helped, alone)
        found.append(costs * max(timetable.question.spending, 1e-3))
    return found


def _charge_for_waking(timetable: Timetable, unit: Unit, costs: list[NDArray[np.float64]]) -> None:
    question = timetable.question
    if not (unit.asleep and question.scouting):
        return
    [node], woken = unit.first, timetable.woken()
    price = SCOUTS_TO_WAKE * question.stocks[question.scouting.asset].price * question.spending
    share, in_time = 0 if unit.start in woken else price / question.campaign.face_down()[2][unit.start], False
    for turn, one in enumerate(costs[1:], 1):
        leaves = min(turn, woken.get(unit.start, turn))
        in_time = in_time or timetable.wakings(woken | {unit.start: leaves}) is not None
        one[node] += share if in_time else np.inf


def _longest(stays: NDArray[np.float64], costs: Sequence[NDArray[np.float64]]) -> tuple[list[int], float]:
    size, turns = stays.shape[:2]
    leaving = np.zeros((size, turns))
    """The most that can follow a stay which ends in that turn."""
    arriving = np.zeros((turns, size))
    for turn in reversed(range(turns)):
        arriving[turn] = (stays[:, turn] + leaving).max(axis=1)
        if turn:
            leaving[:, turn - 1] = (arriving[turn] - costs[turn]).max(axis=1)
    gains, nodes = arriving[0] - costs[0], list[int]()
    best = float(gains.max())
    while len(nodes) < turns and best > -np.inf:
        node = int(gains.argmax())
        nodes += [node] * (int((stays[node, len(nodes)] + leaving[node]).argmax()) + 1 - len(nodes))
        gains = arriving[len(nodes)] - costs[len(nodes)][node] if len(nodes) < turns else gains
    return nodes, best


def _return(timetable: Timetable, unit: Unit, nodes: Sequence[int], first: bool) -> tuple[int, int, int] | None:
    """If the path comes back to a front with an enemy: the node, and the turns in which to keep away from it."""
    for turn, node in enumerate(nodes):
        front = timetable.question.fronts.get(unit.graph.places[node])
        is_back = turn > 1 and node != nodes[turn - 1] and node in nodes[:turn]
        if is_back and front and front.site.occupied and front.prize:
            return (node, turn, len(nodes) - 1) if first else (node, 0, turn - 2)
    return None


def _forbid(stays: NDArray[np.float64], node: int, first: int, last: int) -> None:
    stays[node, : last + 1, first:] = -np.inf


def _close(
    timetable: Timetable, unit: Unit, costs: NDArray[np.float64], turn: int, start: int, ways: dict[int, list[Route]]
) -> None:
    """Rule out each move from this node that has no room."""
    for node, routes in ways.items():
        if not any(timetable.fits(one, turn, unit.graph.places[node]) for one in routes):
            (costs[start] if turn else costs)[node] = np.inf
