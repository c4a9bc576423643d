"""Next War: Iran, as it lies on the table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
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
from ..load import Document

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
        spaces=[*_hexes(board, who, turn), *boxes, *reserves],
        links=list(hexsides(board.components, who)),
        chits=[*units, *ssms],
        even_columns_lower=board.components.even_columns_lower,
        key=[_KEY],
        sides={"green": "US", "blue": "other Allied", "red": "Iran", "black": "other non-Allied"},
    )


def _hexes(board: Board, who: Provenance, turn: Turn) -> Iterator[Space]:
    described = board.components.hexes
    for name in sorted({*described, *filter(is_hex, (*board.places, *board.position.allied))}):
        one = row_as_set(turn, described[name], name) if name in described else None
        marks = tuple(mark for mark in MARKS if one and getattr(one, mark))
        shown = (*marks, *(["terrain"] if one and one.terrain else []))
        yield Space(
            name,
            "hex",
            terrain=one.terrain if one else None,
            marks=(*marks, *(["Allied control"] if name in board.position.allied else [])),
            caption=(one.name if one else "") or "",
            stand_ins=frozenset(key for key in shown if who.is_stand_in(("components", "hexes", name, key))),
        )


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
