"""The `charts` of a file: their shape, and laying them over the stand-ins."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Annotated

from pydantic import Field, PlainValidator, WithJsonSchema

from ...model.enduring_freedom import charts as model
from ...model.enduring_freedom.components import MOODS
from ..schema.fields import Count, Name, NameList, OneOf, Section, Within, by_number, read_whole
from ..schema.names import Names
from ..text.errors import Mistake, quoted
from ..text.source import mistake

MOOD = OneOf(MOODS)
SIDE = OneOf(("coalition", "islamists"), {"islamist": "islamists"})
ROW = OneOf(model.TERRAIN_ROWS, {"mountains": "mountain"})
_WHEN = OneOf(("at-the-end", "each-turn"))
_WINNER = OneOf(("sole-survivor", "nobody"))
_SUPPORT = OneOf(("strike", "none"))
_MOST_NP = 99
_MOST_AMBUSHERS = 4


def _read_award(value: object) -> model.Award:
    """A number, or dice as the rulebook writes them: 2Dr, 2d or 2d6."""
    if isinstance(value, str) and (dice := re.fullmatch(r"([0-9]?) *d[r6]?", value.strip().casefold())):
        return model.Award(dice=int(dice[1] or 1))
    try:
        if (points := read_whole(value)) <= _MOST_NP:
            return model.Award(points)
    except ValueError:
        pass
    raise ValueError(
        f"needs NP from 0 to {_MOST_NP}, with no sign, or up to nine dice, as in 2d. It has {quoted(value)}."
    )


Award = Annotated[model.Award, PlainValidator(_read_award), WithJsonSchema({"type": ["integer", "string"]})]
Modifier = Annotated[int, Within(-6, 6)]


class NetWarPoints(Section):
    fighters: Award | None = Field(default=None, description="Gained for eliminating an ordinary Islamist unit.")
    terrorists: Award | None = None
    leader: Award | None = Field(default=None, description="Gained for eliminating a high value target.")
    base: Award | None = None
    reduction: Award | None = Field(default=None, description="Lost when a Coalition unit is reduced.")
    elimination: Award | None = Field(default=None, description="Lost when a Coalition unit is eliminated.")
    ally: Award | None = Field(default=None, description="Lost instead for a Northern Alliance unit.")
    region: Count | None = Field(default=None, description="For controlling such a zone, unless it has its own `np`.")
    city: Count | None = None
    stronghold: Count | None = None


class TerrainRow(Section):
    ties: Annotated[str, SIDE] | None = Field(default=None, description="Who wins a tied edge.")
    edge: Modifier | None = Field(default=None, description="Added to the Coalition's roll for the edge.")
    heavy: Modifier | None = Field(default=None, description="Added to the factor of each heavy Coalition unit.")


class JihadLevel(Section):
    mood: Annotated[str, MOOD] = "ordinary"
    number: Annotated[int, Within(0, _MOST_AMBUSHERS)] = Field(default=0, description="The figure under the level.")


class Charts(Section):
    """The game's charts, and what stands in for the rules after 24.2."""

    np: NetWarPoints = NetWarPoints()
    zones_score: Annotated[str, _WHEN] | None = None
    winner: Annotated[str, _WINNER] | None = None
    close_support: Annotated[str, _SUPPORT] | None = None
    terrain: dict[Name, TerrainRow] = {}
    jihad: dict[Name, JihadLevel] = Field(default={}, description="By level, with both ends of the track.")
    placement: NameList = Field(default=[], description="Where new Islamists appear, each entry equally often.")


def read_charts(layers: Sequence[Charts], zone: Callable[[str], str | None], mistakes: list[Mistake]) -> model.Charts:
    """The last layer is the user's. Their track or placement table replaces any other whole; the rest merge by key."""
    own = layers[-1]
    awards = {
        name: model.Award(figure) if isinstance(figure, int) else figure
        for layer in layers
        for name, figure in layer.np
        if figure is not None
    }
    whole = ("zones_score", "winner", "close_support", "jihad", "placement")
    latest = {name: getattr(layer, name) for layer in layers for name in whole if getattr(layer, name)}
    track = by_number(latest.get("jihad", {}), "A level of the Jihad track", mistakes)
    return model.Charts(
        np=awards,
        zones_score=latest["zones_score"],
        winner=latest["winner"],
        close_support=latest["close_support"],
        terrain=_terrain(layers, mistakes),
        jihad={number: model.JihadLevel(level.mood, level.number) for number, level in track.items()},
        placement=tuple(found for name in latest.get("placement", ()) if (found := zone(name))),
        stand_ins=frozenset(
            [
                *(name for name in awards if getattr(own.np, name) is None),
                *(name for name in latest if not getattr(own, name)),
            ]
        ),
    )


def _terrain(layers: Sequence[Charts], mistakes: list[Mistake]) -> dict[str, model.TerrainRow]:
    names = Names("row of the terrain chart", mistakes, ROW.by_key, model.TERRAIN_ROWS)
    names.distinct(layers[-1].terrain)
    rows: dict[str, TerrainRow] = {}
    for name, row in (one for layer in layers for one in layer.terrain.items()):
        if found := names.find(name):
            if found == "mountain" and row.ties == "coalition":
                mistakes.append(mistake(name, "In mountains the Islamists win a tie (23.4). Remove its `ties`."))
            rows[found] = rows.get(found, row).model_copy(update=row.model_dump(exclude_unset=True))
    return {
        name: model.TerrainRow(None if row.ties is None else row.ties == "coalition", row.edge or 0, row.heavy or 0)
        for name, row in rows.items()
    }
