"""The board of Ferry, and its files."""

from dataclasses import dataclass
from importlib.resources import files

from staffwork.model.engine.game import Goal, Scenario
from staffwork.model.logic.terms import TRUE
from staffwork.model.rulebook.symbols import NOW, Piece
from staffwork.scenarios.games import GameDefinition
from staffwork.scenarios.language.rulings import Rulings, read_rulings
from staffwork.scenarios.schema.fields import Count, Name, NameList, Positive, Section
from staffwork.scenarios.schema.names import Names
from staffwork.scenarios.schema.orders import OrderReader
from staffwork.scenarios.schema.turns import Calendar
from staffwork.scenarios.schema.validate import validate

from .rules import FORMS, GAME, LOAD, WAGONS

BANKS = ("West", "Isle", "East")
ORDERS = OrderReader(FORMS, "{cross: WAGON, to: BANK}")


@dataclass(eq=False)
class Board:
    pieces: dict
    loads: dict
    places, turn, last_turn, past, open_world = BANKS, 1, 9, frozenset(), False

    def fact(self, fact, names):
        return self.loads.get(names[0]) if fact is LOAD else names[1] in self.neighbours(names[0])

    def neighbours(self, place):
        return ["West", "East"] if place == "Isle" else ["Isle"]


class Components(Section):
    loads: dict[Name, Positive] | None = None


class File(Section):
    format: Positive
    game: Name
    components: Components = Components()
    rulings: Rulings = None
    position: dict[Name, NameList] | None = None
    orders: list[ORDERS.entry] | None = None
    goals: dict[Name, Count] | None = None


def read(tree, mistakes, unread):
    file = validate(File, tree, mistakes, unread)
    banks = Names("bank", mistakes, names=BANKS)
    pieces = {Piece(wagon): bank for bank, wagons in banks.keyed(file.position or {}).items() for wagon in wagons}
    wagons, calendar = Names("wagon", mistakes, names=map(str, pieces)), Calendar(1, 9, "1.0", mistakes)
    orders = ORDERS.read(file.orders or [], tree.get("orders"), wagons.find, banks.find, calendar, mistakes)
    wanted = banks.keyed(file.goals or {}).items()
    return Scenario(
        game=GAME,
        board=Board(pieces, file.components.loads or {}),
        orders=tuple(orders),
        goals=tuple(Goal(f"{count} in {bank}", bank, WAGONS(bank, NOW), count, TRUE) for bank, count in wanted),
        turns=calendar.span(orders, []),
        rulings=read_rulings(GAME, file.rulings if "rulings" in tree else {}, mistakes),
    )


DEFINITION = GameDefinition(GAME, File, Components, read, files(__package__))
