"""The least that a game in Python can declare: one order, one rule, and none of the optional parts."""

from staffwork.model.engine.game import Game
from staffwork.model.logic.terms import ZERO, Range
from staffwork.model.rulebook.attributes import Declarations, Group, Links, NameSet
from staffwork.model.rulebook.chapter import Chapter
from staffwork.model.rulebook.forms import Blank, Forms
from staffwork.model.rulebook.symbols import ORIGIN, TARGET, Step, Thing
from staffwork.scenarios.definition import GameDefinition
from staffwork.scenarios.schema.file_format import FileFormat
from staffwork.scenarios.schema.orders import OrderReader

RIVER = {"banks": {"West": {}, "Isle": {}, "East": {}}, "fords": [["West", "Isle"], ["Isle", "East"]]}


def declare():
    """A fresh definition, and its row of units. A test can add attributes until it first reads a file."""
    declared = Declarations(NameSet("wagon", thing=Thing.UNIT), NameSet("bank", thing=Thing.PLACE))
    wagon = Group("Wagon", form="On the wagon", headings=("wagon",), usual=True)
    declared.components.table("wagons", declared.units, wagon, title="Wagons").add("load", Range(1, 9))
    declared.components.table("banks", declared.places, Group("Bank"))
    declared.add_stacks()
    ford = declared.components.add("fords", Links(declared.places))

    step, forms, chapter = Step("Crossing", "crossing"), Forms(), Chapter(lambda length: None)
    cross = forms.kind("crossing", step, "Take {unit}{route}", {"cross": Blank.UNIT, "to": Blank.TARGET}, moves=True)
    chapter.permission("1.0", cross, "No ford is there").when(ford(ORIGIN, TARGET), "A wagon crosses by a ford.")
    game = Game(
        name="bare",
        title="Bare",
        steps=(step,),
        forms=forms,
        statements=tuple(chapter.statements),
        rulings=(),
        censuses=(),
        currency="coins",
        spent=ZERO,
        sequence="1.0",
        scarcity="1.0",
    )
    orders = OrderReader(forms, "{cross: WAGON, to: BANK}")
    return GameDefinition(FileFormat(game, declared, orders, None, bases=lambda base: [("printed", RIVER)])), wagon
