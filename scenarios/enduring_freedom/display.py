"""Enduring Freedom, as it lies on the table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from importlib.resources import files
from typing import cast

from ...model.enduring_freedom import facts
from ...model.enduring_freedom import vocabulary as v
from ...model.enduring_freedom.board import Board
from ...model.enduring_freedom.components import ASSETS, ELIMINATED_BOX, MOBILIZATION_BOX, UNDERGROUND
from ...model.enduring_freedom.orders import ASSET_NOUNS
from ...model.engine.display import Chit, Colour, Display, Link, Shape, Space
from ...model.engine.turn import Turn
from ...model.logic.evaluate import number
from ...model.logic.terms import Const, Plain, Term
from ...model.rulebook.messages import capitalized
from ...model.rulebook.symbols import NOW, UNIT, Piece
from ..editing.forms.attribute_forms import line_of
from ..editing.provenance import Provenance, who_states
from ..load import Document
from ..schema.names import Names
from ..text.source import to_data
from ..text.syntax import parse
from . import schema

Point = tuple[float, float]

_READY = "Assets left ready"
_COLOURS: dict[str, Colour] = {"US": "green", "NATO": "blue", "Northern Alliance": "tan", "Iranian": "white"}
_LETTERS = "Counters show the combat factor, then e for elite, h for heavy and a for airmobile."
_SKETCH = "The zones lie roughly as the real places do, which is not as on the game's map."
_NEAR = 5
"""A user's own `at` that is no further than this from the sketch is taken to be on the sketch's scale."""


def board_of(document: Document) -> Board:
    return cast(Board, document.scenario.board)


def display(document: Document, turn: Turn) -> Display:
    board, who = board_of(document), who_states(document)
    position = board.position
    points, sketched = _points(board, who)
    links = _links(board, who)
    chits = [
        *(_unit(board, who, turn, piece, place) for place, stack in turn.stock.items() for piece in stack),
        *_others(board, who, turn),
    ]
    boxes = [Space(name, "reserve") for name in (_READY, ELIMINATED_BOX) if any(one.place == name for one in chits)]
    tracks = [
        "Setup" if position.setup else f"Turn {position.turn}",
        *([position.phase] if position.phase else []),
        *([] if position.jihad is None else [f"Jihad level {position.jihad}"]),
    ]
    return Display(
        heading=", ".join(tracks),
        spaces=[
            *_spaces(board, who, turn, points),
            *boxes,
            Space(UNDERGROUND, "box"),
            Space(MOBILIZATION_BOX, "reserve"),
        ],
        chits=sorted(chits, key=lambda one: (not one.takes_orders, one.symbol == "air", one.colour, one.name)),
        links=links,
        key=[_LETTERS, *([_SKETCH] if sketched else [])],
        sides={colour: contingent for contingent, colour in _COLOURS.items()} | {"black": "Islamist"},
    )


@cache
def _sketch() -> dict[str, Point]:
    text = files(__package__).joinpath("sketch.yaml").read_text(encoding="utf-8")
    return {name: (float(east), float(north)) for name, (east, north) in to_data(parse(text, "", [])).items()}


def _points(board: Board, who: Provenance) -> tuple[dict[str, Point], bool]:
    """Where each place lies, as far as anyone says; and whether the sketch is used."""
    own: dict[str, Point] = {}
    for section, names in (("zones", board.components.zones), ("staging", board.components.staging)):
        for name in names:
            if at := who.find(("components", section, name, "at"))[0]:
                own[name] = float(Fraction(at[0])), float(Fraction(at[1]))
    book = Names("place", [], schema.spellings(), _sketch())
    known = {name: _sketch()[found] for name in board.places if (found := book.get(name))}
    spans = [(min(axis) - _NEAR, max(axis) + _NEAR) for axis in zip(*_sketch().values(), strict=True)]
    fits = all(low <= value <= high for at in own.values() for value, (low, high) in zip(at, spans, strict=True))
    sketched = fits and 2 * len(known) > len(_sketch()) and not known.keys() <= own.keys()
    return (known | own if sketched else own), sketched


def _spaces(board: Board, who: Provenance, turn: Turn, points: dict[str, Point]) -> Iterator[Space]:
    for name in board.components.staging:
        slots = ("ground slot", "aircraft slot")
        limits = frozenset(slots if who.is_stand_in(("components", "staging", name, "capacity")) else ())
        yield Space(name, "box", at=points.get(name), caption="Staging Area", stand_ins=limits)
    practice = who.find(("components", "base"))[0] in ("practice", "practice-full")
    parts = {"kind": "shape", "terrain": "terrain", "airbase": "airbase", "stacking": "stacking slot"}
    for name in board.components.zones:
        kind, terrain, airbase = (_known(turn.value(one(name))) for one in (facts.KIND, facts.TERRAIN, facts.AIRBASE))
        invented = {part for key, part in parts.items() if who.is_stand_in(("components", "zones", name, key))}
        # On the practice set, a region is clear only because that set says nothing else.
        if practice and kind == "region" and not who.find(("components", "zones", name, "terrain"))[1]:
            invented.add("terrain")
        yield Space(
            name,
            cast(Shape, kind or "unknown"),
            terrain=None if terrain is None else str(terrain),
            marks=("airbase",) if airbase else (),
            at=points.get(name),
            stand_ins=frozenset(invented),
        )


def _known(value: Term) -> Plain | None:
    return value.value if isinstance(value, Const) else None


def _links(board: Board, who: Provenance) -> list[Link]:
    key = Names("place", [], schema.spellings()).key
    roads, borders = set[frozenset[str]](), set[frozenset[str]]()
    for layer in (one.get("components", {}) for source, one in who.layers if source != "stand-in"):
        paved = [[name, far] for name, one in layer.get("staging", {}).items() for far in one.get("roads", ())]
        listed = [[name, far] for name, one in layer.get("zones", {}).items() for far in one.get("neighbours", ())]
        roads.update(frozenset(map(key, pair)) for pair in (*layer.get("roads", ()), *paved))
        borders.update(frozenset(map(key, pair)) for pair in (*layer.get("borders", ()), *listed))
    links = []
    for one, other in sorted(sorted(pair) for pair, joined in board.components.borders.items() if joined):
        road, pair = bool(board.components.roads.get(frozenset((one, other)))), frozenset((key(one), key(other)))
        links.append(Link(one, other, road, stand_in=pair not in roads and (road or pair not in borders)))
    return links


def _unit(board: Board, who: Provenance, turn: Turn, piece: Piece, place: str) -> Chit:
    unit, reduced = board.components.units[piece.name], v.REDUCED.name in piece.marks
    factor = _known(turn.value(v.unit.combat, {UNIT: piece}))
    flags = {"elite": v.unit.elite, "heavy": v.unit.heavy, "airmobile": v.unit.airmobile}
    marks = [word for word, has in flags.items() if _known(turn.value(has, {UNIT: piece}))]
    side = "reduced" if reduced else "combat"
    invented = who.is_stand_in(*(("components", "units", name, side) for name in (piece.name, line_of(piece.name))))
    about = [
        f"{unit.contingent} {unit.type}",
        *marks,
        f"combat {'unknown' if factor is None else factor}",
        "reduced" if reduced else "one step" if unit.reduced is None else f"{unit.reduced} when reduced",
        *(["held for close air support"] if v.WAITING.name in piece.marks else []),
    ]
    return Chit(
        piece.name,
        place,
        _COLOURS[unit.contingent],
        unit.type,
        "?" if factor is None else str(factor),
        "".join(word[0] for word in marks),
        ", ".join(about),
        takes_orders=True,
        like=line_of(piece.name),
        reduced=reduced,
        stand_in=invented,
    )


def _others(board: Board, who: Provenance, turn: Turn) -> Iterator[Chit]:
    """The counters that no order names."""
    position, mix = board.position, board.components.islamist_names
    invented = {one for name, one in mix.items() if who.is_stand_in(("components", "islamists", name, "combat"))}
    for zone in board.components.zones:
        if count := int(number(turn.read(v.Place(zone).face_down()))):
            yield Chit("Northern Alliance", zone, "tan", "hidden", about="face down", count=count)
    for place, force in position.islamists.items():
        for one, count in Counter(force.revealed).items():
            factor = str(one.combat) if one.combat is not None else "?" if one.is_a_unit else ""
            about = f"Islamist {one.type}{f', combat {factor}' if factor else ''}{', elite' if one.elite else ''}"
            symbol = "infantry" if one.type == "fighters" else ""
            name, letters = one.type.capitalize(), "e" if one.elite else ""
            yield Chit(name, place, "black", symbol, factor, letters, about, count, stand_in=one in invented)
        if force.hidden:
            yield Chit("Islamists", place, "black", "hidden", about="hidden", count=force.hidden)
    for asset in ASSETS:
        change = number(turn.read(v.BOUGHT[asset](NOW) - v.COMMITTED[asset](NOW)))
        if (count := position.assets.get(asset, 0) + int(change)) > 0:
            name = ASSET_NOUNS[asset]
            yield Chit(capitalized(name), _READY, "white", "air" if asset == "drone" else "", count=count)
