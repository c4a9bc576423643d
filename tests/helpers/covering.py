"""The planner covers all that the checker allows, in any game. The long campaign uses these too.

Orders of every kind are drawn at random, and kept if the checker accepts them. Nothing here reads the planner's model.
"""

import random
from dataclasses import replace
from functools import lru_cache

from staffwork.model.engine.board import PartialBoard
from staffwork.model.engine.game import Enemy, Goal, rules_of
from staffwork.model.engine.judge import judge
from staffwork.model.logic.evaluate import possibly
from staffwork.model.logic.terms import FALSE, TRUE, Const
from staffwork.model.rulebook.orders import Order, binding_for
from staffwork.model.rulebook.symbols import NOW, TARGET, UNIT
from staffwork.solvers.backends.clock import Clock
from staffwork.solvers.check.legality import check
from staffwork.solvers.check.replay import as_a_plan, replay
from staffwork.solvers.plan.fix import fix
from staffwork.solvers.plan.optimum import optimum
from staffwork.solvers.plan.solver import Solver
from staffwork.solvers.plan.widening import Models

SECONDS = 300
TRIES = 4
TRIALS_A_BOARD = 4
"""Most of a trial goes on first reading the rules on its board, so a few start from the same one."""


class Drawing:
    """Legal orders, added one at a time in the sequence of play."""

    def __init__(self, rng, scenario):
        board = scenario.board
        places, units = (board.omitted_places, board.omitted_units) if isinstance(board, PartialBoard) else ([], [])
        self.rng, self.scenario, self.rules = rng, scenario, rules_of(scenario)
        self.board, self.in_use = scenario.including(places).board, list(board.places)
        self.with_every_unit = scenario.including(units)
        self.orders = []
        self.turn = self._heard([], 1).turn

    def draw(self, eagerness):
        for number in range(self.scenario.turns):
            self.turn = self._heard(self.orders, number + 1).turn
            for step in self.scenario.game.steps:
                kinds = [kind for kind in self.scenario.game.kinds if kind.step is step]
                if number or step not in self.board.past:
                    wanted = len(self.orders) + sum(self.rng.random() < eagerness for _ in kinds[:2] * 2)
                    for kind in self._shuffled(kinds * 2)[:12]:
                        if len(self.orders) < wanted:
                            self._add(kind, number)
        return tuple(self.orders)

    def guess(self, kind, number, unit=None):
        """Any such order, legal or not."""
        units = [(piece.name, place) for place, pieces in self.turn.stock.items() for piece in pieces]
        name, origin = (
            self.rng.choice([one for one in units if unit in (None, one[0])]) if kind.names_unit else (None, None)
        )
        origin = self.rng.choice(self.in_use) if kind.sets_out else origin
        path = self._walk(origin) if kind.walks else (self.rng.choice(self.in_use),) if kind.aimed else ()
        return Order(kind, name, path, self._count(kind), number, origin if kind.sets_out else None)

    def _add(self, kind, number):
        legal = self.turn.here(self.rules.legal(kind, int(kind.aimed)))
        tries = TRIES
        for piece, origin in self._starts(kind) if self.turn.read(legal) is not FALSE else ():
            onward = self.turn.read(legal, binding_for(piece, origin, ()))
            for path in self._paths(kind, origin, onward) if onward is not FALSE else ():
                order = Order(kind, piece and piece.name, path, self._count(kind), number, None if piece else origin)
                trace = self._heard([*self.orders, order], number + 1)
                lasts = not self.scenario.house_rules or self._is_legal_to_the_end([*self.orders, order])
                if lasts and not trace.breaches and isinstance(trace.turn.read(self.rules.spent), Const):
                    self.orders.append(order)
                    self.turn = trace.turn
                    self.in_use += path[-1:]
                    return
                if not (tries := tries - 1):
                    return

    def _is_legal_to_the_end(self, orders):
        """A house rule's limit can fall in a later turn."""
        return not self._heard(orders, self.scenario.turns).breaches

    def _starts(self, kind):
        """The unit that acted last is often tried first, so that some take one order after another."""
        if not kind.names_unit:
            held = {key[1] for key in self.turn._entries if key[1:]}
            return [(None, place) for place in self._shuffled(sorted(held))] if kind.sets_out else [(None, None)]
        starts = self._shuffled([(piece, place) for place, pieces in self.turn.stock.items() for piece in pieces])
        again = {order.unit for order in self.orders[-3:] if self.rng.random() < 0.6}
        return sorted(starts, key=lambda one: one[0].name not in again)

    def _paths(self, kind, origin, onward):
        if not kind.aimed:
            return [()]
        if kind.walks:
            return [path for _ in range(3) if (path := self._walk(origin))]
        near = self._shuffled(self.in_use)[:80]
        far = self._shuffled(self.board.places)[:60]
        places = [*near, *far] if self.rng.random() < 0.5 else [*far, *near]
        return [(one,) for one in places if possibly(self.turn.read(onward, {TARGET: one})) is TRUE][:3]

    def _walk(self, origin):
        path = [origin]
        for _ in range(self.rng.randint(1, 4)):
            path.append(self.rng.choice(self.board.neighbours(path[-1]) or self.in_use))
        return tuple(path[1:])

    def _count(self, kind):
        return self.rng.choice([1, 1, 2]) if kind.counted and not kind.names_unit else 1

    def _shuffled(self, items):
        return self.rng.sample(list(items), len(items))

    def _heard(self, orders, turns):
        return judge(self.rules, self.with_every_unit.with_orders(orders).board, orders, turns, position=False)


def achievements(scenario, orders):
    """A goal for each count that the orders leave higher than no orders would, as some turn ends."""
    played = check(scenario.with_orders(orders)).trace
    idle = check(replace(scenario.with_orders(orders), orders=())).trace.turn
    for number in range(scenario.turns):
        given = [(index, order) for index, order in enumerate(orders) if order.turn == number]
        counts = []
        for index, order in given:
            binding = played.bindings[index]
            counts += ((census, place) for census in scenario.game.censuses for place in order.path[-1:])
            counts += (
                (one.tally, *([binding[one.role]] if one.role else [])) for one in idle.rules.weights(order.kind)
            )
        for symbol, *place in dict.fromkeys(counts):
            measure = symbol(*place, NOW)
            had, has = (one.as_of(number).read(measure) for one in (idle, played.turn))
            if isinstance(has, Const) and isinstance(had, Const) and int(has.low) > had.low:
                yield Goal(repr(measure), "".join(place), measure, int(has.low), TRUE, turn=number)


def does_as_well(scenario, orders):
    """The orders are a plan for the scenario, so the planner must match them, and claim nothing that they belie."""
    witness = replay(scenario, orders)
    assert as_a_plan(scenario, witness.orders)
    found = optimum(Models(scenario), Solver("cpsat", Clock(SECONDS)), shortest=False)
    assert found.best, found.status
    best = found.gamble or found.best
    assert as_a_plan(scenario, best.orders)
    assert best.score >= witness.score
    assert found.bound is None or found.bound >= best.score
    assert set(scenario.orders) <= set(best.orders)
    return "best without a die" if found.best_if_sure else "only with a die" if found.gamble else found.status


def plans_any_counts(rng, scenario, orders):
    """Goals on whatever the orders of both sides add up to, so that every kind of order can be needed."""
    goals = list(achievements(scenario, orders))
    goals = [replace(one, worth=rng.choice([None, 20, 50])) for one in rng.sample(goals, min(len(goals), 5))]
    given = orders[: rng.choice([0, 0, 1, 2])]
    wanted = replace(scenario, goals=tuple(goals), enemy=Enemy(), thrifty=True, budget=None)
    return does_as_well(wanted.with_orders(given).including(goal.place for goal in goals), orders)


def plans_a_players_goals(scenario, orders):
    """The scenario has the goals of a file. The enemy's orders are given, and the player's own are to be found."""
    turn = check(scenario.with_orders(orders)).trace

    def theirs(index, order):
        unit = order.unit and turn.turn.read(scenario.enemy.units, {UNIT: turn.bindings[index][UNIT]}) is TRUE
        return unit or order.kind in scenario.enemy.kinds

    return does_as_well(scenario.with_orders(one for at, one in enumerate(orders) if theirs(at, one)), orders)


def mends_one_fault(drawing, orders):
    """One order is added, dropped or altered so that the rest are illegal. One change must undo that."""
    rng, scenario = drawing.rng, replace(drawing.scenario, goals=())
    for _ in range(40):
        spoilt, at = list(orders), rng.randrange(len(orders) + 1)
        how = rng.choice(["add", "drop", "alter", "alter"]) if at < len(orders) else "add"
        if how == "add":
            spoilt.insert(at, drawing.guess(rng.choice(scenario.game.kinds), rng.randrange(scenario.turns)))
        else:
            spoilt[at : at + 1] = [drawing.guess(orders[at].kind, orders[at].turn, orders[at].unit)] * (how == "alter")
        if check(faulty := scenario.with_orders(spoilt)).verdict == "illegal":
            repair = fix(faulty, Solver("cpsat", Clock(SECONDS), ties=0))
            assert (repair.status, len(repair.edits)) == ("optimal", 1), (how, at, repair.edits)
            assert repair.result.verdict.verdict != "illegal"
            return how
    return None


@lru_cache(maxsize=1)
def _start(game, seed):
    rng = random.Random(f"board {seed}")
    while check(scenario := game.read(data := game.position(rng))).verdict != "legal":
        continue
    return data, scenario


def trial(game, seed):
    """The plan's status, the sort of fault that was mended, and the orders that were drawn.

    `game` gives a seeded position, and the goals that a player could write of what some orders achieve.
    """
    rng = random.Random(seed)
    data, scenario = _start(game, seed // TRIALS_A_BOARD)
    turns = min(rng.choice([1, 1, 1, 2, 2, 3]), scenario.board.last_turn - scenario.board.turn + 1)
    turns = turns if check(replace(scenario, turns=turns)).verdict == "legal" else 1
    drawing = Drawing(rng, scenario := replace(scenario, turns=turns))
    orders = drawing.draw(eagerness=rng.uniform(2, 8) / len(scenario.game.steps) / turns**0.5)
    if seed % 2:
        status = plans_any_counts(rng, scenario, orders)
    else:
        ending = check(scenario.with_orders(orders)).trace.turn
        wanted = game.read(data | {"goals": game.goals(rng, ending, orders)})
        same_board = replace(wanted, board=scenario.board, turns=turns, budget=None).including(wanted.board.places)
        status = plans_a_players_goals(same_board, orders)
    return status, mends_one_fault(drawing, orders), orders
