"""The position that follows from legal orders, written into the scenario that gave them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace

from ...model.engine.carryover import FileValue, MissingFacts, differences
from ...model.engine.game import Scenario
from ...model.engine.judge import CheckTrace
from ...model.engine.turn import Turn
from ...model.logic.evaluate import atoms
from ...model.logic.terms import TRUE, ZERO, Const, Term
from ...model.rulebook.attributes import Attribute, Members
from ...model.rulebook.orders import Order
from ...model.rulebook.symbols import UNIT
from ...model.rulebook.user_rules import StandingLimit
from ..editing.editor import Data
from ..load import Document, reread
from ..text.source import Entries, from_data
from .writer import PositionWriter


def setup_orders(document: Document) -> list[int]:
    """The indices of the file's orders that come before the first turn."""
    steps = document.definition.carryover().setup if document.definition.load_carryover else ()
    steps = document.scenario.game.steps if steps and _is_before_play(document) else steps
    return [at for at, one in enumerate(document.scenario.orders) if one.kind.step in steps and not one.turn]


def _is_before_play(document: Document) -> bool:
    return document.definition.carryover().before_play(document.scenario.board)


def is_a_setup(document: Document) -> bool:
    board, steps = document.scenario.board, document.definition.carryover().setup
    return bool(getattr(getattr(board, "position", None), "setup", False)) or not board.past.issuperset(steps)


def setup_comes_next(document: Document) -> bool:
    """A setup that is all in the position leaves nothing to carry out, so any orders of its first turn come next."""
    first_turn = any(not order.turn for order in document.scenario.orders)
    return _is_before_play(document) or (is_a_setup(document) and bool(setup_orders(document) or not first_turn))


def first_part(document: Document, setup: bool) -> tuple[list[int], Scenario]:
    """The indices of the orders of the setup, or else of the first turn, and the scenario with only those."""
    whole = document.scenario
    indices = setup_orders(document) if setup else [at for at, one in enumerate(whole.orders) if not one.turn]
    part = replace(whole, orders=tuple(whole.orders[at] for at in indices), turns=1, goals=())
    if setup:  # The orders of the turn may yet keep a limit that is read as it ends.
        rules = (one for one in whole.house_rules if not (isinstance(one, StandingLimit) and one.at_turn_end))
        part = replace(part, house_rules=tuple(rules))
    return indices, part


def write_position(
    writer: PositionWriter, document: Document, orders: Sequence[Order], trace: CheckTrace, setup: bool
) -> None:
    """Make the position the one that these orders leave. Raises `MissingFacts` if that is not known."""
    carryover, rules, board = document.definition.carryover(), trace.turn.rules, trace.turn.board
    ended = copy(trace.turn)
    if not setup:
        ended.next_turn()
    writer.put(["position", "turn"], board.turn + (not setup))
    _write_pieces(writer, ended, carryover.left_play)
    markers = carryover.markers(orders, replace(trace, turn=ended))
    # The lists and choices come first, since they decide what the new file makes of a track that it leaves out.
    first = (one for one in carryover.tracks if one.attribute.section != "position" or _is_a_list(one.attribute))
    for entry in (*carryover.at_the_start, *differences(first, ended, Turn(rules, board)), *_known(markers)):
        writer.write(entry)
    later = read(document, writer.data | {"orders": None, "goals": None}).scenario
    for entry in differences(carryover.tracks, ended, Turn(rules, later.board)):
        writer.write(entry)


def read(document: Document, data: Data, source: str = "") -> Document:
    """A scenario of the document's game, with its components and rules, and with the rest from the data."""
    tree = from_data(data, source, [])
    assert isinstance(tree, Entries)
    kept = {key: document.tree[key] for key in ("components", "house_rules") if key in document.tree}
    return reread(document, Entries(tree | kept), [])


def _write_pieces(writer: PositionWriter, ended: Turn, left_play: Term) -> None:
    """A list of units in a position holds those that bear the mark of its name."""
    declared, board = writer.declared, ended.board
    lists = [
        one
        for one in declared.position.all_attributes()
        if isinstance(one.shape, Members) and one.shape.among is declared.units and one.key != "eliminated"
    ]
    started = {piece.name: place for piece, place in board.pieces.items()}
    for place, pieces in ended.stock.items():
        for piece in (one for one, count in pieces.items() if count is not ZERO):
            if ended.value(left_play, {UNIT: piece}) is TRUE:
                writer.place(piece.name, None)
            elif place != started[piece.name]:
                writer.place(piece.name, place if place in (*board.places, declared.eliminated) else None)
            for one in lists:
                writer.write(FileValue(one, (piece.name,), one.key in piece.marks))


def _is_a_list(attribute: Attribute) -> bool:
    return isinstance(attribute.shape, Members)


def _known(entries: Iterable[FileValue]) -> Iterator[FileValue]:
    for entry in entries:
        if isinstance(entry.value, Term) and not isinstance(entry.value, Const):
            raise MissingFacts(atoms(entry.value))
        yield entry._replace(value=entry.value.value) if isinstance(entry.value, Const) else entry
