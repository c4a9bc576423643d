"""The places and counters of a game, and the facts that no single key of a file states."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import takewhile

from ..engine.board import DeclaredBoard
from ..logic.terms import Atom, Plain
from ..rulebook.attributes import Attribute, Values
from ..rulebook.orders import Order
from ..rulebook.symbols import Piece
from . import facts
from .components import ELIMINATED_BOX, MOBILIZATION_BOX, UNDERGROUND
from .orders import FORMS
from .rules.setup import LAST_TURN
from .vocabulary import FLOWN, LANDED, REDUCED, STEPS, TASKED, WAITING

_BOXES = {MOBILIZATION_BOX: "mobilization", ELIMINATED_BOX: "eliminated", UNDERGROUND: "underground"}


def _order_of(given: Values) -> Order:
    """Of the kinds with its verb, any will do that has a unit if it has, since a count of orders tells no more."""
    kinds = [kind for kind, form in FORMS.items() if form.verb == given.order]
    kind = next((one for one in kinds if one.names_unit == bool(given.unit)), kinds[0])
    return Order(kind, given.unit, (given.target,) if given.target else (), given.count, origin=given.origin)


def mix_look_ups(components: Values) -> list[Atom]:
    """What to ask for when the Islamist mix will not do: any factors that its rows lack, or else more rows."""
    rows = components.islamist_names.items()
    return [facts.MIX_FACTOR(name) for name, one in rows if one.is_a_unit and one.combat is None] or [
        facts.ISLAMIST_MIX()
    ]


class Board(DeclaredBoard):
    """Where the components are `complete`, what they leave out is absent rather than unknown.

    With `whole_map`, that holds of the map alone.
    """

    def __init__(self, components: Values, position: Values) -> None:
        zones, staging, units = components.zones, components.staging, components.units
        super().__init__(facts.DECLARED, components, position, (*staging, *zones, UNDERGROUND), LAST_TURN)
        self.open_world = not (components.complete or components.whole_map)
        self.pieces = {self.piece(name): self._place_of(name) for name in units}
        self.past = frozenset(takewhile(lambda step: step.phase != position.phase, STEPS if position.phase else ()))
        self.given = tuple(map(_order_of, position.given))
        self._allies = {name: unit for name, unit in units.items() if unit.contingent == "Northern Alliance"}
        allies = [self._place_of(name) for name in self._allies]
        self.lookups = {
            facts.AREA: lambda place: _BOXES.get(place, "staging" if place in staging else "zone"),
            facts.BOOK_NAME: lambda place: zones[place].book_name if place in zones else "",
            facts.ON_THE_MAP: lambda name: any(zone.book_name == name for zone in zones.values()),
            facts.TERRAIN: self._terrain,
            facts.BORDER: self._border,
            facts.ROAD: self._road,
            facts.ELITE_BACK: lambda unit: units[unit].elite and units[unit].reduced_elite is not False,
            facts.ASSET_MIX: self._asset_mix,
            facts.RECRUIT_COST: self._recruit_cost,
            facts.ALLIES_LISTED: lambda: len(allies),
            facts.ALLIES_DRAWN: lambda: len(allies) - allies.count(MOBILIZATION_BOX) + sum(position.face_down.values()),
            facts.SETUP: lambda: position.setup,
            facts.ZONES_WITH_REVEALED: lambda: sum(bool(force.units) for force in position.islamists.values()),
            facts.ZONES_WITH_FACE_UP: lambda: len(zones.keys() & allies),
        }

    def describes_in_full(self, attribute: Attribute, *names: str) -> bool:
        if attribute is facts.CAPACITY:
            return names[0] not in self.components.staging
        if attribute is facts.ASSET_COST:
            return self.components.complete and names[0] not in self.components.assets
        if attribute is facts.ALLY_MIX:
            return bool(self.components.complete)
        return not self.open_world or any(name not in self.components.zones for name in names)

    def piece(self, unit: str) -> Piece:
        position = self.position
        marks = ((position.reduced, (REDUCED,)), (position.flown, (FLOWN, LANDED)), (position.cas, (TASKED, WAITING)))
        return Piece(unit, frozenset(mark.name for units, borne in marks if unit in units for mark in borne))

    def joined(self) -> Iterable[frozenset[str]]:
        return (pair for pair, joined in self.components.borders.items() if joined)

    def _place_of(self, unit: str) -> str:
        return str(self.position.places.get(unit, MOBILIZATION_BOX))

    def _terrain(self, place: str) -> Plain | None:
        # 8.3: a city or stronghold does not take the terrain of the province around it.
        built_up = facts.KIND.value(self, place) in ("city", "stronghold")
        return self.attribute(facts.TERRAIN, place) or ("clear" if built_up else None)

    def _border(self, one: str, other: str) -> bool | None:
        zones = self.components.zones
        if one == other or one in _BOXES or other in _BOXES:
            return False
        if (stated := self.components.borders.get(frozenset((one, other)))) is not None:
            return bool(stated)
        listed = one in zones and other in zones and any(zones[end].neighbours is not None for end in (one, other))
        return None if self.open_world and not listed else False

    def _road(self, one: str, other: str) -> Plain | None:
        stated: bool | None = self.components.roads.get(frozenset((one, other)), None if self.open_world else False)
        return self._border(one, other) is not False and stated

    def _asset_mix(self, asset: str) -> Plain | None:
        """A complete set that leaves an asset out has no more than those that are ready."""
        left_out = self.describes_in_full(facts.ASSET_COST, asset)
        return self.attribute(facts.READY if left_out else facts.ASSET_MIX, asset)

    def _recruit_cost(self) -> Plain | None:
        """The stated price, or else that of the dearest counter that the draw could bring."""
        if (stated := self.attribute(facts.RECRUIT_COST)) is not None:
            return stated
        undrawn = [unit for name, unit in self._allies.items() if self._place_of(name) == MOBILIZATION_BOX]
        return max((unit.cost for unit in undrawn or self._allies.values() if unit.cost is not None), default=None)
