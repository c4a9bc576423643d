"""On a small board, every remaining turn's moves in one exact model.

The coarse model asks about one unit at a time. This one sees what units do for each other, such as building a base that
takes more flights, and it obeys every house rule. It picks one schedule of troops for each front from a priced list.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from ...model.engine.campaign import INCOME, AssetUse, Task
from ...model.engine.game import Enemy, Scenario
from ...model.engine.judge import judge
from ...model.logic.terms import ZERO, Term, Var, if_, linear, total
from ...model.rulebook.clauses import Limit
from ...model.rulebook.orders import Order
from ..encoding.options import Options
from ..plan.problem import Problem
from ..plan.solver import Solver
from .coarse.fights import HELD, Force, Member
from .coarse.fronts import Front, Schedule
from .coarse.question import SearchQuestion, Unit
from .coarse.routes import Route
from .coarse.situation import AN_ORDER
from .coarse.timetable import ELIMINATED, Sortie, Timetable, Trip

_MOST_FORCES, _MOST_COLUMNS = 24, 80
_PRECISION = 2000
_A_UNIT = 0.08
"""What it is taken to cost to tie a unit up for a turn, in ranking schedules."""
_ON_THE_GROUND = (Task.TROOPS, Task.MOVING_ON)


class Moves(NamedTuple):
    """A trip for each unit that moves on the ground."""

    trips: dict[Unit, Trip]
    start: Timetable
    """The timetable that was given, but with troops raised where these trips allow and need them."""
    bound: float | None
    """Where no dice are left: no legal orders, in this turn and those to come, end the game with more points."""


def holds_up(timetable: Timetable) -> bool:
    """Whether the checker accepts its later turns too, given the points to pay for them."""
    situation = timetable.question.situation
    later = (
        order
        for turn in range(1, situation.turns)
        for unit, trip in timetable.trips.items()
        for order in (trip.routes[turn].orders(unit.name, turn) if unit.name else ())
    )
    rules = situation.rules
    trace = judge(rules, situation.board, [*timetable.orders_now(), *later], situation.turns, position=False)
    limits = (one.subject[0] if isinstance(one.subject, tuple) else None for one in trace.breaches if one.orders)
    return all(isinstance(one, Limit) and rules.as_written.get(one, one).load == rules.game.spent for one in limits)


def best_moves(timetable: Timetable, scenario: Scenario, solver: Solver) -> Moves | None:
    """With the timetable's missions, nameless units and attacks on morale as they are."""
    question = timetable.question
    campaign = question.campaign
    moving = question.situation.networks[-1].kinds + question.situation.networks[0].kinds
    moving += [use.kind for use in campaign.uses if use.task is Task.TROOPS and question.stocks[use.asset].most]
    others = frozenset(kind for kind in scenario.game.kinds if kind not in moving and not kind.sends_to)
    goals = tuple(replace(goal, turn=0) for goal in scenario.goals)
    whole = replace(scenario, turns=question.turns, goals=goals, budget=None, enemy=Enemy(others))
    problem = Problem(whole, Options(observed=campaign.observed), solver.clock)
    model = _Model(timetable, problem)
    constraints = [*problem.constraints(), *model.constraints]
    if scenario.budget is not None:
        now = problem.open.settle(problem.open.turn.as_of(0).read(problem.rules.spent), good=False)
        constraints.append(now <= scenario.budget)
    is_exact = campaign.without_dice and not (scenario.house_rules or problem.open.met_unknowns or problem.narrowed)
    is_exact &= not any(site.prizes[:-1].any() for site in question.situation.sites)
    is_exact &= not model.raised
    is_exact &= not question.bonuses and all(one == 1 for one in question.weights.values())
    points = model.prizes - problem.spent
    found = solver.maximize(constraints, [points, model.worth] if is_exact else [model.worth])
    if not found.found:
        return None
    orders = problem.orders(found)
    units = (one for one in question.units if one.name and not one.graph.flies)
    trips = {unit: _trip(question, unit, [one for one in orders if one[0].unit == unit.name]) for unit in units}
    proved = is_exact and found.bound is not None and not goals
    bound = min(question.situation.funds + float(found.bound or 0), campaign.most) if proved else None
    start = timetable.copy()
    start.cancel(one for one in start.sorties if _garrisons(question, one))
    for sortie, count in model.raised:
        for _ in range(int(found.value(count))):
            start.send(sortie)
    return Moves(trips, start, bound)


class _Model:
    """The worth of an open game, with the constraints that tie each front's schedule to the troops that come."""

    def __init__(self, timetable: Timetable, problem: Problem) -> None:
        self._timetable, self._question, self._problem = timetable, timetable.question, problem
        question = self._question
        self._units = {unit.name: unit for unit in question.units if unit.name and not unit.graph.flies}
        self._rest = timetable.copy()
        """The timetable, less the units that the model moves."""
        for unit in self._units.values():
            self._rest.lift(unit)
        self._rest.cancel(one for one in self._rest.sorties if _garrisons(question, one))
        self.constraints: list[Term] = []
        self.raised = list(self._raised())
        """Each way to raise troops where there is no enemy, and how many are raised so."""
        self.prizes: Term = ZERO
        """For the places that have no enemy."""
        worth = [(problem.spent, -question.spending), (problem.length, -AN_ORDER), *self._upkeep()]
        worth += [(problem.score + problem.spent, 1), *self._income()]
        for front in question.fronts.values():
            worth += self._contested(front) if front.site.contested else self._quiet(front)
        self.worth = linear((part, Fraction(round(weight * _PRECISION), _PRECISION)) for part, weight in worth)

    def _standing(self, turn: int, place: str) -> Iterator[tuple[Unit, int, Term]]:
        """How many of each group end the turn there, with one of its units and that unit's node."""
        for piece, count in self._problem.open.turn.as_of(turn).stock.get(place, {}).items():
            if unit := self._units.get(piece.name):
                yield unit, unit.graph.node(piece, place), count

    def _troops(self, turn: int, place: str) -> dict[int, Term]:
        found: dict[int, Term] = {}
        for unit, node, count in self._standing(turn, place):
            found[unit.graph.troops[node]] = found.get(unit.graph.troops[node], ZERO) + count
        return found

    def _raised(self) -> Iterator[tuple[Sortie, Term]]:
        question, opened = self._question, self._problem.open
        for use, move in product(question.campaign.uses, opened.moves):
            if move.kind is use.kind and move.given is None:
                turn = opened.passes[move.at].turn
                sorties = {one.place: Sortie(use, turn, one) for one in question.openings(use, turn)}
                for arrival in move.arrivals:
                    if (sortie := sorties.get(arrival.path[-1])) and _garrisons(question, sortie):
                        yield sortie, arrival.count
                    else:
                        self.constraints.append(arrival.count <= 0)

    def _upkeep(self) -> Iterator[tuple[Term, float]]:
        """A unit that may be eliminated is taken to be the only one that holds its place."""
        costs, tables = cache(self._timetable.weighted_upkeep), self._timetable.upkeep
        for turn, zone in product(range(self._question.turns), self._question.campaign.zones):
            front = self._question.fronts.get(zone)
            prize = float(front.weights[turn:, HELD].sum()) if front and not front.site.contested else 0
            for unit, node, count in self._standing(turn, zone):
                lost = tables[unit.graph][node, turn, ELIMINATED] if unit.graph in tables else 0
                yield count, -costs(unit.graph)[node, turn] - lost * prize

    def _income(self) -> Iterator[tuple[Term, float]]:
        question, opened = self._question, self._problem.open
        if question.campaign.has_income:
            income = question.campaign.open_income([opened.turn.as_of(turn) for turn in range(question.turns)])
            yield opened.settle(income), question.weights[INCOME]

    def _quiet(self, front: Front) -> Iterator[tuple[Term, float]]:
        """Its income is left to `_income`."""
        incomes = front.site.incomes * self._question.weights[INCOME]
        for turn, others in enumerate(self._rest.schedules[front.place]):
            raised = (count for one, count in self.raised if one.mission.place == front.place and one.turn <= turn)
            held = if_(total([*self._troops(turn, front.place).values(), *raised]) + len(others) >= 1, 1, 0)
            self.prizes += held * round(front.site.prizes[turn])
            yield held, float(front.weights[turn, HELD] - incomes[turn])

    def _contested(self, front: Front) -> Iterator[tuple[Term, float]]:
        """A unit that the schedule does not call for is charged what it would lose there alone."""
        pressures, members = self._timetable.influence.pressures, self._question.situation.members
        troops = [self._troops(turn, front.place) for turn in range(self._question.turns)]
        rest = self._rest.schedules[front.place]
        unsupported = tuple(tuple(one for one in force if members[one].task in _ON_THE_GROUND) for force in rest)
        options = (rest, self._price_of_the_assets(front)), (unsupported, 0)
        values = {
            column: max(front.course(_together(column, more), pressures).value - cost for more, cost in options)
            for column in self._columns(front, troops)
        }
        picks = {column: Var(f"schedule for {front.place}") for column in _shortlist(values)}
        self.constraints.append(total(picks.values()).equals(1))
        yield from ((pick, values[column]) for column, pick in picks.items())
        for turn, counts in enumerate(troops):
            for member, count in counts.items():
                needed = linear((pick, column[turn].count(member)) for column, pick in picks.items())
                self.constraints.append(needed <= count)
                alone = float(front.course(unsupported, pressures).runs((member,))[turn, turn])
                yield count - needed, min(alone, -AN_ORDER)

    def _price_of_the_assets(self, front: Front) -> float:
        uses = (one.by for one in self._rest.sorties if one.mission.place == front.place)
        prices = (self._question.stocks[use.asset].price for use in uses if isinstance(use, AssetUse))
        return sum(prices) * self._question.spending

    def _columns(self, front: Front, troops: Sequence[dict[int, Term]]) -> Iterator[Schedule]:
        """None, the timetable's own, and each of some forces: for one turn, for two, or to the end."""
        turns, moving_on = len(troops), self._question.situation.number_of[Member(Task.MOVING_ON)]
        members = self._question.situation.members
        own, rest = (one.schedules[front.place] for one in (self._timetable, self._rest))
        columns = [
            ((),) * turns,
            tuple(tuple((Counter(a) - Counter(b)).elements()) for a, b in zip(own, rest, strict=True)),
        ]
        for force, first in product(self._forces(troops), range(turns)):
            for last in sorted({first, min(first + 1, turns - 1), turns - 1}):
                staying = force + (moving_on,) * len(force) * (last < turns - 1)
                columns.append(tuple(staying if first <= turn <= last else () for turn in range(turns)))
                if last < turns - 1 and force[1:]:
                    columns.append((*columns[-1][: last + 1], *[force[-1:]] * (turns - last - 1)))
        for column in columns:
            each = (
                (member, count, troops[turn].get(member, ZERO))
                for turn, force in enumerate(column)
                for member, count in Counter(force).items()
            )
            if all(members[member].task is not Task.TROOPS or count <= there.high for member, count, there in each):
                yield column

    def _forces(self, troops: Sequence[dict[int, Term]]) -> list[Force]:
        """All of them if they are few, and otherwise an even spread from the smallest to the largest."""
        units = Counter(member for unit in self._units.values() for member in set(unit.graph.troops))
        most = {member: min(units[member], int(count.high), 4) for counts in troops for member, count in counts.items()}
        found: list[Force] = [()]
        for member, count in most.items():
            found = sorted((force + (member,) * more for force in found for more in range(count + 1)), key=len)
            found = found[:: math.ceil(len(found) / _MOST_FORCES)] + found[-1:]
        return [one for one in dict.fromkeys(found) if one]


def _garrisons(question: SearchQuestion, sortie: Sortie) -> bool:
    """Whether it raises troops in a place that has no enemy."""
    front = question.fronts.get(sortie.mission.place)
    return bool(sortie.raises_troops and front and not front.site.contested)


def _shortlist(values: Mapping[Schedule, float]) -> list[Schedule]:
    """The first two in any case; and of those that beat the first, the best and an even spread."""
    first = list(values)[:2]
    better = (one for one in values if values[one] > values[first[0]])
    ranked = sorted(better, key=lambda one: _A_UNIT * sum(map(len, one)) - values[one])
    return [*first, *ranked[: _MOST_COLUMNS // 4], *ranked[:: math.ceil(len(ranked) / _MOST_COLUMNS) or 1]]


def _together(one: Schedule, other: Schedule) -> Schedule:
    return tuple(tuple(sorted(a + b)) for a, b in zip(one, other, strict=True))


def _trip(question: SearchQuestion, unit: Unit, orders: Sequence[tuple[Order, int | None]]) -> Trip:
    """From its orders, each with its index if it is given, and so paid for."""
    situation, nodes, routes = question.situation, [], []
    piece, place = next(one for one in situation.pieces.items() if one[0].name == unit.name)
    for turn, network in enumerate(situation.networks):
        route = Route()
        for order, given in (one for one in orders if one[0].turn == turn):
            leg = network.route(order.kind, piece, place, order.path)
            route = route.then(leg if given is None else leg._replace(cost=0))
            piece, place = order.kind.becomes(piece), order.kind.destination(place, order.path)
        piece = piece.without(situation.rules.lapsing)
        nodes.append(unit.graph.node(piece, place))
        routes.append(route)
    return Trip(tuple(nodes), tuple(routes))
