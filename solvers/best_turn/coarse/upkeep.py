"""What it costs to end a turn in each place, with supply traced as a timetable leaves the board."""

from __future__ import annotations

from itertools import product

import numpy as np

from ....model.engine.campaign import Upkeep
from .timetable import Timetable

_WORK_A_ZONE = 4e-4


def with_upkeep(timetable: Timetable, hopeful: bool = False) -> Timetable:
    """The same timetable, with its costs read afresh. If `hopeful`, every place with a prize is taken to be cleared.

    A unit may supply the place that it holds. So a place that the timetable leaves empty is read with a garrison.
    On a small board, each sort of unit is read as if it had come there itself.
    """
    question = timetable.question
    campaign, turns = question.campaign, question.turns
    if not campaign.has_upkeep:
        return timetable
    graphs = list(dict.fromkeys(unit.graph for unit in question.units if not unit.graph.flies))
    pieces = list(dict.fromkeys(piece for graph in graphs for piece, _ in graph.nodes))
    tables = {graph: np.zeros((len(graph.nodes), turns, len(Upkeep._fields))) for graph in graphs}
    for turn in range(turns):
        units = [unit.at(trip.nodes[turn]) for unit, trip in timetable.trips.items() if unit.name]
        cleared = [
            one.front.place for one in timetable.courses if one.cleared(turn) > 0.5 or (hopeful and one.front.prize)
        ]
        planned = {place for _, place in units}
        empty = [(pieces[0], zone) for zone in campaign.zones if zone not in planned] if pieces else []
        costs = dict(
            campaign.upkeep(campaign.projected(turn, cleared, [*units, *empty]), pieces, [zone for _, zone in empty])
        )
        costs |= campaign.upkeep(
            campaign.projected(turn, cleared, units), pieces, [one for one in campaign.zones if one in planned]
        )
        for graph in graphs if question.situation.is_small else ():
            there = {unit.at(trip.nodes[turn])[1] for unit, trip in timetable.trips.items() if unit.graph is graph}
            zones, forms = [one for one in campaign.zones if one not in there], {one for one, _ in graph.nodes}
            coming = campaign.projected(turn, cleared, [*units, *((graph.nodes[0][0], zone) for zone in zones)])
            costs |= dict.fromkeys(product(forms, zones), Upkeep()) | dict(campaign.upkeep(coming, list(forms), zones))
        question.situation.meter.work += _WORK_A_ZONE * len(campaign.zones)
        for graph, table in tables.items():
            table[:, turn] = [costs.get(node, Upkeep()) for node in graph.nodes]
    found = timetable.copy()
    found.upkeep = {graph: table for graph, table in tables.items() if table.any()}
    return found
