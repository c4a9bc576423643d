"""Reads the `Intent` off a timetable."""

from __future__ import annotations

from collections.abc import Iterator

from ...model.engine.campaign import AssetUse, Task
from .coarse.attrition import Attrition
from .coarse.fights import HELD
from .coarse.fronts import Course
from .coarse.timetable import Timetable
from .intent import Airhead, Attack, Intent, Target

_UNLIKELY = 0.02


def intent(timetable: Timetable, spending: list[float]) -> Intent:
    targets = [one for course in Attrition(timetable).courses if (one := _target(timetable, course))]
    targets.sort(key=lambda one: (one.turn is None, one.turn or 0, -one.prize, one.place))
    paths = {
        unit: [unit.graph.places[node] if unit.graph.in_play[node] else None for node in trip.nodes]
        for unit, trip in timetable.trips.items()
    }
    named = dict(sorted((unit.name, path) for unit, path in paths.items() if unit.name and any(path)))
    nameless = sorted((path for unit, path in paths.items() if not unit.name), key=str)
    influence = timetable.influence
    rounded = ([round(one, 2) for one in each] for each in (spending, influence.attacks, influence.levels))
    return Intent(named, nameless, targets, _airheads(timetable, targets), *rounded)


def _target(timetable: Timetable, course: Course) -> Target | None:
    site, first = course.front.site, timetable.question.situation.board.turn
    held, prize = course.tallies[:, HELD].tolist(), float(site.prizes[-1])
    attacks = list(_attacks(timetable, course))
    if not (prize or attacks):
        return None
    kills, losses, collateral, _, prizes, income, stakes = course.figures.sum(axis=0).tolist()
    worth = round(kills + prizes + income + stakes - losses - collateral, 2) + 0.0
    scoring = [turn for turn, one in enumerate(held) if one > _UNLIKELY and site.prizes[turn]]
    if not scoring:
        return Target(site.place, prize, worth, "fight" if attacks else "leave", None, [], 0, 0.0, attacks)
    turn = scoring[0]
    if site.occupied:
        turn = next(at for at, one in enumerate(held) if one >= min(0.5, max(held) * 0.9))
    while turn and not site.occupied and held[turn - 1] > _UNLIKELY:
        turn -= 1
    aim = "take" if site.occupied else "hold"
    return Target(
        site.place, prize, worth, aim, first + turn, *_troops(timetable, site.place, turn), round(held[-1], 3), attacks
    )


def _attacks(timetable: Timetable, course: Course) -> Iterator[Attack]:
    site, situation = course.front.site, timetable.question.situation
    for turn, force in enumerate(course.schedule):
        sorties = [one for one in timetable.sorties if (one.turn, one.mission.place) == (turn, site.place)]
        if force and (course.empty(turn) < 0.75 or sorties) and site.contested:
            names = [
                [
                    one.by.asset.noun if isinstance(one.by, AssetUse) else str(one.by.name)
                    for one in sorties
                    if situation.members[one.mission.member].task is task
                ]
                for task in (Task.STRIKE, Task.SUPPORT)
            ]
            chances = round(course.cleared(turn), 3), round(float(course.tallies[turn, HELD]), 3)
            yield Attack(
                situation.board.turn + turn,
                *_troops(timetable, site.place, turn),
                sorted(names[0]),
                sorted(names[1]),
                *chances,
            )


def _troops(timetable: Timetable, place: str, turn: int) -> tuple[list[str], int]:
    members = timetable.question.situation.members
    there = (
        unit
        for unit, trip in timetable.trips.items()
        if not unit.graph.flies and unit.graph.places[trip.nodes[turn]] == place
    )
    names = sorted(unit.name for unit in there if unit.name)
    return names, sum(members[one].task is Task.TROOPS for one in timetable.schedules[place][turn]) - len(names)


def _airheads(timetable: Timetable, targets: list[Target]) -> list[Airhead]:
    """A unit flies out of the base to the target, or lands there and marches on to it."""
    situation, aims = timetable.question.situation, {one.place for one in targets if one.turn is not None}
    found: dict[tuple[str, str, int], list[str]] = {}
    for unit, trip in timetable.trips.items():
        base = None
        for turn, route in enumerate(trip.routes):
            place = unit.graph.places[trip.nodes[turn]]
            if route.lands and situation.campaign.is_base(origin := route.legs[-1].origin):
                base = origin
            if base and base != place and place in aims and route.legs and unit.name:
                found.setdefault((base, place, situation.board.turn + turn), []).append(unit.name)
                base = None
            if route.lands:
                base = place if situation.campaign.is_base(place) else None
    return [Airhead(*key, sorted(units)) for key, units in sorted(found.items(), key=lambda one: one[0][::-1])]
