"""One question about a situation: what the player is after, and which orders are given or ruled out."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias

import numpy as np

from ....model.engine.campaign import (
    COLLATERAL,
    INCOME,
    KILLS,
    LOSSES,
    PLACES,
    SPENDING,
    STAKES,
    UNITS,
    Asset,
    AssetUse,
    Task,
)
from ....model.engine.judge import judge
from ....model.logic.caching import cached_method
from ....model.rulebook.orders import Kind, Order
from ....model.rulebook.symbols import Piece
from . import fights
from .fights import Member
from .fronts import Front
from .morale import Morale
from .network import least
from .routes import Route
from .sites import Site
from .situation import CoarsePosition, Graph
from .stocks import Stock

_WEAR = 1.0
"""What it costs to lose a step that a later turn counts on, as a share of its price."""
_EARLY, _EARLY_UNOPPOSED = 0.02, 0.0005
"""The share of a prize that it is worth to hold the place a turn sooner, since there is then time to try again."""


Bonuses: TypeAlias = Mapping[tuple[str, int], float]
"""By place and turn: what holding it as that turn ends is worth to the player, beyond its points."""


class Stance(NamedTuple):
    """How much a player makes of what may be won, and of what may be lost."""

    name: str
    gain: float
    harm: float


BALANCED = Stance("balanced", 1, 1)
STANCES = (BALANCED, Stance("cautious", 1, 3), Stance("bold", 1.5, 0.5))


class Mission(NamedTuple):
    """What a flier or an asset does in one turn."""

    place: str
    member: int
    route: Route


class Unit:
    """A counter that a timetable must place, with the routes that it has in this turn."""

    def __init__(
        self, name: str | None, start: str, graph: Graph, first: dict[int, list[Route]], given: Sequence[Order] = ()
    ) -> None:
        self.name, self.start, self.graph, self.first, self.given = name, start, graph, first, given
        self.costs = graph.costs_of(first)
        self.for_sale = not given and not all(graph.in_play[node] for node in first)
        self.key: Hashable = name
        """The same for its counterpart in another question."""
        self.asleep = False
        """It is face down, and cannot move until it is scouted."""
        self.fixed = False
        """It stays where it is for good."""

    def at(self, node: int) -> tuple[Piece, str]:
        """Its own piece and place. The graph's piece may be another's."""
        form, place = self.graph.nodes[node]
        return Piece(self.name or form.name, form.marks), place

    @cached_method
    def reach(self, turns: int) -> list[int]:
        """The nodes that it could be at in so many turns."""
        reached = np.isfinite(self.costs.helped)
        for turn in range(1, 1 if self.fixed else turns):
            reached |= np.isfinite(self.graph.costs(turn).helped[reached]).any(axis=0)
        return np.flatnonzero(reached & self.graph.in_play).tolist()

    @cached_method
    def places(self, turns: int) -> set[str]:
        return {self.graph.places[node] for node in self.reach(turns)}


class SearchQuestion:
    """A situation, with a stance and with orders for this turn that must be kept or must not be given."""

    def __init__(
        self,
        situation: CoarsePosition,
        stance: Stance = BALANCED,
        given: Sequence[Order] = (),
        banned: Collection[Order] = (),
        closed: bool = False,
        like: SearchQuestion | None = None,
        bonuses: Bonuses | None = None,
    ) -> None:
        """If `closed`, this turn has no orders but those given. It shares the prices of a question `like` it."""
        self.situation, self.stance, self.given, self.closed = situation, stance, tuple(given), closed
        self.campaign, self.turns, objective = situation.campaign, situation.turns, situation.scenario.objective
        self._banned = {(self._sort_named(one.unit), one.kind, one.path[-1:]) for one in banned}
        gains = dict.fromkeys((KILLS, PLACES, INCOME), stance.gain)
        emphasis = gains | dict.fromkeys((LOSSES, COLLATERAL, UNITS), stance.harm)
        self.weights = {
            part: float(objective.weights.get(part, 1)) * emphasis.get(part, 1) for part in self.campaign.parts
        }
        self.spending = self.weights[SPENDING]
        self.wear = _WEAR * (np.arange(self.turns) < self.turns - 1)
        self.bonuses: Bonuses = bonuses if bonuses is not None else like.bonuses if like else {}
        wished = {place for place, _ in self.bonuses}
        sites = (one for one in situation.sites if one.matters or one.place in wished)
        shared = like and (like.stance, like.situation, like.bonuses) == (stance, situation, self.bonuses)
        self.fronts: dict[str, Front] = (
            like.fronts if like and shared else {site.place: self._front(site) for site in sites}
        )
        self.targets = [one for one in self.fronts.values() if one.site.contested and one.prize > 0]

        turn = judge(situation.rules, situation.board, self.given, position=False).turn if given else None
        self.paid = -least(turn.read(situation.rules.spent) * -1) if turn else 0
        """For the orders that are given."""
        kind, influence = self.campaign.influence
        assets = dict.fromkeys([*(use.asset for use in self.campaign.uses), influence])
        self.stocks = {asset: self._stock(asset, [kind] if asset == influence else []) for asset in assets}
        self.morale = Morale(
            situation, self.stocks[influence], sum(one.count for one in given if one.kind is kind), closed
        )
        self.scouting = next((use for use in self.campaign.uses if use.task is Task.SCOUT), None)
        self.units = [*map(self._named, situation.pieces), *self._nameless()]

    def member(self, use: AssetUse) -> int:
        return self.situation.number_of[Member(use.task, use.fighter)]

    def flier(self, unit: Unit, node: int, kind: Kind) -> int:
        """The member that a unit is on such a mission."""
        return self.situation.number_of[Member(self.campaign.missions[kind], unit.graph.fighters[node])]

    @cached_method
    def missions(self, graph: Graph, node: int, turn: int) -> list[Mission]:
        """Those open to a flier."""
        (piece, origin), network = graph.nodes[node], self.situation.networks[turn]
        found = []
        for kind, task in self.campaign.missions.items() if graph.in_play[node] else ():
            member = self.situation.number_of[Member(task, graph.fighters[node])]
            found += self._open(kind, graph, turn, member, network.missions(kind, piece, origin))
        return found

    @cached_method
    def openings(self, use: AssetUse, turn: int) -> list[Mission]:
        """Those open to an asset."""
        routes = self.situation.networks[turn].missions(use.kind, None, "")
        if use.task is Task.TROOPS and use.kind.step not in self.situation.networks[turn].past:
            routes = {zone: self.situation.networks[turn].route(use.kind, None, "", (zone,)) for zone in self.fronts}
        own = use.kind is use.asset.paid_by
        routes = {zone: Route(route.legs, 0 if own else route.cost) for zone, route in routes.items()}
        return self._open(use.kind, None, turn, self.member(use), routes)

    def _open(
        self, kind: Kind, graph: Graph | None, turn: int, member: int, routes: Mapping[str, Route]
    ) -> list[Mission]:
        lasting = self.situation.members[member].task is Task.TROOPS
        return [
            Mission(zone, member, route)
            for zone, route in routes.items()
            if zone in self.fronts and (lasting or self.fronts[zone].site.contested)
            if turn or not (self.closed or (graph, kind, route.legs[0].path[-1:]) in self._banned)
        ]

    def _front(self, site: Site) -> Front:
        weights, own = np.zeros((self.turns, len(fights.TALLIES)), np.float32), self.weights
        weights[:, fights.KILLED], weights[:, fights.WORN] = own[KILLS], -own[UNITS] * self.wear
        weights[:, fights.LOST], weights[:, fights.COLLATERAL] = -own[LOSSES], -own[COLLATERAL]
        weights[:, fights.HELD] = site.prizes * own[PLACES] + site.incomes * own[INCOME]
        weights[:-1, fights.HELD] += (self._early if site.occupied else _EARLY_UNOPPOSED) * weights[-1, fights.HELD]
        weights[:, fights.HELD] += [self.bonuses.get((site.place, turn), 0) for turn in range(self.turns)]
        return Front(site, weights, own[STAKES], self.situation.meter)

    @cached_property
    def _early(self) -> float:
        """On a small board a fight may be as good as sure, so there haste is never worth a whole point."""
        prizes = float(sum(site.prizes[-1] for site in self.situation.sites if site.occupied)) * (self.turns - 1)
        return min(_EARLY, 0.9 / prizes) if prizes > 0 and self.situation.is_small else _EARLY

    def _stock(self, asset: Asset, kinds: list[Kind]) -> Stock:
        uses = [use for use in self.campaign.uses if use.asset == asset]
        lasting = any(use.task is Task.TROOPS for use in uses)
        return Stock(self.situation, asset, [*kinds, *(use.kind for use in uses)], self.given, lasting)

    def _sort_named(self, name: str | None) -> Graph | None:
        return next((self.situation.graph(one) for one in self.situation.pieces if one.name == name), None)

    def _named(self, piece: Piece) -> Unit:
        situation, steps = self.situation, self.situation.rules.game.steps
        graph, start = situation.graph(piece), situation.pieces[piece]
        given = sorted(
            (one for one in self.given if one.unit == piece.name), key=lambda one: steps.index(one.kind.step)
        )
        count = sum(one.kind not in self.campaign.missions for one in given)

        def is_open(route: Route) -> bool:
            more = route.legs[count:]
            return not (more and self.closed) and all(
                (graph, leg.kind, leg.path[-1:]) not in self._banned for leg in more
            )

        routes = graph.by_node(situation.networks[0].routes(piece, start, given))
        if self.closed or self._banned:
            routes = {node: ways for node, every in routes.items() if (ways := list(filter(is_open, every)))}
        return Unit(piece.name, start, graph, routes, given)

    def _nameless(self) -> Iterator[Unit]:
        """They can move once a battle or a scout has revealed them."""
        piece, fighter, counts = self.campaign.face_down()
        model = piece or next((one for one in self.situation.pieces if not self.campaign.flies(one)), None)
        for zone, count in counts.items() if model else ():
            assert model
            graph = self.situation.graph(model, fighter)
            node = graph.places.index(zone)
            for number in range(count):
                unit = Unit(None, zone, graph, {node: [Route()]})
                unit.key = zone, number
                unit.asleep = not (self.is_scouted(zone) or (zone in self.fronts and self.fronts[zone].site.occupied))
                unit.fixed = piece is None or (unit.asleep and not self.can_wake)
                yield unit

    @cached_property
    def can_wake(self) -> bool:
        return bool(self.scouting and self.stocks[self.scouting.asset].most_later and self.campaign.chance_to_reveal(1))

    def can_scout_now(self, place: str) -> bool:
        assert self.scouting
        kind = self.scouting.kind
        is_open = not self.closed and (None, kind, (place,)) not in self._banned
        return is_open and place in self.situation.networks[0].missions(kind, None, "")

    def is_scouted(self, place: str) -> bool:
        """By an order that is given."""
        return any(self.scouting and one.kind is self.scouting.kind and one.path == (place,) for one in self.given)
