"""The orders on offer in each pass of an open turn, each with a variable for how many take it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from functools import partial

from ...model.core.game import Scenario
from ...model.core.orders import Kind, Order, binding_for
from ...model.core.symbols import (
    ORIGIN,
    SAME,
    TARGET,
    UNIT,
    Piece,
    roles_in,
)
from ...model.core.turn import Turn
from ...model.logic.terms import FALSE, TRUE, ZERO, Term, Var, all_of, any_of, conjuncts, total
from .groups import Groups
from .moves import Arrival, Move
from .options import Options
from .passes import Pass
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


class Offers:
    """`settle` rids a term of its unknowns, `require` takes a constraint, and `most` tells how large a group can be."""

    def __init__(
        self,
        scenario: Scenario,
        options: Options,
        turn: Turn,
        groups: Groups,
        settle: Callable[..., Term],
        require: Callable[[Term], None],
        most: Callable[[Piece, str | None], int],
    ) -> None:
        self.options, self.turn, self.rules, self.groups = options, turn, turn.rules, groups
        self.settle, self._require, self._most = settle, require, most
        self.kept: list[Term] = [ZERO] * len(scenario.orders)
        # An order that raises a limit by arriving could gain from a flight to nowhere, which only a hub allows.
        self._use_hubs = not options.plain and not turn.rules.lifts_a_census
        crowded = scenario.turns > 1 and len(scenario.board.places) * scenario.turns > _ROOMY
        self._focus = scenario.focus if crowded else None
        self._narrowed = False
        self._routes: dict[Kind, Routes | Shortest] = {}
        self._legs: dict[Rule, dict[str, list[Leg]]] = {}
        self._rooms: dict[Kind, Room] = {}
        self._targets: dict[Term, dict[Path, Term]] = {}

    @property
    def provisos(self) -> list[str]:
        careful = any(isinstance(one, Shortest) and one.careful for one in self._routes.values())
        return [
            *["over orders that end in the places that matter, or beside them"] * self._narrowed,
            *["by routes that are open whatever the earlier orders"] * careful,
        ]

    def forget(self) -> None:
        """In a new turn, the same formulas speak of other counts."""
        self._targets.clear()
        self._legs.clear()
        for routes in self._routes.values():
            routes.forget()

    def of(self, at: int, one: Pass) -> list[Move]:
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
        return moves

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
            weights = [(weight, self.turn.read(weight.amount, start)) for weight in self.groups.weights(kind, piece)]
            own = not self._use_hubs or any(w.role is ORIGIN and TARGET in roles_in(amount) for w, amount in weights)
            key = (piece, onward, origin if own else None, *(amount for w, amount in weights if w.role is not ORIGIN))
            hubs.setdefault(key, _Hub(kind, piece, onward)).origins[origin] = leaves
        return list(hubs.values())

    def _through(self, at: int, hub: _Hub) -> Iterator[Move]:
        kind, piece = hub.kind, hub.piece
        most = min(self._most(piece, None), sum(self._most(piece, origin) for origin in hub.origins))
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

    def _arrival(self, kind: Kind, most: int, ways: Ways) -> Arrival:
        return Arrival(self._choice(f"{kind} {next(iter(ways.values()))}", most, any_of(ways)), ways)

    def _choice(self, name: str, most: int, legal: Term) -> Var:
        count = Var(name, most)
        if legal is not TRUE:
            self._require((count <= 0) | legal)
        return count
