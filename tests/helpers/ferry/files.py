"""The files of Ferry. All but its goals follow from the attributes and the forms."""

from importlib.resources import files
from typing import Annotated

from staffwork.model.engine.game import Goal
from staffwork.model.logic.terms import TRUE
from staffwork.model.rulebook.symbols import NOW
from staffwork.scenarios.definition import GameDefinition
from staffwork.scenarios.schema.fields import ByVerb, Count, Name, Section
from staffwork.scenarios.schema.file_format import FileFormat
from staffwork.scenarios.schema.orders import OrderReader
from staffwork.scenarios.schema.reader import ScenarioReader

from .rules import DECLARED, FORMS, GAME, WAGONS

RIVER = {"banks": {"West": {}, "Isle": {}, "East": {}}, "ferries": [["West", "Isle"], ["Isle", "East"]]}


class Gather(Section):
    gather: Name
    wagons: Count


class Reader(ScenarioReader):
    def goals(self, calendar):
        wanted = [(self.place(one.gather), one.wagons) for one in self.file.goals]
        return [Goal(f"{count} in {bank}", bank, WAGONS(bank, NOW), count, TRUE) for bank, count in wanted]


FORMAT = FileFormat(
    GAME,
    DECLARED,
    OrderReader(FORMS, "{cross: WAGON, to: BANK}"),
    goal=Annotated[Gather, ByVerb("{gather: BANK, wagons: 2}")],
    bases=lambda base: [("printed", RIVER)],
)
DEFINITION = GameDefinition(FORMAT, Reader, files(__package__))
