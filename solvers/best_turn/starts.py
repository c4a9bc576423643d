"""The ways to make a first timetable."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...model.engine.campaign import AssetUse
from ...model.engine.itineraries import Itineraries
from .coarse.question import Mission, SearchQuestion, Unit
from .coarse.routes import Route
from .coarse.timetable import Sortie, Timetable, Trip
from .coarse.upkeep import with_upkeep
from .draft import TimetableDraft
from .placing import standing_still

_BOUNTIES = (2, 1.2, 0.7, 0.3)


def doing_nothing(question: SearchQuestion) -> Timetable:
    """The orders that are given, and no others in any turn."""
    timetable = Timetable(question)
    for unit in question.units:
        timetable.place(unit, standing_still(unit, question.turns))
    named = {unit.name: unit for unit in question.units if unit.name}
    uses = {use.kind: use for use in question.campaign.uses}
    for order in question.given:
        by: Unit | AssetUse
        if order.kind in uses:
            by, member = uses[order.kind], question.member(uses[order.kind])
        elif order.unit and order.kind in question.campaign.missions:
            by = named[order.unit]
            member = question.flier(by, timetable.trips[by].nodes[0], order.kind)
        else:
            continue
        for _ in range(order.count):
            gains = {place: timetable.course(place).gain((member,), 0) for place in question.fronts if not order.path}
            place = order.path[-1] if order.path else max(gains, key=gains.__getitem__, default="")
            timetable.send(Sortie(by, 0, Mission(place, member, Route()), given=True))
    return with_upkeep(timetable)


def afresh(draft: TimetableDraft) -> None:
    """No one unit can take a strong place. So units are placed under a bounty on each kill, which then dwindles."""
    draft.timetable = with_upkeep(draft.timetable, hopeful=True)
    first, *later = ({one.place: bounty for one in draft.question.targets} for bounty in _BOUNTIES)
    draft.bounties = first
    draft.replace_together(draft.movable())
    draft.buy(draft.for_sale())
    draft.influence()
    for bounties in later if first else ():
        draft.bounties = bounties
        draft.replace(draft.some(draft.movable()))
    draft.bounties = {}
    _settle(draft)


def carrying_on(draft: TimetableDraft, intent: Itineraries) -> None:
    """What is left of an earlier turn's plan. A unit that has fallen behind follows it a turn late."""
    timetable, question = draft.timetable, draft.question
    past, nameless = intent.turns - question.turns, list(intent.face_down)
    paths: dict[Unit, list[str | None]] = {}
    for unit in (one for one in question.units if not one.fixed):
        if unit.name in intent.itineraries:
            paths[unit] = intent.itineraries[unit.name]
        elif there := [one for one in nameless if one[past - 1] == unit.start]:
            paths[unit] = nameless.pop(nameless.index(there[0]))
    for unit in paths:
        timetable.lift(unit)
    for unit, path in paths.items():
        if not _follow(timetable, unit, path[past:]):
            _follow(timetable, unit, path[past - 1 : -1])
    draft.put([unit for unit in paths if unit not in timetable.trips])
    for turn in range(question.turns):
        draft.supply(turn)
    _settle(draft)


def taking_over(draft: TimetableDraft, other: Timetable, locked: Mapping[Unit, Trip]) -> None:
    """All that the draft's question allows of another's timetable, around the trips that are `locked`."""
    timetable, question, theirs = draft.timetable, draft.question, {unit.key: unit for unit in other.trips}
    for unit in question.units:
        timetable.lift(unit)
    for unit, trip in locked.items():
        timetable.place(unit, trip)
    draft.locked = frozenset(locked)
    for unit in sorted(question.units, key=lambda one: not (one.given or one.fixed)):
        if unit not in timetable.trips and unit.key in theirs:
            _take_over(timetable, unit, theirs[unit.key], other)
    ours = {unit.key: unit for unit in timetable.trips}
    for sortie in (one for one in other.sorties if not one.given):
        if by := ours.get(sortie.by.key) if isinstance(sortie.by, Unit) else sortie.by:
            _send_again(timetable, by, sortie)
    is_same = other.question.situation is question.situation
    timetable.upkeep = other.upkeep if is_same else with_upkeep(timetable).upkeep
    draft.put([unit for unit in question.units if unit not in timetable.trips])
    draft.influence()


def _settle(draft: TimetableDraft) -> None:
    """Everything thinks again once."""
    draft.mend()
    draft.timetable = with_upkeep(draft.timetable)
    draft.influence()
    draft.replace(draft.movable())
    for turn in range(draft.question.turns):
        draft.supply(turn)


def _follow(timetable: Timetable, unit: Unit, places: Sequence[str | None]) -> bool:
    """Place a unit on this path by its cheapest routes, if it has any. None is where it begins, off the board."""
    nodes, routes = list[int](), list[Route]()
    for turn, place in enumerate(places):
        ways = unit.graph.routes(nodes[-1], turn) if turn else unit.first
        there = ((node, one) for node in ways if unit.graph.places[node] == (place or unit.start) for one in ways[node])
        fitting = [(node, one) for node, one in there if timetable.fits(one._replace(helped=False), turn, "")]
        if not fitting:
            return False
        node, route = min(fitting, key=lambda one: (one[1].cost, one[1].helped))
        nodes, routes = [*nodes, node], [*routes, route]
    timetable.place(unit, Trip(tuple(nodes), tuple(routes)))
    return True


def _take_over(timetable: Timetable, unit: Unit, old: Unit, other: Timetable) -> None:
    """Place a unit on the path that its counterpart takes, if it can follow that."""
    nodes, routes = [unit.graph.node(*old.graph.nodes[node]) for node in other.trips[old].nodes], []
    for turn, (node, route) in enumerate(zip(nodes, other.trips[old].routes, strict=True)):
        ways = (unit.graph.routes(nodes[turn - 1], turn) if turn else unit.first).get(node, [])
        if not (ways := [one for one in ways if timetable.fits(one._replace(helped=False), turn, "")]):
            return
        routes.append(next((one for one in ways if one.legs == route.legs), ways[0]))
    timetable.place(unit, Trip(tuple(nodes), tuple(routes)))


def _send_again(timetable: Timetable, by: Unit | AssetUse, sortie: Sortie) -> None:
    question, turn = timetable.question, sortie.turn
    if isinstance(by, Unit):
        busy = any(one.by is by and one.turn == turn for one in timetable.sorties)
        missions = [] if busy else question.missions(by.graph, timetable.trips[by].nodes[turn], turn)
    else:
        missions = (
            question.openings(by, turn) if by in question.campaign.uses and timetable.has_another(by, turn) else []
        )
    for mission in missions:
        if (mission.place, mission.route.legs[0].kind) == (sortie.mission.place, sortie.mission.route.legs[0].kind):
            timetable.send(Sortie(by, turn, mission))
