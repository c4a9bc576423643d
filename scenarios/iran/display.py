"""Next War: Iran, as it lies on the table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import cast

from ...model.engine.changed_figures import row_as_set
from ...model.engine.display import Chit, Colour, Display, Space
from ...model.engine.turn import Turn
from ...model.hexes import is_hex
from ...model.iran.board import Board
from ...model.iran.book.forces import SIDES
from ...model.iran.components import BOXES, ELIMINATED, OFF_BOARD
from ...model.iran.facts import SSM
from ...model.iran.orders import PLACE_SSM
from ...model.iran.rules.naval.ssm_sites import markers_in
from ...model.iran.vocabulary import Place
from ...model.rulebook.attributes import Values, changed
from ...model.rulebook.symbols import Piece
from ..editing.hexsides import hexsides
from ..editing.provenance import Provenance, who_states
from ..load import Basis, Document

MARKS = ("road", "coast", "beach", "qeshm", "foreign", "installation", "city", "port", "airbase", "airfield")

_TO_PLACE = "Still to place"
_COLOURS: dict[str, Colour] = {"US": "green", "Iran": "red", "allied": "blue", "non_allied": "black"}
_SORTS = {"holding": "Holding Box", "omz": "Off Map Zone", "island": "Island", "sea": "Sea box"}
_KEY = "Counters show their stacking points, which the rulebook does not print; ? is one that nobody has entered."


def board_of(document: Document) -> Board:
    return cast(Board, document.scenario.board)


def display(document: Document, turn: Turn) -> Display:
    board, who = board_of(document), who_states(document)
    position = board.position
    waiting = set(document.scenario.game.summary(turn)["to_place"])
    whereabouts = {piece.name: place for place, stack in turn.stock.items() for piece in stack}
    pieces = {piece.name: piece for stack in turn.stock.values() for piece in stack}
    units = [
        _unit(
            who,
            name,
            row_as_set(turn, row, pieces.get(name, Piece(name))),
            _TO_PLACE if name in waiting else whereabouts.get(name, OFF_BOARD),
        )
        for name, row in board.components.units.items()
    ]
    hidden = Counter(one.hex for one in position.ssm or ())
    ordered = [
        changed(SSM.blank(), hex=order.path[-1], real=order.kind.arguments["real"])
        for order in document.scenario.orders
        if order.kind in PLACE_SSM and turn.read(markers_in(Place(order.path[-1]))).low > hidden[order.path[-1]]
    ]
    ssms = [
        Chit(
            "Naval SSM" if one.real else "Dummy SSM",
            one.hex,
            "red" if one.real else "white",
            "missile",
            about=one.state,
            reduced=one.damaged,
        )
        for one in (*(position.ssm or ()), *ordered)
    ]
    reserves = [Space(name, "reserve") for name in (ELIMINATED, _TO_PLACE) if any(one.place == name for one in units)]
    boxes = [Space(name, "box", caption=_SORTS.get(sort, "")) for name, sort in BOXES.items()]
    return Display(
        heading=f"{board.scenario.title}, " + ("setup" if position.setup else f"turn {position.turn}"),
        spaces=[*_hexes(document.basis, board, who, turn), *boxes, *reserves],
        links=list(hexsides(board.components, who)),
        chits=[*units, *ssms],
        even_columns_lower=board.components.even_columns_lower,
        key=[_KEY],
        sides={"green": "US", "blue": "other Allied", "red": "Iran", "black": "other non-Allied"},
    )


def _hexes(basis: Basis, board: Board, who: Provenance, turn: Turn) -> Iterator[Space]:
    described, as_written = board.components.hexes, _as_written(basis, who)
    for name in sorted({*described, *filter(is_hex, (*board.places, *board.position.allied))}):
        space = as_written.get(name) or Space(name, "hex")
        if name in described and (row := row_as_set(turn, described[name], name)) is not described[name]:
            space = _hex(who, name, row)
        yield replace(space, marks=(*space.marks, "Allied control")) if name in board.position.allied else space


@lru_cache(maxsize=2)
def _as_written(basis: Basis, who: Provenance) -> dict[str, Space]:
    return {name: _hex(who, name, row) for name, row in basis.reader.components.hexes.items()}


def _hex(who: Provenance, name: str, row: Values) -> Space:
    marks = tuple(mark for mark in MARKS if getattr(row, mark))
    shown = (*marks, *(["terrain"] if row.terrain else []))
    stand_ins = frozenset(key for key in shown if who.is_stand_in(("components", "hexes", name, key)))
    return Space(name, "hex", terrain=row.terrain, marks=marks, caption=row.name or "", stand_ins=stand_ins)


def _unit(who: Provenance, name: str, unit: Values, place: str) -> Chit:
    printed, lifted = unit.printed, unit.printed.arm == "ground"
    colour = _COLOURS.get(printed.nation) or _COLOURS[SIDES[printed.nation]]
    sorts = (("hq", printed.hq), ("airborne", unit.airborne), ("marine", printed.marine))
    symbol = next((sort for sort, holds in sorts if holds), "") if lifted else printed.arm
    points = "?" if unit.stacking is None else str(unit.stacking)
    return Chit(
        name,
        place,
        colour,
        symbol or "ground",
        points if lifted else "",
        about=f"{printed.nation} {printed.arm}" + (f", {points} stacking points" if lifted and points != "?" else ""),
        takes_orders=True,
        like=printed.like or name,
        stand_in=lifted
        and who.is_stand_in(("components", "units", name, "stacking"), ("components", "other_units", "stacking")),
    )
