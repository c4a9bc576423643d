"""Laying a file's components over their base, and checking the result."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TypeVar

from ...model.enduring_freedom import components as model
from ...model.enduring_freedom.rules.setup import ISLAMISTS, NORTHERN_ALLIANCE
from ..schema.fields import Section
from ..schema.names import Names, key
from ..schema.sections import MAX_UNITS
from ..schema.validate import Unread
from ..text.errors import InputError, Mistake, closest, quoted
from ..text.source import Text, at, mistake, spot_of
from . import bases, schema
from .charts import read_charts
from .islamists import Mix

Spec = TypeVar("Spec", bound=Section)

MAX_PLACES = 2000


class ComponentsReader:
    """The components of one scenario, and the names by which the rest of the file can refer to them."""

    def __init__(self, own: schema.Components, mistakes: list[Mistake], unread: Unread) -> None:
        self.mistakes = mistakes
        self.notes: list[str] = []
        self.places = Names("zone or Staging Area", mistakes, bases.spellings())
        self.units = Names("unit", mistakes)
        self.assets = Names("asset", mistakes, schema.ASSET.by_key, model.ASSETS)
        self._own = own
        self._unread = unread
        self._no_base = unread.covers("components", "base")
        self.places.unread, self.units.unread = self._unread_names("staging", "zones"), self._unread_names("units")
        self._layers = [*bases.layers("none" if self._no_base else own.base), own]
        self._written: dict[str, str] = {}
        """Each name as it was last written, which knows its line."""

        self.places.distinct([*own.staging, *own.zones])
        self._staging = self._merged(self.places, (layer.staging for layer in self._layers))
        self._zones = self._merged(self.places, (layer.zones for layer in self._layers))
        self._check_places()
        borders, roads = self._links()
        recruits = _laid_over(layer.recruits for layer in self._layers)
        mix_names = Names("Islamist counter", mistakes)
        mix_names.distinct(own.islamists)
        self.mix = Mix(self._merged(mix_names, (layer.islamists for layer in self._layers)), mistakes, self.notes)
        charts = [bases.stand_in_charts(), *(layer.charts for layer in self._layers)]
        self.components = model.Components(
            complete=own.base != "printed",
            staging={name: area.capacity for name, area in self._staging.items()},
            zones=self._built_zones(),
            borders=borders,
            roads=roads,
            units=self._counters(),
            assets=self._assets(),
            recruits=model.Asset(recruits.cost, recruits.count),
            islamists=self.mix.counts,
            islamist_names=self.mix.by_name,
            charts=read_charts(charts, self._zone_for_placement, mistakes),
        )

    def _zone_for_placement(self, name: str) -> str | None:
        found = self.places.find(name, "Add it under `zones`.")
        if found in self._staging:
            self.mistakes.append(mistake(name, f"{quoted(name)} is a Staging Area. Name a zone here."))
        return found

    def _unread_names(self, *sections: str) -> tuple[str, ...]:
        if self._no_base or any(self._unread.covers("components", section) for section in sections):
            return ("",)
        rows = (keys[2:] for keys in self._unread if len(keys) > 2 and keys[0] == "components" and keys[1] in sections)
        return tuple(key(name) for name, *field in rows if field in ([], ["count"]))

    def _merged(self, names: Names, layers: Iterable[Mapping[str, Spec]]) -> dict[str, Spec]:
        found: dict[str, list[Spec]] = {}
        for layer in layers:
            for written, spec in layer.items():
                name = names.declare(written)
                self._written[name] = written
                found.setdefault(name, []).append(spec)
        return {name: _laid_over(specs) for name, specs in found.items()}

    def _complain(self, name: str, message: str) -> None:
        self.mistakes.append(mistake(self._written.get(name, name), message))

    def _check_places(self) -> None:
        if len(self._zones) + len(self._staging) > MAX_PLACES:
            self._complain(list(self.places)[-1], f"A map can have up to {MAX_PLACES} places.")
            raise InputError(*self.mistakes)
        for name in self._staging.keys() & self._zones.keys():
            self._complain(name, f"{quoted(name)} is both a zone and a Staging Area. Remove it from one of them.")
        for box in (model.MOBILIZATION_BOX, model.ELIMINATED_BOX, model.UNDERGROUND):
            if taken := self.places.get(box):
                self._complain(taken, f"{quoted(taken)} is the name of one of the game's boxes. Remove or rename it.")
        shipped = [name for layer in self._layers[:-1] for name in (*layer.staging, *layer.zones)]
        for name in self.places:
            if name not in shipped and (near := closest(name, shipped, 0.75)):
                self.notes.append(f"{quoted(name)} is taken as a new place. Did you mean {quoted(near[0])}?")
        for name, zone in self._zones.items():
            if zone.terrain == "mountain" and zone.kind in ("city", "stronghold"):
                advice = "Remove its terrain: only the region around it is mountain."
                self._complain(name, f"{quoted(name)} is a {zone.kind}, which is never mountain (8.3). {advice}")

    def _built_zones(self) -> dict[str, model.Zone]:
        book = Names("zone", [], bases.spellings(), ISLAMISTS | NORTHERN_ALLIANCE)
        return {
            name: model.Zone(
                book.get(name) or name,
                zone.kind,
                zone.terrain,
                zone.airbase,
                zone.stacking,
                zone.neighbours is not None,
                zone.np,
            )
            for name, zone in self._zones.items()
        }

    def _links(self) -> tuple[dict[model.Pair, bool], dict[model.Pair, bool]]:
        """The borders and roads. A road is a border too, and a later layer corrects an earlier one."""
        borders: dict[model.Pair, bool] = {}
        roads: dict[model.Pair, bool] = {}
        for layer in self._layers:
            own_roads = [[area, zone] for area, spec in layer.staging.items() for zone in spec.roads]
            lists = {name: zone.neighbours for name, zone in layer.zones.items() if zone.neighbours is not None}
            listed = {name: self._pairs([name, other] for other in others) for name, others in lists.items()}
            paved, unpaved = self._pairs([*layer.roads, *own_roads]), self._pairs(layer.no_roads)
            joined = (
                self._pairs(layer.borders) | paved | {pair: end for one in listed.values() for pair, end in one.items()}
            )
            apart = self._pairs(layer.no_borders)
            # A list with a mistake in it leaves out a zone that was meant to be there.
            whole = {
                self.places.declare(name): name
                for name, others in lists.items()
                if all(map(self.places.get, others))
                and not self._unread.covers("components", "zones", name, "neighbours")
            }
            for pair in (*borders, *joined):
                for end in sorted(pair) if pair <= self._zones.keys() else ():
                    if end in whole and pair not in listed[whole[end]]:
                        apart[pair] = whole[end]
            for pair in joined.keys() & apart.keys():
                advice = "A zone's `neighbours` must list every border and road that it has."
                self.mistakes.append(mistake(apart[pair], f"{_both(pair)} are both joined and not joined. {advice}"))
            for pair in paved.keys() & unpaved.keys():
                self.mistakes.append(mistake(unpaved[pair], f"{_both(pair)} are in both `roads` and `no_roads`."))
            borders |= dict.fromkeys(joined, True) | dict.fromkeys(apart, False)
            roads |= dict.fromkeys(paved, True) | dict.fromkeys(unpaved | apart, False)
        return borders, roads

    def _pairs(self, written: Iterable[list[str]]) -> dict[model.Pair, str]:
        """Each pair of places, with one of its names as it was written."""
        pairs: dict[model.Pair, str] = {}
        for one, other in written:
            ends = [self.places.find(end, "Add it under `zones`.") for end in (one, other)]
            if ends[0] and ends[0] == ends[1]:
                self.mistakes.append(mistake(other, f"{quoted(other)} is joined to itself. Name two places."))
            elif ends[0] and ends[1]:
                pairs[frozenset((ends[0], ends[1]))] = other
        return pairs

    def _counters(self) -> dict[str, model.Counter]:
        self.units.distinct(self._own.units)
        lines = self._merged(Names("unit", []), (layer.units for layer in self._layers))
        if sum(line.count or 1 for line in lines.values()) > MAX_UNITS:
            self._complain(list(lines)[-1], f"A game can have up to {MAX_UNITS} counters. Check each `count`.")
            raise InputError(*self.mistakes)
        like: dict[str, schema.Unit] = {
            at(Text(f"{name} {number}"), spot_of(self._written[name])): line
            for name, line in lines.items()
            if (count := line.count or 1) > 1
            for number in range(1, count + 1)
        }
        single = {self._written[name]: line for name, line in lines.items() if (line.count or 1) == 1}
        counters = {}
        for name, unit in self._merged(self.units, (like, single)).items():
            if self.assets.get(name) == "drone":
                self._complain(name, f"{quoted(name)} is the name of an asset. Put it under `assets`, or rename it.")
            if not unit.contingent or not unit.type:
                for field in ("contingent", "type"):
                    if not getattr(unit, field):
                        self._lacks(self._written[name], field)
            elif unit.type not in schema.SPECIAL_TYPES and (near := closest(unit.type, schema.SPECIAL_TYPES, 0.8)):
                self.notes.append(f"The type {quoted(unit.type)} is taken as plain ground. Did you mean {near[0]!r}?")
            counters[name] = model.Counter(
                *(unit.contingent or "US", str(unit.type), unit.combat, unit.reduced, unit.cost),
                *(bool(unit.heavy), bool(unit.airmobile), bool(unit.elite), unit.reduced_elite),
            )
        return counters

    def _lacks(self, name: str, field: str) -> None:
        """Complain of a missing key, unless that may be because of another mistake."""
        row = name if name in self._own.units else name.rpartition(" ")[0]
        if not self._no_base and not self._unread.covers("components", "units", row, field):
            self._complain(name, f"The unit {quoted(row or name)} needs `{field}:`.")

    def _assets(self) -> dict[str, model.Asset]:
        self.assets.distinct(self._own.assets)
        layers = ({name: one for name, one in layer.assets.items() if self.assets.find(name)} for layer in self._layers)
        merged = self._merged(self.assets, layers)
        return {name: model.Asset(asset.cost, asset.count, asset.combat) for name, asset in merged.items()}


def _laid_over(specs: Iterable[Spec]) -> Spec:
    merged, *later = specs
    for spec in later:
        merged = merged.model_copy(update={field: getattr(spec, field) for field in spec.model_fields_set})
    return merged


def _both(pair: model.Pair) -> str:
    return " and ".join(map(quoted, sorted(pair)))
