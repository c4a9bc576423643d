"""All that a position offers, whatever the player is after: its sites, and a graph for each sort of unit."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....model.engine.campaign import Foe, Task
from ....model.engine.game import Scenario, rules_of
from ....model.logic.caching import cached_method
from ....model.logic.evaluate import atoms, substitute
from ....model.logic.terms import term
from ....model.rulebook.symbols import Piece
from ....model.rulebook.user_rules import TURNS_ELAPSED
from .fights import Arena, Member, Meter
from .network import Network, least
from .routes import End, Route
from .sites import Pressure, Site

AN_ORDER = 0.004
"""What each order is charged, so that none is given for nothing."""
_SMALL = 1200
"""Units times places times turns."""


class Costs(NamedTuple):
    """Of the cheapest route to each node: without a friend there, and with one. Infinite where there is none."""

    alone: NDArray[np.float64]
    helped: NDArray[np.float64]


class CoarsePosition:
    """A position, read once for every search that is made of it."""

    def __init__(self, scenario: Scenario, cleared: Mapping[str, int] | None = None) -> None:
        """The routes take each place that is `cleared` to have no enemy from that turn on."""
        assert scenario.game.campaign, "only a game with a campaign has a best turn"
        self.scenario, self.board, self.rules = scenario, scenario.board, rules_of(scenario)
        self.campaign = campaign = scenario.game.campaign(scenario)
        self.turns = self.board.last_turn - self.board.turn + 1
        self.meter = Meter()
        self._columns = {place: at for at, place in enumerate(self.board.places)}
        self.cleared = cleared or {}
        self.networks = self._networks()
        self.funds = least(self.networks[0].turn.read(self.rules.funds))
        self.pieces = {piece: place for piece, place in self.board.pieces.items() if self._can_play(piece, place)}
        """Those that are in play, or can come into it."""

        walkers = sum(not campaign.flies(piece) for piece in self.pieces) or sum(campaign.face_down()[2].values())
        self.is_small = 0 < walkers * len(self.board.places) * self.turns <= _SMALL
        """The moves of all its turns can be put in one exact model."""
        if self.is_small:
            # That model can bring in what only a friend allows, such as a base that needs its builder.
            waiting = (one for one in self.board.pieces.items() if one[0] not in self.pieces)
            self.pieces |= {
                piece: place
                for piece, place in waiting
                if any(one.may_ever_move(piece, place) for one in self.networks)
            }

        members = [
            Member(Task.MOVING_ON),
            Member(Task.LANDING),
            *(Member(use.task, use.fighter) for use in campaign.uses),
        ]
        members += [Member(Task.TROOPS, campaign.face_down()[1])] if campaign.face_down()[2] else []
        for form in (form for piece in self.pieces for form in self.forms(piece)):
            tasks = campaign.missions.values() if campaign.flies(form) else [Task.TROOPS]
            members += [Member(task, campaign.fighter(form)) for task in tasks]
        self.members = list(dict.fromkeys(members))
        self.number_of = {member: at for at, member in enumerate(self.members)}

        self._arenas: dict[Hashable, Arena] = {}
        self.sites = [Site(campaign, zone, self.members, self.turns, self._arena) for zone in campaign.zones]
        self._graphs: dict[Hashable, Graph] = {}
        self.pressure = cache(Pressure)

    def column(self, place: str) -> int:
        """In a table with one for each place, and a last for all that are off the board."""
        return self._columns.get(place, -1)

    def forms(self, piece: Piece) -> list[Piece]:
        """As it may be when a turn ends."""
        changed = (kind.becomes(piece) for kind in self.networks[-1].kinds)
        return list(dict.fromkeys(one.without(self.rules.lapsing) for one in (piece, *changed)))

    def graph(self, piece: Piece, fighter: Hashable = None) -> Graph:
        """That of every piece which moves and fights as this one does; or which moves so, and has this `fighter`."""
        forms, start = self.forms(piece), self.board.pieces[piece]
        fighters = [fighter or self.campaign.fighter(one) for one in forms]
        sorts = [network.sort_of(one) for network in dict.fromkeys(self.networks[1:]) for one in forms]
        upkeep = self.campaign.upkeep_sort(piece) if self.campaign.has_upkeep else None
        own = piece.name if self.campaign.flies(piece) and self.scenario.house_rules else None
        boxes = (kind.sends_to for kind in self.rules.game.kinds if kind.sends_to)
        places = tuple(dict.fromkeys([*self.board.places, *boxes, start]))
        if (key := (*fighters, *sorts, upkeep, own, places, *(one.marks for one in forms))) not in self._graphs:
            self._graphs[key] = Graph(self, dict(zip(forms, fighters, strict=True)), places)
        return self._graphs[key]

    def _networks(self) -> list[Network]:
        """Later turns share one, unless some rule tells them apart."""
        made = cache(self._network)
        if self.turns == 1:
            return [made(0)]
        rules, turn = self.rules, made(1).turn
        kinds = (kind for kind in rules.game.kinds if kind not in made(1).kinds)
        others = (
            one
            for kind in kinds
            for one in (rules.legal(kind, int(kind.aimed)), *(w.amount for w in rules.weights(kind)))
        )
        limits = (part for one in rules.limits for part in (one.load, one.bound, one.where))
        read = map(turn.here, (*made(1).formulas, *others, *limits)) if self.scenario.house_rules else ()
        dated = [(one, clocks) for one in read if (clocks := [a for a in atoms(one) if a.symbol is TURNS_ELAPSED])]
        first: dict[Hashable, int] = {}
        found = [made(0)]
        for later in range(1, self.turns):
            key = tuple(substitute(one, dict.fromkeys(clocks, term(later))) for one, clocks in dated)
            found.append(made(first.setdefault((key, self._open_in(later)), later)))
        return found

    def _network(self, later: int) -> Network:
        board = self.campaign.without_enemy(places) if (places := self._open_in(later)) else self.board
        return Network(self.rules, board, self.campaign, later)

    def _open_in(self, turn: int) -> frozenset[str]:
        return frozenset(place for place, first in self.cleared.items() if first <= turn)

    def _can_play(self, piece: Piece, place: str) -> bool:
        return place in self.board.places or any(len(one.routes(piece, place)) > 1 for one in self.networks)

    def _arena(self, place: str, foes: tuple[Foe, ...], hits: int) -> Arena:
        if (key := (self.campaign.ground(place), foes, hits)) not in self._arenas:
            self._arenas[key] = Arena(self.campaign, place, self.members, foes, hits, self.meter)
        return self._arenas[key]


class Graph:
    """Where one sort of unit can be as a turn ends, and how it gets from each such node to each other."""

    def __init__(self, situation: CoarsePosition, fighters: Mapping[Piece, Hashable], places: Sequence[str]) -> None:
        self._situation = situation
        self.nodes = [(form, place) for form in fighters for place in places]
        self.places = [place for _, place in self.nodes]
        self.columns = np.array([situation.column(place) for place in self.places])
        self.flies = situation.campaign.flies(self.nodes[0][0])
        self.in_play = np.array([place in situation.board.places for place in self.places])
        self.fighters = [fighters[form] for form, _ in self.nodes]
        self.troops = [situation.number_of.get(Member(Task.TROOPS, one), -1) for one in self.fighters]
        """The member that the unit is at each node, unless it flies."""
        self._index = {(form.marks, place): at for at, (form, place) in enumerate(self.nodes)}

    def routes(self, node: int, turn: int) -> dict[int, list[Route]]:
        return self._routes(node, self._situation.networks[turn])

    def costs(self, turn: int) -> Costs:
        """From each node to each other."""
        return self._costs(self._situation.networks[turn])

    def node(self, piece: Piece, place: str) -> int:
        """It is -1 if the unit cannot be so."""
        return self._index.get((piece.marks - self._situation.rules.lapsing, place), -1)

    def by_node(self, routes: Mapping[End, list[Route]]) -> dict[int, list[Route]]:
        return {self._index[end]: ways for end, ways in routes.items() if end in self._index}

    def costs_of(self, routes: Mapping[int, list[Route]]) -> Costs:
        alone, helped = [np.inf] * len(self.nodes), [np.inf] * len(self.nodes)
        for node, ways in routes.items():
            for route in reversed(ways):
                helped[node] = route.cost + AN_ORDER * len(route.legs)
                alone[node] = alone[node] if route.helped else helped[node]
        return Costs(np.array(alone), np.array(helped))

    @cached_method
    def _routes(self, node: int, network: Network) -> dict[int, list[Route]]:
        return self.by_node(network.routes(*self.nodes[node]))

    @cached_method
    def _costs(self, network: Network) -> Costs:
        rows = [self.costs_of(self._routes(node, network)) for node in range(len(self.nodes))]
        found = Costs(np.array([row.alone for row in rows]), np.array([row.helped for row in rows]))
        for one in found:
            np.fill_diagonal(one, np.inf)
        return found
