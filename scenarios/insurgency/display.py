"""Next War: Insurgency, as it lies on the table."""

from __future__ import annotations

from collections.abc import Iterator
from typing import cast

from ...model.engine.changed_figures import row_as_set
from ...model.engine.display import Chit, Colour, Display, Space
from ...model.engine.turn import Turn
from ...model.hexes import is_hex
from ...model.insurgency import facts
from ...model.insurgency import vocabulary as v
from ...model.insurgency.board import Board
from ...model.insurgency.components import AT_SEA, OFF_BOARD
from ...model.insurgency.presence import gone
from ...model.logic.terms import TRUE
from ...model.rulebook.symbols import UNIT, Piece
from ..editing.hexsides import hexsides
from ..editing.provenance import Provenance, who_states
from ..load import Document

MARKS = ("foreign", "installation", "airfield", "airbase", "port")

_LOOKS: dict[v.Stack, tuple[Colour, str]] = {
    v.ACTIVE_DACS: ("red", "infantry"),
    v.HIDDEN_DACS: ("black", "infantry"),
    v.PACS: ("tan", "ground"),
    v.BATTALIONS: ("green", "infantry"),
}
_KEY = "A COIN counter shows its attack and defense. Control is shown as it stands before the orders."


def board_of(document: Document) -> Board:
    return cast(Board, document.scenario.board)


def display(document: Document, turn: Turn) -> Display:
    board, who = board_of(document), who_states(document)
    components, hexes = board.components, list(filter(is_hex, board.places))
    homes = {unit: name for name, packet in components.packets.items() for unit in packet.units}
    units = [
        _unit(
            board,
            who,
            turn,
            piece,
            homes[piece.name] if turn.read(gone(v.REINFORCEMENT), {UNIT: piece}) is TRUE else place,
        )
        for place, stack in turn.stock.items()
        for piece in stack
    ]
    packets = [
        Space(
            name,
            "box",
            caption=f"Packet, {one.vp} VP",
            stand_ins=frozenset(["shape"] if who.is_stand_in(("components", "packets", name, "vp")) else []),
        )
        for name, one in components.packets.items()
    ]
    return Display(
        heading=f"Turn {board.position.turn}, {v.PHASES[board.position.phase].phase}",
        spaces=[
            *(_hex(board, who, turn, name) for name in hexes),
            Space(AT_SEA, "box"),
            *packets,
            Space(OFF_BOARD, "reserve"),
        ],
        chits=[*(chit for name in hexes for chit in _nameless(board, turn, name)), *units],
        links=list(hexsides(board.components, who)),
        even_columns_lower=components.even_columns_lower,
        key=[_KEY],
        sides={"green": "US or a battalion", "blue": "other COIN"},
    )


def _hex(board: Board, who: Provenance, turn: Turn, name: str) -> Space:
    one, contents = row_as_set(turn, facts.MAP.row(board, name), name), facts.CONTENTS.row(board, name)
    printed = {mark: mark for mark in MARKS if getattr(one, mark)}
    printed |= {one.center: "center"} if one.center and one.center != "none" else {}
    states = {"zone of control": contents.zoc, "Insurgent control": contents.control == "insurgent"}
    shown = printed | ({"terrain": "terrain"} if one.terrain else {})
    return Space(
        name,
        "hex",
        terrain=one.terrain,
        marks=(
            *(["woods"] if "woods" in (one.terrain or "") else []),
            *printed,
            *(mark for mark, has in states.items() if has),
        ),
        stand_ins=frozenset(part for part, key in shown.items() if who.is_stand_in(("components", "hexes", name, key))),
    )


def _nameless(board: Board, turn: Turn, name: str) -> Iterator[Chit]:
    contents = facts.CONTENTS.row(board, name)
    for stack, (colour, symbol) in _LOOKS.items():
        if (count := int(turn.read(stack(name)).low)) > 0:
            yield Chit(stack.name, name, colour, symbol, count=count, takes_orders=True, nameless=True)
    others: list[tuple[str, Colour, str, int]] = [
        ("Insurgents", "black", "hidden", contents.hidden),
        ("COIN unit", "blue", "ground", contents.coin),
        ("SOF", "white", "sof", int(turn.read(v.Place(name).sof()).low)),
    ]
    yield from (Chit(label, name, colour, symbol, count=count) for label, colour, symbol, count in others if count)


def _unit(board: Board, who: Provenance, turn: Turn, piece: Piece, place: str) -> Chit:
    unit, reduced = row_as_set(turn, board.components.units[piece.name], piece), v.REDUCED.name in piece.marks
    figures = {"attack": unit.attack, "defense": unit.defense, "movement": unit.movement, "ER": unit.er}
    if reduced:
        figures |= {"attack": unit.reduced_attack, "defense": unit.reduced_defense, "ER": unit.reduced_er}
    shown = {name: "?" if figure is None else str(figure) for name, figure in figures.items()}
    sort = " ".join(filter(None, [unit.nation, unit.type, unit.size]))
    return Chit(
        piece.name,
        place,
        "green" if unit.nation == "US" else "blue",
        unit.type,
        f"{shown['attack']}-{shown['defense']}",
        about=", ".join(
            [sort, *(f"{name} {figure}" for name, figure in shown.items()), *(["reduced"] if reduced else [])]
        ),
        takes_orders=True,
        reduced=reduced,
        stand_in=any(who.is_stand_in(("components", "units", piece.name, key)) for key in ("attack", "defense")),
    )
