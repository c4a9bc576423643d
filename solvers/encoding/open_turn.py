"""A whole turn with its orders open: a flow of counted groups through the passes, under the rules in force."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby

from ...model.core.clauses import Limit
from ...model.core.game import Scenario
from ...model.core.in_force import Rules
from ...model.core.orders import Kind, Order, Weight, binding_for
from ...model.core.symbols import (
    LARGEST,
    ORIGIN,
    PLACE,
    SAME,
    TARGET,
    UNIT,
    Binding,
    Piece,
    Tally,
    roles_in,
)
from ...model.core.turn import Turn
from ...model.logic.evaluate import atoms, extreme
from ...model.logic.terms import FALSE, TRUE, ZERO, Const, Term, Var, all_of, any_of, conjuncts, total
from .groups import Groups
from .moves import Arrival, Move
from .options import Options
from .passes import Pass, passes_of
from .room import Room
from .routes import Path, Routes, Ways
from .shortest import Leg, Rule, Shortest

_ROOMY = 500
"""A model of up to so many places, counted once for each turn, needs no focus."""


@dataclass
class _Hub:
    """Origins from which the rules say just the same about going on to any target."""

    kind: Kind
    piece: Piece
    onward: Term
    origins: dict[str, Term] = field(default_factory=dict)
    """The condition on which a unit can leave each."""


class OpenTurn:
    """`constraints` hold just where the counts in `moves` make a legal turn.

    The scenario's own orders become choices too, each counted by its entry in `kept`.
    """

    def __init__(self, scenario: Scenario, options: Options) -> None:
        board, given = scenario.board, scenario.orders
        self.rules = rules = Rules(scenario, options.waived)
        self.turn = Turn(rules, board, self._named)
        self.options = options
        self.passes = passes_of(rules, scenario, options.repeats)
        named = [options.only, options.watched, *(order.unit for order in given)]
        apart = {piece.name for piece in board.pieces if options.plain or piece.name in named}
        self.groups = Groups(self.turn, self.passes, apart, options.observed)
        self.moves: list[Move] = []
        self.kept: list[Term] = [ZERO] * len(given)
        self.slack: dict[tuple[Limit, Hashable], Var] = {}
        self.met_unknowns = board.open_world
        self._constraints: dict[Term, None] = {}
        self._names: dict[Term, Var] = {}
        # An order that raises a limit by arriving could gain from a flight to nowhere, which only a hub allows.
        self._use_hubs = not options.plain and not rules.lifts_a_census
        self._members = {piece: {piece.name} for piece in board.pieces}
        """The units that each group may hold."""
        self._narrowed = False
        self._focus = scenario.focus if scenario.turns > 1 and len(board.places) * scenario.turns > _ROOMY else None
        self._routes: dict[Kind, Routes | Shortest] = {}
        self._legs: dict[Rule, dict[str, list[Leg]]] = {}
        self._rooms: dict[Kind, Room] = {}
        self._targets: dict[Term, dict[Path, Term]] = {}
        self._unfold()

    @property
    def constraints(self) -> list[Term]:
        return list(self._constraints)

    @property
    def provisos(self) -> list[str]:
        """What the model leaves out, which limits any proof."""
        careful = any(isinstance(one, Shortest) and one.careful for one in self._routes.values())
        return [
            *["over orders that end in the places that matter, or beside them"] * self._narrowed,
            *["by routes that are open whatever the earlier orders"] * careful,
        ]

    @property
    def most_repeats(self) -> int:
        """The most orders that a unit is offered in one step."""
        return max(Counter((one.turn, one.step) for one in self.passes).values())

    def settle(self, subject: Term, good: bool = True, trust: bool = False) -> Term:
        """The term without its unknowns. `good` says that more of it, or its being true, favours the player."""
        if isinstance(subject, Const) or all(map(roles_in, atoms(subject))):
            return subject
        self.met_unknowns = True
        hopeful = self.options.hopeful or (trust and self.options.trusting)
        return extreme(subject, upper=good == hopeful, contrary=self.options.denied, spared=roles_in)

    def stock_of(self, unit: str) -> dict[str, Term]:
        """Where a unit that is a group of its own may end the turn, and the count that says whether it does."""
        stacks = self.turn.stock.items()
        return {place: count for place, pieces in stacks for piece, count in pieces.items() if piece.name == unit}

    def _require(self, formula: Term) -> None:
        if formula is not TRUE:
            self._constraints[formula] = None

    def _unfold(self) -> None:
        self._limits = self._live_limits()
        opening = Turn(self.rules, self.turn.board)
        for (turn, _), phase in groupby(enumerate(self.passes), lambda one: (one[1].turn, one[1].step.phase)):
            moves_before = len(self.moves)
            for at, one in phase:
                if at and self.passes[at - 1].turn < turn:
                    self._next_turn()
                if one.kinds:
                    self._regroup(at)
                if one.first:
                    self.turn.begin(one.step)
                self._offer(at, one)
            if len(self.moves) > moves_before:
                self._limit(opening)
        self._regroup(len(self.passes))
        if self.options.observed:
            self._bound_the_stock()

    def _live_limits(self) -> list[Limit]:
        """All but those whose load is only tallies that no order on offer adds to."""
        kinds = {kind for one in self.passes for kind in one.kinds}
        tallies = {weight.tally for kind in kinds for weight in self.rules.weights(kind)}
        tallies |= {weight.tally for weight in self.rules.game.carried}
        return [
            limit
            for limit in self.rules.limits
            if limit.bound.low < limit.load.low
            or any(atom.symbol in tallies or not isinstance(atom.symbol, Tally) for atom in atoms(limit.load))
        ]

    def _bound_the_stock(self) -> None:
        """A sum of arrivals can seem larger than its whole group. Whoever reads the stock is told the true bound."""
        for place, pieces in self.turn.stock.items():
            for piece, count in pieces.items():
                if (most := self._most(piece, place)) < count.high:
                    pieces[piece] = Var(f"{piece} ends in {place}", most)
                    self._require(pieces[piece].equals(count))

    def _next_turn(self) -> None:
        self.turn.next_turn()
        self._targets.clear()
        self._legs.clear()
        for routes in self._routes.values():
            routes.forget()
        for piece, members in list(self._members.items()):
            self._members.setdefault(piece.without(self.rules.lapsing), set()).update(members)

    def _named(self, count: Term, most: int) -> Term:
        """A variable that equals the count. The rules keep it within `most` unless some limit is lifted."""
        if isinstance(count := self.settle(count), Const):
            return count
        if count not in self._names:
            lifted = self.options.waived or self.options.slack or self.rules.overrides_anything
            name = self._names[count] = Var("count", max(min(count.high, LARGEST if lifted else most), 0))
            self._require(name.equals(count))
        return self._names[count]

    def _limit(self, opening: Turn) -> None:
        for limit, binding, applies in self.turn.at_stake(self._limits):
            load, bound = self.turn.sides(limit, binding)
            if self.options.slack:
                bound += self.slack.setdefault((limit, binding.get(PLACE)), Var(f"slack in {limit.rule}"))
            within = self.settle(applies.implies(load <= bound), trust=True)
            if atoms(bound):
                # The position is taken to be legal, so an unknown bound is at least what it already bears.
                within |= self.settle(load <= opening.sides(limit, binding)[0])
            self._require(within)

    def _regroup(self, at: int) -> None:
        """Merge the stock into the groups of this pass, each under one of its pieces."""
        leaders: dict[int, Piece] = {}
        members: dict[Piece, set[str]] = {}
        stock, self.turn.stock = self.turn.stock, {}
        for place, pieces in stock.items():
            for piece, count in pieces.items():
                leader = leaders.setdefault(self.groups.of(piece, at), piece)
                members.setdefault(leader, set()).update(self._members[piece])
                self.turn.put(leader, place, count)
        self._members = members

    def _offer(self, at: int, one: Pass) -> None:
        stacks = [(piece, place) for place, pieces in self.turn.stock.items() for piece in pieces]
        moves = [move for index, order in one.given.items() for move in self._given(at, index, order, stacks)]
        if self.options.only:
            stacks = [(piece, place) for piece, place in stacks if piece.name == self.options.only]
        for kind in (kind for kind in one.kinds if kind not in self.options.barred):
            if not kind.names_unit:
                moves += () if self.options.only else self._counted(at, kind)
            elif kind.walks:
                moves += (move for piece, origin in stacks for move in self._walks(at, kind, piece, origin))
            else:
                moves += (move for hub in self._hubs(kind, stacks) for move in self._through(at, hub))
        self._carry_out(moves)
        self.moves += moves

    def _given(self, at: int, index: int, order: Order, stacks: list[tuple[Piece, str]]) -> Iterator[Move]:
        """The order as it is written, from wherever its unit may be by then."""
        starts: list[tuple[Piece | None, str | None]] = [stack for stack in stacks if stack[0].name == order.unit]
        for piece, origin in starts if order.unit else [(None, order.origin)]:
            binding = binding_for(piece, origin, order.path)
            legal = self.settle(self.turn.read(self.rules.legal(order.kind, len(order.path)), binding), trust=True)
            if legal is not FALSE:
                kept = self._choice(f"order {index}", 1, legal)
                self.kept[index] += kept
                arrival = Arrival(kept * order.count, {TRUE: order.path})
                yield Move(order.kind, at, piece, {origin: kept} if origin else {}, [arrival], index)

    def _counted(self, at: int, kind: Kind) -> Iterator[Move]:
        allowed = self.turn.here(self.rules.legal(kind, int(kind.aimed)))
        if not kind.walks and (allowed := self.turn.read(allowed)) is FALSE:
            return
        if kind not in self._rooms:
            self._rooms[kind] = Room(self.turn, kind, partial(self.settle, trust=True))
        room = self._rooms[kind]
        overall = room.at()
        for origin in (self.turn.board.places if kind.sets_out else [None]) if overall > 0 else ():
            most = min(overall, room.at(ORIGIN, origin)) if origin else overall
            if most <= 0:
                continue
            if origin and kind.walks:
                routes = self._walker(kind).of(None, origin)
            else:
                paths = self._paths(kind, self.turn.read(allowed, binding_for(None, origin, ())))
                routes = {"".join(path): {legal: path} for path, legal in paths.items()}
            each = ((min(most, room.at(TARGET, end)), ways) for end, ways in routes.items() if self._aims_at(end))
            if arrivals := [self._arrival(kind, count, ways) for count, ways in each if count > 0]:
                yield Move(kind, at, None, {origin: total(one.count for one in arrivals)} if origin else {}, arrivals)

    def _aims_at(self, place: str) -> bool:
        within = self._focus is None or not place or place in self._focus
        self._narrowed |= not within
        return within

    def _walker(self, kind: Kind) -> Routes | Shortest:
        if kind not in self._routes:
            guess = self.options.hopeful and self.turn.board.open_world
            stepwise = self.rules.strides(kind)
            self._routes[kind] = (
                Shortest(self.turn, *stepwise, self.settle, self._legs)
                if stepwise
                else Routes(self.turn, kind, self._residue, self.settle, guess)
            )
        return self._routes[kind]

    def _residue(self, subject: Term, piece: Piece | None) -> Term:
        return subject if piece is None else self.groups.residue(subject, piece)

    def _walks(self, at: int, kind: Kind, piece: Piece, origin: str) -> Iterator[Move]:
        routes = (ways for end, ways in self._walker(kind).of(piece, origin).items() if self._aims_at(end))
        if arrivals := [self._arrival(kind, self._most(piece, origin), ways) for ways in routes]:
            yield Move(kind, at, piece, {origin: total(one.count for one in arrivals)}, arrivals)

    def _hubs(self, kind: Kind, stacks: list[tuple[Piece, str]]) -> list[_Hub]:
        hubs: dict[Hashable, _Hub] = {}
        for piece, origin in stacks:
            start = {UNIT: piece, ORIGIN: origin}
            legal = self.groups.residue(self.rules.legal(kind, int(kind.aimed)), piece)
            legal = self.settle(self.turn.read(legal, start))
            aimed = [part for part in conjuncts(legal) if TARGET in roles_in(part)]
            leaves = all_of(part for part in conjuncts(legal) if TARGET not in roles_in(part))
            if leaves is FALSE:
                continue
            # "To another place" is left out, or no two origins could share a hub. A unit sent to its own place stays.
            onward = all_of(part for part in aimed if not (kind.moves and part == ~SAME(origin, TARGET)))
            weights = [(weight, self.turn.read(weight.amount, start)) for weight in self._weights(kind, piece)]
            own = not self._use_hubs or any(w.role is ORIGIN and TARGET in roles_in(amount) for w, amount in weights)
            key = (piece, onward, origin if own else None, *(amount for w, amount in weights if w.role is not ORIGIN))
            hubs.setdefault(key, _Hub(kind, piece, onward)).origins[origin] = leaves
        return list(hubs.values())

    def _through(self, at: int, hub: _Hub) -> Iterator[Move]:
        kind, piece = hub.kind, hub.piece
        most = min(len(self._members[piece]), sum(self._most(piece, origin) for origin in hub.origins))
        paths = self._paths(kind, hub.onward)
        if len(hub.origins) == 1:
            [(origin, leaves)] = hub.origins.items()
            paths = {path: leaves & legal for path, legal in paths.items() if not (kind.moves and path == (origin,))}
        arrivals = [self._arrival(kind, most, {legal: path}) for path, legal in paths.items()]
        if not arrivals:
            return
        arriving = total(one.count for one in arrivals)
        departures = dict.fromkeys(hub.origins, arriving)
        if len(hub.origins) > 1:
            for origin, leaves in hub.origins.items():
                departures[origin] = self._choice(f"{kind} from {origin}", self._most(piece, origin), leaves)
            self._require(total(departures.values()).equals(arriving))
            for one in arrivals if kind.moves and most == 1 else ():
                self._require(one.count + departures.get(one.path[-1], ZERO) <= 1)
        yield Move(kind, at, piece, departures, arrivals)

    def _paths(self, kind: Kind, legal: Term) -> dict[Path, Term]:
        """Each target that the formula may allow, with the condition on which it does."""
        if not kind.aimed:
            return {} if (settled := self.settle(legal)) is FALSE else {(): settled}
        if legal not in self._targets:
            each = ((place, self.settle(self.turn.read(legal, {TARGET: place}))) for place in self.turn.board.places)
            self._targets[legal] = {(place,): settled for place, settled in each if settled is not FALSE}
        return self._targets[legal]

    def _weights(self, kind: Kind, piece: Piece | None) -> list[Weight]:
        weights = self.rules.weights(kind)
        if piece is None:
            return weights
        return [Weight(one.tally, one.role, self.groups.residue(one.amount, piece)) for one in weights]

    def _most(self, piece: Piece, origin: str) -> int:
        return min(len(self._members[piece]), int(self.turn.stock[origin][piece].high))

    def _arrival(self, kind: Kind, most: int, ways: Ways) -> Arrival:
        return Arrival(self._choice(f"{kind} {next(iter(ways.values()))}", most, any_of(ways)), ways)

    def _choice(self, name: str, most: int, legal: Term) -> Var:
        count = Var(name, most)
        if legal is not TRUE:
            self._require((count <= 0) | legal)
        return count

    def _carry_out(self, moves: list[Move]) -> None:
        """Apply the moves' effects, all at once."""
        leaving: dict[tuple[Piece, str], list[Term]] = {}
        for move in moves:
            for origin, count in move.departures.items():
                if move.piece:
                    leaving.setdefault((move.piece, origin), []).append(count)
        for (piece, origin), counts in leaving.items():
            # A count of those who stay keeps every stock a sum of non-negative counts, which relaxes well.
            staying = Var(f"{piece} stays in {origin}", self._most(piece, origin))
            self._require((staying + total(counts)).equals(self.turn.take(piece, origin)))
            self.turn.put(piece, origin, staying)
        for move in moves:
            for weight in self._weights(move.kind, move.piece):
                for binding, count in _bearing(move, weight):
                    self.turn.add(weight, binding, count)
            if move.piece:
                self._land(move, move.piece)

    def _land(self, move: Move, piece: Piece) -> None:
        after = move.kind.becomes(piece)
        self._members.setdefault(after, set()).update(self._members[piece])
        if move.kind.moves:
            for arrival in move.arrivals:
                self.turn.put(after, arrival.path[-1], arrival.count)
        else:
            for origin, count in move.departures.items():
                self.turn.put(after, move.kind.destination(origin, ()), count)
            for arrival in move.arrivals if move.kind.aimed else ():
                self.turn.aim(move.kind, piece, arrival.path[-1], arrival.count)


def _bearing(move: Move, weight: Weight) -> list[tuple[Binding, Term]]:
    """The counts on which a weight falls. In a hub, a weight that falls at the target is the same from every origin."""
    if weight.role is ORIGIN and len(move.departures) > 1:
        return [(binding_for(move.piece, origin, ()), count) for origin, count in move.departures.items()]
    origin = next(iter(move.departures), None)
    return [(binding_for(move.piece, origin, one.path[-1:]), one.count) for one in move.arrivals]
