"""The orders on offer in each pass of an open turn, each with a variable for how many take it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import field
from functools import partial
from itertools import repeat

from ...model.dataclass import dataclass
from ...model.engine.board import PartialBoard
from ...model.engine.game import Scenario
from ...model.engine.turn import Turn
from ...model.logic.caching import cached_method
from ...model.logic.terms import FALSE, TRUE, ZERO, Term, all_of, any_of, conjuncts, total
from ...model.rulebook.orders import Kind, Order, binding_for
from ...model.rulebook.symbols import ORIGIN, SAME, TARGET, Piece, roles_in
from .elsewhere import ELSEWHERE, EnRoute, RelaxedTurn, is_a_stand_in
from .ledger import Ledger
from .moves import Arrival, Move, State
from .passes import Pass, could_replace
from .readings import Readings
from .reductions.count_bounds import CountBounds
from .reductions.cross_country import CrossCountry, Outlook
from .reductions.groups import Groups
from .reductions.relevance import Relevance
from .reductions.routes import LastingRoutes, Path, Routes, Ways, target_of
from .reductions.shortest import Leg, Shortest, StepRule
from .reductions.step_table import StepTables
from .reductions.whole_paths import WholePaths

_MANY = 200
"""With so many places to aim at, it pays to sift them first."""


@dataclass
class _Hub:
    """Origins from which the rules say just the same about going on to any target."""

    kind: Kind
    piece: Piece
    after: int
    onward: Term
    origins: dict[str, Term] = field(default_factory=dict)
    """The condition on which a unit can leave each."""


class MoveGenerator:
    """Makes the moves of each pass.

    `members` tells which units a group may hold, and `most` how many of them can be in a state.
    """

    def __init__(
        self,
        scenario: Scenario,
        ledger: Ledger,
        turn: Turn,
        groups: Groups,
        relevance: Relevance,
        members: Callable[[Piece], set[str]],
        most: Callable[[State], int],
    ) -> None:
        self.options, self.turn, self.rules, self.groups = ledger.options, turn, turn.rules, groups
        self._scenario, self._ledger, self._relevance = scenario, ledger, relevance
        self.settle, self._members, self._most = ledger.settle, members, most
        self.kept: list[Term] = [ZERO] * len(scenario.orders)
        self.unfocused = False
        """Some order that could help was not offered, for ending outside the focus."""
        self._routes: dict[Kind, Routes | Shortest | WholePaths] = {}
        self._legs: dict[StepRule, dict[str, list[Leg]]] = {}
        self._places = frozenset(scenario.board.places)
        self._tables = StepTables(Turn(self.rules, scenario.board), self._stands_still)
        self.readings = Readings(turn, groups, keeps=scenario.turns > 1)
        self._targets: dict[tuple[Term, bool], dict[Path, Term]] = {}

    @property
    def inexact_paths(self) -> bool:
        return any(isinstance(one, Shortest) and one.inexact for one in self._routes.values())

    def forget(self) -> None:
        """In a new turn, the same formulas speak of other counts."""
        self._targets.clear()
        for routes in self._routes.values():
            routes.forget()

    def of(self, at: int, one: Pass) -> list[Move]:
        """The orders without a unit, those from where the units stand, and those from wherever these lead."""
        given = [(index, order) for index, order in one.given.items() if not order.unit]
        moves = [move for index, order in given for move in self._given(at, index, order, None)]
        for kind in () if self.options.only else (*one.offered, *one.instead):
            moves += () if kind.names_unit else self._counted(at, kind)
        states = [State(piece, place) for place, pieces in self.turn.stock.items() for piece in pieces]
        seen = set(states)
        while states and any(kind.names_unit for kind in one.kinds):
            found = list(self._from(at, one, states))
            states = list(dict.fromkeys(state for move in found for state, _ in move.landings if state not in seen))
            seen.update(states)
            moves += found
        return moves

    def _from(self, at: int, one: Pass, states: list[State]) -> Iterator[Move]:
        by_piece: dict[Piece, list[State]] = {}
        for state in states:
            by_piece.setdefault(state.piece, []).append(state)
        for index, order in one.given.items():
            for piece, own in by_piece.items():
                if piece.name == order.unit and self.groups.may_take(order.kind, piece):
                    in_time = (state for state in own if state.after < index)
                    yield from (move for state in in_time for move in self._given(at, index, order, state))
        for kind in (kind for kind in (*one.offered, *one.instead) if kind.names_unit):
            able = [state for piece, own in by_piece.items() if self._is_offered(one, kind, piece) for state in own]
            if kind.walks:
                yield from (move for state in able for move in self._walks(at, kind, state))
            else:
                able = [state for state in able if not (kind.moves and _is_bound_for_a_goal(state.place))]
                yield from (move for hub in self._hubs(at, one, kind, able) for move in self._through(at, hub))

    def _is_offered(self, one: Pass, kind: Kind, piece: Piece) -> bool:
        if self.options.withholds(kind, one.turn) or not self.groups.may_take(kind, piece):
            return False
        if kind.passage and kind in one.offered and (one.given or self.options.only):
            return True  # Whoever has the orders, a carrier brings its passengers.
        if self.options.only not in (None, piece.name):
            return False
        altering = (could_replace(kind, order) for order in one.given.values() if order.unit == piece.name)
        if self.options.mending and any(altering):
            return True
        return kind in one.offered and self.groups.residue(self._scenario.enemy.units, piece) is not TRUE

    def _given(self, at: int, index: int, order: Order, state: State | None) -> Iterator[Move]:
        """The order as it is written, from wherever its unit may be by then."""
        piece, origin, after = state or (None, order.origin, -1)
        legal = self.turn.read(self.rules.legal(order.kind, len(order.path)), binding_for(piece, origin, order.path))
        if (legal := self.settle(legal, trust=self.options.trusted(index))) is not FALSE:
            kept = self._ledger.choice(f"order {index}", 1, legal)
            self.kept[index] += kept
            arrival = Arrival(kept * order.count, {TRUE: order.path})
            yield Move(order.kind, at, piece, {origin: kept} if origin else {}, [arrival], index, after, not piece)

    def _counted(self, at: int, kind: Kind) -> Iterator[Move]:
        allowed = self.turn.here(self.rules.legal(kind, int(kind.aimed)))
        if not kind.walks and (allowed := self.turn.read(allowed)) is FALSE:
            return
        bounds, in_bulk = self._count_bounds(kind), kind.counted and (self.options.mending or not kind.singly)
        overall = bounds.at()
        for origin in (self.turn.board.places if kind.sets_out else [None]) if overall > 0 else ():
            most = min(overall, bounds.at(ORIGIN, origin)) if origin else overall
            if most <= 0:
                continue
            if origin and kind.walks:
                routes = [(target_of(ways), ways) for ways in self._ways(at, kind, None, origin)]
            else:
                paths = self._paths(kind, self.turn.read(allowed, binding_for(None, origin, ())))
                routes = [("".join(path), {legal: path}) for path, legal in paths.items()]
            each = ((min(most, bounds.at(TARGET, end)), ways) for end, ways in routes)
            if arrivals := self._arrivals(kind, each):
                departures = {origin: total(one.count for one in arrivals)} if origin else {}
                yield Move(kind, at, None, departures, arrivals, in_bulk=in_bulk)

    @cached_method
    def _count_bounds(self, kind: Kind) -> CountBounds:
        return CountBounds(self.turn, kind, self._ledger.headroom)

    def _how_often(self, kind: Kind, piece: Piece, units: int) -> int:
        """How often so many units need take one order in a step. Only a gain is worth going round again for."""
        again = kind in self._relevance.gainful and self.groups.may_take(kind, kind.becomes(piece))
        return self._count_bounds(kind).at() if again else units

    def _stands_still(self, piece: Piece) -> bool:
        offered = (
            self.options.only in (None, piece.name)
            and self.groups.residue(self._scenario.enemy.units, piece) is not TRUE
        )
        return not offered and all(order.unit != piece.name for order in self._scenario.orders)

    def _ways(self, at: int, kind: Kind, piece: Piece | None, origin: str) -> list[Ways]:
        walker = self.walker(kind)
        if not isinstance(walker, CrossCountry):
            return walker.of(piece, origin)
        if not isinstance(self.turn, RelaxedTurn):
            return walker.to(self._places, piece, origin)
        if piece and self._roams(at, piece) and not is_a_stand_in(origin):
            return walker.to(self._places.union(self.turn.omitted), piece, origin)
        return walker.relaxed(Outlook(self.options.timed, self._walks_after(at), self._walks_after(-1)), piece, origin)

    @cached_method
    def _walks_after(self, at: int) -> int:
        return sum(any(kind.walks and kind.moves for kind in one.kinds) for one in self.groups.passes[at + 1 :])

    def walker(self, kind: Kind) -> Routes | Shortest | WholePaths:
        if kind not in self._routes:
            guess = self.options.hopeful and self.turn.board.open_world
            stepwise = self.rules.path_rules(kind)
            round_trips = kind in self._relevance.worth_giving
            lasting = partial(LastingRoutes, leaving=self.readings.leaving) if self._scenario.turns > 1 else Routes
            search = WholePaths if self.rules.reads_whole_paths(kind) else lasting
            if not stepwise:
                self._routes[kind] = search(self.turn, kind, self.settle, self.groups.residue, guess, round_trips)
            else:
                partly = isinstance(self._scenario.board, PartialBoard)
                shortest = partial(CrossCountry, tables=self._tables) if partly else Shortest
                self._routes[kind] = shortest(
                    self.turn, stepwise, self._ledger.settle_along_a_path, self._legs, self.options.paths, round_trips
                )
        return self._routes[kind]

    def _walks(self, at: int, kind: Kind, state: State) -> Iterator[Move]:
        piece, origin, after = state
        most = self._how_often(kind, piece, self._most(state))
        if arrivals := self._arrivals(kind, zip(repeat(most), self._ways(at, kind, piece, origin))):
            yield Move(kind, at, piece, {origin: total(one.count for one in arrivals)}, arrivals, after=after)

    def _hubs(self, at: int, one: Pass, kind: Kind, states: list[State]) -> list[_Hub]:
        # In a hub a unit can be sent to its own place, and just stays. That must gain it nothing.
        gains = [
            other for other in one.kinds if kind.moves and other.names_unit and other in self._relevance.worth_giving
        ]
        hubs: dict[Hashable, _Hub] = {}
        for piece, origin, after in states:
            legal = self.groups.residue(self.rules.legal(kind, int(kind.aimed)), piece)
            leaves, aimed = self._by_end(self.readings.leaving(legal, piece, origin))
            if leaves is FALSE:
                continue
            each = self.readings.weights_from(kind, piece, origin)
            weights = [(weight, self.readings.leaving(weight.amount, piece, origin)) for weight in each]
            by_both_ends = any(w.role is ORIGIN and TARGET in roles_in(amount) for w, amount in weights)
            paying = gains and any(other in gains for some in self.groups.forms(piece, at).values() for other in some)
            own = self.options.plain or paying or by_both_ends
            # "To another place" is left out, or no two origins could share a hub.
            onward = aimed if own or not kind.moves else self._or_staying(aimed, origin)
            shared = ((w.tally, w.role, amount) for w, amount in weights if w.role is not ORIGIN and amount is not ZERO)
            key = (piece, after, onward, origin if own else None, *shared)
            hubs.setdefault(key, _Hub(kind, piece, after, onward)).origins[origin] = leaves
        return list(hubs.values())

    @cached_method
    def _by_end(self, legal: Term) -> tuple[Term, Term]:
        """The part of a formula that holds wherever the order is aimed, and the part that speaks of its target."""
        parts = conjuncts(self.settle(legal))
        aimed = [part for part in parts if TARGET in roles_in(part)]
        return all_of(part for part in parts if TARGET not in roles_in(part)), all_of(aimed)

    @cached_method
    def _or_staying(self, aimed: Term, origin: str) -> Term:
        return all_of(part for part in conjuncts(aimed) if part != ~SAME(origin, TARGET))

    def _through(self, at: int, hub: _Hub) -> Iterator[Move]:
        kind, piece = hub.kind, hub.piece
        standing = {origin: self._most(State(piece, origin, hub.after)) for origin in hub.origins}
        most = self._how_often(kind, piece, min(len(self._members(piece)), sum(standing.values())))
        paths = self._paths(kind, hub.onward, self._roams(at, piece))
        if len(hub.origins) == 1:
            [(origin, leaves)] = hub.origins.items()
            futile = kind.moves and kind not in self._relevance.worth_giving
            paths = {path: leaves & legal for path, legal in paths.items() if not (futile and path == (origin,))}
        if not (arrivals := self._arrivals(kind, ((most, {legal: path}) for path, legal in paths.items()))):
            return
        arriving = total(one.count for one in arrivals)
        departures = dict.fromkeys(hub.origins, arriving)
        if len(hub.origins) > 1:
            for origin, leaves in hub.origins.items():
                often = self._how_often(kind, piece, standing[origin])
                departures[origin] = self._ledger.choice(f"{kind} from {origin}", often, leaves)
            self._ledger.require(total(departures.values()).equals(arriving))
            for one in arrivals if kind.moves and most == 1 else ():
                self._ledger.require(one.count + departures.get(one.path[-1], ZERO) <= 1)
        yield Move(kind, at, piece, departures, arrivals, after=hub.after)

    def _roams(self, at: int, piece: Piece) -> bool:
        """In the last turn it matters little which of the omitted places a unit ends in, unless it is watched."""
        later = self.groups.passes[at].turn + 1 < self._scenario.turns
        followed = later and not self.options.roaming.isdisjoint(self._members(piece))
        return followed or piece.name == self.options.watched

    def _paths(self, kind: Kind, legal: Term, roams: bool = False) -> dict[Path, Term]:
        """Each target that the formula may allow, with the condition on which it does."""
        if not kind.aimed:
            return {} if (settled := self.settle(legal)) is FALSE else {(): settled}
        if (legal, roams) not in self._targets:
            places: Sequence[str] = () if legal is FALSE else self.turn.board.places
            if roams and isinstance(self.turn, RelaxedTurn):
                places = [*(place for place in places if place not in ELSEWHERE), *self.turn.omitted]
            if len(places) > _MANY:
                places = self._sifted(legal, places)
            each = (
                (place, self.settle(self.turn.read(self.readings.at(legal, TARGET, place), {TARGET: place})))
                for place in places
            )
            self._targets[legal, roams] = {(place,): settled for place, settled in each if settled is not FALSE}
        return self._targets[legal, roams]

    def _sifted(self, legal: Term, places: Sequence[str]) -> Sequence[str]:
        """Without those that some part of the formula always rules out. Most parts are the same from every origin."""
        known: dict[Term, dict[str, bool]] = self.turn.memo("the targets that a formula may allow")
        for part in sorted(conjuncts(legal), key=lambda part: part not in known):
            allows = known.setdefault(part, {})
            for place in (place for place in places if place not in allows):
                self._ledger.count_a_reading()
                allows[place] = self.turn.at_any_moment(part, {TARGET: place}) is not FALSE
            places = [place for place in places if allows[place]]
        return places

    def _arrivals(self, kind: Kind, targets: Iterable[tuple[int, Ways]]) -> list[Arrival]:
        """A count for each target in the focus, up to the number given with it."""
        arrivals, focus, name = [], self.options.focus, str(kind)
        for most, ways in targets:
            if most <= 0:
                continue
            if focus is None or not (path := next(iter(ways.values()))) or path[-1] in focus:
                arrivals.append(Arrival(self._ledger.choice(name, most, TRUE if TRUE in ways else any_of(ways)), ways))
            else:
                self.unfocused = True
        return arrivals


def _is_bound_for_a_goal(place: str) -> bool:
    """A unit there gets to its goal on foot. One that would leave another way is `ASTRAY` instead."""
    return isinstance(place, EnRoute) and bool(place.goal)
